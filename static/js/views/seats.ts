// Players and seats: everyone in order, each with their actions, and the form for a latecomer.

import { fill, formOf } from "../actions/forms.ts";
import { arrival, comeBack, dealIn, giveDeal, leave, leftEarlier, moveUp, seatCalled } from "../actions/seats.ts";
import { h } from "../dom.js";
import { gamePath } from "../phone/address.ts";
import { knownNames, nameKey, personCalled } from "../phone/people.ts";
import { type Fields, type OpenGame, peopleOf, type State } from "../phone/state.ts";
import { type Game, LIMITS, type Round, roundToJoin } from "../rules/index.ts";
import { colourClass } from "../words/colours.ts";
import { keysForTotals, pickPlayer, pickRound, screen, textBox } from "./forms.ts";
import { type Drawing, type GameView, submitted } from "./parts.ts";

const NAMES_OFFERED = 4;
export const NAME_BOX = { dir: "auto", autocapitalize: "words", maxlength: LIMITS.name };

export const seatsView: GameView = (state, open) => {
  const { game } = open;
  const title = "Players and seats";
  if (open.copy.role !== "household") return screen(open, title, h("p", "Only the host can change these."));
  const form = formOf(state, game);
  const joining = roundToJoin(game);
  const round = joining ?? game.current;
  const chairs = (round ?? game.counted.at(-1) ?? game.rounds[0]).lineup.chairs;
  return screen(
    open,
    title,
    h("small", round && `Round ${round.number}, going left. `, "Tap a name to mend it."),
    h(
      "ol.chairs",
      chairs.map((seat) =>
        h(
          `li.${colourClass(game.names, seat)}`,
          { key: seat },
          h("a", { href: gamePath(open.key, "player", `&seat=${seat}`) }, h("bdi", game.names[seat])),
          h("div", actionsOf(open, round, seat)),
        ),
      ),
    ),
    joining && joinForm(state, game, joining, form),
    leftEarlierForm(game, form),
  );
};

function actionsOf(open: OpenGame, round: Round | null, seat: number): Drawing {
  const { game } = open;
  const name = game.names[seat];
  const button = (text: string, label: string, onclick: () => void, more = {}) =>
    h("button", { "aria-label": label, onclick, ...more }, text);
  const { current } = game;
  if (!(round?.seats ?? game.atTable).includes(seat)) {
    const mayReturn = round && !round.ending;
    return [
      h("small", "left"),
      mayReturn && button("Comes back", `${name} comes back`, () => comeBack(game, round, peopleOf(open)[seat])),
    ];
  }
  if (!round || !current) return null;
  return [
    button("↑", `Move ${name} up`, () => moveUp(round, seat), { disabled: seat === round.seats[0] }),
    button("Deals", `${name} deals`, () => giveDeal(round, seat), { "aria-pressed": seat === round.dealer }),
    button("Leaves", `${name} leaves`, () => leave(game, current, seat)),
  ];
}

function joinForm(state: State, game: Game, round: Round, form: Fields): Drawing {
  const person = personCalled(state, form.name ?? "");
  const { after, points } = arrival(game, round, person ?? { name: "", id: null });
  const offered = knownNames(state)
    .filter((name) => seatCalled(game, name) < 0 && name !== person?.name)
    .filter((name) => nameKey(name).startsWith(nameKey(form.name ?? "")))
    .slice(0, NAMES_OFFERED);
  const offer = (name: string) =>
    h("button", { type: "button", onclick: () => fill(game, { name }) }, h("bdi.clip", name));
  const byRules = round === game.current ? points : "as the house rules say";
  const pointsBox = { inputmode: keysForTotals(game.rules), placeholder: game.rules.latecomer !== "typed" && byRules };
  return h(
    "form.stack",
    { onsubmit: submitted(() => dealIn(game, round)) },
    h("h2", "Someone joins"),
    h(
      "div.name-line",
      h("label.stack", "Name", textBox(game, form, "name", NAME_BOX)),
      h("button.primary", "Deal them in"),
    ),
    offered.length > 0 && h("div.known", offered.map(offer)),
    h(
      "div.stack",
      { hidden: !person },
      pickPlayer(game, { after: String(after), ...form }, "Sits to the left of", "after", round.seats),
      game.rules.scoring !== "chips" &&
        h("label.stack", "Points for the rounds missed", textBox(game, form, "points", pointsBox)),
      round.begun && h("small", "If they wait for the next deal, add them once someone has gone out."),
    ),
  );
}

function leftEarlierForm(game: Game, form: Fields): Drawing {
  // The rounds after which another was played here, and not on paper.
  const rounds = game.past.filter(({ number }) => game.past[number]?.carried === false);
  if (!rounds.length) return null;
  return h(
    "details.stack",
    { open: game.over },
    h("summary", "Someone left earlier"),
    h(
      "div.stack",
      pickPlayer(game, form, "Who left?", "seat", game.players),
      h("b", "After which round?"),
      pickRound(game, form, rounds, "last", "After which round?"),
      h("small", "They keep their scores up to that round, and get no place."),
      h("button", { onclick: () => leftEarlier(game) }, "Mark as left"),
    ),
  );
}
