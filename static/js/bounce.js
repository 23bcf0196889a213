// A finger that bounces taps twice. The second tap must not buy again, undo again, or hit
// whatever the first one brought under it. Keys are exempt: a hand may well hold two threes.

const WITHIN_MS = 500;
const WITHIN_PX = 12;

export function ignoreBounces() {
  let last = null;
  const guard = (event) => {
    if (!event.detail) return; // from the keyboard or a script
    const control = event.target.closest("button, a");
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, control };
    const bounced =
      last &&
      tap.at - last.at < WITHIN_MS &&
      (control === last.control || Math.hypot(tap.x - last.x, tap.y - last.y) < WITHIN_PX);
    if (bounced) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = control && !control.closest(".keys") ? tap : null;
    }
  };
  document.addEventListener("click", guard, { capture: true });
}
