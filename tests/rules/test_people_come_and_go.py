from dataclasses import replace

import pytest

from scorekeeper.rules.checks import QuestionError, RefusedError, admit
from scorekeeper.rules.entries import Hand, Join, Leave, Start
from scorekeeper.rules.lineups import RIGHT
from scorekeeper.rules.presets import RUMMY, SHANGHAI
from tests.rules.table import Table

# After three rounds of the worked game: 75, 110, 85, 75. The worst scores were 80, 40 and 85.


def dealers(table):
    return " ".join(table.game.names[round.dealer] for round in table.game.rounds)


@pytest.mark.parametrize(
    ("rule", "start"), [("worst total", 110), ("worst rounds", 205), ("zero", 0)]
)
def test_a_latecomer_starts_as_the_table_says_and_that_is_fixed(rule, start):
    table = Table(replace(SHANGHAI, latecomer=rule)).play(3)
    table.join("Eve", after="Ana")
    table.hand("Ben", round=3, total=200, confirmed=True)
    assert table.game.totals == (75, 225, 85, 75, start)


def test_a_typed_start_must_be_typed():
    table = Table(replace(SHANGHAI, latecomer="typed")).play(3)
    with pytest.raises(RefusedError, match="starting score is typed"):
        table.join("Eve", after="Ana")
    table.join("Eve", after="Ana", points=-5)
    assert table.game.standings[4].place == 1


def test_a_latecomer_takes_any_seat_and_past_rounds_keep_their_dealers_and_need_no_score():
    table = Table().play(3)
    table.join("Eve", after="Ana")
    assert dealers(table) == "Ana Ben Cy Dee Ana Eve Ben"
    assert table.game.gaps == []
    with pytest.raises(RefusedError, match="Eve was not dealt in to round 2"):
        table.buy("Eve", round=2)
    table.score_round("Ana", Ben=5, Cy=5, Dee=5)
    assert table.round().missing == [4]


def test_a_player_who_leaves_keeps_their_scores_but_is_not_dealt_in_or_ranked():
    table = Table().play(3)
    table.leave("Dee")
    assert dealers(table) == "Ana Ben Cy Ana Ben Cy Ana"
    table.score_round("Ben", Ana=50, Cy=30)
    assert table.game.totals == (125, 110, 115, 75)
    assert {seat: each.place for seat, each in table.game.standings.items()} == {0: 3, 1: 1, 2: 2}


@pytest.mark.parametrize(
    ("rule", "total"), [("worst total", 125), ("worst rounds", 125), ("zero", 75)]
)
def test_coming_back_is_charged_for_the_missed_rounds_only(rule, total):
    table = Table(replace(SHANGHAI, latecomer=rule)).play(3)
    table.leave("Dee")
    table.join("Dee", after="Cy")
    assert table.game.totals[3] == 75
    table.leave("Dee")
    table.score_round("Ben", Ana=50, Cy=30)
    table.join("Dee", after="Ana")
    assert (table.game.totals[3], table.game.at_table) == (total, (0, 3, 1, 2))


def test_seats_and_the_dealer_are_corrected_from_this_round_on():
    table = Table().play(2)
    table.reseat("Dee Cy Ben Ana", dealer="Ana")
    assert dealers(table) == "Ana Ben Ana Dee Cy Ben Ana"
    with pytest.raises(RefusedError, match="each player at the table one seat"):
        table.reseat("Dee Dee Ben Ana", dealer="Ana")


def test_what_cannot_be_is_refused():
    table = Table(names=["Ana", "Ben", "Cy"])
    with pytest.raises(RefusedError, match="Ben is already at the table"):
        table.join("Ben", after="Ana")
    table.leave("Cy")
    with pytest.raises(RefusedError, match="needs 2 players"):
        table.leave("Ben")
    with pytest.raises(RefusedError, match="12 players at most"):
        Table(names="ABCDEFGHIJKL").join("M", after="A")


def test_a_joining_is_undone_until_they_have_played():
    table = Table().play(1)
    table.undo(table.join("Eve", after="Dee"))
    assert table.game.players == (0, 1, 2, 3)
    joined = table.join("Eve", after="Dee")
    table.buy("Eve")
    with pytest.raises(RefusedError, match="has since played"):
        table.undo(joined)
    assert table.game.totals == (0, 25, 80, 35, 80)


def test_a_dealer_who_leaves_after_dealing_keeps_the_round():
    bought, told = Table(), Table()
    bought.buy("Cy")
    bought.leave("Ana")
    told.enter(Leave, round=1, seat=0, dealt=True)
    assert dealers(bought) == dealers(told) == "Ana Ben Cy Dee Ben Cy Dee"
    assert bought.round().first_to_play == 1


def test_whoever_comes_back_within_a_round_has_their_chair_and_their_buys():
    table = Table(replace(SHANGHAI, buy_points=5))
    table.buy("Ben")
    table.leave("Ben")
    table.leave("Cy")
    assert table.game.totals == (0, 0, 0, 0)
    for name in ("Ben", "Cy"):
        chair = table.round().lineup.beside(table.seat(name), RIGHT)
        table.join(name, after=table.game.names[chair])
    assert (table.round().seats, table.round().buys) == ((0, 1, 2, 3), (0, 1, 0, 0))


def test_an_empty_chair_keeps_its_neighbour_when_seats_change():
    table = Table()
    table.leave("Cy")
    table.reseat("Ben Ana Dee", dealer="Ana")
    assert table.round().lineup.chairs == (1, 2, 0, 3)


def test_whoever_joins_after_someone_has_gone_out_starts_in_the_next_round():
    table = Table(names=["Ana", "Ben", "Cy"])
    table.out("Ana")
    table.hand("Ben", total=10)
    table.join("Eve", after="Ana")
    assert (table.round().number, table.round().missing) == (1, [2])
    table.hand("Cy", total=60)
    assert (table.round().seats, table.game.totals) == ((0, 3, 1, 2), (0, 10, 60, 60))


def test_a_start_is_corrected_and_undone():
    table = Table().play(1)
    table.join("Eve", after="Dee", points=800)
    table.score_round("Ana", Ben=5, Cy=5, Dee=5, Eve=5)
    correction = table.enter(Start, round=2, seat=4, points=80)
    assert table.game.totals[4] == 85
    table.undo(correction)
    assert table.game.totals[4] == 805
    with pytest.raises(RefusedError, match="Ben did not join in round 2"):
        table.enter(Start, round=2, seat=1, points=80)


@pytest.mark.parametrize(("buys", "dealer"), [(0, "Ben"), (1, "Cy")])
def test_after_an_early_end_a_round_that_was_dealt_has_had_its_dealer(buys, dealer):
    table = Table().play(1)
    for _ in range(buys):
        table.buy("Ana")
    table.end()
    assert table.game.names[table.game.next_lineup.dealer] == dealer


def counting(rules=SHANGHAI):
    """Dee has bought, Ben has gone out, and only Dee's hand is missing."""
    table = Table(rules)
    table.buy("Dee", confirmed=True)
    table.score_round("Ben", Ana=10, Cy=20)
    return table


@pytest.mark.parametrize("name", ["Ana", "Ben", "Dee"])
def test_whoever_leaves_during_the_count_has_played_that_round(name):
    table = counting()
    left = table.leave(name)
    assert admit(table.game, left) is table.game
    table.hand("Dee", total=30)
    assert (table.scores(1), table.round(1).buys) == ([10, 0, 20, 30], (0, 0, 0, 1))
    assert set(table.round().seats) == {0, 1, 2, 3} - {table.seat(name)}


def test_someone_who_was_not_in_the_round_leaves_without_a_hand():
    table = counting()
    table.leave("Dee", confirmed=True)
    assert (table.scores(1), table.round().number) == ([10, 0, 20, None], 2)


def test_leaving_during_the_last_count_costs_no_place_unasked():
    table = counting(replace(SHANGHAI, rounds=SHANGHAI.rounds[:1]))
    table.leave("Ana")
    with pytest.raises(QuestionError, match="Without it, Dee gets no place"):
        table.leave("Dee")
    table.hand("Dee", total=30)
    assert (table.game.over, set(table.game.standings)) == (True, {0, 1, 2, 3})


def test_whoever_leaves_as_the_target_is_reached_has_a_place():
    table = counting(replace(RUMMY, target=50))
    table.leave("Ben")
    table.hand("Dee", total=30)
    assert (table.game.over, table.game.standings[1].place) == (True, 1)


def test_a_start_is_set_when_the_count_is_done_and_then_stays():
    table = counting()
    table.join("Eve", after="Ana")
    table.undo(table.hand("Dee", total=100))
    table.hand("Dee", total=170)
    table.hand("Dee", round=1, total=70)
    assert table.game.totals == (10, 0, 20, 70, 170)


def test_a_start_that_the_rules_gave_can_be_kept_as_the_table_s_own():
    table = Table().play(1)
    table.join("Eve", after="Dee", points=80, by_rules=True)
    assert table.round().arrivals[0].by_rules
    table.enter(Start, round=2, seat=4, points=80)
    assert not table.round().arrivals[0].by_rules


def test_a_dealer_who_comes_back_before_the_deal_still_deals():
    table = Table().play(1)
    table.leave("Ben")
    table.leave("Cy")
    table.join("Cy", after="Ana")
    assert table.round().dealer == 2
    table.join("Ben", after="Ana")
    assert dealers(table) == "Ana Ben Cy Dee Ana Ben Cy"
    table.leave("Ben")
    table.buy("Ana")
    table.join("Ben", after="Ana")
    assert table.round().dealer == 2


def test_whoever_went_to_bed_and_was_given_zeros_does_not_win():
    table = Table(replace(SHANGHAI, rounds=SHANGHAI.rounds[:3])).play(1)
    for _ in range(2):
        table.score_round("Ana", Ben=50, Cy=50)
        table.hand("Dee", total=0, confirmed=True)
    left = table.enter(Leave, round=2, seat=3)
    places = {seat: each.place for seat, each in table.game.standings.items()}
    assert (table.game.over, places, table.game.totals[3]) == (True, {0: 1, 1: 2, 2: 3}, 35)
    assert admit(table.game, replace(left, id="again")) is table.game
    table.undo(left)
    assert table.game.standings[3].place == 2


def test_a_leaving_in_the_past_asks_about_points_and_outlasts_later_seats():
    table = Table().play(1)
    table.score_round("Ana", Ben=5, Cy=5, Dee=50)
    table.reseat("Dee Cy Ben Ana", dealer="Dee")
    table.join("Eve", after="Dee")
    with pytest.raises(QuestionError, match="Dee’s points from round 2 on would not"):
        table.enter(Leave, round=2, seat=3)
    table.enter(Leave, round=2, seat=3, confirmed=True)
    assert (table.game.totals[3], table.scores(2)) == (35, [0, 5, 5, None, None])
    assert (set(table.round().seats), table.round().dealer) == ({0, 1, 2, 4}, 2)
    for seat, reason in ((0, "Ana went out in round 2"), (4, "Eve sat down in round 3")):
        with pytest.raises(RefusedError, match=reason):
            table.enter(Leave, round=2, seat=seat, confirmed=True)


def test_in_an_older_log_such_a_start_follows_corrections():
    game = counting().game.plus(Join(id="eve", round=2, seat=4, after=0))
    game = replace(game, names=(*game.names, "Eve"))
    for total in (170, 70):
        game = game.plus(Hand(id=f"h{total}", round=1, seat=3, total=total))
    assert game.totals == (10, 0, 20, 70, 70)
