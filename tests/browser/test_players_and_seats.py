"""People come and go on the phone's own screen, with the computer on or off."""

import re

from playwright.sync_api import expect

from tests.browser.household import stored_games
from tests.browser.phone import NEXT
from tests.worked_game import ROUNDS

SEATS = ("More", "Players and seats")


def test_people_join_leave_come_back_and_change_seats_with_the_computer_off(table, server):
    table.play(ROUNDS[0])
    table.saved()
    server.kill()
    table.tap(*SEATS, "Ben leaves", *SEATS, "Ben comes back")
    table.sees("Ben deals")
    table.tap(*SEATS)
    table.fill({"Name": "ana"})
    table.tap("Deal them in")
    table.sees("Ana is already at the table")
    table.tap("OK")
    table.fill({"Name": "Eve", "Points for the rounds missed": "50+30"})
    table.pick("Sits to the left of", "Ana")
    table.tap("Deal them in", *SEATS, "Dee leaves", "Ana went out", *["K", NEXT] * 3)
    table.tap(*SEATS, "Dee comes back", *SEATS, "Move Eve up", "Dee deals", "Close")
    expect(table.page.locator(".players .name")).to_have_text(["Eve", "Ana", "Ben", "Cy", "Dee"])
    table.sees("Dee deals 11")
    server.start()
    table.has_totals(0, 35, 90, 90, 90)


def test_whoever_went_to_bed_is_marked_afterwards_and_does_not_win(phone):
    phone.begin(["Ana", "Ben", "Grandpa"])
    phone.tap("Ana went out", "Type total", "5", NEXT, "5", NEXT)
    phone.tap("Ben went out", "5", "0", NEXT, "0", NEXT, "Keep 0")
    phone.tap("Ana went out", "7", "0", NEXT, "0", NEXT, "Keep 0", "More", "End the game early")
    phone.sees("Grandpa wins")
    phone.tap(*SEATS)
    phone.pick("Who left?", "Grandpa")
    phone.fill({"After which round?": "Round 1"})
    phone.tap("Mark as left")
    phone.sees("Ana wins")
    phone.has_totals(50, 75, 5)


def test_a_start_that_the_rules_would_now_change_can_be_kept(table):
    table.play(ROUNDS[0])
    table.tap(*SEATS)
    table.fill({"Name": "Eve"})
    table.tap("Deal them in", "Sheet")
    table.touch(table.score("Cy", 1))
    table.tap("Remove Joker", NEXT, "Keep 80")
    table.has_totals(0, 25, 30, 35, 80)
    expect(table.page.get_by_text("would now give")).to_have_count(0)


def test_totals_from_paper_can_be_entered_after_the_start_and_their_round_corrected(table):
    table.tap("More", "Totals from paper")
    totals = {"Ana: total": "20+20", "Ben: total": 10, "Cy: total": 70, "Dee: total": 0}
    table.fill({"Round to play next": 5, **totals})
    table.tap("Save", "More", "Totals from paper")
    table.fill({"Round to play next": 4})
    table.tap("Save", "Table")
    table.sees("Round 4 of 7")
    table.has_totals(40, 10, 70, 0)


def test_a_score_on_the_recap_opens_the_keypad_which_leads_back(table):
    table.play(ROUNDS[0])
    table.tap("More", "End the game early")
    table.saved()
    recap = table.page.url.partition("?")[0] + "/recap"
    table.page.goto(recap)
    table.page.locator('a[href*="round=1"][href*="seat=1"]').click()
    table.tap("Joker", "Save")
    table.page.wait_for_url(recap)
    table.has_totals(0, 75, 80, 35)


def test_a_guest_is_offered_no_change_of_seats_or_names(new_guest):
    guest = new_guest()
    game = guest.page.url.partition("?")[0]
    guest.page.goto(f"{game}?view=players")
    guest.sees("Only the host can change these.")
    guest.page.goto(f"{game}?view=player&seat=0")
    guest.sees("Score")
    expect(guest.field("Name")).to_have_count(0)


def test_a_name_that_the_scorebook_has_is_mended_away_from_it_into_someone_known(phone, server):
    phone.begin(["Ben", "Eve"])
    phone.begin(["Ana", "Bne"])
    phone.tap("Home", re.compile("^Resume.*Bne", re.S))
    server.kill()
    phone.tap(*SEATS)
    phone.fill({"Name": "Flp"})
    phone.tap("Deal them in")
    for wrong, right in (("Flp", "Flo"), ("Bne", "ana"), (None, "ben")):
        if wrong:
            phone.touch(phone.page.locator(".players a", has_text=wrong))
        else:
            phone.sees("Ana already has a seat in this game.")
            phone.tap("OK")
        phone.fill({"Name": right})
        phone.tap("Save name")
    expect(phone.page.locator(".players .name")).to_have_text(["Ana", "Ben", "Flo"])
    phone.tap("Home", "New game")
    phone.sees("Same players")
    expect(phone.page.get_by_text("Bne")).to_have_count(0)
    server.start()
    phone.wait_until("async () => (await (await fetch('/players')).text()).includes('Flo')")
    phone.wait_until("async () => !/Bne|Flp/.test(await (await fetch('/export.json')).text())")
    assert stored_games(server)[1]["names"] == ["Ana", "Ben", "Flo"]


def test_two_phones_that_each_deal_someone_in_lose_nothing(table, new_phone, server):
    other = new_phone(first=table.page.url.removeprefix(table.home))
    other.ready()
    other.context.set_offline(True)
    for phone, name, card in ((other, "Flo", "K"), (table, "Eve", "5")):
        phone.tap(*SEATS)
        phone.fill({"Name": name})
        phone.tap("Deal them in", "Ana went out", *[card, NEXT] * 4)
    table.has_totals(0, 5, 5, 5, 5)
    other.context.set_offline(False)
    other.sees("Flo 10")
    other.sees("Eve 5")
