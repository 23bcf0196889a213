"""The evening so far, and the result to send. The phone works both out with the computer off."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from scorekeeper.rules.presets import SHANGHAI
from tests.browser.phone import IN_REACH, NEXT
from tests.worked_game import PLAYERS, ROUNDS

EVENING = datetime(2026, 3, 14, 19, tzinfo=UTC)
HOLD = """(copies) => {
  for (const key in localStorage) if (key.startsWith("game:")) delete localStorage[key];
  for (const copy of copies) localStorage[`game:${copy.key}`] = JSON.stringify(copy);
  dispatchEvent(new Event("storage"));
}"""
PAINTINGS = """const toDataURL = HTMLCanvasElement.prototype.toDataURL;
HTMLCanvasElement.prototype.toDataURL = function () {
  window.paintings = (window.paintings ?? 0) + 1;
  return toDataURL.call(this);
}"""
COPIED = "addEventListener('copy', () => (window.copied = document.activeElement.value))"


def held(key, hour, totals, ended=None, more=(), **fields):
    """A game of one round, as a phone holds it. The first player went out."""
    start = EVENING + timedelta(hours=hour)
    at = (EVENING + timedelta(hours=ended or hour + 1)).isoformat()
    hands = list(enumerate(totals.values()))[1:]
    log = [
        {"kind": "went_out", "round": 1, "seat": 0, "at": at},
        *({"kind": "hand", "round": 1, "seat": seat, "total": total} for seat, total in hands),
        {"kind": "early_end"},
        *more,
    ]
    return {
        "key": key,
        "role": "household",
        "started_at": start.isoformat(),
        "played_on": start.date().isoformat(),
        "names": list(totals),
        "players": [None] * len(totals),
        "first_dealer": 0,
        "buys_known": True,
        "rules": SHANGHAI.to_data(),
        "log": [entry | {"id": str(number)} for number, entry in enumerate(log)],
    } | fields


def hold(phone, *copies):
    phone.page.evaluate(HOLD, copies)


@pytest.fixture
def away(phone):
    phone.is_stocked()
    phone.server.kill()
    phone.context.add_init_script(f"{PAINTINGS}; {COPIED}")
    phone.open(f"{phone.home}/app#/games/last")
    return phone


def test_which_games_count(away):
    last = held("last", 4, {"Ana": 0, "Ben": 30})
    ben_won = {"Ben": 0, "Ana": 20}
    both = ["Ana 1 win 20 in all", "Ben 1 win 30 in all"]
    next_day = (EVENING + timedelta(hours=20)).isoformat()
    correction = {"kind": "went_out", "round": 1, "seat": 0, "replaces": "0", "at": next_day}
    cases = {
        "no rematch": ([held("a", 0, ben_won)], both),
        "the first game": ([], []),
        "this morning": ([held("a", -9, ben_won)], []),
        "dated back": ([held("a", 0, ben_won, played_on="2026-02-14")], []),
        "begun after midnight": ([held("a", 6, ben_won, played_on="2026-03-14")], both),
        "begun last week": ([held("a", -170, ben_won, ended=3)], both),
        "corrected the next day": ([held("a", 0, ben_won, more=[correction])], both),
        "not counted": ([held("a", 0, ben_won, counts=False)], []),
        "imported": ([held("a", 0, ben_won, imported=True)], []),
        "another table": ([held("a", 0, {"Cy": 0, "Dee": 5})], []),
        "a later sitting": ([held("a", 0, ben_won), held("b", 24, ben_won)], []),
        "a wrong clock": ([held("a", 0, ben_won), held("b", 900_000, ben_won)], both),
        "a latecomer": (
            [held("a", 0, {"Cy": 0, "Ben": 5})],
            ["Cy 1 win", "Ana 1 win", "Ben 0 wins 35 in all"],
        ),
    }
    for case, (others, players) in cases.items():
        hold(away, last, *others)
        away.sees("Ana wins")
        away.page.evaluate("new Promise(requestAnimationFrame)")
        expect(away.page.locator(".tonight li"), case).to_have_text(players)
    hold(away, last | {"counts": False})
    away.sees("This game is not counted")


def test_from_the_second_game_on_it_shows_without_scrolling(table, new_guest):
    def shows(phone, games, first):
        phone.sees(f"Tonight, after {games}")
        expect(phone.page.locator(".tonight li").first).to_have_text(first)
        assert phone.page.locator(".tonight").evaluate(IN_REACH)

    early_guest = new_guest()
    table.play(ROUNDS[0])
    table.tap("More", "End the game early", "Rematch")
    table.sees("Ben deals")
    table.tap("Sheet")
    shows(table, "1 game", "Ana 1 win 0 in all")
    assert table.page.locator('[data-round="7"]').evaluate(IN_REACH)
    table.tap("More", "Scoreboard")
    shows(table, "1 game", "Ana 1 win 0 in all")
    table.tap("Close", "Ana went out", *["K", NEXT] * 3, "More", "End the game early")
    shows(table, "2 games", "Ana 2 wins 0 in all")
    shows(early_guest, "2 games", "Ana 2 wins 0 in all")

    table.begin(PLAYERS)
    late_guest = new_guest()
    for phone in (table, late_guest):
        phone.tap("Sheet")
        phone.sees("Running totals")
    shows(table, "2 games", "Ana 2 wins 0 in all")
    expect(late_guest.page.locator(".tonight")).to_have_count(0)


def test_the_game_or_the_evening_is_sent_as_one_picture_or_text(away):
    def sent():
        away.tap("Copy as text")
        away.sees("Copied.")
        with away.page.expect_download() as download:
            away.tap("Save the picture")
        return away.page.evaluate("copied").split("\n"), download.value.path().read_bytes()

    first = held("a", 0, {"Ana": 0, "Ben": 5, "Cy": 10})
    hold(away, first, held("last", 2, {"Ana": 0, "Ben": 30}))
    away.tap("Picture")
    text, of_the_game = sent()
    assert text == ["Ana wins", "Shanghai · 14 March 2026", "1. Ana: 0", "2. Ben: 30"]
    away.tap("Tonight")
    text, of_the_evening = sent()
    assert text == [
        "Ana wins the evening",
        "2 games · 14 March 2026",
        "1. Ana: 2 wins, 0 in all",
        "2. Ben: 0 wins, 35 in all",
        "2. Cy: 0 wins",
    ]
    assert of_the_game[1:4] == of_the_evening[1:4] == b"PNG"
    assert of_the_game != of_the_evening
    assert away.page.evaluate("paintings") == 2

    hold(away, first, held("last", 2, {"Ben": 0, "Ana": 30}))
    expect(away.page.get_by_role("img", name="Ben and Ana share the evening")).to_be_visible()
    assert away.page.evaluate("paintings") == 3
