// A hand while it is being entered: tapped cards, or else the digits of a typed total.

import { LIMITS } from "../rules/replay.js";

/** `replaces` is noted now, so that the server can ask if another phone changes the hand meanwhile. */
export function draftOf({ id = "", cards = [], total = null, down = null } = {}) {
  return { replaces: id, cards, digits: String(total ?? ""), down, fresh: true, touched: false };
}

/** The hand as an entry carries it, or null while there is none. */
export function handOf(draft, round, seat) {
  const { cards, digits } = draft;
  const hand = /\d/.test(digits) ? { total: Number(digits) + 0 } : cards.length > 0 && { cards };
  return hand ? { ...hand, ...(round.house.own_contracts && { down: wentDown(draft, round, seat) }) } : null;
}

/** Unless someone says otherwise, a player with fewer cards than they were dealt has gone down. */
export const wentDown = ({ down, cards }, round, seat) =>
  down ?? (cards.length > 0 && cards.length < round.handSizes[seat]);

/** What each key does to a draft. Text is a refusal. The first digit replaces a `fresh` total. */
export const EDITS = {
  card: ({ cards }, card) =>
    cards.length < LIMITS.hand
      ? { cards: [...cards, card], digits: "" }
      : `A hand has ${LIMITS.hand} cards at most.`,
  removeCard: ({ cards }, index) => ({ cards: cards.filter((_, n) => n !== index) }),
  digit(draft, digit) {
    const digits = (draft.fresh ? "" : draft.digits.replace(/^(-?)0$/, "$1")) + digit;
    return Math.abs(digits) > LIMITS.score ? `A score is ${LIMITS.score} at most.` : { digits, cards: [] };
  },
  minus: ({ digits, fresh }) => ({
    cards: [],
    digits: fresh ? "-" : digits.startsWith("-") ? digits.slice(1) : `-${digits}`,
  }),
  erase: ({ cards, digits }) => ({ digits: digits.slice(0, -1), cards: cards.slice(0, -1) }),
  noCards: () => ({ cards: [], digits: "0" }),
  down: ({ fresh }, down) => ({ down, fresh }),
};
