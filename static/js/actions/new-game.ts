// Starting a game. It begins on the phone, with the computer on or off, and is then handed in.

import { gamePath } from "../phone/address.ts";
import { beginGame } from "../phone/copies.ts";
import { nameKey, personCalled } from "../phone/people.ts";
import { askToPersist } from "../phone/shell.ts";
import { type Fields, getState, heldGame, isLocal, type State, update } from "../phone/state.ts";
import { sendNewGame } from "../phone/sync.ts";
import type { Choice, Person } from "../phone/types.ts";
import { type Carried, doubt, type HouseRules, LIMITS, replay } from "../rules/index.ts";
import { NO_STORAGE } from "../words/sentences.ts";
import { ask, tell } from "./ask.ts";
import { queueTap } from "./enter.ts";
import { NOT_A_SCORE, wholeNumber } from "./forms.ts";
import { go } from "./navigate.ts";

const PLACES = Array.from({ length: LIMITS.players }, (_, index) => index + 1);

/** The rules that a table may set here, each with its label and its most. */
export const VALUES = {
  ace: ["Ace", 999],
  joker: ["Joker", 999],
  buys: ["Buys", 20],
  penalty_cards: ["Penalty cards with each buy", 3],
} as const;

/** The rules that the address names, or else the last that were played. */
export function chosenRules({ pack, route }: State): Choice | undefined {
  return pack?.choices.find(({ ref }) => ref === route.query.get("rules")) ?? pack?.choices[0];
}

/** The different limits of the rounds that allow buying. */
export const buyLimits = (rules: HouseRules) =>
  [...new Set(rules.rounds.map((round) => round.buy_limit))].filter((limit) => limit !== 0);

/** What is typed, over the values of these rules. Values typed for other rules do not count. */
export function newGameForm({ newGame }: State, { ref, rules }: Choice): Fields {
  const limits = buyLimits(rules);
  const own = {
    ace: String(rules.values.A),
    joker: String(rules.values.Joker),
    buys: limits.length > 1 ? "" : String(limits.length ? (limits[0] ?? "") : 0),
    penalty_cards: String(rules.penalty_cards),
  };
  const basis = JSON.stringify([ref, own]);
  return { dealer: "1", ...own, ...newGame, ...(newGame.basis !== basis && own), basis };
}

export const typedNames = (form: Fields) => PLACES.map((place) => form[`player${place}`] ?? "");

export function fillIn(fields: Fields): void {
  const state = getState();
  const choice = chosenRules(state);
  if (choice) update({ newGame: { ...newGameForm(state, choice), ...fields } });
}

/** A known player takes the first free seat, or gives theirs up. */
export function toggleSeat(name: string): void {
  const keys = typedNames(getState().newGame).map(nameKey);
  const taken = keys.indexOf(nameKey(name)) + 1;
  const free = keys.indexOf("") + 1;
  if (taken) fillIn({ [`player${taken}`]: "", [`total${taken}`]: "" });
  else if (free) fillIn({ [`player${free}`]: name, find: "" });
}

export function seatAll(names: string[]): void {
  fillIn(Object.fromEntries(PLACES.map((place) => [`player${place}`, names[place - 1] ?? ""])));
}

export function drawDealer(): void {
  const names = typedNames(getState().newGame);
  const taken = PLACES.filter((place) => nameKey(names[place - 1]));
  if (taken.length < 2) {
    tell("Give the players’ names first.");
    return;
  }
  const place = taken[Math.floor(Math.random() * taken.length)];
  fillIn({ dealer: String(place) });
  update({ notice: `${names[place - 1].trim()} deals first.` });
}

/** What totals from paper need beside them under these rules, by the name of its field. */
export function figuresBesideTotals(rules: HouseRules): [name: "made" | "left", label: string][] {
  const figures: ["made" | "left", string][] = [];
  if (rules.own_contracts) figures.push(["made", "contracts made"]);
  if (rules.game_buys || rules.carry_buys) figures.push(["left", "buys left"]);
  return figures;
}

class FormError extends Error {}

function readPeople(state: State, form: Fields): { people: Person[]; places: number[] } {
  const typed = typedNames(form).map((name) => personCalled(state, name));
  const people = typed.filter((person) => person !== null);
  const keys = people.map(({ name }) => nameKey(name));
  const twice = people.find((_, seat) => keys.indexOf(keys[seat]) < seat);
  if (people.length < 2) throw new FormError("A game needs at least 2 players.");
  if (twice) throw new FormError(`${twice.name} has two seats. Add an initial to tell them apart.`);
  if (people.some(({ name }) => [...name].length > LIMITS.name)) {
    throw new FormError(`A name may have ${LIMITS.name} characters at most.`);
  }
  if (!typed[Number(form.dealer) - 1])
    throw new FormError(`Player ${form.dealer} has no name. Choose who deals first.`);
  return { people, places: PLACES.filter((place) => typed[place - 1]) };
}

function readRules(form: Fields, rules: HouseRules): HouseRules {
  function value(name: keyof typeof VALUES): number {
    const [label, most] = VALUES[name];
    const number = wholeNumber(form[name]) ?? -1;
    if (number < 0 || number > most) throw new FormError(`${label}: enter a whole number from 0 to ${most}.`);
    return number;
  }
  // An empty box is no limit, or each round's own where they differ.
  const limits = buyLimits(rules);
  const buys = form.buys?.trim() ? value("buys") : null;
  const keepsLimits = buys === null && limits.length > 1;
  return {
    ...rules,
    values: { ...rules.values, A: value("ace"), Joker: value("joker") },
    penalty_cards: value("penalty_cards"),
    rounds: rules.rounds.map((round) =>
      keepsLimits || (round.buy_limit === 0 && limits.length) ? round : { ...round, buy_limit: buys },
    ),
  };
}

function readCarried(form: Fields, rules: HouseRules, people: Person[], places: number[]): Carried {
  const last = rules.end === "last round" && !rules.own_contracts ? rules.rounds.length : LIMITS.rounds;
  const next = wholeNumber(form.next) ?? 0;
  if (next < 2 || next > last) throw new FormError(`The round to play next: enter a number from 2 to ${last}.`);
  const figures = (name: string, least: number) =>
    places.map((place, seat) => {
      const figure = wholeNumber(form[`${name}${place}`]);
      if (figure !== null && figure >= least) return figure;
      throw new FormError(`${people[seat].name}: ${least < 0 ? NOT_A_SCORE : "Enter a whole number, 0 or more."}`);
    });
  const asked = figuresBesideTotals(rules).map(([name]) => name);
  return {
    kind: "carried",
    round: next - 1,
    totals: figures("total", -LIMITS.score),
    made: asked.includes("made") ? figures("made", 0) : [],
    buys_left: asked.includes("left") ? figures("left", 0) : [],
  };
}

export async function startGame(): Promise<void> {
  if (getState().starting) return;
  update({ starting: true });
  try {
    await start(getState());
  } catch (error) {
    if (!(error instanceof FormError)) throw error;
    tell(error.message);
  } finally {
    update({ starting: false });
  }
}

async function start(state: State): Promise<void> {
  const choice = chosenRules(state);
  if (!choice || !state.pack) return;
  const form = newGameForm(state, choice);
  const { people, places } = readPeople(state, form);
  const rules = readRules(form, choice.rules);
  const names = people.map(({ name }) => name);
  const dealer = places.indexOf(Number(form.dealer));
  const carried = form.started ? readCarried(form, rules, people, places) : null;
  const found = carried && doubt(replay({ names, rules, first_dealer: dealer, buys_known: true, log: [] }), carried);
  if (found && !found.yes) throw new FormError(found.text);
  if (found?.yes && !(await ask(found.text, found.yes))) return;
  if (!state.storageWorks && !(await ask(NO_STORAGE, "Start anyway"))) return;

  const key = beginGame(people, dealer, rules);
  if (carried) queueTap(key, { ...carried, confirmed: Boolean(found) }, 0);
  askToPersist();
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
