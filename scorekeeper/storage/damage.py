"""One damaged game must never block the rest, so its rows raise one error, which names it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from scorekeeper.rules import entries
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.words import listed

# What code that trusts its data raises when the data is not what it should be.
UNREADABLE = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)


class DamagedGameError(Exception):
    """The message is a sentence that names the game."""

    def __init__(self, key: str, played_on: object, names: Sequence[str]) -> None:
        players = listed(names) if names else "no players"
        super().__init__(f"The game of {played_on} with {players} is damaged.")
        self.key = key


@contextmanager
def naming(key: str, played_on: object, names: Sequence[str]) -> Iterator[None]:
    """For a block that reads one game's rows. Raises DamagedGameError."""
    try:
        yield
    except UNREADABLE as error:
        raise DamagedGameError(key, played_on, names) from error


def replayed(
    rules: dict[str, Any],
    names: Sequence[str],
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
    game = Game(HouseRules.from_data(rules), tuple(names), first_dealer, tuple(read), buys_known)
    game.named(game.standings)
    return game


def from_json(text: str) -> Any:
    """None if it is damaged. An error here would fail a query for many games, and name none."""
    try:
        return json.loads(text)
    except (TypeError, ValueError):
        return None


def from_utf8(data: bytes) -> str:
    return data.decode(errors="replace")
