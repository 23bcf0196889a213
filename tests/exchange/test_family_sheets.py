"""Leavers, seasons and stray columns, and how the preview mends what was misread."""

import json
from collections import Counter

import pytest
import xlwt

from scorekeeper.exchange import importing
from scorekeeper.rules.recap import winners
from tests.exchange.sheets import (
    ACROSS,
    SHEETS,
    WORKED,
    cells,
    doubted,
    games,
    notes,
    preview,
    reading_of,
    refusal,
    told,
    totals,
    totals_of,
    xls,
    xlsx,
)

pytestmark = pytest.mark.usefixtures("scorebook")

FAMILY = json.loads((SHEETS / "family/expected.json").read_text(encoding="utf-8"))
ALL = "All of them"
# The buttons that each of these needs, and the names to untick. The others raise no question.
PRESSED = {
    "a-column-that-is-nobody.csv": ([ALL], ["minutes"]),
    "comments-above.txt": ([ALL], []),
    "latecomer-zeros.csv": (["Rolf came in round 4", "What the house rules give"], []),
    "leaver-zeros.csv": (["Rolf left after round 3"], []),
    "running-totals-to-the-right.csv": ([], ["column2", "column3", "column4"]),
    "tabs-and-spaces.txt": ([ALL], []),
    "time-of-day.csv": ([ALL], []),
}


def sheet(name):
    return (SHEETS / "family" / name).read_text(encoding="utf-8")


def years(content, **choices):
    return [saved.played_on.year for saved in games(content, **choices)]


@pytest.mark.parametrize("name", FAMILY)
def test_each_comes_in_right(name):
    wanted, (buttons, nobody) = FAMILY[name], PRESSED.get(name, ([], []))
    choices = {f"player {each}": "left out" for each in nobody} | {"players": ""}
    choices |= {"rules": "shanghai"} if "flags" in wanted else {}
    found = told(sheet(name), *buttons, **choices)
    got = {
        "games": [totals_of(saved.game) for saved in found],
        "winners": [name for saved in found for name in winners(saved.game)],
        "per_year": Counter(str(saved.played_on.year) for saved in found),
        "whole": not any(saved.game.ended_early for saved in found),
    }
    assert {key: wanted[key] for key in got.keys() & wanted}.items() <= got.items()


@pytest.mark.parametrize(
    ("content", "names"),
    [
        (sheet("running-totals-to-the-right.csv"), ["Column2", "Column3", "Column4"]),
        (sheet("a-column-that-is-nobody.csv"), ["Minutes", "Ida", "Olof", "Pia", "Rolf"]),
        ((SHEETS / "kinds/columns-that-are-nobody.csv").read_bytes(), ["bid", "cards_left"]),
    ],
)
def test_the_names_in_doubt_are_one_list(content, names):
    assert doubted(content) == names


def test_one_who_scored_zeros_to_the_end_may_have_stayed():
    [saved] = told(sheet("leaver-zeros.csv"), "Nobody")
    assert winners(saved.game) == ["Rolf"]


def test_an_absence_can_be_mended_and_must_leave_two_players():
    content = sheet("leaver-dashes.csv")
    [saved] = games(content, blanks="zero", **{"last 1.3.0 Rolf": "7", "last 1.3.0 Pia": "6"})
    assert winners(saved.game) == ["Rolf"]
    [saved] = games(ACROSS, rules="shanghai", **{"last 1.2.0 Dee": "5"}, numbers="per round")
    assert (totals_of(saved.game)["Dee"], winners(saved.game)) == (90, ["Ana"])
    gone = {f"last 1.2.0 {name}": "5" for name in ("Ben", "Cy", "Dee")}
    assert "Round 6 of the game in row 2 needs 2 players" in refusal(ACROSS, **gone)


def test_a_year_or_a_date_can_be_mended_for_a_run_of_games():
    content = sheet("seasons.csv")
    assert years(content, **{"dates from 1.17.0": "2021"}) == [
        2022,
        2021,
        2021,
        *[2023] * 3,
        *[2024] * 3,
    ]
    found = games(content, **{"dates from 1.40.0": "2023-07-04", "date 1.51.0": "2023-07-05"})
    assert [str(s.played_on) for s in found[3:7]] == [
        "2023-07-04",
        "2023-07-05",
        "2023-07-04",
        "2024-01-01",
    ]


def dated(days, layout):
    """A game on each of these days, with the date above it or in a column."""
    rounds = ACROSS.splitlines()
    if layout == "above":
        return "".join(f"{day}\n{ACROSS}\n" for day in days)
    rows = [f"{day},{round}" for day in days for round in rounds[1:]]
    return "\n".join([f"Date,{rounds[0]}", *rows])


@pytest.mark.parametrize("layout", ["above", "column"])
@pytest.mark.parametrize(
    ("days", "buttons", "wanted"),
    [
        (["Dec 31 2021", "Jan 1", "Mar 4"], ["In 2022"], [2021, 2022, 2022]),
        (["Dec 31 2021", "Jan 1", "Mar 4"], ["In 2021"], [2021, 2021, 2021]),
        (["12/31/2021", "1/7", "3/4/2021"], ["In 2022"], [2021, 2022, 2021]),
        (
            ["Dec 3 2021", "Jan 7", "Nov 4", "Feb 2"],
            ["In 2022", "In 2023"],
            [2021, 2022, 2022, 2023],
        ),
        (["Mar 3 2022", "Jan 5", "Dec 28"], ["In 2021"], [2022, 2022, 2021]),
        (["Jan 5 2022", "Nov 24", "Nov 3"], [], [2022] * 3),
        (["Dec 28 2022", "Nov 24", "Jan 5"], [], [2022] * 3),
        (["Dec 31 2021", "Jan 1 2021"], [], [2021] * 2),
    ],
)
def test_dates_that_may_have_run_past_new_year_are_asked_about(layout, days, buttons, wanted):
    found = told(dated(days, layout), *buttons)
    assert [saved.played_on.year for saved in found] == wanted


def test_a_year_that_is_given_or_a_date_that_is_mended_still_runs_past_new_year():
    content, answer = dated(["Dec 31", "Jan 1", "Jan 8"], "above"), {"new-year": "yes"}
    assert years(content, year="2021", **answer) == [2021, 2022, 2022]
    assert years(f"2021\n{content}", **answer, **{"date 1.14.0": "2019-05-05"}) == [
        2021,
        2019,
        2022,
    ]


def test_29_february_is_not_moved_to_a_year_without_one():
    content = dated(["Dec 31 2020", "Feb 29"], "above")
    assert "is not a date in 2021" in refusal(content, **{"new-year": "yes"})


def test_a_worksheets_name_counts_for_more_than_a_year_in_the_title():
    rows = cells(f"Our book (est. 2009)\n\nApr 17\n{ACROSS}")
    assert years(xlsx({"2021": rows})) == [2021]
    assert years(xlsx({"Scores": rows})) == [2009]


@pytest.mark.parametrize("between", [" ", "\t"])
def test_a_date_beside_a_word_dates_the_game_below_it(between):
    content = sheet("tabs-and-spaces.txt").replace("played ", f"played{between}")
    found = told(content, ALL, rules="shanghai", players="")
    assert [saved.played_on.day for saved in found] == [13, 14, 15, 16]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n4,", "\nContinued,2022-05-14\n4,"),
        ("\n4,", ",Ben was dealt 12 cards\n4,"),
        ("\n4,", "\n3rd deck added\n4,"),
    ],
)
def test_a_remark_neither_parts_a_game_nor_takes_a_round_from_it(old, new):
    assert old in ACROSS
    assert totals(ACROSS.replace(old, new)) == [WORKED]


@pytest.mark.parametrize("header", ["", "Round,Ana,Ben,Cy,Dee\n"])
@pytest.mark.parametrize(
    "title", ["2nd game", "8th game", "8th July", "2nd night away", "#2", "2", "Ben needed 3 runs"]
)
def test_a_title_that_looks_like_a_rounds_label_adds_no_round(title, header):
    rounds = ACROSS.partition("\n")[2]
    found = games(f"2022-05-01\n{ACROSS}\n{title}\n{header}{rounds}")
    assert [(len(s.game.rules.rounds), totals_of(s.game)) for s in found] == [(7, WORKED)] * 2


def test_a_date_to_come_is_pointed_out():
    assert "Check the date of the game of 25 December 2132" in notes(f"2132-12-25\n{ACROSS}")


def test_titles_are_kept_as_notes():
    assert [s.note for s in games(sheet("rematch-below-a-date.csv"))][1::2] == [
        "Rematch",
        "Game 2 - revenge",
    ]
    assert games(sheet("leaver-dashes.csv"))[0].note == ""


def test_a_round_with_a_name_of_its_own_is_a_round_also_where_a_blank_goes_out():
    [saved] = games(sheet("leaver-blanks.csv").replace("2 books,", "The easy one,"))
    assert len(saved.game.past) == 7


def test_spaces_do_not_show_whose_score_is_missing():
    content = "Ana Ben Cy Dee\n0 25 80 5\n40 0 5 10\n35    0 20\n5    55 0"
    assert reading_of(content).reading.waiting == {"short rows"}


def test_a_star_is_no_part_of_a_name():
    assert totals(ACROSS.replace("Ben", "Ben*")) == [WORKED]


def test_whatever_has_a_score_and_is_in_no_game_is_named():
    content = f"Ida 240\nEaster 2022\n{ACROSS}Average,30,40,38,45\n\n2022-05-01\n{ACROSS}"
    said = " ".join(preview(content, **{"game 1.15.0": "left out"}).lines())
    for words in ("Row 1 was left out: “Ida 240”", "Row 11 was", "Left out: 1 game, in row 15"):
        assert words in said


def test_an_empty_block_at_the_foot_gets_no_remark():
    assert notes(f"2022-05-01\n{ACROSS}\nRound,Ana,Ben,Cy,Dee\n1\n2\n3") == ""


@pytest.mark.parametrize("between", ["", "Round,Ana,Ben,Cy,Dee\n"])
def test_one_total_under_two_games_is_not_the_last_games(between):
    rounds = ACROSS.partition("\n")[2]
    content = f"2022\n{ACROSS}{between}{rounds}Total,420,570,530,630"
    assert totals(content) == [WORKED, WORKED]
    assert "left out: “Total 420" in notes(content)


def test_a_games_own_total_is_kept_below_a_game_of_other_players():
    assert "left out" not in notes(f"2022\nEve,Flo\n0,5\n15,0\n\n{ACROSS}Total,210,285,265,315")


def test_a_file_that_is_given_twice_is_named():
    found = importing.preview([("a.csv", ACROSS.encode()), ("b.csv", ACROSS.encode())], {})
    assert len(found.batch.games) == 1
    assert "b.csv: An earlier file has 1 game of this one, imported once." in found.notes


def test_a_huge_number_in_a_date_cell_does_not_refuse_the_workbook():
    style = xlwt.easyxf(num_format_str="YYYY-MM-DD")
    assert totals(xls([[(10**9, style)], *cells(ACROSS)])) == [WORKED]


@pytest.mark.parametrize(
    "content",
    [
        "Date,Total,Average\n2020-01-01,500,125",
        "Ana,Notes\n5,a\n0,b",
        "0,25\n40,0",
        "Dear Ana,\nhow are you?",
    ],
)
def test_a_sheet_that_is_not_ours_is_refused_with_the_layouts(content):
    assert "four layouts" in refusal(content)


def test_a_game_with_every_player_unticked_is_left_out():
    found = reading_of("Ana,Ben\n0,5", **{"player ana": "left out", "player ben": "left out"})
    assert (found.is_settled, [*found.facts()]) == (True, ["Left out: 1 game, in row 2."])
