// The referee's keys write the melds into its form. The verdict is the server's.

import { $, draw, h } from "./dom.js";

const form = $(".referee");
const laid = $("#laid");
let words = laid.dataset.cards.split(" ").filter(Boolean);

function card(word) {
  const [rank, suit] = word === "Joker" ? ["★", ""] : [word.slice(0, -1), word.at(-1)];
  return h("i", { class: /[♥♦]/.test(suit) && "red" }, rank, h("br"), `${suit}\ufe0e`);
}

function paint() {
  draw(
    laid,
    words
      .join(" ")
      .split("/")
      .map((meld) => h("span", meld.split(" ").filter(Boolean).map(card))),
  );
  laid.setAttribute("aria-label", words.join(" ") || "No cards yet");
}

form.addEventListener("click", ({ target }) => {
  if (target.type !== "button") return;
  if (target.value === "Clear") words = [];
  else if (target.value === "Erase") words.pop();
  else if (target.value === "Joker") words.push("Joker");
  else if (target.value !== "/") words.push(target.value + form.suit.value);
  else if (words.length && words.at(-1) !== "/") words.push("/");
  form.melds.value = words.join(" ");
  $("#verdict").replaceChildren();
  paint();
});

form.round.addEventListener("change", () => $("#verdict").replaceChildren());
laid.replaceChildren();
paint();
