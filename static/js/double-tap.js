// A finger that bounces taps twice. The second tap must not buy again, undo again, or hit
// whatever the first one brought under it, even on a new page. Keys are exempt: a hand may
// well hold two threes.

import { memory } from "./memory.js";

const WITHIN_MS = 500;
const WITHIN_PX = 12;

const lastTap = memory("tap", null, "sessionStorage");
let lastControl = null;

function guard(event) {
  if (!event.detail) return; // from the keyboard or a script
  const control = event.target.closest("button, a[href]");
  const tap = { at: performance.timeOrigin + event.timeStamp, x: event.clientX, y: event.clientY };
  const last = lastTap.get();
  const soon = last && Math.abs(tap.at - last.at) < WITHIN_MS;
  const sameControl = control && control === lastControl;
  if (soon && (sameControl || Math.hypot(tap.x - last.x, tap.y - last.y) < WITHIN_PX)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  lastControl = control;
  lastTap.set(control && !control.closest(".keys, [data-repeats]") ? tap : null);
}

document.addEventListener("click", guard, { capture: true });
