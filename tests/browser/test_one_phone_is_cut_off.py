"""Whether two taps are one is decided by what each phone had seen."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.phone import NEXT, UNDO
from tests.worked_game import ROUNDS


@pytest.fixture
def ben(new_guest):
    return new_guest("Ben")


@contextmanager
def cut_off(phone, others):
    phone.context.set_offline(True)
    yield
    others.saved()
    phone.context.set_offline(False)


def test_a_last_hand_is_asked_about_before_the_phone_follows_a_rematch(table, ben):
    table.tap("Ana went out")
    ben.sees("Ben’s cards")
    with cut_off(ben, table):
        ben.tap("5", "Save")
        table.tap("Joker", NEXT, "K", NEXT, "K", NEXT, "More", "End the game early", "Rematch")
        table.sees("Ben deals")
    ben.sees("Ben already has 50 for round 1 (Joker). This phone says 5 (5).")
    ben.press("Escape")
    ben.tap("Answer it", "Change it to 5")
    ben.sees("Ben deals")
    ben.page.go_back()
    ben.has_totals(0, 5, 10, 10)
    expect(ben.control("Carry on playing")).to_have_count(0)


def test_a_buy_that_may_be_another_is_asked_about(table, ben):
    with cut_off(ben, table):
        table.tap("Buy for Ben")
        ben.tap("Buy for Ben")
    ben.tap("Record another")
    table.sees("17 cards")


def test_a_redeal_is_one_question_and_then_its_round_stands(table, ben):
    with cut_off(ben, table):
        table.tap("Buy for Cy")
        ben.tap("Redeal", "Buy for Ben", "Buy for Ben", "Ben went out")
        ben.tap("K", NEXT, "5", NEXT, "A", NEXT)
    ben.tap("Redeal anyway")
    ben.has_totals(10, 0, 5, 20)
    expect(table.in_sheet('[data-round="1"] .bought')).to_have_text(["", "2 buys", "", ""])


def test_a_phone_moves_on_while_it_lacks_the_others_hands(table, ben):
    with cut_off(ben, table):
        table.play(ROUNDS[0] | {"buys": {}})
        ben.tap("Ana went out", "K", "Q", "7", "Save", "Buy for Ben", "Round 2")
        ben.sees("Round 2 of 7")
    ben.has_totals(0, 25, 80, 35)
    table.sees("14 cards")


def test_a_total_that_was_corrected_raises_no_question_and_undo_goes_two_back(table, ben):
    table.tap("Buy for Cy")
    ben.tap("Buy for Ben", "Buy for Dee")
    ben.saved()
    with cut_off(ben, table):
        ben.tap(UNDO, UNDO, "Ana went out", "Type total", *"33", "Save", "Keep 33", "Sheet")
        ben.touch(ben.score("Ben", 1))
        ben.tap(*"35", NEXT, "Close")
    ben.has_totals(0, 35, 0, 0)
    expect(table.in_sheet('[data-round="1"] .bought')).to_have_text(["", "", "1 buy", ""])


def test_next_moves_on_when_another_phone_has_saved_the_hand(table, ben):
    table.tap("Ana went out")
    ben.tap("K", "Save")
    table.sees("Another phone has entered 10")
    table.tap(NEXT)
    table.sees("Cy’s cards")
