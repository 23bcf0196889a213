from dataclasses import replace

import pytest

from scorekeeper.rules.checks import QuestionError, RefusedError, admit
from tests.rules.table import Table


def test_a_correction_leaves_later_rounds_alone():
    table = Table().play(3)
    later = table.game.rounds[1:]
    table.hand("Ben", total=30, round=1)
    assert table.game.rounds[1:] == later
    assert (table.round().number, table.game.totals) == (4, (75, 115, 85, 75))


def test_a_stale_phone_is_shown_the_score_it_would_overwrite():
    table = Table().play(1)
    seen = table.round(1).hands[1]
    table.hand("Ben", total=30, round=1)
    with pytest.raises(QuestionError, match=r"already has 30 .* This phone says 35") as asked:
        table.hand("Ben", total=35, round=1, replaces=seen.id)
    table.hand("Ben", total=35, round=1, **asked.value.amend)
    assert table.scores(1)[1] == 35


def test_a_stale_phone_is_shown_who_went_out():
    table = Table()
    table.out("Ana")
    table.out("Ana", replaces="")
    assert len(table.game.log) == 1
    with pytest.raises(QuestionError, match="Ana went out in round 1"):
        table.out("Ben", replaces="")


def test_changing_who_went_out_takes_the_missing_hand_with_it():
    table = Table().play(2)
    with pytest.raises(RefusedError, match="Ana needs a score"):
        table.out("Ben", round=1)
    with pytest.raises(QuestionError, match="Ana could hold adds up to 7"):
        table.out("Ben", round=1, total=7)
    change = table.out("Ben", round=1, cards=("A",))
    assert (table.scores(1), table.round(1).out) == ([20, 0, 80, 35], 1)
    table.undo(change)
    assert (table.scores(1), table.round(1).out) == ([0, 25, 80, 35], 0)


def test_an_id_used_again_for_something_else_is_refused_not_ignored():
    table = Table()
    table.out("Ana")
    hand = table.hand("Ben", total=25)
    with pytest.raises(RefusedError, match="already used"):
        admit(table.game, replace(hand, total=30))


def test_an_undone_buy_frees_its_number():
    table = Table()
    table.undo(table.buy("Ben"))
    table.buy("Ben", number=1)
    assert table.round().buys == (0, 1, 0, 0)


def test_undo_passes_over_other_peoples_unrelated_entries():
    table = Table()
    mine = table.buy("Ben")
    table.buy("Cy")
    table.undo(mine)
    assert table.round().buys == (0, 0, 1, 0)


@pytest.mark.parametrize(
    ("first", "then", "reason"),
    [
        (lambda t: t.buy("Ben"), lambda t: t.buy("Ben"), "buys have since changed"),
        (lambda t: t.buy("Ben"), lambda t: t.redeal(), "redealt"),
        (lambda t: t.redeal(), lambda t: t.buy("Cy"), "since the redeal"),
        (lambda t: t.out("Ana"), lambda t: t.hand("Ben", "2"), "hands have since been counted"),
        (lambda t: t.out("Ana"), lambda t: t.out("Ben"), "who went out has since"),
        (lambda t: t.hand("Ben", "2", 1), lambda t: t.hand("Ben", "3", 1), "been corrected"),
        (lambda t: t.hand("Ben", "2", 1), lambda t: t.out("Ben", 1, total=5), "been corrected"),
        (lambda t: t.hand("Ben", "2", 1), lambda t: t.end(), "been ended"),
    ],
)
def test_undo_is_refused_when_a_later_entry_depends_on_it(first, then, reason):
    table = Table().play(1)
    entry = first(table)
    then(table)
    with pytest.raises(RefusedError, match=reason):
        table.undo(entry)


def test_a_second_undo_or_end_changes_nothing():
    table = Table().play(1)
    buy = table.buy("Ben")
    for twice in (lambda: table.undo(buy), table.end):
        twice()
        once = table.game
        twice()
        assert table.game is once
