// The game as this phone knows it: the server's last word, plus the taps still on their way.
// It only adds, counts and moves on. Checks, places and the winner come from the server.

export const NOBODY = "nobody";

export const isOut = (round, seat) => round.ending?.seat === seat;

export const missing = (round) =>
  [...round.hands.keys()].filter((seat) => !round.hands[seat] && !isOut(round, seat));

export const isClosed = (round) => Boolean(round.ending) && !missing(round).length;

export const cardPoints = (game, hand) =>
  hand.total ?? hand.cards.reduce((sum, card) => sum + game.values[card], 0);

export function score(game, round, seat) {
  const hand = round.hands[seat];
  if (!hand && !isOut(round, seat)) return null;
  return (hand ? cardPoints(game, hand) : 0) + round.buys[seat] * game.buyPoints;
}

export const total = (game, seat) =>
  game.counted.reduce((sum, round) => sum + (score(game, round, seat) ?? 0), 0);

/** Applying an entry that the server already has changes nothing: its reply may have been lost. */
export function withWaiting(data, waiting) {
  const game = structuredClone(data);
  const undone = new Set(waiting.map((entry) => entry.target));
  const fresh = waiting.filter((entry) => entry.kind !== "undo" && !undone.has(entry.id));

  if (game.undo && undone.has(game.undo.id)) {
    if (game.undo.round) game.rounds[game.undo.round.number - 1] = game.undo.round;
    game.undo = null;
  }
  for (const entry of fresh) {
    if (entry.round) apply(game.rounds[entry.round - 1], entry);
    game.undo = { id: entry.id };
  }

  const begun = game.rounds.filter((round) => round.ending || round.buys.some(Boolean));
  const latest = begun.at(-1) ?? game.rounds[0];
  const past = isClosed(latest) ? latest.number : latest.number - 1;
  game.current = game.endedEarly ? null : (game.rounds[past] ?? null);
  game.counted = game.rounds.slice(0, game.current ? past + 1 : past);
  return game;
}

function apply(round, { kind, id, seat, number, cards = [], total = null }) {
  const hand = { id, cards, total };
  if (kind === "buy") round.buys[seat] = number;
  if (kind === "buy_removed") round.buys[seat] = number - 1;
  if (kind === "hand") round.hands[seat] = hand;
  if (kind === "redeal") Object.assign(round, { buys: round.buys.map(() => 0), ending: null });
  if (kind === "went_out" && !isOut(round, seat)) {
    if (round.ending && (cards.length || total !== null)) round.hands[round.ending.seat] = hand;
    if (seat !== NOBODY) round.hands[seat] = null;
    round.ending = { id, seat };
  }
}

// The entries that both the table and the keypad send.

export const buy = (round, seat) => ({
  kind: "buy",
  round: round.number,
  seat,
  number: round.buys[seat] + 1,
});

export const wentOut = (round, seat) => ({
  kind: "went_out",
  round: round.number,
  seat,
  replaces: round.ending?.id ?? "",
});

export const undo = (game) => ({ kind: "undo", target: game.undo.id });

export const readSeat = (text) => (text === NOBODY ? NOBODY : Number(text));
