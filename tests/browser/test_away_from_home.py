"""With the server off, on plain http and where a service worker is allowed."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import Error, expect

from tests.browser.household import stored_games
from tests.browser.phone import NEXT, UNDO, Phone, launch
from tests.command import run
from tests.server import Caller
from tests.worked_game import PLAYERS, ROUNDS, WORKED

READY = "This phone is ready"


def leave_home(phone):
    phone.is_stocked()
    phone.server.kill()
    phone.page.close()
    phone.open(f"{phone.home}/app")


def start(phone, *names, rules=None):
    phone.tap("New game")
    for number, name in enumerate(names, 1):
        phone.field(f"Player {number}").fill(name)
    if rules:
        phone.unfold("Other games")
        phone.tap(re.compile(f"^{rules}"))
    phone.tap("Start game")


def test_an_evening_is_played_and_handed_in_once_with_its_date(new_phone, server):
    phone = new_phone(timezone_id="Pacific/Auckland")
    leave_home(phone)
    phone.page.clock.set_fixed_time(datetime(2025, 7, 4, 13, tzinfo=UTC))
    start(phone, *PLAYERS)
    phone.sees("only on this phone")
    phone.tap("Buy for Dee", UNDO, "Contracts")
    phone.sees("Get rid of your cards")
    phone.tap("More", "Check a lay-down")
    phone.sees("That needs the connection")
    phone.tap("OK", "Table")
    for round in ROUNDS:
        phone.play(round)
    phone.sees("Ana wins")
    phone.tap("Picture")
    phone.control("Save the picture").wait_for()
    phone.tap("Close", "Rematch")
    phone.sees("Dee deals 11")
    phone.tap("Buy for Cy", "Home", "New game", "Cy")
    phone.field("Player 2").fill("Eve")
    phone.unfold("Other games")
    phone.tap(
        re.compile("^Rummy"), "Start game", "Eve went out", "In one turn", "Joker", NEXT, "Home"
    )
    cards = phone.page.locator("a.game")
    expect(cards.filter(has_text="Only on this phone")).to_have_count(3)
    expect(cards.last).to_contain_text(f"Ana {WORKED['totals']['Ana']}")

    # The first answer is lost, so that game is sent again.
    server.start()
    phone.page.route("**/app/begin", lose_the_answer, times=1)
    phone.sees("This phone has handed in 3 games.")
    expect(phone.page.get_by_text("Only on this phone")).to_have_count(0)
    phone.tap("Settings", "Home")
    expect(cards).to_have_count(3)
    expect(phone.page.get_by_text("handed in")).to_have_count(0)
    first, again, rummy = stored_games(server)
    assert {game["played_on"] for game in (first, again, rummy)} == {"2025-07-05"}
    assert (again["rematch_of"], len(again["log"])) == (first["key"], 1)
    phone.page.goto(f"{phone.home}/games/{first['key']}")
    phone.has_totals(*WORKED["totals"].values())
    phone.page.goto(f"{phone.home}/games/{rummy['key']}")
    phone.has_totals(0, 30)
    phone.tap("Undo Cy’s 30")
    phone.has_totals(0, 0)


def test_home_knows_the_leader_and_the_leaver_and_large_text_needs_no_game(phone, server):
    phone.begin(["Ana", "Ben", "Cy"])
    phone.tap("Ana went out", "K", NEXT, "5", NEXT, "More", "Players and seats", "Cy leaves")
    phone.tap("Table", "Ana went out", "5", NEXT, "More", "End the game early")
    phone.saved()
    phone.page.goto(phone.home)
    phone.sees("Ana leads")
    phone.sees("Ana won")
    leave_home(phone)
    phone.sees("Ana leads")
    expect(phone.page.locator(".totals li")).to_have_text(["Ana 0", "Ben 15", "Cy left 5"])
    expect(phone.page.locator("[aria-current]")).to_have_text(["Home"])
    phone.tap("Settings")
    phone.field("Large text").check()
    expect(phone.page.locator("html")).to_have_css("font-size", "20px")


def test_storage_is_not_written_again_and_again_while_the_server_is_off(phone):
    leave_home(phone)
    start(phone, "Ana", "Ben")
    phone.sees("only on this phone")
    phone.page.evaluate(
        "window.writes = []; Storage.prototype.setItem = (key) => writes.push(key); 0"
    )
    for _ in range(2):
        phone.page.wait_for_event("requestfailed", lambda request: "/app/pack" in request.url)
    assert phone.page.evaluate("writes") == []


def lose_the_answer(route):
    local = route.request.url.replace("table.test", "127.0.0.1")
    route.fetch(url=local, headers=route.request.all_headers())
    route.abort()


class Profile:
    """A browser whose cache and storage outlast it."""

    def __init__(self, browser, folder):
        self.type, self.folder = browser.browser_type, folder

    def new_context(self, **options):
        return launch(self.type, self.folder, **options)


@pytest.mark.parametrize("host", ["table.test", "127.0.0.1"], ids=["plain http", "secure"])
def test_the_icon_opens_after_the_browser_was_closed(browser, server, tmp_path_factory, host):
    profile, home = Profile(browser, tmp_path_factory.mktemp("p")), f"http://{host}:{server.port}"
    phone = Phone(profile, server, link=f"{home}/?code={server.code}")
    manifest = phone.page.locator("[rel=manifest]").evaluate("(link) => link.href")
    icon = home + phone.page.request.get(manifest.replace(host, "127.0.0.1")).json()["start_url"]
    phone.tap("Settings")
    if host == "table.test":  # this address would not open with the server off
        phone.sees("To play with no connection, make an icon.")
        phone.tap("Open this phone’s own page.")
    phone.sees(READY)
    phone.context.close()
    server.kill()

    phone = Phone(profile, server, link=icon)
    start(phone, "Ana", "Ben")
    phone.tap("Ana went out", "K", NEXT)
    if host == "table.test":
        with pytest.raises(Error):
            phone.reload()
    else:
        phone.reload()
        phone.sees("Round 2 of 7")
    phone.context.close()

    phone = Phone(profile, server, link=icon if host == "table.test" else home)
    phone.tap(re.compile("^Resume round 2"))
    expect(phone.page.locator(".total")).to_have_text(["0", "10"])
    phone.context.close()


def test_unsent_games_outlast_a_new_code_and_can_be_saved_as_a_file(
    phone, server, tmp_path_factory
):
    phone.begin(["Gus", "Hal"])
    phone.page.goto(phone.home)
    leave_home(phone)
    phone.sees("Gus 0")
    start(phone, "Ana", "Ben")
    phone.tap("Ana went out", "K", NEXT, "Home")
    server.settings = {"SCOREKEEPER_CODE": "another-code"}
    server.start()
    phone.sees("The household code was changed")
    assert "Gus" not in phone.page.evaluate("JSON.stringify(localStorage)")

    with phone.page.expect_download() as download:
        phone.tap("Save them as a file")
    said = run("import", download.value.path(), "--data-dir", tmp_path_factory.mktemp("other"))
    assert "Ana 0, Ben 10" in said
    phone.page.goto(f"{phone.home}/?code=another-code")
    phone.sees("This phone has handed in 1 game.")
    assert len(stored_games(server)) == 2


def test_the_shell_is_fetched_only_once_its_files_have_come(table):
    table.is_stocked()
    fetched = table.page.evaluate("performance.getEntriesByType('resource').map((e) => e.toJSON())")
    shell = next(each for each in fetched if each["name"].endswith("/app"))
    script = next(each for each in fetched if each["name"].endswith("/app.js"))
    assert script["responseEnd"] <= shell["startTime"]


def test_a_guests_phone_holds_only_their_game(table, new_guest, server):
    with Caller(server) as caller:
        caller.start(["Gus", "Hal"])
    guest = new_guest()
    guest.is_stocked()
    server.kill()
    guest.open(f"{guest.home}/app")
    guest.sees("Dee 0")
    expect(guest.control("New game")).to_have_count(0)
    assert "Gus" not in guest.page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize(
    "spoil",
    [
        """for (let size = 2 ** 22; size > 9000; size /= 2)
             try { localStorage.setItem(size, " ".repeat(size)) } catch {}""",
        """Object.defineProperty(window, "localStorage", { get() { throw new Error() } })""",
    ],
    ids=["full", "blocked"],
)
def test_storage_that_cannot_keep_a_score_is_said_before_the_first_tap(table, spoil):
    table.page.add_init_script(spoil)
    table.reload()
    table.sees("storage is full or blocked")
    table.tap("Buy for Ben")
    table.sees("14 cards")
    expect(table.page.locator("footer")).to_have_attribute("data-waiting", "0")


@pytest.mark.parametrize("host", ["table.test", "127.0.0.1"], ids=["plain http", "secure"])
def test_the_shell_replaces_itself_after_an_upgrade(new_phone, server, host):
    home = f"http://{host}:{server.port}"
    phone = new_phone(link=f"{home}/?code={server.code}")
    phone.page.goto(f"{home}/app")
    phone.sees(READY)
    phone.page.close()  # a second busy tab can keep Chromium's old worker in charge for minutes
    server.kill()
    server.release = "/static/newer"
    server.start()
    phone.open(f"{home}/app")
    expect(phone.page.locator("script[src^='/static/newer/']")).to_be_attached()
    phone.sees(READY)
    server.kill()
    phone.open(f"{home}/app")
    start(phone, "Ana", "Ben")
    phone.sees("Ana deals 11")
