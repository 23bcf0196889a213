"""The game's page in Chromium, at phone size, on plain http."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, CDPSession, Locator, sync_playwright

from benchmarks import stage
from benchmarks.figures import Figure, medians, p95, ratio
from tests.browser.phone import AIM_BY_NAME, HOST, Phone, launch
from tests.server import Caller, Server
from tests.worked_game import ROUNDS

SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 750e3 / 8,
}

# A message posted from an animation frame arrives just after that frame is drawn.
WATCH = """
const drawn = (then) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => then(performance.now());
  channel.port2.postMessage(0);
});
window.ready = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("#app .buy, [data-ready]")) return;
  observer.disconnect();
  drawn(resolve);
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] }));
window.taps = [];
addEventListener("click", ({ timeStamp }) => drawn((now) => taps.push(now - timeStamp)), true);
"""
# What the page, its script and its style took to fetch, without headers.
BYTES = """performance.getEntries()
  .filter((each) => each.entryType === "navigation" || /app[.](js|css)$/.test(each.name))
  .filter((each) => each.transferSize && each.initiatorType !== "fetch")
  .reduce((all, each) => all + each.encodedBodySize, 0)"""


@contextmanager
def _stage(round: int) -> Iterator[tuple[Browser, Server, str]]:
    with sync_playwright() as playwright, Server(stage.scratch()) as server, Caller(server) as host:
        yield launch(playwright.chromium, flags=()), server, stage.game_in_round(round, host)


class Finger(Phone):
    """Touches as a person does. Playwright's locators leave listeners that slow every touch."""

    devtools: CDPSession

    def watch(self) -> None:
        self.devtools = self.context.new_cdp_session(self.page)
        self.page.add_init_script(WATCH)

    def touch(self, control: Locator, name: object = None) -> None:
        self.wait_until(AIM_BY_NAME, [name, False])
        self.touch_at(*self.page.evaluate(AIM_BY_NAME, [name, False]))

    def touch_at(self, x: float, y: float) -> None:
        spot = {"x": x, "y": y}
        for pause, kind, points in ((0.4, "touchStart", [spot]), (0.08, "touchEnd", [])):
            time.sleep(pause)
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        time.sleep(0.15)


def _phone(browser: Browser, server: Server, path: str) -> Finger:
    phone = Finger(browser, server)
    phone.may_scroll = False
    phone.watch()
    phone.page.goto(phone.home + path)
    phone.ready()
    return phone


def _slow_down(phone: Finger) -> None:
    devtools = phone.devtools
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def load() -> Iterator[Figure]:
    with _stage(7) as (browser, server, path), stage.bare() as port:
        phone = _phone(browser, server, path)
        game, static = phone.home + path, f"http://{HOST}:{port}/"

        def visit(url: str, *, first: bool = False) -> float:
            """In a new tab, as a link or an icon opens one."""
            phone.page.close()
            phone.open("about:blank")
            phone.watch()
            _slow_down(phone)
            if first:
                phone.devtools.send("Network.clearBrowserCache")
            phone.page.goto(url)
            took: float = phone.page.evaluate("ready")
            if url != static:
                phone.is_stocked()
            phone.page.wait_for_timeout(700)
            return took

        icon = f"{phone.home}/app#{path}"
        visit(game, first=True)
        yield Figure("Page, script and style", phone.page.evaluate(BYTES) / 1e3, " KB")
        visit(icon)
        yield Figure("From the icon: fetched before it draws", phone.page.evaluate(BYTES), " B")
        cold, warm, base = medians(
            9,
            lambda: visit(game, first=True),
            lambda: visit(icon),
            lambda: visit(static, first=True),
        )
    yield ratio("From the icon, against a static page", warm, base)
    yield ratio("First visit, against a static page", cold, base)


def tap() -> Iterator[Figure]:
    with _stage(1) as (browser, server, path):
        phone = _phone(browser, server, path)
        phone.is_stocked()
        _slow_down(phone)
        for round in ROUNDS:
            phone.play(round)
            phone.tap("Sheet", "Table")
        taps = phone.page.evaluate("taps")
    yield Figure("Tap to response, median", median(taps), " ms")
    yield Figure("Tap to response, at p95", p95(taps), " ms")
