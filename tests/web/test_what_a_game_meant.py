import re
from itertools import count

import pytest

from scorekeeper.scorebook import story
from tests.small_history import played, saved, store
from tests.web.forms import fields_of
from tests.web.user import JSON, User, text_of


def told(app, key):
    with app.app_context():
        return story.of_game(key)


@pytest.fixture
def play(app):
    """Stores a game a day, and gives what its winner's screen says."""
    days = count(1)

    def play(ana, ben):
        day = next(days)
        game = played("Ana Ben", f"{ana} {ben}", "0 0", "0 0")
        store(app, saved(f"g{day}", f"2026-01-{day:02}", game))
        return told(app, f"g{day}")

    return play


def test_the_winners_screen_says_at_most_three_true_things(play):
    assert play(10, 90) == []
    assert play(20, 30) == ["Ana has won 2 games in a row."]
    assert play(30, 20) == ["A first win for Ben."]
    assert play(30, 20) == [
        "Ben has won 2 games in a row.",
        "Ana and Ben now share the lead for 2026.",
    ]
    assert play(95, 5) == [
        "A new record for Ben: lowest total, 5. The old one was 10, held by Ana.",
        "Ben has won 3 games in a row.",
        "A new record for Ben: biggest win, 90. The old one was 80, held by Ana.",
    ]
    play(30, 20)
    play(30, 20)
    assert play(20, 30) == ["Ana wins again, after 5 games without a win."]


def test_a_game_that_is_no_longer_counted_gives_up_its_records_at_once(app, user, play):
    record = "A new record for Ana: lowest total, {}. The old one was 30, held by Ana."
    play(30, 40)
    assert (play(5, 15)[0], play(20, 30)) == (record.format(5), ["Ana has won 3 games in a row."])
    user.post("/games/g2/details", played_on="2026-01-02", uncounted="y")
    assert (told(app, "g2"), told(app, "g3")[0]) == ([], record.format(20))


def test_a_guest_is_not_told_what_a_game_meant(app, user):
    user.start().play()
    user.url = user.post(f"{user.url}/rematch").location
    user.play()
    extras = user.get(f"{user.url}/extras", headers=JSON)
    guest, link = app.test_client(), re.search(r"guest=\w+", user.get(f"{user.url}/share").text)[0]
    guest.get(f"{user.url}?{link}")
    seen = guest.get(f"{user.url}/extras", headers=JSON).text
    assert ("in a row" in extras.text, "in a row" in seen) == (True, False)


def test_a_rematch_keeps_its_link_through_the_bin(user):
    again = user.start().play().post(f"{user.url}/rematch").location
    user.post(f"{again}/delete")
    user.post(f"{again}/restore")
    assert user.post(f"{user.url}/rematch").location == again


def test_two_forms_of_details_keep_both_changes_and_a_clash_is_said(app, user):
    url = f"{user.start().url}/details"
    first, second, third = (fields_of(user.get(url)) for _ in range(3))
    user.post(url, **first | {"played_on": "2020-02-20", "note": "Snow"})
    user.post(url, **second | {"place": "Cabin"})
    assert "Thu 20 Feb 2020 · Cabin · Shanghai Snow" in text_of(user.get(f"{user.url}/recap"))
    refused = user.post(url, **third | {"place": "Porch"})
    assert "Another phone has changed this to “Cabin”" in text_of(refused)
    user.post(url, **fields_of(refused))
    assert "Thu 20 Feb 2020 · Porch" in text_of(User(app).get(f"{user.url}/recap"))


def test_a_date_in_the_future_is_asked_about(user):
    url = f"{user.start().url}/details"
    assert "is in the future" in text_of(user.post(url, played_on="2199-01-01"))
    assert user.post(url, played_on="2199-01-01", sure="2199-01-01").status_code == 303


def test_the_way_back_keeps_the_filter_and_survives_a_merge(app, user):
    games = [saved(n, "2026-01-01", played(f"Ana {n}", "out 5")) for n in ("Jon", "John")]
    ids = store(app, *games)
    assert "/games/Jon/recap?year=2026" in user.get("/history?year=2026").text
    assert 'href="/history?year=2026"' in user.get("/games/Jon/recap?year=2026").text
    merge = f"/players/{ids['Jon']}/merge?into={ids['John']}"
    user.post(merge)
    assert user.get(merge).location == user.post(merge).location == f"/players/{ids['John']}"
