// The evening so far, as the sheet, the scoreboard and the winner's screen show it.

import { h } from "../dom.js";
import type { OpenGame, State } from "../phone/state.ts";
import { tonightOf } from "../phone/tonight.ts";
import { counted } from "../rules/index.ts";
import { type Drawing, fittedName } from "./parts.ts";

export function tonightStrip(state: State, open: OpenGame): Drawing {
  const tonight = tonightOf(state, open);
  if (!tonight) return null;
  const names = tonight.players.map(({ name }) => name);
  return h(
    "section.tonight",
    h("h2", `Tonight, after ${counted(tonight.games.length, "game")}`),
    h(
      "ol",
      { tabindex: 0 },
      tonight.players.map(({ wins, total }, index) =>
        h(
          "li",
          fittedName(names, index),
          " ",
          h("span", { class: wins > 0 && "won" }, counted(wins, "win")),
          " ",
          total !== null && h("span", `${total} in all`),
        ),
      ),
    ),
  );
}
