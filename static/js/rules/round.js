// One round as its entries leave it. Lists named in the plural have an item for every seat.

import { hasScore, sum } from "./cards.js";
import { beside, lineupAfter, seatsOf } from "./lineup.js";

export const isArrival = ({ kind }) => kind === "join" || kind === "comeback";
const isCall = ({ kind }) => kind === "call";

/** `before` is the round before, or what stands for it: { nextLineup, unusedBuys, made }. */
export function replayRound(house, rules, number, before, log) {
  const side = house.deal_passes === "right" ? -1 : 1;
  const round = { house, number, ...entered(before, log, side) };
  const { lineup, buys, hands, ending, extras } = round;
  const seats = seatsOf(lineup);
  const out = typeof ending?.seat === "number" ? ending.seat : null;
  const asWritten = ending?.seat === "unknown";
  const collected = house.scoring === "winner collects" && (!ending || out !== null);
  const countsHands = house.scoring === "own hands" || house.own_contracts || asWritten || collected;
  const missing = countsHands || !ending ? seats.filter((seat) => !hands[seat] && seat !== out) : [];
  const calls = extras.filter(isCall);
  const playedIn = Boolean(ending || sum(buys) || calls.length);
  const firstToPlay = beside(lineup, lineup.dealer, side);

  const { deal: usual, buy_limit: limit } = rules;
  const steps = house.deal_by_players.filter(([from]) => from <= seats.length);
  const deal = steps.sort((a, b) => a[0] - b[0] || a[1] - b[1]).at(-1)?.[1] ?? usual;
  const passed = (seat) => sum(calls.map((call) => (call.seat === seat) - (call.caller === seat)));
  const gained = (seat) => (house.carry_buys && seats.includes(seat) && limit) || 0;

  // A newcomer starts on the contract that their entry gives, or else on that of the player furthest back.
  const arrivals = extras.filter(isArrival);
  const last = before.seats && arrivals.length ? furthestBack(before) : 0;
  const madeBefore = before.made.map((made, seat) => (seats.includes(seat) ? Math.max(made, last) : made));
  for (const { seat, made } of arrivals) {
    if (house.own_contracts && made != null) madeBefore[seat] = Math.min(made, house.rounds.length);
  }
  const wentDown = (seat) => house.own_contracts && (seat === out || Boolean(hands[seat]?.down));

  return Object.assign(round, {
    rules,
    seats,
    dealer: lineup.dealer,
    firstToPlay,
    nextLineup: { ...lineup, dealer: (house.deal_passes === "winner" ? out : null) ?? firstToPlay },
    deal,
    out,
    carried: false,
    asWritten,
    countsHands,
    missing,
    closed: Boolean(ending) && !missing.length,
    begun: playedIn || extras.some((extra) => extra.kind === "adjustment"),
    dealt: playedIn || round.redeals > 0 || lineup.away.includes(lineup.dealer),
    handSizes: buys.map((bought, seat) =>
      Math.max(1, deal + bought * (1 + house.penalty_cards) + passed(seat)),
    ),
    buyLimits: before.unusedBuys.map((saved) =>
      house.game_buys ? Math.min(limit ?? saved, saved) : limit && limit + saved,
    ),
    unusedBuys: before.unusedBuys.map((saved, seat) => Math.max(0, saved + gained(seat) - buys[seat])),
    madeBefore,
    made: madeBefore.map((made, seat) => Math.min(made + wentDown(seat), house.rounds.length)),
  });
}

export const furthestBack = ({ seats, made }) => Math.min(...seats.map((seat) => made[seat]));

export function roundRules(house, number) {
  const { deal, buy_limit, wild } = house.rounds[0];
  if (house.own_contracts) return { contract: { books: [], runs: [] }, deal, buy_limit, wild };
  return house.rounds[(number - 1) % house.rounds.length];
}

/** An empty round, as one played on paper. The last of those has the figures of them all. */
export function onPaper(round, { round: last, totals, made = [], buys_left: left = [] }) {
  const { house, number, lineup, unusedBuys } = round;
  const figures = (given) => round.buys.map((_, seat) => (number === last && given[seat]) || 0);
  const buysLast = house.game_buys || house.carry_buys;
  return Object.assign(round, {
    carried: true,
    carriedPoints: figures(totals),
    nextLineup: lineup,
    asWritten: true,
    countsHands: true,
    missing: [],
    closed: true,
    begun: true,
    unusedBuys: unusedBuys.map((all, seat) => (buysLast ? (left[seat] ?? all) : all)),
    made: figures(house.own_contracts ? made : []).map((count) => Math.min(count, house.rounds.length)),
  });
}

/** With the contract that this player is on. */
export const rulesFor = ({ house, rules, madeBefore }, seat) =>
  house.own_contracts ? (house.rounds[madeBefore[seat]] ?? house.rounds.at(-1)) : rules;

export const pastLimit = (round, seat, buys = round.buys[seat]) =>
  Math.max(0, buys - (round.buyLimits[seat] ?? buys));

function handFrom({ id, cards = [], total = null, down = false }, seat) {
  return { id, seat, cards, total, down };
}

function entered(before, log, side) {
  const buys = before.made.map(() => 0);
  const hands = before.made.map(() => null);
  const lineup = lineupAfter(before.nextLineup, log, side);
  let [ending, extras, redeals] = [null, [], 0];
  for (const entry of log) {
    const { kind, seat } = entry;
    if (kind === "hand") hands[seat] = handFrom(entry, seat);
    else if (kind === "buy") buys[seat] = entry.number;
    else if (kind === "buy_removed") buys[seat] = entry.number - 1;
    else if (kind === "went_out") {
      if (typeof ending?.seat === "number" && hasScore(entry)) hands[ending.seat] = handFrom(entry, ending.seat);
      if (typeof seat === "number") hands[seat] = null;
      ending = { ways: [], ...entry };
    } else if (kind === "redeal") {
      buys.fill(0);
      [ending, extras, redeals] = [null, extras.filter((extra) => !isCall(extra)), redeals + 1];
    } else if (kind === "adjustment" || kind === "call") extras.push(entry);
    else if (kind === "removal") extras = extras.filter((extra) => extra.id !== entry.target);
    else if (kind === "start") {
      extras = extras.map((extra) =>
        isArrival(extra) && extra.seat === seat
          ? { ...extra, points: entry.points, by_rules: false, made: entry.made ?? extra.made }
          : extra,
      );
    } else {
      if (isArrival(entry)) extras.push(entry);
      if (kind === "leave") extras = extras.filter((extra) => extra.seat !== seat || isCall(extra));
    }
  }
  for (const seat of lineup.away) [buys[seat], hands[seat]] = [0, null];
  return {
    lineup,
    buys,
    hands,
    ending,
    redeals,
    extras: extras.filter((extra) => !lineup.away.includes(extra.seat)),
  };
}
