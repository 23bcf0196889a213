// The contracts at a glance, and under them the rest of the rules.

import { go } from "../actions/navigate.ts";
import { chosenRules } from "../actions/new-game.ts";
import { h } from "../dom.js";
import { hasScorebook } from "../phone/address.ts";
import type { State } from "../phone/state.ts";
import type { Choice } from "../phone/types.ts";
import { counted, type HouseRules, LIMITS, type RoundRules } from "../rules/index.ts";
import { capital, contract, melds } from "../words/sentences.ts";
import { type Drawing, example, type GameView, heading, typed, viewLink } from "./parts.ts";

/** Parts the household's own rules and Shanghai from the other presets. */
export function inGroups(choices: Choice[]): { usual: Choice[]; otherGames: Choice[] } {
  const usual = choices.filter(({ ref }) => /^(shanghai|\d+)$/.test(ref));
  return { usual, otherGames: choices.filter((choice) => !usual.includes(choice)) };
}

export const haveSameRules = (one: Choice, other: Choice) => JSON.stringify(one.rules) === JSON.stringify(other.rules);

/** With no game: the household's default rules, or any others. */
export function contractsScreen(state: State): Drawing {
  const choice = chosenRules(state);
  const onchange = typed((ref) => go(`/contracts?rules=${ref}`, { replace: true }));
  const [last, ...others] = state.pack?.choices ?? [];
  const { usual, otherGames } = inGroups(others);
  const sameAsLast = others.find((other) => haveSameRules(other, last));
  const shown = choice?.ref === "last" ? (sameAsLast ?? choice) : choice;
  const option = ({ ref, rules }: Choice) => h("option", { value: ref }, rules.name);
  const options = [
    last && !sameAsLast && h("option", { value: "last" }, `${last.rules.name}, as last played`),
    usual.map(option),
    h("optgroup", { label: "Other games" }, otherGames.map(option)),
  ];
  return h(
    "div.frame",
    h("header.banner.bar", heading("Contracts"), h("a.button.quiet", { href: "/" }, "Home")),
    h(
      "main.scroll",
      { tabindex: 0 },
      choice
        ? [
            h("div.which-rules", h("select", { "aria-label": "Rules", value: shown?.ref, onchange }, options)),
            rulesPage(choice.rules),
          ]
        : notHereYet(state),
    ),
  );
}

export const notHereYet = ({ offline, troubles }: State) =>
  h("p.page", offline ? "This needs the computer once, to fetch the rules." : (troubles.pack?.error ?? "Opening…"));

export const rulesView: GameView = (_, open) => {
  const { rules, current, atTable } = open.game;
  const now = current && !rules.own_contracts ? (current.number - 1) % rules.rounds.length : undefined;
  return [
    h("header.banner.bar", heading("Contracts"), viewLink("a.button.quiet", open, "table", "Close")),
    h(
      "div.scroll",
      { tabindex: 0 },
      rulesPage(rules, atTable.length, now),
      hasScorebook && h("div.page", h("a.button", { href: `/games/${open.key}/rules` }, "A page to print")),
    ),
  ];
};

function rulesPage(rules: HouseRules, players?: number, now?: number): Drawing {
  const steps = [...rules.deal_by_players].sort(([a], [b]) => a - b);
  const dealt = players ? steps.filter(([from]) => from <= players).at(-1)?.[1] : undefined;
  const row = (round: RoundRules, index: number) =>
    h(
      "li",
      { "aria-current": index === now && "step" },
      h("b.number", index + 1),
      h(
        "div",
        h("b", capital(contract(round)) || (round.wild ? `${round.wild} is wild` : "No contract")),
        index === now && h("span.unseen", ", this round"),
        round.name && melds(round) && h("small", ` ${melds(round)}`),
        example(round),
      ),
      h(
        "small.terms",
        h("span", !players && steps.length ? "deal varies" : `deal ${dealt ?? round.deal}`),
        h("span", buys(rules, round)),
        round.no_discard && h("b", "no discard"),
        round.wild && contract(round) && h("b", `${round.wild} wild`),
      ),
    );
  const buying = rules.rounds.some((round) => round.buy_limit !== 0);
  return [
    h("ol.rounds", rules.rounds.map(row)),
    h(
      "div.page",
      h("p.decks", decksAdvice(rules, players)),
      rules.scoring !== "chips" && [h("h2", "Card values"), cardValues(rules, true)],
      buying && h("p", `A buy brings the discard and ${counted(rules.penalty_cards, "penalty card")}.`),
      h("div.stack.prose", { html: rules.said?.prose ?? "" }),
    ),
  ];
}

function buys(rules: HouseRules, { buy_limit: limit }: RoundRules): string {
  if (limit === null) return rules.game_buys ? `${rules.game_buys} buys a game` : "any buys";
  return limit ? counted(limit, "buy") : "no buys";
}

export function cardValues({ said, values }: HouseRules, withAceAndJoker: boolean): Drawing {
  const bands = [
    ...(said?.bands ?? []),
    ...(withAceAndJoker
      ? [
          ["Ace", values.A],
          ["Joker", values.Joker],
        ]
      : []),
  ];
  return h(
    "dl.values",
    bands.map(([ranks, value]) => h("div", h("dt", ranks), h("dd", value))),
  );
}

/** How many decks to use for this many players, or else for any. Games without contracts have no usual number. */
export function decksAdvice({ said, rounds }: HouseRules, players?: number): string {
  if (!said || !rounds.some(contract)) return "";
  if (players) return `${said.decks[players]} decks, with jokers, for ${players} players.`;
  const upTo = said.decks.flatMap((count, most) =>
    count === said.decks[most + 1] || most > LIMITS.players ? [] : [[count, most]],
  );
  return `${upTo.map(([count, most], index) => (index ? `${count} for up to ${most}` : `${count} decks for up to ${most} players`)).join(", ")}.`;
}
