// The server's New game page. The names wait here during a visit to the rules or their editor.

import { memory } from "./memory.js";
import { markSeated, seatBoxes } from "./seating.js";

const typed = memory("names", [], "sessionStorage");
for (const link of document.querySelectorAll(".choose a")) {
  link.addEventListener("click", () => typed.set(seatBoxes().map((box) => box.value)));
}
typed.get().forEach((name, index) => (seatBoxes()[index].value ||= name));
typed.set(null);

addEventListener("pageshow", markSeated);
