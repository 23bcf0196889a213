"""An action is one tap or one keystroke. None of these may need scrolling."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.phone import IN_REACH, NEXT
from tests.worked_game import PLAYERS, ROUNDS

# With an allowance of 300 bytes for each response's headers.
TRANSFERRED = """() => Object.fromEntries(performance.getEntries()
  .filter((each) => "transferSize" in each).map((each) => [each.name, each.transferSize]))"""


@contextmanager
def at_most(actions, phone):
    phone.actions, phone.may_scroll = 0, False
    yield
    assert 0 < phone.actions <= actions


def test_starting_with_four_new_names(phone):
    with at_most(17, phone):
        phone.tap("New game")
        phone.touch(phone.field("Player 1"))  # iOS raises no keyboard for autofocus
        phone.press(*"Ana", "Enter", *"Ben", "Enter", *"Cy", "Enter", *"Dee")
        phone.tap("Start game")
    expect(phone.page.locator(".players .name")).to_have_text(PLAYERS)


def test_starting_with_four_known_players(table):
    table.tap("Home")
    with at_most(6, table):
        table.tap("New game")
        table.page.wait_for_load_state()
        table.tap("Cy", "Ana", "Dee", "Ben", "Start game")
    expect(table.page.locator(".players .name")).to_have_text(["Cy", "Ana", "Dee", "Ben"])


def test_starting_with_the_same_players_as_last_time(table):
    table.tap("Home")
    with at_most(3, table):
        table.tap("New game", re.compile("^Same players"), "Start game")
    expect(table.page.locator(".players .name")).to_have_text(PLAYERS)


def test_recording_a_buy(table):
    with at_most(1, table):
        table.tap("Buy for Ben")
    table.sees("Ben bought: 2 penalty cards, 1 buy left")
    table.sees("up to 14 cards")
    expect(table.control("Buy for Ben").locator(".coin:not(.spent)")).to_have_count(1)


def test_scoring_a_round_from_cards_and_correcting_it(table):
    with at_most(16, table):
        table.play(ROUNDS[0] | {"buys": {}})
    table.has_totals(0, 25, 80, 35)
    table.tap("Sheet")
    with at_most(3, table):
        table.touch(table.score("Ben", 1))
        expect(table.shown("#pad-cards button")).to_have_text(["K", "Q", "7"])
        table.tap("5", NEXT)
    table.has_totals(0, 30, 80, 35)


def test_scoring_a_round_from_typed_totals_and_correcting_it(table):
    table.tap("Ana went out", "Type total")
    table.start_game()
    with at_most(10, table):
        table.tap("Ana went out", *"25", NEXT, *"80", NEXT, *"35", NEXT)
    table.has_totals(0, 25, 80, 35)
    table.tap("Sheet")
    with at_most(4, table):
        table.touch(table.score("Ben", 1))
        table.tap(*"30", NEXT)
    table.has_totals(0, 30, 80, 35)


def test_a_latecomer_a_leaver_and_a_misspelt_name_with_the_computer_off(table, server):
    server.kill()
    with at_most(4 + len("Eev"), table):
        table.tap("More", "Players and seats")
        table.touch(table.field("Name"))
        table.press(*"Eev")
        table.tap("Deal them in")
    with at_most(3, table):
        table.tap("More", "Players and seats", "Ben leaves")
    with at_most(3 + len("Eve"), table):
        table.touch(table.page.locator(".players a", has_text="Eev"))
        table.touch(table.field("Name"))
        table.press(*"Eve")
        table.tap("Save name")
    expect(table.page.locator(".players .name")).to_have_text(["Ana", "Cy", "Dee", "Eve"])


def test_this_contract_and_the_next_take_no_action(table):
    banner = table.shown("[data-banner]")
    for text in ("Two books of 3", "Next: one book of 3, one run of 4"):
        assert banner.get_by_text(text).evaluate(IN_REACH)
    expect(banner.locator(".melds i")).to_have_count(6)


def test_the_app_is_small_and_opens_from_its_icon_with_no_request(table, server):
    for round in ROUNDS[:6]:
        table.play(round)
    table.saved()
    table.is_stocked()
    game = table.page.url.removeprefix(table.home)
    server.kill()
    table.open(f"{table.home}/app#{game}")
    table.sees("Round 7 of 7")
    assert not any(table.page.evaluate(TRANSFERRED).values())

    server.start()
    table.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    table.page.route(re.compile(r"/app/|since="), lambda route: route.abort())
    table.page.goto(table.home + game)
    table.tap("Ana went out", "K")
    table.sees("1 card")
    cold = table.page.evaluate(TRANSFERRED)
    assert 30_000 < sum(cold.values()) <= 70_000, cold
