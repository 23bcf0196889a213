// The scoreboard, for a tablet or a television. It only shows.

import { h } from "../dom.js";
import { rulesFor } from "../rules/index.ts";
import { colourClass } from "../words/colours.ts";
import { comingNext, contract, contractTitle, roundTitle, told, verdict } from "../words/sentences.ts";
import { allowsBuying, coins, fittedName, type GameView, titleHeading, viewLink } from "./parts.ts";
import { tonightStrip } from "./tonight.ts";

export const scoreboardView: GameView = (state, open) => {
  const { game } = open;
  const round = game.current;
  const title = round ? contractTitle(game, round) : game.over ? verdict(game) : "Hands are being counted";
  const terms = [round?.rules.no_discard && "No discard", round?.rules.wild && `${round.rules.wild} wild`];
  const isAnyoneBehind = game.atTable.some((seat) => game.standings[seat]?.place !== 1);
  const tile = (seat: number) =>
    h(
      `li.tile.${colourClass(game.names, seat)}`,
      { key: seat, class: game.comparable && isAnyoneBehind && game.standings[seat]?.place === 1 && "leading" },
      fittedName(game.names, seat),
      h("b.total", { "data-total": seat }, game.totals[seat]),
      h(
        "div",
        seat === round?.out ? h("mark.scored", "Out") : seat === round?.dealer && h("mark", "Dealer"),
        round && game.rules.own_contracts && h("span.clip", contract(rulesFor(round, seat))),
        round && allowsBuying(round, seat) && coins(round, seat),
      ),
    );
  return [
    h(
      "header",
      h(
        "p",
        h("b", round ? roundTitle(game, round.number) : game.over && "Final scores"),
        round?.ending && ` · ${told(game, round.ending)}`,
      ),
      viewLink("a.button.quiet", open, "table", "Close"),
      titleHeading(title),
      h("p", [...terms, round && comingNext(game, round)].filter(Boolean).join(" · ")),
    ),
    h("ol.tiles", { "data-players": game.atTable.length }, game.atTable.map(tile)),
    tonightStrip(state, open),
  ];
};
