// What the table says. Each is a whole sentence, so that it can be translated.

import { cardPoints } from "../rules/cards.js";
import { direction } from "../rules/scoring.js";
import { counted, named, signed } from "../rules/words.js";

export const NEEDS_SERVER = "That needs the connection to the computer. Meanwhile you can keep scoring here.";
export const NO_STORAGE =
  "This phone’s storage is full or blocked, so it cannot keep scores. Keep this page open until the computer has them.";
export const NOBODY = "nobody";

export const winnersOf = (game) => game.atTable.filter((seat) => game.standings[seat].place === 1);

export function verdict(game) {
  const winners = winnersOf(game);
  if (!game.past.length) return "No rounds were scored";
  return winners.length > 1 ? `${named(game, winners)} share the win` : `${named(game, winners)} wins`;
}

/** An entry as a sentence, and in the two or three words that follow "Undo". */
export function told(game, entry, names = game.names) {
  const round = game.rounds[entry.round - 1] ?? game.rounds.at(-1);
  const name = names[entry.seat] ?? (entry.seat === NOBODY ? "Nobody" : "Someone");
  const worth = round.extras.find((extra) => extra.id === entry.id)?.worth ?? entry.points ?? 0;
  switch (entry.kind) {
    case "buy":
      return [`${name} bought: ${afterBuy(round, entry)}`, `${name}’s buy`];
    case "buy_removed":
      return [`A buy was removed from ${name}`, "the removal"];
    case "hand": {
      const points = cardPoints(round, entry) * round.multiplier;
      const scores = game.rules.scoring === "own hands" || round.asWritten;
      return [scores ? `${name} scored ${points}` : `${name} held ${points}`, `${name}’s ${points}`];
    }
    case "went_out":
      if (entry.ways?.length)
        return [`${name} went out (${entry.ways.join(", ")})`, entry.replaces ? "the change" : `${name} out`];
      return [`${name} went out`, `${name} out`];
    case "redeal":
      return [round.rules.buy_limit === 0 ? "Redealt" : "Redealt, and the buys cleared", "the redeal"];
    case "adjustment": {
      const what = entry.name || (worth * direction(game.rules) < 0 ? "Bonus" : "Penalty");
      return [`${what} for ${name}: ${signed(worth)}`, `${name}’s ${signed(worth)}`];
    }
    case "call":
      return [`${names[entry.caller]} caught ${name} with Shanghai`, "the call"];
    case "removal":
      return [
        `Removed: ${told(game, game.log.find(({ id }) => id === entry.target) ?? {}, names)[0]}`,
        "the removal",
      ];
    case "undo":
      return [`Undone: ${told(game, game.log.find(({ id }) => id === entry.target) ?? {}, names)[0]}`];
    case "join":
      return [`${name} joined, starting at ${worth}`, "the joining"];
    case "comeback":
      return [`${name} came back: ${signed(worth)} for missed rounds`, "the return"];
    case "start":
      return [`${name}’s start was corrected to ${entry.points}`, "the start"];
    case "leave":
      return [`${name} left`, "the leaving"];
    case "seating":
      return ["The seats were changed", "the seats"];
    case "early_end":
      return ["The game was ended", "the end"];
    case "rule_change":
      return ["Rules changed", "the rules"];
    default:
      return ["A tap", "it"];
  }
}

/** With its round, unless that is the one on the table. */
export function toldInFull(game, entry, names) {
  const [sentence] = told(game, entry, names);
  return entry.round && entry.round !== game.current?.number ? `Round ${entry.round}: ${sentence}` : sentence;
}

function afterBuy(round, { seat, number }) {
  const [cards, limit] = [counted(round.house.penalty_cards, "penalty card"), round.buyLimits[seat]];
  if (limit === null) return cards;
  if (number > limit) return `${cards}, past the limit`;
  return `${cards}, ${number < limit ? counted(limit - number, "buy") : "no buys"} left`;
}

/** Everyone's score, for the table to check. */
export function readBack(round, names) {
  const own = (seat) => (seat === round.out && !round.scores[seat] ? "out" : round.scores[seat]);
  const unbroken = (name) => name.replace(/[…-](?=.)/g, "$&\u2060");
  const scores = round.seats.map((seat) => `${unbroken(names[seat])}\u00a0${own(seat)}`);
  return `Round ${round.number}: ${scores.join(", ")}`;
}
