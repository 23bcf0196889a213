// Each screen has an address, so that Back and reload work. Away from the server it follows
// "/app#", because the phone can open no other page.

const VIEWS = [
  "table",
  "sheet",
  "rules",
  "more",
  "scoreboard",
  "player",
  "me",
  "picture",
  "bonus",
  "call",
  "start",
  "carried",
] as const;
export type View = (typeof VIEWS)[number];

export type Route = { query: URLSearchParams } & (
  | { screen: "home" | "new" | "contracts" }
  | { screen: "game"; key: string; view: View }
);

const SCREENS: Record<string, "home" | "new" | "contracts" | undefined> = {
  "/": "home",
  "/new": "new",
  "/contracts": "contracts",
};

/** False only on the static site, which no computer stands behind. */
export const hasScorebook = !document.documentElement.hasAttribute("data-site");

export const openedAsShell = location.pathname === "/app";

/** Null for a page that only the server can draw. */
export function routeOf(path: string): Route | null {
  const { pathname, searchParams: query } = new URL(path, location.origin);
  const screen = SCREENS[pathname];
  if (screen) return { screen, query };
  const key = /^\/games\/([\w-]+)$/.exec(pathname)?.[1];
  const view = VIEWS.find((name) => name === query.get("view")) ?? "table";
  return key ? { screen: "game", key, view, query } : null;
}

export function currentRoute(moved: Record<string, string>): Route {
  const path = location.pathname === "/app" ? location.hash.slice(1) : location.pathname + location.search;
  const route = routeOf(/^\/(?![/\\])/.test(path) ? path : "/") ?? { screen: "home", query: new URLSearchParams() };
  return route.screen === "game" && Object.hasOwn(moved, route.key) ? { ...route, key: moved[route.key] } : route;
}

export const gamePath = (key: string, view?: View, more = "") =>
  view ? `/games/${key}?view=${view}${more}` : `/games/${key}`;

/** Set while the page takes a step back by itself. */
let ownStep: { taken: Promise<void>; finish: () => void } | null = null;
let wantsKeypadStep = false;

export function onBackOrForward(listener: () => void): void {
  addEventListener("popstate", () => {
    if (!ownStep) return listener();
    ownStep.finish();
    ownStep = null;
    keepKeypadStep(wantsKeypadStep);
  });
}

/** The open keypad has a step in the history, so that Back closes it. */
export function keepKeypadStep(isOpen: boolean): void {
  wantsKeypadStep = isOpen;
  if (ownStep || isOpen === Boolean(history.state?.keypad)) return;
  if (isOpen) {
    history.pushState({ keypad: true }, "");
    return;
  }
  let finish = () => {};
  const taken = new Promise<void>((resolve) => {
    finish = resolve;
  });
  ownStep = { taken, finish };
  history.back();
}

/** A step back that is still under way would cancel a change of address. */
export const historyAtRest = () => ownStep?.taken;

export async function setAddress(address: string, replace: boolean): Promise<void> {
  await historyAtRest();
  if (replace || history.state?.keypad) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
}
