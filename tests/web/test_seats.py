"""The bare forms by which people join, leave, come back and change seats."""

import re

import pytest

from scorekeeper.scorebook.stored_games import new_key
from tests.web.forms import fields_of
from tests.web.user import User, text_of


def send(user, **fields):
    usual = {"id": new_key(), "round": user.game.current.number}
    return user.post(f"{user.url}/players", **usual | fields)


def joining_form(user):
    return fields_of(user.get(f"{user.url}/players"), form=0)


def seated(user):
    game = user.game
    return [game.names[seat] for seat in game.current.seats]


def test_someone_who_comes_back_keeps_their_buys(user):
    user.start().enter("buy", round=1, seat=1, number=1)
    send(user, kind="leave", seat=1)
    assert seated(user) == ["Ana", "Cy", "Dee"]
    assert send(user, name="ben", after=0).status_code == 303
    assert (seated(user), user.game.current.buys[1]) == (["Ana", "Ben", "Cy", "Dee"], 1)


@pytest.mark.parametrize(
    ("buys", "ticked", "dealers"),
    [(1, {}, ["Ana", "Ben"]), (0, {"dealt": 1}, ["Ana", "Ben"]), (0, {}, ["Ben", "Cy"])],
)
def test_a_round_stays_with_a_dealer_who_leaves_after_dealing(user, buys, ticked, dealers):
    user.start()
    if buys:
        user.enter("buy", round=1, seat=2, number=1)
    send(user, kind="leave", seat=0, **ticked)
    assert [user.game.names[round.dealer] for round in user.game.rounds[:2]] == dealers


def test_a_latecomer_who_was_undone_is_nowhere(user):
    user.start().play(1)
    send(user, id="jon", name="Jon", after=3)
    user.enter("buy", id="buy", round=2, seat=4, number=1)
    user.enter("undo", target="buy")
    user.enter("undo", target="jon")
    send(user, name="John", after=0)
    assert seated(user) == ["Ana", "John", "Ben", "Cy", "Dee"]
    pages = ["/", "/new", "/players", "/statistics", "/export.json", "/export.csv"]
    pages += [user.url + page for page in ("", "/changes", "/players", "/recap")]
    assert [page for page in pages if re.search(r"\bJon\b", user.get(page).text)] == []
    changes = text_of(user.get(f"{user.url}/changes"))
    assert ("A latecomer bought" in changes, "John bought" in changes) == (True, False)


def test_a_player_added_after_someone_went_out_starts_in_the_next_round(user):
    user.start(["Ana", "Ben"]).enter("went_out", round=1, seat=0)
    send(user, **joining_form(user) | {"name": "Cy"})
    assert user.game.current.missing == [1]
    user.enter("hand", round=1, seat=1, cards="K Q")
    assert (seated(user), user.game.totals) == (["Ana", "Ben", "Cy"], (0, 20, 20))


def test_a_refused_name_leaves_nothing_behind_for_the_next(user):
    refused = send(user.start().play(1), name="Ana", after=3)
    assert "Ana is already at the table" in refused.text
    assert send(user, **fields_of(refused, form=0) | {"name": "Eve"}).status_code == 303
    assert user.game.totals[4] == 80


def test_a_second_tap_succeeds_but_a_used_form_deals_in_nobody_else(user):
    form = joining_form(user.start()) | {"name": "Eve"}
    assert [send(user, **form).status_code for _ in range(2)] == [303, 303]
    refused = send(user, **form | {"name": "Flo"})
    assert (refused.status_code, 'value="Flo"' in refused.text) == (409, True)
    user.enter("undo", target=form["id"])
    assert "That was undone" in send(user, **form).text
    assert seated(user) == ["Ana", "Ben", "Cy", "Dee"]


def test_two_players_in_one_seat_get_the_form_again_with_the_reason(user):
    response = send(user.start(), kind="seating", order=[2, 2, 1, 0], dealer=3)
    assert "Give each player at the table one seat" in response.text


def test_seats_saved_on_a_stale_page_are_asked_about(app, user):
    other = User(app)
    other.url = user.start().url
    send(other, kind="seating", order=[1, 0, 2, 3], dealer=2, seen=0)
    asked = send(user, kind="seating", order=[0, 1, 3, 2], dealer=0, seen=0)
    assert "Another phone has seated Ben, Ana, Cy and Dee, and Cy deals" in asked.text
    assert seated(user) == ["Ben", "Ana", "Cy", "Dee"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"name": " \u200b"}, "Say who is joining"),
        ({"name": "x" * 41}, "40 characters at most"),
        ({"name": "Eve", "points": "lots"}, "should be a whole number"),
        ({"name": "ANA"}, "Ana is already at the table"),
    ],
)
def test_a_bad_arrival_is_refused_with_its_cause(user, fields, reason):
    assert reason in send(user.start(), after=0, **fields).text
    assert user.game.log == ()


def test_someone_who_leaves_during_the_count_has_their_hand_counted_unless_they_have_none(user):
    user.start().enter("went_out", round=1, seat=0)
    send(user, kind="leave", seat=1, confirmed=1)
    send(user, kind="leave", seat=2)
    assert user.game.current.missing == [2, 3]
    for seat in (2, 3):
        user.enter("hand", round=1, seat=seat, total=20)
    assert (seated(user), user.game.totals) == (["Ana", "Dee"], (0, 0, 20, 20))
