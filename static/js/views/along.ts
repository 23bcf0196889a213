// How to make this phone open the app with no connection, which differs from phone to phone.

import { h } from "../dom.js";
import { hasScorebook, openedAsShell } from "../phone/address.ts";
import { isIcon, isSafariTab } from "../phone/shell.ts";
import type { State } from "../phone/state.ts";
import type { Drawing } from "./parts.ts";

export const READY = "This phone is ready to play with no connection.";

/** With no service worker, which needs HTTPS, only the shell's own address opens with the server off. */
export function isReady({ shellKept, storageWorks, pack }: State): boolean {
  const opensAgain = openedAsShell || Boolean(navigator.serviceWorker?.controller);
  return Boolean(shellKept && storageWorks && pack) && opensAgain && !isSafariTab;
}

export function takeItAlong(state: State): Drawing {
  return h(
    "section.stack.along",
    h("h2", "Take it along"),
    h("p", { role: "status" }, readiness(state)),
    !isIcon && iconSteps(state),
    hasScorebook && !isSecureContext && h("p.muted", "Away, do not reload. If you see an error, open the icon again."),
  );
}

function readiness(state: State): string {
  if (state.shellKept === null) return "Checking this phone…";
  if (isReady(state)) return READY;
  if (state.shellKept && state.storageWorks) return "To play with no connection, make an icon.";
  return "This phone cannot yet open the app with no connection.";
}

export function iconSteps({ games }: State): Drawing {
  const steps = [
    !openedAsShell && h("a", { href: "/app" }, "Open this phone’s own page."),
    isSafariTab ? "Tap Share, then Add to Home Screen." : "In the browser’s menu, choose Add to Home screen.",
    hasScorebook && "Open the icon at home, type the household code if it asks, and see that it says “ready”.",
    isSafariTab && "Play from the icon. It does not see Safari’s games.",
    isSafariTab &&
      !hasScorebook &&
      games.length > 0 &&
      "To move them, save them here, and open the file in its History.",
  ];
  return h(
    "ol.steps",
    steps.map((step) => step && h("li", step)),
  );
}
