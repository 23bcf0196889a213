// Reads the totals from paper, as they are typed in New game or on their own screen.

import { type Carried, type HouseRules, LIMITS } from "../rules/index.ts";
import { NOT_POINTS, readPoints } from "../sums.ts";

export type Figure = "total" | "made" | "left";

/** What each player brings from paper under these rules, with its label. */
export function figuresOnPaper(rules: HouseRules): [Figure, label: string][] {
  const figures: [Figure, string][] = [["total", "total"]];
  if (rules.own_contracts) figures.push(["made", "contracts made"]);
  if (rules.game_buys || rules.carry_buys) figures.push(["left", "buys left"]);
  return figures;
}

/** The last round that was played on paper, or text that says what is wrong. */
export function readLastRound(rules: HouseRules, nextRound: string | undefined): number | string {
  const last = rules.end === "last round" && !rules.own_contracts ? rules.rounds.length : LIMITS.rounds;
  const next = readPoints(nextRound) ?? 0;
  return next >= 2 && next <= last ? next - 1 : `The round to play next: enter a number from 2 to ${last}.`;
}

/** The entry, or text that says what is wrong. `round` is what `readLastRound` gave. */
export function readPaper(
  rules: HouseRules,
  names: string[],
  round: number | string,
  typed: (figure: Figure, seat: number) => string | undefined,
  figures = figuresOnPaper(rules),
): Carried | string {
  if (typeof round === "string") return round;
  const read: Record<Figure, number[]> = { total: [], made: [], left: [] };
  for (const [figure, label] of figures) {
    for (const [seat, name] of names.entries()) {
      const number = readPoints(typed(figure, seat));
      if (number !== null && (figure === "total" || number >= 0)) read[figure].push(number);
      else return `${name}: ${figure === "total" ? NOT_POINTS : `Enter the ${label}, 0 or more.`}`;
    }
  }
  return { kind: "carried", round, totals: read.total, made: read.made, buys_left: read.left };
}
