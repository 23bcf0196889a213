// The screens outside a game, under their tabs. Home leads with the game in play.

import { NEARLY_FULL, SAFARI_FORGETS } from "../actions/site.ts";
import { $, h } from "../dom.js";
import { hasScorebook } from "../phone/address.ts";
import { isSafariTab } from "../phone/shell.ts";
import { type HeldGame, isUnsent, type State } from "../phone/state.ts";
import { counted } from "../rules/index.ts";
import { NO_STORAGE } from "../words/sentences.ts";
import { iconSteps, isReady, READY } from "./along.ts";
import { gameCard } from "./game-card.ts";
import { type Drawing, heading } from "./parts.ts";
import { settingsTab } from "./settings.ts";
import { historyTab, saveButton } from "./site.ts";
import { unsentPanel, waitingMark } from "./unsent.ts";

const FINISHED_SHOWN = 3;

export function homeScreen(state: State): Drawing {
  const { route, pack, offline, troubles, games } = state;
  if (route.screen !== "home") return null;
  // Before its first pack a phone may be either. A guest's never gets one.
  const isHousehold = Boolean(pack) || !(offline || troubles.pack?.shut_out || games.length);
  const tab = (name: string, href: string) =>
    h("a", { href, "aria-current": name.toLowerCase() === route.tab ? "page" : null }, name);
  return [
    { home: homeTab, history: historyTab, settings: settingsTab }[route.tab](state, isHousehold),
    isHousehold &&
      h(
        "nav.tabs.main-tabs",
        { "aria-label": "Scorebook" },
        tab("Home", "/"),
        tab("History", "/history"),
        hasScorebook && tab("Ranking", "/statistics"),
        tab("Settings", "/settings"),
      ),
  ];
}

function homeTab(state: State, isHousehold: boolean): Drawing {
  const { pack, offline } = state;
  const games = [...state.games].reverse();
  const inPlay = games.filter(({ game }) => game && !game.over);
  const finished = games
    .filter(({ game }) => game?.over)
    .filter((held, index) => index < FINISHED_SHOWN || isUnsent(held));
  const card = (held: HeldGame, isForemost = false) => gameCard(held, waitingMark(state, held), isForemost);
  const logo = h("img", { src: $("[rel=icon]").href, alt: "", width: 40, height: 40 });
  return [
    h("header.banner.bar.home", heading([logo, "Scorekeeper"])),
    h(
      "main.page.spread.home",
      pack?.welcome && !offline && h("div", { html: pack.welcome }),
      !state.storageWorks && h("p.problem", { role: "alert" }, NO_STORAGE),
      hasScorebook ? computerNotices(state) : siteNotices(state),
      pack && !pack.latest.length && !games.length && firstVisit(),
      h("div.foremost", inPlay[0] && card(inPlay[0], true), isHousehold && waysOn(state, !inPlay.length)),
      unsentPanel(state),
      h(
        "div.games",
        [...inPlay.slice(1), ...finished].map((held) => card(held)),
      ),
      hasScorebook && !offline && isReady(state) && h("p.muted.ready", READY),
    ),
  ];
}

const waysOn = ({ pack, games }: State, isFirst: boolean) =>
  h(
    "div.stack",
    h(
      "div.pair.begin",
      h("a.button", { href: "/new", class: isFirst && "primary" }, "New game"),
      h("a.button", { href: "/contracts" }, "Contracts"),
    ),
    pack?.lead && h("a.leader", { href: "/statistics" }, h("b", pack.lead.headline), h("small", pack.lead.detail)),
    !hasScorebook && games.length > 0 && saveButton(),
  );

function computerNotices({ pack, offline, handedIn, troubles }: State): Drawing {
  return [
    handedIn > 0 && h("p.note", { role: "status" }, `This phone has handed in ${counted(handedIn, "game")}.`),
    offline &&
      h("p.note", `The computer is out of reach.${pack ? " You can play, and this phone keeps the scores." : ""}`),
    !offline && troubles.pack && h("p.note", troubles.pack.error),
    troubles.pack?.shut_out && h("a.button", { href: "/", "data-from-server": true }, "Sign in"),
    pack?.former_address && pack.former_address !== location.origin && newAddress(pack.former_address),
  ];
}

const siteNotices = (state: State) => [
  state.storageWorks && state.nearlyFull && h("p.problem", { role: "alert" }, NEARLY_FULL),
  isSafariTab && h("section.stack.note", h("h2", "First, make an icon"), h("p", SAFARI_FORGETS), iconSteps(state)),
];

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
      `It was ${former}. An icon made there no longer reaches it, and may still hold games. Open the old icon. If it offers “Copy them as text”, tap that, and paste into Import here. Then make a new icon.`,
    ),
  );
