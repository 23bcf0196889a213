"""A whole evening on the phone, with the computer off."""

from playwright.sync_api import expect

from tests.browser.household import stored_games
from tests.browser.phone import NEXT

SEATS = ("More", "Players and seats")
ROUNDS = 7


def play(phone, rounds, out, players):
    """The others are each left with a king."""
    for _ in range(rounds):
        phone.tap(f"{out} went out", *["K", NEXT] * (players - 1))


def test_six_play_two_games_with_a_latecomer_a_sleeper_and_a_misspelt_name(phone, server):
    phone.is_stocked()
    server.kill()
    phone.open(f"{phone.home}/app")
    phone.tap("New game")
    for number, name in enumerate(["Ana", "Bne", "Cy", "Dee", "Grandpa"], 1):
        phone.field(f"Player {number}").fill(name)
    phone.tap("Start game")
    play(phone, 2, "Ana", 5)
    phone.tap(*SEATS)
    phone.fill({"Name": "Eve"})
    phone.tap("Deal them in")
    play(phone, ROUNDS - 2, "Ana", 6)
    phone.sees("Ana wins")

    phone.tap("Rematch")
    play(phone, 4, "Grandpa", 6)
    phone.tap(*SEATS, "Grandpa leaves")
    phone.touch(phone.page.locator(".players a", has_text="Bne"))
    phone.fill({"Name": "Ben"})
    phone.tap("Save name")
    play(phone, ROUNDS - 4, "Ben", 5)
    phone.sees("Ben wins")
    phone.tap("Picture", "Tonight")
    words = phone.page.locator("img.picture").get_attribute("alt")
    assert ("Ben" in words, "Eve" in words, "Bne" in words) == (True, True, False), words
    with phone.page.expect_download() as saving:
        phone.tap("Save the picture")
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")

    server.start()
    phone.tap("Home")
    phone.saved()
    phone.page.goto(f"{phone.home}/history")
    second, first = phone.page.locator("a.game").all()
    expect(first).to_contain_text("Ana won")
    expect(second).to_contain_text("Ben won")
    expected = [
        {"Ana": 0, "Ben": 70, "Cy": 70, "Dee": 70, "Grandpa": 70, "Eve": 70},
        {"Ana": 70, "Ben": 40, "Cy": 70, "Dee": 70, "Grandpa": 0, "Eve": 70},
    ]
    for game, totals in zip(stored_games(server), expected, strict=True):
        assert game["names"] == list(totals)
        phone.page.goto(f"{phone.home}/games/{game['key']}")
        phone.has_totals(*totals.values())
    phone.page.goto(f"{phone.home}/players")
    phone.sees("Ben")
    assert "Bne" not in phone.page.content()
