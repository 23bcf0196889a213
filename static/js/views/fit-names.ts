// Writes each player's name as fully as its place in the page allows.

import { shorten } from "../words/names.ts";

/** Beside other words, a name keeps this many times the font's size, and the words wrap. */
const LEAST_ROOM = 5;

const ruler = document.createElement("canvas").getContext("2d");
const fitted = new Map<string, string[]>();

export function fitNames(root: HTMLElement): void {
  const boxes = [...root.querySelectorAll<HTMLElement>("[data-name]")];
  // All are measured before any is written, so that the page is laid out once.
  const texts = boxes.map((box) => namesFor(box)[Number(box.dataset.name)]);
  for (const [index, box] of boxes.entries()) {
    if (box.textContent !== texts[index]) box.textContent = texts[index];
  }
}

function namesFor(box: HTMLElement): string[] {
  const { among = "" } = box.dataset;
  const { fontWeight, fontSize, fontFamily, writingMode } = getComputedStyle(box);
  const font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const place = box.closest(".phrase") ?? box;
  const length = (writingMode === "horizontal-tb" ? place.clientWidth : place.clientHeight) - 1;
  const words = [...place.childNodes].map((node) => (place === box || node === box ? "" : node.textContent)).join("");
  const key = [font, length, words, among].join("\n");
  if (ruler && !fitted.has(key)) {
    ruler.font = font;
    const least = Math.min(length, LEAST_ROOM * Number.parseFloat(fontSize));
    const room = Math.max(least, length - ruler.measureText(words).width);
    fitted.set(
      key,
      shorten(among.split("\n"), (text) => ruler.measureText(text).width <= room),
    );
  }
  return fitted.get(key) ?? among.split("\n");
}
