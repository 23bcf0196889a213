// What Home says of this phone: the games that only it holds, and whether it can be taken along.

import { ask } from "../ask.js";
import { h } from "../dom.js";
import { storageWorks } from "../memory.js";
import { counted, named } from "../rules/words.js";
import { NO_STORAGE, verdict } from "../table/sentences.js";
import { inShell } from "./address.js";
import { archiveOf } from "./archive.js";
import { isReady, stocked } from "./stock.js";
import { changed, copyOf, forgetCopy, gameOf, heldKeys, isLocal, isUnsent, tapsOf } from "./store.js";

export function gameCard(key, ...more) {
  const [game, href] = [gameOf(key), `/app#/games/${key}`];
  if (!game) return h("a.game", { href }, h("b", "A game on the computer"), more);
  const round = game.current?.number ?? game.past.length;
  const resume = game.length ? `Resume round ${round} of ${game.length}` : `Resume round ${round}`;
  const day = new Date(`${copyOf(key).get().played_on}T12:00`).toLocaleDateString("en-GB", {
    dateStyle: "medium",
  });
  return h(
    "a.game",
    { href, class: !game.over && "in-play" },
    h("b", game.over ? verdict(game) : resume),
    h("span", named(game, game.players)),
    h("small", `${day} · ${game.rules.name}`),
    more,
  );
}

export function unsentPanel() {
  const keys = heldKeys().filter(isUnsent).reverse();
  const whole = keys.filter((key) => copyOf(key).get()?.role === "household").reverse();
  return [
    !storageWorks() && h("p.problem", { role: "alert" }, NO_STORAGE),
    stocked.handedIn > 0 &&
      h("p", { role: "status" }, `This phone has handed in ${counted(stocked.handedIn, "game")}.`),
    keys.length > 0 &&
      h(
        "section.stack.unsent",
        h("h2", "Only on this phone"),
        h(
          "p",
          stocked.trouble?.offline === undefined && stocked.trouble?.message,
          " Open the app within reach of the computer, and these are handed in.",
        ),
        keys.map((key) =>
          h(
            "div",
            gameCard(key, waiting(key)),
            h("button.quiet", { onclick: () => discard(key) }, "Discard"),
          ),
        ),
        whole.length > 0 && h("button", { onclick: () => saveAsFile(whole) }, "Save them as a file"),
      ),
  ];
}

function waiting(key) {
  const taps = tapsOf(key).get();
  const text =
    taps[0]?.problem || taps[0]?.held
      ? "Open it to answer a question."
      : `${counted(taps.length, "tap")} waiting.`;
  return !isLocal(key) && h("span.error", text);
}

async function discard(key) {
  const what = isLocal(key) ? "This game is" : "Its waiting taps are";
  if (
    !(await ask({
      text: `${what} on this phone alone, and would be gone for good.`,
      yes: "Discard for good",
      no: "Keep",
    }))
  )
    return;
  tapsOf(key).set(null);
  forgetCopy(key);
  changed();
}

function saveAsFile(keys) {
  const file = new File([archiveOf(keys)], `scorekeeper-${copyOf(keys.at(-1)).get().played_on}.json`, {
    type: "application/json",
  });
  // In an iPhone's home-screen app, a download in the same window leaves no way back.
  if (navigator.standalone && navigator.canShare?.({ files: [file] }))
    return navigator.share({ files: [file] }).catch(() => {});
  const link = {
    href: URL.createObjectURL(file),
    download: file.name,
    target: navigator.standalone ? "_blank" : "",
  };
  Object.assign(document.createElement("a"), link).click();
}

export function alongPanel() {
  const state = isReady()
    ? "This phone is ready."
    : stocked.tried
      ? "This phone is not ready."
      : "Checking this phone…";
  return h(
    "details.stack.along",
    h("summary", "Take it along ", h("small", state)),
    h(
      "ol.steps",
      h(
        "li",
        !inShell() && [h("a", { href: "/app" }, "Open this phone’s own page"), ". "],
        "In the browser’s menu, choose Add to Home Screen.",
      ),
      h(
        "li",
        "Open the new icon here at home, and see that it says that this phone is ready. Do that again on the day that you leave.",
      ),
      h("li", "Away, open the icon and play. Back home, open it again, and the games are handed in."),
    ),
    !isSecureContext &&
      h(
        "p",
        "Away, do not reload the page. If the browser shows an error, close the page and open the icon again. No score is lost.",
      ),
  );
}
