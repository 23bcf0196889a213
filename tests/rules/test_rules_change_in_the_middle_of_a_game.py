from dataclasses import replace

import pytest

from scorekeeper.rules.checks import QuestionError, RefusedError, admit
from scorekeeper.rules.entries import Removal, RuleChange, Start
from scorekeeper.rules.house_rules import Way
from scorekeeper.rules.presets import FRUSTRATION, LIVERPOOL, RUMMY, SHANGHAI
from tests.rules.table import Table, with_values

ROUNDS = SHANGHAI.rounds


def test_cards_are_rescored_but_not_typed_totals_and_undo_takes_it_back():
    table = Table().play(1)
    table.score_round("Ana", Ben=50, Cy=5, Dee=5)
    change = table.change(values=with_values(Joker=25).values)
    assert table.game.totals == (0, 75, 60, 40)
    assert table.scores(2) == [0, 50, 5, 5]
    table.undo(change)
    assert table.game.totals == (0, 75, 85, 40)


def test_a_named_bonus_follows_the_rules_and_outlives_them():
    table = Table(LIVERPOOL)
    table.adjust("Ana", "Exact cut")
    table.adjust("Ben", -50)
    table.change(adjustments=(("Exact cut", -10),))
    assert table.game.totals[:2] == (-10, -50)
    table.change(adjustments=())
    assert table.game.totals[:2] == (-10, -50)


def test_a_change_from_this_round_leaves_the_rounds_before_as_they_were():
    table = Table().play(1)
    change = table.change(2, values=with_values(Joker=25).values, buy_points=3)
    assert table.game.totals == (0, 25, 80, 35)
    table.buy("Ben")
    table.out("Ana")
    table.hand("Ben", "Joker")
    table.hand("Dee", "Joker", round=1)
    assert (table.scores(1)[3], table.scores(2)[1]) == (50, 28)
    table.undo(change)
    assert table.scores(2)[1] == 50
    with pytest.raises(RefusedError, match="has not reached round 4"):
        table.change(4, buy_points=1)


def test_a_change_for_the_whole_game_does_not_take_an_earlier_one_back_to_round_1():
    table = Table(names=["Ana", "Ben"])
    for number in (1, 2):
        table.out("Ana")
        table.hand("Ben", "Joker A")
        if number == 1:
            table.change(2, values=with_values(Joker=25).values)
    table.change(values=with_values(Joker=25, A=15).values)
    assert [table.scores(number)[1] for number in (1, 2)] == [65, 40]


@pytest.mark.parametrize("points", [50, -25])
def test_a_bonus_that_was_given_never_turns_into_another(points):
    table = Table(replace(SHANGHAI, adjustments=(("Perfect cut", -25),)))
    table.adjust("Ben", "Perfect cut")
    table.change(adjustments=(("Misdeal", points),))
    [given] = table.round().extras
    assert (given.name, table.game.totals[1]) == ("Perfect cut", -25)


@pytest.mark.parametrize(
    ("rounds", "words"),
    [
        (ROUNDS[::-1], "Round 1 has been played"),
        (ROUNDS[:2], "Round 3 has begun"),
    ],
)
def test_rounds_already_played_stay(rounds, words):
    table = Table().play(2)
    table.buy("Ana")
    with pytest.raises(RefusedError, match=words):
        table.change(rounds=rounds)


def test_nor_can_undo_alter_a_round_played_since():
    table = Table()
    change = table.change(rounds=ROUNDS[::-1])
    table.play(1)
    with pytest.raises(RefusedError, match="Round 1 has been played"):
        table.undo(change)


def test_two_phones_cannot_overwrite_each_others_change():
    table = Table()
    table.change(buy_points=2)
    with pytest.raises(RefusedError, match="changed the rules meanwhile"):
        table.enter(RuleChange, rules=with_values(A=15))


def test_the_shanghai_call_moves_a_card_and_may_cost_points():
    table = Table()
    with pytest.raises(RefusedError, match="call is off"):
        table.call("Ana", "Ben")
    table.change(shanghai_call=True)
    first = table.call("Ana", "Ben")
    table.call("Cy", "Ben")
    assert [table.round().hand_size(seat) for seat in range(4)] == [10, 13, 10, 11]
    assert table.game.totals == (0, 0, 0, 0)
    table.change(shanghai_points=5)
    assert table.game.totals == (0, 10, 0, 0)
    table.enter(Removal, round=1, target=first.id)
    assert (table.game.totals[1], table.round().hand_size(0)) == (5, 11)
    table.redeal()
    assert (table.game.totals[1], table.round().hand_size(1)) == (0, 11)


def test_a_round_that_is_being_counted_stays_too():
    table = Table()
    table.out("Ana")
    with pytest.raises(RefusedError, match="Round 1 has been played"):
        table.change(rounds=ROUNDS[1:])


def everywhere(rounds, **changes):
    return tuple(replace(round, **changes) for round in rounds)


@pytest.mark.parametrize(
    "rounds", [ROUNDS, ROUNDS[:4], ROUNDS[:2] + ROUNDS[3:], ROUNDS + ROUNDS[:1]]
)
def test_a_rematch_keeps_all_that_was_agreed_but_the_rounds_added_or_dropped(rounds):
    table, agreed = Table().play(1), with_values(**{"2": 20})
    table.change(2, rounds=everywhere(rounds, buy_limit=4, wild="2"), values=agreed.values)
    assert table.round(1).rules == ROUNDS[0]
    again = table.game.next_rules
    assert again == replace(agreed, rounds=everywhere(ROUNDS, buy_limit=4, wild="2"))
    assert again.records_key == SHANGHAI.fingerprint


@pytest.mark.parametrize(
    ("change", "stays", "marked"),
    [
        ({"notes": "Tea at four"}, True, False),
        ({"buy_points": 2}, True, True),
        ({"rounds": ROUNDS[:6]}, False, True),
        ({"scoring": "winner collects"}, False, True),
    ],
)
def test_a_game_stays_in_its_records_unless_its_length_or_scoring_changed(change, stays, marked):
    table = Table().play(1)
    table.change(2, **change)
    game = table.game
    assert (game.records_key == SHANGHAI.fingerprint, game.rules_changed) == (stays, marked)


@pytest.mark.parametrize("during_the_count", [False, True])
def test_a_latecomers_contract_changes_only_when_it_is_set(during_the_count):
    table = Table(FRUSTRATION, ["Ana", "Ben"])
    table.out("Ana")
    if not during_the_count:
        table.hand("Ben", "K", down=True)
    join = table.join("Cy", after="Ben")
    assert admit(table.game, join) is table.game
    if during_the_count:
        table.hand("Ben", "K", down=True)
    table.hand("Ben", "K", round=1, down=False)
    assert table.round(2).made_before == (1, 0, 1)
    table.enter(Start, round=2, seat=2, points=10, made=3)
    assert table.round(2).made_before == (1, 0, 3)


def test_a_bonus_is_never_dropped_unasked():
    table = Table().play(1)
    table.adjust("Ben", -25)
    with pytest.raises(QuestionError, match="nor its bonus or penalty for Ben"):
        table.end()
    with pytest.raises(QuestionError, match="Ben’s points from round 2 on"):
        table.leave("Ben")


def test_a_change_that_the_last_release_stored_replays_as_it_did():
    wild = {rank: everywhere(RUMMY.rounds, wild=rank) for rank in "25"}
    rules = replace(RUMMY, adjustments=(("Cut", 5),), rounds=wild["2"], wild_value=25)
    table = Table(rules, ["Ana", "Ben"])
    table.adjust("Ben", "Cut")
    table.out("Ana", ways=("In one turn",))
    table.hand("Ben", "2 K")
    rules = replace(rules, ways=(Way("Rummy", 3),), adjustments=(("Exact", 7),), rounds=wild["5"])
    renamed = (("In one turn", "Rummy"), ("Cut", "Exact"))
    game = table.game.plus(RuleChange(id="old", rules=rules, played=1, renamed=renamed))
    assert game.totals == (105, 7)


@pytest.mark.parametrize("rules", [FRUSTRATION, RUMMY])
def test_a_new_wild_rank_is_for_the_rounds_to_come(rules):
    table = Table(
        replace(rules, rounds=everywhere(rules.rounds, wild="2"), wild_value=25), ["A", "B"]
    )
    table.out("A")
    table.hand("B", "2 5")
    table.change(2, rounds=everywhere(rules.rounds, wild="5"))
    table.out("A")
    table.hand("B", "5")
    assert [sum(table.scores(number)) for number in (1, 2)] == [30, 25]
