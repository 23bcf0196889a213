"""No tap at the table changes a saved score by surprise."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import NEXT, UNDO
from tests.worked_game import PLAYERS, ROUNDS


def test_someone_who_leaves_while_hands_are_counted_is_counted(table):
    table.tap("Buy for Dee", "Ana went out", "K", NEXT, "5", NEXT, "Close")
    table.tap("More", "Players and seats", "Dee leaves")
    table.tap("Count the hand", "A", NEXT)
    table.has_totals(0, 10, 5, 20)
    expect(table.control("Buy for Dee")).to_have_count(0)
    expect(table.in_sheet('[data-round="1"] .bought')).to_have_text(["", "", "", "1 buy"])


def test_out_on_a_half_counted_round_asks_which_round(table):
    table.tap("Ana went out", "K", NEXT, "Joker", "5", "Close", "Ben went out")
    table.sees("Which round did Ben go out of?")
    table.tap("Cancel", "Ben went out", "Round 1, not Ana")
    table.sees("Ben has 10 for round 1. Going out removes that.")
    table.tap("Cancel")
    table.has_totals(0, 10, 0, 0)

    table.tap("Cy went out", "Round 1, not Ana", "Close", "Undo Cy out", "Count hands")
    expect(table.shown("#pad-cards button")).to_have_text(["★", "5"])
    table.tap("Close", "Ben went out", "Round 2")
    table.sees("Round 2 of 7")
    table.tap("Close")
    table.sees("Round 1 still needs a score for Cy and Dee.")


def test_ending_early_keeps_a_half_entered_hand_and_more_says_that_it_is_not_saved(table):
    table.tap("Ana went out", "K", "Q", "Close", "More")
    table.sees("The hand that you began for Ben is not saved.")
    table.tap("End the game early", "End the game anyway", "Carry on playing", "Count hands")
    expect(table.shown("#pad-cards button")).to_have_text(["K", "Q"])


def test_a_latecomers_start_is_no_hand_and_a_correction_offers_to_change_it(table):
    table.play(ROUNDS[0])
    table.tap("More", "Players and seats")
    table.fill({"Name": "Eve"})
    table.tap("Deal them in")
    table.tap("Eve went out", *["5", NEXT] * 4)
    table.sees("Round 2: Ana 5, Ben 5, Cy 5, Dee 5, Eve out")
    table.tap("Sheet")
    table.touch(table.score("Cy", 1))
    table.tap("Remove Joker", NEXT)
    table.has_totals(5, 30, 35, 40, 80)
    table.sees("Eve started with 80. The house rules would now give 35.")
    table.tap("Change it to 35")
    table.has_totals(5, 30, 35, 40, 35)

    table.tap("Correct")
    table.fill({"Points": 60})
    table.press("Enter")
    table.has_totals(5, 30, 35, 40, 60)
    table.page.evaluate("""() => {
      const write = CanvasRenderingContext2D.prototype.fillText;
      CanvasRenderingContext2D.prototype.fillText = function (...all) {
        (window.written ??= []).push(all[0]);
        write.apply(this, all);
      };
    }""")
    table.tap("More", "End the game early", "Picture")
    table.sees("Save the picture")
    assert "Eve|–|out|60" in "|".join(table.page.evaluate("written"))


@pytest.mark.parametrize(
    ("keys", "total"), [("5+5", 10), ("20+15+5", 40), ("20 15", 35), ("45-5", 40), ("5+10=", 15)]
)
def test_a_sum_is_typed(table, keys, total):
    table.tap("Ana went out", "Type total")
    table.page.keyboard.type(f"{keys}\n")
    table.has_totals(0, total, 0, 0)


def test_a_sum_is_tapped(table):
    table.tap("Ana went out", "Type total", *"20", "Plus", *"15", "Plus", "5")
    table.sees("20+15+5 · new total 40")
    table.tap(NEXT)
    table.has_totals(0, 40, 0, 0)


@pytest.mark.parametrize(
    ("mode", "keys", "wrong"),
    [(["Type total"], "5x5", 2), (["Type total"], "2.5", 2), ([], "5z5", 1), ([], "50", 1)],
)
def test_a_key_that_is_not_understood_is_not_skipped(table, mode, keys, wrong):
    table.tap("Ana went out", *mode)
    table.page.keyboard.type(f"{keys}\n")
    table.sees("is not understood")
    table.has_totals(0, 0, 0, 0)
    table.press(*["Backspace"] * wrong)
    expect(table.page.locator("#pad-note.error")).to_have_count(0)


def test_a_card_adds_to_a_typed_total_and_a_digit_asks_before_it_replaces_cards(table):
    table.tap("Ana went out", "K", "Q", NEXT, "Type total", *"45", NEXT, "5", NEXT, "Sheet")
    table.touch(table.score("Cy", 1))
    table.tap("Tap cards", "K", "Close")
    table.has_totals(0, 20, 55, 5)
    table.touch(table.score("Ben", 1))
    table.tap("Type total", "5", "Close")
    table.sees("Ben had K Q. You typed 5 in their place.")
    table.tap("Do not save it")
    table.has_totals(0, 20, 55, 5)


def test_a_stray_tap_does_not_change_who_won_a_round_for_chips(phone):
    phone.begin(PLAYERS[:2], "continental")
    phone.tap("Ana went out", NEXT, "Sheet")
    phone.touch(phone.score("Ana", 1))
    phone.tap("Ben -1", "Close")
    phone.sees("Your change to round 1 is not saved.")
    phone.tap("Do not save it")
    phone.has_totals(1, -1)


def test_went_down_follows_the_hand_until_someone_says_otherwise(phone):
    phone.begin(PLAYERS[:3], "frustration")
    down = phone.control("Went down")
    phone.tap("Ana went out", *"2" * 9)
    expect(down).to_have_attribute("aria-pressed", "true")
    phone.tap(NEXT, "Type total", "5")
    expect(down).to_have_attribute("aria-pressed", "true")
    phone.tap("Tap cards", NEXT, "Sheet")
    phone.touch(phone.score("Ben", 1))
    phone.tap("2", NEXT, "Table")
    contracts = phone.page.locator(".players .own")
    expect(contracts).to_contain_text(["Contract 2", "Contract 1", "Contract 2"])


def test_a_correction_that_shows_an_earlier_win_offers_to_end_the_game_there(phone):
    phone.begin(PLAYERS[:2], "rummy")
    phone.tap("Ben went out", "Type total", *"90", NEXT, "Ana went out", *"60", NEXT)
    phone.tap("Ana went out", *"60", NEXT)
    phone.sees("Ana wins")
    phone.tap("Sheet")
    phone.touch(phone.score("Ana", 1))
    phone.tap(*"100", NEXT)
    phone.sees("Ben reached 100 in round 1")
    phone.tap("Save it", "End the game there")
    phone.sees("Ben wins")
    phone.tap(UNDO, "Save it")
    phone.sees("Ana wins")
