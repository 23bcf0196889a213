import re
from html import unescape

import pytest

from scorekeeper.rules.entries import Carried
from scorekeeper.rules.presets import PRESETS, SHANGHAI
from scorekeeper.rules.recap import progress
from scorekeeper.scorebook import games, players, rulebook
from tests.rules.table import Table
from tests.small_history import played, saved, store
from tests.web.forms import fields_of
from tests.web.user import text_of

NOTED = {"date": "2019-10-03", "player1": "Ana", "total1": "420", "player2": "Ben", "total2": "-15"}


def add(user, rules="shanghai", **fields):
    return user.post(f"/history/add?rules={rules}", **NOTED | fields)


def stored(user):
    return len(re.findall(r'href="/games/', user.get("/history").text))


def test_final_totals_make_a_whole_game_and_no_single_hand(user):
    recap = text_of(user.get(add(user).location))
    assert (
        "Ben won by 435 points Thu 3 Oct 2019 · Shanghai Place Total 1 Ben -15 2 Ana 420" in recap
    )
    assert not re.search("early|hand|Lead|Running|Score sheet", recap)
    assert "2019 Ben Rating 100%" in text_of(user.get("/champions"))
    figures = text_of(user.get("/statistics"))
    assert re.search("1 -15.0 .* 0 420.0 .* Lowest total -15 .* Highest total 420", figures)
    assert not re.search("Worst hand|Went out", figures)
    assert "by contract" not in text_of(user.get("/statistics?player=1"))


@pytest.mark.parametrize("ref", PRESETS)
def test_it_is_whole_under_any_rules_and_stays_so_when_corrected(app, user, ref):
    rules = PRESETS[ref]
    url = add(user, ref, total1="-300", total2="300", made1=10, made2=9).location
    winner = "Ana" if rules.direction > 0 or rules.own_contracts else "Ben"
    assert f"{winner} won" in text_of(user.get(url))
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)', user.get(url).text)
    correction = dict(hidden) | {"totals": [-20, 20], "confirmed": "y"}
    action = url.replace("/recap", "/entries?view=recap")
    recap = text_of(user.get(user.post(action, **correction).location, follow_redirects=True))
    assert (f"{winner} won" in recap, "early" in recap, "forgotten" in recap) == (True, False, True)
    assert "Highest total 20 Ben" in text_of(user.get("/statistics"))


def fill_in(user, url="/history/add?rules=shanghai", **fields):
    """As the page sends it, with totals that are likely."""
    return user.post(url, **fields_of(user.get(url)) | NOTED | {"total2": "15"} | fields)


def say_yes(user, question):
    sure, action = re.search('name="sure" value="(.*?)" formaction="(.*?)"', question.text).groups()
    return user.post(unescape(action), **fields_of(question) | {"sure": unescape(sure)})


def test_a_program_that_repeats_itself_adds_nothing_unless_the_id_differs(user):
    assert (add(user).location, stored(user)) == (add(user).location, 1)
    assert (add(user, id="next").status_code, stored(user)) == (303, 2)


def test_a_game_that_is_already_there_is_asked_about(user):
    assert fill_in(user, id="one").location == fill_in(user, id="one").location
    again = {"player1": "ben", "total1": "10+5", "player2": "Ana", "total2": "420"}
    question = fill_in(user, date="2020-01-01", another=1, **again)
    assert "is already in History, dated Thu 3 Oct 2019. Add it again?" in text_of(question)
    assert stored(user) == 1
    assert ("added=" in say_yes(user, question).location, stored(user)) == (True, 2)
    assert fill_in(user, player3="Cy", total3="50").status_code == 303


def test_the_form_of_a_binned_game_says_where_it_is(user):
    user.post(fill_in(user, id="one").location.replace("recap", "delete"))
    assert "was added before, and is now in the bin" in text_of(fill_in(user, id="one"))
    assert "totals is in the bin, dated Thu 3 Oct 2019" in text_of(fill_in(user))


@pytest.mark.parametrize("total", ["-50", "9003"])
def test_an_unlikely_total_is_asked_about(user, total):
    question = fill_in(user, total2=total)
    assert (f"Ben has {total}, which" in text_of(question), stored(user)) == (True, 0)
    assert (say_yes(user, question).status_code, stored(user)) == (303, 1)


def test_a_forgotten_player_is_added_and_the_game_keeps_its_details(user):
    first = add(user, "frustration", total2="15", made1=10, made2=9).location
    user.post(first.replace("recap", "details"), played_on="2019-10-03", place="Porch")
    url = re.search('href="([^"]+)">Add a forgotten', user.get(first).text)[1]
    form = fields_of(user.get(url)) | {"player3": "Cy", "made3": "10", "total3": "5"}
    mended = user.post(url, **form).location
    assert user.post(url, **form).location == mended
    assert (
        "Thu 3 Oct 2019 · Porch · Frustration Place Contracts Total "
        "1 Cy 10 5 2 Ana 10 420 3 Ben 9 15"
    ) in text_of(user.get(mended))
    assert (stored(user), "Ana won" in text_of(user.get("/history/bin"))) == (1, True)
    late = user.post(url, **form | {"player3": "Dee"})  # from a second phone
    assert ("in the bin" in text_of(late), stored(user)) == (True, 1)


@pytest.mark.parametrize(
    "rounds",
    [["out 5"] * 3, [lambda table: table.enter(Carried, round=2, totals=(40, 30)), Table.end]],
    ids=["scored here", "ended early"],
)
def test_only_final_totals_can_be_replaced_by_others(app, user, rounds):
    store(app, saved("g", "2026-01-01", played("Ana Ben", *rounds)))
    assert (user.post("/history/add?replaces=g", **NOTED).status_code, stored(user)) == (409, 1)


def test_the_next_game_begins_with_the_same_players_rules_and_date(user):
    page = user.get(add(user, "liverpool", another=1).location)
    assert "Added: Ben won, Thu 3 Oct 2019" in text_of(page)
    kept = NOTED | {"rules": "liverpool", "total1": "", "total2": ""}
    assert kept.items() <= fields_of(page).items()


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"total2": ""}, "Enter a total for Ben, or clear that name"),
        ({"total3": "55"}, "Whose total is 55?"),
        ({"total2": "1.5"}, "Enter a whole number from -9,999 to 9,999"),
        ({"player2": "ana"}, "Ana is here twice"),
        ({"player2": "", "total2": ""}, "at least 2 players"),
        ({"player2": "x" * 41}, "40 characters at most"),
        ({"date": ""}, "Enter a date from 1900 to today"),
        ({"date": "2199-01-01"}, "Enter a date from 1900 to today"),
        ({"rules": "frustration"}, "How many did Ana make?"),
        ({"rules": "frustration", "made1": "11", "made2": "3"}, "only 10 contracts"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(user, wrong, message):
    page = user.post("/history/add", **NOTED | wrong)
    assert (page.status_code, message in text_of(page), stored(user)) == (422, True, 0)
    assert (NOTED | wrong).items() <= fields_of(page).items()


def test_a_thirteenth_player_no_date_and_deleted_rules_are_refused(user):
    assert "Enter a date" in add(user, date=[]).text
    assert "12 players at most" in add(user, player13="Max", total13=5).text
    assert fields_of(add(user, "99"))["total1"] == "420"
    assert stored(user) == 0


def test_a_notebook_changes_neither_the_last_rules_nor_the_last_players(app, user):
    store(app, saved("here", "2018-01-01", played("Zoe Cy", rules=SHANGHAI)))
    add(user, "rummy")
    with app.app_context():
        assert (rulebook.last_used(), players.last_table()) == (SHANGHAI, ["Zoe", "Cy"])
        assert players.known_names()[:2] == ["Zoe", "Cy"]


def test_a_name_that_was_merged_away_means_the_player_who_was_kept(app, user):
    ids = store(app, *(saved(n, "2026-01-01", played(f"Ana {n}")) for n in ("Jon", "John")))
    user.post(f"/players/{ids['Jon']}/merge?into={ids['John']}")
    assert "John is here twice" in add(user, player1="John", player2="Jon").text
    assert "John won" in text_of(user.get(add(user, player2="Jon").location))


def test_a_game_begun_on_paper_has_figures_only_for_the_rounds_played_here(app, user):
    def carry(table):
        table.enter(Carried, round=5, totals=(400, 390))

    store(
        app, saved("g", "2026-01-01", played("Ana Ben", carry, "out 30+", "5 out", rules=SHANGHAI))
    )
    recap = text_of(user.get("/games/g/recap"))
    assert "Worst hand 30 Ben in round 6" in recap
    assert "Round Ana Ben To 5 on paper 400 390 6 " in recap
    figures = text_of(user.get("/statistics"))
    assert re.search("Lowest total 405 .* Worst hand 30 .* 0 1 3 67% 1.7 1 1 1 0% 30.0", figures)
    with app.app_context():
        assert progress(games.load("g").game, 1) == {6: (390, 420), 7: (420, 420)}
