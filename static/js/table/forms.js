// The small screens: More, This is me, a bonus, a call, and a latecomer's start.
// What is filled in is kept in `form`, so that a live update cannot move or clear it.

import { ask } from "../ask.js";
import { h } from "../dom.js";
import { LIMITS } from "../rules/replay.js";
import { direction } from "../rules/scoring.js";
import { signed } from "../rules/words.js";
import { extrasList } from "./sheet.js";

export function moreView({ game, act, link, url, isHost, mayScore, session }) {
  const page = (path, name) => h("a.button", { href: `${url}/${path}` }, name);
  return [
    h("header.banner.bar", h("h1", { tabindex: -1 }, "This game"), h("p", game.rules.name)),
    h(
      "div.scroll",
      h(
        "div.page.menu",
        isHost && page("share", "Share with other phones"),
        link("a.button", "me", "This is me"),
        page("referee", "Check a lay-down"),
        mayScore && link("a.button", "bonus", "Bonus or penalty"),
        isHost && [
          page("players", "Players and seats"),
          page("rules/edit", "Change the rules"),
          page("recap", "Recap, date and note"),
        ],
        page("changes", "All changes"),
      ),
      session.trouble?.offline &&
        h("p.page", "Away from the computer, only This is me, bonuses and ending the game work here."),
      !game.over &&
        h(
          "div.page",
          h("p", "Every tap is saved, so you can leave now and resume on another day."),
          h(
            "button",
            { onclick: act.end },
            game.rules.end === "table says" ? "End the game" : "End the game early",
          ),
          h(
            "p.muted",
            "Ending names a winner from the finished rounds. You can change your mind afterwards.",
          ),
        ),
    ),
  ];
}

export function meView({ game, act, me }) {
  const choice = (name, label) =>
    h("button", { "aria-pressed": name === me, onclick: () => act.beMe(name) }, h("bdi", label));
  return [
    h(
      "div.stack.menu",
      game.atTable.map((seat) => choice(game.names[seat], game.names[seat])),
    ),
    h(
      "p",
      "When someone goes out, this phone will then bring up your own keypad. It can still enter anyone’s hand.",
    ),
    choice("", "Nobody in particular"),
  ];
}

function pickRound({ game, form, fill }) {
  const options = game.counted.map(({ number }) => h("option", { value: number }, `Round ${number}`));
  return h(
    "select",
    {
      "aria-label": "Round",
      value: form.round,
      onchange: ({ target }) => fill({ round: Number(target.value) || "" }),
    },
    h("option", { value: "" }, "Which round?"),
    options,
  );
}

const seatsIn = ({ game, form }) => game.counted[form.round - 1]?.seats ?? game.players;

function pickPlayer(context, legend, name) {
  const { game, form, fill } = context;
  const pick = (seat) =>
    h(
      "label",
      { key: seat },
      h("input", {
        type: "radio",
        name,
        checked: form[name] === seat,
        onchange: () => fill({ [name]: seat }),
      }),
      h("bdi.clip", game.names[seat]),
    );
  return h("fieldset.picks", h("legend", legend), seatsIn(context).map(pick));
}

const textBox = ({ form, fill }, label, name, more) =>
  h(
    "label",
    label,
    h("input", {
      value: form[name],
      autocomplete: "off",
      oninput: ({ target }) => fill({ [name]: target.value }),
      ...more,
    }),
  );

function submit(context, entry) {
  const { game, form, act } = context;
  const unpicked = [form.seat, ...(entry.kind === "call" ? [form.caller] : [])].some(
    (seat) => !seatsIn(context).includes(seat),
  );
  if (!game.counted[form.round - 1]) return ask({ text: "Choose the round first." });
  if (unpicked) return ask({ text: "Choose the player first." });
  act.submit({ round: form.round, seat: form.seat, ...entry });
}

export function bonusView(context) {
  const { game, form } = context;
  const way = direction(game.rules);
  function oneOff(sign) {
    const size = Number(/^\s*[-+−]?(\d{1,4})\s*$/.exec(form.points)?.[1]);
    if (!size) return ask({ text: `Enter the points, as a whole number from 1 to ${LIMITS.score}.` });
    submit(context, { kind: "adjustment", name: form.name?.trim() ?? "", points: size * sign });
  }
  const byName = ([name, points]) =>
    h(
      "button.primary",
      { onclick: () => submit(context, { kind: "adjustment", name, points, named: true }) },
      h("bdi", name),
      `\u00a0${signed(points)}`,
    );
  return [
    pickRound(context),
    pickPlayer(context, "For whom?", "seat"),
    game.rules.adjustments.length > 0 && [
      h("div.stack", game.rules.adjustments.map(byName)),
      h("h2", "Or a one-off"),
    ],
    h(
      "div.one-off",
      textBox(context, "Points", "points", { inputmode: "numeric" }),
      textBox(context, "For what, if you like", "name", { maxlength: LIMITS.name, dir: "auto" }),
    ),
    h(
      "div.pair",
      h("button", { onclick: () => oneOff(-way) }, way > 0 ? "Bonus: take off" : "Bonus: add"),
      h("button", { onclick: () => oneOff(way) }, way > 0 ? "Penalty: add" : "Penalty: take off"),
    ),
    extrasList(context, ({ kind }) => kind === "adjustment"),
  ];
}

export function callView(context) {
  if (!context.game.rules.shanghai_call) return h("p", "The call is off in this game’s house rules.");
  return [
    pickRound(context),
    pickPlayer(context, "Who called it?", "caller"),
    pickPlayer(context, "Who was caught?", "seat"),
    h(
      "button.primary",
      { onclick: () => submit(context, { kind: "call", caller: context.form.caller }) },
      "Record the call",
    ),
    extrasList(context, ({ kind }) => kind === "call"),
  ];
}

export function startView(context) {
  const { game, form, act, query } = context;
  const arrival = game.counted.flatMap((round) => round.extras).find(({ id }) => id === query.get("of"));
  if (!arrival) return h("p", "That joining has been undone.");
  function save() {
    const points = Number(/^\s*([-+]?\d{1,4})\s*$/.exec(form.points?.replace("−", "-"))?.[1]);
    if (Number.isNaN(points))
      return ask({ text: `Enter a whole number from −${LIMITS.score} to ${LIMITS.score}.` });
    act.submit({ kind: "start", round: arrival.round, seat: arrival.seat, points });
  }
  return [
    h("p", `${game.names[arrival.seat]} was given ${arrival.worth} for the rounds missed.`),
    h("div.one-off", textBox(context, "Points", "points"), h("button.primary", { onclick: save }, "Save")),
  ];
}
