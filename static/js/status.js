// The line under the views, Undo beside it, and what a screen reader is told.

import { $, counted, write } from "./dom.js";
import { total } from "./model.js";

/** Gives the words of any trouble, which the keypad shows too. */
export function paintStatus(game, outbox, live) {
  const taps = outbox.waiting().length;
  const cause = taps ? outbox.trouble || live.trouble : live.trouble;
  const trouble = cause && cause + (taps ? ` ${counted(taps, "tap")} waiting on this phone.` : "");
  const hint = game.current ? $("#last").dataset.hint : "";
  const idle = outbox.repeated ? "That was already recorded." : (game.undo?.words ?? hint);
  write($("#last span"), trouble || (taps ? "Saving…" : idle));
  $("#last").classList.toggle("error", Boolean(trouble));
  $("#app").classList.toggle("cut-off", Boolean(trouble));
  // Hiding it for the moment that an undo takes would drop the keyboard's focus.
  $("#undo").hidden = !taps && (!game.undo || outbox.repeated);
  $("#undo").setAttribute("aria-disabled", !game.undo);
  return trouble;
}

export function announce(game) {
  const round = game.current;
  if (round?.ending || $("#keypad").open) return;
  const heading = $("#table .banner:not([hidden]) h1").textContent;
  const seats = (game.counted.at(-1) ?? game.rounds[0]).seats;
  const totals = seats.map((seat) => `${game.names[seat]} ${total(game, seat)}`).join(", ");
  write($("#news"), `${round ? `Round ${round.number}. ` : ""}${heading}. Totals: ${totals}.`);
}
