import pytest

from scorekeeper.rules.entries import Adjustment
from scorekeeper.rules.recap import Held, Lead, best_and_worst, leads
from tests.small_history import LATECOMER, LEAVER, TIE, played


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (played("Ana Ben"), []),
        (TIE, [Lead(1, (0,))]),  # Ben only draws level
        (played("Ana Ben", "out 10", "10 out", "5 out"), [Lead(1, (0,)), Lead(3, (1,))]),
        (played("Ana Ben Cy", "out 5 10", "50 5 out"), [Lead(1, (0,)), Lead(2, (1, 2))]),
        (LATECOMER, [Lead(1, (0,)), Lead(2, (2,))]),  # Dee's 0 before she came is no lead
        (LEAVER, [Lead(1, (2,)), Lead(2, (0,))]),  # nor is Cy's after he left
    ],
)
def test_the_lead_changes_when_nobody_who_held_it_still_does(game, expected):
    assert leads(game) == expected


def test_a_missing_hand_takes_no_lead():
    game = played("Ana Ben", "out 10", lambda t: t.out("Ana"), lambda t: t.buy("Ana", round=3))
    assert (leads(game), best_and_worst(game)[0]) == ([Lead(1, (0,))], [Held(1, 1, 10)])


def test_level_hands_share_the_mention_and_a_latecomers_start_is_no_hand():
    assert best_and_worst(TIE) == ([Held(2, 0, 10), Held(3, 1, 10)], [Held(2, 2, 40)])
    assert best_and_worst(LATECOMER) == ([Held(3, 1, 5)], [Held(2, 0, 60)])


def test_going_out_with_a_bonus_is_the_best_hand():
    game = played("Ana Ben", "out 10", lambda t: t.enter(Adjustment, round=1, seat=0, points=-25))
    assert best_and_worst(game)[0] == [Held(1, 0, -25)]
