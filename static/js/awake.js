// Keeps the screen on. Browsers allow that only on https, so elsewhere a phone is told how, once.

import { $ } from "./dom.js";
import { memory } from "./memory.js";

export function stayAwake() {
  const told = memory("told-of-auto-lock", false);

  async function hold() {
    if (document.hidden) return;
    try {
      await navigator.wakeLock.request("screen");
    } catch {
      if (told.get() || !matchMedia("(pointer: coarse)").matches) return;
      told.set(true);
      $("#tip").hidden = false;
    }
  }

  $("#tip button").addEventListener("click", () => ($("#tip").hidden = true));
  document.addEventListener("visibilitychange", hold); // the lock ends when the page is hidden
  hold();
}
