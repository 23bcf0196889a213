// The static site keeps its own games: the latest where any phone does, and the others on the shelf.

import { $ } from "../dom.js";
import { hasRoomForAnEvening } from "../memory.ts";
import { hasScorebook, type Route } from "../phone/address.ts";
import type { Site } from "../phone/archive-reader.ts";
import { forget } from "../phone/copies.ts";
import { putOnShelf, readShelf, removeFromShelf } from "../phone/shelf.ts";
import { askToPersist, isSafariTab, renewSite } from "../phone/shell.ts";
import { getState, type HeldGame, heldGame, update, updateGame, withWholeLog } from "../phone/state.ts";
import type { Copy } from "../phone/types.ts";
import { replay } from "../rules/index.ts";
import { NO_STORAGE } from "../words/sentences.ts";
import { ask, choose, tell } from "./ask.ts";
import { go } from "./navigate.ts";

export const GAMES_PER_PAGE = 25;
/** So many of the latest games stay off the shelf, as do all those of the last day. */
export const GAMES_AT_HAND = 5;
const MOST_IN_AN_EVENING = 20;
const SPARE_BYTES = 2_000_000;
const DAY_MS = 24 * 60 * 60 * 1000;

export const NEARLY_FULL = "This phone’s storage is nearly full. Save your games as a file, and make room.";
export const SAFARI_FORGETS =
  "Safari forgets games after a week without a visit. An icon on the Home Screen keeps them.";

export const site = (): Site => JSON.parse($("#site").textContent);
export const pageOf = ({ query }: Route) => Math.max(1, Number.parseInt(query.get("page") ?? "", 10) || 1);

/** The page's rules take the place of a household's pack. Those last played stay the default. */
export function openSite(): void {
  const { pack } = getState();
  const [usual, ...others] = site().choices;
  const choices = [pack?.last_table.length ? pack.choices[0] : usual, ...others];
  update({ pack: { players: [], by_typed_name: {}, last_table: [], latest: [], ...pack, choices } });
  checkRoom();
  document.addEventListener("visibilitychange", () => document.hidden || renewSite());
}

/** Fetches from the shelf what this screen shows. */
export async function arriveOnSite(route: Route): Promise<void> {
  if (route.screen === "home" || getState().shellKept === null) renewSite();
  if (route.screen === "game" && !heldGame(route.key).copy) await bringEvening(route.key);
  if (route.screen !== "home") return;
  update({ shelved: null });
  if (route.tab === "history") await listHistory(route);
  await shelveOldGames();
}

/** Whether a game may begin, once its players know of any risk to the scores. */
export async function mayBegin(): Promise<boolean> {
  const { storageWorks, games } = getState();
  askToPersist();
  if (!storageWorks) return ask(NO_STORAGE, "Start anyway");
  if (hasScorebook) return true;
  if (isSafariTab && !games.length) {
    const answer = await choose(SAFARI_FORGETS, ["Play in Safari", "Show me how"]);
    if (answer === "Show me how") await go("/");
    if (answer !== "Play in Safari") return false;
  }
  await checkRoom();
  return !getState().nearlyFull || ask(NEARLY_FULL, "Start anyway");
}

/** localStorage has a limit of its own. The shelf has what the browser allows of the disk. */
async function checkRoom(): Promise<void> {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  update({ nearlyFull: quota - usage < SPARE_BYTES || !hasRoomForAnEvening() });
}

export async function deleteGame(key: string): Promise<void> {
  if (!(await ask("This phone may have the only copy of this game.", "Delete for good", "Keep"))) return;
  await removeFromShelf(key).catch(() => {}); // a shelf that does not open has nothing on it
  forget(key);
  await go("/", { replace: true });
}

const started = (copy: Copy) => Date.parse(copy.started_at);
const lastPlayed = (copy: Copy) => Date.parse(copy.log.at(-1)?.at ?? copy.started_at);

const wholeCopies = (games: HeldGame[]) => games.flatMap(({ copy, taps }) => (copy ? withWholeLog(copy, taps) : []));

/** Latest first. */
export async function allGames(): Promise<Copy[]> {
  const shelved = await readShelf().catch(async () => {
    await tell("This browser would not open its store of older games, so any that are there are left out.");
    return [];
  });
  const byKey = new Map([...shelved, ...wholeCopies(getState().games)].map((copy) => [copy.key, copy]));
  return [...byKey.values()].sort((a, b) => started(b) - started(a));
}

export function bringFromShelf(copies: Copy[]): void {
  for (const copy of copies) if (!heldGame(copy.key).copy) updateGame(copy.key, { copy });
}

/** A game with those around it, which its screens count and link to. */
export function eveningOf(game: Copy, games: Copy[]): Copy[] {
  const distance = (copy: Copy) => Math.abs(started(copy) - started(game));
  const near = games.filter((copy) => distance(copy) < DAY_MS).sort((a, b) => distance(a) - distance(b));
  return [game, ...near.slice(0, MOST_IN_AN_EVENING)];
}

async function bringEvening(key: string): Promise<void> {
  const games = await allGames();
  const wanted = games.find((copy) => copy.key === key);
  if (wanted) return bringFromShelf(eveningOf(wanted, games));
  await go("/", { replace: true });
  await tell("That game is not on this phone.");
}

/** One game more than a page holds, to tell that another page follows. */
async function listHistory(route: Route): Promise<void> {
  const first = (pageOf(route) - 1) * GAMES_PER_PAGE;
  const copies = (await allGames()).slice(first, first + GAMES_PER_PAGE + 1);
  update({ shelved: copies.map((copy) => ({ ...heldGame(copy.key), copy, game: replay(copy) })) });
}

/** New game goes on offering the players of shelved games. */
export async function shelve(copies: Copy[]): Promise<void> {
  await putOnShelf(copies);
  const { pack } = getState();
  const names = copies.flatMap((copy) => copy.names).filter(Boolean);
  if (pack) update({ pack: { ...pack, players: [...new Set([...names, ...pack.players])] } });
}

async function shelveOldGames(): Promise<void> {
  const hasDraft = ({ keypad, game }: HeldGame) => (keypad.pad || keypad.parked.length > 0) && !game?.over;
  const old = wholeCopies(getState().games.filter((held) => !hasDraft(held)))
    .sort((a, b) => lastPlayed(b) - lastPlayed(a))
    .slice(GAMES_AT_HAND)
    .filter((copy) => Math.abs(Date.now() - lastPlayed(copy)) > DAY_MS);
  if (!old.length) return;
  try {
    await shelve(old);
  } catch {
    return; // they stay at hand, and the phone says when that room runs low
  }
  // Meanwhile one of them may have been opened here, or changed in another tab.
  if (getState().route.screen === "game") return;
  for (const { key, log } of old) if (wholeCopies([heldGame(key)])[0]?.log.length === log.length) forget(key);
  await checkRoom();
}
