"""What is on screen is what gets saved."""

import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.phone import NEXT, UNDO
from tests.worked_game import PLAYERS, ROUNDS

VALUES = {"5": 5, "K": 10, "A": 15, "Joker": 25}  # in the ten-round game


@pytest.mark.parametrize("way_out", [["Cy 5"], ["Close", "Count hands"]])
def test_a_forgotten_joker_is_kept_however_the_hand_is_left(table, way_out):
    table.tap("Ana went out", "K", NEXT, "5", "Ben 10", "Joker", *way_out, NEXT, "5", NEXT)
    table.has_totals(0, 60, 5, 5)


def test_back_closes_the_keypad_and_keeps_the_change(table):
    table.play(ROUNDS[0])
    table.tap("Sheet")
    table.touch(table.score("Ben", 1))
    table.tap("Joker")
    table.page.go_back()
    table.sees("Score sheet")
    table.has_totals(0, 75, 80, 35)


def test_a_card_and_who_went_out_are_both_changed_in_either_order(table):
    table.play(ROUNDS[0])
    table.tap("Sheet")
    table.touch(table.score("Ben", 1))
    table.tap("5", "Ana out", "Cy went out", "K", "Save")
    table.has_totals(10, 30, 0, 35)
    table.touch(table.score("Dee", 1))
    table.tap("Dee went out", "Ben 30")
    table.sees("cannot change until Cy has a score")
    table.tap("Enter the hand", "A", "Ben 30", "5", "Save")
    table.has_totals(10, 35, 20, 0)


def test_back_closes_a_keypad_that_was_opened_again_at_once(table):
    table.tap("Ana went out")
    step = table.page.evaluate("""async () => {
      document.querySelector("#keypad .bar > :last-child").click();
      const stepped = new Promise((resolve) => addEventListener("popstate", resolve));
      await new Promise((resolve) => { // until the keypad is gone, but its step is not yet taken
        new MutationObserver(resolve).observe(document.body, { childList: true, subtree: true });
      });
      document.querySelector("#counting .primary").click();
      await stepped;
      await new Promise((resolve) => setTimeout(resolve));
      return history.state;
    }""")
    assert step == {"keypad": True}
    table.sees("Ben’s cards")
    table.page.go_back()
    table.sees("No score yet for Ben, Cy and Dee")


def test_what_is_typed_survives_the_undo_of_a_wrong_out_but_not_a_redeal(table):
    table.tap("Ana went out", "Joker", "K", "Cy …", "5", "Undo Ana out", "Dee went out")
    expect(table.shown("#pad-seats small")).to_have_text(["…", "60", "5", "out"])
    table.tap("Undo Dee out", "Redeal", "Ana went out")
    expect(table.shown("#pad-seats small")).to_have_text(["out", "…", "…", "…"])


def test_what_is_typed_survives_the_undo_of_a_leaving(table):
    table.tap("Ana went out", "Joker", "Close", "More", "Players and seats", "Ben leaves")
    table.tap("Leave with no hand", UNDO, "Count hands")
    expect(table.shown("#pad-seats small")).to_have_text(["out", "50", "…", "…"])


def test_typed_totals_are_taken_in_any_order_on_one_screen(table):
    table.tap("Ana went out", "Type total", "Dee …", *"35", "Cy …", *"80", "Ben …", *"25")
    expect(table.shown("#pad-seats small")).to_have_text(["out", "25", "80", "35"])
    table.tap("Save round")
    table.has_totals(0, 25, 80, 35)


def test_a_bonus_that_is_half_filled_in_is_asked_about(table):
    table.tap("Bonus")
    table.fill({"Points": 25})
    table.tap("Table", "Stay here")
    table.pick("For whom?", "Cy")
    table.tap("Penalty: add")
    table.has_totals(0, 0, 25, 0)


def test_five_players_a_dealer_who_leaves_a_latecomer_and_two_corrections(phone):
    def count(out, *hands):
        phone.tap(f"{out} went out")
        for card in hands:
            phone.tap(card, NEXT)

    phone.begin([*PLAYERS, "Eve"])
    count("Ana", "K", "5", "A", "Joker")
    phone.sees("Ben deals")
    phone.tap("Buy for Cy", "More", "Players and seats", "Ben leaves")
    phone.sees("Ben deals")
    count("Cy", "K", "K", "K")
    phone.sees("Cy deals")
    phone.tap("More", "Players and seats")
    phone.fill({"Name": "Flo"})
    phone.pick("Sits to the left of", "Cy")
    phone.tap("Deal them in")
    phone.sees("Cy deals")
    phone.tap("Dee went out", "K", NEXT, "5", NEXT, "A", NEXT, "5")
    phone.tap("Ana 10", "Joker", "Cy 5", "Remove 5", "K", "Eve 5", "Save round")
    phone.has_totals(70, 10, 15, 30, 65, 80)
    phone.sees("Flo deals")

    phone.tap("Sheet", "Correct")
    phone.fill({"Points": 40})
    phone.tap("Save")
    for dealer in ("Flo", "Dee", "Eve", "Ana"):
        phone.tap("Table")
        phone.sees(f"{dealer} deals")
        count("Ana", "5", "5", "5", "5")
    phone.sees("Cy wins")
    phone.has_totals(70, 10, 35, 50, 85, 80)


SCREEN = """async () => (await new Promise((resolve) => setTimeout(resolve)), {
  open: Boolean(document.querySelector("#keypad")?.checkVisibility()),
  name: document.querySelector("#pad-name")?.textContent.split("’")[0],
  tray: [...document.querySelectorAll("#pad-cards button")].map((b) => b.ariaLabel.slice(7)),
  undo: document.querySelector("#keypad .undo small")?.textContent,
  bonus: Boolean(document.querySelector("#bonus")),
  playing: Boolean(document.querySelector("#playing")),
})"""


class Wanderer:
    """Taps at random, and remembers only the cards that the screen last showed for each player."""

    def __init__(self, phone, random):
        self.phone, self.random, self.did = phone, random, Counter()
        self.shown = {}

    def look(self):
        return self.phone.page.evaluate(SCREEN)

    def step(self):
        screen, tap, choose = self.look(), self.phone.tap, self.random.choice
        if screen["bonus"]:
            return tap("Close")
        if not screen["open"]:
            return tap("Ana went out" if screen["playing"] else "Count hands")
        name = screen["name"]
        assert screen["tray"] == self.shown.get(name, []), f"{name}’s cards changed unseen"
        # The last player's hand is left for the end, which keeps the round open.
        move = choose(
            ["key"] * 4 + ["chip"] * 3 + ["erase", "next", "undo", "bonus", "close", "reload"]
        )
        if (move == "undo" and not screen["undo"]) or (name == "Eve" and move != "chip"):
            return None
        self.did[move] += 1
        if move == "key" and len(screen["tray"]) < 8:
            tap(card := choose(list(VALUES)))
            self.shown[name] = [*screen["tray"], card]
        elif move == "erase" and len(screen["tray"]) > 1:
            tap("Erase")
            self.shown[name] = screen["tray"][:-1]
        elif move == "chip":
            tap(re.compile(f"^{choose(PLAYERS[1:])} (\\d|…)"))
        elif move in ("next", "bonus", "close"):
            tap({"next": NEXT, "bonus": "Bonus", "close": "Close"}[move])
        elif move == "reload":
            self.phone.reload()
            self.phone.sees(f"{name}’s cards")
        elif move == "undo":
            self.undo(screen["undo"])
        if move == "bonus":
            self.phone.sees("Bonus or penalty")
        return None

    def undo(self, what):
        self.phone.tap(UNDO)
        screen = self.look()
        if what == "Ana out":
            return
        name = what.partition("’")[0]
        assert screen["name"] == name
        self.shown[name] = screen["tray"]  # nothing, or the hand that the undone one had replaced

    def finish(self):
        while not (screen := self.look())["open"] or screen["bonus"]:
            self.step()
        for name in [*PLAYERS[1:], "Eve"]:
            self.phone.tap(re.compile(f"^{name} (\\d|…)"))
            if not self.shown.get(name):
                self.phone.tap("5")
                self.shown[name] = ["5"]
        while self.look()["open"]:
            self.phone.tap(NEXT)


@pytest.mark.parametrize("seed", range(2))
def test_wandering_the_keypad_stores_what_the_screen_showed(phone, seed):
    phone.begin([*PLAYERS, "Eve"], "ten-round")
    wanderer = Wanderer(phone, Random(seed))
    for _ in range(110):
        wanderer.step()
    wanderer.finish()
    phone.has_totals(0, *(sum(map(VALUES.get, wanderer.shown[n])) for n in [*PLAYERS[1:], "Eve"]))
    assert len(wanderer.did) == 8, wanderer.did
