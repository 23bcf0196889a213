import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.phone import NEXT, UNDO
from tests.browser.test_many_phones import discarding
from tests.server import Caller
from tests.worked_game import PLAYERS, ROUNDS


def test_taps_wait_for_the_server_and_look_as_they_will_once_saved(table, server):
    table.tap("Buy for Dee")
    table.saved()
    table.is_stocked()
    server.kill()
    table.tap(UNDO)
    table.play(ROUNDS[0])
    table.sees("Round 2 of 7")
    table.tap("Bonus")
    table.pick("For whom?", "Ana")
    table.fill({"Round": "Round 2", "Points": 3})
    table.tap("Bonus: take off", "Buy for Cy", "Dee went out", "K", "Next: Ben", "Close")
    table.sees("No connection. 10 taps waiting on this phone.")
    table.tap("Contracts")
    table.sees("Get rid of your cards")
    table.tap("More", "Check a lay-down")
    table.sees("That needs the connection")
    table.tap("OK", "Sheet")
    expect(table.page.locator('[data-round="2"] .waiting')).to_have_count(3)
    painted = table.page.locator(".sheet").inner_text()

    server.start()
    table.has_totals(7, 25, 80, 35)
    table.reload()
    assert table.page.locator(".sheet").inner_text() == painted


def test_a_tap_whose_reply_was_lost_counts_once(table, server):
    def lose_reply(route):
        local = route.request.url.replace("table.test", "127.0.0.1")
        if route.request.method == "POST":
            route.fetch(url=local, headers=route.request.all_headers())
        route.abort()

    table.page.route(re.compile("since="), lose_reply)
    table.reload()  # so that no request is still waiting for news
    table.tap("Buy for Ben")
    table.sees("1 tap waiting")
    url = table.page.url
    table.page.close()
    table.open(url)
    table.saved()
    table.page.goto(f"{url}/changes")
    expect(table.page.locator(".changes li")).to_have_count(1)


def test_a_restart_in_the_middle_of_a_round_loses_nothing_on_any_phone(table, new_guest, server):
    ben = new_guest("Ben")
    table.tap("Ana went out", "Cy …")
    ben.tap("K", "Q")
    table.saved()
    server.kill()
    ben.tap("7", "Save")
    ben.sees("1 tap waiting")
    table.tap("A", NEXT, "5", NEXT, "Close")
    ben.page.close()
    server.start()
    table.has_totals(0, 0, 20, 5)
    ben.open(table.page.url)
    for phone in (table, ben):
        phone.has_totals(0, 25, 20, 5)


def test_late_taps_land_in_their_round_and_wait_behind_a_question(table, new_guest):
    other = new_guest()
    other.context.set_offline(True)
    other.tap("Buy for Cy", "Buy for Ben", "Buy for Dee")
    table.play(ROUNDS[0])
    table.saved()
    other.context.set_offline(False)
    other.sees("Not recorded yet. Round 1: Ben bought")
    expect(table.in_sheet('[data-round="1"] .bought')).to_have_text(["", "1 buy", "1 buy", ""])

    other.reload()
    other.tap(discarding("It is the same buy"))
    other.has_totals(0, 25, 80, 35)
    expect(table.page.locator('[data-round="1"] .bought')).to_have_text(["", *["1 buy"] * 3])
    expect(table.page.locator('[data-round="2"] .bought')).to_have_text([""] * 4)


@pytest.mark.parametrize(
    "answer",
    [lambda route: None, lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>")],
    ids=["hangs", "server error"],
)
def test_a_tap_stays_waiting_after_a_request_that(table, answer):
    table.page.route("**/entries?*", answer)
    table.tap("Buy for Ben")
    table.sees("14 cards")
    table.sees("No connection. 1 tap waiting")
    table.page.route("**/entries?*", lambda route: route.continue_())
    table.saved()


def test_a_tap_outlasts_a_sign_out_and_a_stale_token(table, server):
    table.is_stocked()  # or an answer still on its way would bring the cookie back
    table.context.clear_cookies()
    table.tap("Buy for Ben")
    table.sees("This phone is signed out. Sign in with the household code. 1 tap waiting")
    table.context.new_page().goto(f"{table.home}/rules?code={server.code}")  # with a new token
    table.saved()
    table.sees("14 cards")


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process")
def test_a_tap_waits_while_the_disk_is_full(table, server):
    import resource

    _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, most))
    table.tap("Buy for Ben")
    table.sees("Its disk may be full. 1 tap waiting")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
    table.saved()


def test_every_buy_that_is_confirmed_away_counts_with_no_second_question(table):
    table.context.set_offline(True)
    table.tap(*["Buy for Ben"] * 3, "Record it anyway", "Buy for Ben", "Record it anyway")
    table.context.set_offline(False)
    table.saved()
    expect(table.in_sheet(".bought.over")).to_have_text("4 buys!")


def test_the_taps_that_the_first_release_stored_go_in(phone, server):
    with Caller(server) as caller:
        url = caller.start(PLAYERS, "liverpool")
    waiting = [
        {"id": "b", "kind": "adjustment", "round": 1, "seat": 2, "named": "Exact cut", "name": ""},
        {"id": "c", "kind": "went_out", "round": 1, "seat": 0, "replaces": ""},
        {"id": "d", "kind": "hand", "round": 1, "seat": 1, "replaces": "", "cards": ["K", "Q"]},
    ]
    doubted = {"id": "a", "kind": "buy", "round": 1, "seat": 3, "number": 2, "redeals": 0}
    stored = {f"outbox:{url}": waiting, f"aside:{url}": [{"entry": doubted, "problem": {}}]}
    phone.page.goto(f"{phone.home}/rules")
    for key, value in stored.items():
        phone.page.evaluate("([k, v]) => localStorage.setItem(k, JSON.stringify(v))", [key, value])
    phone.page.goto(phone.home + url)
    phone.tap("Record another")
    phone.has_totals(0, 20, -50, 0)
    phone.sees("12 cards")
