import html
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from scorekeeper.scorebook import batches, guests, imports, wastebin
from scorekeeper.storage import backups
from scorekeeper.storage.database import db
from scorekeeper.storage.folder import DATABASE
from scorekeeper.web.access import addresses
from scorekeeper.web.game import long_poll
from tests.web.test_storage import run_sql
from tests.web.user import JSON, User, every_route, running, text_of
from tests.worked_game import DATA

# A new route is closed to guests until it is added here on purpose.
OPEN = {"GET ", "GET /score", "GET /changes", "GET /rules", "GET /referee"}
OPEN |= {"POST /entries", "POST /rematch", "POST /app", "POST /app/rematch"}


def links_on(response):
    return list(map(html.unescape, re.findall('readonly value="([^"]+)', response.text)))


class Guest(User):
    def __init__(self, host):
        self.app, self.client, self.url = host.app, host.app.test_client(), host.url
        self.get = self.client.get
        (link,) = links_on(host.get(f"{host.url}/share"))
        self.link = link[link.index("/games") :]
        page = self.get(self.link, follow_redirects=True)
        self.token = re.search('name="csrf_token" value="([^"]+)', page.text)[1]

    def doors(self, game_url):
        """The routes that let this phone in, named from the game's address on."""
        return {
            f"{method} {url.replace(game_url, '')}"
            for method, url in every_route(self.app, game_url)
            if self.client.open(url, method=method, data={"csrf_token": self.token}).status_code
            != 403
        }


@pytest.fixture(autouse=True)
def on_the_wifi(monkeypatch):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.0.2.7"])


@pytest.fixture
def an_hour_passes(monkeypatch):
    return lambda: monkeypatch.setattr(guests, "GRACE", guests.GRACE - timedelta(hours=1))


def test_a_guest_gets_into_that_game_and_nothing_else(app, user):
    other = User(app).start(["Private", "Persons"]).url
    guest = Guest(user.start())
    assert guest.doors(user.url) == OPEN
    assert guest.doors(other) == set()
    assert guest.get(guest.link.replace(user.url, other)).status_code == 403
    guest.enter("buy", round=1, seat=0, number=1)
    page = guest.get(user.url).text
    for url in set(re.findall('<a [^>]*href="(/[^"]*)', page)):
        assert guest.get(html.unescape(url)).status_code != 403, url


def test_a_revoked_link_opens_nothing_and_the_new_one_works(user):
    guest = Guest(user.start())
    user.post(f"{user.url}/share")
    assert guest.doors(user.url) == set()
    assert "no longer works" in guest.get(user.url, headers=JSON).json["error"]
    assert "Your guest link does not open" in user.app.test_client().get(guest.link).text
    assert Guest(user).doors(user.url) == OPEN


def test_a_waiting_guest_hears_nothing_more_once_revoked(user, monkeypatch):
    guest = Guest(user.start())
    tag = guest.get(user.url, headers=JSON).json["game"]["tag"]

    def revoked_while_waiting(_polls, _change):
        with ThreadPoolExecutor() as pool:
            return pool.submit(user.post, f"{user.url}/share").result()

    monkeypatch.setattr(long_poll.Polls, "wait", revoked_while_waiting)
    assert guest.get(f"{user.url}?wait&since={tag}", headers=JSON).status_code == 403


def test_a_guest_hears_at_once_of_a_tap_made_while_their_link_was_checked(user, monkeypatch):
    guest = Guest(user.start())
    tag = guest.get(user.url, headers=JSON).json["game"]["tag"]
    next_change = long_poll.Polls.next_change

    def after_a_tap(polls, key):
        with ThreadPoolExecutor() as pool:
            pool.submit(user.enter, "buy", id="late", round=1, seat=1, number=1).result()
        return next_change(polls, key)

    monkeypatch.setattr(long_poll.Polls, "next_change", after_a_tap)
    monkeypatch.setattr(long_poll.Polls, "wait", lambda *_: pytest.fail("The guest had to wait."))
    assert '"late"' in guest.get(f"{user.url}?wait&since={tag}", headers=JSON).text


def test_a_guest_changes_neither_the_players_nor_the_rules(user):
    guest = Guest(user.start())
    user.enter("leave", id="left", round=1, seat=3)
    for kind, fields in [("leave", {"round": 1, "seat": 0}), ("undo", {"target": "left"})]:
        assert "A guest keeps score" in guest.send(kind, **fields).json["problem"]["text"]
    assert len(user.game.log) == 1


def test_an_hour_after_the_finish_a_guest_only_reads(user, an_hour_passes):
    guest = Guest(user.start().play())
    guest.enter("adjustment", round=7, seat=0, points=5)
    an_hour_passes()
    assert guest.doors(user.url) == {door for door in OPEN if door[:3] == "GET"} | {"POST /app"}
    page = guest.get(user.url).text
    assert ("Ana wins" in page, "Rematch" in page, "data-score" in page) == (True, False, False)
    user.enter("adjustment", round=7, seat=1, points=5)


def test_guests_follow_a_rematch_but_its_guests_do_not_see_the_game_before(user):
    guest, first = Guest(user.start().play()), user.url
    user.url = guest.post(f"{first}/rematch").location
    assert user.post(f"{first}/rematch").location == user.url
    assert guest.doors(user.url) == OPEN
    assert Guest(user).doors(first) == set()
    user.post(f"{user.url}/share")
    assert guest.doors(user.url) == set()


def test_guests_do_not_follow_a_rematch_on_another_day(user, an_hour_passes):
    guest = Guest(user.start().play())
    an_hour_passes()
    assert guest.doors(user.post(f"{user.url}/rematch").location) == set()


@pytest.mark.parametrize(
    ("host", "link"),
    [
        ("localhost:8742", "http://192.0.2.7:8742"),
        ("127.0.0.1:9000", "http://192.0.2.7:9000"),
        ("[::1]:9000", "http://192.0.2.7:9000"),
        ("0.0.0.0:9000", "http://192.0.2.7:9000"),
        ("table.test:8742", "http://table.test:8742"),
    ],
)
def test_the_link_has_an_address_that_other_phones_can_reach(app, host, link):
    with app.test_request_context(base_url=f"http://{host}"):
        assert addresses.for_phones("/games/1") == [f"{link}/games/1"]


def test_a_server_on_loopback_says_that_phones_cannot_reach_it(app, user):
    app.config["LOOPBACK_ONLY"] = True
    assert "Only this computer can connect" in user.get(f"{user.start().url}/share").text


def test_changing_the_code_signs_out_everyone_else_and_outlasts_a_restart(app, user, tmp_path):
    other, guest = User(app), Guest(user.start())
    assert app.config["HOUSEHOLD_CODE"] in text_of(user.get("/household"))
    assert "needs 9 to 100" in user.post("/household", new_code="a-b-c d e f").text
    assert other.get("/").status_code == 200
    user.post("/household", new_code=" purple  cabin Zoë ")
    statuses = [phone.get(user.url).status_code for phone in (user, other, guest)]
    assert statuses == [200, 403, 403]
    with running(tmp_path) as restarted:
        assert restarted.config["HOUSEHOLD_CODE"] == "purple cabin Zoë"


def test_a_code_from_the_environment_is_not_changed_from_a_page(tmp_path):
    with running(tmp_path, "from the settings") as app:
        assert "SCOREKEEPER_CODE" in User(app).post("/household").text
        assert app.config["HOUSEHOLD_CODE"] == "from the settings"


def test_a_link_first_opened_after_the_hour_does_not_lead_into_the_rematch(user, an_hour_passes):
    rematch = user.post(f"{user.start().play().url}/rematch").location
    an_hour_passes()
    reader = Guest(user)
    assert "GET " in reader.doors(user.url)
    assert reader.doors(rematch) == set()


def test_revoking_a_rematchs_link_ends_it_for_the_whole_evening(user):
    guest, first = Guest(user.start().play()), user.url
    user.url = user.post(f"{first}/rematch").location
    assert guest.get(user.url).status_code == 200
    assert "Go to your game" in guest.get("/").text
    last = next(reversed(guest.game.in_force))
    assert "only the host can reopen" in guest.send("undo", target=last).json["problem"]["text"]
    user.post(f"{user.url}/share")
    assert guest.doors(first) == guest.doors(user.url) == set()


def rematch(user):
    user.url = user.post(f"{user.url}/rematch").location
    return user.url


def empty_the_bin(user):
    with user.app.app_context():
        wastebin.empty(wastebin.contents().mark)


def go_back_to(backup, app):
    with app.app_context():
        db.engine.dispose()
    backups.restore(Path(app.instance_path), backup)


@pytest.mark.parametrize("damaged", [False, True])
def test_a_restore_lets_no_revoked_guest_back_in_and_shuts_out_no_other(
    app, user, tmp_path, damaged
):
    stays, revoked = Guest(user.start()), Guest(user.start())
    backup = backups.back_up(tmp_path)
    user.post(f"{user.url}/share")
    invited_again = Guest(user)
    if damaged:
        go_back_to(backup, app)
        (tmp_path / DATABASE).write_bytes(b"Dear diary. " * 100)
    go_back_to(backup, app)
    assert [guest.doors(guest.url) for guest in (stays, revoked, invited_again)] == [
        OPEN,
        set(),
        OPEN,
    ]


@pytest.mark.parametrize("revoke", [False, True])
def test_a_game_that_is_put_back_after_a_restore_has_the_guests_it_had(app, user, tmp_path, revoke):
    backup = backups.back_up(tmp_path)
    guest = Guest(user.start(id="tonight"))
    if revoke:
        user.post(f"{user.url}/share")
    go_back_to(backup, app)
    assert guest.get(user.url, headers=JSON).json["gone"] == "unknown"
    user.start(id="tonight")
    assert guest.doors(user.url) == (set() if revoke else OPEN)


def test_a_deleted_game_is_remembered_and_an_import_of_it_has_a_new_link(app, user):
    guest, key = Guest(user.start()), user.url.rpartition("/")[2]
    with app.app_context():
        exported = batches.everything()
        wastebin.put(key)
        assert not wastebin.was_deleted(key)
        wastebin.empty(wastebin.contents().mark)
        assert (wastebin.was_deleted(key), wastebin.was_deleted("other")) == (True, False)
        imports.save("import", exported, [])
        assert not wastebin.was_deleted(key)
    assert guest.doors(user.url) == set()


def test_a_backup_from_before_revocations_were_kept_apart_gets_new_links(tmp_path):
    run_sql(tmp_path, (DATA / "database-0003.sql").read_text(encoding="utf-8"))
    with running(tmp_path) as app:
        host = User(app)
        host.url = "/games/rematch"
        link = Guest(host).link
    backups.restore(tmp_path, backups.stored(tmp_path)[0].path)
    with running(tmp_path) as app:
        assert app.test_client().get(link).status_code == 403


def test_an_upgrade_keeps_evenings_and_their_links_but_for_a_rematch_that_was_cut_off(tmp_path):
    def stored():
        with closing(sqlite3.connect(tmp_path / DATABASE)) as file:
            file.row_factory = sqlite3.Row
            return {row["id"]: row for row in file.execute("SELECT * FROM game")}

    run_sql(tmp_path, (DATA / "database-0003.sql").read_text(encoding="utf-8"))
    # The fourth is the first's rematch. The fifth now follows it, and the seventh a lost game's.
    run_sql(tmp_path, "UPDATE game SET rematch_of = id - 1 WHERE id IN (5, 7)")
    run_sql(tmp_path, "UPDATE game SET guests_follow = id >= 4")
    before = stored()
    with running(tmp_path):
        after = stored()
    assert [after[id]["evening"] for id in (1, 4, 5, 7)] == [
        None,
        "worked",
        "worked",
        after[6]["key"],
    ]
    assert [id for id in after if after[id]["guest_key"] != before[id]["guest_key"]] == [6, 7]


def test_revoking_reaches_a_rematch_that_was_replaced_while_in_the_bin(user):
    guest, first = Guest(user.start().play()), user.url
    binned = rematch(user)
    assert guest.doors(binned) >= {"GET "}
    user.post(f"{binned}/delete")
    user.url = first
    user.post(f"{rematch(user)}/share")
    user.post(f"{binned}/restore")
    assert guest.doors(binned) == set()


@pytest.mark.parametrize(("deleted", "revoked"), [(1, 0), (1, 2), (0, 1)])
def test_revoking_reaches_past_a_game_that_was_deleted_for_good(user, deleted, revoked):
    guest, evening = Guest(user.start()), [user.url]
    for _ in range(2):
        user.enter("went_out", round=1, seat=0)
        user.enter("early_end", confirmed=1)
        evening.append(rematch(user))
        assert guest.get(user.url).status_code == 200
    user.post(f"{evening[deleted]}/delete")
    empty_the_bin(user)
    user.post(f"{evening[revoked]}/share")
    del evening[deleted]
    assert [guest.get(url).status_code for url in evening] == [403, 403]


def test_a_finish_in_2099_keeps_no_guest_in():
    assert not guests.is_open(datetime(2099, 1, 1, tzinfo=UTC))
