"""The phone's replay against Python's, on the same seeded games, after every entry."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from scorekeeper.rules import entries
from scorekeeper.rules.checks import QuestionError, RefusedError, admit
from scorekeeper.rules.checks.lineup import arrival_of, round_to_join
from scorekeeper.rules.latecomers import starting_points
from scorekeeper.rules.presets import SHANGHAI
from tests.rules.any_game import any_entry, any_game, as_at

RULES = Path(__file__).parents[2] / "static/js/rules"
GAMES = 120
NO_UNDO = "That can no longer be undone, because of what has been entered since."
# What admitting a change of seats fills in, and so the phone must too.
FILLED = ("round", "points", "by_rules", "made", "dealt")

REPLAY = """async (text) => {
  const { replay, staleStarts } = await import("/replay.js");
  const { rulesFor, pastLimit } = await import("/round.js");
  const { doubt, filledIn, roundToJoin } = await import("/doubts.js");
  const numbers = (rounds) => rounds.map((round) => round.number);
  const ofRound = (round) => [
    round.seats, round.dealer, round.firstToPlay, round.deal, round.buys, round.missing,
    round.closed, round.carried, round.scores, round.adjustments, round.handSizes,
    round.buyLimits, round.made, round.lineup.chairs,
    round.seats.map((seat) => [pastLimit(round, seat), rulesFor(round, seat).contract]),
  ];
  const [stored, states, FILLED] = JSON.parse(text);
  return JSON.stringify(states.map(([count, seats, tap]) => {
    const [log, names] = [stored.log.slice(0, count), stored.names.slice(0, seats)];
    const game = replay({ ...stored, log, names });
    const { totals, over, endedEarly, overshot, comparable, players, nextLineup } = game;
    const filled = ["join", "comeback", "leave"].includes(tap?.kind) ? filledIn(game, tap) : null;
    const found = tap && doubt(game, filled ?? tap);
    return {
      totals, over, endedEarly, overshot, comparable, players, nextLineup,
      current: game.current?.number ?? null,
      past: numbers(game.past),
      gaps: numbers(game.gaps),
      standings: game.atTable.map((seat) => Object.values(game.standings[seat])),
      rounds: game.rounds.map(ofRound),
      stale: staleStarts(game).map(Object.values),
      toJoin: roundToJoin(game)?.number ?? null,
      filled: filled && !found ? FILLED.map((name) => filled[name] || 0) : null,
      doubt: found ? [found.text, found.yes ?? null] : null,
    };
  }));
}"""


@pytest.fixture(scope="module")
def page(browser):
    def answer(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=RULES / name) if name else route.fulfill(body="")

    page = browser.new_page()
    page.route("**/*", answer)
    page.goto("http://table.test/")
    yield page
    page.close()


def in_python(game, tap):
    def of_round(r):
        each = [
            [method(seat) for seat in game.seats]
            for method in (r.score, r.each_adjustment, r.hand_size, r.buy_limit)
        ]
        own = [[r.past_limit(seat), vars(r.rules_for(seat).contract)] for seat in r.seats]
        deal = [r.seats, r.dealer, r.first_to_play, r.deal]
        return [*deal, r.buys, r.missing, r.closed, r.carried, *each, r.made, r.lineup.chairs, own]

    return {
        "totals": game.totals,
        "over": game.over,
        "endedEarly": game.ended_early,
        "overshot": game.overshot,
        "comparable": game.comparable,
        "players": game.players,
        "nextLineup": {"seats": game.next_lineup.seats, "dealer": game.next_lineup.dealer},
        "current": game.current and game.current.number,
        "past": [round.number for round in game.past],
        "gaps": [round.number for round in game.gaps],
        "standings": [list(vars(game.standings[seat]).values()) for seat in game.at_table],
        "rounds": list(map(of_round, game.rounds)),
        "stale": stale_starts(game),
        "toJoin": (joining := round_to_join(game)) and joining.number,
        "filled": None,
        "doubt": None,
        **(answer_to(game, tap) if tap else {}),
    }


def stale_starts(game):
    given = [
        (r.number, each.seat, each.points, starting_points(game.counted[: r.number - 1], each.seat))
        for r in game.counted
        for each in r.arrivals
        if each.by_rules and not game.gaps and game.rules.scoring != "chips"
    ]
    return [
        each for each in given if each[3] not in (each[2], None) and game.rules.latecomer != "typed"
    ]


def answer_to(game, tap):
    try:
        stored = admit(game, tap, unseen=[]).log[-1]
    except RefusedError as refusal:
        if isinstance(tap, entries.Undo):  # the phone has one sentence for every reason
            return {"doubt": [NO_UNDO, None]}
        return {
            "doubt": [str(refusal), refusal.yes if isinstance(refusal, QuestionError) else None]
        }
    if isinstance(tap, entries.Join | entries.Comeback | entries.Leave):
        return {"filled": [getattr(stored, name, 0) or 0 for name in FILLED]}
    return {}


def any_tap(random, game):
    """An entry that the phone's screens could make."""
    if random.random() < 0.3:
        return any_seat_tap(random, game)
    undoable = [e for e in game.in_force.values() if not isinstance(e, entries.RuleChange)]
    if undoable and random.random() < 0.15:
        return entries.Undo(id="tap", target=random.choice(undoable[-8:]).id)
    tap = any_entry(random, game, "tap")
    if game.log and isinstance(game.log[-1], entries.Adjustment) and random.random() < 0.3:
        tap = replace(game.log[-1], id="tap")  # the same bonus again
    if isinstance(tap, entries.LineupEntry | entries.RuleChange | entries.Undo):
        return None
    if isinstance(tap, entries.Carried):  # the form has a box for every figure
        zeros = (0,) * game.starters
        tap = replace(tap, made=tap.made or zeros, buys_left=tap.buys_left or zeros)
    tap = replace(tap, confirmed=random.random() < 0.1)
    always_offered = isinstance(tap, entries.EarlyEnd) and not game.over
    with suppress(RefusedError):
        if always_offered or admit(game, replace(tap, confirmed=True), unseen=[]) is not game:
            return tap
    return None


def any_seat_tap(random, game):
    """What Players and seats offers, whether or not it can be true."""
    joining, current, seat = round_to_join(game), game.current, random.choice(game.players)
    past = [round for round in game.past if not round.carried and seat in round.seats]
    taps = [entries.Leave(id="tap", round=round.number, seat=seat) for round in past[-2:]]
    if current and seat in (joining or current).seats and (joining or seat in current.missing):
        no_hand = bool(current.ending) and seat in current.missing and random.random() < 0.5
        taps.append(
            entries.Leave(
                id="tap", round=current.number, seat=seat, confirmed=no_hand or not joining
            )
        )
    if joining:
        at = {"id": "tap", "round": joining.number}
        points = random.choice([None, None, 0 if game.rules.scoring == "chips" else 35])
        for each in (seat, len(game.names)):
            taps.append(
                arrival_of(game, each)(seat=each, after=joining.seats[0], points=points, **at)
            )
        taps.append(entries.Seating(order=joining.seats[::-1], dealer=joining.dealer, **at))
    return random.choice(taps or [None])


def test_replay_and_doubts_are_the_same(page):
    asked, stale = Counter(), 0
    for seed in range(GAMES):
        random = Random(seed)
        game = any_game(random)
        states = [as_at(game, count) for count in range(len(game.log) + 1)]
        taps = [any_tap(random, state) for state in states]
        stored = {
            "rules": game.first_rules.to_data(),
            "names": game.names,
            "first_dealer": game.first_dealer,
            "buys_known": game.buys_known,
            "log": [
                entries.to_data(entry, defaults=seed % 2 or entry.kind == "rule_change")
                for entry in game.log
            ],
        }
        sent = [
            (len(state.log), len(state.names), tap and entries.to_data(tap, defaults=False))
            for state, tap in zip(states, taps, strict=True)
        ]
        in_script = json.loads(page.evaluate(REPLAY, json.dumps([stored, sent, FILLED])))
        for state, tap, found in zip(states, taps, in_script, strict=True):
            wanted = json.loads(json.dumps(in_python(state, tap)))
            assert found == wanted, f"seed {seed}, after {len(state.log)} entries, then {tap}"
            stale += len(found["stale"])
            if found["doubt"]:
                asked[found["doubt"][1].split()[0] if found["doubt"][1] else tap.kind] += 1
    questions = {"Record", "Keep", "Add", "End", "Save", "Leave"}
    assert asked.keys() >= questions | {"join", "comeback", "leave", "seating", "undo"}, asked
    assert stale


def test_an_entry_from_a_newer_release_stops_the_replay(page):
    stored = {"rules": SHANGHAI.to_data(), "names": ["Ana", "Ben"]}
    stored["log"] = [{"kind": "swap", "id": "a", "round": 1, "seat": 2}]
    failure = (
        "(stored) => import('/replay.js').then((m) => m.replay(stored)).catch((e) => e.message)"
    )
    assert page.evaluate(failure, stored) == "Unknown kind of entry: swap"
