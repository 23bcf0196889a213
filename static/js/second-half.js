// All but the table is fetched as soon as the table is drawn. `later.js` fills this in.

import { changed } from "./phone/store.js";

export const later = {};
let attempts = 0;

export async function fetchLater() {
  // A browser remembers that an import failed, so another try needs another address.
  const again = attempts++ ? `?${attempts}` : "";
  const href = new URL(`../later.css${again}`, import.meta.url);
  const styled = (onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  try {
    await Promise.all([import(`./later.js${again}`), new Promise(styled)]);
    later.ready = true;
    changed();
  } catch {
    await new Promise((resolve) => setTimeout(resolve, 2000)).then(fetchLater);
  }
}
