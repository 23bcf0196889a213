// The import's preview works without this. With it, totals and winners follow each change in place.

let latest;

async function show(form, submitter) {
  const body = new URLSearchParams(new FormData(form));
  if (submitter) body.append(submitter.name, submitter.value);
  const mine = (latest = fetch(form.action, { method: "POST", body }).then((reply) => reply.text()));
  const fresh = new DOMParser()
    .parseFromString(await mine.catch(() => ""), "text/html")
    .querySelector("form:has([name=held])");
  if (mine !== latest) return;
  if (!fresh) return form.submit(); // whose answer says what is wrong
  const controls = (within) => [...within.querySelectorAll("select, button")];
  const label = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const [focused, scrolled] = [
    label(document.activeElement),
    [...form.querySelectorAll(".grid")].map((grid) => grid.scrollLeft),
  ];
  form.replaceWith(fresh);
  fresh.querySelectorAll(".grid").forEach((grid, index) => (grid.scrollLeft = scrolled[index] ?? 0));
  controls(fresh)
    .find((control) => label(control) === focused)
    ?.focus({ preventScroll: true });
}

addEventListener("change", ({ target }) => show(target.form));
addEventListener("submit", (event) => {
  if (!event.submitter?.name.startsWith("answer|")) return;
  event.preventDefault();
  show(event.target, event.submitter);
});
