// A name that is mended at the table shows at once, and waits in its copy until the server has it.

import { call } from "./server.ts";
import { heldGame, update, updateGame } from "./state.ts";
import type { Copy, Person, Problem } from "./types.ts";

/** Say who really sits in this seat. Call `sendNow` afterwards. */
export function mendName(key: string, seat: number, person: Person): void {
  const { copy, taps } = heldGame(key);
  if (!copy) return;
  updateGame(key, {
    copy: withMendedNames({ ...copy, mended: { ...copy.mended, [seat]: person } }),
    taps: taps.map((tap) => (tap.kind === "join" && tap.seat === seat ? { ...tap, person } : tap)),
  });
}

export function withMendedNames(copy: Copy): Copy {
  const { names, players, mended = {} } = copy;
  return {
    ...copy,
    names: names.map((name, seat) => name && (mended[seat]?.name ?? name)),
    players: players.map((id, seat) => (mended[seat] ? mended[seat].id : id)),
  };
}

export async function sendName(key: string, seat: number, person: Person): Promise<void> {
  const { problem } = await call<{ problem?: Problem }>(`/app/games/${key}/name`, { body: { seat, ...person } });
  const { copy } = heldGame(key);
  if (!copy?.mended) return;
  const { [seat]: latest, ...others } = copy.mended;
  // Without its tag, the copy gets the server's names afresh.
  if (latest?.name === person.name) updateGame(key, { copy: { ...copy, mended: others, tag: undefined } });
  if (problem) update({ notice: `The name was not changed. ${problem.text}` });
}
