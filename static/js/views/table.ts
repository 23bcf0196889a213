// The table: the round's contract, and a row for each player.

import { CORRECTING, COUNTING, openKeypad } from "../actions/keypad.ts";
import { buy, endGame, moveOn, out, redeal, roundOnShow } from "../actions/play.ts";
import { h } from "../dom.js";
import { gamePath } from "../phone/address.ts";
import type { OpenGame, State } from "../phone/state.ts";
import { type Game, NOBODY, named, ownScore, type Round, rulesFor, signed } from "../rules/index.ts";
import { colourClass } from "../words/colours.ts";
import { shortNames } from "../words/names.ts";
import { comingNext, contract, contractTitle, explained, justScored, roundTitle } from "../words/sentences.ts";
import {
  allowsBuying,
  coins,
  type Drawing,
  example,
  fittedName,
  type GameView,
  isWaitingFor,
  titleHeading,
  viewLink,
} from "./parts.ts";
import { reminders } from "./reminders.ts";

/** With more players than this, all else gives way to their rows. */
const FEW_PLAYERS = 6;
/** More missing scores than this are counted, not named. */
const MOST_NAMED = 3;

export const tableView: GameView = (state, open) => {
  const { game } = open;
  const round = roundOnShow(state, game);
  const gaps = game.gaps.map((gap) => gapButton(game, gap));
  const toDo = h("div", gaps, reminders(open));
  if (!round) return [h("header.banner", h("h1", "No rounds left to play")), h("div.scroll", toDo)];
  const rows = round.seats.map((seat) => playerRow(state, open, round, seat));
  const isCrowded = round.seats.length > FEW_PLAYERS;
  return [
    roundBanner(open, round, isCrowded),
    h("div.scroll", { class: isCrowded && "many" }, toDo, h("ol.players", rows), otherEvents(open, round)),
    round.ending &&
      h(
        "div",
        { id: "counting" },
        h("p", `No score yet for ${whoseScoresAreMissing(game, round)}`),
        state.offline && game.rounds[round.number] && h("button", { onclick: () => moveOn(round) }, "Next round"),
        h("button.primary", { onclick: () => count(round) }, "Count hands"),
      ),
  ];
};

const whoseScoresAreMissing = ({ names }: Game, { missing }: Round) =>
  missing.length > MOST_NAMED ? `${missing.length} players` : named({ names: shortNames(names) }, missing);

const count = (round: Round) =>
  openKeypad(round.number, round.missing[0] ?? round.seats[0], round.ending ? COUNTING : CORRECTING);

const gapButton = (game: Game, gap: Round) =>
  h(
    "button.alert",
    { onclick: () => count(gap) },
    `Round ${gap.number} still needs a score for ${named(game, gap.missing)}.`,
  );

/** The buttons for what happens seldom. With many players they are a scroll away. */
function otherEvents(open: OpenGame, round: Round): Drawing {
  const { game } = open;
  const isOpen = !round.ending;
  return h(
    "div.actions",
    { id: isOpen && "playing" },
    isOpen && h("button", { onclick: () => redeal(round) }, "Redeal"),
    viewLink("a.button", open, "bonus", "Bonus"),
    round.house.shanghai_call && viewLink("a.button", open, "call", "Shanghai"),
    isOpen && h("button", { onclick: () => out(game, round, NOBODY) }, "Nobody went out"),
    isOpen &&
      game.rules.end === "table says" &&
      game.past.length > 0 &&
      h("button", { onclick: () => endGame() }, "End the game"),
  );
}

function roundBanner(open: OpenGame, round: Round, isCrowded: boolean): Drawing {
  const { game } = open;
  const { no_discard, wild } = round.rules;
  const next = comingNext(game, round);
  const explanation = explained(round);
  return h(
    "header.banner",
    { "data-banner": round.number, class: isCrowded && "many" },
    h(
      "p.deal",
      h("b", roundTitle(game, round.number)),
      h("span.phrase", fittedName(game.names, round.dealer), ` deals ${round.deal}`),
      h("span.phrase.first", fittedName(game.names, round.firstToPlay), " plays first"),
    ),
    h(
      "a.contract",
      { href: gamePath(open.key, "rules") },
      titleHeading(contractTitle(game, round)),
      explanation && h("p", explanation),
      example(round.rules),
    ),
    no_discard && h("p.warning", h("b", "No discard:"), " lay your whole hand at once"),
    wild && h("p.warning", "Wild: ", h("b", wild)),
    game.rules.target && h("p", `Playing to ${game.rules.target}`),
    next && h("p.next", next),
  );
}

function playerRow(state: State, open: OpenGame, round: Round, seat: number): Drawing {
  const { game } = open;
  const name = game.names[seat];
  const own = rulesFor(round, seat);
  const buyLabel = { "aria-label": `Buy for ${name}`, "aria-describedby": `coins-${seat}` };
  const outLabel = { "aria-label": `${name} went out`, class: seat === round.out && "primary" };
  const scored = justScored(game);
  const score = (scored && ownScore(scored, seat)) ?? 0;
  return h(
    `li.${colourClass(game.names, seat)}`,
    { key: seat, class: isWaitingFor(state, open, seat) && "waiting" },
    h(
      "a.who",
      { href: gamePath(open.key, "player", `&seat=${seat}`) },
      fittedName(game.names, seat),
      h("b.total", { "data-total": seat }, game.totals[seat]),
      h(
        "small.detail",
        scored?.seats.includes(seat) && h("mark.scored", seat === scored.out && !score ? "out" : signed(score)),
        seat === round.dealer && h("mark", "Dealer"),
        h("span.behind", gapOf(game, seat)),
        game.rules.own_contracts &&
          h(
            "span.own",
            `Contract ${round.madeBefore[seat] + 1}: ${contract(own)}${own.no_discard ? ", no discard" : ""}`,
          ),
        // Nobody records going down, so the phone knows only the most that they can hold.
        round.handSizes[seat] !== round.deal && h("span.holding", `up to ${round.handSizes[seat]} cards`),
      ),
    ),
    allowsBuying(round, seat) &&
      h("button.buy", { ...buyLabel, onclick: () => buy(game, round, seat) }, "Buy", coins(round, seat)),
    h("button.out", { ...outLabel, onclick: () => out(game, round, seat) }, "Out"),
  );
}

/** How a player stands, in a word or two. */
function gapOf({ comparable, standings, atTable }: Game, seat: number): string {
  const standing = standings[seat];
  if (!comparable || !standing || standing.contractsBehind) return "";
  if (standing.behind) return `${standing.behind} behind`;
  return atTable.some((other) => standings[other]?.place !== 1) ? "winning" : "tied";
}
