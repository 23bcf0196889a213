// The end of a game: who won, the evening so far, and what the game meant.

import { enter } from "../actions/enter.ts";
import { rematch, rematchOf } from "../actions/play.ts";
import { saveAllGames } from "../actions/site-files.ts";
import { h } from "../dom.js";
import { hasScorebook } from "../phone/address.ts";
import { byPlace, counted, type Game, type Standing } from "../rules/index.ts";
import { colourClass } from "../words/colours.ts";
import { verdict } from "../words/sentences.ts";
import { type Drawing, type GameView, heading, icon, tableHead, viewLink } from "./parts.ts";
import { reminders } from "./reminders.ts";
import { tonightStrip } from "./tonight.ts";

const CONFETTI = [..."♠♥♣♦♠♥"].map((suit) => h("i", { "data-suit": `${suit}\ufe0e` }));

const gap = ({ behind, contractsBehind }: Standing) =>
  contractsBehind ? counted(contractsBehind, "contract") : counted(behind, "point");

export const resultView: GameView = (state, open) => {
  const { key, game, copy, taps } = open;
  const lines = (!taps.length && state.story?.tag === copy.tag && state.story?.lines) || [];
  const story = lines.map((line) => h("li", line));
  const isPlayed = game.past.length > 0;
  const isHost = copy.role === "household";
  const mayScore = copy.role !== "reader";
  const next = rematchOf(state, open);
  const runnerUp = game.standings[byPlace(game)[1]];
  const length = game.length || !game.past.at(-1)?.carried ? `, after ${counted(game.past.length, "round")}` : "";
  const earlyEnd = game.past.at(-1)?.carried && !game.endedEarly ? null : game.earlyEnd;
  const mayCarryOn = earlyEnd && mayScore && (isHost || !next);
  return [
    h(
      "div.scroll",
      { tabindex: 0 },
      h(
        "header.banner.finish",
        isPlayed && [h("div.confetti", { "aria-hidden": true }, CONFETTI), icon("cup")],
        heading(verdict(game)),
        isPlayed && runnerUp && runnerUp.place > 1 && h("p.margin", `by ${gap(runnerUp)}`),
        h("p", `${game.endedEarly ? "Ended early" : "Final scores"}${length}`),
        copy.counts === false && h("p", h("b", "This game is not counted in the statistics.")),
      ),
      h(
        "div",
        reminders(open),
        isPlayed && standings(game),
        tonightStrip(state, open),
        h("ul.story", story),
        mayCarryOn &&
          h(
            "div.page",
            h("button", { onclick: () => enter({ kind: "undo", target: earlyEnd.id }) }, "Carry on playing"),
          ),
      ),
    ),
    h(
      "div.pair.again",
      isPlayed && viewLink("a.button", open, "picture", "Picture"),
      isPlayed && !hasScorebook && h("button", { onclick: saveAllGames }, "Save games"),
      isPlayed && isHost && hasScorebook && h("a.button", { href: `/games/${key}/recap` }, "Recap"),
      mayScore &&
        !copy.imported &&
        h("button.primary", { onclick: () => rematch(open) }, next ? "Go to the rematch" : "Rematch"),
    ),
  ];
};

function standings(game: Game): Drawing {
  function row(seat: number): Drawing {
    const standing = game.standings[seat];
    const behind = standing?.contractsBehind ? gap(standing) : standing?.behind;
    return h(
      `tr.${colourClass(game.names, seat)}`,
      { class: standing?.place === 1 && "winner" },
      h("td", standing && h("span.place", standing.place)),
      h(
        "th",
        { scope: "row" },
        h("bdi", game.names[seat]),
        " ",
        h("small", standing ? Boolean(behind) && `${behind} behind` : "left"),
      ),
      h("td.total", { "data-total": seat }, game.totals[seat]),
    );
  }
  return h(
    "table.standings",
    tableHead("thead.unseen", "Place", "Player", "Total"),
    h("tbody", byPlace(game).map(row)),
  );
}
