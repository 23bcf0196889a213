// People join, leave, come back and change seats.

import { nameKey, personCalled } from "../phone/people.ts";
import { getState } from "../phone/state.ts";
import type { Person } from "../phone/types.ts";
import { type Action, beside, doubt, filledIn, type Game, LIMITS, type Round, roundToJoin } from "../rules/index.ts";
import { NOT_POINTS, readPoints } from "../sums.ts";
import { choose, tell } from "./ask.ts";
import { enter } from "./enter.ts";
import { chosen, fill, formOf, submit } from "./forms.ts";
import { COUNTING, openKeypad } from "./keypad.ts";
import { show } from "./navigate.ts";

const joins = (log: Game["log"], seat: number) => log.some((entry) => entry.kind === "join" && entry.seat === seat);

/** Whether the seat is that of a latecomer whose joining was undone. */
const isVacant = (game: Game, seat: number) => joins(game.log, seat) && !joins(game.inForce, seat);

/** The seat that this name has or had, or -1. */
export const seatCalled = (game: Game, name: string) =>
  game.names.findIndex((each, seat) => nameKey(each) === nameKey(name) && !isVacant(game, seat));

/** The seat that this name has or had, or else a free one. */
function seatFor(game: Game, name: string): number {
  const vacant = game.names.findIndex((_, seat) => isVacant(game, seat));
  return [seatCalled(game, name), vacant].find((seat) => seat >= 0) ?? game.names.length;
}

/** The player on their right, unless another is chosen. Whoever comes back has their old chair. */
const usualNeighbour = ({ lineup, seats }: Round, seat: number) =>
  lineup.away.includes(seat) ? beside(lineup, seat, -1) : seats[seats.length - 1];

/** The entry that seats this player. Without `points`, they start as the house rules say. */
export function arrival(game: Game, round: Round, person: Person, after?: number, points?: number) {
  const seat = seatFor(game, person.name);
  const isNew = seat === game.names.length || (joins(game.log, seat) && !game.players.includes(seat));
  const neighbour = round.seats.find((each) => each === after) ?? usualNeighbour(round, seat);
  const place = { round: round.number, seat, after: neighbour, points };
  return filledIn(game, isNew ? { kind: "join", person, ...place } : { kind: "comeback", ...place });
}

/** Whom the typed name means, or null after saying why it means nobody. */
export function typedPerson(typed = ""): Person | null {
  const person = personCalled(getState(), typed);
  if (person && [...person.name].length <= LIMITS.name) return person;
  tell(person ? `A name may have ${LIMITS.name} characters at most.` : "Type the name first.");
  return null;
}

export async function dealIn(game: Game, round: Round): Promise<void> {
  const form = formOf(getState(), game);
  const person = typedPerson(form.name);
  if (!person) return;
  const points = form.points?.trim() ? readPoints(form.points) : undefined;
  if (points === null) return tell(NOT_POINTS);
  await submit(arrival(game, round, person, Number(form.after), points), "table");
}

export async function comeBack(game: Game, round: Round, person: Person): Promise<void> {
  const entry = arrival(game, round, person);
  if (doubt(game, entry)) fill(game, { name: person.name }); // so that the points can be typed
  await submit(entry, "table");
}

/** Whoever leaves while hands are counted has played that round, unless they have no hand. */
export async function leave(game: Game, round: Round, seat: number): Promise<void> {
  const name = game.names[seat];
  const entry: Action = { kind: "leave", round: round.number, seat };
  const hasNextRound = Boolean(roundToJoin(game));
  if (!round.ending || !round.missing.includes(seat)) {
    if (hasNextRound) return submit(filledIn(game, entry), "table");
    return tell(`This is the last round, so ${name} has played the whole game.`);
  }
  const text = hasNextRound
    ? `Does ${name} have a hand to count in round ${round.number}?`
    : `This is the last round. Count ${name}’s hand, and ${name} has played the whole game.`;
  const noHand = hasNextRound ? "Leave with no hand" : "Leave with no place";
  const answer = await choose(text, ["Cancel", noHand, "Count the hand"]);
  if (answer === noHand) await submit(filledIn(game, { ...entry, confirmed: true }), "table");
  if (answer !== "Count the hand" || (hasNextRound && !(await enter(filledIn(game, entry))))) return;
  await show("table");
  openKeypad(round.number, seat, COUNTING);
}

/** The form names the last round that the player was there for. */
export function leftEarlier(game: Game): void {
  const at = chosen(game, ["seat"], "last");
  if (at) submit({ kind: "leave", round: at.round + 1, seat: at.seats[0] }, "table");
}

export function moveUp({ number, seats, dealer }: Round, seat: number): void {
  const order = seats.filter((each) => each !== seat);
  order.splice(seats.indexOf(seat) - 1, 0, seat);
  enter({ kind: "seating", round: number, order, dealer });
}

export function giveDeal(round: Round, dealer: number): void {
  if (dealer !== round.dealer) enter({ kind: "seating", round: round.number, order: round.seats, dealer });
}
