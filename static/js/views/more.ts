// More: a short list, in order of use.

import { endGame } from "../actions/play.ts";
import { deleteGame } from "../actions/site.ts";
import { h } from "../dom.js";
import { hasScorebook } from "../phone/address.ts";
import { hasPlay, named } from "../rules/index.ts";
import { type GameView, heading, viewLink } from "./parts.ts";
import { settingSwitches } from "./settings.ts";

export const moreView: GameView = (state, open) => {
  const { key, game, copy, keypad } = open;
  const isHost = copy.role === "household";
  const page = (path: string, name: string) =>
    hasScorebook && h("a", { href: `/games/${key}/${path}`, class: state.offline && "away" }, name);
  const unfinished = keypad.parked.filter(({ round, seat }) => game.rounds[round - 1]?.missing.includes(seat));
  const whose = named(game, [...new Set(unfinished.map(({ seat }) => seat))]);
  return [
    h("header.banner.bar", heading("This game"), h("p", h("bdi", game.rules.name))),
    h(
      "div.scroll",
      h(
        "div.page",
        hasScorebook && state.offline && h("p.note", "The grey ones need the computer."),
        h(
          "div.list",
          isHost && viewLink("a", open, "players", "Players and seats"),
          isHost && page("share", "Share with other phones"),
          viewLink("a", open, "me", "This is me"),
          viewLink("a", open, "scoreboard", "Scoreboard"),
          copy.role !== "reader" && viewLink("a", open, "bonus", "Bonus or penalty"),
          copy.role !== "reader" && !hasPlay(game) && viewLink("a", open, "carried", "Totals from paper"),
          page("referee", "Check a lay-down"),
          isHost && page("rules/edit", "Change the rules"),
          page("changes", "All changes"),
          isHost && page("recap", "Recap, date and note"),
        ),
        settingSwitches(state),
        !game.over && [
          whose
            ? h("p.note", `The hand that you began for ${whose} is not saved. It waits on this phone alone.`)
            : h("p.muted", "You can leave now, and resume on another day."),
          h(
            "button",
            { onclick: () => endGame() },
            game.rules.end === "table says" ? "End the game" : "End the game early",
          ),
          h("p.muted", "Ending names a winner from the finished rounds. You can change your mind afterwards."),
        ],
        !hasScorebook && h("button.quiet", { onclick: () => deleteGame(key) }, "Delete this game"),
      ),
    ),
  ];
};
