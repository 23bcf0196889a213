import pytest

from scorekeeper.rules.checks import QuestionError, RefusedError, admit
from scorekeeper.rules.entries import Buy, Hand
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import SHANGHAI
from tests.rules.table import Table, with_values


@pytest.fixture
def table():
    table = Table()
    table.out("Ana")
    return table


def test_a_round_stays_open_while_a_hand_is_missing(table):
    table.hand("Ben", "K")
    table.hand("Dee", "2")
    assert (table.round().number, table.round().missing) == (1, [2])
    assert table.scores(1) == [0, 10, None, 5]
    table.hand("Cy", total=15)
    assert table.round().number == 2


def test_when_nobody_goes_out_everyone_counts():
    table = Table(names=["Ana", "Ben"])
    table.out(None)
    table.hand("Ana", total=0, confirmed=True)
    assert (table.round().out, table.round().missing) == (None, [1])


@pytest.mark.parametrize("total", [7, 0, -25, 555, 545])
def test_a_total_that_no_hand_can_make_is_asked_about_and_then_kept(table, total):
    with pytest.raises(QuestionError, match=f"adds up to {total} "):
        table.hand("Ben", total=total)
    table.hand("Ben", total=total, confirmed=True)
    assert table.scores(1)[1] == total


@pytest.mark.parametrize(("values", "total"), [({}, 5), ({}, 550), ({"A": 1}, 7), ({"A": 0}, 0)])
def test_what_a_hand_can_make_depends_on_the_values(values, total):
    table = Table(with_values(**values))
    table.out("Ana")
    table.hand("Ben", total=total)
    assert table.scores(1)[1] == total


def test_more_cards_than_a_player_can_hold_are_asked_about(table):
    with pytest.raises(QuestionError, match="12 cards, but with 0 buys Ben can hold only 11"):
        table.hand("Ben", "2 " * 12)
    table.buy("Ben")
    table.hand("Ben", "2 " * 14)
    assert table.scores(1)[1] == 70


@pytest.mark.parametrize(
    ("name", "hand", "reason"),
    [
        ("Ben", {}, "Enter Ben’s cards or their total"),
        ("Ben", {"cards": "K", "total": 10}, "not both"),
        ("Ben", {"cards": "2 " * 61}, "60 cards at most"),
        ("Ben", {"total": -10_000}, "9,999"),
        ("Ana", {"cards": "K"}, "Ana went out"),
        ("Ben", {"cards": "K", "round": 2}, "First say who went out"),
        ("Ben", {"cards": "K", "round": 3}, "Round 3 has not begun"),
    ],
)
def test_what_cannot_be_true_is_refused_even_if_confirmed(table, name, hand, reason):
    with pytest.raises(RefusedError, match=reason):
        table.hand(name, confirmed=True, **hand)


def test_a_gap_in_a_past_round_blocks_only_the_finish(table):
    table.hand("Ben", "K")
    table.hand("Cy", "K")
    for number in range(2, 8):
        table.out("Ana", round=number)
        for name in ("Ben", "Cy", "Dee"):
            table.hand(name, "2", round=number)
    assert [round.number for round in table.game.gaps] == [1]
    assert not table.game.over
    with pytest.raises(RefusedError, match="Round 1 still needs a score for Dee"):
        table.end()
    table.hand("Dee", "A", round=1)
    assert (table.game.over, table.game.totals) == (True, (0, 40, 40, 50))


def test_replay_does_not_check():
    log = (Hand(id="a", round=1, seat=0, cards=("2",) * 70),)
    assert Game(SHANGHAI, ("Ana", "Ben"), log=log).totals == (350, 0)


def test_a_full_game_takes_no_more():
    log = tuple(Buy(id=str(n), round=1, seat=0, number=1) for n in range(5000))
    with pytest.raises(RefusedError, match="5,000 entries"):
        admit(Game(SHANGHAI, ("Ana", "Ben"), log=log), Buy(id="x", round=1, seat=1, number=1))
