// What the app does by itself when the game on show changes, whether by a tap here or on another phone.

import { keepAwake } from "../phone/awake.ts";
import { renewApp } from "../phone/shell.ts";
import { getState, heldGame, openGame } from "../phone/state.ts";
import { afterDrawing } from "../phone/sync.ts";
import { followScoreLink, offerOwnHand, tidyKeypad } from "./keypad-news.ts";
import { followMove } from "./navigate.ts";
import { fetchStory, followRematch } from "./play.ts";

let followed: unknown[] = [];

/** Does nothing unless something that these actions depend on has changed. A key on the keypad changes none. */
export function followChanges(): void {
  const { route, question, offline, server, story, awakeBySound } = getState();
  const held = route.screen === "game" ? heldGame(route.key) : null;
  const game = [held?.copy, held?.taps, held?.keypad.pad?.seat];
  const now = [...game, location.href, question, offline, server?.release, story, awakeBySound];
  if (now.every((part, index) => part === followed[index])) return;
  followed = now;

  const needsNewerApp = held?.copy && !held.game;
  if (route.screen === "home" || needsNewerApp) renewApp();
  const tidied = openGame();
  if (tidied) tidyKeypad(tidied);
  for (const action of [followMove, followScoreLink, offerOwnHand, followRematch, fetchStory]) {
    const open = openGame();
    if (open) action(getState(), open);
  }
  afterDrawing().then(stayAwake);
}

export function stayAwake(): void {
  const { route, awakeBySound } = getState();
  const onScoreboard = route.screen === "game" && route.view === "scoreboard";
  keepAwake(onScoreboard || openGame()?.game.over === false, awakeBySound);
}
