// What the computer lacks of this phone's games, and why: on Home, and under a game.

import { askAgain, copyAsText, discard, discardUnplaced, saveAsFile, whichGame } from "../actions/waiting.ts";
import { h } from "../dom.js";
import { hasScorebook } from "../phone/address.ts";
import { type HeldGame, isUnsent, type State, standing } from "../phone/state.ts";
import { counted } from "../rules/index.ts";
import { NO_STORAGE } from "../words/sentences.ts";
import type { Drawing } from "./parts.ts";

/** The small mark on a game's card, until the computer has all of it. */
export const waitingMark = (_state: State, held: HeldGame): Drawing =>
  isUnsent(held) && h("small.mark", "Only on this phone");

export function unsentPanel(state: State): Drawing {
  const unsent = state.games.filter(isUnsent);
  const heldUp = unsent.filter((held) => ["asked", "stuck"].includes(standing(state, held).kind));
  const whole = unsent.filter(({ copy }) => copy);
  const inDoubt = state.pack?.in_doubt;
  return [
    Boolean(inDoubt) && h("a.alert", { href: "/versions" }, "A game has two versions. Choose one"),
    heldUp.map((held) =>
      h(
        "section.stack.unsent",
        { key: held.key },
        h("h2", whichGame(held)),
        h("p", obstacle(state, held)),
        h("div.pair", remedy(state, held), h("button.quiet", { onclick: () => discard(held) }, "Discard")),
      ),
    ),
    state.unplaced.length > 0 &&
      h(
        "section.stack.unsent",
        h("h2", "Taps for a player who has no seat"),
        h("p", `${state.unplaced.join(". ")}.`),
        h("button.quiet", { onclick: discardUnplaced }, "Discard"),
      ),
    whole.length > 0 &&
      (state.offline || heldUp.length > 0) &&
      h(
        "div.stack.rescue",
        h("p.muted", `This phone keeps ${counted(whole.length, "game")} for the computer.`),
        h(
          "div.pair",
          h("button", { onclick: () => saveAsFile(whole) }, "Save them as a file"),
          h("button", { onclick: () => copyAsText(whole) }, "Copy them as text"),
        ),
      ),
  ];
}

/** The yellow line under a game. It is empty while taps are simply on their way. */
export function warning(state: State, held: HeldGame): Drawing {
  if (!state.storageWorks) return h("p", NO_STORAGE);
  const text = hasScorebook && obstacle(state, held);
  if (text) {
    const isShutOut = state.troubles[held.key]?.shut_out && held.copy?.role === "household";
    return [
      h("p", text),
      remedy(state, held),
      isShutOut && h("a.button", { href: "/", "data-from-server": true }, "Sign in"),
      standing(state, held).kind === "stuck" && Boolean(state.pack?.in_doubt) && chooseOne(),
    ];
  }
  if (!held.copy?.in_doubt || held.copy.role !== "household") return [];
  return [h("p", "This game has two versions."), chooseOne()];
}

const chooseOne = () => h("a.button", { href: "/versions" }, "Choose one");

/** What keeps the game's scores from going in, or "" if nothing does. */
function obstacle(state: State, held: HeldGame): string {
  const now = standing(state, held);
  const taps = held.taps.filter(({ status }) => !status || status === "sent").length;
  const kept =
    held.copy?.standing === "in step" && taps
      ? `${counted(taps, "tap")} waiting on this phone.`
      : "This phone keeps the scores.";
  switch (now.kind) {
    case "in":
      return state.offline ? "No connection." : (state.troubles[held.key]?.error ?? "");
    case "on its way":
      return "";
    case "out of reach":
      return held.copy?.standing === "new" ? "This game is only on this phone, for now." : `No connection. ${kept}`;
    case "asked":
      return `A question needs your answer. ${kept}`;
    case "stuck":
      if (now.trouble.gone === "unknown") return `The computer lacks this game until the host hands it in. ${kept}`;
      return `${now.trouble.error} ${kept}`;
  }
}

const remedy = (state: State, held: HeldGame): Drawing =>
  standing(state, held).kind === "asked" && h("button", { onclick: () => askAgain(held.key) }, "Answer it");
