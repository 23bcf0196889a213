"""The server's time for a page, over a kept connection on loopback."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack

from benchmarks import stage
from benchmarks.figures import Figure, medians, ratio, timed
from tests.server import Caller, Server


def _fetching(phone: Caller, url: str) -> Callable[[], float]:
    def fetch() -> None:
        assert phone.call(url, **{"Accept-Encoding": "gzip"}).status == 200

    return lambda: timed(fetch)


def _finishing(phone: Caller) -> Callable[[], float]:
    """The last hand of a game, and then what its winner's screen says."""

    def finish() -> float:
        url, (*_, last) = stage.game_in_round(7, phone), list(stage.worked_entries())
        for entry in [each for each in stage.worked_entries() if each["round"] == 7][:-1]:
            phone.json(f"{url}/entries", entry)
        return timed(lambda: (phone.json(f"{url}/entries", last), phone.json(f"{url}/extras")))

    return finish


def growth() -> Iterator[Figure]:
    folders = [stage.folder_with(games) for games in (50, 5000)]  # before a connection can idle
    with ExitStack() as stack:
        few, many = phones = [
            stack.enter_context(Caller(stack.enter_context(Server(folder)))) for folder in folders
        ]
        tables = [stage.game_in_round(7, phone) for phone in phones]
        for name, small, large in [
            ("The table", *tables),
            ("Home", "/", "/"),
            ("What Home fetches", "/app/pack", "/app/pack"),
            ("History, page 2", "/history?page=2", "/history?page=2"),
            ("Players", "/players", "/players"),
            ("The bin", "/history/bin", "/history/bin"),
        ]:
            ours, base = medians(200, _fetching(many, large), _fetching(few, small))
            yield ratio(f"{name}, 5,000 games against 50", ours, base)
        ours, base = medians(60, _finishing(many), _finishing(few))
        yield ratio("Finishing a game, 5,000 games against 50", ours, base)
        for page in ("statistics", "champions"):
            [took] = medians(15, _fetching(many, f"/{page}"))
            yield Figure(f"{page.capitalize()}, 5,000 games", took, " ms")
