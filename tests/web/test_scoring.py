import re

import pytest
from sqlalchemy import text

from scorekeeper.storage.database import db
from tests.web.user import User, text_of


def test_an_entry_sent_twice_is_one(user):
    user.start()
    for _ in range(2):
        user.enter("buy", id="tap", round=1, seat=1, number=1)
    assert user.game.current.buys == (0, 1, 0, 0)
    assert len(user.game.log) == 1


def test_undo_is_offered_for_this_phones_own_last_action(app, user):
    other = User(app)
    other.url = user.start().url
    user.enter("buy", id="mine", round=1, seat=0, number=1)
    other.enter("buy", id="theirs", round=1, seat=1, number=1)
    assert "kind=undo&amp;target=mine" in user.get(user.url).text
    user.enter("undo", target="mine")
    assert user.game.current.buys == (0, 1, 0, 0)
    assert "kind=undo" not in user.get(user.url).text


def test_the_list_of_changes_reads_as_sentences(user):
    user.start(["Ana", "Ben"])
    user.enter("buy", round=1, seat=1, number=1)
    user.enter("redeal", round=1)
    user.enter("went_out", id="out", round=1, seat=0)
    user.enter("hand", id="hand", round=1, seat=1, cards="K Q 7")
    user.enter("hand", round=1, seat=1, total=30, replaces="hand")
    user.enter("went_out", id="swap", round=1, seat=1, cards="A", replaces="out")
    user.enter("hand", round=1, seat=0, total=15, replaces="swap")
    for number in (1, 2, 3):
        user.enter("buy", round=2, seat=0, number=number, confirmed=number > 2)
    user.enter("buy_removed", round=2, seat=0, number=3)
    user.enter("early_end", id="end")
    user.enter("undo", target="end")
    lines = re.split(r" \d\d:\d\d ", text_of(user.get(f"{user.url}/changes")))[:0:-1]
    assert lines == [
        "Round 1: Ben bought: 2 penalty cards, 1 buy left",
        "Round 1: Redealt, and the buys cleared",
        "Round 1: Ana went out",
        "Round 1: Ben scored 25 (K Q 7)",
        "Round 1: Ben scored 30 (typed), not 25 (K Q 7)",
        "Round 1: Ben went out, not Ana, who scored 20 (A). Ben’s 30 (typed) was removed",
        "Round 1: Ana scored 15 (typed), not 20 (A)",
        "Round 2: Ana bought: 2 penalty cards, 1 buy left",
        "Round 2: Ana bought: 2 penalty cards, no buys left",
        "Round 2: Ana bought: 2 penalty cards, past the limit",
        "Round 2: A buy was removed from Ana",
        "The game was ended early (undone)",
        "Undone: The game was ended early",
    ]


def test_the_changes_of_a_game_resumed_next_day_have_dates(app, user):
    user.start().enter("buy", id="first", round=1, seat=0, number=1)
    assert "<h2>" not in user.get(f"{user.url}/changes").text
    user.enter("buy", id="second", round=1, seat=1, number=1)
    with app.app_context():
        for id, day in (("first", 4), ("second", 5)):
            moment = {"at": f"2025-03-0{day} 12:00:00.000000", "id": id}
            db.session.execute(text("UPDATE entry SET made_at = :at WHERE key = :id"), moment)
        db.session.commit()
    listed = text_of(user.get(f"{user.url}/changes"))
    assert re.search(r"5 Mar\w* 2025 .* Ben bought.* 4 Mar\w* 2025 .* Ana bought", listed)


@pytest.mark.parametrize(
    ("rules", "ways", "cards", "totals"),
    [
        ("rummy", [], ["K 7 A", "Q 4 2"], (34, 0, 0)),
        ("rummy", ["In one turn"], ["K 7 A", "Q 4 2"], (68, 0, 0)),
        ("kalooki", ["In one turn"], ["K 7", "Ab ar 9"], (0, 34, 50)),
        ("continental", ["Joker", "Deuce", "Deuce"], [], (10, -5, -5)),
    ],
)
def test_ways_of_going_out_and_colours_are_form_fields(user, rules, ways, cards, totals):
    user.url = user.post(
        f"/new?rules={rules}", player1="A", player2="B", player3="C", dealer=1
    ).location
    user.enter("went_out", round=1, seat=0, ways=ways)
    for seat, hand in enumerate(cards, 1):
        user.enter("hand", round=1, seat=seat, cards=hand)
    assert (user.game.totals, len(user.game.past)) == (totals, 1)


@pytest.mark.parametrize(
    ("typed", "points"),
    [("20+15 + 5", 40), ("25-", -25), ("−5+10=", 5), ("20 15", None), ("+", None)],
)
def test_every_field_for_points_takes_a_sum(user, typed, points):
    user.start(["Ana", "Ben"]).enter("went_out", round=1, seat=0)
    user.send("hand", round=1, seat=1, total=typed, confirmed=True)
    user.send("adjustment", round=1, seat=0, points=typed)
    assert user.game.totals == (points or 0, points or 0)


def test_a_gap_is_flagged_while_play_goes_on(user):
    user.start(["Ana", "Ben"]).enter("went_out", round=1, seat=0)
    user.enter("buy", round=2, seat=0, number=1)
    assert "Round 1 still needs a score for Ben." in text_of(user.get(user.url))


def test_nobody_leads_while_a_hand_is_missing(user):
    user.start(["Ana", "Ben"])
    for round in (1, 2):
        user.enter("went_out", round=round, seat=0)
        assert "leads" not in text_of(user.get(user.url))
        user.enter("hand", round=round, seat=1, cards="K")
        assert "Ana 0 leads" in text_of(user.get(user.url))


def test_a_game_ended_before_any_score_has_no_winner(user):
    user.start().enter("early_end")
    assert "No rounds were scored" in user.get(user.url).text
    assert "No rounds scored" in user.get("/").text


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        ("win", {}, "Kind: It should be one of buy, "),
        ("buy", {"id": "a b"}, "Id: It should be 1 to 64 letters"),
        ("buy", {"round": 1, "seat": 0}, "Number: It is missing"),
        ("buy", {"round": 1, "seat": "nobody", "number": 1}, "Seat: It should be a whole number"),
        ("buy", {"round": 1, "seat": 4, "number": 1}, "Nobody sits in that seat"),
        ("redeal", {"round": 8}, "no round 8"),
        ("hand", {"round": 1, "seat": 1, "total": "9" * 5000}, "from -9,999 to 9,999"),
        ("hand", {"round": 1, "seat": 1, "cards": "K 1"}, "“1” is not a card"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(user, kind, fields, reason):
    assert reason in user.start().send(kind, **fields).json["problem"]["text"]
    assert reason in text_of(user.send(kind, headers=None, **fields))
    assert user.game.log == ()


@pytest.mark.parametrize(
    ("method", "url", "status", "words"),
    [
        ("GET", "/games/none", 404, "no game at this address"),
        ("GET", "{}/score?round=2&seat=0", 404, "no page at this address"),
        ("GET", "{}/score?round=1&seat=-1", 404, "no page at this address"),
        ("GET", "/?page=" + "9" * 30, 404, "no page at this address"),
        ("GET", "{}/entries", 405, "cannot be used that way"),
    ],
)
def test_a_wrong_address_gets_a_page_with_a_way_home(user, method, url, status, words):
    response = user.client.open(url.format(user.start().url), method=method)
    assert response.status_code == status
    assert words in response.text
    assert "Go to your games" in response.text


def test_an_oversized_request_is_refused_by_name(user):
    response = user.try_to_start(["Ana", "x" * 70_000])
    assert (response.status_code, "64 KB" in response.text) == (413, True)
