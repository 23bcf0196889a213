"""The records that are kept under each set of rules."""

from collections.abc import Callable
from typing import NamedTuple

from scorekeeper.scorebook.finishes import Finish


class Kind(NamedTuple):
    title: str
    measure: Callable[[Finish], int | None]  # None for a finish that cannot hold the record
    sign: int  # times this, the record is the greatest


class Record(NamedTuple):
    title: str
    value: int
    holders: list[Finish]  # all who share it


def kinds(direction: int) -> list[Kind]:
    """The proudest first. A total counts only for a whole game; a single round always does."""
    totals = {-1: "Lowest total", 1: "Highest total"}
    round = "Worst hand" if direction > 0 else "Best round"
    return [
        Kind(totals[-direction], _total, -direction),
        Kind("Biggest win", _win, 1),
        Kind(totals[direction], _total, direction),
        Kind(round, lambda finish: finish.biggest_round, 1),
    ]


def among(finishes: list[Finish], kind: Kind) -> Record | None:
    """The finishes must be under one set of rules."""
    values = list(map(kind.measure, finishes))
    if not (entered := [value for value in values if value is not None]):
        return None
    best = max(entered) if kind.sign > 0 else min(entered)
    holders = [each for each, value in zip(finishes, values, strict=True) if value == best]
    return Record(kind.title, best, holders)


def _total(finish: Finish) -> int | None:
    return finish.total if finish.whole else None


def _win(finish: Finish) -> int | None:
    return finish.margin if finish.whole and finish.place == 1 else None
