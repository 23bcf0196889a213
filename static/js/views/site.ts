// What only the static site shows: this phone's History, and the ways to save and open its games.

import { GAMES_PER_PAGE, pageOf } from "../actions/site.ts";
import { openArchive, saveAllGames } from "../actions/site-files.ts";
import { h } from "../dom.js";
import type { State } from "../phone/state.ts";
import { gameCard } from "./game-card.ts";
import { type Drawing, heading } from "./parts.ts";

export const saveButton = () =>
  h(
    "div.note.save",
    h("p", "Your games are only on this phone."),
    h("button", { onclick: saveAllGames }, "Save all games"),
  );

export function historyTab({ route, shelved }: State): Drawing {
  const page = pageOf(route);
  const games = shelved ?? [];
  const pageLink = (label: string, number: number) => h("a.button", { href: `/history?page=${number}` }, label);
  return [
    h("header.banner.bar", heading("History"), openButton()),
    h(
      "main.page.spread",
      games.length > 0 && saveButton(),
      shelved?.length === 0 && h("p", "No games yet. If another phone has saved its games, open that file here."),
      h(
        "div.games",
        games.slice(0, GAMES_PER_PAGE).map((held) => gameCard(held)),
      ),
      h("div.pair", page > 1 && pageLink("Newer", page - 1), games[GAMES_PER_PAGE] && pageLink("Older", page + 1)),
    ),
  ];
}

function openButton(): Drawing {
  const onchange = async (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.length) await openArchive(input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  return h("label.button.quiet.open-file", "Open a file", h("input.unseen", { type: "file", onchange }));
}
