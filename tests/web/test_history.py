import html
import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from scorekeeper.rules.entries import RuleChange
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.recap import progress
from scorekeeper.scorebook import games, history, rulebook, stored_games
from scorekeeper.web.history import charts
from scorekeeper.web.history.colours import colours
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
    assert choices(user, "rules") == ["Short (penalty cards with each buy 2)", "Lake", "Short"]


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


RESULTS = {
    "tie": "Ana and Ben shared the win Wed 1 Jan 2025 · Kitchen · Short "
    "Place Total 1 Ana 30 1 Ben 30 3 Cy 70",
    "leaver": "Ana won by 135 points Wed 31 Dec 2025 · Short "
    "Place Total 1 Ana 15 2 Ben 150 – Cy left 0",
    "early": "Cy won by 5 points Thu 1 Jan 2026 · Short · ended early, after 1 round "
    "Place Total 1 Cy 0 2 Ben 5",
    "unfinished": "In play, after 1 round Sat 4 Apr 2026 · Short Place Total 1 Ben 0 2 Ana 500",
}


@pytest.mark.parametrize("key", RESULTS)
def test_the_recap_begins_with_the_result(user, key):
    assert RESULTS[key] in text_of(user.get(f"/games/{key}/recap"))


def test_a_game_whose_rules_changed_is_marked_also_beside_its_records(app, user):
    def cheaper_aces(table):
        table.enter(RuleChange, rules=LAKE)

    store(app, saved("g", "2026-05-05", played("Ana Ben", cheaper_aces, *["out 200"] * 3)))
    for url in ("/history", "/games/g/recap", "/statistics"):
        assert "· rules changed" in text_of(user.get(url)), url


def test_a_card_says_who_left_and_what_else_was_unusual(user):
    user.post("/games/early/details", played_on="2026-01-01", uncounted="y")
    cards = text_of(user.get("/history"))
    assert "Short Ana 15 Ben 150 Cy left 0" in cards
    assert "Short · ended early, after 1 round · not counted" in cards


def test_a_colour_is_kept_unless_two_at_one_table_would_share_it():
    own = {name: colours([name])[name] for name in (f"Player {n}" for n in range(40))}
    for start in range(29):
        table = list(own)[start : start + 12]
        found, wishes = colours(table), [own[name] for name in table]
        assert (len(set(found.values())), found) == (12, colours(table[::-1]))
        assert all(found[name] == own[name] for name in table if wishes.count(own[name]) == 1)


@pytest.mark.parametrize(
    ("tab", "urls"),
    [
        (["History"], "/history /history/add /games/tie/recap /versions"),
        (["Ranking"], "/statistics /champions"),
        (["Settings"], "/players /rules /rules/shanghai/edit /import /export /household"),
        ([], "/games/tie /games/tie/rules /games/tie/share"),
    ],
)
def test_pages_outside_a_game_have_the_tabs(user, tab, urls):
    for url in urls.split():
        tabs = user.get(url).text.partition("main-tabs")[2]
        assert re.findall(r'aria-current="page">(\w+)', tabs) == tab, url


def test_the_recap_names_the_worst_hand(user):
    recap = text_of(user.get("/games/latecomer/recap"))
    assert "Worst hand 60 Ana in round 2" in recap


def test_a_latecomers_start_is_no_hand_on_the_score_sheet(user):
    recap = text_of(user.get("/games/latecomer/recap"))
    assert "Start for rounds missed Dee, start: 50 2 1 book, 1 run" in recap
    assert "Dee, round 2: out Ben, round 2: 10" in recap


@pytest.mark.parametrize(
    ("rules", "rounds", "best"),
    [
        ("rummy", ["out 30", "45 out"], "Best round 45 Ben in round 2 Score"),
        ("continental", [lambda table: table.out("Ben")], "Best round 1 Ben in round 1 Score"),
    ],
)
def test_where_the_winner_scores_the_best_round_is_theirs(app, user, rules, rounds, best):
    store(app, saved("g", "2026-01-01", played("Ana Ben", *rounds, rules=PRESETS[rules])))
    assert best in text_of(user.get("/games/g/recap"))


def test_where_contracts_decide_they_are_shown_before_the_points(app, user):
    def ana_goes_down(table):
        table.out("Ben")
        table.hand("Ana", total=90, down=True, confirmed=True)

    rules = replace(PRESETS["frustration"], rounds=PRESETS["frustration"].rounds[:2])
    game = played("Ana Ben", "out 50", ana_goes_down, rules=rules)
    store(app, saved("g", "2026-05-05", game))
    assert "Ana 2 contracts 90 Ben 1 contract 50" in text_of(user.get("/history"))
    recap = text_of(user.get("/games/g/recap"))
    assert "Ana won with 2 contracts made" in recap
    assert "Place Contracts Total 1 Ana 2 90 2 Ben 1 50" in recap
    assert ("Ana, round 2: 90 down" in recap, "is better" in recap) == (True, False)


def test_a_rounds_own_name_stands_for_its_contract(app, user, ids):
    rules = replace(SHORT, rounds=(replace(SHORT.rounds[0], name="Dos tríos"), *SHORT.rounds[1:]))
    store(app, saved("g", "2026-05-05", played("Ana Ben", *["out 5"] * 3, rules=rules)))
    assert "1 Dos tríos Ana, round 1" in text_of(user.get("/games/g/recap"))
    assert "1: Dos tríos 5 3.0 2:" in text_of(user.get(f"/statistics?player={ids['Ana']}"))


def test_correcting_a_date_in_the_future_mends_all_that_went_by_that_clock(app, user):
    store(app, saved("wrong", "2099-03-03", played("Ana Ben", *["out 5"] * 3, rules=LAKE)))
    assert "2099" not in text_of(user.get("/champions"))
    user.post("/games/wrong/details", played_on="2026-04-04")
    later = saved("later", "2026-04-04", played("Ana Ben"))
    store(app, replace(later, started_at=later.started_at.replace(hour=21)))
    assert listed(user)[:2] == ["later", "unfinished"]
    with app.app_context():
        game = games.load("wrong")
        assert {game.started_at, *(stamp.at for stamp in game.stamps.values())} == {
            datetime(2026, 4, 4, 19, tzinfo=UTC)
        }
        assert stored_games.find("wrong").finished_at == game.started_at.replace(tzinfo=None)
        assert rulebook.last_used().name != "Lake"


def test_correcting_any_other_date_leaves_the_clock_alone(app, user):
    user.post("/games/tie/details", played_on="2021-06-05")
    with app.app_context():
        assert games.load("tie").started_at == datetime(2025, 1, 1, 19, tzinfo=UTC)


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
    late, left = ([progress(game, seat) for seat in game.seats] for game in (LATECOMER, LEAVER))
    assert late[0] == {1: (0, 0), 2: (0, 60), 3: (60, 100)}
    assert late[2] == {2: (50, 50), 3: (50, 50)}  # Dee starts on Ben's 50
    assert left[2] == {1: (0, 0)}
    chart = charts.draw(LATECOMER)
    assert chart["levels"] == {n * 20: 180 - n * 34 for n in range(6)}
    assert chart["lines"][0]["strokes"][-1] == (182, 78, 256, 10)
    waiting = charts.draw(played("Ana Ben", "out 5", joins("Cy")))
    assert {line["seat"] for line in waiting["lines"]} == {0, 1}


def test_a_long_name_in_the_chart_keeps_what_tells_it_apart():
    names = ["Big Dave Thompson", "Christopher Andrews", "Christopher Anderson"]
    lines = charts.draw(played(names, "20 10 out"))["lines"]
    assert [line["name"] for line in lines] == ["Big Dave T…", "Andrews", "Anderson"]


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
