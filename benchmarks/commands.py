"""Whole commands, from the start of their process."""

import os
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random

from benchmarks import stage
from benchmarks.figures import Figure, ratio, timed
from scorekeeper.scorebook.stored_games import new_key
from tests.server import COMMAND, Caller, Server


def _run(*args: str | Path) -> float:
    return timed(lambda: subprocess.run(args, check=True, capture_output=True))


def files() -> Iterator[Figure]:
    exports, imports, waits, lost = [], [], [], 0
    for games in (5000, 500):
        archive, folder = stage.scratch() / "archive.json", stage.folder_with(games)
        exports.append(_run(*COMMAND, "export", archive, "--data-dir", folder))
        with (
            Server(stage.scratch()) as server,
            Caller(server) as phone,
            ThreadPoolExecutor() as pool,
        ):
            url, buys = stage.game_in_round(1, phone), 0
            running = pool.submit(_run, *COMMAND, "import", archive, "--data-dir", server.data_dir)
            while not running.done():
                buys += 1
                buy = {"kind": "buy", "round": 1, "seat": 0, "number": buys, "confirmed": 1}
                began = time.perf_counter()
                phone.json(f"{url}/entries", buy | {"id": new_key()})
                waits.append((time.perf_counter() - began) * 1000)
                time.sleep(0.5)
            imports.append(running.result())
            lost += buys - len(phone.json(url)[1]["game"]["log"])
    yield ratio("Import of an archive, 5,000 games against 500", imports[0], imports[1])
    yield ratio("Export of an archive, 5,000 games against 500", exports[0], exports[1])
    detail = f"of {len(waits)}; the slowest took {max(waits):,.0f} ms"
    yield Figure("Buys lost during those imports", lost, "", detail)


def sheets() -> Iterator[Figure]:
    took = []
    for games in (10_000, 1000):
        sheet, random = stage.scratch() / "sheet.csv", Random(0)
        lines = ["Date,Round,Ana,Ben,Cy,Dee"]
        for game, round in product(range(games), range(1, 8)):
            scores = random.sample([0, *(5 * random.randint(1, 30) for _ in range(3))], 4)
            day = date(1990, 1, 1) + timedelta(game)
            lines.append(",".join(map(str, (day, round, *scores))))
        sheet.write_text("\n".join(lines))
        began = time.perf_counter()
        command = [*COMMAND, "import", str(sheet), "--data-dir", str(stage.scratch())]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
            _, status, usage = os.wait4(run.pid, 0)
        assert status == 0
        took.append((time.perf_counter() - began) * 1000)
        if games == 10_000:
            yield Figure("Import of a sheet of 10,000 games: memory", usage.ru_maxrss / 1024, " MB")
    yield ratio("Import of a sheet, 10,000 games against 1,000", took[0], took[1])
