// What the server would ask or refuse of an entry that a phone can make, so that a phone away
// from it asks at once, and what it accepts is not refused later.

import { cardKeys, cardPoints, cardValue, hasScore, sum } from "./cards.js";
import { atTheGoal, LIMITS, plus } from "./replay.js";
import { furthestBack, isArrival, pastLimit, roundRules } from "./round.js";
import { direction, startingPoints } from "./scoring.js";
import { counted, named } from "./words.js";

/** Null, a question { text, yes } whose yes means `confirmed: true`, or a refusal { text }. */
export function doubt(game, entry) {
  const round = game.rounds[entry.round - 1];
  if (game.log.length >= LIMITS.entries && !finishes(game, round, entry)) {
    return { text: "This game is full, with 5,000 entries. It can only be ended." };
  }
  if (entry.kind !== "carried" && entry.round > game.past.length && !game.current) {
    return { text: `The game was ended before round ${entry.round} was scored.` };
  }
  const found = checks[entry.kind]?.(game, round, entry) || (!game.length && overshoot(game, entry));
  return found && !(found.yes && entry.confirmed) ? found : null;
}

const finishes = (game, round, { kind, seat }) =>
  kind === "early_end" ||
  (game.gaps.includes(round) &&
    (kind === "hand" ? round.missing.includes(seat) : kind === "went_out" && !round.ending));

const checks = {
  buy: (game, round, { seat }) =>
    pastLimit(round, seat, round.buys[seat] + 1) && {
      text: `${game.names[seat]} has ${counted(round.buys[seat], "buy")} in round ${round.number}, and the limit is ${round.buyLimits[seat]}. If this buy really happened, it can be recorded and marked.`,
      yes: "Record it anyway",
    },
  hand: (game, round, entry) => unlikelyHand(game, round, entry.seat, entry),
  went_out: (game, round, entry) =>
    round.out !== null && hasScore(entry) && unlikelyHand(game, round, round.out, entry),
  redeal: (game, round) =>
    (round.number <= game.past.length || round.hands.some(Boolean)) && {
      text: `Round ${round.number} is already scored, at least in part.`,
    },
  adjustment(game, round, { seat, name = "", points }) {
    const same = (e) =>
      e.kind === "adjustment" && e.seat === seat && (e.name ?? "") === name && e.worth === points;
    const what = name ? `“${name}”` : `${points < 0 ? "" : "+"}${points}`;
    const text = `${game.names[seat]} already has ${what} in round ${round.number}. Add it again?`;
    return round.extras.some(same) && { text, yes: "Add it again" };
  },
  call: (game, round, { seat, caller }) =>
    seat === caller && { text: "Nobody can catch themselves. Choose two different players." },
  join: unlikelyArrival,
  comeback: unlikelyArrival,
  seating: someoneWaits,
  leave(game, round, { seat }) {
    const name = game.names[seat];
    const missed = game.rounds.slice(round.number - 1).filter(({ seats }) => seats.includes(seat));
    if (!missed.length) return { text: `${name} had already left by then.` };
    const has = ({ extras }, test) => extras.some((extra) => extra.seat === seat && test(extra));
    for (const each of missed) {
      const { number } = each;
      if (number > round.number && has(each, isArrival)) {
        return { text: `${name} sat down in round ${number}. Choose a later round.` };
      }
      if (each.out === seat) return { text: `${name} went out in round ${number}. Correct that first.` };
      if (each.seats.length <= LIMITS.min_players) {
        return { text: `A game needs ${LIMITS.min_players} players. End it early instead.` };
      }
    }
    const start = ({ extras }) => sum(extras.filter((e) => isArrival(e) && e.seat === seat).map((e) => e.worth));
    const scored = (each) =>
      has(each, ({ kind }) => kind === "adjustment") || (each.ending && each.points[seat] !== start(each));
    const text = `${name}’s points from round ${round.number} on would not count.`;
    return missed.some(scored) && { text, yes: "Leave anyway" };
  },
  undo(game, round, { target }) {
    const [earlier, ...later] = game.inForce.slice(game.inForce.findIndex(({ id }) => id === target));
    const onPaper = earlier.id === game.carried?.id && plus(game, { kind: "undo", target }).carried?.round;
    const movesPlay = onPaper !== false && onPaper !== game.carried.round && hasPlay(game);
    const text = "That can no longer be undone, because of what has been entered since.";
    return (movesPlay || later.some((each) => dependsOn(each, earlier))) && { text };
  },
  carried: (game, round, entry) => unlikelyTotals(game, entry),
  early_end(game, round, { after }) {
    const needs = ({ number, missing }) => `Round ${number} still needs a score for ${named(game, missing)}.`;
    const gap = game.gaps.find(({ number }) => number <= (after ?? number));
    if (gap) return { text: needs(gap) };
    if (after) return null;
    if (game.current?.ending) {
      const text = `${needs(game.current)} If the game ends now, that round does not count.`;
      return { text, yes: "End the game anyway" };
    }
    const given = (seat) =>
      game.current?.extras.some((extra) => extra.kind === "adjustment" && extra.seat === seat);
    const seats = [...game.names.keys()].filter(given);
    if (!seats.length) return null;
    return {
      text: `Round ${game.current.number} would not count, nor its bonus or penalty for ${named(game, seats)}. If that belongs to a finished round, give it there.`,
      yes: "End the game anyway",
    };
  },
};

/** Whether anything has been entered that the rounds on paper come before. */
export const hasPlay = ({ inForce }) => inForce.some(({ kind }) => kind !== "carried" && kind !== "rule_change");

const changesSeats = (entry) => isArrival(entry) || entry.kind === "leave" || entry.kind === "seating";

/** Whether the `later` entry would not make sense without the `earlier`. */
function dependsOn(later, earlier) {
  const [was, is] = [earlier.kind, later.kind];
  if (was === "rule_change") return true; // the server allows more, after checks that the phone lacks
  if (was === "early_end" || was === "adjustment" || is === "rule_change") return false;
  if (is === "early_end" || (is === "leave" && was !== "carried" && later.round <= earlier.round)) return true;
  if (was === "carried" || is === "carried") return was === is;
  if (changesSeats(earlier) && later.round !== earlier.round) return later.round > earlier.round;
  const played = isArrival(earlier) && [later.seat, later.caller].includes(earlier.seat);
  if (changesSeats(earlier)) return changesSeats(later) || is === "went_out" || played;
  if (later.round !== earlier.round || is === "adjustment" || changesSeats(later) || was === "removal") return false;
  const sameSeat = later.seat === earlier.seat;
  if (was === "start" || is === "start") return was === is && sameSeat;
  if (was === "redeal" || is === "redeal") return true;
  const scores = is === "hand" || is === "went_out";
  if (was === "hand" || was === "went_out") return scores && (sameSeat || was === "went_out");
  return was.startsWith("buy") && is.startsWith("buy") && sameSeat;
}

/** The round on the table or, once someone has gone out of it, the next. */
export const roundToJoin = ({ current, rounds, past }) =>
  (current && rounds.slice(past.length).find((round) => !round.ending)) ?? null;

/** A joining, a comeback or a leaving, with what the server would fill in. */
export function filledIn(game, entry) {
  const { rules, current, past } = game;
  const { seat } = entry;
  if (isArrival(entry)) {
    if (rules.own_contracts && past.length && entry.round === current.number) {
      entry = { ...entry, made: Math.max(current.madeBefore[seat] ?? 0, furthestBack(past.at(-1))) };
    }
    if (entry.points !== undefined) return entry;
    if (rules.own_contracts && entry.round !== current.number) entry = { ...entry, made: 0 };
    const points = startingPoints(rules, past, seat) + 0;
    const isKnown = entry.round === current.number && !whyNoStart(game, seat);
    return { ...entry, by_rules: true, points: isKnown ? points : undefined };
  }
  if (entry.round <= past.length) return entry;
  const hasNoHand = entry.confirmed && current.missing.includes(seat);
  const round = hasNoHand && entry.round === current.number ? current : roundToJoin(game);
  return { ...entry, round: round.number, dealt: seat === round.dealer && round.dealt };
}

function whyNoStart({ rules, gaps, past, current }, seat) {
  const played = current.ending ? [...past, current] : past;
  if (gaps.length) return `First score round ${gaps[0].number}, or type the points.`;
  if (rules.latecomer === "typed" && played.at(-1)?.seats.includes(seat) === false) {
    return "At this table the starting score is typed. Please enter it.";
  }
  return Math.abs(startingPoints(rules, played, seat)) > LIMITS.score && "The start would pass 9,999. Please type one.";
}

function unlikelyArrival(game, round, { seat, points }) {
  const text =
    someoneWaits(game, round)?.text ||
    (round.seats.includes(seat) && `${game.names[seat]} is already at the table.`) ||
    (seat >= LIMITS.players && `A game has ${LIMITS.players} players at most, counting those who left.`) ||
    (points === undefined && whyNoStart(game, seat));
  return text && { text };
}

function someoneWaits({ inForce }, { number }) {
  const rounds = inForce.filter((entry) => changesSeats(entry) && entry.round > number).map(({ round }) => round);
  const text = `The seats for round ${Math.min(...rounds)} have changed. Undo that, or wait until then.`;
  return rounds.length ? { text } : null;
}

function unlikelyHand(game, round, seat, hand) {
  const [name, total, most, held] = [
    game.names[seat],
    cardPoints(round, hand),
    round.handSizes[seat],
    hand.cards?.length,
  ];
  if (Math.abs(total) > LIMITS.score) return { text: "A score must be between −9,999 and 9,999." };
  if (round.asWritten || (total === 0 && round.house.last_turn)) return null;
  const ask = (text) => ({ text: `${text} Is it right?`, yes: `Keep ${total}` });
  if (held > most)
    return ask(
      `That is ${held} cards, but with ${counted(round.buys[seat], "buy")} ${name} can hold only ${most}.`,
    );
  const values = [
    ...new Set(cardKeys(round.house).map((card) => cardValue(round.house, card, round.rules.wild))),
  ];
  let sums = 1n; // bit n is set when the cards so far can add up to n
  let [byAny, byAll] = [false, false];
  for (let cards = 0; cards < Math.min(most, LIMITS.hand); cards++) {
    sums = values.reduce((all, value) => all | (sums << BigInt(value)), 0n);
    byAll = total >= 0 && Boolean((sums >> BigInt(total)) & 1n);
    byAny ||= byAll;
  }
  if (!byAny) return ask(`No hand that ${name} could hold adds up to ${total} with these card values.`);
  if (byAll || held || hand.down || !game.rules.own_contracts) return null;
  return ask(`${name} is not down, and so holds ${most} cards, which cannot add up to ${total}.`);
}

function unlikelyTotals(game, { round, totals, made = [], buys_left: left = [] }) {
  const { names, rules, carried } = game;
  const rounds = game.earlyEnd?.after === round ? null : round;
  const ask = (text) => ({ text: `${text} Is it right?`, yes: "Save it" });
  if (hasPlay(game) && round !== carried?.round) return { text: "Play has gone on here, so the rounds on paper cannot change." };
  if (rules.own_contracts && Math.max(...made) > rules.rounds.length) {
    return { text: `There are only ${rules.rounds.length} contracts to make.` };
  }
  const limits = Array.from({ length: round }, (_, index) => roundRules(rules, index + 1).buy_limit ?? 0);
  const most = rules.carry_buys ? sum(limits) : rules.game_buys;
  const rich = left.findIndex((buys) => most !== null && buys > most);
  if (rich >= 0) return { text: `${names[rich]} can have ${counted(most, "buy")} left at most, not ${left[rich]}.` };
  if (rules.scoring === "chips" && sum(totals)) return ask(`Chips add up to zero, but these add up to ${sum(totals)}.`);
  const quick = made.findIndex((count) => rules.own_contracts && rounds && count > rounds);
  if (quick >= 0) return ask(`${names[quick]} cannot have made ${made[quick]} contracts in ${counted(rounds, "round")}.`);
  const odd = totals.findIndex((total) => rules.scoring !== "chips" && !isLikely(rules, totals.length, total, rounds));
  return odd >= 0 && ask(`${names[odd]} has ${totals[odd]}, which these house rules could hardly give.`);
}

const gcd = (a, b) => (b ? gcd(b, a % b) : a);

function isLikely(rules, players, total, rounds) {
  const cards = cardKeys(rules).flatMap((card) => rules.rounds.map(({ wild }) => cardValue(rules, card, wild)));
  const extras = [
    ...rules.adjustments.map(([, points]) => points),
    ...rules.ways.map(({ points }) => points),
    rules.buy_points * direction(rules),
    rules.shanghai_points * direction(rules),
    rules.unused_buy_points,
  ];
  if (total % ([...cards, ...extras].reduce(gcd) || 1) || (total < 0 && Math.min(...extras) >= 0)) return false;
  const hands = rules.scoring === "own hands" ? 1 : players - 1;
  const deal = Math.max(...rules.rounds.map((each) => each.deal));
  return !rounds || total <= rounds * hands * deal * Math.max(...cards);
}

/** For a game that has `overshot`. */
export function overshootText(game) {
  const who = named(game, atTheGoal(game.rounds[game.overshot - 1]));
  const goal = game.rules.target ? `reached ${game.rules.target}` : "made the last contract";
  return `${who} ${goal} in round ${game.overshot}, so the game could have ended there.`;
}

function overshoot(game, entry) {
  const after = plus(game, { id: "", ...entry });
  if (!after.overshot || after.overshot === game.overshot) return null;
  return { text: `Then ${overshootText(after)} Later rounds count unless you end it there.`, yes: "Save it" };
}
