// Counting hands at the end of a round, and correcting a round from the sheet.

import { $, $$ } from "./dom.js";
import { draftOf, edits, entered, keep, prefersTyping, recall } from "./draft.js";
import { keepInSight, nextMissing, paintKeypad } from "./keypad-view.js";
import { memory } from "./memory.js";
import { buy, isClosed, isOut, missing, readSeat, undo, wentOut } from "./model.js";
import { openForm } from "./views.js";

/** `getGame()` gives the game as it stands, `send(entry)` records an entry, and `mySeat()` may be -1. */
export function setUpKeypad(url, getGame, send, mySeat) {
  const dialog = $("#keypad");
  // What is on show, kept across a reload: { round, seat, correcting, draft, replaces, instead, own }.
  // `own` is set while this phone counts only its owner's hand.
  // `instead` is who really went out, while the hand of the player wrongly named is collected.
  const shown = memory(`keypad:${url}`, null, "sessionStorage");
  let pad = shown.get();
  let complaint = "";
  let trouble = "";
  let offered; // the ending for which the owner's keypad has come up

  const round = () => getGame().rounds[pad.round - 1];
  const draftKey = () => `${url}/${pad.round}/${round().redeals}/${pad.seat}`;

  function show(next) {
    pad = next;
    shown.set(pad);
    paint();
  }

  function paint() {
    if (pad && !getGame().counted[pad.round - 1]?.seats.includes(pad.seat)) return show(null);
    document.body.classList.toggle("counting", Boolean(pad));
    if (!pad) return dialog.close();
    paintKeypad(getGame(), pad, complaint || trouble);
    if (!dialog.open) dialog.showModal(); // last, so that it is laid out once
    keepInSight();
  }

  function open(number, seat, correcting, more) {
    if (seat === undefined) return show(null);
    pad = { round: number, seat, correcting };
    // Note now what is being replaced: the server asks if another phone changes it meanwhile.
    const saved = round().hands[seat];
    const draft = saved ? draftOf(saved) : (recall(draftKey()) ?? draftOf());
    show({ ...pad, draft, replaces: saved?.id ?? "", ...more });
  }

  function setDraft(changes) {
    const draft = { ...pad.draft, ...changes };
    if (!pad.replaces) keep(draftKey(), draft);
    show({ ...pad, draft });
  }

  /** Say who went out, then go to the owner's hand, or else the first that is missing. */
  function endRound(number, seat, correcting) {
    const before = getGame().rounds[number - 1];
    const former = before.ending?.seat;
    if (isClosed(before) && typeof former === "number") {
      return open(number, former, correcting, { instead: seat, replaces: before.ending.id });
    }
    if (former !== seat) send(wentOut(before, seat));
    const lacking = missing(getGame().rounds[number - 1]);
    const own = !correcting && lacking.includes(mySeat());
    open(number, own ? mySeat() : lacking[0], correcting, { own });
  }

  /** When someone has gone out, the owner's keypad comes up, once, and never over another. */
  function offer() {
    const { current } = getGame();
    if (!current?.ending || current.ending.id === offered) return;
    if (pad?.round === current.number) offered = current.ending.id;
    if (pad || $("#ask").open) return;
    offered = current.ending.id;
    if (missing(current).includes(mySeat())) open(current.number, mySeat(), false, { own: true });
  }

  /** Whether other phones have left nothing to count here. It must not stay for the next round. */
  function overtaken() {
    if (!pad || pad.correcting || pad.replaces || !round()) return false;
    if (!round().ending || (pad.own && isOut(round(), pad.seat))) return true;
    return !entered(pad.draft) && Boolean(pad.own ? round().hands[pad.seat] : isClosed(round()));
  }

  function save() {
    const { round: number, seat, correcting, replaces, instead } = pad;
    const hand = entered(pad.draft);
    if (!hand) {
      complaint = pad.draft.typing ? "Type the total first." : "Tap the cards first.";
      return paint();
    }
    const saved = round().hands[seat];
    const same = saved && JSON.stringify(entered(draftOf(saved))) === JSON.stringify(hand);
    const next = nextMissing(round(), pad);
    if (instead !== undefined) send({ ...wentOut(round(), instead), replaces, ...hand });
    else if (!same) send({ kind: "hand", round: number, seat, replaces, ...hand });
    open(number, next, correcting);
  }

  const actions = {
    save,
    close: () => show(null),
    seat: (seat) => open(pad.round, Number(seat), pad.correcting),
    bonus() {
      const [number, seat] = [pad.round, pad.correcting ? pad.seat : round().ending?.seat];
      show(null);
      openForm("bonus", number, seat);
    },
    wentOut: (seat) => endRound(pad.round, readSeat(seat), pad.correcting),
    addBuy: () => send(buy(round(), pad.seat)),
    removeBuy() {
      const { seat } = pad;
      send({ kind: "buy_removed", round: pad.round, seat, number: round().buys[seat] });
    },
    undo() {
      const [number, { id }] = [pad.round, getGame().undo];
      const seat = round().hands.findIndex((hand) => hand?.id === id);
      send(undo(getGame()));
      if (seat < 0) show(null);
      else open(number, seat, false);
    },
    switchMode() {
      prefersTyping.set(!pad.draft.typing);
      setDraft({ typing: !pad.draft.typing });
    },
  };

  dialog.addEventListener("click", (event) => {
    const button = event.target.closest("[data-do]");
    if (!button) return;
    complaint = "";
    if (button.dataset.do in actions) return actions[button.dataset.do](button.value);
    const changes = edits[button.dataset.do](pad.draft, button.value, getGame());
    if (typeof changes !== "string") return setDraft({ ...changes, fresh: false });
    complaint = changes;
    paint();
  });

  // A real keyboard presses the keys on show. Enter still works a button reached with Tab.
  dialog.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" && event.target.matches("button:focus-visible")) return;
    const matches = (key) => key.dataset.key === event.key.toLowerCase() && key.offsetParent;
    const key = $$("[data-key]", dialog).find(matches);
    if (!key) return;
    event.preventDefault();
    $("#pad-title").focus();
    key.click();
  });

  // Escape, or the phone's Back button. The event comes late, perhaps after a reopening.
  dialog.addEventListener("close", () => dialog.open || show(null));

  return {
    open,
    wentOut: endRound,
    paint(notice) {
      trouble = notice;
      if (overtaken()) show(null);
      offer();
      paint();
    },
    /** Bring back a hand that the server did not take, to be mended. */
    reopen(entry) {
      const { ending } = getGame().rounds[entry.round - 1] ?? {};
      if (!ending) return;
      const more = { draft: draftOf(entry), replaces: entry.replaces };
      const correcting = Boolean(entry.replaces);
      if (entry.kind === "hand") return open(entry.round, entry.seat, correcting, more);
      if (ending.id !== entry.replaces) return;
      open(entry.round, ending.seat, true, { ...more, instead: entry.seat });
    },
  };
}
