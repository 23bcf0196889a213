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

/** Null unless the game on show is part of the latest sitting, and another game of it is finished. */
export function tonightOf(state: State, open: OpenGame): Tonight | null {
  const sitting = atOneTable(open, latestSitting(state, open));
  const games = sitting.filter(({ game, copy }) => game.over && game.past.length > 0 && copy.counts !== false);
  return games.some(({ key }) => key !== open.key) ? { games, players: tally(games) } : null;
}

/** Only the games that it gives are replayed, however many the phone holds. */
function latestSitting(state: State, open: OpenGame): OpenGame[] {
  const played = state.games.filter(({ copy }) => copy && !copy.imported && !isDatedBack(copy));
  const times = played.map(timesOfPlay);
  const isResumed = (held: HeldGame) => held.key === open.key && !open.game.over;
  const newestFirst = [...times.flat(), ...(open.game.over ? [] : [Date.now()])].sort((a, b) => b - a);
  const began = newestFirst.find((time, index) => time - (newestFirst[index + 1] ?? -Infinity) > BREAK_MS) ?? 0;
  return played.filter(
    (held, index): held is OpenGame => (isResumed(held) || Math.max(...times[index]) >= began) && held.game !== null,
  );
}

/** Both are read as the table's own clock showed them. */
const isDatedBack = ({ started_at, played_on }: Copy) =>
  Date.parse(`${started_at.slice(0, "2026-03-14T19:30".length)}Z`) - Date.parse(played_on) >= LONGEST_DAY_MS;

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
