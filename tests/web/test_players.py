import pytest

from scorekeeper.scorebook import players, stored_games
from scorekeeper.scorebook.transaction import writing
from tests.small_history import GAMES, LEAVER, played, saved, store
from tests.web.user import text_of


@pytest.fixture(autouse=True)
def ids(app):
    benny = played("Benny Cy", "out 5", "out 5", "out 5")
    return store(app, *GAMES, saved("benny", "2020-01-01", benny))


def known(app):
    with app.app_context():
        return players.known_names()


def test_new_game_offers_the_latest_table_first_whatever_was_imported_since(app, monkeypatch):
    assert known(app) == ["Ana", "Ben", "Cy", "Dee", "Benny"]
    monkeypatch.setattr(players, "_LATELY", 1)
    assert known(app) == ["Ana", "Ben", "Benny", "Cy", "Dee"]


def test_the_last_table_has_whoever_left_it_but_nobody_hidden(app, user, ids):
    store(app, saved("last", "2026-09-09", LEAVER))
    user.post(f"/players/{ids['Ben']}/hide", hidden="yes")
    with app.app_context():
        assert players.last_table() == ["Ana", "Cy"]


@pytest.mark.parametrize("name", ["Bernard <B>", "BEN"])
def test_a_new_name_shows_in_past_games(user, ids, name):
    user.get("/games/tie")
    assert user.post(f"/players/{ids['Ben']}", name=f" {name} ").status_code == 303
    for url in ("/", "/history", "/games/tie", "/games/tie/recap", "/statistics"):
        assert name in text_of(user.get(url))
    assert user.start(["Ana", name.lower()]).game.names == ("Ana", name)


@pytest.mark.parametrize(
    ("name", "message"),
    [(" ", "1 to 40 characters"), ("x" * 41, "1 to 40"), ("ana ", "already a player called Ana")],
)
def test_a_bad_name_is_refused(app, user, ids, name, message):
    response = user.post(f"/players/{ids['Ben']}", name=name)
    assert (response.status_code, message in response.text) == (422, True)
    assert "Ben" in known(app)


def test_one_person_stays_one_person_and_duplicates_can_be_merged(user, ids):
    user.start(["ben ", "Dee"])
    assert "Ben 7 games Benny 1 game" in text_of(user.get("/players"))
    url = f"/players/{ids['Benny']}/merge?into={ids['Ben']}"
    assert "Ben will take over 1 game" in text_of(user.get(url))
    assert "Benny" in user.get("/games/benny").text
    assert user.post(url).status_code == 303
    assert "Ben 8 games Cy" in text_of(user.get("/players"))
    assert "Ben won by 15 points" in text_of(user.get("/games/benny/recap"))
    assert "Ben 6 games 56% 3" in text_of(user.get("/statistics?year="))
    assert user.post(url).status_code == 303  # a second tap is no failure


def test_two_who_sat_in_one_game_cannot_be_merged(app, user, ids):
    url = f"/players/{ids['Dee']}/merge?into={ids['Ben']}"
    reason = "Dee and Ben cannot be one person: both sat in the game of Sat 1 Feb 2025"
    for response in (user.get(url), user.post(url)):
        assert (response.status_code, f"{reason}." in response.text) == (409, True)
    user.post("/games/latecomer/delete")
    assert f"{reason}, which is in the bin." in user.post(url).text
    assert user.post(f"/players/{ids['Dee']}/merge?into={ids['Dee']}").status_code == 409
    assert "Dee" in known(app)


def test_no_one_tap_deletes_a_player(app, user, ids):
    """Hiding is the nearest thing, and it loses nothing."""
    before = text_of(user.get("/statistics"))
    user.post(f"/players/{ids['Dee']}/hide", hidden="yes")
    assert "Dee" not in known(app)
    assert "Hidden Dee 1 game" in text_of(user.get("/players"))
    assert "Dee won" in text_of(user.get("/history"))
    user.post(f"/players/{ids['Dee']}/hide", hidden="no")
    assert ("Dee" in known(app), text_of(user.get("/statistics"))) == (True, before)


def test_players_of_an_import_that_was_undone_are_in_no_list(app, user, ids):
    with app.app_context(), writing():
        stored_games.find("benny").import_key = "sheet"
    pages = ("/players", f"/players/{ids['Ben']}", "/history", "/statistics")
    assert all("Benny" in user.get(url).text for url in pages)
    user.post("/games/benny/delete")
    assert not any("Benny" in user.get(url).text for url in pages)


@pytest.mark.parametrize("url", ["/99", "/" + "9" * 30, "/1/merge", "/1/merge?into=99"])
def test_an_unknown_player_is_no_page(user, url):
    assert user.get(f"/players{url}").status_code == 404
