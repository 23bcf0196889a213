from dataclasses import replace

import pytest

from scorekeeper.rules import carrying
from scorekeeper.rules.checks import QuestionError, RefusedError, admit
from scorekeeper.rules.entries import Carried, Undo
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import (
    CONTINENTAL,
    FRUSTRATION,
    LIVERPOOL,
    PRESETS,
    RUMMY,
    SHANGHAI,
    TELEFUNKEN,
)
from tests.rules.table import Table

NAMES = ("Ana", "Ben", "Cy")


def begun(rules=SHANGHAI, totals=(40, 10, 70), round=3, **fields):
    table = Table(rules, NAMES, first_dealer=1)
    table.enter(Carried, round=round, totals=totals, **fields)
    return table


def correct(table, *totals, **fields):
    saved = table.game.carried
    return table.enter(
        Carried, totals=totals, **{"round": saved.round, "replaces": saved.id} | fields
    )


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_final_totals_are_a_whole_game_before_and_after_a_correction(rules):
    table = Table(rules, NAMES)
    table.game = Game(rules, NAMES, log=carrying.finished(rules, (420, 30, 55), made=(9, 10, 8)))
    winner = min((420, 30, 55), key=lambda total: total * rules.direction)
    assert [each.total for each in table.game.standings.values() if each.place == 1] == [winner]
    for totals in ((420, 30, 55), (42, 30, 55)):
        correct(table, *totals, confirmed=True)
        game = table.game
        assert (game.totals, game.over, game.ended_early) == (totals, True, False)
        assert not any(any(round.hands) or not round.carried for round in game.past)
        assert game.next_lineup.seats == (0, 1, 2)


def test_play_goes_on_with_the_first_dealer_and_paper_takes_no_taps():
    table = begun()
    assert (table.round().number, table.round().dealer) == (4, 1)
    with pytest.raises(RefusedError, match="Round 3 was played on paper"):
        table.buy("Ana", round=3)
    table.score_round("Ana", Ben=50, Cy=5)
    assert (table.game.totals, table.round().dealer) == ((40, 60, 75), 2)
    table.end()
    assert table.game.ended_early


def test_the_totals_can_be_corrected_at_any_time_but_the_round_only_before_play():
    table = begun()
    moved = correct(table, 40, 10, 70, round=2)
    table.buy("Ana")
    table.undo(correct(table, 5, 10, 15))
    assert (table.game.totals, table.round().number) == ((40, 10, 70), 3)
    with pytest.raises(RefusedError, match="rounds on paper cannot change"):
        correct(table, 40, 10, 70, round=3)
    with pytest.raises(RefusedError, match="Play has gone on"):
        table.undo(moved)
    with pytest.raises(RefusedError, match="Round 3 has begun"):
        table.change(rounds=SHANGHAI.rounds[:2])


def test_a_second_phone_is_asked_before_it_changes_them():
    table = begun()
    first = table.game.carried.id
    sent = correct(table, 45, 10, 70)
    assert admit(table.game, replace(sent, id="the-same")) is table.game
    with pytest.raises(QuestionError, match="already 45, 10 and 70 after round 3") as asked:
        correct(table, 40, 15, 70, replaces=first)
    correct(table, 40, 15, 70, **asked.value.amend)
    assert table.game.totals == (40, 15, 70)


@pytest.mark.parametrize("rule", ["worst total", "worst rounds"])
def test_a_latecomer_starts_from_them(rule):
    table = begun(replace(SHANGHAI, latecomer=rule))
    table.join("Eve", after="Cy")
    correct(table, 40, 10, 75)
    assert table.game.totals == (40, 10, 75, 70)


def test_contracts_and_lasting_buys_come_along():
    table = begun(FRUSTRATION, made=(1, 0, 3))
    correct(table, 45, 10, 70)
    assert (table.round().made_before, table.game.standings[2].place) == ((1, 0, 3), 1)
    table = begun(TELEFUNKEN, round=5, buys_left=(0, 1, 6))
    table.score_round("Ana", Ben=5, Cy=5)
    assert table.game.totals == (40, 5, 15)


@pytest.mark.parametrize(
    ("rules", "fields", "error", "words"),
    [
        (SHANGHAI, {"totals": (1, 2)}, RefusedError, "each of the 3 players"),
        (SHANGHAI, {"round": 8}, RefusedError, "no round 8"),
        (FRUSTRATION, {"confirmed": True}, RefusedError, "Contracts decide Frustration"),
        (FRUSTRATION, {"made": (11, 0, 0)}, RefusedError, "only 10 contracts"),
        (TELEFUNKEN, {}, QuestionError, "all their buys"),
        (TELEFUNKEN, {"buys_left": (60, 0, 0)}, RefusedError, "Ana can have 6 buys left at most"),
        (FRUSTRATION, {"made": (0, 10, 0)}, QuestionError, "Ben cannot have made 10 contracts"),
        (SHANGHAI, {"totals": (0, -50, 5)}, QuestionError, "Ben has -50, which"),
        (SHANGHAI, {"totals": (0, 5, 7)}, QuestionError, "Cy has 7, which"),
        (SHANGHAI, {"totals": (9000, 5, 5)}, QuestionError, "Ana has 9000, which"),
        (CONTINENTAL, {}, QuestionError, "these add up to 120"),
    ],
)
def test_what_cannot_be_is_refused_and_what_is_unlikely_is_asked(rules, fields, error, words):
    with pytest.raises(error, match=words):
        begun(rules, **fields)


@pytest.mark.parametrize(
    ("rules", "likely", "unlikely"),
    [
        (SHANGHAI, (420, 30, 55), (420, 30, 9003)),
        (LIVERPOOL, (-50, 30, 55), (-51, 30, 55)),
        (FRUSTRATION, (420, 30, 55), (420, 30, -55)),
        (CONTINENTAL, (5, -2, -3), (5, 2, 3)),
    ],
)
def test_final_totals_are_asked_about_only_if_unlikely(rules, likely, unlikely):
    def ask_about(totals):
        carrying.ask_if_unlikely(
            Game(rules, NAMES, log=carrying.finished(rules, totals, (9, 10, 8)))
        )

    ask_about(likely)
    with pytest.raises(QuestionError):
        ask_about(unlikely)


def test_a_game_can_end_where_a_correction_shows_that_it_was_won():
    table = begun(RUMMY)
    table.score_round("Ana", Ben=30, Cy=35)
    with pytest.raises(RefusedError, match="Nobody had won the game by round 3"):
        table.end(after=3)
    with pytest.raises(QuestionError, match="Then Ben reached 100 in round 3, so the game could"):
        correct(table, 40, 101, 70)
    correct(table, 40, 101, 70, confirmed=True)
    assert (table.game.over, table.game.standings[0].place) == (True, 1)
    ended = table.end(after=3)
    game = table.game
    assert (game.totals, game.over, game.ended_early) == ((40, 101, 70), True, False)
    table.enter(Undo, target=ended.id, confirmed=True)
    assert table.game.totals == (105, 101, 70)
