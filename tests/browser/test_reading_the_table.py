import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import IN_REACH, NEXT
from tests.worked_game import ROUNDS

EIGHT = [
    "Christopher Anderson",
    "Christopher Andrews",
    "Grandma Josephine",
    "Grandma Wilhelmina",
    "Bartholomew",
    "María José",
    "Carol",
    "Cy",
]
TWINS = ["Grandma Josephine", "Grandma Josephina", "Andersen", "Anderton", "Wolfgang", "Cy"]
# The letters of each name that are in view.
READABLE = """(names) => names.map((name) => {
  const share = Math.min(1, name.clientWidth / name.scrollWidth);
  return name.textContent.slice(0, share < 1 ? name.textContent.length * share - 1 : undefined);
})"""
CUT = "(all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.innerText)"


@pytest.mark.parametrize(
    ("size", "players"), [((390, 664), EIGHT), ((320, 568), EIGHT), ((390, 664), TWINS)]
)
def test_no_two_shortened_names_look_alike(new_phone, size, players):
    phone = new_phone(size=size)
    phone.begin(players)
    for taps, names in (
        ([], ".players .name"),
        (["Cy went out"], "#pad-seats bdi"),
        (["Type total"], "#pad-seats bdi"),
        (["Close", "Sheet"], ".sheet thead bdi"),
    ):
        phone.tap(*taps)
        expect(phone.shown(names)).to_have_count(len(players))
        assert len(set(phone.shown(names).evaluate_all(READABLE))) == len(players), names


def test_two_long_names_that_nearly_fit_are_told_apart_by_a_word(new_phone):
    phone = new_phone(size=(640, 340))
    phone.begin(EIGHT[:2])
    expect(phone.page.locator(".players .name")).to_contain_text(["Anderson", "Andrews"])


@pytest.mark.parametrize("size", [(390, 664), (375, 553), (360, 560), (320, 568)])
def test_eight_players_fit_with_their_buys_and_the_dealer_marked(new_phone, size):
    phone = new_phone(size=size)
    phone.begin(EIGHT)
    phone.may_scroll = False
    rows = phone.page.locator(".players li")
    for dealer in range(7):
        expect(rows.nth(dealer)).to_contain_text("Dealer")
        for _ in range(2):
            shown = rows.locator(".total, .buy, .coins")
            assert shown.evaluate_all(f"(all) => all.map({IN_REACH})") == [True] * 24
            phone.tap("Buy for Cy")
        phone.tap("Cy went out")
        phone.page.keyboard.type("*\n" * 7)
    phone.tap("Sheet")
    totals = phone.page.locator(".sheet tfoot td")
    expect(totals).to_have_count(8)
    assert totals.evaluate_all(f"(all) => all.every({IN_REACH})")


def test_seventeen_cards_are_all_in_view_on_a_small_phone(new_phone):
    phone = new_phone(size=(320, 568))
    phone.begin()
    phone.tap("Buy for Ben", "Buy for Ben", "Ana went out")
    phone.page.keyboard.type("1" * 17)
    cards = phone.shown("#pad-cards button")
    assert cards.evaluate_all(f"(all) => all.map({IN_REACH})") == [True] * 17
    assert phone.control(NEXT).evaluate(IN_REACH)


def test_the_sheet_shows_running_totals(table):
    table.play(ROUNDS[0])
    table.play(ROUNDS[1])
    table.tap("Sheet", "Running totals")
    expect(table.page.locator('[data-round="2"] .score')).to_have_text(["40", "25", "85", "70"])


def test_a_rounds_scores_stand_in_the_rows_and_cover_nobody(new_phone):
    phone = new_phone(size=(320, 568))
    phone.begin(EIGHT)
    phone.tap("Cy went out")
    phone.page.keyboard.type("**kkkk\n" * 7)
    marks = phone.page.locator(".players .scored")
    expect(marks).to_have_text([*["+140"] * 7, "out"])
    assert marks.evaluate_all(f"(all) => all.every({IN_REACH})")
    header = phone.page.locator("[data-banner]").inner_text()
    assert ("Andrews" in header, "Grandma" in header) == (True, False)
    total, buy = (phone.page.locator(each).last.bounding_box() for each in (".total", ".buy"))
    assert total["y"] + total["height"] / 2 == pytest.approx(buy["y"] + buy["height"] / 2, abs=1)
    phone.tap("Buy for Cy")
    expect(marks).to_have_count(0)


@pytest.mark.parametrize("size", [(320, 568), (375, 553)])
def test_in_large_text_the_keypad_cuts_no_name_twice_and_no_number(new_phone, size):
    phone = new_phone(size=size)
    phone.page.evaluate("localStorage['large text'] = true")
    phone.begin(["Alexandra", "Alexander", *TWINS[:4]])
    phone.tap("Alexandra went out", "Type total", "1", "4", "0", NEXT)
    expect(phone.page.locator("#pad-title")).to_have_text(re.compile("^A.*ra went out$"))
    expect(phone.page.locator("#pad-name")).to_have_text(re.compile("ne’s hand$"))
    expect(phone.page.locator("#keypad .undo")).to_contain_text("140")
    assert phone.page.locator("#keypad :is(.phrase, .undo small)").evaluate_all(CUT) == []
    in_view = phone.page.locator("#pad-total, #keypad button")
    assert in_view.evaluate_all(f"(all) => all.every({IN_REACH})")


def test_a_contract_without_melds_is_explained_on_the_table(phone):
    phone.begin(["Ana", "Ben"], rules="carioca")
    for _ in range(8):
        phone.tap("Ana went out", "K", NEXT)
    phone.sees("Escala sucia is 13 cards in a row, of any suits.")
