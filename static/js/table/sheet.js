// The score sheet. A tap on a score corrects it.

import { h } from "../dom.js";
import { memory } from "../memory.js";
import { changed } from "../phone/store.js";
import { cardPoints } from "../rules/cards.js";
import { isArrival, pastLimit } from "../rules/round.js";
import { counted, signed } from "../rules/words.js";
import { fitNames, room, widthOf } from "./names.js";
import { NOBODY, told } from "./sentences.js";

const runningTotals = memory("running totals", false);

export function sheetView(context) {
  const { game, session, mayScore, url } = context;
  const { players, standings: places } = game;
  const running = runningTotals.get();
  const many = players.length > 6;
  const names = fitNames(game.names, Math.max(many ? 4.25 : 3.125, (room() - 5.25) / players.length) - 0.2, 0.875);
  const rounds = game.length
    ? game.rounds
    : game.rounds.filter((round) => round.ending || game.counted.includes(round));
  const head = (seat) =>
    h(
      "th",
      { scope: "col", class: widthOf(names[seat]) > 2.9 && "long", title: game.names[seat] },
      h("bdi.clip", names[seat]),
      !places[seat] && h("small", "left"),
    );
  const total = (seat) =>
    h(
      "td",
      { "data-total": seat, class: game.comparable && places[seat]?.place === 1 && "leader" },
      game.totals[seat],
    );

  function row(round) {
    const counts = game.counted.includes(round);
    const remark = round.ending && (!counts ? "not counted" : round.ending.seat === NOBODY && "nobody out");
    const contract = round.rules.alternatives?.length
      ? ""
      : round.rules.said?.brief || (round.rules.wild && game.length && `${round.rules.wild} wild`);
    return h(
      "tr",
      { "data-round": round.number, class: round === game.current && "current" },
      h(
        "th",
        { scope: "row" },
        h(
          "span",
          h("b", round.number),
          h("small", [contract, remark].filter(Boolean).join(": ").replace(/(\d) /g, "$1\u00a0")),
        ),
      ),
      players.map((seat) =>
        round.seats.includes(seat)
          ? h("td", counts && scoreCell(context, round, seat, running))
          : h("td.muted", "–", h("span.unseen", "not dealt in")),
      ),
    );
  }

  return [
    h(
      "header.banner.bar",
      h("div", h("h1", { tabindex: -1 }, "Score sheet"), mayScore && h("p", "Tap a score to correct it")),
      h(
        "button.toggle",
        { "aria-pressed": running, onclick: () => changed(runningTotals.set(!running)) },
        "Running totals",
      ),
    ),
    h(
      "div.scroll",
      { tabindex: 0, role: "group", "aria-label": "Score sheet" },
      h(
        "table.sheet",
        { class: many && "many" },
        h("thead", h("tr", h("th", { scope: "col" }, h("span.unseen", "Round")), players.map(head))),
        h("tbody", rounds.map(row)),
        h("tfoot", h("tr", h("th", { scope: "row" }, "Total"), players.map(total))),
      ),
      h(
        "div.below",
        extrasList(context, () => true),
        h("a.button", { href: `${url}/changes` }, "All changes"),
        h("div", { html: session.extras.chart ?? "" }),
      ),
    ),
  ];
}

function scoreCell({ game, session, mayScore, act, url }, round, seat, running) {
  const [points, added, buys, hand] = [
    round.scores[seat],
    round.adjustments[seat],
    round.buys[seat],
    round.hands[seat],
  ];
  const [isOut, over] = [seat === round.out, pastLimit(round, seat) > 0];
  const shown = points === null ? (round.ending ? "?" : "·") : running ? round.totals[seat] : points;
  const saysOut = isOut && !running && !points;
  const notes = [
    isOut && !saysOut && "out",
    isOut && round.multiplier > 1 && `×${round.multiplier}`,
    hand && game.rules.scoring !== "own hands" && !round.asWritten && `held\u00a0${cardPoints(round, hand)}`,
    added.length > 0 && points !== null && !isOut && String(round.takings[seat]),
    ...(isOut && added.length === 1 && added[0] === points && !running ? [] : added.map(signed)),
    hand?.down && "down",
    hand?.total && game.rules !== game.stored.rules && "typed", // which new card values cannot rescore
  ];
  const waiting =
    session.trouble &&
    session.copy.tag &&
    session.taps.some((tap) => tap.seat === seat && tap.round === round.number);
  const correct = (event) => event.preventDefault() ?? act.correct(round, seat);
  return h(
    "a",
    {
      href: mayScore && `${url}/score?round=${round.number}&seat=${seat}&view=sheet`,
      onclick: mayScore ? correct : null,
      class: waiting && "waiting",
    },
    h("span.unseen", `${game.names[seat]}, round ${round.number}: `),
    h("span.score", { class: isOut && "went-out" }, saysOut ? "out" : shown),
    h("span.parts", notes.filter(Boolean).join(" ")),
    h("span.bought", { class: over && "over" }, buys > 0 && counted(buys, "buy"), over && "!"),
  );
}

/** Bonuses, penalties, calls and latecomers' starts, each with the way to mend it. */
export function extrasList({ game, mayScore, act, link }, wanted) {
  function item(round, extra) {
    const described = { "aria-describedby": `given-${extra.id}` };
    const mend = isArrival(extra)
      ? game.rules.scoring !== "chips" && link("a.button.quiet", `start&of=${extra.id}`, "Correct")
      : h(
          "button.quiet",
          {
            ...described,
            onclick: () => act.record({ kind: "removal", round: round.number, target: extra.id }),
          },
          "Remove",
        );
    return h(
      "li.given",
      h("span", { id: `given-${extra.id}` }, `Round ${round.number}: ${told(game, extra)[0]}`),
      mayScore && mend,
    );
  }
  return h(
    "ul",
    game.counted.map((round) => round.extras.filter(wanted).map((extra) => item(round, extra))),
  );
}
