// Home. It leads with the game in play.

import { $, h } from "../dom.js";
import { gamePath } from "../phone/address.ts";
import { type HeldGame, isUnsent, type State } from "../phone/state.ts";
import { byPlace, counted } from "../rules/index.ts";
import { contractTitle, dated, NO_STORAGE, verdict } from "../words/sentences.ts";
import { takeItAlong } from "./along.ts";
import { type Drawing, heading } from "./parts.ts";
import { unsentPanel } from "./unsent.ts";

const SCOREBOOK = {
  History: "/history",
  Statistics: "/statistics",
  Players: "/players",
  "House rules": "/rules",
};
const HOUSEHOLD = { Import: "/import", Export: "/export", "Household code": "/household" };

export function homeScreen(state: State): Drawing {
  const { pack, offline, handedIn, troubles } = state;
  const games = state.games.reverse();
  const inPlay = games.filter(({ game }) => game && !game.over);
  const finished = games.filter((held) => held.game?.over && !isUnsent(held));
  const shutOut = troubles.pack?.shut_out && troubles.pack;
  const isHousehold = Boolean(pack) || !(offline || shutOut || games.length);
  const logo = h("img", { src: $("[rel=icon]").href, alt: "", width: 40, height: 40 });
  return [
    h("header.banner.bar.home", heading([logo, "Scorekeeper"])),
    h(
      "main.page",
      pack?.welcome && !offline && h("div", { html: pack.welcome }),
      !state.storageWorks && h("p.problem", { role: "alert" }, NO_STORAGE),
      handedIn > 0 && h("p.note", { role: "status" }, `This phone has handed in ${counted(handedIn, "game")}.`),
      offline &&
        h("p.note", `The computer is out of reach.${pack ? " You can play, and this phone keeps the scores." : ""}`),
      !offline && troubles.pack && h("p.note", troubles.pack.error),
      shutOut && h("a.button", { href: "/", "data-from-server": true }, "Sign in"),
      inPlay.map((held, index) => gameCard(held, index === 0)),
      pack && !pack.latest.length && !games.length && firstVisit(),
      isHousehold &&
        h(
          "div.pair.begin",
          h("a.button", { href: "/new", class: !inPlay.length && "primary" }, "New game"),
          h("a.button", { href: "/contracts" }, "Contracts"),
        ),
      unsentPanel(state),
      pack?.former_address && pack.former_address !== location.origin && newAddress(pack.former_address),
      finished.length > 0 && [h("h2", "Finished"), finished.slice(0, 3).map((held) => gameCard(held))],
      isHousehold && [
        h("h2", "Scorebook ", offline && h("small", "Needs the computer")),
        links("Scorebook", SCOREBOOK),
      ],
      !shutOut && takeItAlong(state),
      isHousehold && links("Household", HOUSEHOLD),
    ),
  ];
}

const links = (label: string, pages: Record<string, string>) =>
  h(
    "nav.list",
    { "aria-label": label },
    Object.entries(pages).map(([name, href]) => h("a", { href }, name)),
  );

const firstVisit = () =>
  h(
    "div.first-visit",
    h("h2", "No games yet"),
    h("p", "You deal the cards for Shanghai Rummy. Scorekeeper knows the contracts, counts the buys and adds up."),
  );

const newAddress = (former: string) =>
  h(
    "details.stack.note",
    h("summary", "The computer has a new address"),
    h(
      "p",
      `It was ${former}. An icon made there no longer reaches it, and may still hold games. Open the old icon. If it lists any under “Only on this phone”, tap “Copy them as text”, and paste that into Import here. Then make a new icon.`,
    ),
  );

function gameCard({ key, copy, game }: HeldGame, leads = false): Drawing {
  if (!copy || !game) return null;
  const number = game.current?.number ?? game.past.length;
  const title = game.over ? verdict(game) : `Resume round ${number}${game.length ? ` of ${game.length}` : ""}`;
  const total = (seat: number) => h(`span.seat-${seat}`, h("bdi", game.names[seat]), " ", h("b", game.totals[seat]));
  return h(
    "a.game",
    { key, href: gamePath(key), class: leads ? "leads" : !game.over && "in-play" },
    h("b", title),
    leads && game.current && h("span", contractTitle(game, game.current)),
    h("span.totals", byPlace(game).map(total)),
    h("small", `${dated(copy.played_on)} · `, h("bdi", game.rules.name)),
  );
}
