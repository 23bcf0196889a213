"""Phones as the released versions left them, with the computer off."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.household import rename, stored_games
from tests.browser.phone import NEXT
from tests.command import run
from tests.worked_game import DATA


@pytest.fixture
def upgraded(phone, server, tmp_path_factory, request):
    """Unless a test names another, the phone of release 0.1. It has a game with waiting taps and
    two half-entered hands, a game begun away, and its rematch."""
    frozen = json.loads((DATA / getattr(request, "param", "phone-2.json")).read_text("utf-8"))
    phone.is_stocked()
    phone.page.goto(f"{phone.home}/rules")
    server.kill()
    archive = tmp_path_factory.mktemp("frozen") / "archive.json"
    archive.write_text(json.dumps(frozen["server"]), encoding="utf-8")
    run("import", archive, "--data-dir", server.data_dir)
    put = "(stored) => { localStorage.clear(); Object.assign(localStorage, stored) }"
    phone.page.evaluate(put, frozen["phone"])
    phone.open(f"{phone.home}/app")
    return phone


def test_its_games_taps_and_half_entered_hands_are_all_handed_in(upgraded, server):
    upgraded.sees("This phone keeps 3 games for the computer.")
    upgraded.tap(re.compile("^Resume round 2"))
    expect(upgraded.shown("#pad-seats small")).to_have_text(["25", "out", "50", "10"])
    upgraded.tap(NEXT, NEXT)
    upgraded.context.set_offline(True)
    server.start()
    rename(server, "Ana", "Anabel")
    upgraded.context.set_offline(False)
    upgraded.has_totals(25, 25, 130, 45)
    _, away, again = stored_games(server)
    assert (away["names"], [entry["kind"] for entry in away["log"]]) == (
        ["Anabel", "Eve"],
        ["went_out", "hand", "early_end"],
    )
    assert (again["rematch_of"], len(again["log"])) == (away["key"], 1)
    upgraded.tap("Ben went out")
    upgraded.sees("Dee’s cards")


def test_it_can_start_a_game_before_it_has_reached_the_computer(upgraded):
    upgraded.tap("Contracts")
    upgraded.sees("Three runs of 4")
    upgraded.tap("Home", "New game", "Ben", "Eve", "Start game")
    upgraded.sees("Ben deals 11")


@pytest.mark.parametrize("upgraded", ["phone-3.json"], indirect=True)
def test_all_that_release_0_2_had_stuck_on_a_phone_goes_in(upgraded, server):
    """Two rounds refused after an early end, a round and a game that a restore took, and a game
    begun away."""
    upgraded.sees("This phone keeps 4 games for the computer.")
    server.start()
    upgraded.sees("This phone’s, in play after 3 rounds: Ana 0, Ben 30, Cy 15, Dee 60.")
    upgraded.tap("Count this phone’s")
    upgraded.saved()
    upgraded.wait_until("() => !/Only on this phone|two versions/.test(document.body.innerText)")
    counted = [(g["names"][1], len(g["log"])) for g in stored_games(server) if not g["binned_at"]]
    assert counted == [("Ben", 12), ("Ben", 8), ("Eve", 2), ("Fay", 2)]
