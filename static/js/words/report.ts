// A result to send, of one game or of the evening. The picture and the text are both made from it.

import type { OpenGame } from "../phone/state.ts";
import type { Tonight } from "../phone/tonight.ts";
import { byPlace, counted, type Game, isArrival, listed, sum } from "../rules/index.ts";
import { colourClass } from "./colours.ts";
import { calledOut, dated, verdict } from "./sentences.ts";

export interface Report {
  title: string;
  about: string;
  day: string;
  /** What the columns of scores are, such as "Round", and the heading of each. */
  unit: string;
  headings: string[];
  /** Best first. The colour is a CSS class. */
  rows: { place: string; name: string; colour: string; isWinner: boolean; result: string; scores: string[] }[];
}

export function gameReport({ game, copy }: OpenGame): Report {
  const columns = columnsOf(game);
  return {
    title: game.over ? verdict(game) : "The scores so far",
    about: `${game.rules.name} · ${dated(copy.played_on, "long")}`,
    day: copy.played_on,
    unit: "Round",
    headings: columns.map(({ heading }) => heading),
    rows: byPlace(game).map((seat) => ({
      place: String(game.standings[seat]?.place ?? "left"),
      name: game.names[seat],
      colour: colourClass(game.names, seat),
      isWinner: game.standings[seat]?.place === 1,
      result: String(game.totals[seat]),
      scores: columns.map(({ score }) => score(seat)),
    })),
  };
}

/** Totals from paper and points for missed rounds are no hands, so each has a column of its own. */
function columnsOf({ carried, past }: Game): { heading: string; score: (seat: number) => string }[] {
  const arrivals = past.flatMap((round) => round.extras.filter(isArrival));
  const missed = (seat: number) => sum(arrivals.filter((each) => each.seat === seat).map((each) => each.worth));
  const columns = [];
  if (carried) columns.push({ heading: "Paper", score: (seat: number) => String(carried.totals[seat] ?? "–") });
  for (const round of past.filter((each) => !each.carried)) {
    columns.push({ heading: String(round.number), score: (seat: number) => calledOut(round, seat) });
  }
  if (arrivals.some((each) => each.worth)) {
    columns.push({ heading: "Missed", score: (seat: number) => String(missed(seat) || "") });
  }
  return columns;
}

/** Places go by wins alone, since not everyone has a total. */
export function eveningReport({ games, players }: Tonight): Report {
  const day = games[0].copy.played_on;
  const names = players.map(({ name }) => name);
  const winners = players.filter(({ wins }) => wins === players[0].wins).map(({ name }) => name);
  return {
    title: `${winners.length > 2 ? `${winners.length} players` : listed(winners)} ${winners.length > 1 ? "share" : "wins"} the evening`,
    about: `${counted(games.length, "game")} · ${dated(day, "long")}`,
    day,
    unit: "Game",
    headings: games.map((_, index) => String(index + 1)),
    rows: players.map(({ name, wins, total, totals }, index) => ({
      place: String(1 + players.filter((other) => other.wins > wins).length),
      name,
      colour: colourClass(names, index),
      isWinner: winners.includes(name),
      result: counted(wins, "win") + (total === null ? "" : `, ${total} in all`),
      scores: totals.map((each) => String(each ?? "–")),
    })),
  };
}

export function asText({ title, about, rows }: Report): string {
  const line = ({ place, name, result }: Report["rows"][number]) =>
    place === "left" ? `${name}: ${result} (left)` : `${place}. ${name}: ${result}`;
  return [title, about, ...rows.map(line)].join("\n");
}
