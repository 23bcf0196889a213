"""A game that was begun on paper goes on in the app."""

import re

from playwright.sync_api import expect

from tests.browser.phone import NEXT
from tests.browser.test_away_from_home import leave_home
from tests.worked_game import PLAYERS, ROUNDS, WORKED

AFTER_THREE = {name: sum(round["points"][name] for round in ROUNDS[:3]) for name in PLAYERS}


def test_totals_are_carried_in_with_the_computer_off_and_corrected(phone, server):
    leave_home(phone)
    phone.tap("New game", "We have already started")
    phone.fill({f"Player {number}": name for number, name in enumerate(PLAYERS, 1)})
    phone.field("Deals first: seat 4").check()
    phone.fill({"Round to play next": 8} | {f"{n}: total so far": AFTER_THREE[n] for n in PLAYERS})
    phone.tap("Start game")
    phone.sees("enter a number from 2 to 7")
    phone.tap("OK")
    phone.fill({"Round to play next": 4, "Ben: total so far": ""})
    phone.tap("Start game")
    phone.sees("Ben: Enter a whole number")
    phone.tap("OK")
    phone.fill({"Ben: total so far": 999})
    phone.tap("Start game", "Save it")
    phone.sees("Round 4 of 7")
    phone.sees("Dee deals")
    for round in ROUNDS[3:]:
        phone.play(round)

    phone.tap("Sheet")
    expect(phone.page.locator(".sheet tbody th b")).to_have_text(["1–3", "4", "5", "6", "7"])
    phone.touch(phone.score("Ben", "1–3"))
    phone.fill({"Ben: total": AFTER_THREE["Ben"]})
    phone.tap("Save", "Table")
    phone.sees("Final scores, after 7 rounds")
    server.start()
    phone.has_totals(*WORKED["totals"].values())


def test_a_total_stays_with_its_player_and_the_draw_gives_way_to_a_tick(table):
    table.tap("Home", "New game", "We have already started")
    table.fill({"Player 1": "Ben", "Player 2": "Ana", "Round to play next": 3})
    table.fill({"Ben: total so far": "20+15", "Ana: total so far": 60})
    table.tap("Draw the first dealer")
    table.sees(re.compile(r"deals first\."))
    table.tap(re.compile("^Same players as last time"))
    expect(table.page.get_by_text(re.compile(r"deals first\."))).to_have_count(0)
    table.fill({"Cy: total so far": 5, "Dee: total so far": 10})
    table.tap("Start game")
    table.sees("Round 3 of 7")
    table.has_totals(60, 35, 5, 10)


def test_the_same_players_as_last_time_include_a_latecomer_whom_the_computer_lacks(table, server):
    table.tap("Home")
    table.is_stocked()
    server.kill()
    table.tap(re.compile("^Resume"), "More", "Players and seats")
    table.fill({"Name": "Eve"})
    table.tap("Deal them in", "Home", "New game")
    expect(table.control(re.compile("^Same players"))).to_contain_text("Eve")


def test_where_contracts_decide_they_are_carried_in_too(phone):
    phone.tap("New game")
    phone.unfold("Other games")
    phone.tap(re.compile("^Frustration"), "We have already started")
    phone.fill({"Player 1": "Ana", "Player 2": "Ben", "Round to play next": 12})
    phone.fill({"Ana: total so far": 300, "Ana: contracts made": 9})
    phone.fill({"Ben: total so far": 100, "Ben: contracts made": 4})
    phone.tap("Start game", "Ana went out", "K", NEXT)
    phone.sees("Ana wins")
    phone.sees("by 5 contracts")
