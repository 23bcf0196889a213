// What goes to the server as a game, and not as taps: the start of a new one, and the whole of one
// that has diverged. The server's side is scorekeeper/scorebook/versions.py.

import { parcelOf } from "./archive.ts";
import { changeCopy, forget, keepSpare, receive } from "./copies.ts";
import { call, ServerError, troubleWith } from "./server.ts";
import { getState, type HeldGame, heldGame, isUnsent, update, updateGame } from "./state.ts";
import type { GameNews, Parcel, Problem, VersionChoice } from "./types.ts";

const PATIENCE_MS = 30_000; // for the longest game
const SPARES_KEPT = 10;

interface Begun {
  key: string;
  started_at: string;
  same_seats: boolean;
  problem?: Problem;
}

interface Kept {
  /** Null for a game in the bin. */
  game: GameNews | null;
  /** The server has these scores, but in a second version or in the bin. */
  aside: boolean;
  choice: VersionChoice | null;
}

/** The keys of the new games that the server is to date by its own clock. */
export const datedByServer = new Set<string>();

async function sendStart(parcel: Parcel): Promise<Begun> {
  const path = parcel.byGuest ? `/app/games/${parcel.rematch_of}/rematch` : "/app/begin";
  const body = { ...parcel, now: datedByServer.has(parcel.key) };
  const begun = await call<Begun>(path, { body, patience: PATIENCE_MS });
  if (begun.problem) throw new ServerError({ error: "A question needs your answer.", problem: begun.problem });
  return begun;
}

const sendWhole = (parcel: Parcel) => call<Kept>(`/app/games/${parcel.key}`, { body: parcel, patience: PATIENCE_MS });

/** A restore can take a game from the server. A guest can begin it again only if it is a rematch. */
const mayBeginAgain = (error: unknown, { byGuest, rematch_of }: Parcel) =>
  error instanceof ServerError && error.trouble.gone === "unknown" && (!byGuest || Boolean(rematch_of));

/** Has the server begin the game. Resolves to its key there, which is another if another phone began it. */
export async function begin(held: HeldGame): Promise<string> {
  const { key, copy } = held;
  const parcel = parcelOf(held);
  if (!copy || !parcel) return key;
  const begun = await sendStart(parcel).catch((error) => {
    // A guest's new link may open only the rematch that the host has begun.
    const isShutOut = parcel.byGuest && error instanceof ServerError && error.trouble.shut_out;
    const hosts = getState().games.find((other) => other.copy?.tag && other.copy.rematch_of === copy.rematch_of);
    if (isShutOut && hosts && hosts.key !== key) return { key: hosts.key, started_at: "", same_seats: false };
    throw error;
  });
  // The phone may hold that other game already, and has room for only one copy of it.
  const other = heldGame(begun.key);
  if (other.key !== key && other.copy && isUnsent(other)) {
    await handInWhole(other);
    if (heldGame(other.key).taps.length) return key;
  }
  const isInStep = begun.same_seats && !copy.log.length;
  changeCopy(key, {
    standing: isInStep ? "in step" : "diverged",
    ...(begun.same_seats && { started_at: begun.started_at }),
  });
  if (begun.key !== key) move(key, begun.key);
  update({ handedIn: getState().handedIn + 1 });
  return begun.key;
}

/** What this phone entered in its own rematch is now about the one that another phone began. */
function move(key: string, to: string): void {
  const { copy, taps, keypad } = heldGame(key);
  updateGame(to, { taps, keypad, copy: copy && { ...copy, key: to, tag: undefined } });
  const { [to]: _, ...moved } = getState().moved; // a restore may have turned them round
  update({ moved: { ...moved, [key]: to } });
  forget(key);
  for (const next of getState().games) {
    if (next.copy?.rematch_of === key) changeCopy(next.key, { rematch_of: to });
  }
}

/** Only once the server has the whole game does the phone take the server's in its place. Resolves to its key. */
export async function handInWhole(held: HeldGame): Promise<string> {
  const { key, copy } = held;
  const parcel = parcelOf(held);
  if (!copy || !parcel) return key;
  let kept: Kept;
  try {
    kept = await sendWhole(parcel);
  } catch (error) {
    if (!mayBeginAgain(error, parcel)) throw error;
    return begin(held);
  }
  const now = heldGame(key);
  if (parcelOf(now)?.archive !== parcel.archive) return key; // more was tapped meanwhile, so it goes again

  const { game, aside, choice } = kept;
  if (aside) keepSpare(held);
  forget(key);
  if (game) receive(game);
  if (game && !aside) changeCopy(key, { mended: now.copy?.mended });
  if (game && (!aside || String(game.names) === String(copy.names))) updateGame(key, { keypad: now.keypad });
  if (choice) update({ versionChoice: { ...choice, byGuest: parcel.byGuest } });
  return key;
}

/** Make sure that the server still has the scores that this phone no longer shows. */
export async function offerSpares(): Promise<void> {
  const offer = (parcel: Parcel) =>
    sendWhole(parcel).catch(async (error) => {
      if (!mayBeginAgain(error, parcel)) throw error;
      return sendWhole({ ...parcel, key: (await sendStart(parcel)).key });
    });
  for (const [index, parcel] of getState().spares.entries()) {
    const isOld = index < getState().spares.length - SPARES_KEPT;
    const trouble = await troubleWith(() => offer(parcel));
    if (trouble?.offline) return;
    if (trouble ? trouble.gone === "deleted" : isOld) {
      update({ spares: getState().spares.filter(({ archive }) => archive !== parcel.archive) });
    }
  }
}
