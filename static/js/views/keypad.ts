// The keypad's screen: the round, its players, and the hand on show.

import { handOf } from "../actions/draft.ts";
import { enter } from "../actions/enter.ts";
import {
  bonusFromKeypad,
  closeKeypad,
  parkedDraft,
  setWays,
  turnTo,
  undoOnKeypad,
  wentOut,
} from "../actions/keypad.ts";
import { buyIn } from "../actions/play.ts";
import { h } from "../dom.js";
import type { OpenGame, State } from "../phone/state.ts";
import type { Pad } from "../phone/types.ts";
import { cardPoints, counted, type Game, NOBODY, plus, type Round, type Way } from "../rules/index.ts";
import { colourClass } from "../words/colours.ts";
import { roundTitle } from "../words/sentences.ts";
import { handView, saveButton } from "./hand.ts";
import { allowsBuying, type Drawing, fittedName } from "./parts.ts";
import { lastOwnEntry, undoButton } from "./undo.ts";

/** While totals are typed, up to this many players are a list, with room for each total. */
const MOST_LISTED = 6;
/** More players than this take two rows. */
const MOST_ACROSS = 5;

export function keypadView(state: State, open: OpenGame, pad: Pad): Drawing {
  const { mode } = pad;
  // A going out that is not saved yet is shown as it will be.
  const game = "ending" in mode ? plus(open.game, mode.ending) : open.game;
  const round = game.rounds[pad.round - 1];
  const forChips = mode.name === "chips";
  const takesAHand = !forChips && Boolean(round.ending) && round.countsHands && round.out !== pad.seat;
  return h(
    "div",
    { id: "keypad", role: "dialog", "aria-labelledby": "pad-title" },
    header(open, pad, round),
    round.out !== null && round.house.ways.length > 0 && waysOfGoingOut(round, forChips),
    seatButtons(open, pad, round, takesAHand && pad.draft.typing && round.seats.length <= MOST_LISTED),
    (mode.name === "correcting" || forChips) && fixes(game, pad, round, takesAHand || forChips),
    takesAHand && handView(state, { ...open, game }, pad, round),
    !takesAHand && !forChips && whoWentOut(game, round),
    forChips &&
      h(
        "div.finish-round",
        h("p", { role: "status" }, round.out !== null && `Each pays ${round.payment}`),
        saveButton("Save round"),
      ),
  );
}

function header(open: OpenGame, pad: Pad, round: Round): Drawing {
  const { game } = open;
  const { name: mode } = pad.mode;
  const isCounting = mode === "counting" || mode === "own hand";
  const last = lastOwnEntry(open);
  const undoable = isCounting && (last?.kind === "hand" || last?.kind === "went_out") && last.round === round.number;
  const unnamed = round.ending?.seat === NOBODY ? "Nobody" : "Someone";
  const who = round.out === null ? unnamed : fittedName(game.names, round.out);
  return h(
    "header.banner.bar",
    h(
      "div",
      h("p", roundTitle(game, round.number)),
      h("h1.phrase", { id: "pad-title", tabindex: -1 }, round.ending ? [who, " went out"] : "Still in play"),
    ),
    undoable && undoButton(game, last, () => undoOnKeypad(last)),
    (mode === "correcting" || (isCounting && round.house.adjustments.length > 0)) &&
      h("button.quiet", { onclick: () => bonusFromKeypad(pad, round) }, "Bonus"),
    h("button.quiet", { onclick: closeKeypad }, "Close"),
  );
}

/** A button for each way of going out. A way that can count several times has a second button, for one fewer. */
function waysOfGoingOut(round: Round, forChips: boolean): Drawing {
  const chosen = round.ways.map((way) => way.name);
  function button({ name, repeats }: Way): Drawing {
    const times = chosen.filter((each) => each === name).length;
    const fewer = () => setWays(chosen.filter((_, index) => index !== chosen.indexOf(name)));
    const more = () => setWays([...chosen, name]);
    return h(
      "div",
      h(
        "button",
        { "aria-pressed": times > 0, "data-repeats": repeats, onclick: times && !repeats ? fewer : more },
        h("bdi", name),
        times > 1 && `\u00a0×${times}`,
      ),
      repeats && times > 0 && h("button", { "aria-label": `One ${name} fewer`, onclick: fewer }, "−"),
    );
  }
  return h(
    "div.banner",
    { id: "pad-ways", role: "group", "aria-label": "Ways of going out", class: forChips && "roomy" },
    round.house.ways.map(button),
    round.multiplier > 1 && h("p", `Every hand ×${round.multiplier}`),
  );
}

function seatButtons({ game, keypad }: OpenGame, pad: Pad, round: Round, asList: boolean): Drawing {
  const count = round.seats.length;
  const across = count <= MOST_ACROSS ? count : Math.ceil(count / 2);
  const columns = asList ? 2 : across;
  const forChips = pad.mode.name === "chips";
  function button(seat: number): Drawing {
    const draft = seat === pad.seat ? pad.draft.touched && pad.draft : parkedDraft(keypad, round.number, seat);
    const hand = draft ? handOf(draft, round, seat) : round.hands[seat];
    const held = hand ? cardPoints(round, hand) : "…";
    const text = forChips ? round.takings[seat] : seat === round.out ? "out" : held;
    return h(
      `button.${colourClass(game.names, seat)}`,
      {
        key: seat,
        "aria-pressed": seat === (forChips ? round.out : pad.seat),
        "aria-label": `${game.names[seat]} ${text}`,
        class: draft && seat !== round.out && "unsaved",
        onclick: () => turnTo(seat),
      },
      fittedName(game.names, seat),
      " ",
      h("small", text),
    );
  }
  return h(
    "div",
    { id: "pad-seats", role: "group", "aria-label": "Players", class: asList && "typing", "data-columns": columns },
    round.seats.map(button),
  );
}

/** What a correction can change beside the hand. */
function fixes(game: Game, { seat, mode }: Pad, round: Round, mayGoOut: boolean): Drawing {
  const buys = round.buys[seat];
  const out = mode.name === "chips" ? NOBODY : seat;
  const outName = out === NOBODY ? "Nobody" : game.names[out];
  const removeBuy = () => enter({ kind: "buy_removed", round: round.number, seat, number: buys });
  return h(
    "div",
    { id: "pad-fixes" },
    game.buysKnown &&
      allowsBuying(round, seat) && [
        h("button", { "aria-label": "Remove a buy", disabled: !buys, onclick: removeBuy }, "−"),
        h("span", { role: "status" }, counted(buys, "buy")),
        h("button", { "aria-label": "Add a buy", onclick: () => buyIn(round, seat) }, "+"),
      ],
    mayGoOut &&
      h(
        "button",
        { id: "pad-out", "aria-label": `${outName} went out`, onclick: () => wentOut(round.number, out) },
        h("span.phrase", out === NOBODY ? "Nobody" : fittedName(game.names, out), " went out"),
      ),
  );
}

function whoWentOut(game: Game, round: Round): Drawing {
  const others = [...round.seats, NOBODY as typeof NOBODY].filter((seat) => seat !== round.ending?.seat);
  const button = (seat: number | typeof NOBODY) =>
    h(
      "button",
      { onclick: () => wentOut(round.number, seat) },
      h("bdi", seat === NOBODY ? "Nobody" : game.names[seat]),
      " ",
      h("small", "went out"),
    );
  return h(
    "div",
    { id: "pad-who" },
    h("h2", round.ending ? "Was it someone else?" : "Who went out?"),
    others.map(button),
  );
}
