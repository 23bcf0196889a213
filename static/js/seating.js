// On a New game form, a known player is one tap, and Enter moves on to the next seat.

/** As the server compares names: whatever their case, spacing or kind of apostrophe. */
export const nameKey = (name) =>
  name
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

export const seatBoxes = () => [...document.querySelectorAll('.seats input[type="text"]')];
const boxOf = (name) => seatBoxes().find((box) => nameKey(box.value) === nameKey(name));

export function markSeated() {
  for (const button of document.querySelectorAll(".known button"))
    button.setAttribute("aria-pressed", Boolean(boxOf(button.value)));
}

addEventListener("click", ({ target }) => {
  const name = target.closest(".known button")?.value;
  const box = name && (boxOf(name) ?? boxOf(""));
  if (!box) return;
  box.value = boxOf(name) ? "" : name;
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

addEventListener("keydown", (event) => {
  const at = event.key === "Enter" && !event.isComposing ? seatBoxes().indexOf(event.target) : -1;
  if (at < 0) return;
  event.preventDefault();
  ((event.target.value.trim() && seatBoxes()[at + 1]) || document.getElementById("start")).focus();
});

addEventListener("input", markSeated);
