// A game is its house rules and its log. Everything else is derived here, as plain data.

import LIMITS from "./limits.json" with { type: "json" };
import { seatsOf } from "./lineup.js";
import { furthestBack, isArrival, onPaper, replayRound, roundRules } from "./round.js";
import { score, standings, startingPoints } from "./scoring.js";

export { LIMITS };

const KINDS = `buy buy_removed hand went_out redeal adjustment call removal start join comeback leave seating
  carried rule_change early_end undo`.split(/\s+/);

/**
 * Entries may leave out fields that have their default. Rules may not.
 * Throws for an entry from a newer release.
 */
export function replay(stored) {
  const { names, log, first_dealer: dealer = 0, buys_known: buysKnown = true } = stored;
  const unknown = log.find((entry) => !KINDS.includes(entry.kind));
  if (unknown) throw new Error(`Unknown kind of entry: ${unknown.kind}`);
  const undone = new Set(log.filter((entry) => entry.kind === "undo").map((entry) => entry.target));
  const inForce = log.filter((entry) => entry.kind !== "undo" && !undone.has(entry.id));
  const earlyEnd = inForce.filter((entry) => entry.kind === "early_end").at(-1) ?? null;
  const carried = inForce.filter((entry) => entry.kind === "carried").reduce(corrected, null);

  const starters = Math.min(
    names.length,
    ...log.filter((entry) => entry.kind === "join").map((entry) => entry.seat),
  );
  function play(house, logs, rulesOf, count) {
    const opening = {
      nextLineup: { chairs: [...names.keys()].slice(0, starters), dealer, away: [] },
      unusedBuys: names.map(() => house.game_buys ?? 0),
      made: names.map(() => 0),
    };
    const rounds = [];
    for (let number = 1; number <= count; number++) {
      const before = rounds.at(-1) ?? opening;
      const round =
        number <= carried?.round
          ? onPaper(replayRound(...rulesOf(number), number, before, []), carried)
          : replayRound(...rulesOf(number), number, before, logs[number] ?? []);
      rounds.push(score(round, rounds));
    }
    return rounds;
  }
  const [rules, logs, rulesOf] = byRound(stored.rules, inForce, earlyEnd?.after ?? LIMITS.rounds, play);
  const length = rules.end === "last round" && !rules.own_contracts ? rules.rounds.length : null;
  const entered = Math.max(logs.length - 1, carried?.round ?? 0);
  const rounds = play(rules, logs, rulesOf, length ?? Math.min(entered + 2, LIMITS.rounds));

  const latest = rounds.filter((round) => round.begun).at(-1) ?? rounds[0];
  const passed = latest.closed ? latest.number : latest.number - 1;
  const deciders = rounds.slice(0, passed).filter((round) => atTheGoal(round).length);
  const decided = deciders.at(-1)?.number === passed;
  const stopped = Boolean(earlyEnd) || !rounds[passed] || (decided && !rounds[passed].begun);
  const gaps = rounds.slice(0, passed).filter((round) => !round.closed);
  const over = stopped && !gaps.length;
  if (over && buysKnown && passed && !rounds[passed - 1].carried)
    rounds[passed - 1] = score(rounds[passed - 1], rounds.slice(0, passed - 1), true);

  const counted = rounds.slice(0, stopped ? passed : passed + 1);
  const { seats: atTable, made } = counted.at(-1) ?? rounds[0];
  const totals = counted.at(-1)?.totals ?? names.map(() => 0);
  const final = decided || passed === length || (carried && earlyEnd?.after === carried.round);
  const next = rounds.slice(passed).find((round) => !round.dealt)?.lineup ?? rounds.at(-1).nextLineup;
  return {
    stored,
    names,
    log,
    buysKnown,
    inForce,
    rules,
    length,
    rounds,
    past: rounds.slice(0, passed),
    current: stopped ? null : rounds[passed],
    counted,
    gaps,
    over,
    earlyEnd,
    carried,
    endedEarly: Boolean(earlyEnd) && rules.end !== "table says" && !final,
    overshot: deciders[0]?.number < latest.number ? deciders[0].number : null,
    atTable,
    players: [...new Set([...atTable, ...counted.flatMap((round) => round.seats)])],
    totals,
    standings: standings(rules, atTable, totals, counted.length && rules.placed_by_contracts && made),
    comparable: passed > 0 && counted.every((round) => round.closed || !round.ending),
    nextLineup: { seats: seatsOf(next), dealer: next.dealer },
  };
}

/** The game with one more entry. */
export const plus = (game, entry) => replay({ ...game.stored, log: [...game.log, entry] });

/** A correction of the totals from paper need give nothing else. */
const corrected = (before, entry) => ({
  ...entry,
  made: entry.made?.length ? entry.made : (before?.made ?? []),
  buys_left: entry.buys_left?.length ? entry.buys_left : (before?.buys_left ?? []),
});

/** Who has reached the target by the end of this round, or made the last contract. */
export const atTheGoal = ({ house, seats, made, totals }) =>
  seats.filter((seat) =>
    house.own_contracts ? made[seat] === house.rounds.length : house.target && totals[seat] >= house.target,
  );

/**
 * The starts that the house rules gave, and would now give otherwise: { round, seat, points, byTheRules }.
 * One that a person has typed or corrected is theirs.
 */
export function staleStarts({ rules, counted, gaps }) {
  if (gaps.length || rules.latecomer === "typed" || rules.scoring === "chips") return [];
  return counted.flatMap(({ number, extras }) =>
    extras
      .filter((extra) => extra.by_rules)
      .map(({ seat, worth }) => {
        const byTheRules = startingPoints(rules, counted.slice(0, number - 1), seat) + 0;
        return { round: number, seat, points: worth, byTheRules };
      })
      .filter((start) => start.points !== start.byTheRules),
  );
}

/** What a round keeps when the rules change after it. All other rules hold for the whole game. */
const KEPT = `values red_values wild_value penalty_cards buy_points shanghai_points adjustments ways chips
  last_turn deal_passes deal_by_players`.split(/\s+/);

/** The newest rules, the entries of each round up to the `last` that counts, and the rules of each round. */
function byRound(rules, inForce, last, play) {
  let logs = [[]];
  const [former, wilds] = [[], []];
  function rulesOf(number) {
    const [house, round] = former[number] ?? [null, roundRules(rules, number)];
    const kept = house && Object.fromEntries(KEPT.map((name) => [name, house[name]]));
    return [kept ? { ...rules, ...kept } : rules, { ...round, ...wilds[number] }];
  }
  function changeRules(change) {
    const [was, now, first] = [rules, change.rules, change.from_round ?? 1];
    const old = logs.map((_, n) => n && rulesOf(n)[0]);
    former.forEach(([house, round], n) => {
      if (n >= first) former[n] = [amended(house, was, now), amended(round, roundRules(was, n), roundRules(now, n))];
    });
    for (let n = 1; n < first; n++) former[n] ??= [was, roundRules(was, n)];
    for (let n = 1; n <= change.played; n++) wilds[n] ??= { wild: roundRules(was, n).wild };
    rules = now;
    logs = logs.map((log, n) => log.map((each) => followed(each, old[n], rulesOf(n)[0], change)));
  }
  const waits = (entry) => isArrival(entry) && entry.by_rules && (entry.points ?? null) === null;
  for (const entry of inForce) {
    const { kind, round } = entry;
    if (kind === "rule_change") changeRules(entry);
    else if (round <= last && kind !== "carried") (logs[round] ??= []).push(entry);
    // A latecomer who came during the count gets their start when it is done.
    if ((kind === "hand" || kind === "went_out") && logs[round + 1]?.some(waits)) {
      const past = play(rules, logs, rulesOf, round);
      const started = (each) => ({
        ...each,
        points: startingPoints(rules, past, each.seat),
        made: each.made == null ? null : Math.max(past.at(-1).made[each.seat], furthestBack(past.at(-1))),
      });
      if (past.at(-1).closed) logs[round + 1] = logs[round + 1].map((each) => (waits(each) ? started(each) : each));
    }
  }
  return [rules, logs, rulesOf];
}

/** `own` rules, with only those changes that lead from `was` to `now`. */
function amended(own, was, now) {
  const merged = Object.keys({ ...own, ...now }).map((name) => {
    if (JSON.stringify(was[name]) === JSON.stringify(now[name])) return [name, own[name]];
    return [name, name.endsWith("values") ? amended(own[name], was[name], now[name]) : now[name]];
  });
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** The entry, once its round has passed from the `old` rules to these. */
function followed(entry, old, rules, change) {
  if (entry.named) {
    const before = new Map(old.adjustments);
    const name = renamed(entry.name, before, new Map(rules.adjustments), change);
    return { ...entry, name, points: before.get(entry.name) ?? entry.points };
  }
  const effects = ({ ways }) =>
    new Map(ways.map((way) => [way.name, `${[way.multiplier, way.points, way.chips, way.repeats]}`]));
  return entry.ways
    ? { ...entry, ways: entry.ways.map((name) => renamed(name, effects(old), effects(rules), change)) }
    : entry;
}

function renamed(name, before, after, { from_round, renamed: rows = [] }) {
  if (after.has(name) || !before.has(name)) return name;
  const alike = [...after.keys()].find((other) => !before.has(other) && after.get(other) === before.get(name));
  return (from_round ? null : alike) ?? new Map(rows).get(name) ?? name;
}
