"""The expected figures are worked out from the scores in small_history.py, not by the app."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from html import unescape

import pytest

from scorekeeper.rules.presets import PRESETS, SHANGHAI
from scorekeeper.scorebook.ranking import Career, Ranking, lead, percent
from scorekeeper.web import clock
from tests.rules.table import Table
from tests.small_history import EARLY, GAMES, IMPORTED, LAKE, played, saved, store
from tests.web.user import text_of


@pytest.fixture
def ids(app):
    return store(app, *GAMES)


def table(user, label, **chosen):
    page = user.get("/statistics", query_string=chosen).text
    body = re.search(f'role="group" aria-label="{label}".*?<tbody>(.*?)</tbody>', page, re.S)[1]
    return [" ".join(re.sub("<[^>]+>", " ", row).split()) for row in body.split("</tr>")[:-1]]


def order(user, **chosen):
    return [" ".join(row.split()[:2]) for row in table(user, "Ranking", **chosen)]


def items(user, name, **chosen):
    page = user.get("/statistics", query_string=chosen).text
    body = re.search(f'class="{name}">(.*?)</[ou]l>', page, re.S)[1]
    return [" ".join(re.sub("<[^>]+>|&nbsp;", " ", li).split()) for li in body.split("</li>")[:-1]]


def test_the_ranking_is_by_opponents_beaten_with_a_tie_as_half(user, ids):
    """Ben 1.5+1+0+0+1 of 7, Ana 1.5+0+1+0+0 of 7, Cy 0+1+1 of 4, and Dee 2 of 2 in one game."""
    assert table(user, "Ranking") == [
        "1 Ben 5 games 50% 2 81.7",
        "1 Cy 3 games 50% 2 57.5",
        "3 Ana 5 games 36% 2 81.3",
        "– Dee 1 game 100% 1 –",
    ]


def test_the_ranking_is_sorted_by_wins_or_by_the_average_of_whole_games(user, ids):
    """Under Short: Cy 70 45, Ana 30 100 15 180, Ben 30 65 150. Dee has played no whole game."""
    assert order(user, sort="wins") == ["1 Ben", "1 Cy", "1 Ana", "4 Dee"]
    assert order(user, sort="average") == ["1 Cy", "2 Ana", "3 Ben", "– Dee"]
    assert "whole games under Short ; lower is better" in text_of(user.get("/statistics"))


def test_where_points_are_good_the_best_average_and_game_are_the_highest(app, user):
    games = (played("Ana Ben", f"out {n}", rules=PRESETS["rummy"]) for n in (150, 120))
    ids = store(app, *(saved(f"g{n}", "2026-01-01", game) for n, game in enumerate(games)))
    assert order(user, sort="average") == ["1 Ana", "2 Ben"]
    assert "Best game 150" in text_of(user.get(f"/statistics?player={ids['Ana']}"))


def test_the_ranking_opens_on_this_year_if_it_has_games(user, ids, monkeypatch):
    monkeypatch.setattr(clock, "today", lambda: date(2026, 6, 1))
    assert order(user) == ["1 Cy", "2 Ben", "3 Ana"]
    assert "Not in these games: Dee" in text_of(user.get("/statistics"))
    all_years = order(user, year="")
    monkeypatch.setattr(clock, "today", lambda: date(2027, 1, 1))
    assert (order(user), len(all_years)) == (all_years, 4)


@pytest.mark.parametrize(
    ("year", "headline"),
    [(2026, "Cy leads 2026"), (2027, "Cy is the champion of 2026"), (2028, None)],
)
def test_home_is_told_who_leads(app, ids, year, headline):
    told = headline and {"headline": headline, "detail": "Rating 100% · 2 wins in 2 games"}
    with app.app_context():
        assert lead(year) == told


def test_a_players_page_begins_with_their_last_win_best_games_and_wins(user, ids):
    page = user.get(f"/statistics?player={ids['Ben']}")
    assert (
        "Ben Back Last win Sat 7 Mar 2026 Lake , with a total of 10 "
        "Best game 30 Short · Wed 1 Jan 2025 Best game 10 Lake · Sat 7 Mar 2026 Wins 2 in 5 games"
    ) in text_of(page)
    *recaps, wins = re.findall('href="([^"]+)', page.text.partition("highlights")[2])[:4]
    assert recaps == [f"/games/{key}/recap" for key in ("lake", "tie", "lake")]
    assert re.findall(r"/games/(\w+)", user.get(unescape(wins)).text) == ["lake", "tie"]
    anas = text_of(user.get(f"/statistics?player={ids['Ana']}&year=2026"))
    assert ("Last win None in 2 games" in anas, "Wins" in anas) == (True, False)


def test_each_year_has_a_champion_and_this_one_is_open(user, ids, monkeypatch):
    """In 2025, of three games: Dee 2 of 2, Ana and Ben 2.5 of 5."""
    monkeypatch.setattr(clock, "today", lambda: date(2026, 6, 1))
    assert (
        "2026 Cy leads Rating 100% Second: Ben , 50% 3 games · still open "
        "2025 Dee Rating 100% Runners-up: Ana and Ben , 50% 3 games"
    ) in text_of(user.get("/champions"))


@pytest.mark.parametrize(
    ("results", "streaks"),
    [("WLW", []), ("LWW", [("Present", "2")]), ("WWWLWW", [("Longest", "3"), ("Present", "2")])],
)
def test_a_streak_is_told_from_two_wins_on(app, user, results, streaks):
    games = (played("Ana Ben", "out 5" if each == "W" else "5 out", Table.end) for each in results)
    ids = store(app, *(saved(f"g{n}", f"2026-01-0{n}", game) for n, game in enumerate(games, 1)))
    page = text_of(user.get(f"/statistics?player={ids['Ana']}"))
    assert re.findall(r"(\w+) streak (\d+)", page) == streaks


def test_a_game_that_is_not_counted_is_in_no_figure(user, ids):
    user.post("/games/imported/details", played_on="2026-02-07", uncounted="y")
    assert "not counted" in text_of(user.get("/history"))
    assert "Highest total 150" in text_of(user.get("/statistics"))
    assert table(user, "Ranking")[2] == "3 Cy 2 games 33% 1 70.0"
    assert b'"counts":false' in user.get("/export.json").data


def test_rules_with_one_name_are_told_apart_by_their_difference(app, user):
    cheap = replace(SHANGHAI, values={**SHANGHAI.values, "Joker": 25})
    games = (played("Ana Ben", "out 5", Table.end, rules=rules) for rules in (cheap, SHANGHAI))
    store(app, *(saved(f"g{n}", "2026-01-01", game) for n, game in enumerate(games)))
    options = re.findall(r">(Shanghai[^<]*)</option>", user.get("/history").text)
    assert sorted(options) == ["Shanghai", "Shanghai (joker 25)"]


def test_a_year_or_a_set_of_rules_narrows_the_figures(user, ids):
    assert table(user, "Ranking", year=2026) == [
        "1 Cy 2 games 100% 2 45.0",
        "2 Ben 2 games 50% 1 –",
        "3 Ana 2 games 0% 0 180.0",
    ]
    assert table(user, "Ranking", rules=LAKE.fingerprint)[1] == "2 Ana 1 game 0% 0 300.0"
    assert table(user, "Buying", rules=LAKE.fingerprint) == ["0 1 5 60% 2.0", "1 1 1 0% 300.0"]


def test_head_to_head_counts_games_that_both_finished(user, ids):
    pairs = items(user, "rivals")
    assert (pairs[0], len(pairs)) == ("Ana 1 1 tied Ben 2", 5)
    assert items(user, "rivals", player=ids["Ben"]) == [
        "Ben 2 1 tied Ana 1",
        "Ben 1 Cy 1",
        "Ben 0 Dee 1",
    ]


def test_records_name_everyone_who_shares_them(user, ids):
    assert (
        "Lowest total 15 Ana Wed 31 Dec 2025 "
        "Biggest win 135 Cy Sat 7 Feb 2026 Ana Wed 31 Dec 2025 "
        "Highest total 180 Ana Sat 7 Feb 2026 "
        "Worst hand 100 Ana Sat 7 Feb 2026"
    ) in text_of(user.get("/statistics"))
    bens = text_of(user.get(f"/statistics?player={ids['Ben']}"))
    assert "Records Short only Highest total 150" in bens  # his win by 40 was a dead heat


def test_recent_games_have_their_places_and_dates(user, ids):
    assert items(user, "recent", player=ids["Cy"]) == ["1st 7 Feb", "1st 1 Jan", "3rd 1 Jan"]


def test_points_by_contract_leave_out_a_latecomers_start(user, ids):
    assert table(user, "Points by contract", player=ids["Ana"]) == [
        "1: 2 books 4 3.8",  # 0 0 15 0
        "2: 1 book, 1 run 4 37.5",  # 10 60 0 80
        "3: 2 runs 4 40.0",  # 20 40 0 100
    ]
    assert table(user, "Points by contract", player=ids["Dee"]) == [
        "2: 1 book, 1 run 1 0.0",
        "3: 2 runs 1 0.0",
    ]


def test_unknown_buys_are_not_zero_buys(user, ids):
    """26 hands of 465 points in four games, ten of which went out."""
    assert table(user, "Buying") == ["0 4 21 38% 15.0", "1 2 3 67% 6.7", "2 2 2 0% 65.0"]
    assert table(user, "Buying", player=ids["Ben"])[1:] == ["1 1 2 50% 10.0", "2 1 1 0% 90.0"]


def test_an_unknown_going_out_is_neither_a_yes_nor_a_no(app, user):
    store(app, saved("g", "2026-01-01", played("Ana Ben", "out 10", "0 20", "0 30+")))
    assert table(user, "Buying") == ["0 1 5 50% of 2 6.0", "1 1 1 – 30.0"]


@pytest.mark.parametrize(
    ("game", "says", "omits"),
    [
        (played("Ana Ben", "out 10"), "No finished games", "Rating"),
        (played("Ana Ben", Table.end), "No finished games", "Rating"),
        (EARLY, "Worst hand 5", "Lowest total"),
        (IMPORTED, "Lowest total 45", "buying"),
        (played("Ana Ben", "0 0", "0 0", "0 0"), "1 Ana 1 game 50% 1 0.0 1 Ben", "Biggest win"),
        (played("Ana Ben", "out -10", "-5 out", "out -10"), "Lowest total -20", "No finished"),
    ],
)
def test_a_thin_history_shows_only_what_it_can(app, user, game, says, omits):
    ids = store(app, saved("g", "2026-01-01", game))
    response = user.get("/statistics")
    assert (says in text_of(response), omits in text_of(response)) == (True, False)
    assert 'width="-' not in response.text
    assert user.get(f"/statistics?player={min(ids.values())}").status_code == 200


def test_a_correction_shows_everywhere_at_once(user, ids):
    pages = ("/", "/history", "/games/tie/recap", "/statistics")
    assert [user.get(url).status_code for url in pages] == [200] * 4
    user.url = "/games/tie"
    user.enter("hand", round=1, seat=1, total=200, replaces=user.game.rounds[0].hands[1].id)
    home, history, recap, statistics = (text_of(user.get(url)) for url in pages)
    card = "Ana won Wed 1 Jan 2025 · Kitchen · Short Ana 30 Cy 70 Ben 210"
    assert (card in home, card in history) == (True, True)
    assert "Ana won by 40 points" in recap
    assert "Worst hand 200 Ben" in statistics
    assert "3 Ben 5 games 29% 1 141.7" in table(user, "Ranking")
    assert table(user, "Buying")[1] == "1 2 3 67% 66.7"


def test_a_restored_game_counts_again(user, ids):
    user.post("/games/binned/restore")
    assert "Highest total 2997 Ana" in text_of(user.get("/statistics"))


def test_a_hidden_player_leaves_the_ranking_and_the_pickers_and_nothing_else(user, ids):
    before = items(user, "rivals"), table(user, "Buying")
    user.post(f"/players/{ids['Cy']}/hide", hidden="yes")
    assert order(user) == ["1 Ben", "2 Ana", "– Dee"]
    assert (items(user, "rivals"), table(user, "Buying")) == before
    page, pickers = user.get("/statistics"), user.get("/history").text
    assert ("Biggest win 135 Cy" in text_of(page), ">Cy</option>" in pickers) == (True, False)
    assert "Hidden, so left out: Cy ." in text_of(page)


def test_a_hidden_champion_stays_in_the_ranking_of_their_year(user, ids):
    user.post(f"/players/{ids['Dee']}/hide", hidden="yes")
    assert "2025 Dee Rating 100%" in text_of(user.get("/champions"))
    assert order(user, year=2025)[0] == "1 Dee"


def test_hiding_the_years_leader_puts_nobody_else_in_the_lead(app, user):
    today = datetime.now(UTC).date()
    ids = store(app, saved("g", str(today), played("Dad Mom Cy", *["out 5 10"] * 3)))
    for name in ("Dad", "Cy"):
        user.post(f"/players/{ids[name]}/hide", hidden="yes")
    assert order(user) == ["1 Dad", "2 Mom"]
    assert f"{today.year} Dad leads" in text_of(user.get("/champions"))


def test_shares_that_would_look_equal_have_the_decimals_that_part_them():
    careers = [Career(1, 9, 0, 0, 4, 7), Career(2, 9, 0, 0, 17, 30), Career(3, 9, 0, 0, 1, 8)]
    ranking = Ranking(9, list(enumerate(careers, 1)), [], [])
    assert [percent(career.share, ranking) for career in careers] == ["57.1%", "56.7%", "13%"]


def test_a_game_dated_later_this_year_is_not_yet_in_the_years_race(app, user):
    tomorrow = datetime.now(UTC).date() + timedelta(days=1)
    store(app, saved("g", str(tomorrow), IMPORTED))
    assert "No champion yet" in text_of(user.get("/champions"))
    assert "No finished games" in text_of(user.get(f"/statistics?year={tomorrow.year}"))
