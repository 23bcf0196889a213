"""A phone drops nothing that the server lacks, and one evening stays one evening."""

import re
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from sqlite3 import connect

import pytest
from playwright.sync_api import expect

from scorekeeper.storage.folder import DATABASE
from tests.browser.household import back_up, delete_for_good, merge, post, rename, stored_games
from tests.browser.phone import NEXT
from tests.browser.test_away_from_home import leave_home, start
from tests.browser.test_many_phones import SLEEP, discarding
from tests.command import run
from tests.server import Caller
from tests.worked_game import ROUNDS, WORKED

A_ROUND = ("Ana went out", "K", NEXT, "5", NEXT, "A", NEXT)
END = ("More", "End the game early")


def key_of(phone):
    return re.search(r"/games/([\w-]+)", phone.page.url)[1]


def offline(*phones, cut=True):
    for phone in phones:
        phone.context.set_offline(cut)


def test_a_table_loses_the_server_finishes_and_plays_on_and_finds_two_games(
    table, new_guest, server
):
    phones = [table, new_guest(), new_guest()]
    for round in ROUNDS[:6]:
        table.play(round)
    buys = [f"Buy for {name}" for name, count in ROUNDS[6]["buys"].items() for _ in range(count)]
    table.tap(*buys)
    table.saved()
    for phone in phones:
        phone.sees("Round 7 of 7")
        expect(phone.page.locator(".coin.spent")).to_have_count(len(buys))
    server.kill()
    for phone in phones[:2]:
        phone.play(ROUNDS[6] | {"buys": {}})
        phone.sees("Ana wins")
        phone.tap("Rematch")
        phone.sees("Dee deals")
        phone.tap(*A_ROUND)
    first = key_of(phones[2])
    server.start()

    for phone in phones:
        phone.sees("Round 2 of 7")
        phone.has_totals(0, 10, 5, 20)
    one, two = stored_games(server)
    assert (one["key"], two["rematch_of"], len(two["log"])) == (first, first, 4)
    assert {key_of(phone) for phone in phones} == {two["key"]}
    for phone in phones:
        phone.page.goto(f"{phone.home}/games/{first}")
        phone.has_totals(*WORKED["totals"].values())


def test_a_question_comes_before_an_offline_rematch_and_then_the_guests_follow(
    table, new_guest, server
):
    guest = new_guest()
    offline(table)
    guest.tap("Buy for Ben")
    guest.saved()
    table.tap("Buy for Ben", *A_ROUND, *END, "Rematch", "Buy for Cy")
    offline(table, cut=False)
    table.sees("Another phone has recorded a buy")
    table.sees("Ana, Ben, Cy and Dee, ")
    assert len(stored_games(server)) == 1
    table.tap(discarding("It is the same buy"), "End the game")
    guest.sees("Ben deals")
    guest.sees("up to 14 cards")
    assert [len(game["log"]) for game in stored_games(server)] == [6, 1]


def test_a_rematch_with_other_seats_than_the_one_begun_is_kept_beside_it(table, new_guest, server):
    guest = new_guest()
    table.tap(*A_ROUND)
    table.saved()
    offline(table)
    post(server, f"/games/{key_of(table)}/players", id="gone", kind="leave", round=2, seat=0)
    expect(guest.control("Buy for Ana")).to_have_count(0)
    guest.tap(*END, "Rematch")
    guest.sees("Round 1 of 7")
    guest.saved()
    table.tap(*END, "Rematch", *A_ROUND)
    offline(table, cut=False)
    table.sees("differ in round 1 and in who played")
    table.tap("Count this phone’s")
    for phone in (table, guest):
        phone.sees("Round 2 of 7")
        phone.has_totals(0, 10, 5, 20)


def test_a_finished_game_that_a_restore_took_away_is_still_on_the_phone(phone, server):
    restore = back_up(server)
    phone.start_game()
    phone.tap(*A_ROUND, *END, "Home")
    phone.saved()
    phone.sees("Ana won")
    restore()
    phone.reload()
    phone.sees("This phone has handed in 1 game.")
    phone.tap(re.compile("^Ana won"))
    phone.has_totals(0, 10, 5, 20)


def test_a_rematch_right_after_a_restore_waits_for_the_game_that_it_took(phone, server):
    restore = back_up(server)
    phone.start_game()
    phone.tap(*A_ROUND, *END)
    phone.saved()
    phone.page.evaluate(SLEEP, True)  # so that it has not yet heard of the restore
    restore()
    phone.tap("Rematch")
    phone.sees("Ben deals")
    phone.page.evaluate(SLEEP, False)
    phone.tap("Buy for Ben")
    phone.saved()
    first, again = stored_games(server)
    assert again["rematch_of"] == first["key"]


def test_a_game_played_away_goes_to_the_people_who_played_it(phone, server):
    with Caller(server) as caller:
        caller.start(["Ann", "Tom"])
        caller.start(["Jon", "Zed"])
        caller.start(["John", "Yan"])
    rename(server, "Tom", "Tom Senior")
    phone.reload()
    leave_home(phone)
    for names in (("Ann", "Tom"), ("Jon", "John"), ("Jon", "Zed")):
        start(phone, *names)
        phone.tap("Home")
    offline(phone)
    server.start()
    rename(server, "Ann", "Ann Smith")
    merge(server, "Jon", "John")
    with Caller(server) as caller:
        caller.start(["Ann", "Yan"])
    offline(phone, cut=False)
    phone.sees("This phone has handed in 3 games.")
    handed_in = [game["names"] for game in stored_games(server)[4:]]
    assert handed_in == [["Ann Smith", "Tom"], ["Jon", "John"], ["John", "Zed"]]

    phone.reload()
    phone.tap("New game")
    phone.fill({"Player 1": "jon", "Player 2": "Zed"})
    phone.sees("jon was merged into John")
    phone.tap("Start game")
    phone.sees("John deals")


def test_a_guest_who_comes_back_too_late_sees_the_result_and_the_tap_is_kept_beside_it(
    table, new_guest, server
):
    guest = new_guest()
    offline(guest)
    guest.tap("Buy for Ben")
    table.tap(*A_ROUND, *END)
    table.saved()
    with closing(connect(server.data_dir / DATABASE)) as database, database:
        database.execute("UPDATE game SET finished_at = datetime(finished_at, '-2 hours')")
    offline(guest, cut=False)
    guest.sees("The host chooses which one counts.")
    guest.tap("OK")
    table.sees("This game has two versions.")
    guest.sees("Ana wins")
    guest.has_totals(0, 10, 5, 20)


def test_a_game_that_was_deleted_for_good_does_not_come_back(phone, server):
    leave_home(phone)
    start(phone, "Ana", "Ben")
    phone.tap("Ana went out", "K", NEXT, "Home")
    with phone.page.expect_download() as download:
        phone.tap("Save them as a file")
    offline(phone)
    run("import", download.value.path(), "--data-dir", server.data_dir)
    server.start()
    [game] = stored_games(server)
    delete_for_good(server, game["key"])
    offline(phone, cut=False)
    phone.sees("This game was deleted for good. This phone keeps the scores.")
    phone.tap("Discard")
    expect(phone.page.locator("#ask .primary")).to_have_text("Keep them")
    phone.tap("Discard for good")
    expect(phone.page.locator(".unsent")).to_have_count(0)
    assert stored_games(server) == []


@pytest.mark.parametrize("is_away", [True, False], ids=["away", "at home"])
def test_a_phones_wrong_clock_does_not_date_a_game(phone, server, is_away):
    if is_away:
        leave_home(phone)
    phone.page.clock.set_fixed_time(datetime(2099, 1, 1, 12, tzinfo=UTC))
    start(phone, "Ana", "Ben")
    phone.tap("Ana went out", "K", NEXT)
    if is_away:
        server.start()
        phone.sees("This phone’s clock dated this game Thu 1 Jan 2099.")
        phone.tap("Give it today’s date")
    phone.saved()
    [game] = stored_games(server)
    dates = [game["played_on"], game["started_at"], *(entry["at"] for entry in game["log"])]
    today = datetime.now(UTC).date()
    assert all(abs(date.fromisoformat(each[:10]) - today) <= timedelta(1) for each in dates)


def test_games_under_an_old_address_are_copied_and_pasted_into_import(phone, new_phone, server):
    leave_home(phone)
    start(phone, "Ana", "Ben")
    phone.tap("Ana went out", "K", NEXT, "Home")
    phone.page.evaluate("addEventListener('copy', ({ target }) => (window.text = target.value))")
    phone.control("Copy them as text").tap()
    phone.sees("Copied.")
    offline(phone)
    server.start()
    other = new_phone(first="/import")
    other.page.locator("textarea").fill(phone.page.evaluate("text"))
    other.page.locator("form:has(textarea) .primary").click()
    other.tap("Import 1 game")
    other.sees("Imported 1 game")
    [game] = stored_games(server)
    assert (game["names"], len(game["log"])) == (["Ana", "Ben"], 2)


def test_home_says_what_to_do_when_the_computers_address_has_changed(phone):
    def with_a_former_address(route):
        local = route.request.url.replace("table.test", "127.0.0.1")
        reply = route.fetch(url=local, headers=route.request.all_headers()).json()
        reply["pack"]["former_address"] = "http://192.0.2.7:8742"
        route.fulfill(json=reply)

    phone.sees("No games yet")
    expect(phone.page.get_by_text("new address")).to_have_count(0)
    phone.page.route("**/app/pack", with_a_former_address)
    phone.reload()
    phone.unfold("The computer has a new address")
    phone.sees("It was http://192.0.2.7:8742.")


def test_this_is_me_outlasts_a_rename_and_a_merge(table, new_guest, server):
    ben = new_guest("Ben")
    with Caller(server) as caller:
        caller.start(["Benjamin", "Zed"])
    rename(server, "Ben", "Benny")
    table.tap("Ana went out")
    ben.sees("Benny’s cards")
    table.tap(re.compile("^Undo"))
    merge(server, "Benny", "Benjamin")
    table.tap("Cy went out")
    ben.sees("Benjamin’s cards")


def test_a_page_of_the_servers_says_that_scores_wait_and_home_asks(table, new_guest):
    other = new_guest()
    offline(table)
    table.tap("Buy for Ben")
    other.tap("Buy for Ben")
    other.saved()
    table.page.close()
    offline(table, cut=False)
    table.open(f"{table.home}/history")
    table.tap(re.compile("^This phone has scores that the computer lacks"))
    table.tap("Record another")
    other.sees("up to 17 cards")


def test_an_entry_from_a_newer_release_stops_the_replay(table):
    table.is_stocked()
    key = key_of(table)
    table.server.kill()
    table.page.evaluate(
        """(name) => {
          const copy = JSON.parse(localStorage[name]);
          copy.log.push({ id: "x", kind: "swap", round: 1, seat: 4, after: 0 });
          localStorage[name] = JSON.stringify(copy);
        }""",
        f"game:{key}",
    )
    table.open(f"{table.home}/app#/games/{key}")
    table.sees("This game needs the newer app")
    expect(table.page.locator(".players")).to_have_count(0)
