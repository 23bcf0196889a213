// The keypad's screen.

import { $, h } from "../dom.js";
import { cardKeys, cardPoints, cardValue, rankAndColour, sum } from "../rules/cards.js";
import { plus } from "../rules/replay.js";
import { counted } from "../rules/words.js";
import { handOf, wentDown } from "./draft.js";
import { hasNoHands } from "./keypad.js";
import { fitNames, room } from "./names.js";
import { NOBODY } from "./sentences.js";
import { roundTitle } from "./table.js";

const SUIT = { r: "♥\ufe0e", b: "♠\ufe0e", "": "" };
const COLOUR = { r: "Red ", b: "Black ", "": "" };

export function keypadView(context) {
  const { keypad, act, undoButton, last } = context;
  const { pad } = keypad;
  // A going out that is not saved yet is shown as it will be.
  const game = pad.ending ? plus(context.game, { id: "", ...pad.ending }) : context.game;
  const round = game.rounds[pad.round - 1];
  const handless = hasNoHands(round);
  const counting = !handless && round.ending && round.countsHands && round.out !== pad.seat;
  const names = fitNames(game.names, room() - 16, 1.2);
  const who = round.ending && (names[round.out] ?? (round.ending.seat === NOBODY ? "Nobody" : "Someone"));
  const undoable =
    !pad.correcting &&
    !pad.ending &&
    last?.round === round.number &&
    ["hand", "went_out"].includes(last.kind);
  return [
    h(
      "header.banner.bar",
      h(
        "div",
        h("p", roundTitle(game, round)),
        h(
          "h1.phrase",
          { id: "pad-title", tabindex: -1 },
          who ? [h("bdi.clip", who), " went out"] : "Still in play",
        ),
      ),
      undoable && undoButton(() => keypad.undo(last)),
      !pad.ending &&
        (pad.correcting || game.rules.adjustments.length > 0) &&
        h("button.quiet", { onclick: act.bonusFromKeypad }, "Bonus"),
      h("button.quiet", { onclick: keypad.close }, "Close"),
    ),
    seatButtons(keypad, game, round, counting && pad.typing && round.seats.length <= 9),
    pad.correcting && (handless || !pad.ending) && fixes(context, round, counting || handless),
    round.out !== null && game.rules.ways.length > 0 && waysOfGoingOut(keypad, round, handless),
    counting && handOnShow(context, game, round),
    !counting && !handless && whoWentOut(keypad, game, round),
    handless &&
      h(
        "div.finish-round",
        h("p", { role: "status" }, round.out !== null && `Each pays ${round.payment}`),
        saveButton(keypad, "Save round"),
      ),
  ];
}

function seatButtons(keypad, game, round, typing) {
  const { pad } = keypad;
  const count = round.seats.length;
  const columns = typing ? (count > 6 ? 3 : 2) : count <= 5 ? count : Math.ceil(count / 2);
  const names = fitNames(game.names, (Math.min(room(), 30) - 1.25) / columns - (typing ? 3 : 0.65), 0.9375);
  const handless = hasNoHands(round);
  function button(seat) {
    const draft = seat === pad.seat ? pad.draft.touched && pad.draft : keypad.parked(round.number, seat);
    const hand = draft ? handOf(draft, round, seat) : round.hands[seat];
    const text = handless
      ? round.takings[seat]
      : seat === round.out
        ? "out"
        : hand
          ? cardPoints(round, hand)
          : "…";
    const pressed = seat === (handless ? round.out : pad.seat);
    return h(
      "button",
      {
        key: seat,
        "aria-pressed": pressed,
        "aria-label": `${game.names[seat]} ${text}`,
        class: draft && "unsaved",
        onclick: () => keypad.turnTo(seat),
      },
      h("bdi.clip", names[seat]),
      " ",
      h("small", text),
    );
  }
  return h(
    "div",
    {
      id: "pad-seats",
      role: "group",
      "aria-label": "Players",
      class: typing && "typing",
      "data-columns": columns,
    },
    round.seats.map(button),
  );
}

function fixes({ game, keypad, act }, round, mayGoOut) {
  const { seat } = keypad.pad;
  const [buys, out] = [round.buys[seat], hasNoHands(round) ? NOBODY : seat];
  const name = (names) => names[out] ?? "Nobody";
  return h(
    "div",
    { id: "pad-fixes" },
    game.buysKnown &&
      (round.rules.buy_limit !== 0 || buys > 0) && [
        h(
          "button",
          {
            "aria-label": "Remove a buy",
            disabled: !buys,
            onclick: () => act.record({ kind: "buy_removed", round: round.number, seat, number: buys }),
          },
          "−",
        ),
        h("span", { role: "status" }, counted(buys, "buy")),
        h("button", { "aria-label": "Add a buy", onclick: () => act.buyIn(round, seat) }, "+"),
      ],
    mayGoOut &&
      h(
        "button.phrase",
        {
          id: "pad-out",
          "aria-label": `${name(game.names)} went out`,
          onclick: () => keypad.wentOut(round.number, out, true),
        },
        h("bdi.clip", name(fitNames(game.names, room() - 16.5, 1))),
        " went out",
      ),
  );
}

/** One tap each. A way that can count several times has a second button, for one fewer. */
function waysOfGoingOut(keypad, round, roomy) {
  const chosen = round.ways.map((way) => way.name);
  function button({ name, repeats }) {
    const times = chosen.filter((each) => each === name).length;
    const fewer = () => keypad.setWays(chosen.filter((_, n) => n !== chosen.indexOf(name)));
    const more = () => keypad.setWays([...chosen, name]);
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
    "div",
    { id: "pad-ways", role: "group", "aria-label": "Ways of going out", class: roomy && "roomy" },
    round.house.ways.map(button),
  );
}

function whoWentOut(keypad, game, round) {
  const others = [...round.seats, NOBODY].filter((seat) => seat !== round.ending?.seat);
  const button = (seat) =>
    h(
      "button",
      { onclick: () => keypad.wentOut(round.number, seat, keypad.pad.correcting) },
      h("bdi", game.names[seat] ?? "Nobody"),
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

const saveButton = (keypad, text) =>
  h("button.primary", { id: "pad-save", "data-key": "Enter", onclick: keypad.save }, h("span.clip", text));

function handOnShow({ keypad, warning }, game, round) {
  const { seat, draft, typing, own, ending } = keypad.pad;
  const hand = handOf(draft, round, seat);
  const held = hand ? cardPoints(round, hand) : 0;
  const names = fitNames(game.names, room() - 13, 1.2);
  const next = keypad.next();
  const key = (name, value, more, ...children) =>
    h("button", { onclick: () => keypad.edit(name, value), ...more }, children);
  const erase = key("erase", null, {
    "aria-label": "Erase",
    "data-key": "Backspace",
    html: '<svg viewBox="0 0 28 20"><path d="M9 1h18v18H9l-8-9zM13 6l8 8m0-8-8 8"/></svg>',
  });

  function face(card) {
    const [rank, colour] = rankAndColour(card);
    return {
      label: COLOUR[colour] + rank,
      text: rank + SUIT[colour],
      key: ({ 10: "1", Joker: "*" }[rank] ?? rank)[colour === "r" ? "toUpperCase" : "toLowerCase"](),
      red: colour === "r",
    };
  }
  function cardKey(card) {
    const { label, text, key: letter, red } = face(card);
    const more = {
      value: card,
      "aria-label": label,
      "aria-describedby": `value-${card}`,
      "data-key": letter,
      class: red && "red",
    };
    return key(
      "card",
      card,
      more,
      text,
      h("small", { id: `value-${card}` }, cardValue(game.rules, card, round.rules.wild)),
    );
  }
  const digitKey = (digit) =>
    digit === "-"
      ? key("minus", null, { "aria-label": "Minus", "data-key": "-" }, "−")
      : key("digit", digit, { "data-key": digit }, digit);
  const inTray = (card, index) =>
    key(
      "removeCard",
      index,
      { "aria-label": `Remove ${face(card).label}`, class: face(card).red && "red" },
      card === "Joker" ? "★" : face(card).text,
    );
  const cards = cardKeys(game.rules);
  const down = wentDown(draft, round, seat);

  return [
    h(
      "div",
      { id: "pad-hand", class: typing && "typing" },
      h(
        "div.sum",
        h(
          "div",
          h("h2.clip", { id: "pad-name" }, `${names[seat]}’s ${typing ? "total" : "cards"}`),
          h(
            "p",
            { id: "pad-note", role: "status", class: (keypad.complaint || warning) && "error" },
            keypad.complaint || warning || noteOn(game, round, keypad.pad, hand),
          ),
        ),
        game.rules.own_contracts &&
          key(
            "down",
            !down,
            { "aria-pressed": down },
            h("span", { "aria-hidden": true }, down ? "☑ " : "☐ "),
            "Went down",
          ),
        game.rules.last_turn &&
          !hand &&
          h("button", { onclick: () => keypad.edit("noCards") ?? keypad.save() }, "No cards"),
        h(
          "output",
          { id: "pad-total", "aria-labelledby": "pad-name" },
          draft.digits.replace("-", "−") || held,
        ),
      ),
      !typing &&
        h(
          "div",
          {
            id: "pad-cards",
            role: "group",
            "aria-label": "Cards entered",
            class: draft.cards.length > 6 && "many",
          },
          draft.cards.map(inTray),
          draft.cards.length > 0 && h("small", "Tap a card to remove it"),
        ),
    ),
    h(
      "div",
      { id: "pad-input" },
      typing
        ? h("div.keys", { key: "digits", id: "pad-digits" }, [..."123456789-0"].map(digitKey), erase)
        : h(
            "div.keys",
            { key: "cards", "data-columns": Math.min(7, Math.ceil((cards.length + 1) / 3)) },
            cards.map(cardKey),
            erase,
          ),
      h(
        "div.finish-hand",
        h("button", { id: "pad-mode", onclick: keypad.switchMode }, typing ? "Tap cards" : "Type total"),
        saveButton(
          keypad,
          next !== undefined ? `Next: ${names[next]}` : own || ending || round.closed ? "Save" : "Save round",
        ),
      ),
    ),
  ];
}

function noteOn(game, round, { seat, draft, typing }, hand) {
  const theirs = !draft.replaces && round.hands[seat];
  if (theirs) return `Another phone has entered ${cardPoints(round, theirs)}`;
  if (!hand) return typing ? "Type the total" : "Tap each card left in the hand";
  const counts = cardPoints(round, hand) * round.multiplier;
  const before = game.totals[seat] - round.points[seat];
  const added = counts + sum(round.adjustments[seat]);
  const scores = game.rules.scoring === "own hands" || round.asWritten;
  const effect = scores
    ? `${before} ${added < 0 ? "−" : "+"} ${Math.abs(added)} = ${before + added}`
    : `${counts} to the winner`;
  return [
    hand.cards && counted(hand.cards.length, "card"),
    round.multiplier > 1 && `×${round.multiplier}`,
    effect,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A real keyboard presses the keys on show. Enter still works a button reached with Tab. */
export function pressKey(event, keypad) {
  if ($("#ask") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return event.preventDefault() ?? keypad.close();
  if (event.key === "Enter" && event.target.matches("button:focus-visible")) return;
  const keys = [...document.querySelectorAll("[data-key]")];
  const key =
    keys.find(({ dataset }) => dataset.key === event.key) ??
    keys.find(({ dataset }) => dataset.key === event.key.toLowerCase());
  if (!key) return;
  event.preventDefault();
  $("#pad-title").focus();
  key.click();
}
