import re
import struct
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from scorekeeper.rules.presets import SHANGHAI, TEN_ROUND
from tests.browser.axe import violations
from tests.browser.test_every_screen import SMALL_TARGETS, TWELVE
from tests.small_history import GAMES, played, saved, store
from tests.web.user import running


def big_game(names, rules):
    rounds = [
        " ".join("out" if s == n % len(names) else f"{15 * s + 5}+" for s in range(len(names)))
        for n in range(len(rules.rounds))
    ]
    game = played(names, *rounds, rules=rules)
    return saved("big", "2026-06-06", game, place="By the lake " * 6, note="A long note.\n" * 38)


def fill(server, *games):
    with running(server.data_dir) as app:
        store(app, *games)


def screens(phone, name):
    phone.reload()
    yield "home"
    phone.tap("History")
    phone.tap("Add a finished game")
    phone.tap("Save")
    phone.sees("at least 2 players")
    yield "adding"
    phone.tap("History")
    phone.field("Player").select_option(label=name)
    phone.page.wait_for_url("**/history?*")
    yield "history"
    phone.page.locator("a.game").first.click()
    phone.sees("Running totals")
    yield "recap"
    phone.tap("Edit details")
    phone.field("Place").fill("x" * 81)
    phone.tap("Save")
    phone.sees("80 characters at most")
    yield "details"
    phone.page.goto(f"{phone.home}/statistics")
    for page in ("statistics", "a player's statistics"):
        phone.sees("Does buying pay?")
        yield page
        if page == "statistics":
            phone.touch(phone.field("Ranking").get_by_role("link", name=name))
            phone.page.wait_for_url("**/statistics?*")
    phone.page.goto(f"{phone.home}/champions")
    yield "champions"
    phone.page.goto(f"{phone.home}/players")
    yield "players"
    phone.touch(phone.page.get_by_role("link", name=name))
    phone.sees("Listed twice?")
    yield "player"
    phone.field("The same person as").select_option(label="Dee")
    phone.tap("Merge…")
    phone.sees("cannot be undone")
    yield "merge"
    phone.page.goto(f"{phone.home}/games/big/recap")
    phone.tap("Move to the bin")
    phone.sees("Deleted games wait here")
    yield "bin"
    phone.tap("Empty the bin")
    phone.sees("Delete 2 games for good?")
    yield "emptying"
    phone.tap("Delete for good")
    phone.sees("The bin is empty")


def test_every_screen_passes_axe_and_fits_320_px_with_awkward_names(server, new_phone):
    fill(server, *GAMES, big_game(TWELVE, SHANGHAI))
    phone = new_phone(size=(320, 568))
    for screen in screens(phone, TWELVE[0]):
        phone.page.wait_for_load_state()
        assert violations(phone) == [], screen
        assert phone.page.evaluate(SMALL_TARGETS) == [], screen
        assert "<b>Ben</b>" not in phone.page.content(), screen
        for size in ("200%", "100%"):
            phone.page.evaluate("(size) => document.documentElement.style.fontSize = size", size)
            assert phone.page.evaluate("document.documentElement.scrollWidth") == 320, screen


def test_a_familys_questions_are_answered_within_two_taps_of_home(server, new_phone):
    today = datetime.now(UTC).date()
    won_by_cy = played("Ana Ben Cy", *["5 10 out"] * 3)
    fill(server, *GAMES, saved("today", str(today), won_by_cy))
    phone = new_phone()
    phone.may_scroll = False
    phone.sees(f"Cy leads {today.year}")
    dee, ben = re.compile("Dee"), re.compile("Ben 1 game")
    for taps, answers in (
        (["History"], ["Sat 7 Mar 2026"]),
        (["Ranking"], ["Rating is the share of opponents that a player finished ahead of"]),
        (["Ranking", dee], ["Last win Sat 1 Feb 2025"]),  # who has not played this year
        (["Ranking", ben], ["Best game 30 Short", "Best game 10 Lake"]),
        (["Ranking", "Sort by Wins"], ["1 Cy 1 game", "2 Ben 1 game", "2 Ana 1 game"]),
    ):
        phone.page.goto(phone.home)
        phone.tap(*taps)
        for answer in answers:
            expect(phone.page.locator("main")).to_contain_text(answer)


def test_home_and_history_give_players_the_same_colours(server, new_phone):
    fill(server, big_game(TWELVE, SHANGHAI))
    phone = new_phone()
    rows = phone.shown(".totals li")
    colours = "(all) => all.map((row) => getComputedStyle(row, '::before').backgroundColor)"
    expect(rows).to_have_count(12)
    at_home = rows.evaluate_all(colours)
    phone.page.goto(f"{phone.home}/history")
    assert (rows.evaluate_all(colours), len(set(at_home))) == (at_home, 12)


def test_a_filter_applies_when_changed_and_follows_the_way_back(server, new_phone):
    fill(server, *GAMES)
    phone = new_phone(first="/history")
    phone.fill({"Year": "2025"})
    expect(phone.shown(".game")).to_have_count(3)
    phone.page.go_back()
    expect(phone.shown(".game")).to_have_count(7)
    expect(phone.field("Year")).to_have_value("")


def test_the_recap_of_eight_players_needs_no_sliding_and_large_text_holds(server, phone):
    fill(server, big_game([f"Great-aunt {letter}" for letter in "ABCDEFGH"], SHANGHAI))
    phone.page.goto(f"{phone.home}/games/big/recap")
    assert phone.field("Score sheet").evaluate("(box) => box.scrollWidth - box.clientWidth") == 0
    phone.page.evaluate("localStorage.setItem('large text', 'true')")
    phone.reload()
    expect(phone.page.locator("html")).to_have_css("font-size", "20px")


@pytest.mark.parametrize(
    ("players", "rules"),
    [(4, SHANGHAI), (8, TEN_ROUND), (12, replace(TEN_ROUND, rounds=TEN_ROUND.rounds * 3))],
    ids=["4 by 7", "8 by 10", "12 by 30"],
)
def test_a_recap_prints_on_one_page(server, phone, players, rules):
    fill(server, big_game([f"Great-aunt {letter}" for letter in "ABCDEFGHIJKL"[:players]], rules))
    phone.page.goto(f"{phone.home}/games/big/recap")
    for paper in ("A4", "Letter"):
        pdf = phone.page.pdf(format=paper)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, paper


def test_a_wrong_person_in_an_old_game_is_mended_from_its_recap(server, phone):
    fill(server, *GAMES)
    phone.page.goto(f"{phone.home}/games/tie/recap")
    phone.tap("Change a player, or say who left", "Ben")
    phone.fill({"Name": "Dee"})
    phone.tap("Save name")
    phone.wait_until("async () => (await (await fetch('/history')).text()).includes('Ana and Dee')")
    phone.page.goto(f"{phone.home}/history?year=2025")
    expect(phone.shown(".totals").get_by_text("Ben")).to_have_count(2)  # in his other games


def test_a_notebook_is_entered_on_one_screen_and_then_mended(server, new_phone):
    fill(server, *GAMES)
    phone = new_phone(size=(320, 568), first="/history")
    phone.tap("Add a finished game")
    phone.fill({"Date": "2019-10-03", "Rules": "Shanghai"})
    phone.field("Player 1").focus()
    for typed in ("Ben", "120", "Ana", "5"):
        phone.press(*typed, "Enter")
    phone.tap("Save and add another")
    phone.sees("Added: Ana won, Thu 3 Oct 2019")
    assert phone.page.evaluate("document.documentElement.scrollHeight") == 568
    phone.field("Total 1").focus()
    phone.press("4", "0", "Enter", "9", "0", "Enter", "Enter")
    phone.sees("Added: Ben won, Thu 3 Oct 2019")
    phone.tap(re.compile("^Added"))
    phone.tap("Add a forgotten player")
    phone.field("Player 3").focus()
    phone.press(*"Cy", "Enter", *"20+15", "Enter", "Enter")
    phone.sees("Cy won by 5 points")
    phone.tap("Correct a total from paper")
    phone.fill({"Ben: total": 20})
    phone.tap("Save")
    phone.sees("Ben wins")


def test_contracts_are_asked_for_only_where_they_decide(phone):
    phone.page.goto(f"{phone.home}/history/add")
    expect(phone.field("Contracts 1")).to_be_hidden()
    phone.fill({"Rules": "Frustration", "Player 1": "Ana", "Contracts 1": 10, "Total 1": 400})
    phone.fill({"Player 2": "Ben", "Contracts 2": 8, "Total 2": 150})
    phone.tap("Save")
    phone.sees("Ana won with 10 contracts made")


def test_long_names_stay_inside_the_chart(server, phone):
    fill(server, big_game(["Ana", "Ben", "Bartholomew", "W" * 40], SHANGHAI))
    phone.page.goto(f"{phone.home}/games/big/recap")
    ends = "(all) => all.map((text) => text.getBBox()).map(({ x, width }) => x + width)"
    labels = phone.page.locator(".chart circle + text").evaluate_all(ends)
    assert (len(labels), max(labels) <= 360) == (4, True)


@pytest.mark.parametrize("names", [TWELVE[5:7], TWELVE], ids=["2 players", "12 players"])
def test_the_result_is_saved_as_a_picture_on_plain_http(server, phone, names):
    fill(server, big_game(names, SHANGHAI))
    phone.page.goto(f"{phone.home}/games/big/recap")
    phone.tap("Picture")
    with phone.page.expect_download() as download:
        phone.tap("Save the picture")
    png = download.value.path().read_bytes()
    width, height = struct.unpack(">II", png[16:24])
    assert (png[1:4], width) == (b"PNG", 1080)
    assert height > 140 * len(names)
