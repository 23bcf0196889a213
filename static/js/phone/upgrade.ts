// Brings what earlier releases stored on a phone into today's shape.

import { localTime } from "../clock.js";
import { keysAfter, memory } from "../memory.ts";
import { asSeenBy } from "./copies.ts";
import { nameKey } from "./people.ts";
import { getState, heldGame, update, updateGame } from "./state.ts";
import type { Copy, Mode, Pad, Tap } from "./types.ts";

/** In place of the id of a player whom the phone knew only by name. */
const KNOWN = 0;

type FormerCopy = Copy & { lost?: boolean };
type FormerTap = Tap & { sent?: boolean; held?: unknown; problem?: unknown; seatless?: string };
type FormerPad = Pad & { typing?: boolean; own?: boolean; correcting?: boolean; ending?: never };

export function upgradeStorage(): void {
  for (const key of keysAfter("aside:/games/")) putBackTapsSetAside(key);
  const { pack, me, games } = getState();
  if (typeof me === "string") update({ me: { name: me, id: null } });
  if (pack && !pack.by_typed_name) {
    const known = pack.players.map((name) => [nameKey(name), [KNOWN, name]]);
    const choices = pack.choices.map((choice, index) => ({ ...choice, ref: index ? `old${index}` : "last" }));
    update({
      pack: { ...pack, choices, by_typed_name: Object.fromEntries(known), last_table: [], latest: [] },
    });
  }
  for (const { key, copy, taps, keypad } of games) {
    if (!copy?.standing) upgradeGame(key, copy, taps, pack?.players ?? []);
    const pad = keypad.pad as FormerPad | null;
    if (pad && !pad.mode) {
      const draft = { ...pad.draft, typing: Boolean(pad.typing) };
      updateGame(key, { keypad: { ...keypad, pad: { ...pad, mode: modeOf(key, pad), draft } } });
    }
  }
}

function upgradeGame(key: string, former: FormerCopy | null, formerTaps: FormerTap[], known: string[]): void {
  const unplaced = formerTaps.flatMap((tap) => tap.seatless ?? []);
  if (unplaced.length) update({ unplaced: [...getState().unplaced, ...unplaced] });
  const taps = formerTaps.filter((tap) => !tap.seatless).map(renewed);
  updateGame(key, { taps });
  if (!former) return;
  const { lost, ...copy } = former;
  copy.players ??= copy.names.map((name) => (copy.tag || known.includes(name) ? KNOWN : null));
  copy.standing = lost ? "diverged" : copy.tag ? "in step" : "new";
  updateGame(key, { copy: asSeenBy(taps, copy) });
}

/** The first release set refused taps aside. */
function putBackTapsSetAside(key: string): void {
  const aside = memory<{ entry: Tap }[]>(`aside:/games/${key}`, []);
  updateGame(key, { taps: [...aside.get().map(({ entry }) => entry), ...heldGame(key).taps] });
  aside.set(null);
}

/** The first release had no times, and gave a bonus's name in `named`. */
function renewed({ sent, held: _, problem: __, ...tap }: FormerTap): Tap {
  const { named, name } = Object(tap);
  const bonus = typeof named === "string" ? { name: named || name, named: Boolean(named) } : {};
  return { at: localTime(), ...tap, ...bonus, ...((sent || !tap.at) && { status: "sent" }) };
}

function modeOf(key: string, { ending, own, correcting }: FormerPad): Mode {
  const forChips = heldGame(key).game?.rules.scoring === "chips";
  if (ending) return { name: forChips ? "chips" : "former winner", ending };
  if (own) return { name: "own hand" };
  return { name: correcting ? "correcting" : "counting" };
}
