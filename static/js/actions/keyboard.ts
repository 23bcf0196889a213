// A real keyboard works the keypad. A key that is not understood is never skipped.

import { $ } from "../dom.js";
import { openGame } from "../phone/state.ts";
import type { Draft } from "../phone/types.ts";
import { cardKeys, type Round, rankAndColour } from "../rules/index.ts";
import { addCard, type Edit, erase, stray, type } from "./draft.ts";
import { closeKeypad, edit, save } from "./keypad.ts";

export function pressKey(event: KeyboardEvent): void {
  const open = openGame();
  const pad = open?.keypad.pad;
  const { key } = event;
  if (!open || !pad || $("#ask") || event.ctrlKey || event.metaKey || event.altKey) return;
  // Enter and Space still work a button that was reached with Tab.
  if ((key === "Enter" || key === " ") && (event.target as Element).matches("#keypad button:focus-visible")) return;
  const round = open.game.rounds[pad.round - 1];
  const takesAHand =
    pad.mode.name === "former winner" || (pad.mode.name !== "chips" && round.ending && round.out !== pad.seat);

  if (key === "Escape") closeKeypad();
  else if (key === "Enter" && (takesAHand || pad.mode.name === "chips")) save();
  else if (key === "Backspace" && takesAHand) edit(erase);
  else if ([...key].length === 1 && takesAHand) {
    const meant = pad.draft.typing ? inASum(key, pad.draft) : amongCards(key, pad.draft, round);
    if (meant) edit(meant);
  } else return;
  event.preventDefault();
  $("#pad-title")?.focus();
}

/** A space between two numbers is a plus. */
function inASum(key: string, { digits, fresh }: Draft): Edit | null {
  if (key === " ") return !fresh && /\d$/.test(digits) ? type("+") : null;
  return /[-+=\d]/.test(key) ? type(key) : stray(key);
}

/** A ten is 1 or 10, and a joker is *. Where colours matter, a capital is the red card. */
function amongCards(key: string, { cards }: Draft, round: Round): Edit | null {
  if (" ,+".includes(key) || (key === "0" && cards.at(-1)?.startsWith("10"))) return null;
  const rank = { "1": "10", "*": "Joker" }[key] ?? key.toUpperCase();
  const keys = cardKeys(round.house).filter((card) => rankAndColour(card)[0] === rank);
  const card = key === key.toLowerCase() ? keys[0] : keys.at(-1);
  return card ? addCard(card) : stray(key);
}
