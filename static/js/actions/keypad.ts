// Counting hands at the end of a round, and correcting a round from the sheet.
//
// What is on screen is what gets saved. On leaving a hand, a change to a saved one is saved, and a
// new one is parked, in view on its player's button, until it is finished. Both outlive the page.

import { ownSeat } from "../phone/people.ts";
import { getState, type OpenGame, openGame, update, updateGame } from "../phone/state.ts";
import type { Draft, Keypad, Mode, Pad, Tap } from "../phone/types.ts";
import { cardPoints, type Entry, hasNoHands, NOBODY, plus, type Round, type WentOut } from "../rules/index.ts";
import { ask, choose } from "./ask.ts";
import { draftOf, type Edit, faultIn, handOf } from "./draft.ts";
import { enter } from "./enter.ts";
import { show } from "./navigate.ts";

export const COUNTING: Mode = { name: "counting" };
export const CORRECTING: Mode = { name: "correcting" };
export const OWN_HAND: Mode = { name: "own hand" };

type OnShow = OpenGame & { pad: Pad; round: Round };

function onShow(): OnShow | null {
  const open = openGame();
  const pad = open?.keypad.pad;
  return open && pad ? { ...open, pad, round: open.game.rounds[pad.round - 1] } : null;
}

function change(changes: Partial<Keypad>): void {
  const open = openGame();
  if (open) updateGame(open.key, { keypad: { ...open.keypad, ...changes } });
  update({ notice: "" });
}

export const parkedDraft = ({ parked }: Keypad, round: number, seat: number) =>
  parked.find((each) => each.round === round && each.seat === seat)?.draft;

/** The mode for the next hand, after this one. */
const sameTask = ({ name }: Mode) => (name === "correcting" || name === "former winner" ? CORRECTING : COUNTING);

function endingFor({ number, ending }: Round, seat: WentOut["seat"]): WentOut {
  const ways = seat === NOBODY ? [] : (ending?.ways ?? []);
  return { kind: "went_out", round: number, seat, ways, replaces: ending?.id ?? "" };
}

const isNews = (round: Round, { seat, ways = [] }: WentOut) =>
  seat !== round.ending?.seat || String(ways) !== String(round.ending.ways);

/** Open the keypad on a player's hand. Without a seat there is nothing left to count, so it closes. */
export function openKeypad(number: number, seat: number | undefined, mode: Mode, given?: Draft): void {
  const open = openGame();
  if (!open || seat === undefined) {
    change({ pad: null });
    return;
  }
  const round = open.game.rounds[number - 1];
  const draft = given ?? parkedDraft(open.keypad, number, seat) ?? draftOf(round, seat);
  const typing = (Boolean(draft.digits) && !draft.cards.length) || getState().prefersTyping;
  const forChips = hasNoHands(round) && mode.name !== "chips";
  change({
    parked: open.keypad.parked.filter((each) => each.round !== number || each.seat !== seat),
    pad: {
      round: number,
      seat,
      mode: forChips ? { name: "chips", ending: endingFor(round, round.ending?.seat ?? seat) } : mode,
      draft: { ...draft, typing, fresh: true },
    },
  });
}

/** Resolves to whether what is on show is now saved. */
async function saveDraft({ pad, round }: OnShow): Promise<boolean> {
  const { seat, mode, draft } = pad;
  const hand = mode.name === "chips" ? null : handOf(draft, round, seat);
  if ("ending" in mode) return !isNews(round, mode.ending) || enter({ ...mode.ending, ...hand }, "Change it");
  const saved = round.hands[seat] && handOf(draftOf(round, seat), round, seat);
  if (!draft.touched || JSON.stringify(saved) === JSON.stringify(hand)) return true;
  return enter({ kind: "hand", round: round.number, seat, replaces: draft.replaces, ...hand }, "Change it");
}

/** Resolves to whether what is on show may be left, having saved or parked it. */
async function leave(): Promise<boolean> {
  const shown = onShow();
  if (!shown) return true;
  const { pad, round, game, keypad } = shown;
  const { seat, mode, draft } = pad;
  const name = game.names[seat];
  if ("ending" in mode ? !isNews(round, mode.ending) : !draft.touched) return true;
  if (mode.name === "chips") {
    const text = round.ending ? `Your change to round ${round.number} is not saved.` : "This round is not saved yet.";
    return saveIfWanted(shown, text);
  }
  if (mode.name !== "former winner" && !draft.replaces) {
    if (draft.cards.length || draft.digits)
      change({ parked: [...keypad.parked, { round: round.number, seat, draft }] });
    return true;
  }
  const hand = handOf(draft, round, seat);
  if (!hand) {
    const text =
      mode.name === "former winner"
        ? `Who went out cannot change until ${name} has a score.`
        : faultIn(draft) || `${name}’s hand is now empty, which cannot be saved.`;
    return ask(text, "Leave it as it was", "Enter the hand");
  }
  const cardsBefore = round.hands[seat]?.cards ?? [];
  if (!cardsBefore.length || draft.cards.length) return saveDraft(shown);
  return saveIfWanted(shown, `${name} had ${cardsBefore.join(" ")}. You typed ${hand.total} in their place.`);
}

async function saveIfWanted(shown: OnShow, text: string): Promise<boolean> {
  const answer = await choose(text, ["Do not save it", "Save it"]);
  return answer === "Save it" ? saveDraft(shown) : answer !== null;
}

/** Resolves to whether it closed. */
export async function closeKeypad(): Promise<boolean> {
  const mayLeave = await leave();
  change(mayLeave ? { pad: null } : {});
  return mayLeave;
}

export async function turnTo(seat: number): Promise<void> {
  const pad = onShow()?.pad;
  if (pad?.mode.name === "chips")
    change({ pad: { ...pad, seat, mode: { ...pad.mode, ending: { ...pad.mode.ending, seat } } } });
  else if (pad && seat !== pad.seat && (await leave())) openKeypad(pad.round, seat, sameTask(pad.mode));
}

export function edit(key: Edit): void {
  const pad = onShow()?.pad;
  if (!pad) return;
  const changes = key(pad.draft);
  if (typeof changes === "string") update({ notice: changes });
  else change({ pad: { ...pad, draft: { ...pad.draft, fresh: false, touched: true, ...changes } } });
}

/** Between tapping cards and typing a total. The phone remembers it. */
export function switchKeys(pad: Pad): void {
  const typing = !pad.draft.typing;
  update({ prefersTyping: typing });
  change({ pad: { ...pad, draft: { ...pad.draft, typing, fresh: true } } });
}

export function setWays(ways: string[]): void {
  const shown = onShow();
  if (!shown) return;
  const { pad, round } = shown;
  if ("ending" in pad.mode) change({ pad: { ...pad, mode: { ...pad.mode, ending: { ...pad.mode.ending, ways } } } });
  else if (round.out !== null) enter({ ...endingFor(round, round.out), ways });
}

/** The next player with no score, going left. Typed totals are all in view, so they count as done. */
export function nextToCount(keypad: Keypad, { seat, mode, draft }: Pad, round: Round): number | undefined {
  if (mode.name !== "counting" && mode.name !== "correcting") return undefined;
  const at = round.seats.indexOf(seat);
  const isTyped = (other: number) => draft.typing && parkedDraft(keypad, round.number, other)?.digits;
  const others = [...round.seats.slice(at + 1), ...round.seats.slice(0, at)];
  return others.find((other) => round.missing.includes(other) && !isTyped(other));
}

export async function save(): Promise<void> {
  const shown = onShow();
  if (!shown) return;
  const { pad, round, keypad } = shown;
  const { seat, mode, draft } = pad;
  if (mode.name === "chips" || handOf(draft, round, seat)) {
    if (!(await saveDraft(shown))) return change({ pad: { ...pad, draft: { ...draft, fresh: true } } });
  } else {
    const doneElsewhere = !draft.replaces && !("ending" in mode) && round.hands[seat];
    const lacking = draft.typing ? "Type the total first." : "Tap the cards first.";
    if (!doneElsewhere || faultIn(draft)) return update({ notice: faultIn(draft) || lacking });
  }
  const next = nextToCount(keypad, pad, round);
  if (next !== undefined) return openKeypad(round.number, next, mode);
  // The last tap also saves the typed totals that are in view. The keypad stays on any that is doubted.
  const waiting = mode.name === "counting" || mode.name === "correcting" ? (onShow()?.round.missing ?? []) : [];
  for (const other of waiting) {
    openKeypad(round.number, other, mode);
    const typed = onShow();
    if (!typed || !handOf(typed.pad.draft, typed.round, other) || !(await saveDraft(typed))) return;
  }
  change({ pad: null });
}

/** Say who went out, and go to the owner's hand, or else the first that is missing. */
export async function wentOut(number: number, seat: number | typeof NOBODY): Promise<void> {
  const pad = onShow()?.pad;
  if (pad?.mode.name === "chips") {
    return change({ pad: { ...pad, mode: { ...pad.mode, ending: { ...pad.mode.ending, seat, ways: [] } } } });
  }
  const isNewHandOnShow = pad && !pad.draft.replaces && !("ending" in pad.mode);
  if (pad && (pad.seat !== seat || isNewHandOnShow) && !(await leave())) return;
  const open = openGame();
  if (!open) return;
  const { game } = open;
  const round = game.rounds[number - 1];
  const ending = endingFor(round, seat);
  if (hasNoHands(round) && seat !== NOBODY && round.house.ways.length) {
    return openKeypad(number, seat, { name: "chips", ending });
  }
  const { missing } = plus(game, ending).rounds[number - 1];
  if (round.closed && round.out !== null && missing.includes(round.out)) {
    return openKeypad(number, round.out, { name: "former winner", ending });
  }
  const saved = seat !== NOBODY && round.hands[seat];
  if (saved) {
    const text = `${game.names[seat]} has ${cardPoints(round, saved)} for round ${number}. Going out removes that.`;
    if (!(await ask(text, "Remove it"))) return;
  }
  if (round.ending?.seat !== seat && !(await enter(ending))) return;
  const mode = pad ? sameTask(pad.mode) : COUNTING;
  const mine = ownSeat(getState(), open);
  if (mode === COUNTING && missing.includes(mine)) openKeypad(number, mine, OWN_HAND);
  else openKeypad(number, missing[0], mode);
}

/** A hand that is undone is asked for afresh. */
export async function undoOnKeypad(entry: Entry): Promise<void> {
  const isOnShow = entry.kind === "hand" && entry.seat === onShow()?.pad.seat;
  if (entry.kind === "hand" && !isOnShow && !(await leave())) return;
  const undone = await enter({ kind: "undo", target: entry.id });
  if (undone && entry.kind === "hand") openKeypad(entry.round, entry.seat, COUNTING);
}

/** Bring back a hand that the server doubted. */
export async function reopenHand(tap: Tap & { kind: "hand" }): Promise<void> {
  const round = openGame()?.game.rounds[tap.round - 1];
  if (!round?.ending || !(await leave())) return;
  const draft = { ...draftOf(round, tap.seat, { ...tap, id: tap.replaces }), touched: true };
  openKeypad(tap.round, tap.seat, COUNTING, draft);
}

export async function bonusFromKeypad({ round: number, seat, mode }: Pad, round: Round): Promise<void> {
  const whose = mode.name === "correcting" ? seat : (round.out ?? "");
  if (await closeKeypad()) await show("bonus", `&round=${number}&seat=${whose}`);
}
