// Settings: this phone's own, and the ways into the scorebook's.

import { switchSetting } from "../actions/forms.ts";
import { h } from "../dom.js";
import { hasScorebook } from "../phone/address.ts";
import { isApple } from "../phone/awake.ts";
import type { State } from "../phone/state.ts";
import { takeItAlong } from "./along.ts";
import { type Drawing, heading } from "./parts.ts";

const SCOREBOOK_PAGES = {
  Players: "/players",
  "House rules": "/rules",
  Import: "/import",
  Export: "/export",
  "Household code": "/household",
};

export function settingsTab(state: State): Drawing {
  const { offline } = state;
  const link = ([name, href]: [string, string]) => h("a", { href, class: offline && "away" }, name);
  return [
    h("header.banner.bar", heading("Settings")),
    h(
      "main.page",
      settingSwitches(state),
      offline && h("p.note", "The grey ones need the computer."),
      hasScorebook && h("nav.list", { "aria-label": "Settings" }, Object.entries(SCOREBOOK_PAGES).map(link)),
      takeItAlong(state),
    ),
  ];
}

export function settingSwitches(state: State): Drawing {
  const toggle = (name: "largeText" | "awakeBySound", label: string, note?: string) =>
    h(
      "label",
      h("span", label, note && h("small", note)),
      h("input.switch", {
        type: "checkbox",
        role: "switch",
        checked: state[name],
        onchange: () => switchSetting(name),
      }),
    );
  return h(
    "div.list",
    toggle("largeText", "Large text"),
    isApple && toggle("awakeBySound", "Keep the screen on", "This may pause your music."),
  );
}
