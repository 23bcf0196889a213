// The form that mends a name, on the screen that the name opens. A guest does not get it.

import { fill, formOf } from "../actions/forms.ts";
import { mend, otherGamesWith } from "../actions/names.ts";
import { h } from "../dom.js";
import type { OpenGame, State } from "../phone/state.ts";
import { counted } from "../rules/index.ts";
import { textBox } from "./forms.ts";
import { type Drawing, submitted } from "./parts.ts";
import { NAME_BOX } from "./seats.ts";

export function mendNameForm(state: State, open: OpenGame, seat: number): Drawing {
  const { game } = open;
  if (open.copy.role !== "household") return null;
  const form = formOf(state, game);
  const field = `name${seat}`;
  const typed = form[field] ?? game.names[seat];
  const others = field in form ? otherGamesWith(state, open, game.names[seat]) : [];
  const onfocus = (event: Event) => (event.target as HTMLInputElement).select();
  const onchange = () => fill(game, { alone: form.alone ? "" : "yes" });
  return h(
    "form.name-line",
    { onsubmit: submitted(() => mend(open, seat, typed, form.alone ? [] : others)) },
    h("label.stack", "Name", textBox(game, form, field, { ...NAME_BOX, value: typed, onfocus })),
    h("button", "Save name"),
    others.length > 0 &&
      h(
        "label.also",
        `Also in ${counted(others.length, "other recent game")}`,
        h("input.switch", { type: "checkbox", role: "switch", checked: !form.alone, onchange }),
      ),
  );
}
