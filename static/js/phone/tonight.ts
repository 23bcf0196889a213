// Tonight: the wins and totals of the latest sitting, worked out from the games that this phone holds.

import { direction, sum } from "../rules/index.ts";
import { nameKey } from "./people.ts";
import type { HeldGame, OpenGame, State } from "./state.ts";
import type { Copy } from "./types.ts";

const HOUR_MS = 60 * 60 * 1000;
/** After so long without a round, the next one belongs to another sitting. */
const BREAK_MS = 6 * HOUR_MS;
/** A game that is begun before six in the morning may carry the date of the evening before. */
const LONGEST_DAY_MS = 30 * HOUR_MS;

export interface TonightPlayer {
  name: string;
  wins: number;
  /** Their total in each game, or null for one that they missed or left. */
  totals: (number | null)[];
  /** Null where it would not compare with the others'. */
  total: number | null;
}

export interface Tonight {
  /** The finished games, oldest first. */
  games: OpenGame[];
  /** Best first. */
  players: TonightPlayer[];
}

/** The games of the latest sitting, if the one on show is among them. */
export const sittingOf = (state: State, open: OpenGame) => atOneTable(open, latestSitting(state, open));

/** Null unless the game on show is part of the latest sitting, and another game of it is finished. */
export function tonightOf(state: State, open: OpenGame): Tonight | null {
  const sitting = sittingOf(state, open);
  const games = sitting.filter(({ game, copy }) => game.over && game.past.length > 0 && copy.counts !== false);
  return games.some(({ key }) => key !== open.key) ? { games, players: tally(games) } : null;
}

/** Games are chosen by their times, so that only those of the sitting are replayed. */
function latestSitting(state: State, open: OpenGame): OpenGame[] {
  const played = state.games
    .map((held) => ({ held, times: timesOfPlay(held) }))
    .filter(({ held: { copy } }) => copy && !copy.imported && !isMisdated(copy));
  if (!open.game.over) played.find(({ held }) => held.key === open.key)?.times.push(Date.now());
  const newestFirst = played.flatMap(({ times }) => times).sort((a, b) => b - a);
  const began = newestFirst.find((time, index) => time - (newestFirst[index + 1] ?? 0) > BREAK_MS) ?? 0;
  const sitting = played.filter(({ times }) => Math.max(...times) >= began).map(({ held }) => held);
  return sitting.filter((held): held is OpenGame => held.game !== null);
}

/** Whether it was dated back to an earlier day, or begun on a clock that was far ahead. */
function isMisdated({ started_at, played_on }: Copy): boolean {
  const byTheTablesClock = Date.parse(`${started_at.slice(0, "2026-03-14T19:30".length)}Z`);
  return byTheTablesClock - Date.parse(played_on) >= LONGEST_DAY_MS || Date.parse(started_at) > Date.now() + BREAK_MS;
}

/** When it began, and when each round ended. A correction on the next day is not play. */
function timesOfPlay({ copy, taps }: HeldGame): number[] {
  const endings = [...(copy?.log ?? []), ...taps].filter((entry) => entry.kind === "went_out" && !entry.replaces);
  return [copy?.started_at, ...endings.map(({ at }) => at)].flatMap((time) => (time ? [Date.parse(time)] : []));
}

const peopleIn = ({ game }: OpenGame) => game.players.map((seat) => nameKey(game.names[seat]));

/** The games that players link to the one on show. Another table of the household has its own evening. */
function atOneTable(open: OpenGame, games: OpenGame[]): OpenGame[] {
  const linked = new Set(games.filter(({ key }) => key === open.key));
  for (const reached of linked) {
    const people = peopleIn(reached);
    for (const other of games) {
      if (peopleIn(other).some((person) => people.includes(person))) linked.add(other);
    }
  }
  return games.filter((each) => linked.has(each));
}

function tally(games: OpenGame[]): TonightPlayer[] {
  const byPerson = new Map<string, TonightPlayer>();
  for (const [index, { game }] of games.entries()) {
    for (const seat of game.players) {
      const name = game.names[seat];
      const player = byPerson.get(nameKey(name)) ?? { name, wins: 0, totals: games.map(() => null), total: null };
      const standing = game.standings[seat];
      if (standing) player.totals[index] = game.totals[seat];
      if (standing?.place === 1) player.wins += 1;
      byPerson.set(nameKey(name), player);
    }
  }
  const { rules } = games[0].game;
  const isScoredAlike = games.every(({ game }) => game.rules.scoring === rules.scoring);
  const players = [...byPerson.values()];
  for (const player of players) {
    const totals = player.totals.filter((total) => total !== null);
    if (isScoredAlike && totals.length === games.length) player.total = sum(totals);
  }
  const rank = ({ total }: TonightPlayer) => (total === null ? Number.MAX_SAFE_INTEGER : total * direction(rules));
  return players.sort((a, b) => b.wins - a.wins || rank(a) - rank(b));
}
