// The game as this phone knows it: the server's last word, plus the taps still on their way.
// It only adds, counts and moves on. Checks, places and the winner come from the server.

export const NOBODY = "nobody";

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export const isOut = (round, seat) => round.ending?.seat === seat;

export const missing = (round) => round.seats.filter((seat) => !round.hands[seat] && !isOut(round, seat));

export const isClosed = (round) => Boolean(round.ending) && !missing(round).length;

export const hasBegun = (round) => Boolean(round.ending || sum(round.buys) || round.extras.length || round.moved);

export const cardPoints = (game, hand) => hand.total ?? sum(hand.cards.map((card) => game.values[card]));

export function adjustments(game, round, seat) {
  const extras = round.extras.filter((extra) => extra.seat === seat).map((extra) => extra.points);
  return [round.buys[seat] * game.buyPoints, ...extras].filter(Boolean);
}

/** What the round adds to the player's total so far. */
export const points = (game, round, seat) =>
  (round.hands[seat] ? cardPoints(game, round.hands[seat]) : 0) + sum(adjustments(game, round, seat));

export const score = (game, round, seat) =>
  round.hands[seat] || isOut(round, seat) ? points(game, round, seat) : null;

export const total = (game, seat) => sum(game.counted.map((round) => points(game, round, seat)));

export function handSize(game, round, seat) {
  const calls = round.extras.filter((extra) => extra.caller !== null);
  const passed = sum(calls.map((call) => (call.seat === seat) - (call.caller === seat)));
  return Math.max(1, round.deal + round.buys[seat] * (1 + game.penaltyCards) + passed);
}

/** Applying an entry that the server already has changes nothing: its reply may have been lost. */
export function withWaiting(data, waiting) {
  const game = structuredClone(data);
  const undone = new Set(waiting.filter((entry) => entry.kind === "undo").map((entry) => entry.target));
  game.waiting = waiting.filter((entry) => entry.kind !== "undo" && !undone.has(entry.id));

  if (game.undo && undone.has(game.undo.id)) {
    if (game.undo.round) game.rounds[game.undo.round.number - 1] = game.undo.round;
    game.undo = null;
  }
  for (const entry of game.waiting) {
    if (game.rounds[entry.round - 1]) apply(game, game.rounds[entry.round - 1], entry);
    if (entry.kind === "early_end") game.endedEarly = true;
    game.undo = { id: entry.id };
  }

  const latest = game.rounds.filter(hasBegun).at(-1) ?? game.rounds[0];
  const past = isClosed(latest) ? latest.number : latest.number - 1;
  game.current = game.endedEarly ? null : (game.rounds[past] ?? null);
  game.counted = game.rounds.slice(0, game.current ? past + 1 : past);
  return game;
}

function apply(game, round, entry) {
  const { kind, id, seat, number, caller = null, cards = [], total = null, redeals = round.redeals } = entry;
  const hand = { id, cards, total };
  if (redeals !== round.redeals || round.extras.some((extra) => extra.id === id)) return;
  if (kind === "buy") round.buys[seat] = Math.max(number, round.buys[seat]);
  if (kind === "buy_removed") round.buys[seat] = number - 1;
  if (kind === "hand") round.hands[seat] = hand;
  if (kind === "adjustment") round.extras.push({ id, seat, caller, points: entry.points });
  if (kind === "call") round.extras.push({ id, seat, caller, points: game.callPoints });
  if (kind === "removal") round.extras = round.extras.filter((extra) => extra.id !== entry.target);
  if (kind === "redeal") {
    const extras = round.extras.filter((extra) => extra.caller === null);
    Object.assign(round, { buys: round.buys.map(() => 0), ending: null, extras, redeals: redeals + 1 });
  }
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
  redeals: round.redeals,
});

export const wentOut = (round, seat) => ({
  kind: "went_out",
  round: round.number,
  seat,
  replaces: round.ending?.id ?? "",
});

export const undo = (game) => ({ kind: "undo", target: game.undo.id });

export const readSeat = (text) => (text === NOBODY ? NOBODY : Number(text));
