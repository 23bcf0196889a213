// Undo takes back this phone's last action, and says which that is.

import { h } from "../dom.js";
import type { OpenGame } from "../phone/state.ts";
import type { Entry, Game } from "../rules/index.ts";
import { toUndo } from "../words/sentences.ts";

export const lastOwnEntry = ({ copy, game }: OpenGame) =>
  copy.role === "reader" ? undefined : game.inForce.filter((entry) => entry.mine).at(-1);

export const undoButton = (game: Game, last: Entry, onclick: () => void) =>
  h("button.quiet.undo", { onclick }, "Undo ", h("small", toUndo(game, last)));
