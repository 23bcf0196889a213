// On the server's Home and its sign-in page: hand in this phone's games, and say how it stands.

import { $, draw } from "./dom.js";
import { memory } from "./memory.js";
import { alongPanel, unsentPanel } from "./phone/panels.js";
import { stockUp, stocked } from "./phone/stock.js";
import { heldKeys, isUnsent, watch } from "./phone/store.js";

const handedIn = memory("handed in", 0, "sessionStorage");
const unsent = () => heldKeys().filter(isUnsent).length;

function paint() {
  draw($("#unsent"), unsentPanel());
  if ($("#along")) draw($("#along"), alongPanel());
}

stocked.handedIn = handedIn.get();
handedIn.set(null);
watch(paint);
paint();
const before = unsent();
stockUp().then(() => {
  if (unsent() === before || stocked.trouble?.offline) return;
  handedIn.set(stocked.handedIn);
  location.reload(); // for the list of games
});
