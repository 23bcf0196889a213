// Keeps the screen on. Browsers allow that only on https, so elsewhere a phone is told how, once.

import { memory } from "../memory.js";

let wakeLock;

/** Call it on each tap too: Safari grants the lock only then, and any lock ends when the page is hidden. */
export async function stayAwake() {
  if (wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
}

export function awakeTip() {
  const given = memory("told-of-auto-lock", false);
  if (navigator.wakeLock || given.get() || !matchMedia("(pointer: coarse)").matches) return "";
  given.set(true);
  return "To keep the screen on, change Auto-Lock or Screen timeout in Settings, Display.";
}
