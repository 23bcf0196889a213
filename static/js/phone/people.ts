// Whom a typed name means, as scorekeeper/scorebook/players.py decides it.

import { hasScorebook } from "./address.ts";
import { isUnsent, type OpenGame, type State, seatOf } from "./state.ts";
import type { Person } from "./types.ts";

/** The same for all spellings of a name, whatever their case, spacing or kind of apostrophe. */
export const nameKey = (name: string) =>
  name
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

export const tidyName = (name: string) =>
  name
    .normalize("NFC")
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim();

/** Those of the games that the server does not have in full come first. */
export function knownNames({ pack, games }: State): string[] {
  const away = games
    .filter((held) => !hasScorebook || isUnsent(held))
    .map(({ game }) => game?.players.map((seat) => game.names[seat]) ?? [])
    .reverse();
  return [...new Set([...away.flat(), ...(pack?.players ?? [])])];
}

/** The seat of this phone's owner, who may be a latecomer whose joining is not sent yet. Else -1. */
export const ownSeat = ({ me }: State, { copy, game }: OpenGame) => seatOf({ ...copy, names: game.names }, me);

/** Whom a typed name means, or null for a blank. */
export function personCalled(state: State, typed: string): Person | null {
  const key = nameKey(typed);
  if (!key) return null;
  if (state.pack && Object.hasOwn(state.pack.by_typed_name, key)) {
    const [id, name] = state.pack.by_typed_name[key];
    return { id, name };
  }
  return { id: null, name: knownNames(state).find((name) => nameKey(name) === key) ?? tidyName(typed) };
}
