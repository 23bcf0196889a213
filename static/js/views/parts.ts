// Pieces that several screens share.

import { h } from "../dom.js";
import { gamePath, type View } from "../phone/address.ts";
import { isLocal, type OpenGame, type State } from "../phone/state.ts";
import { counted, pastLimit, type Round, type RoundRules } from "../rules/index.ts";

/** What `h` describes: an element, text, nothing, or a list of those. */
export type Drawing = unknown;
export type GameView = (state: State, open: OpenGame) => Drawing;

const MOST_COINS = 4;
/** A title of more letters than this is set smaller. */
const LONG_TITLE = 40;

const ICONS = {
  home: "M3 12 12 3.5l9 8.5M5.5 10v10.5h4.5v-6h4v6h4.5V10",
  table: "M10.5 4h9.5v15h-9.5zM7.5 5.5 3 6.8l3.7 13.7 3.8-1M15.25 9l2 2.5-2 2.5-2-2.5z",
  sheet: "M4 4h16v16H4zM4 9h16M4 14.5h16M10 4v16",
  rules: "M12 6.5C10 4.8 6.5 4.5 3 5v13.5c3.5-.5 7-.2 9 1.5 2-1.7 5.5-2 9-1.5V5c-3.5-.5-7-.2-9 1.5V20",
  more: "M4 6.5h16M4 12h16M4 17.5h16",
  erase: "M8 5h14v14H8l-6-7zM11.5 9l6 6m0-6-6 6",
  cup: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3.5v1.5A4 4 0 0 0 7.3 10.5M17 5h3.5v1.5a4 4 0 0 1-3.8 4M12 14v4M8 21h8l-1-3H9z",
};

export const icon = (name: keyof typeof ICONS) =>
  h("span.icon", { "aria-hidden": true, html: `<svg viewBox="0 0 24 24"><path d="${ICONS[name]}"/></svg>` });

/** One of these names, which `fit-names.ts` writes to fit its place. In a `.phrase`, words share the line. */
export const fittedName = (names: string[], index: number) =>
  h("bdi.name", { "data-name": index, "data-among": names.join("\n"), title: names[index] });

export const viewLink = (selector: string, { key }: OpenGame, view: View, ...children: Drawing[]) =>
  h(selector, { href: gamePath(key, view) }, children);

export const heading = (text: Drawing) => h("h1", { tabindex: -1 }, text);

export const titleHeading = (title: string) =>
  h("h1", { tabindex: -1, class: title.length > LONG_TITLE && "long" }, title);

export function tableHead(selector: string, ...headings: string[]): Drawing {
  const cells = headings.map((text) => h("th", { scope: "col" }, text));
  return h(selector, h("tr", cells));
}

export const topBar = (title: string, href: string, label: string) =>
  h("header.banner.bar", heading(title), h("a.button.quiet", { href }, label));

/** Little cards that would meet the contract. U+FE0E keeps phones from drawing a suit as an emoji. */
export function example({ said, alternatives }: RoundRules): Drawing {
  if (!said?.brief || alternatives?.length) return null;
  const card = (text: string) =>
    h("i", { class: /[♥♦]/.test(text) && "red" }, text.slice(0, -1), h("br"), `${text.at(-1)}\ufe0e`);
  return h(
    "div.melds",
    { "aria-hidden": true },
    said.example.map((meld) => h("span", meld.map(card))),
  );
}

/** Whether a tap about this player waits for the connection. */
export const isWaitingFor = ({ offline }: State, open: OpenGame, seat: number, round?: number) =>
  offline &&
  !isLocal(open) &&
  open.taps.some((tap) => "seat" in tap && tap.seat === seat && (!round || tap.round === round));

export const allowsBuying = (round: Round, seat: number) => round.rules.buy_limit !== 0 || round.buys[seat] > 0;

/** A coin for each buy left, a ring for each one spent, and words where coins cannot tell. */
export function coins(round: Round, seat: number): Drawing {
  const buys = round.buys[seat];
  const limit = round.buyLimits[seat];
  const over = pastLimit(round, seat);
  const label = `${counted(buys, "buy")} used${limit === null || over ? "" : `, ${limit - buys} left`}`;
  const marks = (...children: Drawing[]) =>
    h("span.coins", { id: `coins-${seat}`, role: "img", "aria-label": label }, children);
  if (over) return marks(h("b.over", `${over} over`));
  if (limit === null) return marks(buys > 0 && `${buys} used`);
  if (!limit || limit > MOST_COINS || round.house.game_buys) return marks(`${limit - buys} left`);
  return marks(Array.from({ length: limit }, (_, index) => h("i.coin", { class: index >= limit - buys && "spent" })));
}

/** A handler that passes on the text of the box that changed. */
export const typed = (change: (text: string) => void) => (event: Event) =>
  change((event.target as HTMLInputElement).value);

export const submitted = (action: () => void) => (event: Event) => {
  event.preventDefault();
  action();
};
