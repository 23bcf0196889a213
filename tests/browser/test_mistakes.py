import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import NEXT, UNDO
from tests.worked_game import ROUNDS


def bounce(phone, name):
    """Two taps 150 ms apart by the page's clock, however slowly this machine runs them."""
    phone.page.wait_for_timeout(600)
    box = phone.control(name).bounding_box()
    now = phone.page.evaluate("Date.now()") / 1000
    devtools = phone.context.new_cdp_session(phone.page)
    for delay in (0, 0.15):
        spot = {"x": box["x"] + box["width"] / 2 + delay * 20, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": now + delay}
            devtools.send("Input.dispatchMouseEvent", event | spot)
        phone.saved()
    phone.page.wait_for_timeout(700)


def test_a_bounced_tap_is_one_tap_but_two_threes_are_two(table):
    table.tap("Buy for Ana")
    bounce(table, "Buy for Ben")
    table.sees("Ben bought: 2 penalty cards, 1 buy left")
    bounce(table, UNDO)
    table.sees("Ana bought")
    bounce(table, "Dee went out")  # which brings a key under the finger
    bounce(table, "3")
    expect(table.shown("#pad-cards button")).to_have_text(["3", "3"])


def test_a_third_buy_is_refused_and_can_be_recorded_anyway(table):
    table.tap(*["Buy for Ben"] * 3)
    table.sees("Ben has 2 buys in round 1, and the limit is 2")
    table.tap("Cancel")
    table.sees("up to 17 cards")
    table.tap("Buy for Ben", "Record it anyway")
    table.sees("past the limit")
    expect(table.control("Buy for Ben")).to_contain_text("1 over")
    expect(table.in_sheet(".bought.over")).to_have_text("3 buys!")

    table.tap("Table", "Redeal")
    table.saved()
    expect(table.page.locator(".coin.spent, .over")).to_have_count(0)
    table.sees("Ana deals 11")


def test_more_cards_than_a_hand_holds_are_asked_about(table):
    table.tap("Ana went out", *"2" * 12, NEXT)
    table.sees("That is 12 cards")
    table.tap("Change it", "Erase", NEXT)
    table.has_totals(0, 55, 0, 0)


def test_a_half_entered_hand_survives_a_reload_and_a_closed_tab(table):
    table.tap("Ana went out", "K", NEXT, "Joker", "A")
    table.reload()
    table.sees("Cy’s cards")
    expect(table.shown("#pad-total")).to_have_text("70")
    table.tap("3")
    url = table.page.url
    table.page.close()
    table.open(url)
    expect(table.shown("#pad-total")).to_have_text("75")


def test_undo_walks_back_and_says_what_it_will_undo(table):
    table.play(ROUNDS[0])
    table.sees("Round 1: Ana out, Ben 25, Cy 80, Dee 35")
    table.tap("Undo Dee’s 35")
    table.sees("No score yet for Dee")
    table.tap("Count hands")
    expect(table.shown("#pad-total")).to_have_text("0")
    for what, shown in (
        ("Cy’s 80", "Cy’s cards"),
        ("Ben’s 25", "Ben’s cards"),
        ("Ana out", "Ben bought"),
    ):
        table.tap(f"Undo {what}")
        table.sees(shown)
    table.has_totals(0, 0, 0, 0)


def test_the_wrong_player_out_is_mended_while_counting(table):
    table.tap("Ana went out", "Ana out", "Ben went out")
    table.sees("Ana’s cards")
    table.tap("K", NEXT, "2", NEXT, "A", NEXT)
    table.has_totals(10, 0, 5, 20)


@pytest.mark.parametrize("cell", ["Ana", "Cy"])
def test_who_went_out_is_corrected_together_with_the_missing_hand(table, cell):
    table.play(ROUNDS[0])
    table.play(ROUNDS[1])
    table.tap("Sheet")
    table.touch(table.score(cell, 1))
    table.tap("Cy went out", "A")
    table.sees("Ana’s cards")
    table.has_totals(40, 25, 85, 70)
    table.tap("Save")
    table.has_totals(60, 25, 5, 70)
    table.tap(UNDO)
    table.has_totals(40, 25, 85, 70)


def test_buys_of_a_past_round_are_corrected_and_listed(table):
    table.play(ROUNDS[0])
    table.tap("Sheet")
    table.touch(table.score("Ben", 1))
    table.tap("Remove a buy", "Cy 80", "Add a buy", "Close")
    table.saved()
    expect(table.page.locator('[data-round="1"] .bought')).to_have_text(["", "", "1 buy", ""])
    table.tap("All changes")
    table.sees("Round 1: A buy was removed from Ben")


def test_a_laptop_types_a_hand(table):
    table.tap("Ana went out")
    table.press("k", "1", "0", "*", "9", "Backspace", "Enter", "Escape")
    table.sees("No score yet for Cy and Dee")
    table.has_totals(0, 70, 0, 0)


def test_a_second_phone_cannot_overwrite_a_score_unseen(table, new_guest):
    table.tap("Ana went out")
    other = new_guest()
    other.tap("Count hands", "K", NEXT)
    other.saved()
    table.tap("A", NEXT)
    table.sees("Ben already has 10 for round 1")
    table.tap(re.compile("^Keep 10"))
    table.has_totals(0, 10, 0, 0)
