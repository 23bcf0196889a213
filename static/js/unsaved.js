// Leaving a form with unsaved changes asks first. An iPhone cannot ask on Back or on a reload,
// so there the changes are kept, and put back if the same form is opened again.
//
// It watches each form that the server drew with method="post", unless that has
// data-leave-freely. One that is drawn with changes already in it says so with data-unsaved.

import { memory } from "./memory.js";

const QUESTION = "What you changed here is not saved. Leave it behind?";

const forms = [...document.querySelectorAll('form[method="post"]:not([data-leave-freely])')];
const boxes = forms.flatMap((form) => [
  ...form.querySelectorAll('input:not([type="hidden"], [type="file"], [type="password"]), select, textarea'),
]);
const kept = memory(`unsaved ${location.pathname}${location.search}`, null, "sessionStorage");
let leaving = false;
let asked = false;

const isTick = (box) => box.type === "checkbox" || box.type === "radio";
const now = (box) => (isTick(box) ? box.checked : box.value);

function asDrawn(box) {
  if (box.options) return (box.querySelector("[selected]") ?? box.options[0])?.value ?? "";
  return isTick(box) ? box.defaultChecked : box.defaultValue;
}

const isChanged = (box) => now(box) !== asDrawn(box);
const isUnsaved = (form) =>
  "unsaved" in form.dataset ||
  form.querySelector('[aria-invalid="true"]') ||
  boxes.some((box) => box.form === form && isChanged(box));

function leave(event, sent) {
  if (event.defaultPrevented) return;
  leaving = !forms.some((form) => form !== sent && isUnsaved(form)) || confirm(QUESTION);
  if (!leaving) event.preventDefault();
}

addEventListener("submit", (event) => leave(event, event.target));
addEventListener("click", (event) => {
  const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!inNewTab && event.target.closest('a[href]:not([href^="#"], [download], [target])')) leave(event);
});
for (const type of ["input", "pageshow"]) addEventListener(type, () => (leaving = asked = false));

addEventListener("beforeunload", (event) => {
  asked = !leaving && forms.some(isUnsaved);
  if (asked) event.preventDefault();
});

addEventListener("pagehide", () => {
  const keep = !leaving && !asked && boxes.some(isChanged);
  kept.set(keep ? { drawn: JSON.stringify(boxes.map(asDrawn)), typed: boxes.map(now) } : null);
});

// If the form is drawn otherwise now, someone has saved since, and theirs stands.
const former = kept.get();
if (former?.drawn === JSON.stringify(boxes.map(asDrawn))) {
  boxes.forEach((box, index) => (box[isTick(box) ? "checked" : "value"] = former.typed[index]));
  const notice = Object.assign(document.createElement("p"), { className: "problem" });
  notice.textContent = "What you typed here before is back. It is not saved yet.";
  boxes.find(isChanged)?.form.prepend(notice);
}
