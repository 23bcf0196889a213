// A game on the screen: the view that the address names, the line beside Undo, and the tabs.

import { undo } from "../actions/play.ts";
import { h } from "../dom.js";
import { gamePath, hasScorebook, type View } from "../phone/address.ts";
import { type HeldGame, heldGame, type OpenGame, openGame, type State } from "../phone/state.ts";
import { counted, type Entry, type Game } from "../rules/index.ts";
import { contract, justScored, readBack, toldInFull, verdict } from "../words/sentences.ts";
import { rulesView } from "./contracts.ts";
import { bonusView, callView, carriedView, meView, startView } from "./forms.ts";
import { keypadView } from "./keypad.ts";
import { moreView } from "./more.ts";
import { type Drawing, type GameView, icon } from "./parts.ts";
import { pictureView } from "./picture.ts";
import { resultView } from "./result.ts";
import { scoreboardView } from "./scoreboard.ts";
import { seatsView } from "./seats.ts";
import { playerView, sheetView } from "./sheet.ts";
import { tableView } from "./table.ts";
import { lastOwnEntry, undoButton } from "./undo.ts";
import { warning } from "./unsent.ts";

const SIDE_BY_SIDE = matchMedia("(min-width: 900px) and (min-height: 600px)");
const TABS = { home: "Home", table: "Table", sheet: "Sheet", rules: "Contracts", more: "More" };

const VIEWS: Record<View, GameView> = {
  table: (state, open) => (open.game.over ? resultView : tableView)(state, open),
  sheet: sheetView,
  rules: rulesView,
  more: moreView,
  scoreboard: scoreboardView,
  player: playerView,
  players: seatsView,
  me: meView,
  picture: pictureView,
  bonus: bonusView,
  call: callView,
  start: startView,
  carried: carriedView,
};

export function gameScreen(state: State): Drawing {
  const { route } = state;
  const open = openGame(state);
  if (route.screen !== "game") return null;
  if (!open) return notHere(state, heldGame(route.key));
  const { view } = route;
  const isPair = SIDE_BY_SIDE.matches && (view === "table" || view === "sheet");
  const views: View[] = isPair ? ["table", "sheet"] : [view];
  const sections = views.map((name) => h("section.view", { key: name, id: name }, VIEWS[name](state, open)));
  const { pad } = open.keypad;
  return [
    h("div.frame", { id: "app", inert: Boolean(pad) }, h("main", { id: "views" }, sections), footer(state, open, view)),
    pad && keypadView(state, open, pad),
  ];
}

function footer(state: State, open: OpenGame, view: View): Drawing {
  const { key, copy, game, taps } = open;
  const last = lastOwnEntry(open);
  const tab = (name: keyof typeof TABS) =>
    h(
      "a",
      { href: name === "home" ? "/" : gamePath(key, name), "aria-current": view === name ? "page" : null },
      icon(name),
      TABS[name],
    );
  const tabs = [copy.role === "household" && tab("home"), tab("table"), tab("sheet"), tab("rules"), tab("more")];
  return h(
    "footer",
    { "data-waiting": taps.length },
    h("div", { id: "trouble", role: "status" }, warning(state, open)),
    ["table", "sheet", "player", "players"].includes(view) &&
      h(
        "div.status",
        h("p", { id: "last", role: "status" }, state.notice || statusLine(game, last)),
        last && undoButton(game, last, () => undo(game, last)),
      ),
    h("p.unseen", { id: "news", role: "status" }, news(game)),
    view !== "scoreboard" && h("nav.tabs", { "aria-label": "Game" }, tabs),
  );
}

function statusLine(game: Game, last: Entry | undefined): Drawing {
  const round = justScored(game);
  if (round) return [`Check the scores of round ${round.number}. `, h("span.unseen", readBack(round, game.names))];
  if (last) return toldInFull(game, last);
  if (!game.current) return "";
  if (game.current.rules.buy_limit === 0) return "Tap Out when someone goes out.";
  return "Tap Buy when someone buys, and Out when someone goes out.";
}

/** The round and the totals, for a screen reader. The text changes only when a round closes or a score is corrected. */
function news(game: Game): string {
  const round = game.current;
  const totals = round?.ending ? (game.past.at(-1)?.totals ?? []) : game.totals;
  const standing = game.atTable.map((seat) => `${game.names[seat]} ${totals[seat] ?? 0}`).join(", ");
  if (!round) return `${game.over ? `${verdict(game)}. ` : ""}Totals: ${standing}.`;
  const melds = contract(round.rules) && `The contract is ${contract(round.rules)}. `;
  return `Round ${round.number}. ${melds}Totals: ${standing}.`;
}

/** A notice in place of a game that the phone cannot show. */
function notHere({ offline, troubles }: State, { key, copy, taps }: HeldGame): Drawing {
  const trouble = troubles[key];
  const notice = (title: string, text?: string) =>
    h(
      "main.page.notice",
      h("h1", title),
      h("p", text),
      taps.length > 0 && h("p", `This phone keeps ${counted(taps.length, "tap")} for it.`),
      text && h("a.button", { href: "/" }, "Home"),
    );
  const renewal = `Open Scorekeeper ${hasScorebook ? "within reach of the computer" : "online"}, and it renews itself.`;
  if (copy) return notice("This game needs the newer app", renewal);
  const outOfReach = hasScorebook ? ", and the computer is out of reach" : "";
  if (offline) return notice("Not here", `This game is not on this phone${outOfReach}.`);
  if (trouble) return notice(trouble.shut_out ? "This phone is shut out" : "Not here", trouble.error);
  return notice("Opening…");
}
