"""What holds for any house rules and any entries that they admit."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from scorekeeper.rules import entries
from scorekeeper.rules.checks import admit
from scorekeeper.rules.declarations import declared
from scorekeeper.rules.entries import Buy, Call, Hand, Join, Undo, WentOut
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.presets import SHANGHAI
from tests.rules.any_game import any_game, as_at


@pytest.fixture(scope="module")
def games():
    return [any_game(Random(seed)) for seed in range(200)]


@pytest.fixture(scope="module")
def steps(games):
    """Each entry, with the game before it and after it."""
    found = []
    for game in games:
        states = [as_at(game, n) for n in range(len(game.log) + 1)]
        found += zip(states, game.log, states[1:], strict=False)
    return found


def test_the_games_reach_every_entry_rule_and_ending(games, steps):
    kinds = Counter(entry.kind for _, entry, _ in steps)
    assert min(kinds[kind] for kind in entries.KINDS) >= 10
    unused = {
        name
        for name in declared(HouseRules)
        if all(getattr(game.rules, name) == getattr(SHANGHAI, name) for game in games)
    }
    of_the_referee = {"joker_cap", "ace_may_be_low", "ace_may_be_high", "books_may_match"}
    assert unused <= {"name", "notes", "counts_as", "tonight", "penalty_cards", *of_the_referee}
    whole = [game.rules for _, _, game in steps if game.over and not game.ended_early]
    ends = {(rules.end, rules.own_contracts) for rules in whole}
    assert len(ends) == 4
    assert any(after.overshot for _, _, after in steps)
    assert any(getattr(game.early_end, "after", None) for _, _, game in steps)


def test_under_plain_scoring_totals_equal_the_sum_of_rounds(steps):
    plain = [
        game
        for _, _, game in steps
        if all(
            rules.scoring == "own hands"
            and not (rules.ways or rules.unused_buy_points or rules.red_values)
            and rules.wild_value is None
            for rules in (round.house for round in game.rounds)
        )
    ]
    assert len(plain) > 200
    for game in plain:
        totals = [0] * len(game.names)
        if game.carried:
            totals[: game.starters] = game.carried.totals
        for round in game.counted:
            rules = round.house
            for seat, hand in enumerate(round.hands):
                if hand:
                    ranks = [card if card == "Joker" else card.rstrip("rb") for card in hand.cards]
                    totals[seat] += (hand.total or 0) + sum(rules.values[rank] for rank in ranks)
                totals[seat] += round.buys[seat] * rules.buy_points
            for extra in round.extras:
                if isinstance(extra, Call):
                    totals[extra.seat] += rules.shanghai_points
                else:
                    named = dict(rules.adjustments) if getattr(extra, "named", False) else {}
                    totals[extra.seat] += named.get(getattr(extra, "name", ""), extra.points)
        assert list(game.totals) == totals


def test_chips_sum_to_zero(steps):
    rounds = [r for _, _, game in steps if game.rules.scoring == "chips" for r in game.counted]
    points = [list(map(r.points, range(len(r.buys)))) for r in rounds if not r.as_written]
    assert sum(map(any, points)) > 500
    assert not any(map(sum, points))


def test_a_repeated_entry_changes_nothing(games):
    for game in games:
        for entry in game.log:
            assert admit(game, entry) is game


def test_undo_restores_the_state_before(steps):
    for before, entry, after in steps:
        if not isinstance(entry, Undo):
            undone = admit(after, Undo(id="undo", target=entry.id, confirmed=True))
            if isinstance(entry, Join):  # the seat stays, empty
                assert undone.standings == before.standings
                continue
            for part in ("rounds", "totals", "current", "over"):
                assert getattr(undone, part) == getattr(before, part)


def test_a_buy_passes_the_limit_only_on_purpose(steps):
    over = [
        entry
        for _, entry, after in steps
        if isinstance(entry, Buy) and after.rounds[entry.round - 1].past_limit(entry.seat)
    ]
    assert over
    assert all(buy.confirmed for buy in over)


def test_whoever_went_out_holds_nothing_and_a_finished_game_lacks_no_score(steps):
    for _, _, after in steps:
        for round in after.rounds:
            assert round.out is None or round.hands[round.out] is None
            assert round.ending or not any(round.hands)
        if after.over:
            assert all(r.score(seat) is not None for r in after.counted for seat in r.seats)


def test_every_round_has_a_dealer_two_players_and_no_score_of_anyone_else(steps):
    for _, _, after in steps:
        assert after.next_lineup.dealer in after.next_lineup.seats
        for round in after.rounds:
            assert round.dealer in round.seats or round.moved
            assert len(set(round.seats)) == len(round.seats) >= 2
            for seat in set(after.seats) - set(round.seats):
                assert (round.score(seat), round.points(seat)) == (None, 0)


def test_a_score_touches_no_other_round_s_entries(steps):
    def entered(game):
        return {r.number: (r.buys, r.hands, r.ending) for r in game.rounds if r.begun}

    for before, entry, after in steps:
        if isinstance(entry, Hand | WentOut):
            was, now = entered(before), entered(after)
            assert [n for n in was | now if was.get(n) != now.get(n)] == [entry.round]


def test_rules_and_entries_survive_being_stored(games):
    for game in games:
        for entry in game.log:
            for defaults in (True, False):
                data = json.loads(json.dumps(entries.to_data(entry, defaults=defaults)))
                assert entries.from_data(data) == entry
        stored = HouseRules.from_data(json.loads(json.dumps(game.rules.to_data())))
        assert (stored, replace(stored, name="Other").fingerprint) == (
            game.rules,
            game.rules.fingerprint,
        )
