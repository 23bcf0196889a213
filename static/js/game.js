// The game's page. Without this script its forms and links work as they are; with it, a tap
// shows at once, waits in the outbox, and gives way to the server's page when that arrives.

import { ask, setAside } from "./ask.js";
import { stayAwake } from "./awake.js";
import { $, $$, element, morph } from "./dom.js";
import { setUpKeypad } from "./keypad.js";
import { listen } from "./live.js";
import { memory } from "./memory.js";
import { buy, hasBegun, readSeat, sum, undo, withWaiting } from "./model.js";
import { openOutbox } from "./outbox.js";
import { overlay } from "./overlay.js";
import { OFFLINE } from "./request.js";
import { announce, paintStatus } from "./status.js";
import { go, openForm } from "./views.js";

function start() {
  const url = location.pathname;
  const me = memory("me", "");
  let data = JSON.parse($("#data").textContent);
  let following = !data.rematch; // only a rematch that starts before our eyes takes us along
  let serverPage;
  let serverHtml;
  let differs = false; // whether the views on show differ from the server's
  let game;

  const line = { known: () => data, received, changed: paint };
  const live = listen(url, line);
  // A fresh token may be all that a failed tap needs.
  const outbox = openOutbox(url, { ...line, failed: live.restart, refused: (...tap) => aside.add(...tap) });
  const keypad = setUpKeypad(url, () => game, outbox.send, () => data.names.indexOf(me.get()));
  const aside = setAside(url, { names: () => data.names, send: sendAgain, mend: keypad.reopen });

  function received(reply, askedWith) {
    // Replies can overtake each other. But a game may also have been restored from a backup.
    if (reply.data.version < data.version && data !== askedWith) return;
    data = reply.data;
    if (reply.html === serverHtml) return;
    serverHtml = reply.html;
    serverPage = element("div", { innerHTML: serverHtml });
    differs = true;
  }

  function paint() {
    const waiting = outbox.waiting();
    game = withWaiting(data, waiting);
    if (differs && serverPage) morph($("#views"), serverPage);
    differs = waiting.length > 0;
    if (differs) overlay($("#views"), game);
    for (const button of $$("[data-me]")) button.setAttribute("aria-pressed", button.value === me.get());
    keypad.paint(paintStatus(game, outbox, live));
    announce(game);
    if (following && data.rematch && !waiting.length && !$("dialog[open]")) {
      following = false;
      location.assign(data.rematch);
    }
  }

  function say(hint) {
    $("#last").dataset.hint = hint;
    paint();
  }

  function sendAgain(entry, amend) {
    // "Another buy" is the next one now. Others may have been recorded since the question came.
    const another = "number" in amend && buy(game.rounds[entry.round - 1], entry.seat);
    outbox.send({ ...entry, ...amend, ...another });
  }

  function sendAndReturn(entry) {
    outbox.send(entry);
    go("table");
  }

  // The page's buttons may be a few taps behind, so entries are made from the model.
  const forms = {
    buy: ({ seat }) => outbox.send(buy(game.current, Number(seat))),
    went_out: ({ seat }) => keypad.wentOut(game.current.number, readSeat(seat), false),
    redeal() {
      const { number, redeals, buys } = game.current;
      outbox.send({ kind: "redeal", round: number, redeals, buys: sum(buys) });
    },
    early_end: () => sendAndReturn({ kind: "early_end" }),
    removal: ({ round, target }) => outbox.send({ kind: "removal", round: Number(round), target }),
    undo({ target }, button) {
      if (button.id !== "undo") outbox.send({ kind: "undo", target });
      else if (game.undo) outbox.send(undo(game));
    },
    call({ round, seat, caller }) {
      if (seat === caller) return ask({ text: "Choose two different players." });
      sendAndReturn({ kind: "call", round: Number(round), seat: Number(seat), caller: Number(caller) });
    },
    adjustment({ round, seat, named = "", name, points: typed, sign }) {
      const size = /^\s*[-+−]?(\d{1,4})\s*$/.exec(typed)?.[1];
      const points = named ? new Map(game.named).get(named) : size * (sign === "bonus" ? -1 : 1);
      if (!points) return ask({ text: `Enter the points, as a whole number from 1 to ${game.maxScore}.` });
      sendAndReturn({ kind: "adjustment", round: Number(round), seat: Number(seat), named, name, points });
    },
  };

  /** Leaving while cut off would bring the browser's error page, and no way back. */
  function stayIfCutOff(event) {
    if (live.trouble !== OFFLINE && outbox.trouble !== OFFLINE) return;
    event.preventDefault();
    ask({ text: "That needs the connection. Meanwhile you can keep scoring here." });
  }

  document.addEventListener("submit", (event) => {
    if (event.target.method !== "post") return;
    const { searchParams: query } = new URL(event.submitter.formAction);
    if (!query.has("kind")) return stayIfCutOff(event);
    event.preventDefault();
    forms[query.get("kind")](Object.fromEntries([...new FormData(event.target), ...query]), event.submitter);
  });

  $("#app").addEventListener("click", (event) => {
    const link = event.target.closest("a[href], [data-me]");
    if (!link) return;
    if (!link.matches("[data-me], [data-show], [data-score]")) return stayIfCutOff(event);
    event.preventDefault();
    const { view, round, seat } = Object.fromEntries(new URLSearchParams(link.search));
    if (link.matches("[data-score]")) return keypad.open(Number(round), Number(seat), link.dataset.score === "correct");
    // Between two rounds, a bonus may belong to either.
    const between = view === "bonus" && game.current?.number > 1 && !hasBegun(game.current);
    if (view === "bonus" || view === "call") return openForm(view, between ? "" : game.counted.length);
    if (link.matches("[data-me]")) me.set(link.value);
    go(view ?? "table");
    paint();
  });

  addEventListener("storage", paint); // another tab's taps
  paint();
  aside.review();
  outbox.flush();
  live.restart(true);
  if (game.current) stayAwake(say);
  $("#app").dataset.ready = "";
}

// A browser too old for the keypad keeps the plain forms.
if (window.HTMLDialogElement && window.structuredClone) start();
