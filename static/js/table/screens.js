// A game's screens other than the table, by the `view` in their address.

import { h } from "../dom.js";
import { bonusView, callView, meView, moreView, startView } from "./forms.js";
import { pictureView, resultView } from "./result.js";
import { NEEDS_SERVER } from "./sentences.js";
import { sheetView } from "./sheet.js";

const titled = (title, view) => (context) => [
  h("header.banner.bar", h("h1", { tabindex: -1 }, title), context.link("a.button.quiet", "table", "Close")),
  h("div.scroll", { tabindex: 0 }, h("div.page", view(context))),
];

export const screens = {
  table: resultView, // once the game is over
  sheet: sheetView,
  more: moreView,
  me: titled("Which one are you?", meView),
  bonus: titled("Bonus or penalty", bonusView),
  call: titled("Shanghai call", callView),
  start: titled("A latecomer’s start", startView),
  picture: titled("A picture of the result", pictureView),
  rules: titled("The rules", ({ session }) =>
    h("div.stack.prose", { html: withValues(session.extras.rules ?? NEEDS_SERVER, session.game.rules) }),
  ),
};

/** The server wrote the page before New game changed these three. */
function withValues(page, { values, penalty_cards }) {
  const now = { ace: values.A, joker: values.Joker, penalty_cards };
  return page.replace(/(data-rule="(\w+)">)\d+/g, (_, opening, name) => opening + now[name]);
}
