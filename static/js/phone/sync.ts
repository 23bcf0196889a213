// Keeps the phone and the server in step: it catches up, and then waits for other phones' taps.

import { hasScorebook } from "./address.ts";
import { fetchNews, forget, forgetHousehold } from "./copies.ts";
import { belongsHere, send } from "./outbox.ts";
import { attempt, call, noteTrouble, ServerError, troubleWith } from "./server.ts";
import { keepShell } from "./shell.ts";
import { getState, heldGame, isLocal, isUnsent, update } from "./state.ts";
import type { Pack } from "./types.ts";
import { datedByServer, offerSpares } from "./whole.ts";

const RETRY_MS = 2000;
const LONG_POLL_MS = 25_000; // the server answers within 20 seconds
const START_PATIENCE_MS = 1500;
const GUEST_GAMES_KEPT = 10;

let running = new AbortController();

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export const afterDrawing = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Start afresh, as on another screen or a new connection. A page that is out of sight only stops. */
export function sync(): void {
  running.abort();
  running = new AbortController();
  if (hasScorebook && !document.hidden) keepUp(running.signal);
}

/** Send what was just tapped. If some of it must wait, the phone goes on trying. */
export async function sendNow(): Promise<void> {
  if (getState().offline) return;
  await send();
  const { route, offline, troubles } = getState();
  if (offline || (route.screen === "game" && troubles[route.key])) sync();
}

/** Send a game that has just begun. If the server answers at once, its clock dates the game. */
export async function sendNewGame(key: string): Promise<void> {
  if (getState().offline) return;
  datedByServer.add(key);
  await Promise.race([send(), pause(START_PATIENCE_MS)]);
  datedByServer.delete(key);
}

async function keepUp(signal: AbortSignal): Promise<void> {
  await afterDrawing();
  let mayBeRestored = true;
  while (!signal.aborted) {
    const isInReach = await catchUp(signal);
    if (signal.aborted) return;
    update({ offline: !isInReach });
    if (isInReach && mayBeRestored) await offerSpares();
    mayBeRestored = !isInReach;
    if (getState().shellKept !== true) keepShell();
    const { route, troubles, games, pack } = getState();
    const hasUnsent = games.some(isUnsent);
    if (route.screen === "game" && isInReach && !troubles[route.key] && !isLocal(heldGame(route.key))) {
      await listen(route.key, signal);
      mayBeRestored = true;
    } else if (route.screen === "game" || !isInReach || hasUnsent || pack?.welcome) {
      await pause(RETRY_MS);
    } else {
      return;
    }
  }
}

/** Check every copy, and send what waits. Resolves to whether the server is in reach. */
async function catchUp(signal: AbortSignal): Promise<boolean> {
  const { route } = getState();
  const open = route.screen === "game" ? [route.key] : [];
  const isGuest = open.some((key) => (heldGame(key).copy?.role ?? "household") !== "household");
  if (!isGuest && !(await attempt("pack", fetchPack))) return false;

  const wanted = [...open, ...(getState().pack?.latest ?? [])];
  const checked: string[] = [];
  for (const key of new Set([...getState().games.map((held) => held.key), ...wanted])) {
    const held = heldGame(key);
    if (isLocal(held) || (getState().server?.demo && !belongsHere(held))) continue;
    const trouble = await troubleWith(() => fetchNews(key));
    if (trouble?.offline || signal.aborted) return false;
    if (!trouble) checked.push(key);
    // The trouble of a game that has something to send is whatever the sending meets.
    if (!isUnsent(heldGame(key)) || trouble?.shut_out) noteTrouble(key, trouble);
  }
  if (!(await send())) return false;
  if (!signal.aborted) forgetOldGames(checked.filter((key) => !wanted.includes(key)));
  return true;
}

async function fetchPack(): Promise<void> {
  try {
    update({ pack: (await call<{ pack: Pack }>("/app/pack")).pack });
  } catch (error) {
    // A stranger has only lost the cookie, and was not put out.
    const why = error instanceof ServerError && error.trouble.shut_out;
    if (why && why !== "stranger") forgetHousehold();
    throw error;
  }
}

/** Of these games, the server has just said that it has everything. */
function forgetOldGames(keys: string[]): void {
  const { games, pack } = getState();
  for (const held of pack ? games : games.slice(0, -GUEST_GAMES_KEPT)) {
    const hasDraft = (held.keypad.pad || held.keypad.parked.length > 0) && !held.game?.over;
    if (keys.includes(held.key) && !isUnsent(held) && !hasDraft) forget(held.key);
  }
}

/** Until a request fails or a tap must wait. A request may only have been dropped, so catching up decides. */
async function listen(key: string, signal: AbortSignal): Promise<void> {
  try {
    while (!signal.aborted && !getState().troubles[key] && !getState().offline) {
      const { retry = 0 } = await fetchNews(key, true, { signal, patience: LONG_POLL_MS });
      await Promise.all([send(), pause(retry)]);
    }
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    await pause(RETRY_MS / 4);
  }
}
