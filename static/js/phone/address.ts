// Each screen has an address, so that Back and reload work. Away from the server it follows
// "/app#", because the phone can open no other page. On the static site it follows "#".

const VIEWS = [
  "table",
  "sheet",
  "rules",
  "more",
  "scoreboard",
  "player",
  "players",
  "me",
  "picture",
  "bonus",
  "call",
  "start",
  "carried",
] as const;
export type View = (typeof VIEWS)[number];

export type Route = { query: URLSearchParams } & (
  | { screen: "home"; tab: "home" | "history" | "settings" }
  | { screen: "new" | "contracts" }
  | { screen: "game"; key: string; view: View }
);

/** False only on the static site, which no computer stands behind. */
export const hasScorebook = !document.querySelector("meta[name=static-site]");

/** Several static sites may share an origin, so each names what it stores by its folder. */
export const storagePrefix = hasScorebook ? "" : `scorekeeper ${new URL(".", location.href).pathname} `;

const isShell = () => !hasScorebook || location.pathname === "/app";
export const openedAsShell = isShell();
export const inShell = (path: string) => (hasScorebook ? `/app#${path}` : `#${path}`);

/** Views name a screen by its path. This is what a link to it must say. */
export const hrefOf = (path: string) => (hasScorebook || !path.startsWith("/") ? path : inShell(path));
export const pathOf = (link: HTMLAnchorElement) => (hasScorebook ? link.pathname + link.search : link.hash.slice(1));

/** Null for a page that only the server can draw. */
export function routeOf(path: string): Route | null {
  const { pathname, searchParams: query } = new URL(path, location.origin);
  const name = pathname.slice(1) || "home";
  if (name === "new" || name === "contracts") return { screen: name, query };
  if (name === "home" || name === "settings" || (name === "history" && !hasScorebook)) {
    return { screen: "home", tab: name, query };
  }
  const [, key, isScore] = /^\/games\/([\w-]+)(\/score)?$/.exec(pathname) ?? [];
  if (isScore) return { screen: "game", key, view: "sheet", query }; // under the keypad
  const view = VIEWS.find((each) => each === query.get("view")) ?? "table";
  return key ? { screen: "game", key, view, query } : null;
}

export function currentRoute(moved: Record<string, string>): Route {
  const path = isShell() ? location.hash.slice(1) : location.pathname + location.search;
  const isPath = /^\/(?![/\\])/.test(path);
  const route: Route = (isPath && routeOf(path)) || { screen: "home", tab: "home", query: new URLSearchParams() };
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
