// Saving all of the static site's games as an archive, and adding an archive's games to them.

import { archiveOf } from "../phone/archive.ts";
import { FileError, readArchive } from "../phone/archive-reader.ts";
import { forget } from "../phone/copies.ts";
import { sendFile } from "../phone/sending.ts";
import { askToPersist } from "../phone/shell.ts";
import { getState, heldGame } from "../phone/state.ts";
import type { Copy } from "../phone/types.ts";
import { counted, replay } from "../rules/index.ts";
import { dated } from "../words/sentences.ts";
import { choose, tell } from "./ask.ts";
import { allGames, arriveOnSite, bringFromShelf, eveningOf, GAMES_AT_HAND, shelve, site } from "./site.ts";

export async function saveAllGames(): Promise<void> {
  const games = (await allGames()).reverse();
  const text = archiveOf(games.map((copy) => ({ ...heldGame(copy.key), copy, taps: [] })));
  sendFile(new File([text], `scorekeeper-${games.at(-1)?.played_on}.json`, { type: "application/json" }));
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
    const fork = own ? copy.log.findIndex(({ id }, index) => id !== own.log[index]?.id) : 0;
    if (fork < 0) return "already here";
    if (!own || fork === own.log.length) {
      taken.set(copy.key, copy);
      return own ? "brought up to date" : "added";
    }
    // The second version is named after the entry at which it differs, so that it is added once.
    const second = { ...copy, key: `${copy.key.slice(0, 32)}-${copy.log[fork].id}`.slice(0, 64) };
    return ours.has(second.key) || (await keepsBoth(own, copy)) ? outcome(second) : "left out";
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
