// The import's preview works without this. With it, totals and winners follow each change in place.

let latest: Promise<string> | undefined;

async function refresh(form: HTMLFormElement): Promise<void> {
  const body = new FormData(form);
  const request = fetch(form.action, { method: "POST", body }).then((reply) => reply.text());
  latest = request;
  const html = await request.catch(() => "");
  if (request !== latest) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.querySelector("[name=held]")?.closest("form");
  if (fresh) replace(form, fresh);
  else form.submit(); // the server's answer says what is wrong
}

/** Swap the forms, keeping what was open, scrolled and focused. A new question comes into view. */
function replace(form: HTMLFormElement, fresh: HTMLFormElement): void {
  const focused = document.activeElement && labelOf(document.activeElement);
  const scrolled = [...form.querySelectorAll(".grid")].map((grid) => grid.scrollLeft);
  const opened = [...form.querySelectorAll("details[open]")].map((details) => details.id);
  const asked = form.querySelector(".question.open legend")?.firstChild?.textContent;
  form.replaceWith(fresh);
  for (const details of fresh.querySelectorAll("details")) {
    details.open ||= opened.includes(details.id);
  }
  for (const [index, grid] of [...fresh.querySelectorAll(".grid")].entries()) {
    grid.scrollLeft = scrolled[index] ?? 0;
  }
  const question = fresh.querySelector(".question.open legend");
  if (question && question.firstChild?.textContent !== asked) scrollTo(0, 0);
  const controls = [...fresh.querySelectorAll<HTMLElement>("select, button, input")];
  controls.find((control) => labelOf(control) === focused)?.focus({ preventScroll: true });
}

function labelOf(control: Element): string | null {
  return control.getAttribute("aria-label") ?? control.textContent;
}

/** The server hangs up on a far larger upload, before it can say why. */
function checkSize(chooser: HTMLInputElement): void {
  const size = [...(chooser.files ?? [])].reduce((sum, file) => sum + file.size, 0);
  const { mostBytes = "", tooBig = "" } = chooser.dataset;
  chooser.setCustomValidity(size > Number(mostBytes) ? tooBig : "");
}

addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "file") return checkSize(target);
  if (target instanceof HTMLSelectElement && target.form) refresh(target.form);
  if (!(target instanceof HTMLInputElement && target.form && target.validity.valid)) return;
  // A date changes with each digit that is typed, and a typed answer has a button of its own.
  const isBeingTyped = target.type === "date" ? target.defaultValue : target.closest(".pair");
  if (!isBeingTyped) refresh(target.form);
});

addEventListener("submit", (event) => {
  const pressed = event.submitter;
  if (pressed instanceof HTMLButtonElement && pressed.form && pressed.name.startsWith("answer|")) {
    event.preventDefault();
    // The answer stays in the form, in case the next one is given before the server has replied.
    const { form, name, value } = pressed;
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    refresh(form);
  }
});
