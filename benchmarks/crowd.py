"""6 tables of 4 phones, each listening as the page does, and a tap a second at each table."""

import re
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException
from pathlib import Path

from benchmarks import stage
from benchmarks.figures import Figure, p95
from tests.server import Caller, Server
from tests.worked_game import PLAYERS

TABLES = 6


class Listeners(ExitStack):
    """Phones without a browser. Stop the server before leaving this, to end their polls."""

    def start(self, server: Server, urls: list[str]) -> None:
        self.faults: list[object] = []
        self.heard: list[tuple[str, int, float]] = []  # a game, an entry's number, and when
        phones = [self.enter_context(Caller(server)) for _ in urls]
        pool, over = self.enter_context(ThreadPoolExecutor(len(urls) or 1)), threading.Event()
        self.callback(over.set)
        for phone, url in zip(phones, urls, strict=True):
            pool.submit(self._listen, phone, url, over)
            time.sleep(1 / len(urls))

    def _listen(self, phone: Caller, url: str, over: threading.Event) -> None:
        tag, seen = "", 0
        while not over.is_set():
            try:
                status, reply = phone.json(f"{url}?wait&since={tag}")
            except (OSError, HTTPException) as error:
                status, reply = 0, {"error": error}
            if status != 200:
                self.faults.append(reply)
            if data := reply.get("game"):
                count = data["from"] + len(data["log"])
                self.heard += [(url, n, time.perf_counter()) for n in range(seen, count)]
                tag, seen = data["tag"], count
            over.wait(reply.get("retry", 0) / 1000 if status == 200 else 2)


def evening() -> Iterator[Figure]:
    def play(phone: Caller, url: str) -> int:
        """The worked game. Gives how many taps failed, or are missing at the end."""
        entries, failed = list(stage.worked_entries()), 0
        for second, entry in enumerate(entries):
            due = first_tap[url] + second
            time.sleep(max(0, due - time.perf_counter()))
            failed += phone.json(f"{url}/entries", entry)[0] != 200
        return failed + len(entries) - len(phone.json(url)[1]["game"]["log"])

    with Listeners() as listeners, Server(stage.folder_with(50)) as server:
        scorers = [listeners.enter_context(Caller(server)) for _ in range(TABLES)]
        urls = [scorer.start(PLAYERS) for scorer in scorers]
        assert all(phone.call(url).status == 200 for phone, url in zip(scorers, urls, strict=True))
        listeners.start(server, urls * 4)
        first_tap = {url: time.perf_counter() + 1 + n / TABLES for n, url in enumerate(urls)}
        with ThreadPoolExecutor(TABLES) as pool:
            faults = sum(pool.map(play, scorers, urls)) + len(listeners.faults)
        status = Path(f"/proc/{server.process.pid}/status").read_text()

    name = f"{TABLES} tables of 4 phones"
    delays = [at - first_tap[url] - entry for url, entry, at in listeners.heard]
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6
    yield Figure(f"{name}: errors and lost taps", faults)
    yield Figure(f"{name}: the server's peak memory", peak, " MB")
    yield Figure(f"{name}: a tap reaches the others, at p95", p95(delays) * 1000, " ms")
