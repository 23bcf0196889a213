// On the keypad: the hand that is being entered, and the keys.

import {
  addCard,
  type Edit,
  erase,
  faultIn,
  handOf,
  noCards,
  removeCard,
  removeTotal,
  setDown,
  type,
  wentDown,
} from "../actions/draft.ts";
import { edit, nextToCount, save, switchKeys } from "../actions/keypad.ts";
import { h } from "../dom.js";
import type { OpenGame, State } from "../phone/state.ts";
import type { Draft, Pad } from "../phone/types.ts";
import { cardKeys, cardPoints, cardValue, counted, type Game, type Round, rankAndColour, sum } from "../rules/index.ts";
import { NO_STORAGE } from "../words/sentences.ts";
import { type Drawing, fittedName, icon } from "./parts.ts";

/** More cards than this are drawn smaller. */
const CARDS_ACROSS = 6;
const KEY_ROWS = 3;
const MOST_KEYS_ACROSS = 7;
const SUIT = { r: "♥\ufe0e", b: "♠\ufe0e", "": "" };
const COLOUR = { r: "Red ", b: "Black ", "": "" };

export const saveButton = (...words: Drawing[]) =>
  h("button.primary", { id: "pad-save", onclick: save }, h("span.phrase", words));

const key = (change: Edit, attributes: object, ...children: Drawing[]) =>
  h("button", { onclick: () => edit(change), ...attributes }, children);

const eraseKey = () => key(erase, { "aria-label": "Erase", class: "erase" }, icon("erase"));

export function handView(state: State, { game, keypad }: OpenGame, pad: Pad, round: Round): Drawing {
  const { seat, draft, mode } = pad;
  const hand = handOf(draft, round, seat);
  const next = nextToCount(keypad, pad, round);
  const down = wentDown(draft, round, seat);
  const complaint = state.notice || faultIn(draft) || (!state.storageWorks && NO_STORAGE);
  const endsRound = (mode.name === "counting" || mode.name === "correcting") && !round.closed;
  const total = hand ? String(cardPoints(round, hand)) : draft.digits === "-" ? "-" : "0";
  const saveNoCards = () => {
    edit(noCards);
    save();
  };
  return [
    h(
      "div",
      { id: "pad-hand", class: draft.typing && "typing" },
      h(
        "div.sum",
        h(
          "div",
          h("h2.phrase", { id: "pad-name" }, fittedName(game.names, seat), draft.typing ? "’s hand" : "’s cards"),
          h(
            "p",
            { id: "pad-note", role: "status", class: complaint && "error" },
            complaint || noteOn(game, round, pad),
          ),
        ),
        game.rules.own_contracts &&
          key(
            setDown(!down),
            { "aria-pressed": down },
            h("span", { "aria-hidden": true }, down ? "☑ " : "☐ "),
            "Went down",
          ),
        round.house.last_turn && !hand && h("button", { onclick: saveNoCards }, "No cards"),
        h("output", { id: "pad-total", "aria-labelledby": "pad-name" }, total.replace("-", "−")),
      ),
      !draft.typing && tray(draft),
    ),
    h(
      "div",
      { id: "pad-input" },
      draft.typing ? digitKeys() : rankKeys(round),
      h(
        "div.finish-hand",
        h("button", { id: "pad-mode", onclick: () => switchKeys(pad) }, draft.typing ? "Tap cards" : "Type total"),
        saveButton(next !== undefined ? ["Next: ", fittedName(game.names, next)] : endsRound ? "Save round" : "Save"),
      ),
    ),
  ];
}

function face(card: string) {
  const [rank, colour] = rankAndColour(card);
  return { label: COLOUR[colour] + rank, text: rank + SUIT[colour], class: colour === "r" && "red" };
}

/** A total that was typed stays here beside the cards, which add to it. */
function tray({ cards, digits }: Draft): Drawing {
  const inTray = (card: string, index: number) =>
    key(
      removeCard(index),
      { "aria-label": `Remove ${face(card).label}`, class: face(card).class },
      card === "Joker" ? "★" : face(card).text,
    );
  return h(
    "div",
    { id: "pad-cards", role: "group", "aria-label": "Cards entered", class: cards.length > CARDS_ACROSS && "many" },
    digits &&
      key(removeTotal, { "aria-label": `Remove the typed ${digits}`, class: "typed" }, digits, h("small", "typed")),
    cards.map(inTray),
    (cards.length > 0 || digits) && cards.length < CARDS_ACROSS - 1 && h("small", "Tap one to remove it"),
  );
}

function rankKeys(round: Round): Drawing {
  const cards = cardKeys(round.house);
  const rankKey = (card: string) =>
    key(
      addCard(card),
      { value: card, "aria-label": face(card).label, "aria-describedby": `value-${card}`, class: face(card).class },
      face(card).text,
      h("small", { id: `value-${card}` }, cardValue(round.house, card, round.rules.wild)),
    );
  const columns = Math.min(MOST_KEYS_ACROSS, Math.ceil((cards.length + 1) / KEY_ROWS));
  return h("div.keys", { key: "cards", "data-columns": columns }, cards.map(rankKey), eraseKey());
}

function digitKeys(): Drawing {
  return h(
    "div.keys",
    { key: "digits", id: "pad-digits" },
    [..."123456789"].map((digit) => key(type(digit), {}, digit)),
    key(type("-"), { "aria-label": "Minus" }, "−"),
    key(type("0"), { class: "zero" }, "0"),
    eraseKey(),
    key(type("+"), { "aria-label": "Plus", class: "plus" }, "+"),
  );
}

function noteOn(game: Game, round: Round, { seat, draft }: Pad): string {
  const theirs = !draft.replaces && round.hands[seat];
  if (theirs) return `Another phone has entered ${cardPoints(round, theirs)}`;
  const hand = handOf(draft, round, seat);
  if (!hand) return draft.typing ? "Type the total, or add it up with +" : "Tap each card left in the hand";
  const counts = cardPoints(round, hand) * round.multiplier;
  const total = game.totals[seat] - round.points[seat] + counts + sum(round.adjustments[seat]);
  const scores = game.rules.scoring === "own hands" || round.asWritten;
  const isSum = draft.typing && /.[-+]|^\+/.test(draft.digits);
  const terms = [
    ...(draft.cards.length ? [cardPoints(round, { cards: draft.cards })] : []),
    draft.digits.replace(/^\+/, ""),
  ];
  const parts = [
    isSum && terms.join("+").replaceAll("-", "−"),
    hand.cards && !isSum && counted(hand.cards.length, "card"),
    round.multiplier > 1 && `counts ${counts}`,
    scores ? `new total ${total}` : "to the winner",
  ];
  return parts.filter(Boolean).join(" · ");
}
