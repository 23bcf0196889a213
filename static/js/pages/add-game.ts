// The keyboard on "Add a finished game".

const boxes = [...document.querySelectorAll<HTMLInputElement>(".final-totals input")];

/** A phone's number pad has a plus for sums, but no minus. */
function chooseKeyboard(): void {
  const needsMinus = document.querySelector("[data-minus]:checked");
  for (const box of boxes) if (box.matches(".total")) box.inputMode = needsMinus ? "text" : "tel";
}

chooseKeyboard();
addEventListener("change", chooseKeyboard);

// Enter goes to the next empty box. Only on a blank name does it save the game.
for (const [index, box] of boxes.entries()) {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || (box.name.startsWith("player") && !box.value)) return;
    event.preventDefault();
    const next = boxes.slice(index + 1).find((each) => each.offsetParent && !each.value);
    next?.focus();
  });
}

export {};
