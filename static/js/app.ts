// The app that the phone draws: Home, Contracts, New game, and a game.
//
// A tap calls an action, the action changes the state, and the views draw the screen again from that.

import "./double-tap.js";
import { followChanges, stayAwake } from "./actions/follow.ts";
import { pressKey } from "./actions/keyboard.ts";
import { closeKeypad } from "./actions/keypad.ts";
import { arrive, followLink } from "./actions/navigate.ts";
import { openSite } from "./actions/site.ts";
import { $ } from "./dom.js";
import { checkStorage } from "./memory.ts";
import { hasScorebook, onBackOrForward } from "./phone/address.ts";
import { receive } from "./phone/copies.ts";
import { noteServer } from "./phone/server.ts";
import { getState, onChange, openGame, update } from "./phone/state.ts";
import { sync } from "./phone/sync.ts";
import type { GameNews, Pack, ServerInfo } from "./phone/types.ts";
import { upgradeStorage } from "./phone/upgrade.ts";
import { render } from "./views/render.ts";

/** Draw once for all that an action changes. A page that is out of sight gets no frames, so a timer draws it. */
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
