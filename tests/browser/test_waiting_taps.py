import sys

import pytest
from playwright.sync_api import expect

from tests.browser.phone import NEXT, UNDO
from tests.worked_game import ROUNDS

# All that the script paints while taps wait. Places are left to the server.
PAINTED = """() => [...document.querySelectorAll(
  "[data-banner]:not([hidden]), [data-total], .holding, .coins, .sheet tbody, #counting p"
)].map((node) => node.outerHTML.replace(/\\s+/g, " ").replace(' class="leader"', "")
  .replaceAll(/ class="(waiting)?"/g, "").replace(/ hidden=""/g, " hidden"))"""


def test_taps_wait_for_the_server_and_look_as_they_will_once_saved(table, server):
    table.tap("Buy for Dee")
    table.saved()
    server.kill()
    table.tap(UNDO)
    table.play(ROUNDS[0])
    table.sees("Round 2 of 7")
    table.tap("Bonus")
    table.pick("For whom?", "Ana")
    table.fill({"Round": "Round 2", "Points": 3})
    table.tap("Bonus: take off", "Buy for Cy", "Dee went out", "K", "Next: Ben", "Close")
    table.sees("No connection. 10 taps waiting on this phone.")
    expect(table.page.locator('[data-round="2"] .waiting')).to_have_count(3)
    table.tap("Rules")
    table.sees("That needs the connection.")
    table.tap("OK", "Sheet")
    painted = table.page.evaluate(PAINTED)

    server.start()
    table.has_totals(7, 25, 80, 35)
    table.page.reload()
    assert table.page.evaluate(PAINTED) == painted


def test_a_tap_whose_reply_was_lost_counts_once(table, server):
    def lose_reply(route):
        local = route.request.url.replace("table.test", "127.0.0.1")
        route.fetch(url=local, headers=route.request.all_headers())
        route.abort()

    table.page.route("**/entries", lose_reply)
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


def test_late_taps_land_in_their_round_and_a_refused_one_holds_up_nothing(table, new_guest):
    other = new_guest()
    other.context.set_offline(True)
    other.tap("Buy for Cy", "Ben went out", "Close", "Sheet")
    other.touch(other.score("Dee", 1))
    other.tap("Add a buy", "Close")
    table.play(ROUNDS[0])
    table.saved()
    other.context.set_offline(False)
    other.sees("Not recorded: Ben’s going out in round 1")
    other.sees("It is already recorded that Ana went out")
    expect(table.page.locator('[data-round="1"] .bought')).to_have_text(["", *["1 buy"] * 3])
    expect(table.page.locator('[data-round="2"] .bought')).to_have_text([""] * 4)

    other.page.reload()
    other.sees("It is already recorded that Ana went out")
    other.tap("OK")
    other.has_totals(0, 25, 80, 35)


@pytest.mark.parametrize(
    "answer",
    [lambda route: None, lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>")],
    ids=["hangs", "server error"],
)
def test_a_tap_stays_waiting_after_a_request_that(table, answer):
    table.page.route("**/entries", answer)
    table.tap("Buy for Ben")
    table.sees("14 cards")
    table.sees("No connection. 1 tap waiting")
    table.page.route("**/entries", lambda route: route.continue_())
    table.sees("Ben bought")


def test_a_tap_outlasts_a_sign_out_and_a_stale_token(table, server):
    table.context.clear_cookies()
    table.tap("Buy for Ben")
    table.sees("This phone is signed out. Reload the page to sign in. 1 tap waiting")
    table.context.new_page().goto(f"{table.home}/?code={server.code}")  # a session with a new token
    table.sees("Ben bought")


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process")
def test_a_tap_waits_while_the_disk_is_full(table, server):
    import resource

    _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, most))
    table.tap("Buy for Ben")
    table.sees("Its disk may be full. 1 tap waiting")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
    table.sees("Ben bought")


def test_every_buy_that_is_confirmed_afterwards_counts(table):
    table.context.set_offline(True)
    table.tap(*["Buy for Ben"] * 4)
    table.context.set_offline(False)
    table.sees("the limit is 2")
    table.saved()
    table.tap("Record it anyway", "Record another", "Record it anyway")
    table.saved()
    expect(table.page.locator(".bought.over")).to_have_text("4 buys!")
