import re

import pytest
from playwright.sync_api import expect

from scorekeeper.rules.presets import SHANGHAI
from tests.browser.axe import violations
from tests.browser.phone import NEXT, UNDO
from tests.worked_game import PLAYERS, ROUNDS


def open_editor(phone, ref="shanghai"):
    phone.page.goto(f"{phone.home}/rules/{ref}")
    phone.tap("Change these rules")
    phone.page.wait_for_url("**/edit")


def by_hand(phone, fields):
    """A box takes a tap before the typing, and a list takes two."""
    for label, value in fields.items():
        phone.touch(phone.field(label))
        if phone.field(label).evaluate("(node) => node.nodeName") == "SELECT":
            phone.field(label).select_option(label=value)
            phone.actions += 1
        else:
            phone.page.keyboard.type(str(value))


def contracts(phone):
    return phone.page.locator(".round summary")


def saved_page(phone):
    """Saves the editor's rules, and gives what their page says."""
    phone.tap("Save these rules")
    phone.page.wait_for_url(re.compile("/new"))
    phone.page.goto(f"{phone.home}/rules/1")
    return " ".join(phone.page.get_by_role("main").inner_text().split())


def test_ten_early_wild_twos_three_buys_and_five_values_take_15_taps_at_most(phone):
    open_editor(phone)
    by_hand(phone, {"2": 20, "8": 5, "9": 5, "A": 15, "Joker": 25})
    phone.tap("3")
    by_hand(phone, {"Wild in every round": "twos"})
    by_hand(phone, {f"Round {number}: deal": 10 for number in range(1, 5)})
    page = saved_page(phone)
    assert phone.actions <= 15
    assert re.findall(r"wild(?: · no discard)? (\d+ \d)", page) == ["10 3"] * 4 + ["11 3"] * 3
    assert "2 20 3–9 5 10–K 10 Ace 15 Joker 25" in page
    assert "Twos are wild" in page


def test_a_rounds_own_deal_wins_over_that_of_every_round(phone):
    open_editor(phone)
    phone.fill({"Cards dealt in every round": 12, "Round 7: deal": 13})
    assert re.findall(r" (1\d) 2 ", saved_page(phone)) == ["12"] * 6 + ["13"]


def test_what_is_typed_on_new_game_reaches_the_editor_and_back_shows_what_was_saved(phone):
    phone.tap("New game")
    phone.fill({"Player 1": "Ana", "Ace": 15, "Joker": 25, "Buys": 3})
    for way_out in ("Cancel", "Save these rules"):
        expect(phone.field("Ace")).to_have_value("15")
        phone.tap("Change these rules")
        expect(phone.field("A")).to_have_value("15")
        phone.tap(way_out)
    phone.sees("Our Shanghai")
    for label, value in {"Player 1": "Ana", "Ace": "15", "Joker": "25", "Buys": "3"}.items():
        expect(phone.field(label)).to_have_value(value)
    phone.page.go_back()
    phone.page.wait_for_url("**/rules/last/edit")
    expect(phone.field("Name of these rules")).to_have_value("Our Shanghai")
    expect(phone.field("Joker")).to_have_value("25")


def test_rounds_are_added_moved_and_removed_with_the_server_out_of_reach(phone):
    open_editor(phone)
    phone.context.set_offline(True)
    phone.tap("Add a round")
    expect(contracts(phone).last).to_have_text("3 runs")
    phone.page.keyboard.type("run of 13")
    phone.fill({"Round 8: your name for it, if you like": "Big"})
    phone.tap("Move up round 8", "Move up round 7")
    phone.touch(contracts(phone).first)
    phone.tap("Move down round 1", "Remove round 2")
    phone.context.set_offline(False)
    assert re.search(
        "1. One book of 3, one run of 4 .* 5. Big One run of 13 11 2 6. One book of 3, two runs "
        "of 4 11 2 7. Three runs of 4 No discard 11 2 Card values",
        saved_page(phone),
    )


def test_the_draft_survives_back_a_reload_and_a_refusal_but_not_saving(phone):
    def has_the_draft():
        expect(phone.field("Joker")).to_have_value("25")
        expect(contracts(phone)).to_have_count(8)
        expect(phone.field("Bonus 1: name")).to_have_value("Exact cut")
        expect(phone.field("We play the Shanghai call")).to_be_checked()
        expect(phone.control("Any")).to_have_attribute("aria-pressed", "true")

    open_editor(phone)
    phone.tap("Any", "Add a round", "Add a bonus or penalty")
    phone.fill({"Joker": 25, "Bonus 1: name": "Exact cut"})
    phone.field("We play the Shanghai call").check()
    phone.field("Joker").press("Enter")
    phone.page.reload()
    phone.sees("It is not saved yet")
    has_the_draft()
    phone.page.go_back()
    phone.tap("Change these rules")
    has_the_draft()
    phone.tap("Save these rules")
    phone.sees("Fill this in too")
    for step in (phone.page.reload, phone.page.go_back, phone.page.go_forward):
        has_the_draft()
        step()
    phone.fill({"Bonus 1: points": 50})
    assert "Exact cut: −50" in saved_page(phone)
    open_editor(phone)
    expect(phone.field("Joker")).to_have_value("50")


def test_a_draft_outlasts_a_save_that_never_arrived_until_it_is_given_up(phone):
    open_editor(phone)
    editor = phone.page.url
    phone.fill({"Joker": 25})
    phone.page.route(editor, lambda route: route.fulfill(status=502, body="Down"), times=1)
    phone.tap("Save these rules")
    phone.sees("Down")
    phone.page.goto(editor)
    expect(phone.field("Joker")).to_have_value("25")
    phone.tap("Start again")
    expect(phone.field("Joker")).to_have_value("50")
    phone.page.wait_for_load_state()
    phone.fill({"Joker": 25})
    phone.page.once("dialog", lambda dialog: dialog.accept())
    phone.tap("Cancel", "Change these rules")
    expect(phone.field("Joker")).to_have_value("50")


def test_a_draft_of_a_games_rules_keeps_its_rounds_while_play_goes_on(table):
    game = table.page.url.partition("?")[0]
    table.page.goto(f"{game}/rules/edit")
    table.fill({"Round 7: deal": 13})
    table.tap("See what changes")
    table.sees("Round 7: deal 13")
    table.page.goto(game)
    table.ready()
    table.play(ROUNDS[0])
    table.saved()
    table.page.goto(f"{game}/rules/edit")
    table.sees("Played")
    table.tap("See what changes")
    expect(table.page.get_by_role("listitem")).to_have_text(["Round 7: deal 13"])
    table.page.wait_for_load_state()
    table.page.once("dialog", lambda dialog: dialog.accept())
    table.tap("Cancel", "More", "Change the rules")
    expect(table.field("Round 7: deal")).to_have_value("11")


def test_rules_are_saved_with_scripts_off(new_phone):
    phone = new_phone(java_script_enabled=False)
    open_editor(phone)
    phone.fill({"Joker": 25, "Round 1: buys": "3", "Bonus 1: name": "Cut", "Bonus 1: points": 5})
    assert re.search("Two books of 3 11 3 .* Joker 25 .* Cut: −5", saved_page(phone))


@pytest.mark.parametrize("ref", ["carioca", "continental"])
def test_the_editor_is_accessible_on_a_small_phone(new_phone, ref):
    phone = new_phone(size=(320, 568))
    open_editor(phone, ref)
    phone.tap("Add a round", "Add a bonus or penalty")
    assert violations(phone) == []
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_family_builds_its_rules_in_the_editor_and_plays_them(phone):
    open_editor(phone)
    phone.fill({"Name of these rules": "The cabin", "8": 5})
    phone.fill({"2": 20, "A": 15, "Penalty cards with each buy": 1, "Points that a buy costs": 2})
    phone.tap("Any", "Add a bonus or penalty")
    phone.fill({"Bonus 1: name": "Exact cut", "Bonus 1: points": 10})
    phone.unfold("3 runs")
    phone.tap("Remove round 7")
    phone.unfold("1 book, 2 runs")
    phone.fill({"Round 6: contract": "1 book, 1 run of 7", "Round 6: deal": 13})
    phone.tap("Save these rules")
    phone.sees("The cabin")
    phone.fill({"Player 1": "Ana", "Player 2": "Ben"})
    phone.tap("Start game")

    phone.tap("Buy for Ben", "Buy for Ben", "Bonus")
    phone.pick("For whom?", "Ben")
    phone.tap("Exact cut −10")
    phone.sees("up to 15 cards")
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


def test_a_joker_raised_from_round_5_is_in_the_rematch_and_both_games_in_the_usual_records(
    table, new_guest, server
):
    def early_rounds(phone):
        phone.tap("Sheet")
        cells = [phone.score(name, n).inner_text() for n in range(1, 5) for name in PLAYERS]
        phone.tap("Table")
        return cells

    for round in ROUNDS[:4]:
        table.play(round)
    guest = new_guest()
    before = early_rounds(table)
    table.tap("More", "Change the rules")
    table.fill({"Joker": 75})
    table.tap("4", "See what changes")
    table.pick("For how long?", "From now on")
    table.tap("From this round")
    expect(guest.page.get_by_role("img", name="4 left")).to_have_count(4)
    assert early_rounds(table) == early_rounds(guest) == before

    hands = ("Ana went out", "Joker", NEXT, "K", NEXT, "K", NEXT)
    table.tap(*hands * 3)
    totals = [sum(round["points"][name] for round in ROUNDS[:4]) for name in PLAYERS]
    table.has_totals(*map(sum, zip(totals, (0, 225, 30, 30), strict=True)))
    table.is_stocked()
    server.kill()
    table.tap("Rematch", *["Buy for Cy"] * 4, *hands * 7)
    table.sees("Ana wins")
    server.start()
    table.has_totals(0, 7 * 75, 70, 70)

    table.page.goto(f"{table.home}/history?rules={SHANGHAI.fingerprint}")
    expect(table.page.get_by_role("link", name="Ana won")).to_have_count(2)
    expect(table.page.get_by_text("rules changed")).to_have_count(1)


def test_jokers_become_25_and_the_call_is_turned_on_mid_game(table):
    table.play(ROUNDS[0])
    table.saved()
    table.tap("More", "Change the rules")
    table.field("We play the Shanghai call").check()
    table.fill({"Joker": 25, "Points for being caught": 5})
    table.tap("See what changes")
    expect(table.page.get_by_role("row", name="Cy")).to_have_text(re.compile(r"Cy\s*80\s*55"))
    table.tap("The whole game")
    table.has_totals(0, 25, 55, 35)

    table.tap("Shanghai")  # between two rounds, it may be meant for either
    expect(table.field("Round")).to_have_value("")
    table.tap("Close", "Ana went out", "Close")
    table.actions = 0
    table.tap("Shanghai")
    table.pick("Who called it?", "Ana")
    table.pick("Who was caught?", "Dee")
    table.tap("Record the call")
    assert table.actions == 4
    table.has_totals(0, 25, 55, 40)
    expect(table.page.locator(".holding")).to_have_text(["up to 10 cards", "up to 12 cards"])
    table.tap(UNDO, UNDO)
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
    phone.fill({"For whom?": "Dee", "Points, with a minus to take them off": -15})
    phone.tap("Save")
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
    table.page.goto(table.page.url.partition("?")[0] + "/rules")
    sheet = table.page.get_by_role("table", name="Shanghai")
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
