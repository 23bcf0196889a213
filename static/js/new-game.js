// New game: a known player is one tap, and Enter moves on to the next seat.

import { $, $$ } from "./dom.js";
import { memory } from "./memory.js";

const seats = $$('.seats input[type="text"]');
const known = $$(".known button");

const plain = (name) => name.trim().toLowerCase();
const seatOf = (name) => seats.find((seat) => plain(seat.value) === plain(name));

function markSeated() {
  for (const button of known) button.setAttribute("aria-pressed", Boolean(seatOf(button.value)));
}

for (const button of known) {
  button.addEventListener("click", () => {
    const taken = seatOf(button.value);
    const seat = taken ?? seatOf("");
    if (seat) seat.value = taken ? "" : button.value;
    markSeated();
  });
}

seats.forEach((seat, index) => {
  seat.addEventListener("input", markSeated);
  seat.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    ((seat.value.trim() && seats[index + 1]) || $("#start")).focus();
  });
});

// The names wait here during a visit to the rules or their editor.
const typed = memory("names", [], "sessionStorage");
for (const link of $$(".choose a")) {
  link.addEventListener("click", () => typed.set(seats.map((seat) => seat.value)));
}
typed.get().forEach((name, index) => (seats[index].value ||= name));
typed.set([]);

addEventListener("pageshow", markSeated);
