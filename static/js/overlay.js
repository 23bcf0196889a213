// Shows the taps that are still on their way, on top of the server's last page.

import { $, $$, counted, element, fill, signed, write } from "./dom.js";
import { adjustments, handSize, isOut, missing, score, sum, total } from "./model.js";

const MOST_COINS = 4;
const pastLimit = (round, seat) => Math.max(0, round.buys[seat] - (round.limit ?? Infinity));

export function overlay(page, game) {
  for (const node of $$("[data-total]", page)) {
    const now = String(total(game, Number(node.dataset.total)));
    if (node.textContent === now) continue;
    write(node, now);
    // Who leads is for the server to say, and its last word is now out of date.
    for (const gap of $$(".behind", page)) write(gap, "");
    for (const cell of $$(".leader", page)) cell.classList.remove("leader");
  }
  for (const option of $$('[name="round"] option', page)) option.disabled = option.value > game.counted.length;
  for (const round of game.rounds) sheetRow(page, game, round);
  if ($(".players", page)) table(page, game, game.current);
  for (const { round, seat } of game.waiting) {
    const places = `[data-round="${round}"] [data-seat="${seat}"], .players [data-seat="${seat}"]`;
    for (const node of $$(places, page)) node.classList.add("waiting");
  }
}

function table(page, game, round) {
  for (const banner of $$("[data-banner]", page)) {
    banner.hidden = banner.dataset.banner !== String(round?.number ?? "none");
  }
  for (const button of $$(".players button", page)) button.disabled = !round;
  $("#playing", page).hidden = !round || Boolean(round.ending);
  $("#counting", page).hidden = !round?.ending;
  if (!round) return;

  const waitingFor = missing(round);
  const names = waitingFor.map((seat) => game.names[seat]);
  const last = names.pop();
  write($("#counting p", page), `No score yet for ${names.length ? `${names.join(", ")} and ` : ""}${last}`);
  $("#counting a", page).search = `?round=${round.number}&seat=${waitingFor[0]}`;

  for (const row of $$(".players li", page)) {
    const seat = Number(row.dataset.seat);
    const penalty = round.buys[seat] * game.penaltyCards;
    const held = handSize(game, round, seat);
    write($(".holding", row), `${held} cards${penalty ? `, ${penalty} penalty` : ""}`);
    $(".out", row).classList.toggle("primary", isOut(round, seat));
    coins($(".coins", row), round, seat);
  }
}

function coins(node, round, seat) {
  const buys = round.buys[seat];
  const over = pastLimit(round, seat);
  const coin = (_, n) => element("i", { className: n < round.limit - buys ? "coin" : "coin spent" });
  node.setAttribute("aria-label", `${counted(buys, "buy")} used`);
  const few = round.limit && round.limit <= MOST_COINS;
  const count = round.limit === null ? buys : `${buys}/${round.limit}`;
  const marks = few ? Array.from({ length: round.limit }, coin) : [element("b", {}, count)];
  fill(node, ...marks, ...(over ? [element("b", { className: "over" }, `+${over}`)] : []));
}

function sheetRow(page, game, round) {
  const row = $(`[data-round="${round.number}"]`, page);
  row.classList.toggle("current", round === game.current);
  for (const cell of $$("a", row)) {
    const seat = Number(cell.dataset.seat);
    const [points, buys, over] = [score(game, round, seat), round.buys[seat], pastLimit(round, seat)];
    const out = isOut(round, seat) && (points ? `out ${points}` : "out");
    cell.hidden = !game.counted.includes(round);
    write($(".score", cell), out || (points ?? (round.ending ? "?" : "·")));
    $(".score", cell).classList.toggle("went-out", Boolean(out));
    const added = adjustments(game, round, seat);
    const parts = added.map(signed);
    if (added.length && points !== null) parts.unshift(points - sum(added));
    write($(".parts", cell), parts.join(" "));
    write($(".bought", cell), buys ? counted(buys, "buy") + (over ? "!" : "") : "");
    $(".bought", cell).classList.toggle("over", over > 0);
  }
}
