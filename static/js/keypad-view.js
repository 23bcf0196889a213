// Fills in the keypad from the game and from what is being entered.

import { $, $$, counted, element, fill, write } from "./dom.js";
import { entered } from "./draft.js";
import { NOBODY, adjustments, cardPoints, isOut, missing, points, score, sum, total } from "./model.js";

/** The next seat to the left that has no score, unless this phone is only counting its own. */
export function nextMissing(round, { seat, own }) {
  const others = own ? [] : missing(round).filter((other) => other !== seat);
  return others.find((other) => round.seats.indexOf(other) > round.seats.indexOf(seat)) ?? others[0];
}

function button(action, value, ...children) {
  const node = element("button", { value }, ...children);
  node.dataset.do = action;
  return node;
}

const nameTag = (name) => element("bdi", { className: "clip" }, name);

export function paintKeypad(game, pad, warning) {
  const round = game.rounds[pad.round - 1];
  const swapping = pad.instead !== undefined;
  const out = swapping ? pad.instead : round.ending?.seat;
  const choosing = out === undefined || out === pad.seat;
  const name = (seat) => game.names[seat] ?? (seat === NOBODY ? "Nobody" : "Someone");

  write($("#pad-round"), `Round ${round.number} of ${game.rounds.length}`);
  write($("#pad-title bdi"), out === undefined ? "" : name(out));
  write($("#pad-title span"), out === undefined ? "Still in play" : " went out");
  const undoable = [round.ending, ...round.hands].some((entry) => entry && entry.id === game.undo?.id);
  $("#pad-undo").hidden = pad.correcting || !undoable;
  $("#pad-bonus").hidden = swapping || !(pad.correcting || game.named.length);

  const seats = round.seats.map((seat) => {
    const scored = seat === out ? "out" : ((isOut(round, seat) ? null : score(game, round, seat)) ?? "…");
    const node = button("seat", seat, nameTag(name(seat)), " ", element("small", {}, scored));
    node.setAttribute("aria-pressed", seat === pad.seat);
    return node;
  });
  fill($("#pad-seats"), ...seats);
  $("#pad-seats").classList.toggle("many", seats.length > 6);

  $("#pad-fixes").hidden = !pad.correcting || swapping;
  write($("#pad-buys"), game.buysKnown ? counted(round.buys[pad.seat], "buy") : "Buys not known");
  $("#pad-buy").hidden = $("#pad-unbuy").hidden = !game.buysKnown;
  $("#pad-unbuy").disabled = !round.buys[pad.seat];
  Object.assign($("#pad-out"), { hidden: choosing, value: pad.seat });
  write($("#pad-out bdi"), name(pad.seat));

  $("#pad-who").hidden = !choosing;
  $("#pad-hand").hidden = $("#pad-input").hidden = choosing;
  if (!choosing) return paintHand(game, round, pad, warning);
  const others = [...round.seats, NOBODY].filter((seat) => seat !== out);
  fill(
    $("#pad-who"),
    element("h2", {}, out === undefined ? "Who went out?" : "Was it someone else?"),
    ...others.map((seat) => button("wentOut", seat, nameTag(name(seat)), " ", element("small", {}, "went out"))),
  );
}

function paintHand(game, round, pad, warning) {
  const { seat, draft, instead } = pad;
  const hand = entered(draft);
  const worth = hand ? cardPoints(game, hand) : 0;
  const cards = hand?.cards ?? [];
  const before = total(game, seat) - points(game, round, seat);
  const added = worth + sum(adjustments(game, round, seat));

  let note = draft.typing ? "Type the total" : "Tap each card left in the hand";
  const theirs = !pad.replaces && round.hands[seat];
  if (theirs) note = `Another phone has entered ${cardPoints(game, theirs)}`;
  if (hand) note = `${before} ${added < 0 ? "−" : "+"} ${Math.abs(added)} = ${before + added}`;
  if (cards.length) note = `${counted(cards.length, "card")} · ${note}`;
  write($("#pad-name"), `${game.names[seat]}’s ${draft.typing ? "total" : "cards"}`);
  write($("#pad-note"), warning || note);
  $("#pad-note").classList.toggle("error", Boolean(warning));
  write($("#pad-total"), draft.typing && draft.digits ? draft.digits.replace("-", "−") : worth);

  fill($("#pad-cards"), ...cards.map(cardButton));

  for (const key of $$('[data-do="card"]')) write($("small", key), game.values[key.value]);
  $("#pad-ranks").hidden = draft.typing;
  $("#pad-digits").hidden = !draft.typing;
  write($("#pad-mode"), draft.typing ? "Tap cards" : "Type total");
  const next = nextMissing(round, pad);
  const last = instead !== undefined || pad.own || round.hands[seat] ? "Save" : "Save round";
  write($("#pad-save span"), next === undefined ? last : `Next: ${game.names[next]}`);
}

let [seatInSight, cardsInSight] = [];

/** Scroll to a newly chosen player and a new card. It costs a layout, so only where it may be needed. */
export function keepInSight() {
  const [seat, tray] = [$('#pad-seats [aria-pressed="true"]'), $("#pad-cards")];
  const cards = tray.children.length;
  if (seat !== seatInSight && seat.parentNode.children.length > 4) seat.scrollIntoView({ block: "nearest" });
  if (cards > cardsInSight && cards > 5) tray.scrollTop = tray.scrollHeight;
  [seatInSight, cardsInSight] = [seat, cards];
}

function cardButton(rank, index) {
  const node = button("removeCard", index, rank === "Joker" ? "★" : rank);
  node.setAttribute("aria-label", `Remove ${rank}`);
  return node;
}
