import re

import pytest

from scorekeeper.rules.presets import PRESETS
from scorekeeper.scorebook import history
from tests.web.user import User, text_of
from tests.worked_game import PLAYERS


def known_players(user):
    return user.get("/app/pack").json["pack"]["players"]


@pytest.mark.parametrize(
    ("first", "again"),
    [
        ("Ben", "ben "),
        ("Mary Ann", " MARY\u00a0 ANN"),
        ("Zoë", "zoe\u0308"),
        ("O’Neil", "o'neil"),
        ("Strauß", "STRAUSS"),
        ("Ben", "\u200bBen\u200e"),
    ],
)
def test_a_name_typed_another_way_is_the_same_player(user, first, again):
    user.start(["Ana", first])
    assert user.start([again, "Cy"]).game.names == (first, "Cy")
    assert known_players(user) == [first, "Cy", "Ana"]


def test_blank_fields_are_no_seats_and_the_dealer_follows_the_name(user):
    game = user.start(["", "Ana", " \u200b", "Ben", "Cy"], dealer=4).game
    assert (game.names, game.first_dealer) == (("Ana", "Ben", "Cy"), 1)


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("player2", "", "A game needs at least 2 players."),
        ("player2", "ANA", "Ana is already Player 1."),
        ("player2", "x" * 41, "A name may have 40 characters at most."),
        ("ace", "1000", "Enter a whole number from 0 to 999."),
        ("ace", "-1", "Enter a whole number from 0 to 999."),
        ("joker", "2.5", "Enter a whole number from 0 to 999."),
        ("joker", "", "Enter a whole number from 0 to 999."),
        ("penalty_cards", "4", "Enter a whole number from 0 to 3."),
    ],
)
def test_a_bad_field_keeps_what_was_typed_and_says_what_is_wrong(user, field, typed, message):
    response = user.try_to_start(["Ana", "Ben"], **{field: typed})
    assert response.status_code == 422
    assert re.search(
        f'<input aria-describedby="{field}-error"[^>]* value="{typed}">', response.text
    )
    assert f'id="{field}-error">{message}' in response.text
    assert 'value="Ana"' in response.text
    assert known_players(user) == []


def test_the_dealer_must_be_a_player(user):
    assert "Player 5 has no name" in user.try_to_start(dealer=5).text


def test_a_thirteenth_player_is_refused_and_not_dropped(user):
    response = user.try_to_start([f"Player {letter}" for letter in "ABCDEFGHIJKLM"])
    assert (response.status_code, "12 players at most" in response.text) == (422, True)
    assert len(user.start([*"ABCDEFGHIJKL", ""]).game.names) == 12


@pytest.mark.parametrize("ref", PRESETS)
def test_a_value_that_is_left_out_is_the_rules_own(user, ref):
    user.url = user.post(f"/new?rules={ref}", player1="Ana", player2="Ben", dealer=1).location
    assert user.game.rules == PRESETS[ref]
    user.url = user.post(f"/new?rules={ref}", player1="A", player2="B", joker=7).location
    assert user.game.rules.values == {**PRESETS[ref].values, "Joker": 7}


def test_a_form_sent_twice_starts_one_game_unless_it_was_changed(user):
    first = user.start(id="form").url
    assert user.start(id="form").url == first
    assert user.start(id="form", ace=15).url != first


def test_the_last_values_are_offered_again_and_old_games_keep_theirs(app, user):
    user.start()
    User(app).start(ace=15, joker=25, penalty_cards=1)
    offered = re.findall(
        r'name="(?:ace|joker|penalty_cards)"[^>]* value="(\d+)', user.get("/new").text
    )
    assert offered == ["15", "25", "1"]
    assert user.game.rules.values["A"] == 20


def test_a_rematch_is_one_game_with_the_same_table_and_the_next_dealer(user):
    rematch = f"{user.start(ace=15).url}/rematch"
    assert "not over yet" in user.post(rematch).text
    rules = user.play().game.rules
    user.url = user.post(rematch).location
    assert user.post(rematch).location == user.url
    game = user.game
    assert (list(game.names), game.rules, game.log) == (PLAYERS, rules, ())
    assert game.names[game.first_dealer] == "Dee"  # Cy dealt round 7


def test_home_puts_games_in_play_first_and_reaches_every_game(user, monkeypatch):
    assert "No games yet" in text_of(user.get("/"))
    user.start().play(2)
    user.start().play()
    assert re.search(
        "Resume round 3 of 7 .*Ben 25 Ana 40 Dee 70 Cy 85 Finished Ana won .* Ana 210 Cy 265",
        text_of(user.get("/")),
    )
    monkeypatch.setattr(history, "PAGE_SIZE", 1)
    assert "Older games" in user.get("/").text
    assert "Ana won" in user.get("/?page=2").text
    assert user.get("/?page=3").status_code == 404
