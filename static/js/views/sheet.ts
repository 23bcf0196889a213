// The score sheet, and one player's part of it. A tap on a score corrects it.

import { enter } from "../actions/enter.ts";
import { CORRECTING, openKeypad } from "../actions/keypad.ts";
import { toggleRunningTotals } from "../actions/play.ts";
import { h } from "../dom.js";
import { gamePath, hasScorebook } from "../phone/address.ts";
import type { OpenGame, State } from "../phone/state.ts";
import { cardPoints, counted, type Game, isArrival, NOBODY, pastLimit, type Round, signed } from "../rules/index.ts";
import { colourClass } from "../words/colours.ts";
import { capital, contract, told } from "../words/sentences.ts";
import { mendNameForm } from "./names.ts";
import { type Drawing, fittedName, type GameView, heading, isWaitingFor, tableHead, topBar } from "./parts.ts";
import { reminders } from "./reminders.ts";
import { tonightStrip } from "./tonight.ts";

/** The rounds on paper are one row, which is the last of them. */
const roundsToList = (game: Game) =>
  game.rounds.filter((round) =>
    round.carried ? round.number === game.carried?.round : game.length || round.ending || game.counted.includes(round),
  );

export const sheetView: GameView = (state, open) => {
  const { game, copy } = open;
  const { players, standings } = game;
  function head(seat: number): Drawing {
    const note = !standings[seat] && h("small", "left");
    return h("th", { scope: "col", class: colourClass(game.names, seat) }, fittedName(game.names, seat), note);
  }
  const total = (seat: number) =>
    h(
      "td",
      { "data-total": seat, class: game.comparable && standings[seat]?.place === 1 && "leading" },
      game.totals[seat],
    );
  const row = (round: Round) =>
    h(
      "tr",
      { "data-round": round.number, class: round === game.current && "current" },
      h("th", { scope: "row" }, h("span", h("b", roundNumber(game, round)), h("small", roundNote(game, round)))),
      players.map((seat) => cell(state, open, round, seat, state.runningTotals)),
    );
  const allChanges = hasScorebook && h("a.button.quiet", { href: `/games/${open.key}/changes` }, "All changes");
  return [
    h(
      "header.banner.bar",
      h("div", heading("Score sheet"), copy.role !== "reader" && h("p", "Tap a score to correct it")),
      h("button.toggle", { "aria-pressed": state.runningTotals, onclick: toggleRunningTotals }, "Running totals"),
    ),
    h(
      "div.scroll",
      { tabindex: 0, role: "group", "aria-label": "Score sheet" },
      state.route.screen === "game" && state.route.view === "sheet" && reminders(open),
      tonightStrip(state, open),
      h(
        "table.sheet",
        { class: sheetClass(game) },
        h("thead", h("tr", h("th", { scope: "col" }, h("span.unseen", "Round")), players.map(head))),
        h("tbody", roundsToList(game).map(row)),
        h("tfoot", h("tr", h("th", { scope: "row" }, h("span", "Total")), players.map(total))),
      ),
      h("div.below", extrasList(open), allChanges),
    ),
  ];
};

/** A phone's width holds this many columns of three digits, and two fewer of four. More scroll sideways. */
const MOST_COLUMNS = 8;
/** From this many players on, the rounds' contracts give way, and long names are written upwards. */
const MANY_COLUMNS = 6;

function sheetClass({ players, names, totals }: Game): string {
  const hasLongTotal = players.some((seat) => String(totals[seat]).length > 3);
  if (players.length > MOST_COLUMNS - (hasLongTotal ? 2 : 0)) return "crowd";
  if (players.length < MANY_COLUMNS) return "";
  const lettersAcross = players.length > MANY_COLUMNS ? 4 : 6;
  return players.some((seat) => [...names[seat]].length > lettersAcross) ? "many upright" : "many";
}

export const playerView: GameView = (state, open) => {
  const { game } = open;
  const asked = Number(state.route.query.get("seat"));
  const seat = game.names[asked] ? asked : game.players[0];
  const row = (round: Round) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        h("b", `${roundNumber(game, round)}. ${capital(round.carried ? "on paper" : contract(round.rules))}`),
        h("small", round.hands[seat]?.cards.join(" ")),
      ),
      cell(state, open, round, seat, false),
      h("td", round.closed && round.totals[seat]),
    );
  const extras = extrasList(open, (extra) => extra.seat === seat);
  const rounds = roundsToList(game).filter((round) => game.counted.includes(round));
  return [
    topBar(game.names[seat], gamePath(open.key, "table"), "Close"),
    h(
      "div.scroll",
      { tabindex: 0 },
      h(
        `table.sheet.own.${colourClass(game.names, seat)}`,
        tableHead("thead", "Round", "Score", "Total"),
        h("tbody", rounds.map(row)),
      ),
      h("div.below", mendNameForm(state, open, seat), extras),
    ),
  ];
};

function roundNumber(game: Game, { carried, number }: Round): string {
  if (carried && !game.length && game.over && game.past.length === number) return "All";
  return carried && number > 1 ? `1–${number}` : String(number);
}

function roundNote(game: Game, round: Round): string {
  if (round.carried) return "on paper";
  const { name, said, wild, alternatives } = round.rules;
  const melds = name || (alternatives?.length ? "" : said?.brief || (wild && game.length && `${wild} wild`));
  const remark = game.counted.includes(round)
    ? round.ending?.seat === NOBODY && "nobody out"
    : round.ending && "not counted";
  return [melds, remark].filter(Boolean).join(": ").replace(/(\d) /g, "$1\u00a0");
}

function cell(state: State, open: OpenGame, round: Round, seat: number, running: boolean): Drawing {
  const { key, game, copy } = open;
  if (!round.seats.includes(seat)) return h("td.muted", "–", h("span.unseen", "not dealt in"));
  if (!game.counted.includes(round)) return h("td");
  const score = round.scores[seat];
  const buys = round.buys[seat];
  const isOut = seat === round.out;
  const isOver = pastLimit(round, seat) > 0;
  const saysOut = isOut && !running && !score;
  const unknown = round.ending ? "?" : "·";
  const shown = score === null ? unknown : running ? round.totals[seat] : score;
  const correct = (event: Event) => {
    event.preventDefault();
    openKeypad(round.number, seat, CORRECTING);
  };
  const link = round.carried
    ? { href: gamePath(key, "carried") }
    : { href: gamePath(key, "sheet", `&round=${round.number}&seat=${seat}`), onclick: correct };
  return h(
    "td",
    h(
      "a",
      { ...(copy.role !== "reader" && link), class: isWaitingFor(state, open, seat, round.number) && "waiting" },
      h("span.unseen", `${game.names[seat]}, round ${roundNumber(game, round)}: `),
      h("span.score", { class: isOut && "went-out" }, saysOut ? "out" : shown),
      h("span.parts", partsOf(game, round, seat, running).filter(Boolean).join(" ")),
      h("span.bought", { class: isOver && "over" }, buys > 0 && counted(buys, "buy"), isOver && "!"),
    ),
  );
}

/** How a score came about, where it is more than a hand. */
function partsOf(game: Game, round: Round, seat: number, running: boolean): unknown[] {
  const score = round.scores[seat];
  const added = round.adjustments[seat];
  const hand = round.hands[seat];
  const isOut = seat === round.out;
  const hasArrived = round.extras.some((extra) => isArrival(extra) && extra.seat === seat);
  const isOnlyItsBonus = isOut && !hasArrived && added.length === 1 && added[0] === score && !running;
  return [
    isOut && (running || score) && "out",
    isOut && round.multiplier > 1 && `×${round.multiplier}`,
    hand && game.rules.scoring !== "own hands" && !round.asWritten && `held\u00a0${cardPoints(round, hand)}`,
    added.length > 0 && score !== null && !isOut && String(round.takings[seat]),
    ...(isOnlyItsBonus ? [] : added.map(signed)),
    hand?.down && "down",
    hand?.total && round.house.values !== game.stored.rules.values && "typed", // which new card values cannot rescore
  ];
}

type Extra = Round["extras"][number];

/** Bonuses, penalties, calls and latecomers' starts, each with the way to mend it. */
export function extrasList({ key, game, copy }: OpenGame, wanted = (_: Extra) => true): Drawing {
  function mend(extra: Extra): Drawing {
    const { id, round } = extra;
    const described = { "aria-describedby": `given-${id}` };
    const remove = () => enter({ kind: "removal", round, target: id });
    if (!isArrival(extra)) return h("button.quiet", { ...described, onclick: remove }, "Remove");
    const href = gamePath(key, "start", `&of=${id}`);
    return game.rules.scoring !== "chips" && h("a.button.quiet", { ...described, href }, "Correct");
  }
  const item = (extra: Extra) =>
    h(
      "li.given",
      h("span", { id: `given-${extra.id}` }, `Round ${extra.round}: ${told(game, extra)}`),
      copy.role !== "reader" && mend(extra),
    );
  const extras = game.counted.flatMap((round) => round.extras.filter(wanted));
  return h("ul", extras.map(item));
}
