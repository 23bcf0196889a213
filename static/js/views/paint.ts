// A result as a PNG. The phone's own fonts draw it, so any script is legible.
// Players go down and scores across, in blocks, so that it is as narrow for twelve as for two.

import type { Report } from "../words/report.ts";

const WIDTH = 1080;
const MARGIN = 48;
const PLACE_WIDTH = 90;
const NAME_WIDTH = 330;
const RESULT_WIDTH = { number: 190, words: 380 };
const MOST_ACROSS = 7;
const MOST_HEIGHT = 15000; // an iPhone refuses a canvas of more than 16 million pixels
// Heights: the title, a row of the standings, and a line of scores.
const HEADER = 230;
const STANDING = 84;
const LINE = 56;
const INK = { paper: "#f7f3ea", band: "#ebe5d6", felt: "#134632", text: "#1b211e", muted: "#515a55", gold: "#e5a92b" };

let latest: { of: string; src: string; file: File } | undefined;

/** Painting is slow, so it is done again only when the report says something else. */
export function pictureOf(report: Report): { src: string; file: File } {
  const of = JSON.stringify(report);
  if (latest?.of !== of) {
    const src = paint(report).toDataURL();
    const bytes = Uint8Array.from(atob(src.split(",")[1]), (byte) => byte.charCodeAt(0));
    latest = { of, src, file: new File([bytes], `scores-${report.day}.png`, { type: "image/png" }) };
  }
  return latest;
}

/** A player's colour on a light page, even if the phone is in dark mode. */
function colourOf(className: string): string {
  const probe = document.body.appendChild(Object.assign(document.createElement("i"), { className }));
  const colour = getComputedStyle(probe).getPropertyValue("--on-light");
  probe.remove();
  return colour;
}

function paint({ title, about, unit, headings, rows }: Report): HTMLCanvasElement {
  const blocks = Math.ceil(headings.length / MOST_ACROSS);
  const across = Math.ceil(headings.length / blocks);
  const height = HEADER + rows.length * STANDING + blocks * (rows.length + 1.5) * LINE + MARGIN;
  const scale = Math.min(1, MOST_HEIGHT / height);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH * scale, height: height * scale });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(scale, scale);
  pen.textBaseline = "middle";

  function box(colour: string, y: number, tall: number, wide = WIDTH): void {
    pen.fillStyle = colour;
    pen.fillRect(0, y, wide, tall);
  }

  /** Text that is too wide gets smaller, and then narrower, but loses no letter. */
  function write(text: string, x: number, y: number, most: number, size: number, style = {}): void {
    const { colour, align, weight } = { colour: INK.text, align: "left" as CanvasTextAlign, weight: 400, ...style };
    const font = (px: number) => `${weight} ${px}px system-ui, sans-serif`;
    pen.font = font(size);
    pen.font = font(Math.max(size * 0.7, Math.min(size, (size * most) / pen.measureText(text).width)));
    pen.fillStyle = colour;
    pen.textAlign = align;
    pen.fillText(text, x, y, most);
  }

  box(INK.paper, 0, height);
  box(INK.felt, 0, HEADER - 20);
  const inner = WIDTH - 2 * MARGIN;
  write(title, WIDTH / 2, 85, inner, 76, { colour: "#fff", align: "center", weight: 700 });
  write(about, WIDTH / 2, 160, inner, 38, { colour: INK.gold, align: "center" });

  let y = HEADER;
  const resultWidth = rows.some(({ result }) => result.includes(" ")) ? RESULT_WIDTH.words : RESULT_WIDTH.number;
  for (const { place, name, colour, isWinner, result } of rows) {
    const middle = y + STANDING / 2;
    if (isWinner) box(INK.gold, y + 4, STANDING - 8);
    box(colourOf(colour), y + 4, STANDING - 8, 20);
    write(place, MARGIN, middle, PLACE_WIDTH - 20, 44);
    write(name, MARGIN + PLACE_WIDTH, middle, inner - PLACE_WIDTH - resultWidth - 20, 52, { weight: 700 });
    write(result, WIDTH - MARGIN, middle, resultWidth, 52, { align: "right", weight: 700 });
    y += STANDING;
  }

  const cellWidth = (inner - NAME_WIDTH) / across;
  function row(name: string, texts: string[], style = {}): void {
    write(name, MARGIN, y + LINE / 2, NAME_WIDTH - 10, 34, style);
    for (const [index, text] of texts.entries()) {
      const right = MARGIN + NAME_WIDTH + (index + 1) * cellWidth;
      write(text, right, y + LINE / 2, cellWidth - 12, 34, { ...style, align: "right" });
    }
    y += LINE;
  }
  for (let first = 0; first < headings.length; first += across) {
    y += LINE / 2;
    row(unit, headings.slice(first, first + across), { colour: INK.muted, weight: 700 });
    for (const [index, { name, colour, scores }] of rows.entries()) {
      if (index % 2 === 0) box(INK.band, y, LINE);
      box(colourOf(colour), y + 4, LINE - 8, 20);
      row(name, scores.slice(first, first + across));
    }
  }
  return canvas;
}
