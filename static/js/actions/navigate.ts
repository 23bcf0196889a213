// Going from one screen to another.

import {
  gamePath,
  hasScorebook,
  historyAtRest,
  inShell,
  openedAsShell,
  pathOf,
  type Route,
  routeOf,
  setAddress,
  type View,
} from "../phone/address.ts";
import { send } from "../phone/outbox.ts";
import { attempt, call } from "../phone/server.ts";
import { getState, heldGame, isLocal, type State, update } from "../phone/state.ts";
import { sync } from "../phone/sync.ts";
import { NEEDS_SERVER } from "../words/sentences.ts";
import { ask, tell } from "./ask.ts";
import { arriveOnSite } from "./site.ts";

let lastScreen = "";

/** Go to a screen that the phone draws. */
export async function go(path: string, { replace = false } = {}): Promise<void> {
  const route = routeOf(path);
  const needsShell = getState().offline || (route?.screen === "game" && isLocal(heldGame(route.key)));
  await setAddress(openedAsShell || needsShell ? inShell(path) : path, replace);
  arrive();
}

export async function show(view: View, more = ""): Promise<void> {
  const { route } = getState();
  if (route.screen === "game") await go(gamePath(route.key, view, more));
}

/** Clear what belonged to the screen before, and fetch what this one needs. Call it when the address changes. */
export function arrive(): void {
  const { route, form, question } = getState();
  question?.dismiss();
  const keepsForm = route.screen === "game" && (form.points || form.for === `${route.key} ${route.view}`);
  update({ notice: "", cameFromRecap: false, form: keepsForm ? form : {} });

  const screen = screenName(route);
  if (screen === lastScreen) return;
  if (lastScreen.startsWith("home ") || route.screen === "game") update({ handedIn: 0 }); // Home says it once
  lastScreen = screen;
  scrollTo(0, 0);
  if (route.screen === "game") {
    const { copy, taps } = heldGame(route.key);
    const following = !copy?.rematch || taps.length > 0;
    update({ following, movedOnTo: 0, offeredRound: 0, story: null });
  }
  if (hasScorebook) sync();
  else arriveOnSite(route);
}

/** The views of one game count as one screen. */
function screenName(route: Route): string {
  if (route.screen === "game") return route.key;
  return route.screen === "home" ? `${route.tab} ${route.query}` : route.screen;
}

/** A rematch that was joined to another phone's has that one's address. */
export function followMove({ route, question }: State): void {
  if (route.screen !== "game" || question || location.href.includes(route.key)) return;
  go(`${gamePath(route.key)}?${route.query}`.replace(/\?$/, ""), { replace: true });
}

/** What a tap on any link does. */
export async function followLink(event: MouseEvent): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]:not([download])");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || link.origin !== location.origin) return;
  event.preventDefault();
  if (!(await mayLeaveForm())) return;
  if (routeOf(pathOf(link)) && !("fromServer" in link.dataset)) await go(pathOf(link));
  else await leaveFor(link.href);
}

async function mayLeaveForm(): Promise<boolean> {
  const { route, form } = getState();
  if (route.screen !== "game" || form.for !== `${route.key} ${route.view}`) return true;
  const isFilledIn = Object.entries(form).some(([name, text]) => text && !["for", "round", "seat"].includes(name));
  if (isFilledIn && !(await ask("What you filled in here is not saved.", "Leave it unsaved", "Stay here")))
    return false;
  update({ form: {} });
  return true;
}

/** Open a page of the server's, unless that is out of reach and the browser would show an error. */
async function leaveFor(address: string): Promise<void> {
  if (!getState().offline) await send();
  if (!getState().offline) await attempt("files", () => call("/app/files", { patience: 3000 }));
  if (getState().offline) {
    sync();
    return tell(NEEDS_SERVER);
  }
  await historyAtRest();
  location.assign(address);
}
