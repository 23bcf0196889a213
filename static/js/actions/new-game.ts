// Starting a game. It begins on the phone, with the computer on or off, and is then handed in.

import { gamePath } from "../phone/address.ts";
import { beginGame } from "../phone/copies.ts";
import { nameKey, personCalled } from "../phone/people.ts";
import { type Fields, getState, heldGame, isLocal, isUnsent, type State, update } from "../phone/state.ts";
import { sendNewGame } from "../phone/sync.ts";
import type { Choice, Person } from "../phone/types.ts";
import { doubt, type HouseRules, LIMITS, replay } from "../rules/index.ts";
import { readPoints } from "../sums.ts";
import { ask, tell } from "./ask.ts";
import { queueTap } from "./enter.ts";
import { go } from "./navigate.ts";
import { type Figure, readLastRound, readPaper } from "./paper.ts";
import { mayBegin } from "./site.ts";

const PLACES = Array.from({ length: LIMITS.players }, (_, index) => index + 1);

/** The rules that a table may set here, each with its label and its highest value. */
export const VALUES = {
  ace: ["Ace", LIMITS.card_value],
  joker: ["Joker", LIMITS.card_value],
  buys: ["Buys", LIMITS.buy_limit],
  penalty_cards: ["Penalty cards with each buy", LIMITS.penalty_cards],
} as const;
export type Value = keyof typeof VALUES;

/** The rules that the address names, or else the household's default. */
export function chosenRules({ pack, route }: State): Choice | undefined {
  return pack?.choices.find(({ ref }) => ref === route.query.get("rules")) ?? pack?.choices[0];
}

/** The different limits of the rounds that allow buying. */
export const buyLimits = (rules: HouseRules) =>
  [...new Set(rules.rounds.map((round) => round.buy_limit))].filter((limit) => limit !== 0);

/** What the boxes hold before anything is typed. Empty buys are no limit, or each round's own. */
function ownValues(rules: HouseRules): Record<Value, string> {
  const limits = buyLimits(rules);
  return {
    ace: String(rules.values.A),
    joker: String(rules.values.Joker),
    buys: limits.length > 1 ? "" : String(limits.length ? (limits[0] ?? "") : 0),
    penalty_cards: String(rules.penalty_cards),
  };
}

/** What is typed, over the values of these rules. Values typed for other rules do not count. */
export function newGameForm({ newGame }: State, { ref, rules }: Choice): Fields {
  const own = ownValues(rules);
  const basis = JSON.stringify([ref, own]);
  return { dealer: "1", ...own, ...newGame, ...(newGame.basis !== basis && own), basis };
}

/** The values that the table has typed in place of the rules' own. */
export function changedValues(form: Fields, rules: HouseRules): [Value, string][] {
  const own = ownValues(rules);
  const typed = (Object.keys(own) as Value[]).map((name): [Value, string] => [name, form[name]?.trim() ?? ""]);
  return typed.filter(([name, text]) => text !== own[name]);
}

/** A figure from paper is kept under its player's name, so that it never passes to whoever takes the seat. */
export const figureField = (figure: Figure, name: string) => `${figure} of ${nameKey(name)}`;

export const typedNames = (form: Fields) => PLACES.map((place) => form[`player${place}`] ?? "");

export function fillIn(fields: Fields): void {
  const state = getState();
  const choice = chosenRules(state);
  if (choice) update({ newGame: { ...newGameForm(state, choice), ...fields }, notice: "" });
}

/** A known player takes the first free seat, or gives theirs up. */
export function toggleSeat(name: string): void {
  const keys = typedNames(getState().newGame).map(nameKey);
  const taken = keys.indexOf(nameKey(name)) + 1;
  const free = keys.indexOf("") + 1;
  if (taken) fillIn({ [`player${taken}`]: "" });
  else if (free) fillIn({ [`player${free}`]: name, find: "" });
}

/** Who played the last game, going left. The computer may not have heard of it, or of its latecomers. */
export function lastTable({ games, pack }: State): string[] {
  const newest = games.at(-1);
  const game = newest && isUnsent(newest) && newest.game;
  return game ? game.players.map((seat) => game.names[seat]) : (pack?.last_table ?? []);
}

export function seatAll(names: string[]): void {
  fillIn(Object.fromEntries(PLACES.map((place) => [`player${place}`, names[place - 1] ?? ""])));
}

export function drawDealer(): void {
  const names = typedNames(getState().newGame);
  const taken = PLACES.filter((place) => nameKey(names[place - 1]));
  if (taken.length < LIMITS.min_players) {
    tell("Give the players’ names first.");
    return;
  }
  const place = taken[Math.floor(Math.random() * taken.length)];
  fillIn({ dealer: String(place) });
  update({ notice: `${names[place - 1].trim()} deals first.` });
}

/** What is wrong with the players, if anything is. `seated` has null for an empty place. */
function faultInSeats(seated: (Person | null)[], dealer: number): string | undefined {
  const names = seated.flatMap((person) => person?.name ?? []);
  const twice = names.find((name, seat) => names.map(nameKey).indexOf(nameKey(name)) < seat);
  if (names.length < LIMITS.min_players) return `A game needs at least ${LIMITS.min_players} players.`;
  if (twice) return `${twice} has two seats. Add an initial to tell them apart.`;
  if (names.some((name) => [...name].length > LIMITS.name)) return `A name may have ${LIMITS.name} characters at most.`;
  if (!seated[dealer - 1]) return `Player ${dealer} has no name. Choose who deals first.`;
}

/** The rules with what was typed, or text that says what is wrong. */
function readRules(form: Fields, rules: HouseRules): HouseRules | string {
  const typed: Partial<Record<Value, number | null>> = {};
  for (const [name, text] of changedValues(form, rules)) {
    const [label, most] = VALUES[name];
    const mustLimitBuys = name === "buys" && rules.carry_buys;
    const least = mustLimitBuys ? 1 : 0;
    const number = readPoints(text);
    const isNoLimit = name === "buys" && !text && !mustLimitBuys;
    if (isNoLimit || (number !== null && number >= least && number <= most)) typed[name] = number;
    else return `${label}: enter a whole number from ${least} to ${most}.`;
  }
  if (!Object.keys(typed).length) return rules;
  const { ace, joker, buys, penalty_cards } = typed;
  const hasBuying = buyLimits(rules).length > 0;
  return {
    ...rules,
    counts_as: "", // a game that begins under other values has records of its own
    values: { ...rules.values, A: ace ?? rules.values.A, Joker: joker ?? rules.values.Joker },
    penalty_cards: penalty_cards ?? rules.penalty_cards,
    rounds: rules.rounds.map((round) =>
      buys === undefined || (round.buy_limit === 0 && hasBuying) ? round : { ...round, buy_limit: buys },
    ),
  };
}

export async function startGame(): Promise<void> {
  if (getState().starting) return;
  update({ starting: true });
  try {
    await start(getState());
  } finally {
    update({ starting: false });
  }
}

async function start(state: State): Promise<void> {
  const choice = chosenRules(state);
  if (!choice || !state.pack) return;
  const form = newGameForm(state, choice);
  const seated = typedNames(form).map((name) => personCalled(state, name));
  const fault = faultInSeats(seated, Number(form.dealer));
  if (fault) return tell(fault);
  const rules = readRules(form, choice.rules);
  if (typeof rules === "string") return tell(rules);

  const people = seated.filter((person) => person !== null);
  const names = people.map(({ name }) => name);
  const dealer = seated.slice(0, Number(form.dealer) - 1).filter(Boolean).length;
  const asTyped = typedNames(form).filter(nameKey);
  const typedFigure = (figure: Figure, seat: number) => form[figureField(figure, asTyped[seat])];
  const carried = form.started ? readPaper(rules, names, readLastRound(rules, form.next), typedFigure) : null;
  if (typeof carried === "string") return tell(carried);
  const found = carried && doubt(replay({ names, rules, first_dealer: dealer, buys_known: true, log: [] }), carried);
  if (found && !found.yes) return tell(found.text);
  if (found?.yes && !(await ask(found.text, found.yes))) return;
  if (!(await mayBegin())) return;

  const key = beginGame(people, dealer, rules);
  if (carried) queueTap(key, { ...carried, confirmed: Boolean(found) }, 0);
  await openBegunGame(key, { replace: true });
  const choices = [{ ...choice, ref: "last", rules }, ...state.pack.choices.slice(1)];
  update({
    newGame: {},
    ...(isLocal(heldGame(key)) && { pack: { ...state.pack, choices, last_table: names } }),
  });
}

/** If the server answers at once, the game opens at its own address there, dated by its clock. */
export async function openBegunGame(key: string, options = {}): Promise<void> {
  await sendNewGame(key);
  await go(gamePath(getState().moved[key] ?? key), options);
}
