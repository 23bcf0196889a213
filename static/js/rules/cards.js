// Cards and what they cost. This folder is the phone's copy of scorekeeper/rules/, which is the
// reference and gives the reasons. A test plays the same games through both.

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "Joker"];

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** "Ar" is ["A", "r"], and "A" is ["A", ""]. */
export const rankAndColour = (card) => (RANKS.includes(card) ? [card, ""] : [card.slice(0, -1), card.at(-1)]);

/** The cards that a hand is told in. Only a rank with two values has two. */
export const cardKeys = (house) =>
  RANKS.flatMap((rank) => (rank in house.red_values ? [`${rank}b`, `${rank}r`] : rank));

export function cardValue(house, card, wild) {
  const [rank, colour] = rankAndColour(card);
  const own = (colour === "r" ? house.red_values[rank] : null) ?? house.values[rank];
  return (rank === wild ? house.wild_value : null) ?? own;
}

export const hasScore = (entry) => Boolean(entry.cards?.length) || (entry.total ?? null) !== null;

/** Before any multiplier. */
export const cardPoints = (round, hand) =>
  hand.total ?? sum(hand.cards.map((card) => cardValue(round.house, card, round.rules.wild)));
