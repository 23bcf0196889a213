// The game's small forms: a bonus, a call, a latecomer's start, and the totals from paper.
// What is filled in is in the state, so that another phone's tap cannot move or clear it.

import { type Fields, getState, type State, update } from "../phone/state.ts";
import { type Action, type Game, hasPlay, LIMITS, type Round } from "../rules/index.ts";
import { NOT_POINTS, readPoints } from "../sums.ts";
import { tell } from "./ask.ts";
import { enter } from "./enter.ts";
import { show } from "./navigate.ts";
import { type Figure, figuresOnPaper, readLastRound, readPaper } from "./paper.ts";

/** The form on show: what is typed, over what the address suggests. Between two rounds, no round is chosen. */
export function formOf({ route, form }: State, game: Game): Fields {
  if (route.screen !== "game") return {};
  const name = `${route.key} ${route.view}`;
  const isBetween = game.current && game.past.some((round) => !round.carried) && !game.current.begun;
  return {
    round: route.query.get("round") ?? (isBetween ? "" : String(game.counted.length)),
    seat: route.query.get("seat") ?? undefined,
    ...(form.for === name && form),
    for: name,
  };
}

export function fill(game: Game, fields: Fields): void {
  update({ form: { ...formOf(getState(), game), ...fields } });
}

export const clearForm = () => update({ form: {} });

export async function submit(action: Action, then: "table" | "sheet"): Promise<void> {
  if (!(await enter(action))) return;
  clearForm();
  await show(then);
}

/** The round and the seats in these fields, or null after saying which is missing. */
export function chosen(game: Game, names: string[], roundField = "round"): { round: number; seats: number[] } | null {
  const form = formOf(getState(), game);
  const round = game.counted[Number(form[roundField]) - 1];
  const seats = names.map((name) => Number(form[name] || Number.NaN));
  if (round && seats.every((seat) => round.seats.includes(seat))) return { round: round.number, seats };
  tell(round ? "Choose the player first." : "Choose the round first.");
  return null;
}

export function giveBonus(game: Game, bonus: { name: string; points: number; named?: boolean }): void {
  const at = chosen(game, ["seat"]);
  if (at) submit({ kind: "adjustment", round: at.round, seat: at.seats[0], ...bonus }, "table");
}

export function giveOneOff(game: Game, sign: number): void {
  const form = formOf(getState(), game);
  const size = Math.abs(readPoints(form.points) ?? 0);
  if (size) giveBonus(game, { name: form.name?.trim() ?? "", points: size * sign });
  else tell(`Enter the points, as a whole number from 1 to ${LIMITS.score}.`);
}

export function recordCall(game: Game): void {
  const at = chosen(game, ["seat", "caller"]);
  if (at) submit({ kind: "call", round: at.round, seat: at.seats[0], caller: at.seats[1] }, "table");
}

export function correctStart(game: Game, { round, seat, worth }: Round["extras"][number]): void {
  const form = formOf(getState(), game);
  const points = readPoints(form.points ?? String(worth));
  const made = form.made === undefined ? undefined : (readPoints(form.made) ?? -1);
  const most = game.rules.rounds.length - 1;
  if (points === null) tell(NOT_POINTS);
  else if (made && (made < 0 || made > most)) tell(`Enter the contracts made, from 0 to ${most}.`);
  else submit({ kind: "start", round, seat, points, made }, "sheet");
}

/** The form for the totals from paper: what is typed, over what is saved. */
export function paperForm(state: State, game: Game) {
  const { carried, rules } = game;
  const form = formOf(state, game);
  const saved = { total: carried?.totals, made: carried?.made, left: carried?.buys_left };
  return {
    names: game.names.slice(0, (carried?.totals ?? game.rounds[0].seats).length),
    figures: figuresOnPaper(rules).filter(([figure]) => !game.over || saved[figure]?.length),
    asksRound: !hasPlay(game) && !game.over,
    next: form.next ?? String(carried ? carried.round + 1 : ""),
    typed: (figure: Figure, seat: number) => form[`${figure}${seat}`] ?? String(saved[figure]?.[seat] ?? ""),
  };
}

export function savePaper(game: Game): void {
  const { carried, rules } = game;
  const { names, figures, asksRound, next, typed } = paperForm(getState(), game);
  const round = carried && !asksRound ? carried.round : readLastRound(rules, next);
  const read = readPaper(rules, names, round, typed, figures);
  if (typeof read === "string") tell(read);
  else submit({ ...read, replaces: carried?.id }, "sheet");
}

export const switchSetting = (name: "largeText" | "awakeBySound") => update({ [name]: !getState()[name] });
