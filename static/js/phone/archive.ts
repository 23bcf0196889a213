// Games in the archive's format, in which they are handed in, and saved as a file.

import { type HeldGame, peopleOf } from "./state.ts";
import type { Parcel } from "./types.ts";

const ARCHIVE_VERSION = 4;
const ONLY_FOR_THE_PHONE = ["said", "mine", "seen", "status", "person"];

export const forTheServer = (value: unknown) =>
  JSON.stringify(value, (name, part) => (ONLY_FOR_THE_PHONE.includes(name) ? undefined : part));

/** Each game with its waiting taps. `ownDevice` marks the entries that this phone made. */
export function archiveOf(games: HeldGame[], ownDevice = "phone"): string {
  function archived(held: HeldGame): object[] {
    const { copy, taps } = held;
    if (!copy) return [];
    const { key, started_at, played_on, first_dealer, buys_known, rules, rematch_of } = copy;
    const otherDevice = copy.imported ? "import" : "phone";
    const log = [
      ...copy.log.map((entry) => ({ device: entry.mine ? ownDevice : otherDevice, at: started_at, ...entry })),
      ...taps.map((tap) => ({ device: ownDevice, at: started_at, ...tap })),
    ];
    // A tap may have been agreed to replace an entry that only the server has.
    for (const entry of log) {
      if ("replaces" in entry && entry.replaces && !log.some(({ id }) => id === entry.replaces)) entry.replaces = "";
    }
    const names = peopleOf(held).map(({ name }) => name);
    return [{ key, started_at, played_on, first_dealer, buys_known, rules, rematch_of, names, log }];
  }
  const heading = { format: "scorekeeper-archive", version: ARCHIVE_VERSION, past_limits: true };
  return forTheServer({ ...heading, games: games.flatMap(archived) });
}

export function parcelOf(held: HeldGame): Parcel | null {
  if (!held.copy) return null;
  const { key, rematch_of, role } = held.copy;
  const players = peopleOf(held).map(({ id }) => id);
  return { key, rematch_of, byGuest: role !== "household", players, archive: archiveOf([held], "mine") };
}
