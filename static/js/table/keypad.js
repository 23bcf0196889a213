// Counting hands at the end of a round, and correcting a round from the sheet.
//
// What is on screen is what gets saved. On leaving a hand, a change to a saved one is saved, and a
// new one is `parked`, in view on its player's button, until it is finished. Both outlive the page.
//
// The `pad` is { round, seat, draft, typing, correcting, own, ending }. `own` is set while this
// phone counts only its owner's hand. `ending` is a going out that is not saved yet, because it
// needs its ways, or the hand of the player who was wrongly said to be out.

import { ask } from "../ask.js";
import { memory } from "../memory.js";
import { changed, keypadOf } from "../phone/store.js";
import { cardPoints } from "../rules/cards.js";
import { plus } from "../rules/replay.js";
import { EDITS, draftOf, handOf } from "./draft.js";
import { NOBODY } from "./sentences.js";

const prefersTyping = memory("typing", false);
export const hasNoHands = ({ house, asWritten }) => house.scoring === "chips" && !asWritten;

/** `record(entry, no)` resolves to whether it was entered. `mySeat()` may be -1. */
export function setUpKeypad(session, record, mySeat) {
  const kept = keypadOf(session.key);
  const keep = (fields) => kept.set({ ...kept.get(), ...fields });
  const roundOf = (number) => session.game.rounds[number - 1];
  const isAt = (number, seat) => (each) => each.round === number && each.seat === seat;
  const unpark = (number, seat) =>
    keep({ parked: kept.get().parked.filter((each) => !isAt(number, seat)(each)) });
  let offered; // the round for which the owner's keypad has come up

  function show(pad) {
    keypad.complaint = "";
    keep({ pad });
    changed();
  }

  function open(number, seat, more) {
    if (seat === undefined) return show(null);
    const round = roundOf(number);
    if (hasNoHands(round)) more = { ending: endingFor(round, round.ending?.seat ?? seat), ...more };
    const draft = more?.draft ?? keypad.parked(number, seat) ?? draftOf(round.hands[seat] ?? undefined);
    unpark(number, seat);
    show({
      round: number,
      seat,
      ...more,
      draft: { ...draft, fresh: true },
      typing: Boolean(draft.digits) || prefersTyping.get(),
    });
  }

  const endingFor = ({ number, ending }, seat) => ({
    kind: "went_out",
    round: number,
    seat,
    ways: seat === NOBODY ? [] : (ending?.ways ?? []),
    replaces: ending?.id ?? "",
  });
  const isNews = ({ round, seat, ways }) =>
    `${[seat, ...ways]}` !== `${[roundOf(round).ending?.seat, ...(roundOf(round).ending?.ways ?? [])]}`;

  /** Resolves to whether the draft is now saved. */
  async function saveDraft({ round: number, seat, draft, ending }) {
    const round = roundOf(number);
    const hand = !hasNoHands(round) && handOf(draft, round, seat);
    const saved = round.hands[seat];
    if (ending) return !isNews(ending) || record({ ...ending, ...hand }, "Change it");
    if (
      !draft.touched ||
      (saved && JSON.stringify(handOf(draftOf(saved), round, seat)) === JSON.stringify(hand))
    )
      return true;
    return record({ kind: "hand", round: number, seat, replaces: draft.replaces, ...hand }, "Change it");
  }

  /** Resolves to whether the hand on show may be left. */
  async function leave() {
    const { pad } = keypad;
    if (!pad || (pad.ending ? !isNews(pad.ending) : !pad.draft.touched)) return true;
    const [round, name] = [roundOf(pad.round), session.game.names[pad.seat]];
    const hand = handOf(pad.draft, round, pad.seat);
    if (hasNoHands(round)) {
      const wanted =
        pad.ending.replaces ||
        (await ask({ text: "This round is not saved yet.", yes: "Save it", no: "Do not save it" }));
      return wanted ? saveDraft(pad) : wanted === false;
    }
    if (!pad.ending && !pad.draft.replaces) {
      if (hand)
        keep({ parked: [...kept.get().parked, { round: pad.round, seat: pad.seat, draft: pad.draft }] });
      return true;
    }
    if (hand) return saveDraft(pad);
    const text = pad.ending
      ? `Who went out cannot change until ${name} has a score.`
      : `${name}’s hand is now empty, which cannot be saved.`;
    return ask({ text, yes: "Leave it as it was", no: "Enter the hand" });
  }

  /** The others who have no score, going left. Typed totals are all in view, so they count as done. */
  function toCount() {
    const { round: number, seat, own, typing, ending } = keypad.pad;
    const { seats, missing } = roundOf(number);
    const at = seats.indexOf(seat);
    const isTyped = (other) => typing && keypad.parked(number, other)?.digits;
    return own || ending
      ? []
      : [...seats.slice(at + 1), ...seats.slice(0, at)].filter(
          (other) => missing.includes(other) && !isTyped(other),
        );
  }

  const keypad = {
    complaint: "",
    get pad() {
      return kept.get().pad;
    },
    parked: (number, seat) => kept.get().parked.find(isAt(number, seat))?.draft,
    next: () => toCount()[0],
    open,

    async close() {
      const may = await leave();
      if (may) show(null);
      else changed();
      return may;
    },

    async turnTo(seat) {
      const { round, correcting, ending, seat: from } = keypad.pad;
      if (hasNoHands(roundOf(round))) return show({ ...keypad.pad, seat, ending: { ...ending, seat } });
      if (seat !== from && (await leave())) open(round, seat, { correcting });
    },

    edit(name, value) {
      const { pad } = keypad;
      const changes = EDITS[name](pad.draft, value);
      if (typeof changes === "string") return changed((keypad.complaint = changes));
      show({ ...pad, draft: { ...pad.draft, fresh: false, touched: true, ...changes } });
    },

    switchMode() {
      prefersTyping.set(!keypad.pad.typing);
      show({ ...keypad.pad, typing: !keypad.pad.typing });
    },

    setWays(ways) {
      const { pad } = keypad;
      const round = roundOf(pad.round);
      if (pad.ending) show({ ...pad, ending: { ...pad.ending, ways } });
      else record({ ...endingFor(round, round.out), ways });
    },

    async save() {
      const { pad } = keypad;
      const { round: number, seat, correcting, own } = pad;
      const [round, next] = [roundOf(number), keypad.next()];
      const doneElsewhere = !pad.draft.replaces && !pad.ending && round.hands[seat];
      if (!hasNoHands(round) && !handOf(pad.draft, round, seat)) {
        if (!doneElsewhere)
          return changed((keypad.complaint = pad.typing ? "Type the total first." : "Tap the cards first."));
      } else if (!(await saveDraft(pad))) return show({ ...pad, draft: { ...pad.draft, fresh: true } });
      if (next !== undefined) return open(number, next, { correcting });
      // The last tap saves the typed totals that are in view. One that is doubted comes up.
      for (const other of own || pad.ending ? [] : roundOf(number).missing) {
        open(number, other, { correcting });
        if (!keypad.pad.draft.touched || !(await saveDraft(keypad.pad))) return;
      }
      show(null);
    },

    /** Say who went out, and go to the owner's hand, or else the first that is missing. */
    async wentOut(number, seat, correcting) {
      const { pad } = keypad;
      if (pad && hasNoHands(roundOf(number)))
        return show({ ...pad, ending: { ...pad.ending, seat, ways: [] } });
      if (pad && pad.seat !== seat && !(await leave())) return;
      const round = roundOf(number);
      const ending = endingFor(round, seat);
      if (hasNoHands(round) && seat !== NOBODY && round.house.ways.length)
        return open(number, seat, { correcting, ending });
      const after = plus(session.game, { id: "", ...ending }).rounds[number - 1];
      if (round.closed && after.missing.includes(round.out))
        return open(number, round.out, { correcting, ending });
      if (round.ending?.seat !== seat && !(await record(ending))) return;
      const own = !correcting && after.missing.includes(mySeat());
      open(number, own ? mySeat() : after.missing[0], { correcting, own });
    },

    /** A hand that is undone is asked for afresh. */
    async undo(entry) {
      const { round, seat } = entry;
      const isOnShow = entry.kind === "hand" && seat === keypad.pad.seat;
      if (entry.kind === "hand" && !isOnShow && !(await leave())) return;
      if ((await record({ kind: "undo", target: entry.id })) && entry.kind === "hand") open(round, seat);
    },

    /** Bring back a hand that the server doubted. */
    async mend(tap) {
      if (roundOf(tap.round)?.ending && (await leave()))
        open(tap.round, tap.seat, { draft: { ...draftOf({ ...tap, id: tap.replaces }), touched: true } });
    },

    /** After any change: drop what can no longer be a hand, and bring up the owner's keypad, once. */
    settle() {
      const { game } = session;
      const isHand = ({ round, seat }) =>
        game.counted[round - 1]?.ending && roundOf(round).seats.includes(seat) && roundOf(round).out !== seat;
      for (const { round, seat, draft } of kept.get().parked) {
        if (isHand({ round, seat }) && !roundOf(round).hands[seat]) continue;
        unpark(round, seat);
        // Another phone has entered this hand, so the server will ask which is right.
        const [theirs, ours] = [
          roundOf(round)?.hands[seat],
          isHand({ round, seat }) && handOf(draft, roundOf(round), seat),
        ];
        if (ours && cardPoints(roundOf(round), ours) !== cardPoints(roundOf(round), theirs))
          queueMicrotask(() => session.enter({ kind: "hand", round, seat, replaces: "", ...ours }));
      }
      const { pad } = keypad;
      if (pad) {
        const round = game.counted[pad.round - 1];
        const counting = round && !pad.correcting && !pad.ending;
        const idle =
          counting &&
          !pad.draft.touched &&
          !pad.draft.replaces &&
          (pad.own ? !round.missing.includes(pad.seat) : round.closed);
        if (
          !round?.seats.includes(pad.seat) ||
          (counting && !round.ending) ||
          idle ||
          (pad.own && round.out === pad.seat)
        )
          keep({ pad: null });
      }
      const { current } = game;
      if (!current?.ending) offered = null;
      else if (keypad.pad?.round === current.number) offered = current.number;
      else if (offered !== current.number && !keypad.pad && !document.getElementById("ask")) {
        offered = current.number;
        if (current.missing.includes(mySeat()))
          queueMicrotask(() => open(current.number, mySeat(), { own: true }));
      }
    },
  };
  return keypad;
}
