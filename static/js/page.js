// What every page that the server draws does.

import "./clock.js";
import "./double-tap.js";
import "./unsaved.js";
import { memory } from "./memory.js";

document.documentElement.classList.add("scripts");
document.documentElement.classList.toggle("large", memory("large text").get() === true);
document.querySelector("[data-print]")?.addEventListener("click", () => print());

// A page that answered a POST is then fetched afresh on Back, without the browser's error page.
history.replaceState(history.state, "", location.href);
