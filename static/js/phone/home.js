// Home, as the phone draws it without the server.

import { h } from "../dom.js";
import { alongPanel, gameCard, unsentPanel } from "./panels.js";
import { stocked } from "./stock.js";
import { gameOf, heldKeys, isUnsent, pack } from "./store.js";

const PAGES = { "All games": "/", Statistics: "/statistics", Players: "/players", "House rules": "/rules" };

export function homeView() {
  const inPlay = heldKeys()
    .filter((key) => !isUnsent(key) && !gameOf(key).over)
    .reverse();
  const { trouble } = stocked;
  return [
    h("header.banner.bar", h("h1", "Scorekeeper")),
    h(
      "main.page",
      pack.get() && h("a.button.primary", { href: "/app#/new" }, "New game"),
      trouble?.offline &&
        h(
          "p.muted",
          pack.get()
            ? "The computer is out of reach. You can play, and this phone keeps the scores."
            : "The computer is out of reach.",
        ),
      trouble?.shut_out && [h("p", trouble.message), h("a.button", { href: "/" }, "Sign in")],
      unsentPanel(),
      inPlay.length > 0 && [h("h2", "In play"), inPlay.map((key) => gameCard(key))],
      pack.get() &&
        h(
          "nav.ways.hub",
          { "aria-label": "Scorebook" },
          Object.entries(PAGES).map(([name, href]) => h("a.button", { href }, name)),
        ),
      !trouble?.shut_out && alongPanel(),
    ),
  ];
}
