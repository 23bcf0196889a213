// All but the table is fetched as soon as the table is drawn. `later.js` fills this in.

import { $ } from "./dom.js";
import { changed } from "./phone/store.js";

export const later = {};
let attempts = 0;

export async function fetchLater() {
  // A browser remembers that an import failed, so another try needs another address.
  const again = attempts++ ? `?${attempts}` : "";
  const beside = $("[rel=manifest]").href; // this script may stand in the page, with no address of its own
  const [href, script] = ["later.css", "js/later.js"].map((name) => new URL(name + again, beside));
  const styled = (onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  try {
    await Promise.all([import(script), new Promise(styled)]);
    later.ready = true;
    changed();
  } catch {
    await new Promise((resolve) => setTimeout(resolve, 2000)).then(fetchLater);
  }
}
