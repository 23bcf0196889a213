// The house-rule editor changes its form in place. A choice for every round is copied into each
// round's boxes at once. The page that shows what a change would do needs only Cancel from here.

import * as draft from "./editor/draft.ts";
import { addRow, all, type Box, one, renumber } from "./editor/rows.ts";

const ROUNDS = '[data-list="rounds"]';

const field = <T extends Box = Box>(name: string, row: HTMLElement) => one<T>(`[name$="-${name}"]`, row);
const inEveryRound = (name: string) => all<Box>(`${ROUNDS} [name$="-${name}"]`);

function setEveryRound(name: string, value: string): void {
  for (const box of inEveryRound(name)) box.value = value;
  const everywhere = one<Box>('[name="everywhere"]');
  if (!everywhere.value.includes(name)) everywhere.value += ` ${name}`;
}

/** The value that all the rounds have, if they agree. */
function shared(name: string): string | undefined {
  const [value, ...others] = new Set(inEveryRound(name).map((box) => box.value));
  return others.length ? undefined : value;
}

/** Adds a round like the last one, but with no name of its own, and with a discard. */
function addRound(rounds: HTMLElement): HTMLElement {
  const last = all(".round:has(details)", rounds).at(-1);
  const row = addRow(rounds);
  for (const name of ["contract", "deal", "buy_limit", "wild"]) {
    if (last) field(name, row).value = field(name, last).value;
  }
  one<HTMLDetailsElement>("details", row).open = true;
  return row;
}

function showRound(row: HTMLElement): void {
  const [name, contract] = [field("name", row).value.trim(), field("contract", row).value.trim()];
  const wild = field<HTMLSelectElement>("wild", row);
  const details = [
    name && contract !== "no contract" && contract,
    wild.value && `${wild.selectedOptions[0].text} wild`,
    field<HTMLInputElement>("no_discard", row).checked && "no discard",
  ];
  one("summary b", row).textContent = name || contract || "no contract";
  one("summary small", row).textContent = details.filter(Boolean).join(" · ");
}

/** Updates each round's summary, and the controls for every round, from the rounds' boxes. */
function show(): void {
  all(".round:has(details)").forEach(showRound);
  one<Box>("#every-deal").value = shared("deal") ?? "";
  one<Box>("#every-wild").value = shared("wild") ?? "mixed";
  const buys = shared("buy_limit");
  for (const button of all<HTMLButtonElement>('[data-do="buys"]')) {
    button.setAttribute("aria-pressed", String(button.value === buys));
  }
}

/** Adds, moves or removes a row, and leaves the focus where the work goes on. */
function changeList(list: HTMLElement, button: HTMLElement): void {
  const row = button.closest("li");
  let focus = button;
  if (!row) {
    focus = one("input", list.matches(ROUNDS) ? addRound(list) : addRow(list));
  } else if (button.dataset.do === "remove") {
    row.remove();
    focus = one('[data-do="add"]', list);
  } else if (button.dataset.do === "down") {
    row.nextElementSibling?.after(row);
  } else if (!row.previousElementSibling?.matches(".played")) {
    row.previousElementSibling?.before(row);
  }
  renumber(list);
  focus.focus({ preventScroll: button.dataset.do === "remove" });
  if (focus instanceof HTMLInputElement) focus.select();
}

function edit(form: HTMLElement): void {
  function changed(): void {
    show();
    draft.keep(form);
  }

  form.addEventListener("input", ({ target }) => {
    const { id, value } = target as Box;
    if (id.startsWith("every-")) setEveryRound(id.replace("every-", ""), value);
    changed();
  });

  form.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement && target.dataset.do)) return;
    if (target.dataset.do === "forget") {
      draft.forget();
      location.reload();
      return;
    }
    const list = target.closest<HTMLElement>("[data-list]");
    if (list) changeList(list, target);
    else setEveryRound("buy_limit", target.value);
    changed();
  });

  // One tap on a number, and typing replaces it.
  form.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.inputMode === "numeric") target.select();
  });

  form.addEventListener("submit", () => draft.keep(form, form.dataset.stamp));

  // Back after Save would show the rules that the draft began from, as if it had been lost.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isBackAfterSave = arrival?.type === "back_forward" && draft.wasSaved(form);
  if (isBackAfterSave && location.pathname.startsWith("/rules/")) location.replace("/rules/last/edit");

  all("[data-list]").forEach(renumber);
  if ("returned" in form.dataset) draft.keep(form);
  else one("#restored").hidden = !draft.restore(form);
  show();
}

one("header a").addEventListener("click", (event) => {
  if (!draft.exists() || confirm("What you changed here is not saved. Leave it behind?")) draft.forget();
  else event.preventDefault();
});

all(".editor").forEach(edit);
