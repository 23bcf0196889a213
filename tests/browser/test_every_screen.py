import re

import pytest
from playwright.sync_api import expect

from scorekeeper.web.assets import STATIC
from tests.browser.axe import violations
from tests.browser.phone import IN_REACH, NEXT

SIX = ["Ana", "Benjamin", "Grandma Josephine", "Dee", "Great-uncle Bartholomew", "Frank"]
TWELVE = [
    "W" * 40,
    "Bartholomew Featherstonehaugh-Cholmondel",
    "<b>Ben</b>",
    '"O\'Neil" & Co',
    "</script>{{ 7 * 7 }}",
    "محمد عبد الله",
    "山田 太郎",
    "Христина",
    "Zoë 🎉",
    "%s {0} \\",
    "=1+1",
    "Bo",
]
GAME_PAGES = [
    "changes",
    "players",
    "share",
    "rules",
    "referee?melds=9s 9h */2c 3c 4c 5c",
    "nothing",
]
PAGES = ["", "new", "household", "rules", "rules/ten-round", "app", "app#/new"]
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((node) => node.checkVisibility({ visibilityProperty: true }))
  .filter((node) => {
    const box = (node.closest("label") ?? node).getBoundingClientRect();
    return box.width < 43.5 || box.height < 43.5;
  }).map((node) => node.outerHTML)"""

# Controls that are covered even after scrolling to them, or whose words spill out.
OUT_OF_REACH = """() => [...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document)
  .querySelectorAll("a, button, input, select")]
  .filter((node) => node.checkVisibility() && !node.closest("[inert]"))
  .filter((node) => {
    node.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = node.getBoundingClientRect();
    const spills = node.matches("a, button") && node.scrollWidth > node.clientWidth + 4;
    return spills || !node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }).map((node) => node.textContent.trim() || node.name)"""


def screens(phone, names):
    """Go through an evening, stopping at each screen."""
    yield "empty home"
    phone.tap("New game", "Start game")
    phone.sees("at least 2 players")
    yield "new game with an error"
    phone.tap("OK", "We have already started")
    phone.fill({"Player 1": names[0]})
    phone.unfold("Other games")
    yield "new game, already started"
    phone.tap("We have already started", "Cancel", "Contracts")
    yield "contracts"
    phone.start_game(names)
    phone.tap(*[f"Buy for {names[1]}"] * 3)
    phone.sees("the limit is 2")
    yield "question"
    phone.tap("Record it anyway")
    yield "table"
    phone.touch(phone.page.locator(".who").nth(1))
    yield "one player"
    phone.tap("Contracts")
    yield "contracts in a game"
    phone.tap("More", "Scoreboard")
    yield "scoreboard"
    phone.tap("Close")
    phone.tap(f"{names[0]} went out", "Joker", "10")
    yield "keypad"
    phone.tap("Type total")
    yield "number pad"
    phone.tap("Close")
    yield "table while counting"
    phone.tap("Count hands")
    for _ in names[1:]:
        phone.tap("5", NEXT)
    phone.tap("Sheet")
    phone.has_totals(0, *[5] * (len(names) - 1))
    yield "sheet"
    plain_form = phone.page.url.partition("?")[0] + "/score?round=1&seat=0"
    phone.touch(phone.score(names[-1], 1))
    yield "correction"
    phone.tap(f"{names[0]} out")
    yield "who went out"
    phone.tap("Close", "More")
    yield "more"
    phone.tap("This is me")
    yield "this is me"
    phone.tap("Nobody in particular", "More", "Change the rules")
    phone.sees("Card values")
    yield "editor"
    phone.tap("Add a bonus or penalty")
    phone.field("We play the Shanghai call").check()
    phone.fill({"Joker": "x", "Bonus 1: name": names[0], "Bonus 1: points": 10})
    phone.tap("See what changes")
    phone.sees("marked in red")
    phone.unfold("1 book, 1 run")
    phone.unfold("More rules")
    yield "editor with an error"
    phone.fill({"Joker": 25})
    phone.tap("See what changes")
    phone.sees("cannot be rescored")
    yield "change of rules"
    phone.tap("The whole game", "Shanghai")
    yield "call"
    phone.tap("Close", "Bonus")
    phone.pick("For whom?", names[1])
    yield "bonus"
    phone.tap("More")
    phone.tap("End the game early")
    phone.sees(f"{names[0]} wins")
    yield "result"
    phone.tap("Picture")
    phone.control("Save the picture").wait_for()
    yield "picture"
    phone.tap("Close")
    game = phone.page.url.partition("?")[0]
    phone.tap("Carry on playing")
    phone.saved()
    urls = [f"{game}/{page}" for page in GAME_PAGES] + [f"{phone.home}/{page}" for page in PAGES]
    for url in (plain_form, *urls):
        phone.page.goto(url)
        phone.shown("h1").first.wait_for()
        yield url
    phone.context.clear_cookies()
    phone.page.goto(phone.home)
    yield "code"


def test_axe_finds_nothing_light_or_dark(phone):
    for screen in screens(phone, SIX[:4]):
        phone.wait_until("() => !document.getAnimations().length")
        assert violations(phone) == [], screen


def test_twelve_awkward_names_stay_text_and_usable_at_320_px(new_phone):
    phone = new_phone(size=(320, 568))
    for screen in screens(phone, TWELVE):
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 320, screen
        assert phone.page.evaluate(SMALL_TARGETS) == [], screen
        expect(phone.page.locator("b", has_text="Ben").filter(has_not_text="<b>")).to_have_count(0)
        if screen == "table":
            names = phone.page.locator(".players .name").all()
            assert [name.get_attribute("title") for name in names] == TWELVE
            assert len({name.inner_text() for name in names}) == 12
        if screen in ("keypad", "number pad", "correction"):
            keys = phone.shown("#pad-input button").all()
            assert all(key.evaluate(IN_REACH) for key in keys), screen


def test_text_at_200_percent_hides_no_control(phone):
    enlarge = "() => (document.documentElement.style.fontSize = '200%')"
    phone.context.add_init_script(f"addEventListener('DOMContentLoaded', {enlarge})")
    phone.reload()
    faults = []
    for screen in screens(phone, SIX[:4]):
        width = phone.page.evaluate("document.documentElement.scrollWidth")
        hidden = phone.page.evaluate(OUT_OF_REACH)
        if width != 390 or hidden:
            faults.append((screen, width, hidden))
    assert not faults, faults


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_win_is_animated_unless_motion_is_reduced(new_phone, motion, moves):
    phone = new_phone(reduced_motion=motion)
    phone.begin(SIX[:2])
    phone.page.evaluate("addEventListener('animationstart', () => (window.moved = true))")
    phone.tap("Ana went out", "K", NEXT, "More", "End the game early")
    phone.sees("Ana wins")
    phone.wait_until("() => !document.getAnimations().length")
    assert phone.page.evaluate("Boolean(window.moved)") == moves


def test_nothing_else_is_animated():
    sheets = [path for path in STATIC.parent.glob("css/**/*.css") if path.name != "result.css"]
    assert sheets
    for sheet in sheets:
        assert not re.search("animation|transition|[^r]scroll-behavior", sheet.read_text("utf-8"))


def test_six_players_fit_without_scrolling_in_every_round(phone):
    phone.begin(SIX)
    phone.may_scroll = False
    hidden = "(s) => [s.scrollHeight - s.clientHeight, s.scrollWidth - s.clientWidth]"
    for _ in range(7):
        for buys in ([], ["Buy for Grandma Josephine", "Buy for Frank"]):
            phone.tap(*buys)
            phone.saved()
            assert phone.page.locator("#table .scroll").evaluate(hidden) == [0, 0]
        phone.tap("Ana went out")
        for _ in SIX[1:]:
            phone.tap("Joker", NEXT)
    phone.tap("Sheet")
    phone.has_totals(0, *[350] * 5)
    assert phone.page.locator("#sheet .scroll").evaluate(hidden)[1] == 0


@pytest.mark.parametrize("size", [(768, 1024), (1024, 768), (1280, 800)])
def test_a_tablet_shows_eight_players_without_scrolling(new_phone, size):
    tablet = new_phone(size=size)
    tablet.begin([*SIX, "Gus", "Hal"])
    for view in ("Table", "Sheet"):
        tablet.tap(view)
        last = ".players li:last-child .detail" if view == "Table" else ".sheet tfoot td:last-child"
        expect(tablet.page.locator(last)).to_be_in_viewport(ratio=0.99)


def test_a_phone_on_its_side_shows_the_winner_and_three_places(new_phone):
    phone = new_phone(size=(740, 340))
    phone.begin(SIX[:3])
    phone.tap("Ana went out", "5", NEXT, "K", NEXT, "More", "End the game early")
    phone.sees("Ana wins")
    for shown in (".finish h1", ".standings tr:last-child .place"):
        expect(phone.page.locator(shown)).to_be_in_viewport(ratio=0.99)
    assert phone.control("Rematch").evaluate(IN_REACH)


def test_a_phone_on_its_side_has_one_row_at_its_foot_and_no_words_run_together(new_phone):
    def box(selector):
        return phone.page.locator(selector).first.bounding_box()

    phone = new_phone(size=(740, 340))
    phone.begin(SIX)
    assert box(".status")["y"] == box(".tabs")["y"]
    assert box(".deal span")["y"] >= box(".deal b")["y"] + box(".deal b")["height"]
    phone.context.set_offline(True)
    phone.tap("Buy for Ana")
    phone.sees("1 tap waiting")
    assert box("#trouble")["y"] < box(".status")["y"] == box(".tabs")["y"]
