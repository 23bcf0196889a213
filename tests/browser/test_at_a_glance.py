"""The contracts, the scoreboard, large text, and a screen that stays on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import IN_REACH, NEXT
from tests.browser.test_away_from_home import leave_home
from tests.browser.test_every_screen import OUT_OF_REACH, SIX, TWELVE
from tests.server import Caller
from tests.worked_game import PLAYERS, ROUNDS

SIZE = "(node) => parseFloat(getComputedStyle(node).fontSize)"
AS_AN_IPHONE = "Object.defineProperty(Navigator.prototype, 'standalone', { value: false })"


def all_in_reach(phone, selector, count):
    found = phone.page.locator(selector)
    expect(found).to_have_count(count)
    return found.evaluate_all(f"(all) => all.every({IN_REACH})")


@pytest.mark.parametrize("size", [(320, 568), (390, 664)])
def test_the_contracts_are_one_tap_from_home_with_the_computer_off(new_phone, size):
    phone = new_phone(size=size)
    leave_home(phone)
    phone.tap("Contracts")
    assert all_in_reach(phone, ".rounds li", 7)
    expect(phone.page.locator(".rounds li").last).to_contain_text(
        re.compile("Three runs of 4.*deal 11.*2 buys.*no discard")
    )
    expect(phone.page.locator(".rounds li").last.locator(".melds i")).to_have_count(12)
    phone.sees("2 decks for up to 4 players, 3 for up to 6")
    phone.fill({"Rules": "Carioca"})
    phone.sees("Escala real")


def test_a_tap_on_the_contract_opens_them_all_with_this_round_marked(table):
    table.play(ROUNDS[0])
    table.touch(table.page.locator(".contract"))
    assert all_in_reach(table, ".rounds li", 7)
    expect(table.page.locator(".rounds [aria-current=step]")).to_contain_text("One book of 3")
    table.sees("2 decks, with jokers, for 4 players.")


def test_new_game_sets_the_buys_says_the_decks_and_draws_a_dealer(phone):
    phone.tap("New game")
    phone.fill({f"Player {n}": name for n, name in enumerate(SIX, 1)} | {"Buys": 3})
    phone.sees("3 decks, with jokers, for 6 players.")
    phone.page.evaluate("Math.random = () => 0.99")
    phone.tap("Draw the first dealer")
    phone.sees("Frank deals first.")
    phone.tap("Start game")
    phone.sees("Frank deals 11")
    expect(phone.control("Buy for Ana").locator(".coin")).to_have_count(3)


def test_one_of_many_known_players_is_found(new_phone, server):
    with Caller(server) as caller:
        for table in "ABCD":
            caller.start([f"{table}{seat}" for seat in range(12)])
    phone = new_phone(first="/new")
    phone.fill({"Find a player": "a11"})
    expect(phone.page.locator(".known button")).to_have_text(["A11"])
    phone.tap("A11")
    expect(phone.field("Player 1")).to_have_value("A11")
    expect(phone.page.locator(".known button")).to_have_count(48)


def test_the_scoreboard_is_large_and_live(new_phone):
    phone = new_phone()
    phone.begin(SIX)
    board = new_phone(size=(1024, 700))
    board.page.goto(f"{phone.page.url}?view=scoreboard")
    phone.tap("Ana went out", *["Joker", "Joker", NEXT] * 5, "Buy for Dee")
    expect(board.page.locator(".total")).to_have_text(["0", *["100"] * 5])
    expect(board.page.locator(".coin.spent")).to_have_count(1)
    expect(board.page.locator("li", has_text="Dealer")).to_contain_text("Benjamin")
    board.sees("Next: two runs of 4")
    assert min(board.page.locator(".total, h1").evaluate_all(f"(all) => all.map({SIZE})")) >= 60
    phone.tap("Dee went out", "Close")
    board.sees("Dee went out")
    assert board.shown("a, button").all_inner_texts() == ["Close"]
    phone.tap("More", "End the game early", "End the game anyway", "Rematch")
    expect(board.page.locator("#scoreboard .total")).to_have_text(["0"] * 6)


@pytest.mark.parametrize("players", [2, 7, 12])
def test_the_scoreboard_scales(phone, players):
    spills = """(tiles) => tiles.some((tile) =>
      tile.scrollHeight > tile.clientHeight + 2 || tile.scrollWidth > tile.clientWidth)"""
    phone.begin(TWELVE[-players:])
    phone.tap("Bo went out", "Type total")
    phone.page.keyboard.type("550\n" * (players - 1))
    phone.tap("More", "Scoreboard")
    for width, height in ((740, 340), (390, 664), (1024, 700), (1920, 1080)):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert all_in_reach(phone, "#scoreboard li", players)
        assert not phone.page.locator("#scoreboard li").evaluate_all(spills), width


def traced(browser, phone, *taps):
    """Chromium's own record of what these taps made it do."""
    browser.start_tracing(categories=["toplevel", "mojom"])
    phone.tap(*taps)
    phone.page.wait_for_timeout(2000)
    return browser.stop_tracing().decode()


def test_on_plain_http_chromium_is_kept_awake_during_a_game_and_not_after(browser, phone):
    assert phone.page.evaluate("navigator.wakeLock") is None
    assert "WakeLock" not in traced(browser, phone, "New game")
    phone.fill({"Player 1": "Ana", "Player 2": "Ben"})
    assert "power_save_blocker" in traced(browser, phone, "Start game")
    assert phone.page.evaluate("document.querySelector('video').muted")
    assert '"device.mojom.WakeLock"' in traced(browser, phone, "Home")
    expect(phone.page.locator("video")).to_have_count(0)


def test_where_there_is_a_wake_lock_it_is_used(table, server):
    table.context.add_init_script(
        """if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => {
          window.held = kind;
          return { release: () => (window.held = null) };
        }"""
    )
    table.page.goto(f"{table.page.url.replace('table.test', '127.0.0.1')}?code={server.code}")
    table.wait_until("() => window.held === 'screen'")
    expect(table.page.locator("video")).to_have_count(0)
    table.tap("Home")
    table.wait_until("() => window.held === null")


def test_an_iphone_is_offered_a_switch_and_told_about_its_icon(table):
    table.context.add_init_script(AS_AN_IPHONE)
    table.reload()
    table.tap("More")
    expect(table.page.locator("video")).to_have_count(0)
    table.page.get_by_role("switch", name="Keep the screen on").tap()
    table.wait_until("""() => {
      const video = document.querySelector("video");
      return video && !video.paused && !video.muted && video.srcObject.getAudioTracks().length;
    }""")
    table.tap("Home", "Settings")
    table.sees("To play with no connection, make an icon.")
    table.sees("Tap Share, then Add to Home Screen.")


def test_storage_is_asked_to_persist_where_the_browser_offers_that(new_phone, server):
    phone = new_phone(link=f"http://127.0.0.1:{server.port}/new?code={server.code}")
    phone.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    phone.fill({"Player 1": "Ana", "Player 2": "Ben"})
    phone.tap("Start game")
    phone.wait_until("() => window.asked")


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (1024, 700)])
def test_large_text_is_remembered_and_hides_no_control(new_phone, size):
    phone = new_phone(size=size)
    phone.begin(PLAYERS)
    total = phone.page.locator(".players .total").first
    before = total.evaluate(SIZE)
    phone.tap("More")
    phone.page.get_by_role("switch", name="Large text").check()
    phone.tap("Table")
    phone.reload()
    assert total.evaluate(SIZE) >= before * 1.19
    for taps in ([], ["Ana went out"], ["Type total"], ["Close", "Sheet"], ["Contracts"], ["More"]):
        phone.tap(*taps)
        phone.page.wait_for_timeout(50)
        assert phone.page.evaluate(OUT_OF_REACH) == [], taps


def test_a_tablet_at_200_percent_shows_six_players(new_phone):
    phone = new_phone(size=(512, 350))
    phone.begin(SIX)
    assert all_in_reach(phone, ".players :is(.total, .coins)", 12)


def test_a_name_opens_that_players_scores(table):
    table.play(ROUNDS[0])
    table.play(ROUNDS[1])
    table.touch(table.page.locator(".who", has_text="Ben"))
    expect(table.page.locator("#player h1")).to_have_text("Ben")
    expect(table.page.locator("#player tbody tr").first).to_contain_text("K Q 7")
    table.touch(table.score("Ben", 1))
    table.tap("5", NEXT)
    expect(table.page.locator("#player td:last-child")).to_have_text(["30", "30", ""])


def test_closing_the_picture_goes_back_to_the_recap_that_it_came_from(table):
    table.play(ROUNDS[0])
    table.tap("More", "End the game early", "Recap")
    table.tap(re.compile("[Pp]icture"))
    table.tap("Close")
    table.page.wait_for_url("**/recap")


@pytest.mark.parametrize("path", ["/app", "/app#/new"])
def test_pulling_down_does_not_reload(phone, path):
    phone.open(phone.home + path)
    style = "getComputedStyle(document.documentElement).overscrollBehaviorY"
    assert phone.page.evaluate(style) == "none"
