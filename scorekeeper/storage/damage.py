"""One damaged game must never block the rest, so its rows raise one error, which names it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from operator import methodcaller
from pathlib import Path
from typing import Any

from scorekeeper.rules import entries
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.words import listed
from scorekeeper.storage import inspection

# What code that trusts its data raises when the data is not what it should be.
_UNREADABLE = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)


class DamagedGameError(Exception):
    """The message is a sentence that names the game."""

    def __init__(self, key: str, played_on: object, names: Sequence[str]) -> None:
        players = listed(names) if names else "no players"
        super().__init__(f"The game of {played_on} with {players} is damaged.")
        self.key = key


@contextmanager
def naming(key: str, played_on: object, names: Sequence[str]) -> Iterator[None]:
    """Turn any error in a block that reads one game's rows into a DamagedGameError."""
    try:
        yield
    except _UNREADABLE as error:
        raise DamagedGameError(key, played_on, names) from error


def replayed(
    rules: dict[str, Any],
    seated: Mapping[int, str],
    first_dealer: int,
    log: Iterable[tuple[int, str, dict[str, Any]]],
    buys_known: bool,
) -> Game:
    """The game in these rows. Each line of the log is a position, an id and the entry's data.

    It is replayed at once, so that damage shows here and not halfway down some page.
    """
    read = []
    for expected, (position, key, data) in enumerate(log, 1):
        if position != expected:
            raise ValueError(f"entry {expected} is missing")
        read.append(entries.from_data({"id": key, **data}))
    # A latecomer whose joining was undone leaves a seat with no name.
    last = max([*seated, *(entry.seat for entry in read if type(entry) is entries.Join)])
    names = tuple(seated.get(seat, "") for seat in range(last + 1))
    game = Game(HouseRules.from_data(rules), names, first_dealer, tuple(read), buys_known)
    game.named(game.standings)
    return game


def games_in(path: Path) -> list[DamagedGameError]:
    """Replay every game in a database file, of any format. Raises inspection.DamagedError."""
    found = []
    with inspection.reading(path) as file:
        file.row_factory, file.text_factory = sqlite3.Row, from_utf8
        for game in file.execute("SELECT * FROM game ORDER BY id").fetchall():
            try:
                _replay_rows(file, dict(game))
            except DamagedGameError as error:
                found.append(error)
    return found


def _replay_rows(file: sqlite3.Connection, game: dict[str, Any]) -> None:
    seats = "SELECT number, name FROM seat JOIN player ON id = player_id WHERE game_id = ?"
    names = dict(map(tuple, file.execute(seats, [game["id"]])))
    # Fetch all rows first: an error would leave a cursor open, and Windows cannot move such a file.
    entry_rows = "SELECT * FROM entry WHERE game_id = ? ORDER BY position"
    rows = file.execute(entry_rows, [game["id"]]).fetchall()
    log = []
    with naming(
        game["key"], game.get("played_on", str(game["started_at"])[:10]), [*names.values()]
    ):
        for row in rows:
            datetime.fromisoformat(row["made_at"])
            log.append((row["position"], row["key"], from_json(row["data"])))
        replayed(from_json(game["rules"]), names, game["first_dealer"], log, buys_known=True)


def from_json(text: str) -> Any:
    """None for damaged JSON. An error here would fail a query for many games, and name none."""
    try:
        return json.loads(text)
    except (TypeError, ValueError):
        return None


from_utf8 = methodcaller("decode", errors="replace")
