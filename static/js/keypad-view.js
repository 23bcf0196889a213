// Fills in the keypad from the game and from what is being entered.

import { $, $$, counted, element, morph, write } from "./dom.js";
import { entered } from "./draft.js";
import { NOBODY, cardPoints, isOut, missing, readSeat, score, total } from "./model.js";

/** The next seat to the left that has no score, if there is one. */
export function nextMissing(round, seat) {
  const others = missing(round).filter((other) => other !== seat);
  return others.find((other) => other > seat) ?? others[0];
}

export function paintKeypad(game, pad, warning) {
  const round = game.rounds[pad.round - 1];
  const swapping = pad.instead !== undefined;
  const out = swapping ? pad.instead : round.ending?.seat;
  const choosing = out === undefined || out === pad.seat;
  const name = (seat) => (seat === NOBODY ? "Nobody" : game.names[seat]);

  write($("#pad-round"), `Round ${round.number} of ${game.rounds.length}`);
  write($("#pad-title bdi"), out === undefined ? "" : name(out));
  write($("#pad-title span"), out === undefined ? "Still in play" : " went out");
  const undoable = [round.ending, ...round.hands].some((entry) => entry && entry.id === game.undo?.id);
  $("#pad-undo").hidden = pad.correcting || !undoable;

  $$("#pad-seats button").forEach((button, seat) => {
    const points = isOut(round, seat) ? null : score(game, round, seat);
    const current = String(seat === pad.seat);
    write($("small", button), seat === out ? "out" : (points ?? "…"));
    if (button.getAttribute("aria-pressed") === current) return;
    button.setAttribute("aria-pressed", current);
    if (seat === pad.seat) button.scrollIntoView({ block: "nearest", inline: "nearest" });
  });

  $("#pad-fixes").hidden = !pad.correcting || swapping;
  write($("#pad-buys"), counted(round.buys[pad.seat], "buy"));
  $("#pad-unbuy").disabled = !round.buys[pad.seat];
  Object.assign($("#pad-out"), { hidden: choosing, value: pad.seat });
  write($("#pad-out bdi"), name(pad.seat));

  $("#pad-who").hidden = !choosing;
  write($("#pad-who h2"), out === undefined ? "Who went out?" : "Was it someone else?");
  for (const button of $$("#pad-who button")) button.hidden = readSeat(button.value) === out;

  $("#pad-hand").hidden = $("#pad-input").hidden = choosing;
  if (!choosing) paintHand(game, round, pad, warning);
}

function paintHand(game, round, { seat, draft, instead }, warning) {
  const hand = entered(draft);
  const points = hand ? cardPoints(game, hand) : 0;
  const cards = hand?.cards ?? [];
  const before = total(game, seat) - (score(game, round, seat) ?? 0);
  const added = points + round.buys[seat] * game.buyPoints;

  let note = draft.typing ? "Type the total" : "Tap each card left in the hand";
  if (hand) note = `${before} ${added < 0 ? "−" : "+"} ${Math.abs(added)} = ${before + added}`;
  if (cards.length) note = `${counted(cards.length, "card")} · ${note}`;
  write($("#pad-name"), `${game.names[seat]}’s ${draft.typing ? "total" : "cards"}`);
  write($("#pad-note"), warning || note);
  $("#pad-note").classList.toggle("error", Boolean(warning));
  write($("#pad-total"), draft.typing && draft.digits ? draft.digits.replace("-", "−") : points);

  const tray = $("#pad-cards");
  const grew = cards.length > tray.children.length;
  const wanted = element("div");
  wanted.append(...cards.map(cardButton));
  morph(tray, wanted);
  if (grew) tray.scrollTop = tray.scrollHeight;

  $("#pad-ranks").hidden = draft.typing;
  $("#pad-digits").hidden = !draft.typing;
  write($("#pad-mode"), draft.typing ? "Tap cards" : "Type total");
  const next = nextMissing(round, seat);
  const last = instead !== undefined || round.hands[seat] ? "Save" : "Save round";
  write($("#pad-save span"), next === undefined ? last : `Next: ${game.names[next]}`);
}

function cardButton(rank, index) {
  const button = element("button", { value: index, textContent: rank === "Joker" ? "★" : rank });
  button.dataset.do = "removeCard";
  button.setAttribute("aria-label", `Remove ${rank}`);
  return button;
}
