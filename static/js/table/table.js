// The table: the round's contract, and a row for each player.

import { h } from "../dom.js";
import { pastLimit, rulesFor } from "../rules/round.js";
import { counted, named } from "../rules/words.js";
import { fitNames, room, shortNames } from "./names.js";
import { NOBODY } from "./sentences.js";

const MOST_COINS = 4;
const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const roundTitle = (game, round) =>
  game.length ? `Round ${round.number} of ${game.length}` : `Round ${round.number}`;

export function tableView({ game, round, act, link, session }) {
  const gaps = game.gaps.map((gap) =>
    h(
      "button.gap",
      { onclick: () => act.count(gap) },
      `Round ${gap.number} still needs a score for ${named(game, gap.missing)}.`,
    ),
  );
  if (!round) return [h("header.banner", h("h1", "No rounds left to play")), h("div.scroll", gaps)];
  const many = round.seats.length > 6;
  const small = many || room() < 22.5;
  const digits = Math.max(3, ...game.totals.map((total) => String(total).length));
  const names = fitNames(game.names, room() - 11 - digits * (small ? 1 : 1.15), small ? 1.0625 : 1.25);
  return [
    roundBanner(game, round, many),
    h(
      "div.scroll",
      h("div", gaps),
      h(
        "ol.players",
        { class: many && "many" },
        round.seats.map((seat) => playerRow(game, round, seat, names[seat], act, session)),
      ),
    ),
    round.ending
      ? h(
          "div.round-end",
          { id: "counting" },
          h("p.clamp", `No score yet for ${named({ names }, round.missing)}`),
          session.trouble &&
            game.rounds[round.number] &&
            h("button.quiet", { onclick: act.moveOn }, "Next round"),
          h("button.primary", { onclick: () => act.count(round) }, "Count hands"),
        )
      : h(
          "div.round-end",
          { id: "playing" },
          h("button.quiet", { onclick: act.redeal }, "Redeal"),
          link("a.button.quiet", "bonus", "Bonus"),
          game.rules.shanghai_call && link("a.button.quiet", "call", "Shanghai"),
          h("button.quiet", { onclick: () => act.wentOut(NOBODY) }, "Nobody went out"),
          game.rules.end === "table says" &&
            game.past.length > 0 &&
            h("button.quiet", { onclick: act.end }, "End the game"),
        ),
  ];
}

function roundBanner(game, round, many) {
  const { said, no_discard, wild } = round.rules;
  const names = shortNames(game.names, 11);
  const next = game.length && game.rounds[round.number];
  const title = said?.brief
    ? capital(said.words)
    : game.rules.own_contracts
      ? "Each on their own contract"
      : game.rules.name;
  const card = (text) =>
    h("i", { class: /[♥♦]/.test(text) && "red" }, text.slice(0, -1), h("br"), `${text.at(-1)}\ufe0e`);
  const coming = next && [
    next.rules.said.brief && next.rules.said.words,
    next.rules.no_discard && "no discard",
    next.rules.wild !== wild && `${next.rules.wild ?? "nothing"} wild`,
  ];
  return h(
    "header.banner",
    { "data-banner": round.number },
    h(
      "p.deal",
      h("b", roundTitle(game, round)),
      h("span", h("bdi", names[round.dealer]), ` deals ${round.deal}`),
      round.seats.length < 6 && h("span", h("bdi", names[round.firstToPlay]), " plays first"),
    ),
    h("h1", { tabindex: -1, class: title.length > 50 && "long" }, title),
    !many &&
      said?.brief &&
      !round.rules.alternatives.length &&
      h(
        "div.melds",
        { "aria-hidden": true },
        said.example.map((meld) => h("span", meld.map(card))),
      ),
    no_discard && h("p.warning", h("b", "No discard:"), " lay your whole hand at once"),
    wild && h("p.warning", "Wild: ", h("b", wild)),
    game.rules.target && h("p", `Playing to ${game.rules.target}`),
    next &&
      h(
        "p",
        `Next: ${coming.filter(Boolean).join(", ") || "the same"}`,
        game.rules.deal_passes === "winner"
          ? ` · ${next.deal} cards`
          : [` · ${next.deal} dealt by `, h("bdi", names[next.dealer])],
      ),
  );
}

function playerRow(game, round, seat, shortName, act, session) {
  const [name, buys, own] = [game.names[seat], round.buys[seat], rulesFor(round, seat)];
  const buying = round.rules.buy_limit !== 0 || buys > 0;
  const penalty = round.seats.length < 6 && buys * game.rules.penalty_cards; // it takes a second line
  const waiting = session.trouble && session.copy.tag && session.taps.some((tap) => tap.seat === seat);
  return h(
    "li",
    { key: seat, class: waiting && "waiting" },
    h("b.name.clip", { title: name }, h("bdi", shortName)),
    h("b.total", { "data-total": seat }, game.totals[seat]),
    h(
      "small.detail",
      seat === round.dealer && h("mark", "Dealer"),
      h("span.behind", gapOf(game, seat)),
      game.rules.own_contracts &&
        h(
          "span.own",
          `Contract ${round.madeBefore[seat] + 1}: ${own.said.words}${own.no_discard ? ", no discard" : ""}`,
        ),
      (buying || game.rules.shanghai_call) &&
        h("span.holding", counted(round.handSizes[seat], "card"), penalty > 0 && `, ${penalty}\u00a0penalty`),
    ),
    buying &&
      h(
        "button.buy",
        {
          onclick: () => act.buy(seat),
          "aria-label": `Buy for ${name}`,
          "aria-describedby": `coins-${seat}`,
        },
        "Buy",
        coins(round, seat),
      ),
    h(
      "button.out",
      {
        onclick: () => act.wentOut(seat),
        class: seat === round.out && "primary",
        "aria-label": `${name} went out`,
      },
      "Out",
    ),
  );
}

function gapOf({ comparable, standings: places, atTable }, seat) {
  if (!comparable || !places[seat]) return "";
  const { behind, contractsBehind } = places[seat];
  if (behind || contractsBehind) return behind ? `${behind} behind` : "";
  return atTable.some((other) => places[other].place > 1) ? "leads" : "level";
}

/** A coin for each buy left, a ring for each one spent, and words where coins cannot tell. */
function coins(round, seat) {
  const [buys, limit, over] = [round.buys[seat], round.buyLimits[seat], pastLimit(round, seat)];
  const coin = (_, n) => h("i.coin", { class: n >= limit - buys && "spent" });
  let marks = limit === null ? buys > 0 && `${buys} used` : `${limit - buys} left`;
  if (limit && limit <= MOST_COINS && !round.house.game_buys) marks = Array.from({ length: limit }, coin);
  return h(
    "span.coins",
    { id: `coins-${seat}`, role: "img", "aria-label": `${counted(buys, "buy")} used` },
    over ? h("b.over", `${over} over`) : marks,
  );
}
