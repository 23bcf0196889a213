// The editor works without this. It saves taps on Set, and keeps the summary and the sample current.

const form = document.querySelector(".editor");
const all = (selector) => [...form.querySelectorAll(selector)];

/** What is typed in `source` shows at once in the boxes that it covers. Only those boxes are sent. */
function fillFrom(source, covered, alsoOn = []) {
  const former = new Map(); // of the boxes that still hold its value, so that clearing it puts them back
  function fill() {
    for (const [box, value] of former) box.value = value;
    former.clear();
    for (const box of source.value ? covered() : []) {
      former.set(box, box.value);
      box.value = source.value === "none" ? "" : source.value;
    }
  }
  source.removeAttribute("name");
  for (const control of [source, ...alsoOn]) control.addEventListener("input", fill);
  form.addEventListener("input", ({ target }) => former.delete(target));
}

for (const source of all("[data-fills]")) {
  fillFrom(source, () => all(`[name^="rounds-"][name$="-${source.dataset.fills}"]`));
}

const ends = all("#range select");
function ranksInRange() {
  const [low, high] = ends.map((end) => end.selectedIndex).sort((a, b) => a - b);
  return all('[name^="values-"]').slice(low, high + 1);
}
fillFrom(form.querySelector("#range input"), ranksInRange, ends);

let latest;
async function refresh() {
  const body = new URLSearchParams([...new FormData(form), ["do", "show"]]);
  const mine = (latest = fetch(location.href, { method: "POST", body }).then((reply) => reply.text()));
  const page = new DOMParser().parseFromString(await mine.catch(() => ""), "text/html");
  if (mine !== latest) return;
  for (const fresh of page.querySelectorAll("[data-live]")) {
    document.getElementById(fresh.id)?.replaceChildren(...fresh.childNodes);
  }
}
form.addEventListener("change", refresh);
