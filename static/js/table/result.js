// The end of a game: who won, what it meant, and a picture of it.

import { h } from "../dom.js";
import { changed } from "../phone/store.js";
import { counted } from "../rules/words.js";
import { picture } from "./picture.js";
import { verdict } from "./sentences.js";

const byPlace = (game) =>
  [...game.players].sort((a, b) => (game.standings[a]?.place ?? 99) - (game.standings[b]?.place ?? 99));
const ending = (game) =>
  `${game.endedEarly ? "Ended early" : "Final scores"}, after ${counted(game.past.length, "round")}`;

export function resultView({ game, session, act, link, mayScore, isHost, url }) {
  const { story = [], tonight } = session.extras;
  const [, second] = [...new Set(game.atTable.map((seat) => game.standings[seat].place))].sort(
    (a, b) => a - b,
  );
  const runnerUp = Object.values(game.standings).find(({ place }) => place === second);
  const lead = !runnerUp
    ? "Everyone is level"
    : `by ${runnerUp.behind ? counted(runnerUp.behind, "point") : counted(runnerUp.contractsBehind, "contract")}`;

  function row(seat) {
    const { place, behind, contractsBehind } = game.standings[seat] ?? {};
    const gap = contractsBehind
      ? `${counted(contractsBehind, "contract")} behind`
      : behind > 0 && `${behind} behind`;
    return h(
      "tr",
      { class: place === 1 && "winner" },
      h("td", place && h("span.place", place)),
      h("th", { scope: "row" }, h("bdi.name", game.names[seat])),
      h("td.muted", place ? gap : "left"),
      h("td.total", { "data-total": seat }, game.totals[seat]),
    );
  }
  const evening = ({ name, wins, total }) =>
    h("li", h("bdi", name), `: ${counted(wins, "win")}`, total !== null && `, ${total} in all`);

  return [
    h(
      "div.scroll",
      { tabindex: 0 },
      h(
        "header.banner.finish",
        h("p", ending(game)),
        h("h1", { tabindex: -1 }, verdict(game)),
        game.past.length > 0 && h("p", lead),
        h(
          "ul.story",
          story.map((line) => h("li", line)),
        ),
      ),
      game.past.length > 0 &&
        h(
          "table.standings",
          h(
            "thead.unseen",
            h(
              "tr",
              ["Place", "Player", "Behind", "Total"].map((name) => h("th", name)),
            ),
          ),
          h("tbody", byPlace(game).map(row)),
        ),
      tonight &&
        h(
          "section.page.tonight",
          h("h2", `Tonight, after ${tonight.games} games`),
          h("ul", tonight.players.map(evening)),
        ),
    ),
    h(
      "div.pair.again",
      game.earlyEnd &&
        mayScore &&
        (isHost || !session.rematch) &&
        h("button", { onclick: act.carryOn }, "Carry on playing"),
      game.past.length > 0 && link("a.button", "picture", "Picture"),
      isHost && game.past.length > 0 && h("a.button", { href: `${url}/recap` }, "Recap"),
      mayScore &&
        !session.copy.imported &&
        h("button.primary", { onclick: act.rematch }, session.rematch ? "Go to the rematch" : "Rematch"),
    ),
  ];
}

let painted = {};

export function pictureView({ game, session: { copy } }) {
  if (painted.game !== game) {
    const mine = (painted = { game });
    const facts = {
      title: game.over ? verdict(game) : "The scores so far",
      day: copy.played_on,
      order: byPlace(game),
    };
    picture(game, facts).then((made) => changed(Object.assign(mine, made)));
  }
  const { src, file } = painted;
  if (!src) return h("p", "Drawing…");
  return [
    h("p", "Press and hold the picture to send or save it."),
    h(
      "div.pair",
      navigator.canShare?.({ files: [file] }) &&
        h("button.primary", { onclick: () => navigator.share({ files: [file] }).catch(() => {}) }, "Share"),
      !navigator.standalone && h("a.button", { href: src, download: file.name }, "Save the picture"),
    ),
    h("img.picture", { src, alt: "The standings and the score sheet" }),
  ];
}
