// Keeps the screen on. Browsers allow that only on https, so elsewhere a phone is told how, once.

import { memory } from "./memory.js";

const TIP = "To keep the screen on, change Auto-Lock or Screen timeout in Settings, Display.";

export function stayAwake(say) {
  const told = memory("told-of-auto-lock", false);

  async function hold() {
    if (document.hidden) return;
    try {
      await navigator.wakeLock.request("screen");
    } catch {
      if (told.get() || !matchMedia("(pointer: coarse)").matches) return;
      told.set(true);
      say(TIP);
    }
  }

  document.addEventListener("visibilitychange", hold); // the lock ends when the page is hidden
  hold();
}
