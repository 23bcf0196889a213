"""Seeded games of random entries, sensible or not, as several muddled phones might send them."""

import json
from contextlib import suppress
from dataclasses import replace

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from scorekeeper.rules import entries
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.entries import Buy, BuyRemoved, Call, Hand, Join, Removal, Undo, WentOut
from scorekeeper.rules.presets import SHANGHAI
from tests.rules.table import Table
from tests.worked_game import PLAYERS

MOVES = ["buy"] * 5 + ["hand"] * 10 + ["out"] * 4 + ["remove", "redeal", "undo", "undo", "undo"]
MOVES += ["end", "adjust", "call", "strike", "join", "leave", "reseat", "change"]


@st.composite
def games(draw):
    random = draw(st.randoms(use_true_random=True))
    rules = replace(
        SHANGHAI,
        rounds=tuple(replace(r, buy_limit=random.randint(0, 2)) for r in SHANGHAI.rounds[:3]),
        values={rank: random.randint(0, 50) for rank in RANKS},
        buy_points=random.randint(0, 2),
        shanghai_call=True,
        shanghai_points=random.randint(0, 5),
        latecomer=random.choice(["worst total", "worst rounds"]),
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
        case "adjust":
            table.adjust(name, random.randint(-50, 50), number)
        case "strike" if round.extras:
            table.enter(Removal, round=number, target=random.choice(round.extras).id)
        case "call" if game.current:
            table.call(name, random.choice(game.names))
        case "join" if game.current:
            table.join(random.choice([*game.names, "Eve", "Flo"]), after=name)
        case "leave" if game.current:
            table.leave(name)
        case "reseat" if game.current:
            order = random.sample(game.current.seats, len(game.current.seats))
            table.reseat(" ".join(game.names[each] for each in order), dealer=name)
        case "change":
            rounds = (*game.rules.rounds, game.rules.rounds[0])[: random.randint(1, 4)]
            table.change(rounds=rounds, values={**game.rules.values, "A": random.randint(0, 50)})


def for_any_game(test):
    return seed(7)(settings(max_examples=200, deadline=None, database=None)(given(games())(test)))


def steps(game):
    """Each entry, with the game before it and after it."""
    for n, entry in enumerate(game.log):
        yield as_at(game, n), entry, as_at(game, n + 1)


def as_at(game, entries):
    """A latecomer's name is known from their joining on."""
    joined = {entry.seat for entry in game.log[:entries] if isinstance(entry, Join)}
    later = {entry.seat for entry in game.log if isinstance(entry, Join)} - joined
    return replace(game, log=game.log[:entries], names=game.names[: min(later, default=None)])


@for_any_game
def test_totals_equal_the_sum_of_rounds(game):
    totals = [0] * len(game.names)
    for round in game.rounds:
        if game.early_end and round not in game.past:
            continue
        for seat, hand in enumerate(round.hands):
            if hand:
                totals[seat] += (hand.total or 0) + sum(game.rules.values[c] for c in hand.cards)
            totals[seat] += round.buys[seat] * game.rules.buy_points
        for extra in round.extras:
            is_call = isinstance(extra, Call)
            totals[extra.seat] += game.rules.shanghai_points if is_call else extra.points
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
            if isinstance(entry, Join):  # the seat stays, empty
                assert undone.standings == before.standings
                continue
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
            assert all(r.score(seat) is not None for r in after.counted for seat in r.seats)


@for_any_game
def test_every_round_has_a_dealer_two_players_and_no_score_of_anyone_else(game):
    for _, _, after in steps(game):
        for round in after.rounds:
            assert round.dealer in round.seats
            assert len(set(round.seats)) == len(round.seats) >= 2
            for seat in set(after.seats) - set(round.seats):
                assert (round.score(seat), round.points(seat)) == (None, 0)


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
