// The small screens: This is me, a bonus, a call, a latecomer's start, and the totals from paper.

import {
  correctStart,
  fill,
  formOf,
  giveBonus,
  giveOneOff,
  paperForm,
  recordCall,
  savePaper,
} from "../actions/forms.ts";
import { beMe } from "../actions/play.ts";
import { h } from "../dom.js";
import { gamePath } from "../phone/address.ts";
import { ownSeat } from "../phone/people.ts";
import { type Fields, type OpenGame, peopleOf } from "../phone/state.ts";
import { direction, type Game, type HouseRules, hasPlay, LIMITS, type Round, signed } from "../rules/index.ts";
import { type Drawing, type GameView, submitted, topBar, typed } from "./parts.ts";
import { extrasList } from "./sheet.ts";

export const screen = ({ key }: OpenGame, title: string, ...children: Drawing[]) => [
  topBar(title, gamePath(key, "table"), "Close"),
  h("div.scroll", { tabindex: 0 }, h("div.page", children)),
];

/** A phone's dialling pad has a plus for sums, but may have no minus. */
export function keysForTotals({ scoring, adjustments, ways }: HouseRules): "text" | "tel" {
  const hasBonus = adjustments.some(([, points]) => points < 0) || ways.some(({ points }) => points < 0);
  return scoring === "chips" || hasBonus ? "text" : "tel";
}

export const meView: GameView = (state, open) => {
  const { game } = open;
  const mine = ownSeat(state, open);
  const choice = (seat: number) =>
    h(
      "button",
      { "aria-pressed": seat === mine, onclick: () => beMe(peopleOf(open)[seat]) },
      h("bdi", game.names[seat]),
    );
  return screen(
    open,
    "Which one are you?",
    h("div.two", game.atTable.map(choice)),
    h("p", "When someone goes out, this phone will then bring up your own keypad. It can still enter anyone’s hand."),
    h("button", { "aria-pressed": !state.me, onclick: () => beMe(null) }, "Nobody in particular"),
  );
};

export function pickRound(game: Game, form: Fields, rounds: Round[], name = "round", label = "Round"): Drawing {
  return h(
    "select",
    { "aria-label": label, value: form[name], onchange: typed((round) => fill(game, { [name]: round })) },
    h("option", { value: "" }, "Which round?"),
    rounds.map(({ number }) => h("option", { value: number }, `Round ${number}`)),
  );
}

const playedHere = (game: Game) => game.counted.filter((round) => !round.carried);

const chosenRound = (game: Game, form: Fields): Round | undefined => game.counted[Number(form.round) - 1];

export function pickPlayer(
  game: Game,
  form: Fields,
  legend: string,
  name: string,
  seats = chosenRound(game, form)?.seats ?? game.players,
): Drawing {
  const pick = (seat: number) =>
    h(
      "label",
      { key: seat },
      h("input", {
        type: "radio",
        name,
        checked: form[name] === String(seat),
        onchange: () => fill(game, { [name]: String(seat) }),
      }),
      h("bdi.clip", game.names[seat]),
    );
  return h("fieldset.picks", h("legend", legend), seats.map(pick));
}

export const textBox = (game: Game, form: Fields, name: string, more = {}) =>
  h("input", {
    value: form[name],
    autocomplete: "off",
    oninput: typed((text) => fill(game, { [name]: text })),
    ...more,
  });

const field = (game: Game, label: Drawing, name: string, value: string) =>
  h("label.field", h("span", label), textBox(game, {}, name, { value, inputmode: keysForTotals(game.rules) }));

export const bonusView: GameView = (state, open) => {
  const { game } = open;
  const form = formOf(state, game);
  const { adjustments, scoring } = chosenRound(game, form)?.house ?? game.rules;
  const worse = direction(game.rules);
  const byName = ([name, points]: [string, number]) =>
    h(
      "button.primary",
      { onclick: () => giveBonus(game, { name, points, named: true }) },
      h("bdi", name),
      `\u00a0${signed(points)}`,
    );
  return screen(
    open,
    "Bonus or penalty",
    pickRound(game, form, playedHere(game)),
    pickPlayer(game, form, "For whom?", "seat"),
    scoring === "chips" && h("small", "The chips are settled with each other player."),
    adjustments.length > 0 && [h("div.stack", adjustments.map(byName)), h("h2", "Or a one-off")],
    h(
      "div.one-off",
      h("label", "Points", textBox(game, form, "points", { inputmode: "tel" })),
      h("label", "For what, if you like", textBox(game, form, "name", { maxlength: LIMITS.name, dir: "auto" })),
    ),
    h(
      "div.pair",
      h("button", { onclick: () => giveOneOff(game, -worse) }, worse > 0 ? "Bonus: take off" : "Bonus: add"),
      h("button", { onclick: () => giveOneOff(game, worse) }, worse > 0 ? "Penalty: add" : "Penalty: take off"),
    ),
    extrasList(open, ({ kind }) => kind === "adjustment"),
  );
};

export const callView: GameView = (state, open) => {
  const { game } = open;
  const form = formOf(state, game);
  if (!game.rules.shanghai_call)
    return screen(open, "Shanghai call", h("p", "The call is off in this game’s house rules."));
  return screen(
    open,
    "Shanghai call",
    pickRound(game, form, playedHere(game)),
    pickPlayer(game, form, "Who called it?", "caller"),
    pickPlayer(game, form, "Who was caught?", "seat"),
    h("button.primary", { onclick: () => recordCall(game) }, "Record the call"),
    extrasList(open, ({ kind }) => kind === "call"),
  );
};

export const startView: GameView = (state, open) => {
  const { game } = open;
  const title = "A latecomer’s start";
  const arrival = game.counted.flatMap((round) => round.extras).find(({ id }) => id === state.route.query.get("of"));
  if (!arrival) return screen(open, title, h("p", "That joining has been undone."));
  const form = formOf(state, game);
  const made = game.rounds[arrival.round - 1].madeBefore[arrival.seat];
  return screen(
    open,
    title,
    h("p", `${game.names[arrival.seat]} was given ${arrival.worth} for the rounds missed.`),
    h(
      "form.stack",
      { onsubmit: submitted(() => correctStart(game, arrival)) },
      field(game, "Points", "points", form.points ?? String(arrival.worth)),
      game.rules.own_contracts && field(game, "Contracts made", "made", form.made ?? String(made)),
      h("button.primary", "Save"),
    ),
  );
};

export const carriedView: GameView = (state, open) => {
  const { game } = open;
  const title = "Totals from paper";
  if (!game.carried && hasPlay(game)) return screen(open, title, h("p", "This game has none."));
  const { names, figures, asksRound, next, typed } = paperForm(state, game);
  return screen(
    open,
    title,
    h(
      "form.stack",
      { onsubmit: submitted(() => savePaper(game)) },
      asksRound && field(game, "Round to play next", "next", next),
      figures.map(([figure, label]) =>
        names.map((name, seat) => field(game, [h("bdi", name), `: ${label}`], `${figure}${seat}`, typed(figure, seat))),
      ),
      h("button.primary", "Save"),
      !asksRound && !game.over && h("small", "To change the round, first undo what has been entered since."),
    ),
  );
};
