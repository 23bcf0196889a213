// This phone's own settings.

import { getState, update } from "../phone/state.ts";

export function flip(name: "largeText" | "awakeBySound"): void {
  update({ [name]: !getState()[name] });
}
