from datetime import date

import pytest

from scorekeeper.exchange import importing, log_check
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.entries import UNKNOWN
from scorekeeper.rules.presets import SHANGHAI, TEN_ROUND
from scorekeeper.scorebook import batches
from tests.exchange.sheets import (
    ACROSS,
    SHEETS,
    WORKED,
    games,
    notes,
    preview,
    question,
    reading_of,
    refusal,
    save,
    totals,
    totals_of,
)
from tests.worked_game import PLAYERS, ROUNDS

pytestmark = pytest.mark.usefixtures("scorebook")

SMALL = {"Ana": 45, "Ben": 25}  # 0 + 40 + 5, and 25 + 0 + 0
OTHER = {"Ana": 10, "Ben": 50}  # 10 + 0, and 0 + 50


def sheet(name):
    return (SHEETS / name).read_bytes()


@pytest.mark.parametrize(
    "name", ["players-across.csv", "titled-with-total.csv", "running-totals.tsv", "wrong-total.csv"]
)
def test_the_worked_game_is_saved_round_for_round(name):
    [saved] = save(sheet(name))
    assert saved.game.totals == (210, 285, 265, 315)
    assert [[round.score(seat) for seat in range(4)] for round in saved.game.rounds] == [
        [sum(SHANGHAI.values[card] for card in round["hands"].get(who, ())) for who in PLAYERS]
        for round in ROUNDS
    ]
    assert (saved.game.over, saved.game.rules, saved.game.buys_known) == (True, SHANGHAI, False)


def test_a_dash_says_who_went_out_and_a_zero_does_not():
    [dashes], [zeros] = games(sheet("titled-with-total.csv")), games(ACROSS)
    assert dashes.game.names == ("Ana", "Ben", "Cy", "Désirée")
    assert [PLAYERS[r.out] for r in dashes.game.rounds] == [r["went_out"] for r in ROUNDS]
    assert {round.ending.seat for round in zeros.game.rounds} == {UNKNOWN}


def test_running_totals_are_announced():
    assert "read as running totals" in notes(sheet("running-totals.tsv"))
    assert "running" not in notes(ACROSS)


def test_players_down_are_two_games_and_five_players():
    first, second = save(sheet("players-down.csv"))
    assert (first.played_on, totals_of(first.game)) == (date(2025, 3, 14), WORKED)
    assert first.note == "cabin"
    assert second.played_on == date(2025, 4, 2)
    assert totals_of(second.game) == {"Ben": 200, "Ana": 200, "Eve": 210}
    assert [each.place for each in second.game.standings.values()] == [1, 1, 3]
    assert list(batches.everything().players) == ["Ana", "Ben", "Cy", "Dee", "Eve"]


def test_a_wrong_total_is_named_with_both_figures():
    warning = "the sheet gives Ben’s total as 275, but the rounds add up to 285"
    assert warning in notes(sheet("wrong-total.csv"))
    assert notes(sheet("wrong-total.csv")).count("total as") == 1


def test_a_bad_cell_is_named_and_stops_every_file():
    files = [("good.csv", ACROSS.encode()), ("bad.csv", sheet("bad-cell.csv"))]
    found = importing.preview(files, {})
    assert found.reading.problems[0].startswith("bad.csv: Row 3, column B (Ana): “4o” is not")
    assert not found.is_settled


def test_a_sheet_of_another_game_keeps_its_rounds_and_negatives():
    [saved] = save(sheet("thirteen-rounds.tsv"), wins="highest")
    assert totals_of(saved.game) == {"Ana": 455, "Ben": 375, "Cy": 320}
    assert [round.rules.contract for round in saved.game.past] == [Contract()] * 13
    assert saved.game.over


def test_the_command_prints_games_players_and_remarks():
    save("Round,ana,Zoe\n1,0,5\n2,5,0")
    assert list(preview(sheet("players-down.csv")).lines()) == [
        "14 March 2025 · Shanghai · 7 rounds: ana 210, Cy 265, Ben 285, Dee 315. ana won. “cabin”",
        "2 April 2025 · Shanghai · 7 rounds: Ben 200, ana 200, Eve 210. "
        "Ben and ana shared the win.",
        "2 new games.",
        "New players: Ben, Cy, Dee and Eve.",
        "“4/2/2025” was read as 2 April 2025.",
    ]


def test_a_game_is_added_once_however_it_is_laid_out():
    assert len(save(ACROSS)) == len(save(ACROSS)) == len(save(sheet("running-totals.tsv"))) == 1
    assert list(preview(ACROSS).lines()) == ["No new games.", "Already in the scorebook: 1 game."]


def test_two_identical_games_in_a_file_are_two_and_a_longer_file_adds_only_the_rest():
    assert len(save(ACROSS * 2, year="today")) == len(save(ACROSS * 2)) == 2
    assert len(games(ACROSS * 3, year="today")) == 1


# A bar stands for the end of a line.
ONE_GAME = {
    "no round column": "Ana,Ben|0,25|40,0|5,0",
    "blank corner": ",Ana,Ben|1,0,25|2,40,0|3,5,0",
    "rounds under any heading": "Tour,Ana,Ben|1,0,25|2,40,0|3,5,0",
    "rounds called games": "Game,Ana,Ben|1,0,25|2,40,0|3,5,0",
    "corner says Player": "Player,Ana,Ben|Round 1,0,25|Round 2,40,0|Round 3,5,0",
    "marks": "Round,Ana,Ben|1,OUT,25|2,40,x|3,5,–",
    "columns reversed": "Ben,Ana,Round|25,0,1|0,40,2|0,5,3|25,45,Total",
    "rounds reversed": "Round,Ana,Ben|3,5,0|2,40,0|1,0,25",
    "offset": "|,,,|,Round,Ana,Ben|,1,0,25|,2,40,0||,3,5,0",
    "title of two cells": "Shanghai,at the cabin|Year,2025|Round,Ana,Ben|1,0,25|2,40,0|3,5,0",
    "title of two numbers": "Ace,20,Joker,50||Round,Ana,Ben|1,0,25|2,40,0|3,5,0",
    "rounds and contracts": "Round,Contract,Ana,Ben|1,2 sets,0,25|2,set + run,40,0|3,2R,5,0",
    "other columns": "Round,Dealer,Ana,Ben,Cards,Misc|1,Ben,0,25,11,ok|2,Ana,40,0,11|3,Ben,5,0,11",
    "a winner column": "Winner,Ana,Ben|Ana,0,25|Ben,40,0|Ben,5,0",
    "buys": "Round,Ana,Ana buys,Ben,Ben buys|1,0,1,25,2|2,40,0,0,1|3,5,2,0,0",
    "unlabelled total": "Ana,Ben|0,25|40,0|5,0|45,25",
    "total in no known word": "Round,Ana,Ben|1,0,25|2,40,0|3,5,0|Suma,45,25",
    "total first": "Round,Ana,Ben|Total,45,25|1,0,25|2,40,0|3,5,0",
    "totals so far": "Round,Ana,Ben|1,0,25|2,40,0|Total,40,25|3,5,0|Total,45,25",
    "unlabelled total first": "Round,Ana,Ben|,45,25|1,0,25|2,40,0|3,5,0",
    "first label forgotten": "Round,Ana,Ben|,0,25|2,40,0|3,5,0|Total,45,25",
    "last label forgotten": "Round,Ana,Ben|1,0,25|2,40,0|,5,0|Total,45,25",
    "added up as on paper": "Ana,Ben|0,25|40,0|40,25|5,0|45,25",
    "added up from round 1": ",Ana,Ben|2 sets,0,25|,0,25|2 runs,40,0|,40,25|3 sets,5,0|,45,25",
    "a total each time": ",Ana,Ben|,0,25|Total,0,25|,40,0|Total,40,25|,5,0|Total,45,25",
    "hand and total": ",Ana,,Ben|,Hand,Total,Hand,Total|1,0,0,25,25|2,40,40,0,25|3,5,45,0,25",
    "cards and stakes": "# Cards,Dealt,Ana,Ben,Pot|6,11,0,25,2|7,11,40,0,2|8,11,5,0,2",
    "a counter that goes down": "Size,Ana,Ben|9,0,25|8,40,0|7,5,0",
    "each round's sum": "Round,Ana,Ben,Total|1,0,25,25|2,40,0,40|3,5,0,5",
    "a bonus": "Round,Ana,Ben|1,0,25|2,40,0|Cut,-10,|3,15,0",
    "a penalty that the total has": "Round,Ana,Ben|1,0,20|2,30,0|3,5,0|Fine,10,5|Total,45,25",
    "a column that the total lacks": "Name,1,2,3,Age,Total|Ana,0,40,5,81,45|Ben,25,0,0,9,25",
    "the winner agrees": "Round,Ana,Ben|1,0,25|2,40,0|3,5,0|Winner: Ben",
    "names with more": "Round,Ana's score,Ben:|1,0,25|2,40,0|3,5,0",
    "a formula's zeros": "Round,Ana,Ben|1,0,25|2,40,0|3,5,0|4,0,0|5,0,0",
    "running totals carried on": ",Ana,Ben|1,0,25|2,40,25|3,45,25|4,45,25|Total,45,25",
    "a phone's notes": "Ana: 0, 40, 5|Ben: 25, 0, 0",
    "rows below": "Round,Ana,Ben|1,0,25|2,40,0|3,5,0|Total,45,25|Place,2,1|Average,15,8.3|Ben won!",
    "a remark between": "Round,Ana,Ben|1,0,25|2,40,0|supper|3,5,0",
    "a line drawn across": "Ana,Ben|---,---|0,25|40,0|5,0",
    "a row of units": "Round,Ana,Ben|,points,points|1,0,25|2,40,0|3,5,0",
    "score and total": ",Ana,,Ben|Round,Score,Total,Score,Total|1,0,0,25,25|2,40,40,0,25|3,5,45,0",
    "an absent player": "Round,Ana,Cy,Ben|1,0,,25|2,40,,0|3,5,,0|Total,45,0,25",
    "unplayed rounds": "Round,Ana,Ben|1,0,25|2,40,0|3,5,0|4|5,,|6,-,-",
    "numbers as spelled": ",Ana,Ben|1,0.0,2.5E+01|2,\uff14\uff10,(10)|3,5,+10|Total,45,25|Ben won",
    "down": "Name,R1,R2,R3,Total|Ana,0,40,5,45|Ben,25,0,0,25",
    "down by bare numbers": ",1,2,3|Ana,0,40,5|Ben,25,0,0",
    "down under Round": "Round,1,2,3|Ana,0,40,5|Ben,25,0,0",
    "down under any heading": "Shanghai,1,2,3,Total|Ana,0,40,5,45|Ben,25,0,0,25",
    "down by contracts": "Who,2 books,1 book 1 run,2 runs,Place|Ana,0,40,5,2|Ben,25,0,0,1",
    "down with two headers": "Player,1,2,3|,2 books,book and run,2 runs|Ana,0,40,5|Ben,25,0,0",
    "down by nicknames": "Player,Easy,Middling,Hard|Ana,0,40,5|Ben,25,0,0",
    "down with no header": "Ana,0,40,5,45|Ben,25,0,0,25",
    "down, with a total row": "Player,1,2,3|Ana,0,40,5|Ben,25,0,0|Total,25,40,5",
    "down, ranked": "#,Player,R1,R2,R3,Score|1,Ben,25,0,0,25|2,Ana,0,40,5,45",
    "a row a score": "Round,Player,Score|1,Ana,0|1,Ben,25|2,Ben,0|2,Ana,40|3,Ana,5|3,Ben,0",
}


@pytest.mark.parametrize("layout", ONE_GAME)
def test_one_game(layout):
    [saved] = games(ONE_GAME[layout].replace("|", "\n"))
    assert (totals_of(saved.game), len(saved.game.past), saved.game.over) == (SMALL, 3, True)


@pytest.mark.parametrize(
    ("content", "key"),
    [
        ("Round,Ana,Ben|1,0,25|2,40,0|3,5,0|Total,45,25|Behind,20,0", "line behind"),
        ("Round,Ana,Ben|1,0,25|2,40,0|3,5,0|,0,3", "line 0"),
        ("Round,Ana,,Ben|1,0,0,25,25|2,40,40,0,25|3,5,45,0,25", "player unnamed"),
    ],
)
def test_one_game_with_numbers_that_nothing_accounts_for(content, key):
    content = content.replace("|", "\n")
    assert reading_of(content, players="").reading.waiting & {key, "players"}
    [saved] = games(content, **{key: "left out"})
    assert (totals_of(saved.game), len(saved.game.past)) == (SMALL, 3)


TWO_GAMES = {
    "header again": "Ana,Ben|0,25|40,0|5,0||Ben,Ana|0,10|50,0",
    "rounds start again": "Round,Ana,Ben|1,0,25|2,40,0|3,5,0|1,10,0|2,0,50",
    "contracts start again": ",Ana,Ben|2 sets,0,25|2 runs,40,0|3 runs,5,0|2 sets,10,0|2 runs,0,50",
    "after a total": ",Ana,Ben|,0,25|,40,0|,5,0|Total,45,25|,10,0|,0,50",
    "side by side": "#,Ana,Ben,,#,Ana,Ben|1,0,25,,1,10,0|2,40,0,,2,0,50|3,5,0",
    "a number of no known name": "Night,Ana,Ben|4,0,25|4,40,0|4,5,0|5,10,0|5,0,50|5,0,0",
    "a row a score, by numbers": "m,d,who,x|1,1,Ana,0|1,2,Ana,40|1,3,Ana,5|1,1,Ben,25|1,2,Ben,0"
    "|1,3,Ben,0|2,1,Ana,10|2,2,Ana,0|2,1,Ben,0|2,2,Ben,50",
    "titles": "Game 1|Ana,Ben|0,25|40,0|5,0|Game 2|10,0|0,50",
    "titles below the header": "Ana,Ben|Game 1|0,25|40,0|5,0|Game 2|10,0|0,50",
    "titles in the corner": "Game 1,Ana,Ben|1,0,25|2,40,0|3,5,0|Game 2,Ben,Ana|1,0,10|2,50,0",
    "dates in the corner": "3/14/25,Ana,Ben|1,0,25|2,40,0|3,5,0|3/15/25,Ben,Ana|1,0,10|2,50,0",
    "a game column": "Game,Ana,Ben|1,0,25|1,40,0|1,5,0|2,10,0|2,0,50",
    "a date written once": "Date,Ana,Ben|2025-03-14,0,25|,40,0|,5,0|2025-04-02,10,0|,0,50",
    "final scores only": "Date,Ana,Ben,Cy|2025-03-14,45,25,|2025-04-02,10,50,",
    "final scores, added up": "Date,Ana,Ben|2025-03-14,45,25|2025-04-02,10,50|Total,55,75",
    "down, added up": "Game,Player,1,2,3|1,Ana,0,40,5|1,Ben,25,0,0|2,Ana,10,0|2,Ben,0,50"
    "|Total,,35,90,5",
    "final scores by game": ",Ana,Ben|Game 1,45,25|Game 2,10,50",
    "down, names again": "Player,1,2,3|Ana,0,40,5|Ben,25,0,0|Ana,10,0|Ben,0,50",
    "down, sorted by player": "Game,Player,1,2,3|1,Ana,0,40,5|2,Ana,10,0|1,Ben,25,0,0|2,Ben,0,50",
}


@pytest.mark.parametrize("layout", TWO_GAMES)
def test_two_games(layout):
    finals = (
        {"rules": "shanghai", "lines": "games", "table 1": "games"}
        if layout.startswith("final")
        else {}
    )
    assert totals(TWO_GAMES[layout].replace("|", "\n"), year="2025", **finals) == [SMALL, OTHER]


def test_a_blank_row_parts_whole_games_that_have_no_labels():
    header, *rounds = [line.partition(",")[2] for line in ACROSS.splitlines()]
    assert totals("\n".join([header, *rounds, "", *rounds]), year="2025") == [WORKED, WORKED]
    assert totals("\n".join([header, *rounds[:3], "", *rounds[3:]])) == [WORKED]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('Ana,Ben|"0,40,5","25,0,0"', "“0,40,5” holds several scores"),
        ("Ana,Ben|4o,0|0,5", "Row 2, column A (Ana): “4o” is not a score"),
        ("Ana,Ben|0,5|4o,5o|0,5", "Row 3, column A (Ana): “4o” is not a score"),
        ("Player,1,2|Ana,0,4|Ben,2,0|Cy,4o,5o", "Row 4, column B (Cy): “4o” is not a score"),
        ("Ana,Ben|0,5|2.5,0", "“2.5” is not a score"),
        ("Ana;Ben|0;5|5.000;0", "“5.000” is not a score"),
        ("Round,Ana,Ben|1,0,5|2,10000,0", "within ±9,999"),
        ("Ana,Ben,ANA |0,5,5", "“ANA” is named twice"),
        ("Ana,,Ben|0,5,5|5,70,0", "Row 1, column B: the cell is empty"),
        ("Round,Ana,Notes|1,5,a|2,0,b", "a game needs 2 players"),
        (f"Ana,{'B' * 41}|0,5", "40 characters at most"),
        (",".join("abcdefghijklm") + "|0" + ",5" * 12, "12 players at most"),
        ("Ana,Ben" + "|0,5" * 201, "Row 202, column A: “0” is past a game’s 200 rounds"),
        ("0,25|40,0", "no players’ names"),
        ("Round,Ana,Ben", "No game was found"),
        ("Date,Ana,Ben|2025-02-30,0,5", "“2025-02-30” is not a date"),
        (" |", "empty"),
    ],
)
def test_a_refusal_names_its_cause(content, message):
    assert message in refusal(content.replace("|", "\n"), **{"player unnamed": "player"})


@pytest.mark.parametrize(
    ("content", "remark"),
    [
        ("Round,Ana,Ben,Cy|1,0,5|2,5,0", "“Cy” was left out"),
        ("Player,1,2|Ana,0,5|Ben,5,0|Mean,2.5,2.5", "“Mean” is no player, and was left out"),
        ("#,Ana,Ben|1,0,5|2,5,0|Mean,2.5,2.5", "Row 4 was left out: “Mean 2.5 2.5”"),
        ("Ana,Ben|0,5|n/a,|5,0", "Row 3 was left out: “n/a”"),
        ("Player,1,2,Total|Ana,0,15,16|Ben,5,0,5", "Ana’s total as 16"),
        ("Ana,Ben|0,5", "no date is given today’s"),
    ],
)
def test_what_was_assumed_is_said(content, remark):
    assert remark in notes(content.replace("|", "\n"))


@pytest.mark.parametrize(
    "spelling",
    [
        *("2025-03-14", "2025/3/14", "2025-03-14T19:30:00", "20250314", "45730", "2025年3月14日"),
        *("14/03/2025", "3/14/25", "14.3.2025", "14-03-25", "3/14/2025 7:30 PM"),
        *("14 Mar 2025", "14-Mar-25", "March 14, 2025", "Friday 14th of March 2025"),
        *("Fri, Mar 14 2025", "14. März 2025", "14 de marzo de 2025"),
    ],
)
def test_dates_are_read_in_a_column_or_a_title(spelling):
    for content in (f"Date;Ana;Ben\n{spelling};0;5", f"{spelling}\nAna;Ben\n0;5"):
        assert [saved.played_on for saved in games(content)] == [date(2025, 3, 14)]


def test_each_title_dates_its_own_game_but_a_date_of_export_dates_none():
    content = "Cabin, 14 March 2025\n\nAna;Ben\n0;5\n5;0\n\n2 April 2025\n0;10\n10;0\n"
    assert [str(saved.played_on) for saved in games(content)] == ["2025-03-14", "2025-04-02"]
    assert games("3/14/25,Ana,Ben\n1,0,5\n2,5,0")[0].played_on == date(2025, 3, 14)
    assert "no date" in notes("# Exported: 2016-04-11\n" + ACROSS)


def test_dates_written_beneath_belong_to_the_games_above():
    content = f"{ACROSS}\nPlayed 15 June 2019\n\n{ACROSS}\nPlayed 22 June 2019\n"
    assert [str(saved.played_on) for saved in games(content)] == ["2019-06-15", "2019-06-22"]


@pytest.mark.parametrize(
    "rows",
    [
        ",0,25,10|,40,0,5|15,5,0,20|0,10,30,|20,0,5,",
        ",0,25,10|,40,25,15|15,45,25,35|15,55,55,|35,55,60,",
    ],
    ids=["by round", "running"],
)
def test_blanks_before_a_player_came_or_after_they_left_are_an_absence(rows):
    content = f"Dee,Ana,Ben,Cy|{rows}".replace("|", "\n")
    assert "Dee played rounds 3 to 5" in notes(content, latecomers="zero")
    [saved] = save(content, latecomers="zero")
    game = saved.game
    assert totals_of(game) == {"Ana": 55, "Ben": 60, "Cy": 35, "Dee": 35}
    assert [len(round.seats) for round in game.past] == [3, 3, 4, 3, 3]
    assert (game.over, game.named(game.standings)) == (True, "Ana, Ben and Dee")
    log_check.check(game)


def test_a_date_that_can_be_read_two_ways_is_asked_about():
    content = "Date,Ana,Ben\n4/2/2025,0,5"
    assert "4 February 2025 or 2 April 2025" in question(content).text
    assert games(content, dates="day first")[0].played_on == date(2025, 2, 4)
    assert games(content, dates="month first")[0].played_on == date(2025, 4, 2)
    assert question(content + "\n14/3/2025,5,0\n3/15/2025,5,0").key == "dates"


@pytest.mark.parametrize(
    ("content", "as_running", "as_rounds"),
    [
        ("Ana,Ben|10,20|25,30|40,55", (40, 55), (75, 105)),  # nobody goes out
        ("Ana,Ben|0,20|0,30|0,55", (0, 55), (0, 105)),  # Ana always does
        ("Ana,Ben|-,20|30,-|-,55|70,-", (70, 55), (100, 75)),
        ("Ana,Ben|0,50|40,50|15,90|60,90|60,140", (60, 140), (175, 420)),  # a bonus
        ("Ana,Ben|-50,20|-25,-30|45,-80|-5,-60", (-5, -60), (-35, -150)),  # one for going out
        (",Ana,Ben|1,0,25|2,40,25|3,45,25|Total,85,75", (45, 25), (85, 75)),  # =SUM()
        ("Ana,Ben|0,25|40,25", (40, 25), (40, 50)),  # too short to tell
        ("Ana,Ben|25,-25|0,70", (0, 70), (25, 45)),
    ],
)
def test_numbers_that_can_be_read_two_ways_are_asked_about(content, as_running, as_rounds):
    content = content.replace("|", "\n")
    assert reading_of(content).reading.questions["numbers"].text.startswith("Are Ana’s numbers (")
    assert games(content, numbers="running", wins="highest")[0].game.totals == as_running
    assert games(content, numbers="per round", wins="highest")[0].game.totals == as_rounds


@pytest.mark.parametrize("name", ["Sum", "Won", "Nom", "Day"])
@pytest.mark.parametrize(
    "layout",
    [
        "Round,Ana,{0},Ben|1,0,25,10|2,40,0,15|3,5,30,0",
        "Player,1,2,3|Ana,0,40,5|{0},25,0,30|Ben,10,15,0",
        "Round,Player,Score|1,Ana,0|1,{0},55|1,Ben,10",
    ],
)
def test_a_player_named_like_a_heading_is_never_dropped_unmentioned(layout, name):
    content = layout.format(name).replace("|", "\n")
    found = reading_of(content, players="")
    is_asked = found.reading.people[f"player {name.lower()}"].is_doubted
    assert is_asked or totals_of(found.batch.games[0].game)[name] == 55
    assert totals(content, **{f"player {name.lower()}": "player"})[0][name] == 55


def test_rounds_in_which_nobody_went_out_raise_no_question():
    without_dee = "\n".join(line.rpartition(",")[0] for line in ACROSS.splitlines())
    assert totals(without_dee) == [{"Ana": 210, "Ben": 285, "Cy": 265}]


def test_a_total_row_settles_what_the_numbers_are_and_an_answer_leaves_other_games_alone():
    doubtful, told = (
        "Round,Ana,Ben\n1,10,20\n2,25,30\n3,40,55\n",
        {"wins": "lowest", "year": "2025"},
    )
    assert totals(doubtful + "Total,40,55", **told) == [{"Ana": 40, "Ben": 55}]
    assert totals(doubtful + "Total,75,105", **told) == [{"Ana": 75, "Ben": 105}]
    assert totals(doubtful + ACROSS, numbers="running", **told) == [{"Ana": 40, "Ben": 55}, WORKED]


def test_rules_follow_the_contracts_or_else_the_number_of_rounds():
    def game_of(*labels):
        rows = [f"{label};{n % 2 * 5};{5 - n % 2 * 5}" for n, label in enumerate(labels)]
        return games("\n".join(["Round;Ana;Ben", *rows]), numbers="per round")[0].game

    assert game_of(*range(1, 11)).rules == TEN_ROUND
    cut_short = game_of("two sets", "1 set, 1 run")
    assert (cut_short.rules, len(cut_short.past), cut_short.over) == (SHANGHAI, 2, True)
    assert [round.contract for round in game_of("1 run of 7", "2B 1R").rules.rounds] == [
        Contract(runs=(7,)),
        Contract((3, 3), (4,)),
    ]
