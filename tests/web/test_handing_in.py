import json
from datetime import UTC, datetime, timedelta

import pytest

from scorekeeper.rules.limits import MAX_ENTRIES
from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook import batches, games, guests, players, versions
from tests.web.test_guests import Guest, an_hour_passes, empty_the_bin, on_the_wifi  # noqa: F401
from tests.web.user import JSON, text_of
from tests.worked_game import PLAYERS

JOIN = {"kind": "join", "id": "eve", "round": 1, "seat": 4, "after": 3, "points": 0}


def send(user, url, **body):
    return user.client.post(url, json=body, headers=JSON | {"X-CSRFToken": user.token})


def tap(user, **body):
    return send(user, f"{user.url}/entries", **body)


def archive_of(key, names=PLAYERS, log=(), at=None, **fields):
    at = at or datetime.now(UTC).isoformat()
    game = {"key": key, "started_at": at, "played_on": at[:10], "rules": SHANGHAI.to_data()}
    game |= {"names": names, "first_dealer": 0, "buys_known": True}
    game |= {"log": [{"device": "mine", "at": at} | entry for entry in log]} | fields
    return json.dumps({"format": "scorekeeper-archive", "version": 3, "games": [game]})


def begin(user, key, names=PLAYERS, hours_ago=0, players=(), **body):
    at = (datetime.now(UTC) - timedelta(hours=hours_ago)).isoformat()
    return send(user, "/app/begin", archive=archive_of(key, names, at=at), players=players, **body)


def a_round(number, total=10, by="a"):
    """Ana goes out, and each of the others scores the total."""
    hands = [{"kind": "hand", "seat": seat, "total": total} for seat in (1, 2, 3)]
    log = [{"kind": "went_out", "seat": 0}, *hands]
    return [entry | {"round": number, "id": f"{by}{number}-{n}"} for n, entry in enumerate(log)]


class Copy:
    """What a phone knew of the game when it was cut off."""

    def __init__(self, user):
        self.user, self.game = user, user.get(user.url, headers=JSON).json["game"]

    def hand_in(self, *taps, latecomers=(), **fields):
        game = self.game
        log = [{k: v for k, v in entry.items() if k != "mine"} for entry in game["log"]]
        names = [*game["names"], *latecomers]
        archive = archive_of(game["key"], names, [*log, *taps], game["started_at"], **fields)
        return send(
            self.user, f"/app/games/{game['key']}", archive=archive, players=game["players"]
        )


def undecided(user):
    with user.app.app_context():
        return [each.version.game.totals for each in versions.undecided()]


def every_game(user):
    """Whether it is in the bin, and Ben's total."""
    with user.app.app_context():
        return sorted((bool(g.binned_at), g.game.totals[1]) for g in batches.everything().games)


def pick(user, reply, label):
    [address] = [a["address"] for a in reply.json["choice"]["answers"] if a["label"] == label]
    return user.post(address)


def test_a_rematch_is_joined_only_on_its_own_evening_and_says_if_the_seats_differ(user):
    before = user.start().play().url.rpartition("/")[2]

    def begun(key, **fields):
        reply = begin(user, key, rematch_of=before, **fields).json
        return reply["key"], reply["same_seats"]

    assert begun("first") == ("first", True)
    assert begun("second", hours_ago=1) == ("first", True)
    assert begun("third", names=["Ana", "Ben", "Cy", "Eve"]) == ("first", False)
    assert begun("other-day", hours_ago=30) == ("other-day", True)
    assert begun("first") == ("first", True)


def test_players_are_who_they_were_though_a_restore_has_undone_a_rename_and_a_joining(user):
    kim = user.start(["Kim", "Lee"]).get("/app/pack").json["pack"]["by_typed_name"]["kim"][0]
    begin(user, "away", ["Kim Smith", "Zed"], players=[kim, 12345])
    begin(user, "later", ["Lee", "Zeddy"], players=[None, 12345])
    for key, names in (("away", ("Kim", "Zed")), ("later", ("Lee", "Zed"))):
        user.url = f"/games/{key}"
        assert user.game.names == names


@pytest.mark.parametrize("day", ["1970-01-01", "2099-01-01"])
@pytest.mark.parametrize("field", ["started_at", "played_on"])
def test_a_date_that_cannot_be_is_asked_about(user, field, day):
    value = day if field == "played_on" else f"{day}T12:00:00+00:00"
    reply = send(user, "/app/begin", archive=archive_of("away", **{field: value}), players=[])
    assert reply.json["problem"]["yes"] == "Give it today’s date"
    assert every_game(user) == []


def test_a_tap_keeps_its_time_unless_that_cannot_be(user):
    begin(user, "away", hours_ago=3)
    user.url, now = "/games/away", datetime.now(UTC)
    for seat, hours in enumerate((-2, -4, 2)):
        buy = {"kind": "buy", "id": f"b{seat}", "round": 1, "seat": seat, "number": 1}
        assert tap(user, entry=buy, at=(now + timedelta(hours=hours)).isoformat()).json["new"]
    with user.app.app_context():
        stamps = games.load("away").stamps.values()
    assert [round((stamp.at - now) / timedelta(hours=1)) for stamp in stamps] == [-2, 0, 0]


@pytest.mark.parametrize("made_in", [{"after": "lost"}, {"began": "2020-01-01T00:00:00+00:00"}])
def test_a_tap_from_a_game_that_the_scorebook_lacks_is_not_recorded(user, made_in):
    assert tap(user.start(), entry=a_round(1)[0], **made_in).json["problem"]["diverged"]
    assert user.game.log == ()


def test_a_guest_cannot_seat_anyone_or_change_the_rules_by_a_tap(user):
    guest = Guest(user.start())
    change = {"kind": "rule_change", "id": "b", "rules": SHANGHAI.to_data() | {"name": "Mine"}}
    for entry in (JOIN, change):
        assert "A guest keeps score" in tap(guest, entry=entry, name="Eve").json["problem"]["text"]
        assert tap(user, entry=entry, name="Eve").json["new"]
    assert begin(guest, "mine").status_code == 403


@pytest.mark.parametrize(
    "fields", [{}, {"entry": []}, {"entry": {"kind": "buy"}}, {"entry": {"kind": ["x"]}}]
)
def test_a_tap_that_is_no_entry_is_refused(user, fields):
    assert tap(user.start(), **fields).status_code == 422
    assert user.game.log == ()


@pytest.mark.parametrize(
    "archive", [None, "", "{}", '{"format": "scorekeeper-archive", "version": 3, "games": []}']
)
def test_what_is_no_game_is_refused(user, archive):
    for url in ("/app/begin", f"/app{user.start().url}"):
        assert send(user, url, archive=archive, players=[]).status_code == 409


def test_a_whole_game_that_only_adds_brings_the_game_up_to_date_whatever_its_names(user):
    copy = Copy(user.start().play(1))
    copy.game["names"][1], copy.game["players"][1] = "Bobby", 12345
    for _ in range(2):
        reply = copy.hand_in(*a_round(2), JOIN | {"round": 3}, latecomers=["Eve"]).json
        assert (reply["aside"], reply["choice"], len(reply["game"]["log"])) == (False, None, 10)
    assert (user.game.names, user.game.totals) == ((*PLAYERS, "Eve"), (0, 35, 90, 45, 0))
    assert reply["game"]["log"][-1]["mine"]


def test_the_longest_game_goes_in_whole(user):
    copy, hand = Copy(user.start()), {"kind": "hand", "round": 1, "seat": 1, "cards": ["10"] * 60}
    hands = [hand | {"id": f"{n:064}"} for n in range(MAX_ENTRIES)]
    assert not copy.hand_in(a_round(1)[0], *hands).json["aside"]
    assert user.game.totals[1] == 600


@pytest.fixture
def rivals(user):
    """The game was ended at home after round 1, while a phone scored two more."""
    copy = Copy(user.start().play(1))
    user.enter("early_end")
    return copy, copy.hand_in(*a_round(2), *a_round(3))


def test_another_game_is_kept_beside_it_and_asked_about_once(user, rivals):
    copy, reply = rivals
    assert reply.json["choice"]["lines"] == [
        "The phone and the computer differ in rounds 2 to 3. Both versions are kept.",
        "The computer’s, ended after 1 round: Ana 0, Ben 25, Cy 80, Dee 35.",
        "This phone’s, in play after 3 rounds: Ana 0, Ben 45, Cy 100, Dee 55.",
    ]
    assert reply.json["choice"]["answers"][-1]["label"] == "Count this phone’s"
    assert reply.json["game"]["in_doubt"]
    copy.hand_in(*a_round(2), *a_round(3))
    copy.hand_in(*a_round(2))
    assert (user.game.totals, undecided(user)) == ((0, 25, 80, 35), [(0, 45, 100, 55)])
    assert "In play after 3 rounds Ana 0 Ben 45" in text_of(user.get("/versions"))
    assert "Ben 45" not in text_of(user.get("/history")) + text_of(user.get("/history/bin"))


@pytest.mark.parametrize(
    ("label", "counted", "binned"),
    [("Count this phone’s", 45, 25), ("Count the computer’s", 25, 45)],
)
def test_one_is_picked_and_the_other_goes_to_the_bin_and_does_not_return(
    user, rivals, label, counted, binned
):
    (copy, reply), stale = rivals, Copy(user)
    for _ in range(2):
        pick(user, reply, label)
    assert (user.game.totals[1], undecided(user)) == (counted, [])
    assert f"Ben {binned}" in text_of(user.get("/history/bin"))
    for _ in range(2):
        assert not stale.hand_in().json["choice"]
        assert not copy.hand_in(*a_round(2), *a_round(3)).json["choice"]
        empty_the_bin(user)
    assert every_game(user) == [(False, counted)]


def test_emptying_the_bin_spares_both_versions_until_one_is_picked(user):
    copy = Copy(user.start().play(1))
    user.post(f"{user.url}/delete")
    assert copy.hand_in().json == {"aside": True, "game": None, "choice": None}
    reply = copy.hand_in(*a_round(2))
    empty_the_bin(user)
    assert every_game(user) == [(True, 25), (True, 35)]
    pick(user, reply, "Count this phone’s")
    assert every_game(user) == [(False, 35), (True, 25)]


def test_a_phone_has_one_version_and_keeps_a_second_until_the_first_is_decided(user, rivals):
    copy, _ = rivals
    longer = copy.hand_in(*a_round(2), *a_round(3), *a_round(4))
    assert undecided(user) == [(0, 55, 110, 65)]
    assert copy.hand_in(*a_round(2, 5, "b")).status_code == 409
    pick(user, longer, "Count the computer’s")
    copy.hand_in(*a_round(2, 5, "b"))
    assert undecided(user) == [(0, 30, 85, 40)]


@pytest.mark.parametrize("guest_first", [True, False])
def test_the_order_of_a_guest_and_the_host_does_not_matter(user, guest_first):
    guest = Guest(user.start())
    copies = [Copy(guest), Copy(user)]
    for copy in copies if guest_first else reversed(copies):
        copy.hand_in(JOIN, *a_round(1), latecomers=["Eve"])
    assert (user.game.names[-1], undecided(user), every_game(user)) == ("Eve", [], [(False, 10)])


def test_a_guest_adds_scores_but_neither_players_nor_rules_nor_anything_after_the_hour(
    user,
    an_hour_passes,  # noqa: F811
):
    user.start()
    change = {"kind": "rule_change", "id": "b", "rules": SHANGHAI.to_data() | {"name": "Mine"}}
    assert Copy(Guest(user)).hand_in(JOIN, latecomers=["Eve"]).json["aside"]
    assert Copy(Guest(user)).hand_in(change).json["aside"]
    assert (user.game.log, user.get("/app/pack").json["pack"]["players"]) == ((), [*PLAYERS])
    guest = Guest(user)
    end = {"kind": "early_end", "id": "end"}
    assert not Copy(guest).hand_in(*a_round(1), end).json["aside"]
    an_hour_passes()
    late = Copy(guest).hand_in({"kind": "undo", "id": "again", "target": "end"})
    assert (late.json["aside"], user.game.over) == (True, True)
    assert guest.post(late.json["choice"]["answers"][0]["address"]).status_code == 403


def test_a_guest_cannot_displace_a_version_by_reusing_its_ids(user):
    copy, forger = Copy(user.start()), Copy(Guest(user))
    user.enter("buy", round=1, seat=0, number=1)
    forger.hand_in(*a_round(1, 5))
    copy.hand_in(*a_round(1, 50))
    assert undecided(user) == [(0, 5, 5, 5), (0, 50, 50, 50)]


def test_a_guest_learns_no_name_by_guessing_an_identity(user):
    secret = user.start(["Secret", "Other"]).get(user.url, headers=JSON).json["game"]["players"][0]
    copy = Copy(Guest(user.start()))
    copy.game["players"].append(secret)
    reply = copy.hand_in(JOIN, latecomers=["Eve"])
    assert ("Eve" in reply.text, "Secret" in reply.text) == (True, False)


def test_a_revoked_link_hands_in_nothing(user):
    copy = Copy(Guest(user.start()))
    user.post(f"{user.url}/share")
    assert copy.hand_in(*a_round(1)).status_code == 403
    assert every_game(user) == [(False, 0)]


def test_guests_versions_are_bounded_and_do_not_keep_the_household_out(user, monkeypatch):
    monkeypatch.setattr(versions, "MAX_GUEST_VERSIONS", 2)
    user.start()
    copies = [*(Copy(Guest(user)) for _ in range(3)), Copy(user)]
    user.enter("buy", round=1, seat=0, number=1)
    replies = [copy.hand_in(*a_round(1, by=f"p{n}")) for n, copy in enumerate(copies)]
    assert [reply.status_code for reply in replies] == [200, 200, 409, 200]


def test_a_guests_rematch_needs_a_finished_game_and_an_evening_with_room(user, monkeypatch):
    monkeypatch.setattr(guests, "MAX_REMATCHES", 2)
    guest = Guest(user.start())

    def rematch(key):
        return send(guest, f"/app{guest.url}/rematch", archive=archive_of(key), players=[])

    assert "not over" in rematch("early").json["error"]
    for key in ("second", "third"):
        guest.enter("early_end")
        assert rematch(key).json["key"] == key
        guest.url = f"/games/{key}"
    guest.enter("early_end")
    assert "only the host" in rematch("fourth").json["error"]
    assert guest.post(f"{guest.url}/rematch").status_code == 409
    assert user.post(f"{guest.url}/rematch").status_code == 303


def test_a_mended_name_leaves_no_player_behind_and_is_not_for_guests(user):
    guest, url = Guest(user.start(["Anna", "Ben"])), f"/app{user.url}/name"
    assert send(guest, url, seat=0, name="Ana").status_code == 403
    for wrong in ({"seat": "0", "name": "Ana"}, {"seat": 0}, {"seat": 0, "name": "Ben"}):
        assert send(user, url, **wrong).json["problem"]
    send(user, url, seat=0, name="Ana")
    with user.app.app_context():
        assert [*players.names().values()] == ["Ana", "Ben"]
