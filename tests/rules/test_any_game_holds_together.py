"""Seeded games of random entries, sensible or not, as several muddled phones might send them."""

import json
from contextlib import suppress
from dataclasses import replace

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from scorekeeper.rules import entries
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.entries import Buy, BuyRemoved, Hand, Undo, WentOut
from scorekeeper.rules.presets import SHANGHAI
from tests.rules.table import Table
from tests.worked_game import PLAYERS

MOVES = ["buy"] * 5 + ["hand"] * 8 + ["out"] * 3 + ["remove", "redeal", "undo", "undo", "end"]


@st.composite
def games(draw):
    random = draw(st.randoms(use_true_random=True))
    rules = replace(
        SHANGHAI,
        rounds=tuple(replace(r, buy_limit=random.randint(0, 2)) for r in SHANGHAI.rounds[:3]),
        values={rank: random.randint(0, 50) for rank in RANKS},
        buy_points=random.randint(0, 2),
    )
    table = Table(rules, PLAYERS[: random.randint(2, 4)])
    for _ in range(random.randint(5, 120)):
        with suppress(RefusedError):
            move(table, random)
    return table.game


def move(table, random):
    game = table.game
    round = game.current if game.current and random.random() < 0.7 else random.choice(game.rounds)
    seat = random.choice(game.seats)
    name, number, sure = game.names[seat], round.number, random.random() < 0.3
    cards = random.choices(RANKS, k=random.randint(1, 13))
    match random.choice(MOVES):
        case "buy":
            stale = random.choice([0, 0, 0, -1, 1])
            table.buy(name, number, confirmed=sure, number=round.buys[seat] + 1 + stale)
        case "hand" if random.random() < 0.7:
            table.hand(name, " ".join(cards), number, confirmed=sure)
        case "hand":
            table.hand(name, "", number, total=random.randint(-50, 200), confirmed=sure)
        case "out":
            table.out(random.choice([name, name, None]), number, cards=tuple(cards) * round.closed)
        case "remove":
            table.enter(BuyRemoved, round=number, seat=seat, number=round.buys[seat])
        case "redeal":
            table.redeal(number)
        case "undo" if game.log:
            table.undo(game.early_end or random.choice(game.log))
        case "end" if random.random() < 0.2:
            table.end()


def for_any_game(test):
    return seed(7)(settings(max_examples=200, deadline=None, database=None)(given(games())(test)))


def steps(game):
    """Each entry, with the game before it and after it."""
    for n, entry in enumerate(game.log):
        before = replace(game, log=game.log[:n])
        yield before, entry, before.plus(entry)


@for_any_game
def test_totals_equal_the_sum_of_rounds(game):
    totals = [0] * len(game.names)
    for round in game.rounds:
        if game.early_end and not round.closed:
            continue
        for seat, hand in enumerate(round.hands):
            if hand:
                totals[seat] += (hand.total or 0) + sum(game.rules.values[c] for c in hand.cards)
            totals[seat] += round.buys[seat] * game.rules.buy_points
    assert list(game.totals) == totals


@for_any_game
def test_a_repeated_entry_changes_nothing(game):
    for entry in game.log:
        assert admit(game, entry) == game


@for_any_game
def test_undo_restores_the_state_before(game):
    for before, entry, after in steps(game):
        if not isinstance(entry, Undo):
            undone = admit(after, Undo(id="undo", target=entry.id))
            for part in ("rounds", "totals", "current", "over"):
                assert getattr(undone, part) == getattr(before, part)


@for_any_game
def test_buys_never_pass_the_limit_unless_recorded_so_on_purpose(game):
    for _, _, after in steps(game):
        buys = [e for e in after.in_force.values() if isinstance(e, Buy) and e.confirmed]
        on_purpose = {(buy.round, buy.seat, buy.number) for buy in buys}
        for round in after.rounds:
            for seat, bought in enumerate(round.buys):
                for number in range(round.rules.buy_limit + 1, bought + 1):
                    assert (round.number, seat, number) in on_purpose


@for_any_game
def test_whoever_went_out_holds_nothing_and_a_finished_game_lacks_no_score(game):
    for _, _, after in steps(game):
        for round in after.rounds:
            assert round.out is None or round.hands[round.out] is None
            assert round.ending or not any(round.hands)
        if after.over:
            assert all(r.score(seat) is not None for r in after.counted for seat in after.seats)


@for_any_game
def test_a_score_touches_no_other_round(game):
    for before, entry, after in steps(game):
        if isinstance(entry, Hand | WentOut):
            changed = [a.number for a, b in zip(before.rounds, after.rounds, strict=True) if a != b]
            assert changed == [entry.round]


@for_any_game
def test_entries_survive_being_stored(game):
    for entry in game.log:
        assert entries.from_data(json.loads(json.dumps(entries.to_data(entry)))) == entry
