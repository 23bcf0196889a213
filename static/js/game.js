// The game's page. Without this script its forms and links work as they are; with it, a tap
// shows at once, waits in the outbox, and gives way to the server's page when that arrives.

import { ask } from "./ask.js";
import { $, $$, counted, element, morph, write } from "./dom.js";
import { setUpKeypad } from "./keypad.js";
import * as model from "./model.js";
import { openOutbox } from "./outbox.js";
import { overlay } from "./overlay.js";

function start() {
  const url = location.pathname;
  let data = JSON.parse($("#data").textContent);
  let serverPage = $("#views").cloneNode(true);
  let game;

  const outbox = openOutbox(url, { token: () => data.csrf, received, decide, changed: paint });
  const keypad = setUpKeypad(url, () => game, outbox.send);

  function received(reply) {
    data = reply.data;
    serverPage = element("div", { innerHTML: reply.html });
  }

  function paint() {
    const waiting = outbox.waiting();
    const notice = outbox.trouble && troubleNotice(waiting.length);
    game = model.withWaiting(data, waiting);
    const page = serverPage.cloneNode(true);
    if (waiting.length) overlay(page, game);
    if (notice || waiting.length) write($("#last span", page), notice || "Saving…");
    $("#last", page).classList.toggle("error", Boolean(notice));
    morph($("#views"), page);
    keypad.paint(notice);
  }

  function troubleNotice(taps) {
    return outbox.trouble + (taps ? ` ${counted(taps, "tap")} waiting on this phone.` : "");
  }

  async function decide(problem, entry) {
    const isHand = "cards" in entry || "total" in entry;
    // Saying no to replacing another phone's score leaves nothing to mend.
    const mend = isHand && !problem.amend?.replaces;
    if (await ask(problem, mend ? "Change it" : "Cancel")) return { ...entry, ...problem.amend };
    if (mend) keypad.reopen(entry);
    return null;
  }

  // The page's forms may be a few taps behind, so entries are made from the model.
  const forms = {
    buy: ({ seat }) => outbox.send(model.buy(game.current, Number(seat))),
    went_out: ({ seat }) => keypad.wentOut(game.current.number, model.readSeat(seat), false),
    redeal: () => outbox.send({ kind: "redeal", round: game.current.number }),
    undo: ({ target }, button) =>
      outbox.send(button.id === "undo" ? model.undo(game) : { kind: "undo", target }),
    early_end() {
      outbox.send({ kind: "early_end" });
      go("table");
    },
  };

  $("#views").addEventListener("submit", (event) => {
    if (!event.target.matches("[data-entry]")) return;
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.target));
    forms[fields.kind](fields, event.submitter);
  });

  $("#app").addEventListener("click", (event) => {
    const link = event.target.closest("[data-show], [data-score]");
    if (!link) return;
    event.preventDefault();
    if (link.dataset.show) return go(link.dataset.show);
    const query = new URLSearchParams(link.search);
    keypad.open(Number(query.get("round")), Number(query.get("seat")), link.dataset.score === "correct");
  });

  addEventListener("popstate", showView);
  addEventListener("online", outbox.refresh);
  addEventListener("pageshow", (event) => event.persisted && outbox.refresh());
  document.addEventListener("visibilitychange", () => document.hidden || outbox.refresh());
  paint();
  outbox.flush();
}

function go(view) {
  if (view !== $("#app").dataset.view) history.pushState(null, "", `?view=${view}`);
  showView();
}

function showView() {
  const tabs = $$("[data-show]");
  const asked = new URLSearchParams(location.search).get("view");
  const shown = tabs.find((tab) => tab.dataset.show === asked) ?? tabs[0];
  $("#app").dataset.view = shown.dataset.show;
  for (const tab of tabs) tab.setAttribute("aria-current", tab === shown ? "page" : "false");
}

// A browser too old for the keypad keeps the plain forms.
if (window.HTMLDialogElement && window.structuredClone) start();
