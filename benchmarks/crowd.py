"""50 tables of 4 phones, each listening as the page does, and a tap a second at each table."""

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
from tests.worked_game import PLAYERS, WORKED

TABLES = 50


def evening() -> Iterator[Figure]:
    over = threading.Event()
    faults: list[object] = []
    writes: list[float] = []

    def listen(phone: Caller, url: str) -> None:
        tag = ""
        while not over.is_set():
            try:
                status, reply = phone.json(f"{url}?since={tag}")
            except (OSError, HTTPException) as error:
                status, reply = 0, {"retry": 2000, "error": error}
            if status != 200 and not over.is_set():
                faults.append(reply)
            tag = reply.get("data", {}).get("tag", tag)
            over.wait(reply.get("retry", 0) / 1000)

    def play(phone: Caller, url: str, first_tap: float) -> int:
        """The worked game. Gives how many of its entries are missing at the end."""
        entries = list(stage.worked_entries())
        for second, entry in enumerate(entries):
            due = first_tap + second
            time.sleep(max(0, due - time.perf_counter()))
            status, reply = phone.json(f"{url}/entries", entry)
            writes.append((time.perf_counter() - due) * 1000)  # so falling behind counts
            if status != 200:
                faults.append(reply)
        assert f">{WORKED['totals']['Dee']}<" in reply["html"]
        return len(entries) - int(phone.json(url)[1]["data"]["version"])

    with (
        ExitStack() as callers,
        ThreadPoolExecutor(TABLES * 5) as pool,
        Server(stage.folder_with(50)) as server,
    ):
        scorers = [callers.enter_context(Caller(server)) for _ in range(TABLES)]
        urls = [scorer.start(PLAYERS) for scorer in scorers]
        listeners = [(callers.enter_context(Caller(server)), url) for url in urls * 4]
        try:
            for phone, url in listeners:
                pool.submit(listen, phone, url)
                time.sleep(1 / len(listeners))
            now = time.perf_counter() + 1
            lost = sum(pool.map(play, scorers, urls, [now + n / TABLES for n in range(TABLES)]))
        finally:
            over.set()
        status = Path(f"/proc/{server.process.pid}/status").read_text()

    name = f"{TABLES} tables of 4 phones"
    yield Figure(
        f"{name}: errors and lost taps", len(faults) + lost, 0, "", f"{len(writes):,} taps"
    )
    yield Figure(f"{name}: a write at p95", p95(writes), 150, " ms")
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6
    yield Figure(f"{name}: the server's peak memory", peak, 100, " MB")
