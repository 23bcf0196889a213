// The phone's copies of games: beginning one, taking in the server's news, and letting one go.
//
// A copy takes no news while a tap waits. So the copy and its taps are always the game that the
// player saw, and that game can be handed in whole.

import { localTime } from "../clock.js";
import type { HouseRules } from "../rules/index.ts";
import { parcelOf } from "./archive.ts";
import { withMendedNames } from "./names.ts";
import { call, type Options, ServerError } from "./server.ts";
import { getState, type HeldGame, heldGame, isUnsent, personAt, seatOf, update, updateGame } from "./state.ts";
import type { Copy, GameNews, Person, Problem, Tap, Trouble } from "./types.ts";

interface GameReply {
  game?: GameNews;
  problem?: Problem;
  /** Whether the log has the tap that was sent. */
  new?: boolean;
  /** How long to pause, if the server had no room to hold the request. */
  retry?: number;
}

// crypto.randomUUID does not exist on plain http.
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (n) => n.toString(16).padStart(2, "0")).join("");

/** Returns the new game's key. */
export function beginGame(people: Person[], dealer: number, rules: HouseRules, before?: Copy): string {
  const key = newId();
  const now: string = localTime();
  const copy: Copy = {
    key,
    standing: "new",
    role: before?.role ?? "household",
    started_at: now,
    played_on: now.slice(0, 10),
    names: people.map(({ name }) => name),
    players: people.map(({ id }) => id),
    first_dealer: dealer,
    buys_known: true,
    rules,
    rematch_of: before?.key,
    demo: getState().server?.demo,
    log: [],
  };
  updateGame(key, { copy });
  return key;
}

export function changeCopy(key: string, changes: Partial<Copy>): void {
  const { copy } = heldGame(key);
  if (copy) updateGame(key, { copy: { ...copy, ...changes } });
}

export const isAnswered = ({ status }: Tap) => status === "logged" || status === "twin";

/** Ask for a game's news, and take it in. With `wait`, the server answers once there is some. */
export async function fetchNews(key: string, wait = false, options: Options = {}): Promise<GameReply> {
  const since = heldGame(key).copy?.tag;
  const reply = await callAbout(key, `?since=${since ?? ""}${wait ? "&wait" : ""}`, options);
  if (reply.game) receive(reply.game, since);
  return reply;
}

/** Call one of a game's addresses. If the server no longer takes its taps, the copy is told so. */
export async function callAbout(key: string, path: string, options: Options): Promise<GameReply> {
  try {
    return await call<GameReply>(`/games/${key}${path}`, options);
  } catch (error) {
    if (error instanceof ServerError) turnedAway(heldGame(key), error.trouble);
    throw error;
  }
}

/** `since` is the tag that the copy had when the request left. */
export function receive({ from, ...news }: GameNews, since?: string): void {
  const held = heldGame(news.key);
  const { copy: old, taps } = held;
  if (old && (old.standing !== "in step" || !taps.every(isAnswered))) return;
  const isOvertaken = old && old.tag !== since;
  const rules = news.rules ?? old?.rules;
  if (!rules || (old?.tag === news.tag && !taps.length) || (from && (!old || isOvertaken))) return;

  const log = [...(old?.log.slice(0, from) ?? []), ...news.log];
  const ids = new Set(log.map(({ id }) => id));
  const shown = [...(old?.log ?? []), ...taps.filter(({ status }) => status === "logged")];
  if (shown.some(({ id }) => !ids.has(id)) && !isMereImport(held)) {
    if (!isOvertaken) changeCopy(news.key, { standing: "diverged" });
    return;
  }
  const demo = getState().server?.demo;
  const copy = withMendedNames({ ...news, standing: "in step", rules, log, demo, mended: old?.mended });
  if (copy.role !== "household") forgetHousehold();
  // Earlier releases kept some taps without their game.
  updateGame(copy.key, old ? { copy, taps: [] } : { copy: asSeenBy(taps, copy) });
  if (old) followOwner(old, copy);
}

/** A copy of an imported game, to which this phone added nothing, holds no score of the phone's. */
const isMereImport = (held: HeldGame) => held.copy?.imported && !hasOwnEntries(held);

const hasOwnEntries = ({ copy, taps }: HeldGame) => taps.length > 0 || copy?.log.some(({ mine }) => mine);

/** The copy without the entries of other phones that came after these waiting taps were made. */
export function asSeenBy(taps: Tap[], copy: Copy): Copy {
  const seen = Math.max(...taps.map((tap) => tap.seen ?? copy.log.length));
  const unseen = copy.log.slice(seen).filter(({ mine }) => !mine);
  if (!taps.length || !unseen.length) return copy;
  const seats = Math.min(...unseen.map((entry) => (entry.kind === "join" ? entry.seat : copy.names.length)));
  const log = copy.log.filter((entry) => !unseen.includes(entry));
  return { ...copy, names: copy.names.slice(0, seats), log, tag: undefined };
}

/** "This is me" stays with its seat through a rename or a merge. */
function followOwner(old: Copy, copy: Copy): void {
  const seat = seatOf(old, getState().me);
  if (old.started_at === copy.started_at && copy.names[seat]) update({ me: personAt(copy, seat) });
}

function turnedAway(held: HeldGame, { gone, too_late, shut_out }: Trouble): void {
  const { key, copy } = held;
  if (!copy) return;
  const holdsNothing = copy.demo || isMereImport(held) || (gone === "deleted" && !hasOwnEntries(held));
  if (gone && holdsNothing) forget(key);
  else if ((gone || too_late) && copy.standing === "in step") changeCopy(key, { standing: "diverged" });
  else if (shut_out && shut_out !== "stranger") putAway(held); // a stranger has only lost the cookie
}

export function forget(key: string): void {
  updateGame(key, { taps: [], copy: null, keypad: null });
}

/** A phone that is shut out stops showing a game, unless it has some of it to send. */
function putAway(held: HeldGame): void {
  if (isUnsent(held)) return;
  if (hasOwnEntries(held)) keepSpare(held);
  forget(held.key);
}

export function keepSpare(held: HeldGame): void {
  const parcel = parcelOf(held);
  if (parcel) update({ spares: [...getState().spares, parcel] });
}

export function forgetHousehold(): void {
  update({ pack: null });
  for (const held of getState().games) {
    if (held.copy?.role === "household") putAway(held);
  }
}
