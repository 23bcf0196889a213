// New game, as the phone draws it without the server.

import { ask } from "../ask.js";
import { $, h } from "../dom.js";
import { memory, storageWorks } from "../memory.js";
import { LIMITS } from "../rules/replay.js";
import { nameKey } from "../seating.js";
import { NO_STORAGE } from "../table/sentences.js";
import { go } from "./address.js";
import { beginGame, changed, copyOf, heldKeys, isLocal, pack } from "./store.js";

const filledIn = memory("new game", {}, "sessionStorage");
const FIELDS = { ace: ["Ace", 999], joker: ["Joker", 999], penalty_cards: ["Penalty cards a buy", 3] };
const tidy = (name) =>
  name
    .normalize("NFC")
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim();

export function newGameView() {
  const { players, choices } = pack.get();
  const lately = heldKeys()
    .filter(isLocal)
    .reverse()
    .flatMap((key) => copyOf(key).get().names);
  const known = [...new Set([...lately, ...players])];
  const form = filledIn.get();
  const choice = choices[form.choice] ?? choices[0]; // which is the last that was played
  const { rules } = choice;
  const typed = {
    dealer: "1",
    ace: rules.values.A,
    joker: rules.values.Joker,
    penalty_cards: rules.penalty_cards,
    ...form,
  };
  const seats = Array.from({ length: LIMITS.players }, (_, n) => typed[`player${n + 1}`] ?? "");
  const fill = (fields) => changed(filledIn.set({ ...filledIn.get(), ...fields }));
  const number = (name) => [
    h("label", { for: name }, FIELDS[name][0]),
    h("input", { id: name, name, value: typed[name], inputmode: "numeric" }),
  ];

  function choose(index) {
    const { ace, joker, penalty_cards, ...others } = form;
    $(".choose").open = false;
    changed(filledIn.set({ ...others, choice: index }));
  }

  async function start(event) {
    event.preventDefault();
    const spelled = seats.map(
      (name) => known.find((each) => nameKey(each) === nameKey(name)) ?? (nameKey(name) && tidy(name)),
    );
    const names = spelled.filter(Boolean);
    const text = faultIn(names, spelled[typed.dealer - 1], typed);
    if (text) return ask({ text });
    if (!storageWorks() && !(await ask({ text: NO_STORAGE, yes: "Start anyway" }))) return;
    const values = { ...rules.values, A: Number(typed.ace), Joker: Number(typed.joker) };
    const agreed = { ...rules, values, penalty_cards: Number(typed.penalty_cards) };
    const key = beginGame({
      names,
      first_dealer: names.indexOf(spelled[typed.dealer - 1]),
      rules: agreed,
      extras: { rules: choice.page },
    });
    pack.set({ players, choices: [{ ...choice, rules: agreed }, ...choices.slice(1)] });
    filledIn.set(null);
    go(`/games/${key}`, { replace: true });
  }

  const seat = (value, index) => {
    const [label, place] = [`Player ${index + 1}`, String(index + 1)];
    const box = {
      type: "text",
      name: `player${place}`,
      value,
      placeholder: label,
      "aria-label": label,
      dir: "auto",
      autocapitalize: "words",
      autocorrect: "off",
      enterkeyhint: "next",
    };
    const deals = {
      type: "radio",
      name: "dealer",
      value: place,
      checked: typed.dealer === place,
      "aria-label": `Deals first: seat ${place}`,
    };
    return h("li", h("input", box), h("label.dealer", h("input", deals), "Deals first"));
  };
  const isSeated = (name) => seats.some((each) => nameKey(each) === nameKey(name));
  const knownButton = (name) =>
    h("button", { type: "button", value: name, "aria-pressed": isSeated(name) }, h("bdi.clip", name));

  return [
    h("header.banner.bar", h("h1", "New game"), h("a.button.quiet", { href: "/app#/" }, "Cancel")),
    h(
      "main",
      h(
        "form.page",
        {
          autocomplete: "off",
          onsubmit: start,
          oninput: ({ target }) => fill({ [target.name]: target.value }),
        },
        h("h2", "Who is playing? ", h("small", "In seat order, going left")),
        h("div.known", { role: "group", "aria-label": "Known players" }, known.map(knownButton)),
        h("ol.seats", seats.map(seat)),
        h(
          "details.choose",
          h("summary", h("h2", rules.name), h("span", "Other rules")),
          h(
            "div.stack",
            choices.map(
              (each, index) =>
                index > 0 && h("button", { type: "button", onclick: () => choose(index) }, each.rules.name),
            ),
          ),
        ),
        rules.scoring !== "chips" &&
          h(
            "div.house",
            h(
              "dl.values",
              choice.bands.map(([ranks, value]) => h("div", h("dt", ranks), h("dd", value))),
            ),
            h("div.value", number("ace")),
            h("div.value", number("joker")),
          ),
        rules.rounds.some((round) => round.buy_limit !== 0) && h("div.buying", number("penalty_cards")),
        h("p.muted", choice.about.join(" ")),
        h("div.start", h("button.primary", { id: "start" }, "Start game")),
      ),
    ),
  ];
}

function faultIn(names, dealer, typed) {
  const twice = names.find((name, index) => names.map(nameKey).indexOf(nameKey(name)) < index);
  const wrong = Object.entries(FIELDS).find(
    ([name, [, most]]) => !/^\s*\d+\s*$/.test(typed[name]) || typed[name] > most,
  )?.[1];
  if (names.length < 2) return "A game needs at least 2 players.";
  if (twice) return `${twice} has two seats. Add an initial to tell them apart.`;
  if (names.some((name) => [...name].length > LIMITS.name))
    return `A name may have ${LIMITS.name} characters at most.`;
  if (!dealer) return `Player ${typed.dealer} has no name. Choose who deals first.`;
  return wrong && `${wrong[0]}: enter a whole number from 0 to ${wrong[1]}.`;
}
