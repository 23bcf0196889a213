// The app that the phone draws: Home, Contracts, New game, and a game.
//
// A tap calls an action, the action changes the state, and the views draw the screen again from that.

import "./double-tap.js";
import { pressKey } from "./actions/keyboard.ts";
import { closeKeypad } from "./actions/keypad.ts";
import { followScoreLink, offerOwnHand, tidyKeypad } from "./actions/keypad-news.ts";
import { arrive, followLink, followMove } from "./actions/navigate.ts";
import { fetchStory, followRematch } from "./actions/play.ts";
import { openSite } from "./actions/site.ts";
import { $ } from "./dom.js";
import { checkStorage } from "./memory.ts";
import { hasScorebook, onBackOrForward } from "./phone/address.ts";
import { keepAwake } from "./phone/awake.ts";
import { receive } from "./phone/copies.ts";
import { noteServer } from "./phone/server.ts";
import { renewApp } from "./phone/shell.ts";
import { getState, heldGame, onChange, openGame, update } from "./phone/state.ts";
import { afterDrawing, sync } from "./phone/sync.ts";
import type { GameNews, Pack, ServerInfo } from "./phone/types.ts";
import { upgradeStorage } from "./phone/upgrade.ts";
import { render } from "./views/render.ts";

/** What the actions of `followChanges` last saw. */
let followed: unknown[] = [];

/** When the game on show or its setting has changed, whoever changed it, run the actions that follow from that. */
function followChanges(): void {
  const { route, question, offline, server, story, awakeBySound } = getState();
  const held = route.screen === "game" ? heldGame(route.key) : null;
  const now = [
    location.href,
    held?.copy,
    held?.taps,
    held?.keypad.pad?.seat,
    question,
    offline,
    server?.release,
    story,
    awakeBySound,
  ];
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

function stayAwake(): void {
  const { route, awakeBySound } = getState();
  const onScoreboard = route.screen === "game" && route.view === "scoreboard";
  keepAwake(onScoreboard || openGame()?.game.over === false, awakeBySound);
}

/** One drawing for all that an action changes. A page that is out of sight has no frames. */
function drawAfterChanges(root: HTMLElement): void {
  let isDue = false;
  function draw(): void {
    if (!isDue) return;
    followChanges();
    isDue = false;
    render(root, getState());
  }
  onChange(() => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(draw);
    setTimeout(draw);
  });
}

function start(): void {
  const root = document.createElement("div");
  $(".plain").replaceWith(root);
  drawAfterChanges(root);
  checkStorage();
  upgradeStorage();

  // A page from the server brings what it shows.
  const brought: Partial<ServerInfo> & { pack?: Pack; game?: GameNews } = JSON.parse($("#state")?.textContent ?? "{}");
  noteServer(brought);
  if (brought.pack) update({ pack: brought.pack });
  if (brought.game) receive(brought.game);
  if (!hasScorebook) openSite();
  arrive();
  update({ cameFromRecap: document.referrer.endsWith("/recap") });

  root.addEventListener("click", followLink);
  addEventListener("click", stayAwake);
  addEventListener("keydown", pressKey);
  onBackOrForward(() => (openGame()?.keypad.pad ? closeKeypad() : arrive()));
  for (const type of ["storage", "resize"]) addEventListener(type, () => update({}));
  for (const type of ["online", "offline"]) addEventListener(type, sync);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", wake);
}

function wake(): void {
  checkStorage();
  update({ story: null });
  stayAwake();
  sync();
}

// An older browser keeps the plain page. In a frame, the shell is only being put into the cache.
const canRun = "HTMLDialogElement" in window && "hasOwn" in Object && CSS.supports("selector(:has(a))");
if (canRun && window === top) {
  document.documentElement.classList.add("app");
  addEventListener("DOMContentLoaded", start);
}
