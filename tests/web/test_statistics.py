"""The expected figures are worked out from the scores in small_history.py, not by the app."""

import re

import pytest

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


def test_the_lowest_total_wins_and_a_shared_win_credits_both(user, ids):
    """Places: Ana 1 3 1 2 2, Ben 1 2 2 2 1, Cy 3 1 1 (and he left one game), Dee 1."""
    assert table(user, "Leaderboard") == [
        "Cy 3 2 67% 1.7",
        "Ben 5 2 40% 1.6",
        "Ana 5 2 40% 1.8",
        "Dee 1 1 100% 1.0",
    ]


def test_a_year_or_a_set_of_rules_narrows_the_figures(user, ids):
    assert table(user, "Leaderboard", year=2026) == [
        "Cy 2 2 100% 1.0",
        "Ben 2 1 50% 1.5",
        "Ana 2 0 0% 2.0",
    ]
    assert table(user, "Average total", rules=LAKE.fingerprint) == ["Ben 1 10.0", "Ana 1 300.0"]
    assert table(user, "Buying", rules=LAKE.fingerprint) == ["0 1 5 60% 2.0", "1 1 1 0% 300.0"]


def test_head_to_head_counts_games_that_both_finished(user, ids):
    pairs = table(user, "Head to head")
    assert (pairs[0], len(pairs)) == ("Ben against Ana 4 2 1 1", 5)
    assert sorted(table(user, "Head to head", player=ids["Ana"])) == [
        "Ana against Ben 4 1 1 2",
        "Ana against Cy 2 1 0 1",
        "Ana against Dee 1 0 0 1",
    ]


def test_part_games_and_other_rules_stay_out_of_average_totals(user, ids):
    """Cy 70 45, Ana 30 100 15 180, Ben 30 65 150. Dee has played no whole game."""
    assert table(user, "Average total") == ["Cy 2 57.5", "Ana 4 81.3", "Ben 3 81.7"]
    assert "the figures are for Short" in text_of(user.get("/statistics"))


def test_records_name_everyone_who_shares_them(user, ids):
    assert (
        "Lowest total 15 in 4 games Ana Wed 31 Dec 2025 "
        "Biggest win 135 in 4 games Cy Sat 7 Feb 2026 Ana Wed 31 Dec 2025 "
        "Highest total 180 in 4 games Ana Sat 7 Feb 2026 "
        "Worst hand 100 in 5 games Ana Sat 7 Feb 2026"
    ) in text_of(user.get("/statistics"))
    bens = text_of(user.get(f"/statistics?player={ids['Ben']}"))
    assert "Biggest win 40 in 3 games Ben Wed 1 Jan 2025 Highest total 150" in bens


def test_form_is_the_last_places_oldest_first(user, ids):
    assert table(user, "Form", player=ids["Cy"]) == [
        "Wed 1 Jan 2025 3 3",
        "Thu 1 Jan 2026 1 2",
        "Sat 7 Feb 2026 1 2",
    ]


def test_points_by_contract_leave_out_a_latecomers_start(user, ids):
    assert table(user, "Average points by contract", player=ids["Ana"]) == [
        "1: 2 books 4 3.8",  # 0 0 15 0
        "2: 1 book, 1 run 4 37.5",  # 10 60 0 80
        "3: 2 runs 4 40.0",  # 20 40 0 100
    ]
    assert table(user, "Average points by contract", player=ids["Dee"]) == [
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
        (played("Ana Ben", "out 10"), "No finished games", "Leaderboard"),
        (played("Ana Ben", Table.end), "No finished games", "Leaderboard"),
        (EARLY, "Worst hand 5 in 1 game", "Lowest total"),
        (IMPORTED, "were not written down", "0 buys"),
        (played("Ana Ben", "0 0", "0 0", "0 0"), "Ana 1 1 100% 1.0 Ben 1 1", "Biggest win"),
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
    assert "Ana won Ana 30 Cy 70 Ben 210" in home
    assert "Ana won Ana 30 Cy 70 Ben 210" in history
    assert "Ana won by 40 points" in recap
    assert "Worst hand 200 in 5 games Ben" in statistics
    assert "Ben 5 1 20% 2.0" in table(user, "Leaderboard")
    assert table(user, "Buying")[1] == "1 2 3 67% 66.7"


def test_a_restored_game_counts_again(user, ids):
    user.post("/games/binned/restore")
    assert "Highest total 2997 in 5 games Ana" in text_of(user.get("/statistics"))


def test_a_hidden_player_is_left_out_but_keeps_their_wins(user, ids):
    user.post(f"/players/{ids['Cy']}/hide", hidden="yes")
    assert "Cy" not in text_of(user.get("/statistics"))
    assert table(user, "Leaderboard")[0] == "Ben 5 2 40% 1.6"
    assert table(user, "Leaderboard", player=ids["Cy"]) == ["Cy 3 2 67% 1.7"]
