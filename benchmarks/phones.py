"""The game's page in Chromium, at phone size, on plain http."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, CDPSession, Locator, sync_playwright

from benchmarks import stage
from benchmarks.crowd import Listeners
from benchmarks.figures import Figure, medians, p95, ratio
from tests.browser.phone import HOST, NEXT, Phone, launch
from tests.server import Caller, Server
from tests.worked_game import PLAYERS, ROUNDS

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
window.ready = new Promise((resolve) => new MutationObserver(() => drawn(resolve))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
window.taps = [];
addEventListener("click", ({ timeStamp }) => {
  window.tappedAt = performance.timeOrigin + timeStamp;
  drawn((now) => taps.push(now - timeStamp));
}, true);
window.nextChange = () => (window.changed = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    drawn((now) => resolve(performance.timeOrigin + now));
  });
  observer.observe(document.querySelector(".players"), { subtree: true, attributes: true });
}));
"""


@contextmanager
def _stage(round: int) -> Iterator[tuple[Browser, Server, str]]:
    with sync_playwright() as playwright, Server(stage.scratch()) as server, Caller(server) as host:
        yield launch(playwright.chromium), server, stage.game_in_round(round, host)


class _Finger(Phone):
    """Touches as a person does. Playwright's own tap runs its checks in the page, and slows it."""

    devtools: CDPSession

    def touch(self, control: Locator) -> None:
        box = control.bounding_box()
        assert box
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for pause, kind, points in ((0.5, "touchStart", [spot]), (0.08, "touchEnd", [])):
            time.sleep(pause)
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        time.sleep(0.3)


def _phone(browser: Browser, server: Server, path: str) -> _Finger:
    phone = _Finger(browser, server)
    phone.devtools = phone.context.new_cdp_session(phone.page)
    phone.page.add_init_script(WATCH)
    phone.page.goto(phone.home + path)
    phone.ready()
    return phone


def _slow_down(phone: _Finger) -> CDPSession:
    devtools = phone.devtools
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return devtools


def load() -> Iterator[Figure]:
    with _stage(7) as (browser, server, path), stage.bare(server) as port:
        phone, sizes = _phone(browser, server, path), []
        devtools = _slow_down(phone)
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))

        def visit(url: str, *, cold: bool = False) -> float:
            if cold:
                devtools.send("Network.clearBrowserCache")
            sizes.clear()
            phone.page.goto(url)
            took: float = phone.page.evaluate("ready")
            phone.page.wait_for_timeout(500)
            return took

        game, static = phone.home + path, f"http://{HOST}:{port}/page"
        visit(game, cold=True)
        yield Figure("Table screen, cold, with headers", sum(sizes) / 1000, 30, " KB")
        visit(game)
        yield Figure("Responses in a warm load", sum(map(bool, sizes)), 1, "", f"{sum(sizes):,} B")
        cold, warm, base = medians(
            9, lambda: visit(game, cold=True), lambda: visit(game), lambda: visit(static, cold=True)
        )
    yield ratio("Cold load, against a static page", cold, base, 1.5)
    yield ratio("Warm load, against a static page", warm, base, 1.2)


def tap() -> Iterator[Figure]:
    with _stage(1) as (browser, server, path), stage.bare(server) as port:
        phone = _phone(browser, server, path)
        _slow_down(phone)
        for round in ROUNDS:
            phone.play(round)
            phone.tap("Sheet", "Table")
        phone.tap("Undo", "Count hands", NEXT)
        taps = phone.page.evaluate("taps")
        phone.page.goto(f"http://{HOST}:{port}/page")
        for button in phone.page.get_by_role("button").all() * 5:
            phone.touch(button)
        floor = phone.page.evaluate("taps")
    yield Figure("Tap to visible response, at p95", p95(taps), 50, " ms", f"{len(taps)} taps")
    yield Figure("The same on the static page", p95(floor), None, " ms")


def live() -> Iterator[Figure]:
    """Eight browsers share this computer's cores, as phones do not. So it is measured both ways."""
    for browsers, how in ((8, "all of them browsers"), (2, "two browsers and six bare listeners")):
        yield Figure(f"Tap to another of 8 phones at p95, {how}", _arrival(browsers), 100, " ms")


def _arrival(browsers: int) -> float:
    with Listeners() as listeners, _stage(4) as (browser, server, path):
        listeners.start(server, [path] * (8 - browsers))
        phones, delays = [_phone(browser, server, path) for _ in range(browsers)], []
        for turn in range(40):
            tapper = phones[turn // 2 % len(phones)]
            others = [phone for phone in phones if phone is not tapper]
            for phone in others:
                phone.page.evaluate("void nextChange()")
            tapper.tap("Undo" if turn % 2 else f"Buy for {PLAYERS[turn // 2 % 4]}")
            tapped = tapper.page.evaluate("tappedAt")
            delays += [phone.page.evaluate("changed") - tapped for phone in others]
    return p95(delays)
