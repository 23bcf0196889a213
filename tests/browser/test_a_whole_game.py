import pytest
from playwright.sync_api import expect

from tests.browser.phone import NEXT, UNDO
from tests.worked_game import PLAYERS, ROUNDS, WORKED

TOO_NEW = {"content_type": "text/javascript", "body": "syntax that no browser has yet"}


def standings(phone):
    """Place and name, from the top."""
    return [row.split()[:2] for row in phone.page.locator(".standings tbody tr").all_inner_texts()]


def test_the_worked_game_is_played_by_tapping_on_plain_http(table):
    assert table.page.evaluate("isSecureContext") is False
    table.may_scroll = False
    for round in ROUNDS:
        table.sees(f"Round {round['round']} of 7")
        table.sees(f"{round['dealer']} deals 11")
        table.sees(f"{PLAYERS[PLAYERS.index(round['dealer']) - 3]} plays first")
        expect(table.page.get_by_text("No discard:")).to_be_visible(visible=round["round"] == 7)
        table.play(round)
    table.sees("Ana wins")
    table.sees("by 55 points")
    assert standings(table) == [["1", "Ana"], ["2", "Cy"], ["3", "Ben"], ["4", "Dee"]]

    table.tap("Sheet")
    table.has_totals(*WORKED["totals"].values())
    for round in ROUNDS:
        for name in PLAYERS:
            cell = table.score(name, round["round"])
            points = "out" if name == round["went_out"] else str(round["points"][name])
            expect(cell.locator(".score")).to_have_text(points)
            buys = ["", "1 buy", "2 buys"][round["buys"].get(name, 0)]
            expect(cell.locator(".bought")).to_have_text(buys)

    # A correction after the game changes who won.
    table.touch(table.score("Ana", 4))
    table.tap("Joker", "K", NEXT, "Table")
    table.sees("Cy wins")
    table.tap(UNDO)
    table.sees("Ana wins")

    table.actions = 0
    table.tap("Rematch")
    table.sees("Dee deals 11")
    table.has_totals(0, 0, 0, 0)
    assert table.actions == 1


def test_with_ace_15_and_joker_25_cy_wins_it(phone):
    phone.start_game(Ace=15, Joker=25)
    for round in ROUNDS:
        phone.play(round)
    phone.sees("Cy wins")
    phone.has_totals(*WORKED["totals_with_ace_15_joker_25"].values())


def test_a_round_is_scored_and_corrected_with_scripts_off(new_phone):
    phone = new_phone(java_script_enabled=False)

    def enter(label, text):
        phone.field(label).fill(text)
        phone.tap("Save")

    phone.start_game()
    phone.tap("Buy for Ben", "Buy for Ben", "Buy for Ben")
    phone.sees("the limit is 2")
    phone.tap("Back", UNDO, "Ana went out")
    enter("Cards left", "k q z")
    phone.sees("“z” is not a card")
    expect(phone.field("Cards left")).to_have_value("k q z")
    enter("Cards left", "k q 7")
    enter("Or their total", "80")
    enter("Or their total", "36")
    phone.tap("Keep 36")
    phone.sees("Round 2 of 7")
    phone.has_totals(0, 25, 80, 36)

    phone.tap("Sheet")
    phone.touch(phone.score("Ben", 1))
    expect(phone.field("Cards left")).to_have_value("K Q 7")
    phone.tap("Change who went out")
    phone.field("If not, who did?").select_option("Dee")
    phone.field("Cards left").fill("A")
    phone.tap("Change who went out")
    phone.has_totals(20, 25, 80, 0)
    expect(phone.score("Ben", 1)).to_contain_text("1 buy")


def test_a_game_is_left_resumed_ended_early_and_carried_on(table):
    table.play(ROUNDS[0])
    table.saved()
    table.tap("Home")
    table.touch(table.page.get_by_role("link", name="Resume round 2 of 7"))
    table.tap("Ben went out", "Joker", NEXT, "Close", "More", "End the game early")
    table.sees("Round 2 still needs a score for Cy and Dee")
    table.tap("End the game anyway")
    table.sees("Ended early, after 1 round")
    table.sees("Ana wins")
    table.has_totals(0, 25, 80, 35)
    table.tap("Carry on playing")
    table.sees("No score yet for Cy and Dee")
    table.has_totals(50, 25, 80, 35)


def test_a_phone_without_the_link_types_the_code(phone, server):
    phone.is_stocked()
    phone.context.clear_cookies()
    phone.reload()
    phone.field("Household code").fill(server.code.upper())
    phone.tap("Open the scorebook")
    phone.sees("No games yet")
    assert phone.page.url == f"{phone.home}/"


@pytest.mark.parametrize("lack", ["syntax", "feature"])
def test_a_browser_that_is_too_old_gets_the_plain_sheet(phone, lack):
    if lack == "syntax":
        phone.context.route("**/app.js", lambda route: route.fulfill(**TOO_NEW))
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    else:
        phone.context.add_init_script("delete window.HTMLDialogElement")
    phone.page.goto(f"{phone.home}/app")
    phone.tap("Go to your games", "New game")
    phone.fill({"Player 1": "Ana", "Player 2": "Ben"})
    phone.tap("Start game", "Ana went out")
    phone.fill({"Cards left": "K 5"})
    phone.tap("Save")
    expect(phone.page.locator(".plain [data-total]")).to_have_text(["0", "15"])
    assert bool(phone.faults) == (lack == "syntax")
    phone.faults.clear()
