import pytest
from playwright.sync_api import expect

from tests.browser.phone import IN_REACH, NEXT, UNDO
from tests.worked_game import ROUNDS


def discarding(answer):
    return f"{answer} Discards this phone’s tap"


HAS_HEARD = "(text) => Object.values(localStorage).some((each) => each.includes(text))"
SLEEP = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_guests_scan_and_everyone_counts_their_own_hand_at_once(table, new_guest):
    ben, cy = new_guest("Ben"), new_guest("Cy")
    expect(ben.control("Home")).to_have_count(0)
    ben.tap("Buy for Ben")
    table.sees("14 cards")
    cy.tap("Ana went out")
    ben.sees("Ben’s cards")
    cy.sees("Cy’s cards")
    expect(table.page.locator("#keypad")).to_be_hidden()

    ben.tap("K", "Q")
    cy.tap("Joker", "Save")
    cy.sees("No score yet for Ben and Dee")
    expect(ben.control("Cy 50")).to_be_visible()
    ben.tap("7", "Save", "Count hands", "5", "Save round")
    for phone in (table, ben, cy):
        phone.sees("Round 2 of 7")
        phone.has_totals(0, 25, 50, 5)

    ben.reload()
    table.tap("Dee went out")
    ben.sees("Ben’s cards")


def test_a_change_disturbs_neither_a_hand_nor_the_focus_nor_the_scroll(table, new_guest):
    table.play(ROUNDS[0])
    other = new_guest(size=(390, 400))
    other.tap("Sheet")
    sheet, cell = other.page.locator("#sheet .scroll"), other.score("Cy", 1)
    cell.focus()
    sheet.evaluate("(sheet) => sheet.scrollTo(0, 90)")
    table.tap("Buy for Dee", "Ana went out", "K", NEXT)
    other.has_totals(0, 35, 80, 35)
    expect(cell).to_be_focused()
    assert sheet.evaluate("(sheet) => sheet.scrollTop") == 90

    other.page.set_viewport_size({"width": 390, "height": 664})
    other.touch(other.score("Cy", 2))
    other.tap("A", "3")
    table.tap("2", NEXT, "2", NEXT)
    other.has_totals(0, 35, 85, 40)
    expect(other.shown("#pad-cards button")).to_have_text(["A", "3"])
    expect(other.control("3")).to_be_focused()

    # Two scores for one hand: the later phone sees both, and chooses.
    other.tap(NEXT)
    other.sees("Cy already has 5 for round 2 (2). This phone says 25 (A 3).")
    expect(other.control(discarding("Keep 5"))).to_be_visible()
    other.tap("Change it to 25")
    table.has_totals(0, 35, 105, 40)


def test_a_phone_that_wakes_catches_up(table, new_guest):
    other = new_guest()
    other.page.evaluate(SLEEP, True)
    table.play(ROUNDS[0])
    table.saved()
    other.sees("Round 1 of 7")
    other.page.evaluate(SLEEP, False)
    other.sees("Round 2 of 7")


def test_one_buy_tapped_on_two_phones_is_one(table, new_guest):
    other = new_guest()
    other.tap("Redeal")
    other.saved()
    table.wait_until(HAS_HEARD, '"kind":"redeal"')
    other.page.evaluate(SLEEP, True)
    table.tap("Buy for Ben")
    table.saved()
    other.tap("Buy for Ben", discarding("It is the same buy"))
    expect(other.control("Undo the redeal")).to_be_visible()
    other.page.evaluate(SLEEP, False)

    table.tap("Buy for Cy")
    expect(other.control("Buy for Cy").locator(".spent")).to_have_count(1)
    other.tap("Buy for Cy")  # with the first in view, it is another
    for phone in (table, other):
        bought = phone.in_sheet('[data-round="1"] .bought')
        expect(bought).to_have_text(["", "1 buy", "2 buys", ""])


def test_a_rematch_on_two_phones_is_one_game_and_the_table_follows(table, new_guest):
    ben, cy = new_guest("Ben"), new_guest("Cy")
    table.tap("Ana went out", "K", NEXT, "K", NEXT, "K", NEXT, "More", "End the game early")
    cy.sees("Ana wins")
    cy.page.evaluate(SLEEP, True)
    ben.tap("Rematch")
    table.sees("Ben deals 11")
    cy.tap("Rematch", "Buy for Cy")
    for phone in (table, ben):
        phone.sees("14 cards")
    table.page.go_back()
    table.sees("Go to the rematch")


def test_a_revoked_guest_sees_nothing_more_and_hands_in_only_under_the_new_link(table, new_guest):
    guest, watcher = new_guest(), new_guest()
    guest.context.set_offline(True)
    guest.tap("Buy for Ben")
    table.tap("More", "Share with other phones", "Revoke the link and make a new one")
    table.sees("This is the new one.")
    link = table.page.get_by_label("Or send this link").input_value()
    table.tap("Back")
    guest.context.set_offline(False)
    for phone in (guest, watcher):
        phone.sees("Your guest link no longer works.")
    guest.sees("1 tap waiting")
    assert "Dee" not in watcher.page.evaluate("JSON.stringify(localStorage)")
    table.sees("Buy")
    expect(table.page.locator(".coin.spent")).to_have_count(0)

    guest.page.goto(link)
    table.sees("14 cards")


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_a_tablet_shows_the_table_and_the_sheet_side_by_side(table, new_guest, size):
    tablet = new_guest(size=size)
    table.play(ROUNDS[0])
    tablet.has_totals(0, 25, 80, 35)
    parts = tablet.page.locator(".players .total, .sheet tfoot td").all()
    assert [part.evaluate(IN_REACH) for part in parts] == [True] * 8
    assert parts[0].bounding_box()["height"] >= 44


def test_an_untouched_keypad_does_not_outstay_its_round(table, new_guest):
    ana, ben = new_guest("Ana"), new_guest("Ben")
    table.tap("Cy went out")
    ben.sees("Ben’s cards")
    table.tap(UNDO)
    expect(ben.page.locator("#keypad")).to_be_hidden()

    ana.tap("Ana went out")
    ben.tap("K", "Save")
    ana.sees("Another phone has entered 10")
    table.tap("Count hands", "2", NEXT, "2", NEXT)
    ana.sees("Round 2 of 7")
    table.tap("Cy went out")
    ana.sees("Ana’s cards")


def test_mending_a_doubted_total_does_not_overwrite_another_phones_score(table, new_guest):
    other = new_guest("Ben")
    table.tap("Ana went out", "Type total", "3", "3")
    other.tap("K", "Q", "Save")
    other.saved()
    table.tap(NEXT, "Change it", "3", "5", NEXT)
    table.sees("Ben already has 20")


def test_a_live_update_moves_no_choice_to_another_player(table, new_guest):
    other = new_guest()
    other.tap("Bonus")
    other.pick("For whom?", "Cy")
    table.tap("More", "Players and seats", "Ben leaves")
    expect(other.page.get_by_role("radio")).to_have_count(3)
    expect(other.page.get_by_role("radio", name="Cy")).to_be_checked()
