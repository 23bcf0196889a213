import re

from playwright.sync_api import expect

from tests.browser.phone import NEXT, UNDO
from tests.worked_game import PLAYERS, ROUNDS


def test_a_family_builds_its_rules_in_the_editor_and_plays_them(phone):
    phone.tap("New game")
    for number, name in enumerate(PLAYERS[:2], 1):
        phone.field(f"Player {number}").fill(name)
    phone.unfold("Other rules")
    phone.tap("Change them")
    for part in ("The rounds", "Card values", "Buying", "Bonuses and penalties"):
        phone.unfold_part(part)
    phone.fill({"Name of these rules": "The cabin", "From": "3", "To": "8"})
    phone.fill({"Points for that range": 5})
    expect(phone.field("8")).to_have_value("5")
    phone.fill({"2": 20, "A": 15, "Buys each in every round": "No limit"})
    phone.fill({"Penalty cards a buy": 1, "Points a buy": 2})
    phone.touch(phone.page.locator(".part details summary", has_text="Bonuses and penalties"))
    phone.fill({"Bonus 1: name": "Exact cut", "Bonus 1: points": 10})
    phone.unfold("7. Three runs of 4")
    phone.tap("Remove round 7")
    phone.unfold("6. One book of 3, two runs of 4")
    phone.fill({"Round 6: runs": 1, "Round 6: runs, cards in each": 7})
    phone.page.locator("#round-6").get_by_label("Cards dealt").fill("13")
    phone.tap("Save these rules")
    phone.sees("The cabin")
    expect(phone.field("Player 2")).to_have_value("Ben")
    phone.tap("Start game")

    phone.tap("Buy for Ben", "Buy for Ben", "Bonus")
    phone.pick("For whom?", "Ben")
    phone.tap("Exact cut −10")
    phone.sees("15 cards, 2 penalty")
    phone.tap("Ana went out", "2", "8", "9", "A", NEXT)
    phone.has_totals(0, 44)
    expect(phone.in_sheet('[data-round="1"] .parts')).to_have_text(["", "50 +4 −10"])
    phone.tap("Table")
    for number in range(2, 6):
        phone.sees(f"Round {number} of 6")
        phone.sees("deals 11")
        phone.tap("Ben went out", "3", "K", NEXT)
    phone.sees("One book of 3, one run of 7")
    phone.sees("Ben deals 13")
    phone.tap(*["Buy for Ana"] * 5, "Ana went out", "Joker", NEXT)
    phone.sees("Ana wins")
    phone.has_totals(4 * 15 + 5 * 2, 44 + 50)
    phone.tap("Home", "New game")
    phone.sees("The cabin")


def test_a_latecomer_joins_without_a_restart_and_people_leave_and_come_back(table):
    table.play(ROUNDS[0])
    table.saved()
    table.tap("More", "Players and seats")
    table.fill({"Name": "Eve", "Sits to the left of": "Ana"})
    table.tap("Deal them in")
    table.has_totals(0, 25, 80, 35, 80)
    table.tap("More", "Players and seats", "Dee leaves", "Ana went out")
    for name in ("Eve", "Ben", "Cy"):
        table.sees(f"{name}’s cards")
        table.tap("K", NEXT)
    table.has_totals(0, 35, 90, 35, 90)
    expect(table.page.locator(".players .name")).to_have_text(["Ana", "Eve", "Ben", "Cy"])

    table.tap("More", "Players and seats", "Dee comes back")
    expect(table.field("Points for the rounds missed")).to_have_attribute("placeholder", "55")
    table.tap("Deal them in", "More", "Players and seats")
    table.fill({"Seat 1": "Eve", "Seat 2": "Ana", "Deals round 3": "Dee"})
    table.tap("Save seats and dealer")
    table.sees("Dee deals 11")
    table.sees("Eve plays first")
    table.has_totals(0, 35, 90, 90, 90)


def test_jokers_become_25_and_the_call_is_turned_on_mid_game(table):
    table.play(ROUNDS[0])
    table.saved()
    table.tap("More", "Change the rules")
    table.unfold_part("Card values")
    table.unfold_part("Bonuses and penalties")
    table.fill({"Joker": 25, "Points for being caught": 5})
    table.field("We play the Shanghai call").check()
    table.tap("See what changes")
    expect(table.page.get_by_role("row", name="Cy")).to_have_text(re.compile(r"Cy\s*80\s*55"))
    table.tap("Change the rules")
    table.has_totals(0, 25, 55, 35)

    table.actions = 0
    table.tap("Shanghai")
    table.pick("Who called it?", "Ana")
    table.pick("Who was caught?", "Dee")
    table.tap("Record the call")
    assert table.actions == 4
    table.has_totals(0, 25, 55, 40)
    expect(table.page.locator(".holding")).to_have_text([f"{n} cards" for n in (10, 11, 11, 12)])
    table.tap(UNDO)
    table.sees("Rules changed")
    table.tap(UNDO)
    table.has_totals(0, 25, 80, 35)


def test_a_one_off_goes_to_a_past_round_from_the_sheet_and_is_removed(table):
    table.play(ROUNDS[0])
    table.tap("Sheet")
    table.touch(table.score("Cy", 1))
    table.tap("Bonus", "Penalty: add")
    table.sees("Enter the points")
    table.tap("OK")
    table.fill({"Points": 25, "For what, if you like": "Spilt the tea"})
    table.tap("Penalty: add")
    table.sees("Round 1: Spilt the tea for Cy: +25")
    table.has_totals(0, 25, 105, 35)
    table.tap("Bonus", "Remove")
    table.has_totals(0, 25, 80, 35)


def test_a_bonus_and_the_referee_work_with_scripts_off(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.start_game()
    phone.tap("Bonus")
    phone.pick("For whom?", "Dee")
    phone.fill({"Points": 15})
    phone.tap("Bonus: take off")
    phone.has_totals(0, 0, 0, -15)
    phone.tap("More", "Check a lay-down")
    phone.page.get_by_role("textbox").fill("9s 9h 9c / qd * *")
    phone.tap("Check")
    phone.sees("two jokers")


def test_the_referee_is_tapped(table):
    table.tap("More", "Check a lay-down", "9", "9", "9", "Next meld", "9", "9", "Joker", "Check")
    table.sees("Two books are of one rank")
    table.page.wait_for_load_state()
    table.tap("Erase", "Erase", "Erase")
    table.touch(table.field("Hearts"))
    table.tap("Q", "Q", "Joker", "Check")
    table.sees("Legal.")
    expect(table.page.get_by_role("img")).to_have_accessible_name("9♠ 9♠ 9♠ / Q♥ Q♥ Joker")


def test_the_rules_print_with_a_blank_sheet(table):
    table.tap("Rules")
    sheet = table.page.get_by_role("table")
    expect(sheet).to_be_hidden()
    table.page.emulate_media(media="print")
    expect(sheet.get_by_role("row").first).to_have_text("RoundAnaBenCyDee")
    expect(table.page.get_by_role("link")).to_have_count(0)
    assert len(re.findall(rb"/Type /Page\b", table.page.pdf())) == 2


def test_out_in_one_turn_is_given_while_counting_and_between_rounds_the_round_is_asked(phone):
    phone.page.goto(f"{phone.home}/new?rules=ten-round")
    phone.fill({"Player 1": "Ana", "Player 2": "Ben"})
    phone.tap(
        "Start game", "Ben went out", "Bonus", "Out in one turn −25", "Count hands", "K", NEXT
    )
    phone.has_totals(10, -25)
    phone.tap("Bonus")
    expect(phone.field("Round")).to_have_value("")
