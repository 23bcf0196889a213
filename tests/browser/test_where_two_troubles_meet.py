"""Whatever is done at home while a phone is away, every round ends in the scorebook."""

import pytest
from playwright.sync_api import expect

from tests.browser.household import back_up, merge, post, stored_games
from tests.browser.phone import FETCHED, NEXT, guest_link
from tests.browser.test_one_way_home import A_ROUND, END, key_of, offline
from tests.server import Caller, eventually


def rounds_in(server, binned=False):
    """For each game, how many rounds have a score."""
    return [
        len({entry["round"] for entry in game["log"] if entry["kind"] == "hand"})
        for game in stored_games(server)
        if bool(game["binned_at"]) == binned and game["log"]
    ]


def ends_with(server, *rounds):
    eventually(lambda: rounds_in(server) == list(rounds))


def no_questions(*phones):
    for phone in phones:
        phone.saved()
        expect(phone.page.locator("#ask")).to_have_count(0)


def merge_into_a_namesake(server, name, namesake):
    with Caller(server) as caller:
        caller.start([namesake, "Zed"])
    merge(server, name, namesake)


@pytest.fixture
def table(table):
    table.tap(*A_ROUND)
    table.saved()
    return table


@pytest.mark.parametrize("put_off", [False, True])
def test_rounds_scored_while_the_host_ends_the_game(table, server, put_off):
    offline(table)
    table.tap(*A_ROUND, *A_ROUND)
    post(server, f"/games/{key_of(table)}/entries", id="end", kind="early_end")
    offline(table, cut=False)
    table.sees("Ana, Ben, Cy and Dee, ")
    table.sees("differ in rounds 2 to 3")
    table.sees("The computer’s, ended after 1 round: Ana 0, Ben 10, Cy 5, Dee 20.")
    table.sees("This phone’s, in play after 3 rounds: Ana 0, Ben 30, Cy 15, Dee 60.")
    if put_off:
        table.press("Escape")
        table.tap("Choose one")
        expect(table.control("History")).to_be_visible()
        table.tap("Count the phone’s")
        table.touch(table.page.get_by_role("link", name="Resume round 4 of 7"))
    else:
        table.page.locator("#ask .primary").click()
    table.sees("Round 4 of 7")
    no_questions(table)
    assert (rounds_in(server), rounds_in(server, binned=True)) == ([3], [1])


def test_two_phones_that_score_the_same_rounds_otherwise_are_one_question(table, new_phone, server):
    other = new_phone(first=f"/games/{key_of(table)}")
    other.sees("Round 2 of 7")
    offline(other)
    table.tap("Buy for Ben", *A_ROUND)
    table.saved()
    other.tap("Buy for Ben", *("Ana went out", *["Joker", NEXT] * 3) * 2)
    offline(other, cut=False)
    other.tap("Count this phone’s")
    table.has_totals(0, 110, 105, 120)
    no_questions(table, other)


def test_a_hand_that_was_to_replace_another_phones_still_goes_in_whole(table, new_phone, server):
    other = new_phone(first=f"/games/{key_of(table)}")
    other.sees("Round 2 of 7")
    offline(other)
    table.tap("Ana went out", "K", NEXT)
    table.saved()
    other.tap("Ana went out", *["Joker", NEXT] * 3)
    offline(other, cut=False)
    other.sees("Ben already has 10")
    post(server, f"/games/{key_of(table)}/entries", id="end", kind="early_end", confirmed=1)
    other.tap("Change it to 50", "Count this phone’s")
    other.has_totals(0, 60, 55, 70)


def test_hands_outlast_a_going_out_that_gave_way_to_another_phones(table, new_phone, server):
    other = new_phone(first=f"/games/{key_of(table)}")
    other.sees("Round 2 of 7")
    offline(other)
    table.tap("Cy went out")
    table.saved()
    other.tap("Ana went out", *["Joker", NEXT] * 3)
    offline(other, cut=False)
    other.touch(other.page.locator("#ask button", has_text="Discards this phone’s tap"))
    other.tap("Count this phone’s")
    other.has_totals(0, 60, 55, 70)


def test_a_merge_and_then_a_restore(table, server):
    restore = back_up(server)
    table.tap(*A_ROUND * 3)
    table.saved()
    merge_into_a_namesake(server, "Ben", "Benjamin")
    table.tap("Home")
    table.sees("Benjamin")
    restore()
    table.reload()
    ends_with(server, 4)
    no_questions(table)


@pytest.mark.parametrize("by_guest", [True, False])
def test_a_merge_during_an_offline_rematch(table, new_guest, server, by_guest):
    phone = new_guest() if by_guest else table
    phone.tap(*END)
    phone.saved()
    offline(phone)
    phone.tap("Rematch")
    phone.tap(*A_ROUND * 2)
    merge_into_a_namesake(server, "Ben", "Benjamin")
    offline(phone, cut=False)
    ends_with(server, 1, 2)
    no_questions(phone)
    assert "Benjamin" in stored_games(server)[-1]["names"]


@pytest.mark.parametrize("guest_first", [True, False])
@pytest.mark.parametrize(
    ("change", "hands"),
    [({"name": "Eve", "after": 3}, 4), ({"kind": "leave", "seat": 3}, 2)],
    ids=["a latecomer", "a leaver"],
)
def test_a_restore_after_a_change_of_seats_and_a_rematch(
    table, new_guest, server, change, hands, guest_first
):
    guest, restore = new_guest(), back_up(server)
    post(server, f"/games/{key_of(table)}/players", id="change", round=2, **change)
    expect(table.page.locator(".players .total")).to_have_count(hands + 1)
    table.tap(*END, "Rematch")
    table.tap("Ana went out", *["5", NEXT] * hands)
    table.saved()
    guest.sees("Round 2 of 7")

    def scores():
        games = stored_games(server)
        return [(g["key"], g["names"], g["rematch_of"], [e["id"] for e in g["log"]]) for g in games]

    before = scores()
    offline(table, guest)
    restore()
    if guest_first:
        offline(guest, cut=False)
        guest.sees("The host chooses which one counts.")
        guest.tap("OK")
    offline(table, cut=False)
    eventually(lambda: scores() == before)
    offline(guest, cut=False)
    guest.tap("Buy for Ana")
    no_questions(table, guest)
    table.sees("14 cards")


def test_a_game_that_was_in_the_bin_at_the_backup(table, server):
    url = f"/games/{key_of(table)}"
    post(server, f"{url}/delete")
    table.sees("This game is in the bin.")
    restore = back_up(server)
    post(server, f"{url}/restore")
    table.sees("Round 2 of 7")
    table.tap(*A_ROUND * 2)
    table.saved()
    restore()
    table.sees("and in the bin")
    table.page.locator("#ask .primary").click()
    ends_with(server, 3)
    table.sees("Round 4 of 7")


@pytest.mark.parametrize("host_plays_on", [False, True])
def test_a_link_that_is_revoked_during_an_offline_rematch(table, new_guest, server, host_plays_on):
    guest = new_guest()
    table.tap(*END)
    guest.sees("Ana wins")
    offline(guest)
    guest.tap("Rematch")
    guest.tap(*A_ROUND)
    post(server, f"/games/{key_of(table)}/share")
    if host_plays_on:
        table.tap("Rematch")
        table.sees("Round 1 of 7")
    offline(guest, cut=False)
    guest.sees("Your guest link no longer works.")
    assert rounds_in(server) == [1]
    guest.page.goto(guest_link(table))
    ends_with(server, 1, 1)


def differ_after_a_backup(table, server):
    """The phone scores a round while the host ends the game. Returns the backup's restore."""
    offline(table)
    table.tap(*A_ROUND)
    post(server, f"/games/{key_of(table)}/entries", id="end", kind="early_end")
    restore = back_up(server)
    offline(table, cut=False)
    return restore


def test_a_version_that_a_restore_takes_is_handed_in_again(table, server):
    restore = differ_after_a_backup(table, server)
    table.tap("Not now")
    table.sees("Ana wins")
    restore()
    eventually(lambda: rounds_in(server, binned=True) == [2])


def test_a_spare_outlasts_the_phones_copy_of_its_game(table, server):
    key = key_of(table)
    restore = differ_after_a_backup(table, server)
    table.tap("Count this phone’s")
    ends_with(server, 2)
    with Caller(server) as caller:
        for _ in range(20):  # more than a phone keeps
            caller.start(["Eve", "Fay"])
    table.tap("Home")
    table.wait_until("(key) => !localStorage.getItem(`game:${key}`)", key)
    table.reload()
    table.wait_until(FETCHED, f"/app/games/{key}$")
    restore()
    table.reload()
    eventually(lambda: rounds_in(server, binned=True) == [2])


def test_two_phones_each_deal_someone_in_while_apart(table, new_phone, server):
    other = new_phone(first=f"/games/{key_of(table)}")
    other.sees("Round 2 of 7")
    offline(table, other)
    for phone, name in ((table, "Eve"), (other, "Fay")):
        phone.tap("More", "Players and seats")
        phone.fill({"Name": name})
        phone.tap("Deal them in")
        phone.tap("Ana went out", *["5", NEXT] * 4)
    offline(table, cut=False)
    table.saved()
    offline(other, cut=False)
    other.sees("differ in round 2 and in who played")
    assert [(game["names"][4], len(game["log"])) for game in stored_games(server)] == [
        ("Eve", 10),
        ("Fay", 10),
    ]
