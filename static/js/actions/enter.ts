// How anything gets into a game: it is checked, stored on the phone, and then sent.

import { localTime } from "../clock.js";
import { checkStorage } from "../memory.ts";
import { newId } from "../phone/copies.ts";
import { getState, heldGame, openGame, update, updateGame } from "../phone/state.ts";
import { sendNow } from "../phone/sync.ts";
import { type Action, doubt } from "../rules/index.ts";
import { ask, tell } from "./ask.ts";

/** Enter an action in the game on show, after a question if it is unlikely. Resolves to whether it was entered. */
export async function enter(action: Action, no?: string): Promise<boolean> {
  const before = openGame();
  if (!before) return false;
  const found = doubt(before.game, action);
  if (found && !found.yes) await tell(found.text);
  if (found && !(found.yes && (await ask(found.text, found.yes, no)))) return false;
  // Meanwhile the game may have been joined to another phone's rematch.
  const key = openGame()?.key ?? before.key;
  queueTap(key, found ? { ...action, confirmed: true } : action, before.copy.log.length);
  return true;
}

/** `seen` is how much of the server's log was on show when the player decided. */
export function queueTap(key: string, action: Action, seen: number): void {
  updateGame(key, { taps: [...heldGame(key).taps, { ...action, id: newId(), at: localTime(), seen }] });
  update({ notice: "" });
  if (!getState().storageWorks) checkStorage();
  setTimeout(sendNow);
}
