from dataclasses import replace

import pytest

from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.rules.entries import BuyRemoved
from scorekeeper.rules.presets import SHANGHAI
from tests.rules.table import Table


def with_limit(limit, **changes):
    rounds = tuple(replace(round, buy_limit=limit) for round in SHANGHAI.rounds)
    return replace(SHANGHAI, rounds=rounds, **changes)


@pytest.mark.parametrize(("penalty", "sizes"), [(2, [14, 17]), (1, [13, 15]), (0, [12, 13])])
def test_a_buy_brings_the_discard_and_the_penalty_cards(penalty, sizes):
    table = Table(replace(SHANGHAI, penalty_cards=penalty))
    for size in sizes:
        table.buy("Ben")
        assert table.round().hand_size(1) == size


@pytest.mark.parametrize("limit", [0, 2])
def test_a_buy_past_the_limit_is_recorded_only_on_purpose(limit):
    table = Table(with_limit(limit))
    for _ in range(limit):
        table.buy("Ben")
    with pytest.raises(QuestionError, match=f"Ben has {limit} buys.*limit is {limit}") as asked:
        table.buy("Ben")
    table.buy("Ben", **asked.value.amend)
    assert table.round().past_limit(1) == 1


def test_unlimited_buys_may_cost_points_even_for_whoever_goes_out():
    table = Table(with_limit(None, buy_points=2), names=["Ana", "Ben"])
    for name in ["Ana"] * 5 + ["Ben"]:
        table.buy(name)
    table.out("Ana")
    table.hand("Ben", total=25)
    assert table.game.totals == (10, 27)


def test_the_same_buy_from_a_second_phone_is_not_counted_twice():
    table = Table()
    first = table.buy("Ben")
    table.buy("Ben", number=1)
    assert table.game.log == (first,)


def test_only_the_last_buy_can_be_removed():
    table = Table().play(3)
    with pytest.raises(RefusedError, match="Ana has 2 buys in round 2"):
        table.enter(BuyRemoved, round=2, seat=0, number=1)
    with pytest.raises(RefusedError, match="Cy has 0 buys"):
        table.enter(BuyRemoved, round=2, seat=2, number=0)
    table.enter(BuyRemoved, round=2, seat=0, number=2)
    assert table.round(2).buys == (1, 0, 0, 1)


def test_a_redeal_clears_the_buys_and_keeps_the_dealer():
    table = Table().play(1)
    table.buy("Cy")
    table.redeal()
    round = table.round()
    assert (round.number, round.dealer, round.buys) == (2, 1, (0, 0, 0, 0))
    assert table.round(1).buys == (0, 1, 0, 0)


def test_a_redeal_never_wipes_a_score():
    table = Table().play(1)
    table.out("Ana")
    table.hand("Ben", "2")
    for number in (1, 2):
        with pytest.raises(RefusedError, match="already scored"):
            table.redeal(number)
