// What a correction has put in doubt, each with the tap that settles it.

import { enter } from "../actions/enter.ts";
import { endGame } from "../actions/play.ts";
import { h } from "../dom.js";
import type { OpenGame } from "../phone/state.ts";
import { overshootText, staleStarts } from "../rules/index.ts";
import type { Drawing } from "./parts.ts";

export function reminders({ game, copy }: OpenGame): Drawing {
  if (copy.role === "reader") return null;
  const { overshot } = game;
  const button = (label: string, onclick: () => void) => h("button", { onclick }, label);
  return [
    overshot &&
      h(
        "div.alert",
        h("p", overshootText(game)),
        button("End the game there", () => endGame(overshot)),
      ),
    staleStarts(game).map(({ round, seat, points, byTheRules }) =>
      h(
        "div.alert",
        h("p", `${game.names[seat]} started with ${points}. The house rules would now give ${byTheRules}.`),
        button(`Keep ${points}`, () => enter({ kind: "start", round, seat, points })),
        button(`Change it to ${byTheRules}`, () => enter({ kind: "start", round, seat, points: byTheRules })),
      ),
    ),
  ];
}
