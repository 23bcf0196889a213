"""The static site with ten years of weekly games, against the same with five."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks import stage
from benchmarks.figures import Figure, medians, ratio
from benchmarks.phones import Finger
from scorekeeper.exchange import archive
from scorekeeper.scorebook import demo
from tests.browser.phone import UNDO, launch
from tests.browser.static_host import StaticHost, open_file
from tests.worked_game import PLAYERS

GAMES = (520, 5)
WHEN_CARDS_SHOW = """
window.cards = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("a.game")) requestAnimationFrame(() => resolve(performance.now()));
}).observe(document, { subtree: true, childList: true }));
"""


def ten_years() -> Iterator[Figure]:
    with sync_playwright() as playwright, StaticHost(stage.scratch()) as host:
        browser, link = launch(playwright.chromium, flags=()), host.publish()
        many, few = (_stocked(browser, host, link, games) for games in GAMES)
        for name, path in (("Home", "#/"), ("History", "#/history")):
            ours, base = medians(9, *(lambda p=p, u=link + path: _open(p, u) for p in (many, few)))
            yield ratio(f"The site's {name} with 520 games, against 5", ours, base)
        for phone in (many, few):
            _open(phone, link)
            phone.tap("New game")
            phone.fill({f"Player {number}": name for number, name in enumerate(PLAYERS, 1)})
            phone.tap("Start game")
        ours, base = medians(15, lambda: _tap(many), lambda: _tap(few))
        yield ratio("A tap on the site with 520 games, against 5", ours, base)


def _stocked(browser: Browser, host: StaticHost, link: str, games: int) -> Finger:
    phone = Finger(browser, host, link=f"{link}#/history")
    open_file(phone, archive.write(demo.family(games)))
    phone.page.get_by_text(f"{games} games added").wait_for(timeout=60_000)
    return phone


def _open(phone: Finger, url: str) -> float:
    phone.page.close()
    phone.open("about:blank")
    phone.watch()
    phone.page.add_init_script(WHEN_CARDS_SHOW)
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    phone.page.goto(url)
    took: float = phone.page.evaluate("cards")
    return took


def _tap(phone: Finger) -> float:
    phone.may_scroll = False
    phone.tap("Buy for Ben", UNDO)
    took: float = median(phone.page.evaluate("taps.slice(-2)"))
    return took
