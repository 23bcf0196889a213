// Saving all of the static site's games as an archive, and adding an archive's games to them.

import { FileError, readArchive } from "../phone/archive-reader.ts";
import { forget } from "../phone/copies.ts";
import { askToPersist } from "../phone/shell.ts";
import { getState, heldGame } from "../phone/state.ts";
import type { Copy } from "../phone/types.ts";
import { counted, replay } from "../rules/index.ts";
import { dated } from "../words/sentences.ts";
import { choose, tell } from "./ask.ts";
import { allGames, arriveOnSite, bringFromShelf, eveningOf, GAMES_AT_HAND, shelve, site } from "./site.ts";
import { saveAsFile } from "./waiting.ts";

const LONGEST_KEY = 64;

export async function saveAllGames(): Promise<void> {
  const games = (await allGames()).reverse();
  saveAsFile(games.map((copy) => ({ ...heldGame(copy.key), copy, taps: [] })));
}

export async function openArchive(file: File): Promise<void> {
  askToPersist();
  try {
    await addGames(await readArchive(file, site()));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    await tell(`${error.message} Nothing was added.`);
  }
}

/** A file's game replaces the phone's only if it has all of that one's entries, and more. */
async function addGames(theirs: Copy[]): Promise<void> {
  const ours = new Map((await allGames()).map((copy) => [copy.key, copy]));
  const taken = new Map<string, Copy>();
  const tally = { added: 0, "brought up to date": 0, "already here": 0, "left out": 0 };

  async function outcome(copy: Copy): Promise<keyof typeof tally> {
    const own = taken.get(copy.key) ?? ours.get(copy.key);
    if (own && beginsWith(own, copy)) return "already here";
    if (!own || beginsWith(copy, own)) {
      taken.set(copy.key, copy);
      return own ? "brought up to date" : "added";
    }
    // A second version is named after the entry at which it differs, so that it is added only once.
    const fork = copy.log.find(({ id }, index) => id !== own.log[index]?.id);
    const key = `${copy.key}-${fork?.id ?? "other"}`.slice(-LONGEST_KEY);
    const isWanted = key !== copy.key && (ours.has(key) || (await keepsBoth(own, copy)));
    return isWanted ? outcome({ ...copy, key }) : "left out";
  }

  if (!theirs.length) throw new FileError("The archive has no games.");
  for (const copy of theirs) tally[await outcome(copy)] += 1;
  await shelve([...taken.values()]).catch(() => {
    throw new FileError("This phone’s storage is full or blocked.");
  });
  for (const key of taken.keys()) if (ours.has(key)) forget(key);
  const games = await allGames();
  bringFromShelf([...games.slice(0, GAMES_AT_HAND), ...eveningOf(games[0], games)]);
  await arriveOnSite(getState().route);
  const said = Object.entries(tally).flatMap(([what, count]) => (count ? `${counted(count, "game")} ${what}.` : []));
  await tell(said.join(" "));
}

/** Whether the game has all the entries of `start`, and scores them alike. Names may have been mended since. */
function beginsWith(copy: Copy, start: Copy): boolean {
  if (start.log.some(({ id }, index) => id !== copy.log[index]?.id)) return false;
  const soFar = { ...copy, names: start.names, log: copy.log.slice(0, start.log.length) };
  return String(replay(soFar).totals) === String(replay(start).totals);
}

async function keepsBoth(own: Copy, other: Copy): Promise<boolean> {
  const totals = (copy: Copy) => {
    const game = replay(copy);
    const each = game.players.map((seat) => `${game.names[seat]} ${game.totals[seat]}`);
    return `${each.join(", ")} after ${counted(game.past.length, "round")}`;
  };
  const text = `The game of ${dated(own.played_on)} went on differently in the file.`;
  const about = `Here: ${totals(own)}. In the file: ${totals(other)}.`;
  return (await choose(text, ["Keep only this phone’s", "Keep both"], about)) === "Keep both";
}
