// "Add a finished game": a tap puts a known player on the next free line, or takes them off.

const all = <T extends Element>(selector: string) => [...document.querySelectorAll<T>(selector)];

const knownPlayers = all<HTMLButtonElement>(".regulars button");
const boxes = all<HTMLInputElement>(".final-totals input");
const names = boxes.filter((box) => box.name.startsWith("player"));

const lineOf = (player: string) => names.find((box) => box.value.trim().toLowerCase() === player.toLowerCase());

function markWhoPlayed(): void {
  for (const button of knownPlayers) button.setAttribute("aria-pressed", String(Boolean(lineOf(button.value))));
}

function focusAfter(box: HTMLInputElement): void {
  const next = boxes.slice(boxes.indexOf(box) + 1).find((each) => each.offsetParent && !each.value);
  next?.focus();
}

function toggle(player: string): void {
  const taken = lineOf(player);
  const free = names.find((box) => !box.value.trim());
  if (taken) {
    for (const box of boxes) if (box.parentElement === taken.parentElement) box.value = "";
  } else if (free) {
    free.value = player;
    focusAfter(free);
  }
  markWhoPlayed();
}

/** A phone's number pad has a plus for sums, but no minus. */
function chooseKeyboard(): void {
  const needsMinus = document.querySelector("[data-minus]:checked");
  for (const box of all<HTMLInputElement>(".total")) box.inputMode = needsMinus ? "text" : "tel";
}

addEventListener("change", chooseKeyboard);
for (const button of knownPlayers) button.addEventListener("click", () => toggle(button.value));
for (const box of boxes) {
  box.addEventListener("input", markWhoPlayed);
  // Enter would save the game with only the lines typed so far. On a blank name, that is all of them.
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || (names.includes(box) && !box.value)) return;
    event.preventDefault();
    focusAfter(box);
  });
}
markWhoPlayed();
chooseKeyboard();

export {};
