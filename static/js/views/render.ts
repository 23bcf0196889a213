// Makes the page show the state.

import { waitingQuestion } from "../actions/waiting.ts";
import { $, draw, h } from "../dom.js";
import { keepKeypadStep } from "../phone/address.ts";
import { openGame, type Question, type State } from "../phone/state.ts";
import { named } from "../rules/index.ts";
import { contractsScreen } from "./contracts.ts";
import { fitNames } from "./fit-names.ts";
import { gameScreen } from "./game.ts";
import { homeScreen } from "./home.ts";
import { newGameScreen } from "./new-game.ts";
import type { Drawing } from "./parts.ts";

const SCREENS = { home: homeScreen, new: newGameScreen, contracts: contractsScreen, game: gameScreen };

/** What was on show at the last drawing, so that the focus can follow a change. */
let last = { place: "", hadKeypad: false, opener: null as Element | null };

export function render(root: HTMLElement, state: State): void {
  const { route } = state;
  const open = openGame(state);
  const question = state.question ?? waitingQuestion(state);
  const hasKeypad = Boolean(open?.keypad.pad);
  const opener = last.hadKeypad ? last.opener : document.activeElement;
  const awaitsRules = route.screen === "new" && !state.pack;
  const place = route.screen === "game" ? route.view : awaitsRules ? "opening" : route.screen;

  document.documentElement.classList.toggle("large", state.largeText);
  document.title = open ? `${named(open.game, open.game.players)} · Scorekeeper` : "Scorekeeper";
  if (!question) $("#ask")?.close(); // which gives the focus back
  draw(root, h("div", { key: route.screen }, SCREENS[route.screen](state)), question && questionView(question));
  if (open) fitNames(root);
  if (question && !$("#ask").open) $("#ask").showModal();
  keepKeypadStep(hasKeypad);

  if (hasKeypad && !last.hadKeypad) $("#pad-title").focus();
  else if (!hasKeypad && last.hadKeypad) (opener?.isConnected ? opener : $("h1"))?.focus();
  else if (place !== last.place && !document.activeElement?.closest(".tabs")) {
    ($("[autofocus]") ?? (last.place ? $("h1") : null))?.focus();
  }
  last = { place, hadKeypad: hasKeypad, opener };
}

/** The dialog is high up, so that a finger still tapping keys cannot answer it. */
function questionView({ about, text, answers, dismiss }: Question): Drawing {
  const onclose = (event: Event) => {
    const dialog = event.target as HTMLDialogElement;
    if (dialog.isConnected && !dialog.open) dismiss();
  };
  const lines = text.split("\n").map((line) => h("p", line));
  const buttons = answers.map(({ label, note, choose }, index) => {
    const isMain = index > 0 && index === answers.length - 1;
    return h("button", { class: isMain && "primary", onclick: choose }, label, note && [" ", h("small", note)]);
  });
  return h(
    "dialog",
    { id: "ask", key: about + text, role: "alertdialog", "aria-labelledby": "ask-words", onclose },
    h("div", { id: "ask-words" }, about && h("p.muted", about), h("div", { id: "ask-text" }, lines)),
    h("div.stack", buttons),
  );
}
