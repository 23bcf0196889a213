// A hand while it is being entered: tapped cards, or the digits of a typed total.

import { memory } from "./memory.js";

const KEPT = 40; // more than the hands of any one round

export const prefersTyping = memory("typing", false);
const drafts = memory("drafts", []);

/** `fresh` digits are an old score, which the first new digit replaces. */
export function draftOf({ cards = [], total = null } = {}) {
  const typed = total !== null;
  return { cards, digits: typed ? String(total) : "", fresh: typed, typing: typed || prefersTyping.get() };
}

/** The hand as an entry carries it, or null while there is none. */
export function entered({ cards, digits, typing }) {
  if (typing && digits) return digits === "-" ? null : { total: Number(digits) };
  return cards.length ? { cards } : null;
}

// A draft stays after it is sent, so a hand that is undone or refused comes back as it was.
export const recall = (key) => new Map(drafts.get()).get(key);

export function keep(key, draft) {
  drafts.set([...drafts.get().filter(([other]) => other !== key), [key, draft]].slice(-KEPT));
}

/** What each key does to a draft. One that returns text is refused, for that reason. */
export const edits = {
  card(draft, rank, game) {
    if (draft.cards.length >= game.maxHand) return `A hand has ${game.maxHand} cards at most.`;
    return { cards: [...draft.cards, rank], digits: "" };
  },
  removeCard: (draft, index) => ({ cards: draft.cards.filter((_, n) => n !== Number(index)) }),
  digit(draft, digit, game) {
    const digits = (draft.fresh ? "" : draft.digits.replace(/^(-?)0$/, "$1")) + digit;
    return Math.abs(digits) > game.maxScore ? `A score is ${game.maxScore} at most.` : { digits };
  },
  minus({ digits, fresh }) {
    if (fresh) return { digits: "-" };
    return { digits: digits.startsWith("-") ? digits.slice(1) : `-${digits}` };
  },
  erase: ({ cards, digits, typing }) =>
    typing ? { digits: digits.slice(0, -1) } : { cards: cards.slice(0, -1) },
};
