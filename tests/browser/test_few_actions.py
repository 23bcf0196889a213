"""An action is one tap or one keystroke. None of these may need scrolling."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.phone import IN_REACH, NEXT
from tests.worked_game import PLAYERS, ROUNDS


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


def test_recording_a_buy(table):
    with at_most(1, table):
        table.tap("Buy for Ben")
    table.sees("Ben bought: 2 penalty cards, 1 buy left")
    table.sees("14 cards, 2 penalty")
    expect(table.control("Buy for Ben").locator(".coin:not(.spent)")).to_have_count(1)


def test_scoring_a_round_from_cards_and_correcting_it(table):
    with at_most(16, table):
        table.play(ROUNDS[0] | {"buys": {}})
    table.has_totals(0, 25, 80, 35)
    table.tap("Sheet")
    with at_most(3, table):
        table.touch(table.score("Ben", 1))
        expect(table.page.locator("#pad-cards button")).to_have_text(["K", "Q", "7"])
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


def test_this_contract_and_the_next_take_no_action(table):
    banner = table.page.locator("[data-banner]:visible")
    for text in ("Two books of 3", "Next: one book of 3, one run of 4"):
        assert banner.get_by_text(text).evaluate(IN_REACH)
    expect(banner.locator(".melds i")).to_have_count(6)


def test_a_cold_load_of_the_table_is_at_most_30_kb_and_a_warm_one_is_the_page_alone(table):
    for round in ROUNDS[:6]:
        table.play(round)
    table.saved()
    devtools = table.context.new_cdp_session(table.page)
    devtools.send("Network.enable")
    sizes = []
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))

    def load():
        sizes.clear()
        table.page.goto(table.page.url)
        table.page.wait_for_timeout(1000)  # for the icon; the live request is never idle
        return [size for size in sizes if size]

    devtools.send("Network.clearBrowserCache")
    cold = load()
    print(f"cold load: {sum(cold)} bytes in {len(cold)} responses, headers included")
    assert len(cold) > 1
    assert sum(cold) <= 30_000
    assert len(load()) == 1
