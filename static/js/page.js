// What every page does.

import "./double-tap.js";
import "./unsaved.js";

// Games are dated by the players' clock, which a hosted server does not share.
document.cookie = `utc-offset=${-new Date().getTimezoneOffset()}; path=/; max-age=31536000; samesite=lax`;

document.querySelector("[data-print]")?.addEventListener("click", () => print());

// A page that answered a POST is then fetched afresh on Back, without the browser's error page.
history.replaceState(history.state, "", location.href);
