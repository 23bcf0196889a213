"""The server's time for a page, over a kept connection on loopback."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection

from benchmarks import stage
from benchmarks.figures import Figure, medians, ratio, timed
from scorekeeper.scorebook.stored_games import new_key
from tests.server import Caller, Server


def _fetching(phone: Caller, url: str) -> Callable[[], float]:
    def fetch() -> None:
        assert phone.call(url, **{"Accept-Encoding": "gzip"}).status == 200

    return lambda: timed(fetch)


def table() -> Iterator[Figure]:
    with (
        Server(stage.folder_with(50)) as server,
        Caller(server) as phone,
        stage.bare(server) as port,
        closing(HTTPConnection("127.0.0.1", port)) as connection,
    ):

        def query() -> None:
            connection.request("GET", "/query")
            assert connection.getresponse().read()

        url = stage.game_in_round(7, phone)
        ours, base = medians(500, _fetching(phone, url), lambda: timed(query))
        yield ratio("Table screen in round 7, against a bare route", ours, base, 4)

        def after_a_change() -> float:
            buy = {"id": (tap := new_key()), "kind": "buy", "round": 7, "seat": 0, "number": 1}
            for entry in (buy, {"id": new_key(), "kind": "undo", "target": tap}):
                phone.call(f"{url}/entries", entry)  # as a plain form, which renders nothing
            return _fetching(phone, url)()

        ours, base = medians(20, after_a_change, lambda: timed(query))
        yield ratio("The same, when it is the first to be drawn after a change", ours, base, None)


def growth() -> Iterator[Figure]:
    with ExitStack() as stack:
        few, some, many = phones = [
            stack.enter_context(Caller(stack.enter_context(Server(stage.folder_with(games)))))
            for games in (50, 500, 5000)
        ]
        tables = [stage.game_in_round(7, phone) for phone in phones]
        for name, small, large in [
            ("Table screen", tables[0], tables[2]),
            ("Home", "/", "/"),
            ("History, page 2", "/history?page=2", "/history?page=2"),
        ]:
            ours, base = medians(200, _fetching(many, large), _fetching(few, small))
            yield ratio(f"{name}, 5,000 games against 50", ours, base, 1.2)
        ours, base = medians(15, *(_fetching(phone, "/statistics") for phone in (many, some)))
        yield ratio("Statistics, 5,000 games against 500", ours, base, 10)
        yield Figure("Statistics, 5,000 games", ours, 300, " ms")
