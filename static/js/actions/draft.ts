// A hand while it is being entered: tapped cards, a typed sum such as 20+15+5, or both.

import type { Draft } from "../phone/types.ts";
import { cardKeys, cardPoints, cardValue, type Held, LIMITS, type Round } from "../rules/index.ts";
import { readSum } from "../sums.ts";

const LONGEST_SUM = 60; // characters

/** Whether it is a sum, or the start of one. */
const isUnderstood = (digits: string) => /^[-+]?$/.test(digits) || readSum(digits) !== null;

/** A draft of the hand that is saved, or an empty draft if there is none. */
export function draftOf(round: Round, seat: number, hand: (Held & { id?: string }) | null = round.hands[seat]): Draft {
  const digits = String(hand?.total ?? "");
  const cards = hand?.cards ?? [];
  const draft = {
    replaces: hand?.id ?? "",
    cards,
    digits,
    down: null,
    typing: false,
    fresh: true,
    touched: false,
  };
  // Went down was set by a person only if it differs from what the hand suggests.
  const isSaid = hand && Boolean(hand.down) !== wentDown(draft, round, seat);
  return isSaid ? { ...draft, down: Boolean(hand.down) } : draft;
}

/** Why the draft cannot be a score, or "". */
export function faultIn({ digits }: Draft): string {
  if (!isUnderstood(digits)) return `“${digits}” is not understood. Erase it.`;
  return Math.abs(readSum(digits) ?? 0) > LIMITS.score ? `A score is ${LIMITS.score} at most.` : "";
}

function held(draft: Draft, round: Round): Held | null {
  const { cards, digits } = draft;
  if (faultIn(draft)) return null;
  const typed = readSum(digits);
  if (typed !== null) return { total: typed + cardPoints(round, { cards }) };
  return cards.length ? { cards } : null;
}

/** The hand as an entry carries it, or null while there is none. */
export function handOf(draft: Draft, round: Round, seat: number): Held | null {
  const hand = held(draft, round);
  return hand && round.house.own_contracts ? { ...hand, down: wentDown(draft, round, seat) } : hand;
}

/** Unless someone says otherwise, a player has gone down if this cannot be their whole hand. */
export function wentDown(draft: Draft, round: Round, seat: number): boolean {
  const hand = held(draft, round);
  if (draft.down !== null || !hand) return Boolean(draft.down);
  if (hand.cards) return hand.cards.length < round.handSizes[seat];
  const least = Math.min(...cardKeys(round.house).map((card) => cardValue(round.house, card, round.rules.wild)));
  return cardPoints(round, hand) < least * round.handSizes[seat];
}

/** What a key does to a draft. A string says why the key is refused. */
export type Edit = (draft: Draft) => Partial<Draft> | string;

export const addCard =
  (card: string): Edit =>
  ({ cards }) =>
    cards.length < LIMITS.hand ? { cards: [...cards, card] } : `A hand has ${LIMITS.hand} cards at most.`;

export const removeCard =
  (index: number): Edit =>
  ({ cards }) => ({ cards: cards.filter((_, each) => each !== index) });

/** A digit or a minus replaces what was there at first, and a plus adds to it. */
export const type =
  (key: string): Edit =>
  ({ digits, fresh }) => {
    if (fresh && /[-\d]/.test(key)) return { cards: [], digits: key };
    if (/[-+]/.test(key)) return { digits: digits === "-" ? "" : digits.replace(/[-+]$/, "") + key };
    return digits.length < LONGEST_SUM
      ? { digits: digits.replace(/(^|[-+])0$/, /\d/.test(key) ? "$1" : "$&") + key }
      : "That sum is too long.";
  };

/** A key that means nothing here stays in view, and the hand cannot be saved until it is erased. */
export const stray =
  (key: string): Edit =>
  ({ digits }) => ({ digits: isUnderstood(digits + key) ? `${digits}${key}?` : digits + key });

export const erase: Edit = (draft) => {
  const { cards, digits, typing } = draft;
  const digitsFirst = digits && (typing || !cards.length || faultIn(draft));
  return digitsFirst ? { digits: digits.replace(/(.\?|.)$/u, "") } : { cards: cards.slice(0, -1) };
};

export const removeTotal: Edit = () => ({ digits: "" });
export const noCards: Edit = () => ({ cards: [], digits: "0" });

export const setDown =
  (down: boolean): Edit =>
  ({ fresh }) => ({ down, fresh });
