"""The expected figures are worked out from the scores in small_history.py, not by the app."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook.ranking import Career, Ranking, percent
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


def items(user, name, **chosen):
    page = user.get("/statistics", query_string=chosen).text
    body = re.search(f'class="{name}">(.*?)</[ou]l>', page, re.S)[1]
    return [" ".join(re.sub("<[^>]+>|&nbsp;", " ", li).split()) for li in body.split("</li>")[:-1]]


def test_the_ranking_is_by_opponents_beaten_with_a_tie_as_half(user, ids):
    """Ben 1.5+1+0+0+1 of 7, Ana 1.5+0+1+0+0 of 7, Cy 0+1+1 of 4, and Dee 2 of 2 in one game."""
    assert table(user, "Ranking") == ["1. Ben 50% 2 5", "1. Cy 50% 2 3", "3. Ana 36% 2 5"]
    assert table(user, "Not ranked") == ["Dee 100% 1 1"]


def test_each_year_has_a_champion_and_this_one_is_open(user, ids, monkeypatch):
    """In 2025, of three games: Dee 2 of 2, Ana and Ben 2.5 of 5."""
    monkeypatch.setattr(clock, "today", lambda: date(2026, 6, 1))
    assert (
        "2026 Cy leads 100% of opponents beaten Second: Ben , 50% 3 games · still open "
        "2025 Dee 100% of opponents beaten Runners-up: Ana and Ben , 50% 3 games"
    ) in text_of(user.get("/champions"))


def test_a_players_page_has_their_streaks(user, ids):
    """Cy was third, and then won twice. Ben won his first game and his last."""
    for name, present, longest in (("Cy", 2, 2), ("Ben", 1, 1), ("Ana", 0, 1)):
        page = text_of(user.get(f"/statistics?player={ids[name]}"))
        assert re.search(rf"Present streak {present} .* Longest streak {longest} ", page)


def test_a_game_that_is_not_counted_is_in_no_figure(user, ids):
    user.post("/games/imported/details", played_on="2026-02-07", uncounted="y")
    assert "not counted" in text_of(user.get("/history"))
    assert "Highest total 150" in text_of(user.get("/statistics"))
    assert table(user, "Ranking")[-1] == "3. Cy 33% 1 2"
    assert b'"counts":false' in user.get("/export.json").data


def test_rules_with_one_name_are_told_apart_by_their_difference(app, user):
    cheap = replace(SHANGHAI, values={**SHANGHAI.values, "Joker": 25})
    games = (played("Ana Ben", "out 5", Table.end, rules=rules) for rules in (cheap, SHANGHAI))
    store(app, *(saved(f"g{n}", "2026-01-01", game) for n, game in enumerate(games)))
    options = re.findall(r">(Shanghai[^<]*)</option>", user.get("/history").text)
    assert sorted(options) == ["Shanghai", "Shanghai (joker 25)"]


def test_a_year_or_a_set_of_rules_narrows_the_figures(user, ids):
    assert table(user, "Ranking", year=2026) == [
        "1. Cy 100% 2 2",
        "2. Ben 50% 1 2",
        "3. Ana 0% 0 2",
    ]
    assert table(user, "Average total", rules=LAKE.fingerprint) == ["Ben 1 10.0", "Ana 1 300.0"]
    assert table(user, "Buying", rules=LAKE.fingerprint) == ["0 1 5 60% 2.0", "1 1 1 0% 300.0"]


def test_head_to_head_counts_games_that_both_finished(user, ids):
    pairs = items(user, "rivals")
    assert (pairs[0], len(pairs)) == ("Ana 1 1 level Ben 2", 5)
    assert items(user, "rivals", player=ids["Ben"]) == [
        "Ben 2 1 level Ana 1",
        "Ben 1 Cy 1",
        "Ben 0 Dee 1",
    ]


def test_part_games_and_other_rules_stay_out_of_average_totals(user, ids):
    """Cy 70 45, Ana 30 100 15 180, Ben 30 65 150. Dee has played no whole game."""
    assert table(user, "Average total") == ["Cy 2 57.5", "Ana 4 81.3", "Ben 3 81.7"]
    assert "the figures are for Short" in text_of(user.get("/statistics"))


def test_records_name_everyone_who_shares_them(user, ids):
    assert (
        "Lowest total 15 Ana Wed 31 Dec 2025 "
        "Biggest win 135 Cy Sat 7 Feb 2026 Ana Wed 31 Dec 2025 "
        "Highest total 180 Ana Sat 7 Feb 2026 "
        "Worst hand 100 Ana Sat 7 Feb 2026"
    ) in text_of(user.get("/statistics"))
    bens = text_of(user.get(f"/statistics?player={ids['Ben']}"))
    assert "Biggest win 40 Ben Wed 1 Jan 2025 Highest total 150" in bens


def test_form_is_the_last_places_oldest_first(user, ids):
    assert items(user, "form", player=ids["Cy"]) == [
        "Wed 1 Jan 2025: 3 of 3",
        "Thu 1 Jan 2026: 1 of 2",
        "Sat 7 Feb 2026: 1 of 2",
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
        (played("Ana Ben", "out 10"), "No finished games", "Ranking"),
        (played("Ana Ben", Table.end), "No finished games", "Ranking"),
        (EARLY, "Worst hand 5", "Lowest total"),
        (IMPORTED, "were not written down", "0 buys"),
        (played("Ana Ben", "0 0", "0 0", "0 0"), "1. Ana 50% 1 1 1. Ben 50% 1 1", "Biggest win"),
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
    assert "3. Ben 29% 1 5" in table(user, "Ranking")
    assert table(user, "Buying")[1] == "1 2 3 67% 66.7"


def test_a_restored_game_counts_again(user, ids):
    user.post("/games/binned/restore")
    assert "Highest total 2997 Ana" in text_of(user.get("/statistics"))


def test_a_hidden_player_leaves_the_ranking_and_the_pickers_and_nothing_else(user, ids):
    before = items(user, "rivals"), table(user, "Buying")
    user.post(f"/players/{ids['Cy']}/hide", hidden="yes")
    assert table(user, "Ranking") == ["1. Ben 50% 2 5", "2. Ana 36% 2 5"]
    assert (items(user, "rivals"), table(user, "Buying")) == before
    page = user.get("/statistics")
    assert ("Biggest win 135 Cy" in text_of(page), ">Cy</option>" in page.text) == (True, False)
    assert "Hidden, so left out: Cy ." in text_of(page)


def test_a_hidden_champion_stays_in_the_ranking_of_their_year(user, ids):
    user.post(f"/players/{ids['Dee']}/hide", hidden="yes")
    assert "2025 Dee 100%" in text_of(user.get("/champions"))
    assert table(user, "Ranking", year=2025)[0] == "1. Dee 100% 1 1"


def test_shares_that_would_look_equal_have_the_decimals_that_part_them():
    careers = [Career(1, 9, 0, 0, 4, 7), Career(2, 9, 0, 0, 17, 30), Career(3, 9, 0, 0, 1, 8)]
    ranking = Ranking(9, list(enumerate(careers, 1)), [], [])
    assert [percent(career.share, ranking) for career in careers] == ["57.1%", "56.7%", "13%"]


def test_a_game_dated_later_this_year_is_not_yet_in_the_years_race(app, user):
    tomorrow = datetime.now(UTC).date() + timedelta(days=1)
    store(app, saved("g", str(tomorrow), IMPORTED))
    assert "No champion yet" in text_of(user.get("/champions"))
    assert "No finished games" in text_of(user.get(f"/statistics?year={tomorrow.year}"))
