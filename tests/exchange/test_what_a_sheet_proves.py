"""A game comes in unasked only when the sheet proves how it was read."""

import json

import pytest

from scorekeeper.exchange import log_check
from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.rules.recap import winners
from tests.exchange.sheets import (
    ACROSS,
    SHEETS,
    WORKED,
    answered,
    cells,
    doubted,
    games,
    notes,
    question,
    reading_of,
    save,
    totals,
    totals_of,
    xlsx,
)

pytestmark = pytest.mark.usefixtures("scorebook")

KINDS = json.loads((SHEETS / "kinds/expected.json").read_text(encoding="utf-8"))
# The questions that each of these raises, and their answers. The others raise none.
ANSWERS = {
    "one-scorer-a-row.csv": {"wins": "highest"},
    "rows-add-to-zero.csv": {"wins": "highest"},
    "rummy-to-500.csv": {"wins": "highest"},
    "summary-beside.csv": {"beside": "left out"},
    "wins-tab.xlsx": {"table 4": "skip"},
}


def lines(content):
    return content.replace("|", "\n")


def days(content, **choices):
    return [str(saved.played_on) for saved in games(content, **choices)]


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_sheet_comes_in_right(name):
    wanted, content = KINDS[name], (SHEETS / "kinds" / name).read_bytes()
    chosen = {"rules": "shanghai"} if "flags" in wanted else {}
    chosen |= dict.fromkeys(["player bid", "player cards_left", "player unnamed"], "left out")
    chosen |= {"blanks": "zero"} if name == "one-scorer-a-row.csv" else {}
    found = answered(content, ANSWERS.get(name, {}), **chosen)
    assert name not in ANSWERS or "or_ask" in wanted
    assert [totals_of(saved.game) for saved in found] == wanted["games"]
    assert [winners(saved.game) for saved in found] == [[each] for each in wanted["winners"]]
    if "years" in wanted:
        assert sorted({saved.played_on.year for saved in found}) == wanted["years"]
    for game in (saved.game for saved in found):
        assert (game.over, game.ended_early) == (True, False)
        assert bool(game.carried) == ("whole" in wanted)
        log_check.check(game)


def test_a_game_in_doubt_has_no_winner_until_the_answer():
    content = (SHEETS / "thirteen-rounds.tsv").read_bytes()
    assert reading_of(content).found == {}
    for wins, winner in [("highest", "Ana"), ("lowest", "Cy")]:
        assert winners(answered(content, {"wins": wins})[0].game) == [winner]
    assert games(content, wins="skip") == []


@pytest.mark.parametrize(
    "content",
    [
        "Ana,Ben,Cy|310,120,205",
        "Ana,Ben,Cy|Total,310,120,205".replace("Ana", ",Ana"),
        "Ana: 310|Ben - 120|Cy 205",
        "Spieler,Punkte|Ana,310|Ben,120|Cy,205|Summe,635",
        "Date,Player,Total|2020-01-05,Ana,310|2020-01-05,Ben,120|2020-01-05,Cy,205",
        "Date,Ana,Dee,Ben,Cy|2020-01-05,310,-,120,205",
    ],
)
def test_final_totals_are_a_whole_game_under_the_chosen_rules_or_a_question(content):
    [game] = (saved.game for saved in games(lines(content), rules="shanghai"))
    assert (totals_of(game), game.rules) == ({"Ana": 310, "Ben": 120, "Cy": 205}, SHANGHAI)
    assert (game.carried.round, game.over, game.ended_early) == (7, True, False)
    [game] = (saved.game for saved in answered(lines(content), {"wins": "highest"}))
    assert (winners(game), game.over, game.ended_early) == (["Ana"], True, False)


@pytest.mark.parametrize(
    ("content", "key", "winners_by_answer"),
    [
        (
            "Ana,Ben,Cy|310,120,205|150,400,290|305,200,180|190,350,330",
            "lines",
            {"games": "Ben Ana Cy Ana", "rounds": "Ana"},
        ),
        ("Ana,Ben,Cy|310,0,205", "zeros", {"absent": "Cy", "played": "Ben"}),
        ("Ana,Ben,Cy|-,-,5|0,10,15|20,0,5", "blanks", {"zero": "Ben"}),
        ("Ana,Ben,Cy|0,15,x|25,0,45|5,20,0|0,5,x|5,0,5", "blanks", {"zero": "Ana"}),
        (f"{ACROSS}Total,310,285,265,315", "totals", {"rounds": "Ana", "sheet": "Cy"}),
        (
            f"{ACROSS}Total,210,285,265,315|Fine,60,,,",
            "line fine",
            {"bonus": "Cy", "left out": "Ana"},
        ),
        (
            f"{ACROSS}Cut,,,-60,|Total,210,285,265,315",
            "totals",
            {"rounds": "Cy", "sheet": "Ana"},
        ),
        (
            "Name,1,2,Total,Fine|Ana,0,20,20,50|Ben,25,0,25,0",
            "line fine",
            {"bonus": "Ben", "left out": "Ana"},
        ),
        (
            "Round,Player,Score,Fine|1,Ana,0,50|1,Ben,25,0|2,Ana,10,0|2,Ben,0,0",
            "line fine",
            {"bonus": "Ben", "left out": "Ana"},
        ),
        ("Name,Siege|Ana,25|Ben,31|Cy,18", "table 1", {"games": "Cy", "skip": ""}),
        ("Player,Games,Total|Ana,12,2400|Ben,12,3100|Cy,4,900", "table 1", {"skip": ""}),
        (f"{ACROSS}Winner: Cy", "winner", {"lowest": "Ana", "highest": "Dee"}),
        (
            "Ana,Ben|0,25|40,0|5,0|0,10||15,0|0,50|20,0|0,5",
            "new game",
            {"yes": "Ben Ana", "no": "Ana"},
        ),
    ],
)
def test_each_answer_gives_its_own_winner(content, key, winners_by_answer):
    for answer, names in winners_by_answer.items():
        chosen = {"rules": "shanghai", "year": "2020"}
        waiting = reading_of(lines(content), **chosen).reading.waiting
        assert any(each.startswith(key) for each in waiting)
        found = games(lines(content), **chosen, **{key: answer})
        assert " ".join(name for saved in found for name in winners(saved.game)) == names


def test_two_players_may_be_playing_gin_unless_the_game_looks_like_ours():
    assert question(lines("Ana,Ben|0,23|41,0|7,0|0,18|0,12|64,0|0,9")).key == "wins"
    assert totals(lines("Ana,Ben|0,25|40,0|5,0|0,20|0,10|65,0|0,10")) == [{"Ana": 110, "Ben": 65}]


def test_a_slip_in_totals_kept_as_on_paper_is_asked_about_and_then_named():
    content = lines("Ana,Ben|0,25|40,0|40,25|5,0|45,25|0,5|45,35")
    assert totals_of(answered(content, {"line 45": "total"}, rules="shanghai")[0].game)["Ben"] == 30
    assert "Ben’s total as 35" in notes(content, rules="shanghai", **{"line 45": "total"})


def test_an_answer_about_a_column_touches_only_the_worksheet_that_raised_it():
    counts = "Round,Ana,Ben,Cy,Dee|1,0,25,80,2|2,40,0,5,3|3,35,85,0,1"
    book = xlsx({"2020": cells(ACROSS), "2021": cells(lines(counts))})
    assert doubted(book) == ["Dee"]
    found = games(book, **{"player dee": "left out"})
    assert [totals_of(saved.game) for saved in found] == [WORKED, {"Ana": 75, "Ben": 110, "Cy": 85}]


def test_several_games_need_a_year():
    content = lines("Date,Ana,Ben|Jan 5,0,25|14 March,10,0|Easter,0,5")
    assert question(content).key == "year"
    assert days(content, year="2019") == ["2019-01-05", "2019-03-14", "2019-01-01"]
    assert days(ACROSS * 2, year="2019-06-15") == ["2019-06-15"] * 2


@pytest.mark.parametrize(
    ("titles", "found"),
    [
        (("2023|Jan 14", "Feb 3"), ["2023-01-14", "2023-02-03"]),
        (("2022-03-05", "Christmas 2023"), ["2022-03-05", "2023-01-01"]),
        (("March 2021", "Game 2"), ["2021-03-01", "2021-03-01"]),
        (("2022-03-05", "Christmas"), ["2022-03-05", "2022-03-05"]),
        (("Christmas 2022", "Jan 14"), ["2022-01-01", "2022-01-14"]),
        (("2022|July 3rd at the lake", "12/25 at Mom’s"), ["2022-07-03", "2022-12-25"]),
        (("Scores since 1998", "Game 2"), None),
    ],
)
def test_a_game_has_its_own_date_or_else_the_nearest_above_it(titles, found):
    content = lines("".join(f"{title}|{ACROSS}|" for title in titles))
    assert days(content) == found if found else question(content).key == "year"


def with_column(heading, cells):
    rows = zip(ACROSS.splitlines(), [heading, *cells.split(",")], strict=True)
    return "\n".join(f"{row},{cell}" for row, cell in rows)


@pytest.mark.parametrize(
    ("heading", "column"),
    [
        ("Einsatz", "10,25,20,10,30,15,25"),
        ("Minuten", "33,41,58,29,47,36,52"),
        ("Mesa", "50,50,50,50,50,50,50"),
        ("Opm", ",,,50,,redeal,"),
        ("Extra", "0,0,0,50,0,0,0"),
        ("Zusammen", "140,80,125,80,190,90,370"),
    ],
)
def test_a_column_that_is_nobody_is_asked_about_in_any_language(heading, column):
    assert doubted(with_column(heading, column)) == [heading]
    [saved] = games(with_column(heading, column), **{f"player {heading.lower()}": "left out"})
    assert totals_of(saved.game) == WORKED


def test_one_who_never_goes_out_is_a_player_if_they_score_alike_or_are_known():
    assert totals(with_column("Eve", "30,65,10,45,90,25,55"), players="") == [WORKED | {"Eve": 320}]
    save("Eve,Flo\n0,5")
    assert totals(with_column("Eve", "10,25,20,10,30,15,25"), players="") == [WORKED | {"Eve": 135}]


def test_a_few_zeros_do_not_prove_that_the_lowest_wins():
    content = "Round,Ana,Ben,Cy|1,80,40,-20|2,10,0,35|3,115,90,0|4,5,0,95|Total,210,130,110"
    assert question(lines(content)).key == "wins"


def test_one_date_spelled_two_ways_is_one_game_and_two_dates_in_one_game_are_a_doubt():
    def dated(later):
        days = ["Date", *["2021-05-04"] * 3, *[later] * 4]
        return "\n".join(f"{d},{row}" for d, row in zip(days, ACROSS.splitlines(), strict=True))

    assert totals(dated("4.5.21")) == [WORKED]
    assert "There is no round 1 in the game in row 5" in question(dated("2021-05-05")).text


def test_a_title_over_rounds_that_begin_again_begins_a_game():
    found = games(f"Easter 2018\n{ACROSS}Summer\n{ACROSS.partition('Dee')[2]}")
    assert [(s.played_on.year, s.note) for s in found] == [(2018, "Easter 2018"), (2018, "Summer")]


def test_a_name_misspelled_in_one_round_is_not_taken_for_a_leaver_and_a_latecomer():
    content = "Round,Player,Score|1,Zoe,20|1,Ben,0|1,Cy,15|2,Zoë,0|2,Ben,10|2,Cy,5"
    asked = reading_of(lines(f"{content}|3,Zoë,10|3,Ben,15|3,Cy,0")).reading.unanswered
    assert any("Zoe left after round 1" in each.answers.values() for each in asked)


LATE = (SHEETS / "field/latecomer-wins.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(("total", "winner"), [(210, "Marit"), (175, "Joss")])
def test_a_latecomers_total_on_the_sheet_gives_their_start(total, winner):
    [saved] = answered(f"{LATE}Total,215,230,205,{total}\n", {"totals": "sheet"})
    game = saved.game
    assert (totals_of(game)["Joss"], winners(game)) == (total, [winner])
    assert [each.points for each in game.past[3].arrivals] == [total - 75]
    assert [round.own_points(3) for round in game.past[3:]] == [0, 30, 45, 0]


def test_an_answer_about_a_latecomer_does_not_overrule_the_sheets_own_winner():
    asked = question(f"{LATE}Winner: Odell\n", latecomers="house rule")
    assert "The sheet says that Odell won" in asked.text


RISING = "1,0,10,20|2,30,0,45|3,55,40,0|4,0,65,70|5,80,0,95|6,60,85,0|7,0,110,120"


def games_of_three(*each):
    return lines(
        "|".join(f"2025-03-{day:02}|Round,Ana,Ben,Cy|{g}" for day, g in enumerate(each, 1))
    )


def test_a_game_that_rises_by_chance_is_read_like_the_many_beside_it():
    plain = "1,0,90,80|2,30,0,45|3,15,40,0|4,0,15,10|5,80,0,95|6,20,85,0|7,0,10,20"
    assert totals(games_of_three(RISING, *[plain] * 9))[0] == {"Ana": 225, "Ben": 310, "Cy": 350}

    never_falls = RISING.replace("6,60", "6,90")
    running = "1,0,10,20|2,30,10,45|3,55,40,45|4,55,65,70|5,80,65,95|6,90,85,95|7,90,110,120"
    for each in ([RISING, plain], [never_falls, *[plain] * 20], [RISING, running, *[plain] * 20]):
        assert [*reading_of(games_of_three(*each)).reading.waiting] == ["numbers"]
