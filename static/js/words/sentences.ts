// What the table says. A test holds `told` to scorekeeper/web/game/narration.py.

import { hasScorebook } from "../phone/address.ts";
import {
  cardPoints,
  counted,
  direction,
  type Entry,
  type Game,
  listed,
  NOBODY,
  named,
  ownScore,
  type Round,
  type RoundRules,
  signed,
} from "../rules/index.ts";
import { shortNames } from "./names.ts";

export const NEEDS_SERVER = "That needs the connection to the computer. Meanwhile you can keep scoring here.";
const UNTIL_SAFE = hasScorebook ? " until the computer has them" : ", and save the games as a file from Home";
export const NO_STORAGE = `This phone’s storage is full or blocked, so it cannot keep scores. Keep this page open${UNTIL_SAFE}.`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const dated = (day: string, dateStyle: "medium" | "long" = "medium") =>
  new Date(`${day}T12:00`).toLocaleDateString("en-GB", { dateStyle });

export const roundTitle = (game: Game, number: number) =>
  game.length ? `Round ${number} of ${game.length}` : `Round ${number}`;

/** The melds to lay, or "" in a game without them. */
export const melds = ({ said }: RoundRules) => (said?.brief ? said.words : "");

/** A round's own name, or else its melds. */
export const contract = (rules: RoundRules) => rules.name || melds(rules);

/** The heading of a round on the table. */
export function contractTitle(game: Game, round: Round): string {
  if (game.rules.own_contracts) return "Each on their own contract";
  return capital(contract(round.rules)) || game.rules.name;
}

/** What a named contract asks for: its melds, or else what the house rules' notes say of it. */
export function explained({ house, rules }: Round): string {
  const { name } = rules;
  if (!name) return "";
  return melds(rules) || (house.notes.match(/[^.\n]+\.?/g)?.find((sentence) => sentence.includes(name)) ?? "");
}

/** What the round after this one brings, or "" if that is not known. */
export function comingNext(game: Game, round: Round): string {
  const next = game.length ? game.rounds[round.number] : undefined;
  if (!next) return "";
  const { rules } = next;
  const wild = rules.wild !== round.rules.wild && `${rules.wild ?? "nothing"} wild`;
  const deal = next.deal !== round.deal && counted(next.deal, "card");
  const parts = [contract(rules), rules.no_discard && "no discard", wild, deal].filter(Boolean);
  return `Next: ${parts.join(", ") || "the same"}`;
}

export const inFirstPlace = (game: Game) => game.atTable.filter((seat) => game.standings[seat]?.place === 1);

export function verdict(game: Game): string {
  const winners = inFirstPlace(game);
  if (!game.past.length) return "No rounds were scored";
  return winners.length > 1 ? `${named(game, winners)} share the win` : `${named(game, winners)} wins`;
}

export const roundOfEntry = (entry: Entry) => ("round" in entry && entry.kind !== "carried" ? entry.round : 0);

/** An entry as a sentence. */
export const told = (game: Game, entry: Entry) => wordsFor(game, entry, game.names)[0];

/** The two or three words that follow "Undo". */
export const toUndo = (game: Game, entry: Entry) => wordsFor(game, entry, shortNames(game.names))[1];

/** An entry as a sentence with its round, unless that is the one on the table. */
export function toldInFull(game: Game, entry: Entry): string {
  const round = roundOfEntry(entry);
  const sentence = told(game, entry);
  return round && round !== game.current?.number ? `Round ${round}: ${sentence}` : sentence;
}

function wordsFor(game: Game, entry: Entry, names: string[]): [sentence: string, undo: string] {
  const round = game.rounds[roundOfEntry(entry) - 1] ?? game.rounds[0];
  const seat = "seat" in entry ? entry.seat : "";
  const name = (typeof seat === "number" && names[seat]) || (seat === NOBODY ? "Nobody" : "Someone");
  const given = ("points" in entry && entry.points) || 0;
  const worth = round.extras.find(({ id }) => id === entry.id)?.worth ?? given;
  const each = round.house.scoring === "chips" ? " with each player" : "";
  // Points for missed rounds are not known until the round before is counted.
  const awaitsCount = !("points" in entry && entry.points != null) && game.rounds[round.number - 2]?.closed === false;
  switch (entry.kind) {
    case "buy":
      return [`${name} bought: ${afterBuy(round, entry.seat, entry.number)}`, `${name}’s buy`];
    case "buy_removed":
      return [`A buy was removed from ${name}`, "the removal"];
    case "hand": {
      const points = cardPoints(round, entry) * round.multiplier;
      const scores = round.house.scoring === "own hands" || round.asWritten;
      return [`${name} ${scores ? "scored" : "held"} ${points}`, `${name}’s ${points}`];
    }
    case "went_out":
      if (!entry.ways?.length) return [`${name} went out`, `${name} out`];
      return [`${name} went out (${tallied(entry.ways)})`, entry.replaces ? "the change" : `${name} out`];
    case "redeal":
      return [round.rules.buy_limit === 0 ? "Redealt" : "Redealt, and the buys cleared", "the redeal"];
    case "adjustment": {
      const what = entry.name || (worth * direction(game.rules) < 0 ? "Bonus" : "Penalty");
      return [`${what} for ${name}: ${signed(worth)}${each}`, `${name}’s ${signed(worth)}`];
    }
    case "call": {
      const points = round.house.shanghai_points * direction(round.house);
      return [
        `${names[entry.caller]} caught ${name} with Shanghai${points ? `: ${signed(points)}${each}` : ""}`,
        "the call",
      ];
    }
    case "removal":
    case "undo": {
      const target = game.log.find(({ id }) => id === entry.target);
      const what = target ? told(game, target) : "a tap";
      return [`${entry.kind === "undo" ? "Undone" : "Removed"}: ${what}`, "the removal"];
    }
    case "join":
      if (awaitsCount) return [`${name} joins after this count`, `${name} joining`];
      return [`${name} joined, starting at ${worth}`, `${name} joining`];
    case "comeback":
      if (awaitsCount) return [`${name} comes back after this count`, `${name}’s return`];
      return [`${name} came back${worth ? `: ${signed(worth)} for missed rounds` : ""}`, `${name}’s return`];
    case "start":
      return [`${name}’s start was corrected to ${entry.points}`, "the start"];
    case "leave":
      return [`${name} left`, `${name} leaving`];
    case "seating":
      return [`Seats: ${listed(entry.order.map((seat) => names[seat]))}; ${names[entry.dealer]} deals`, "the seats"];
    case "carried": {
      const totals = entry.totals.map((total, seat) => `${names[seat]} ${total}`).join(", ");
      return [`${entry.replaces ? "Corrected totals" : "Totals"} from paper: ${totals}`, "the totals"];
    }
    case "early_end":
      return [`The game was ended${entry.after ? ` after round ${entry.after}` : ""}`, "the end"];
    case "rule_change":
      return [`Rules changed${(entry.from_round ?? 1) > 1 ? ` from round ${entry.from_round}` : ""}`, "the rules"];
  }
}

/** Ways of going out, as in "Deuce twice, Joker". */
function tallied(ways: string[]): string {
  const tally = (way: string) => {
    const times = ways.filter((each) => each === way).length;
    return way + (["", "", " twice"][times] ?? ` ${times} times`);
  };
  return [...new Set(ways)].map(tally).join(", ");
}

function afterBuy(round: Round, seat: number, number: number): string {
  const cards = counted(round.house.penalty_cards, "penalty card");
  const limit = round.buyLimits[seat] ?? null;
  if (limit === null) return cards;
  if (number > limit) return `${cards}, past the limit`;
  return `${cards}, ${number < limit ? counted(limit - number, "buy") : "no buys"} left`;
}

/** A player's score for a round, as it is called out. */
export function calledOut(round: Round, seat: number): string {
  const score = ownScore(round, seat);
  return seat === round.out && !score ? "out" : String(score ?? "–");
}

/** The round that the latest entry closed, so that the table can check its scores. */
export function justScored({ inForce, past, over }: Game): Round | undefined {
  const latest = inForce.at(-1);
  const round = past.at(-1);
  if (over || !latest || !round?.closed || ("replaces" in latest && latest.replaces)) return undefined;
  return [round.ending, ...round.hands].some((each) => each?.id === latest.id) ? round : undefined;
}

/** Everyone's score, for a screen reader. */
export const readBack = (round: Round, names: string[]) =>
  `Round ${round.number}: ${round.seats.map((seat) => `${names[seat]}\u00a0${calledOut(round, seat)}`).join(", ")}`;
