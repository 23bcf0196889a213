from dataclasses import replace

import pytest

from scorekeeper.rules.checks import QuestionError
from scorekeeper.rules.entries import EarlyEnd, Redeal
from scorekeeper.rules.house_rules import Way
from scorekeeper.rules.presets import SHANGHAI
from tests.rules.table import Table


@pytest.fixture
def table():
    return Table(replace(SHANGHAI, shanghai_call=True))


@pytest.mark.parametrize(
    ("theirs", "mine", "words"),
    [
        (lambda t: t.buy("Ben"), lambda t, **f: t.buy("Ben", number=1, **f), "Is this another one"),
        (
            lambda t: t.call("Ana", "Ben"),
            lambda t, **f: t.call("Cy", "Ben", **f),
            "Ana caught Ben. This phone says that Cy caught Ben",
        ),
        (
            lambda t: t.adjust("Ben", -20),
            lambda t, **f: t.adjust("Ben", -25, **f),
            "Ben −20. This phone gives Ben −25",
        ),
        (lambda t: t.redeal(), lambda t, **f: t.enter(Redeal, round=1, **f), "another one"),
        (lambda t: t.buy("Cy"), lambda t, **f: t.enter(Redeal, round=1, **f), "would clear that"),
        (lambda t: t.redeal(), lambda t, **f: t.buy("Cy", redeals=0, **f), "the new deal"),
        (lambda t: t.redeal(), lambda t, **f: t.out("Cy", **f), "the new deal"),
        (lambda t: t.buy("Cy"), lambda t, **f: t.enter(EarlyEnd, **f), "has played on"),
    ],
)
def test_an_entry_about_the_same_thing_is_asked_about_and_a_yes_goes_in(table, theirs, mine, words):
    unseen = [theirs(table)]
    with pytest.raises(QuestionError, match=words) as asked:
        mine(table, unseen=unseen, confirmed=True)
    amend = asked.value.amend
    assert amend.pop("seen") == 1
    entry = mine(table, unseen=[], **amend)
    assert list(table.game.in_force) == [unseen[0].id, entry.id]


def test_other_things_and_what_was_undone_raise_no_question(table):
    unseen = [table.buy("Cy"), table.adjust("Cy", 5), table.buy("Ben")]
    unseen.append(table.undo(unseen[-1]))
    table.buy("Ben", number=1, unseen=unseen)
    table.adjust("Ben", 5, unseen=unseen)
    assert (table.round().buys, table.game.totals) == ((0, 1, 1, 0), (0, 5, 5, 0))


def test_after_a_redeal_that_was_agreed_to_the_round_stands_with_no_more_questions(table):
    unseen = [table.buy("Ben")]
    table.enter(Redeal, round=1, redeals=0, buys=0, unseen=[])
    for number in (1, 2):
        table.buy("Ben", number=number, redeals=1, unseen=unseen)
    table.out("Ana", unseen=unseen)
    assert (table.round().buys[1], table.round().out) == (2, 0)


def test_a_phone_that_saw_only_the_going_out_keeps_the_other_phone_s_ways():
    table = Table(replace(SHANGHAI, ways=(Way("In one turn", multiplier=2),)))
    unseen = [table.out("Ana", ways=("In one turn",))]
    table.out("Ana", replaces="", unseen=unseen)
    assert table.round().multiplier == 2
