import html
import re
from dataclasses import replace

import pytest

from scorekeeper.scorebook import history
from scorekeeper.web.history import charts
from tests.rules.table import Table
from tests.small_history import (
    GAMES,
    LAKE,
    LATECOMER,
    LEAVER,
    SHORT,
    joins,
    played,
    saved,
    store,
)
from tests.web.user import text_of

NEWEST_FIRST = ["unfinished", "lake", "imported", "early", "leaver", "latecomer", "tie"]


@pytest.fixture(autouse=True)
def ids(app):
    return store(app, *GAMES)


def listed(user, url="/history", **chosen):
    return re.findall(r'="/games/(\w+)', user.get(url, query_string=chosen or None).text)


def choices(user, name):
    select = re.search(f'name="{name}".*?</select>', user.get("/history").text, re.S)[0]
    return re.findall(r"<option[^>]*>([^<]*)", select)[1:]


def mark(user):
    return re.search(r'name="mark" value="(\w+)', user.get("/history/bin/empty").text)[1]


@pytest.mark.parametrize("few", [1, 100])
def test_games_are_listed_by_date_and_filtered(user, ids, monkeypatch, few):
    monkeypatch.setattr(history, "_FEW", few)
    assert listed(user) == listed(user, player="", rules="", year="") == NEWEST_FIRST
    assert listed(user, player=ids["Cy"]) == ["imported", "early", "leaver", "tie"]
    assert listed(user, rules=LAKE.fingerprint) == ["lake"]
    assert listed(user, year=2025) == ["leaver", "latecomer", "tie"]
    assert listed(user, player=ids["Ben"], rules=SHORT.fingerprint, year=2026) == [
        "unfinished",
        "early",
    ]
    assert "No such games" in user.get(f"/history?player={ids['Dee']}&year=2026").text


def test_paging_keeps_the_filter(user, ids, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 3)
    first = user.get(f"/history?player={ids['Cy']}").text
    older = html.unescape(re.search(r'href="([^"]+)">Older games', first)[1])
    assert listed(user, older) == ["tie"]
    assert re.findall(r"(\w+) games</a>", user.get(older).text) == ["Newer"]


def test_the_filters_offer_what_was_played_and_tell_namesakes_apart(app, user):
    assert (choices(user, "year"), choices(user, "rules")) == (["2026", "2025"], ["Short", "Lake"])
    namesake = replace(SHORT, penalty_cards=1)
    store(app, saved("old", "1999-12-31", played("Ana Ben", rules=namesake)))
    assert choices(user, "year") == ["2026", "2025", "1999"]
    assert choices(user, "rules") == ["Short (penalty cards a buy 2)", "Lake", "Short"]


def test_a_game_moves_with_its_date_and_keeps_its_place_and_note(user):
    fields = {"played_on": "2021-06-05", "place": " <i>Porch</i> ", "note": "One\r\n\r\nTwo\x00"}
    assert "Kitchen" in user.get("/games/tie/recap").text
    assert user.post("/games/tie/details", **fields).location == "/games/tie/recap"
    assert listed(user, year=2021) == ["tie"]
    recap = user.get("/games/tie/recap")
    assert "Sat 5 Jun 2021 · <i>Porch</i> · Short" in text_of(recap)
    assert ">One\n\nTwo<" in recap.text
    assert 'value="2021-06-05"' in user.get("/games/tie/details").text


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"played_on": ""}, "Enter a date from 1900 to 2199"),
        ({"played_on": "2026-02-30"}, "Enter a date from 1900 to 2199"),
        ({"played_on": "0026-02-03"}, "Enter a date from 1900 to 2199"),
        ({"place": "x" * 81}, "80 characters at most"),
        ({"note": "x" * 501}, "500 characters at most"),
    ],
)
def test_bad_details_are_named_and_nothing_is_saved(user, wrong, message):
    fields = {"played_on": "2021-06-05", "place": "Porch", "note": "Rain"} | wrong
    response = user.post("/games/tie/details", **fields)
    assert (response.status_code, message in response.text) == (422, True)
    assert fields["note"] in response.text
    assert "Wed 1 Jan 2025 · Kitchen" in text_of(user.get("/games/tie/recap"))


PASTED = {
    "tie": "Ana and Ben shared the win by 40 points\nWed 1 Jan 2025 · Kitchen · Short\n"
    "1. Ana 30\n1. Ben 30\n3. Cy 70",
    "leaver": "Ana won by 135 points\nWed 31 Dec 2025 · Short\n1. Ana 15\n2. Ben 150\nCy left on 0",
    "early": "Cy won by 5 points\nThu 1 Jan 2026 · Short · ended early, after 1 round\n"
    "1. Cy 0\n2. Ben 5",
    "unfinished": "In play, after 1 round\nSat 4 Apr 2026 · Short\n1. Ben 0\n2. Ana 500",
}


@pytest.mark.parametrize("key", PASTED)
def test_the_result_is_ready_to_paste(user, key):
    text = re.search("<textarea[^>]*>(.*)</textarea>", user.get(f"/games/{key}/recap").text, re.S)
    assert text[1].strip() == PASTED[key]


def test_the_recap_tells_the_story(user):
    recap = text_of(user.get("/games/latecomer/recap"))
    assert "Lead changes 1 Ana led after round 1, Dee after round 2." in recap
    assert "Best hand 5 Ben in round 3 Worst hand 60 Ana in round 2" in recap
    assert "Round 2 includes 50 for the rounds that Dee missed." in recap


@pytest.mark.parametrize(
    ("game", "says"),
    [
        (played("Ana Ben"), "In play, after 0 rounds"),
        (played("Ana Ben", Table.end), "No rounds were scored"),
        (
            played("Ana Ben", lambda t: t.out("Ana"), lambda t: t.buy("Ana", round=2)),
            "out Ben, round 1: ?",
        ),
    ],
)
def test_a_recap_ranks_nobody_without_scores(app, user, game, says):
    store(app, saved("g", "2026-01-01", game))
    recap = text_of(user.get("/games/g/recap"))
    assert (says in recap, "Place" in recap) == (True, False)


def test_a_line_in_the_chart_runs_while_its_player_is_dealt_in():
    def lines(game):
        return {line.seat: line.points.split() for line in charts.draw(game, 100).lines}

    late, left = lines(LATECOMER), lines(LEAVER)
    assert (len(late[0]), len(late[2]), len(left[2])) == (4, 3, 2)
    assert late[2][0] == late[1][1]  # Dee starts on Ben's 50
    assert charts.draw(LATECOMER, 100).levels == {n * 20: 110 - n * 20 for n in range(6)}
    assert set(lines(played("Ana Ben", "out 5", joins("Cy")))) == {0, 1}


def test_a_deleted_game_waits_in_the_bin_and_comes_back_whole(user):
    before = text_of(user.get("/games/tie/recap"))
    for _ in range(2):
        assert user.post("/games/tie/delete").location == "/history/bin"
    assert listed(user, "/history/bin") == ["tie", "binned"]
    assert listed(user) == listed(user, "/") == NEWEST_FIRST[:-1]
    assert user.get("/games/tie").status_code == 404
    for _ in range(2):
        assert user.post("/games/tie/restore").location == "/games/tie/recap"
    assert text_of(user.get("/games/tie/recap")) == before


def test_emptying_the_bin_asks_first_and_forgets_only_its_own_players(user):
    user.post("/games/latecomer/delete")
    assert "Delete 2 games for good?" in text_of(user.get("/history/bin/empty"))
    assert len(listed(user, "/history/bin")) == 2
    asked = mark(user)
    for _ in range(2):
        assert user.post("/history/bin/empty", mark=asked).status_code == 303
    assert "The bin is empty" in user.get("/history/bin/empty", follow_redirects=True).text
    assert user.post("/games/latecomer/restore").status_code == 404
    assert (len(listed(user)), choices(user, "player")) == (6, ["Ana", "Ben", "Cy"])


def test_a_game_binned_after_the_question_is_not_lost(user):
    asked = mark(user)
    user.post("/games/tie/delete")
    response = user.post("/history/bin/empty", mark=asked)
    assert (response.status_code, "nothing was deleted" in response.text) == (409, True)
    assert listed(user, "/history/bin") == ["tie", "binned"]


def test_a_rematch_in_the_bin_makes_way_for_another(user):
    first = user.post("/games/tie/rematch").location
    user.post(f"{first}/delete")
    second = user.post("/games/tie/rematch").location
    user.post(f"{first}/restore")
    user.post("/games/tie/delete")
    user.post("/history/bin/empty", mark=mark(user))
    assert first != second
    assert [user.get(url).status_code for url in (first, second)] == [200, 200]


def test_outsiders_see_nothing_and_looking_changes_nothing(app, user):
    outsider = app.test_client()
    for url in ("/history", "/history/bin", "/games/tie/recap", "/players", "/statistics"):
        assert outsider.get(url).status_code == 403
    for url in ("/games/tie/delete", "/games/binned/restore", "/players/1/hide"):
        assert outsider.post(url).status_code == 403
        assert user.client.post(url).status_code == 400  # without the form's token
        assert user.get(url).status_code == 405
    assert listed(user) == NEWEST_FIRST
