// New game.

import { go } from "../actions/navigate.ts";
import {
  buyLimits,
  changedValues,
  chosenRules,
  drawDealer,
  figureField,
  fillIn,
  lastTable,
  newGameForm,
  seatAll,
  startGame,
  toggleSeat,
  typedNames,
  VALUES,
  type Value,
} from "../actions/new-game.ts";
import { figuresOnPaper } from "../actions/paper.ts";
import { $, h } from "../dom.js";
import { hasScorebook } from "../phone/address.ts";
import { knownNames, nameKey, personCalled } from "../phone/people.ts";
import type { Fields, State } from "../phone/state.ts";
import type { Choice } from "../phone/types.ts";
import { type HouseRules, listed } from "../rules/index.ts";
import { contract } from "../words/sentences.ts";
import { cardValues, decksAdvice, haveSameRules, inGroups, notHereYet } from "./contracts.ts";
import { keysForTotals } from "./forms.ts";
import { type Drawing, submitted, topBar, typed } from "./parts.ts";

const FIRST_SEATS = 4;
const FEW_PLAYERS = 12; // more than these get a box to find one

export function newGameScreen(state: State): Drawing {
  const choice = chosenRules(state);
  const bar = topBar("New game", "/", "Cancel");
  if (!choice) return [bar, h("main", notHereYet(state))];
  const form = newGameForm(state, choice);
  return [
    bar,
    h(
      "main",
      h(
        "form.page",
        { autocomplete: "off", onsubmit: submitted(startGame) },
        h("h2", "Who is playing? ", h("small", "In seat order, going left")),
        knownPlayers(state, form),
        seats(state, form),
        h(
          "div.line",
          button("button.quiet", drawDealer, "Draw the first dealer"),
          h("p", { role: "status" }, state.notice),
        ),
        houseRules(state, choice, form),
        alreadyStarted(choice.rules, form),
        h("div.start", h("button.primary", { id: "start" }, "Start game")),
      ),
    ),
  ];
}

const button = (selector: string, onclick: () => void, ...children: Drawing[]) =>
  h(selector, { type: "button", onclick }, children);

const box = (form: Fields, name: string, more: object) =>
  h("input", { name, value: form[name], oninput: typed((text) => fillIn({ [name]: text })), ...more });

function knownPlayers(state: State, form: Fields): Drawing {
  const known = knownNames(state);
  const last = lastTable(state);
  const seated = typedNames(form).map(nameKey);
  const found = known.filter((name) => nameKey(name).includes(nameKey(form.find ?? "")));
  const chip = (name: string) =>
    h(
      "button",
      {
        key: name,
        type: "button",
        "aria-pressed": seated.includes(nameKey(name)),
        onclick: () => toggleSeat(name),
      },
      h("bdi.clip", name),
    );
  const takeFirst = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (found.length === 1) toggleSeat(found[0]);
  };
  return [
    last.length > 1 &&
      button("button.same", () => seatAll(last), "Same players as last time ", h("small.clip", listed(last))),
    known.length > FEW_PLAYERS &&
      box(form, "find", {
        type: "search",
        placeholder: "Find a player",
        "aria-label": "Find a player",
        onkeydown: takeFirst,
      }),
    known.length > 0 &&
      h(
        "div.known",
        { role: "group", "aria-label": "Known players" },
        found.map(chip),
        !found.length && h("p.muted", "Nobody yet. Type the name in a seat."),
      ),
  ];
}

/** All the seats. The style sheet shows the first four, and after those one empty seat. */
function seats(state: State, form: Fields): Drawing {
  const isFirstGame = !state.pack?.players.length;
  function seat(name: string, index: number): Drawing {
    const place = String(index + 1);
    const label = `Player ${place}`;
    const person = personCalled(state, name);
    const deals = {
      type: "radio",
      name: "dealer",
      value: place,
      checked: form.dealer === place,
      onchange: () => fillIn({ dealer: place }),
    };
    return h(
      "li",
      { class: index >= FIRST_SEATS && "spare" },
      box(form, `player${place}`, {
        type: "text",
        placeholder: label,
        "aria-label": label,
        dir: "auto",
        autocapitalize: "words",
        autocorrect: "off",
        enterkeyhint: "next",
        autofocus: isFirstGame && index === 0,
        onkeydown: (event: KeyboardEvent) => toNextSeat(event, index + 2),
      }),
      h(
        "label.dealer",
        h("input", { ...deals, "aria-label": `Deals first: seat ${place}` }),
        form.started ? "Deals next" : "Deals first",
      ),
      person &&
        nameKey(person.name) !== nameKey(name) &&
        h("small", `${name.trim()} was merged into ${person.name}, and plays as ${person.name}.`),
    );
  }
  return h("ol.seats", typedNames(form).map(seat));
}

/** Enter moves on, and from an empty seat to Start game. */
function toNextSeat(event: KeyboardEvent, place: number): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const next = (event.target as HTMLInputElement).value.trim() && $(`[name=player${place}]`);
  (next || $("#start")).focus();
}

function houseRules({ pack, offline }: State, chosen: Choice, form: Fields): Drawing {
  const { ref, rules, about } = chosen;
  const limits = buyLimits(rules);
  const setsBuys = (limits.length > 0 || rules.rounds.some(contract)) && !rules.game_buys;
  const players = typedNames(form).filter(nameKey).length;
  const value = (name: Value, placeholder?: string) =>
    h("label.value", VALUES[name][0], box(form, name, { inputmode: "numeric", placeholder }));
  const offer = (choice: Choice) => {
    const choose = () => go(`/new?rules=${choice.ref}`, { replace: true });
    return button("button", choose, h("bdi", choice.rules.name), " ", h("small", choice.summary));
  };
  // The key closes a list again once something in it is chosen.
  const folded = (title: string, choices: Choice[]) =>
    choices.length > 0 &&
    h("details.stack.choose", { key: ref }, h("summary", title), h("div.list", choices.map(offer)));
  const { usual, otherGames } = inGroups(pack?.choices.slice(1) ?? []);
  const editor = `/rules/${ref}/edit?${new URLSearchParams([["new", "1"], ...changedValues(form, rules)])}`;
  return h(
    "section.stack.house",
    h(
      "div.line",
      h("h2", h("bdi", rules.name)),
      hasScorebook && h("a.button.quiet", { href: editor, class: offline && "away" }, "Change these rules"),
    ),
    h(
      "div.settings",
      rules.scoring !== "chips" && [cardValues(rules, false), value("ace"), value("joker")],
      setsBuys && value("buys", limits.length > 1 ? "varies" : "any"),
    ),
    (setsBuys || limits.length > 0) &&
      h("label.field", VALUES.penalty_cards[0], box(form, "penalty_cards", { inputmode: "numeric" })),
    h("p.muted", [decksAdvice(rules, players > 1 ? players : FIRST_SEATS), ...about].join(" ")),
    folded(
      "Other rules",
      usual.filter((each) => !haveSameRules(each, chosen)),
    ),
    folded("Other games", otherGames),
  );
}

function alreadyStarted(rules: HouseRules, form: Fields): Drawing {
  const toggle = () => fillIn({ started: form.started ? "" : "yes" });
  const player = (name: string) =>
    figuresOnPaper(rules).map(([figure, label]) =>
      h(
        "label.field",
        h("span", h("bdi", name.trim()), `: ${figure === "total" ? "total so far" : label}`),
        box(form, figureField(figure, name), { inputmode: figure === "total" ? keysForTotals(rules) : "numeric" }),
      ),
    );
  return [
    h("button", { type: "button", "aria-pressed": Boolean(form.started), onclick: toggle }, "We have already started"),
    form.started &&
      h(
        "div.stack",
        h("label.field", "Round to play next", box(form, "next", { inputmode: "numeric" })),
        typedNames(form).filter(nameKey).map(player),
        !typedNames(form).some(nameKey) && h("p.muted", "Give the names above, and each gets a box for their total."),
      ),
  ];
}
