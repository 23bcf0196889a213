// A game's card, with the markup of `summary` in templates/history/parts.html.

import { h } from "../dom.js";
import { gamePath } from "../phone/address.ts";
import type { HeldGame } from "../phone/state.ts";
import { byPlace, counted, type Game, named } from "../rules/index.ts";
import { colourClass } from "../words/colours.ts";
import { contractTitle, dated, inFirstPlace } from "../words/sentences.ts";
import type { Drawing } from "./parts.ts";

/** The foremost card on Home is larger, and names the contract. */
export function gameCard({ key, copy, game }: HeldGame, mark?: Drawing, isForemost = false): Drawing {
  if (!copy || !game) return null;
  const { names, standings, rules } = game;
  const winners = game.over && game.past.length ? inFirstPlace(game) : [];
  const made = (seat: number) => counted(game.counted.at(-1)?.made[seat] ?? 0, "contract");
  const row = (seat: number) =>
    h(
      `li.${colourClass(names, seat)}`,
      { class: winners.includes(seat) && "winner" },
      h("bdi", names[seat]),
      " ",
      standings[seat] ? rules.own_contracts && h("small", `${made(seat)} `) : h("small", "left "),
      h("b", game.totals[seat]),
    );
  return h(
    "a.game",
    { key, href: gamePath(key), class: isForemost ? "leads" : !game.over && "in-play" },
    h("b", title(game, winners)),
    isForemost && game.current && h("span", contractTitle(game, game.current)),
    h(
      "small",
      `${weekday(copy.played_on)} ${dated(copy.played_on)} · `,
      h("bdi", rules.name),
      game.endedEarly && ` · ended early, after ${counted(game.past.length, "round")}`,
      copy.counts === false && " · not counted",
    ),
    mark,
    h("ol.totals", byPlace(game).map(row)),
  );
}

const weekday = (day: string) => new Date(`${day}T12:00`).toLocaleDateString("en-GB", { weekday: "short" });

function title(game: Game, winners: number[]): string {
  const number = game.current?.number ?? game.past.length;
  if (!game.over) return `Resume round ${number}${game.length ? ` of ${game.length}` : ""}`;
  if (!winners.length) return "No rounds scored";
  return `${named(game, winners)} ${winners.length > 1 ? "shared the win" : "won"}`;
}
