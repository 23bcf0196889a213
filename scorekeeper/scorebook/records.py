"""The records that are kept under each set of rules."""

from collections import Counter
from typing import Any, NamedTuple

from sqlalchemy import Label, func, or_, select

from scorekeeper.scorebook import finishes
from scorekeeper.scorebook.finishes import BIGGEST_ROUND, WHOLE_TOTAL, WON_BY, Finish
from scorekeeper.scorebook.history import Filter
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, SeatRow


class Kind(NamedTuple):
    title: str
    figure: Label[Any]  # labelled as in a Finish
    sign: int  # 1 if the greatest figure holds the record, and -1 if the least does


class Record(NamedTuple):
    title: str
    value: int
    holders: list[Finish]  # all who share it


def kinds(direction: int) -> list[Kind]:
    """The kinds of record, with the best total first."""
    totals = {-1: "Lowest total", 1: "Highest total"}
    return [
        Kind(totals[-direction], WHOLE_TOTAL, -direction),
        Kind("Biggest win", WON_BY, 1),
        Kind(totals[direction], WHOLE_TOTAL, direction),
        Kind("Worst hand" if direction > 0 else "Best round", BIGGEST_ROUND, 1),
    ]


def among(entrants: list[Finish], kind: Kind) -> Record | None:
    """The record among these finishes, which must be under one set of rules."""
    values = {each: getattr(each, kind.figure.name) for each in entrants}
    if not (entered := [value for value in values.values() if value is not None]):
        return None
    best = max(entered) if kind.sign > 0 else min(entered)
    return Record(kind.title, best, [each for each in entrants if values[each] == best])


def best_games(own: list[Finish]) -> list[Finish]:
    """One player's best whole game under each set of rules, the most played rules first."""
    whole = [each for each in own if each.whole_total is not None]
    best_last = sorted(whole, key=lambda each: -each.total * each.direction)
    best = {each.rules: each for each in best_last}
    return [best[rules] for rules, _ in Counter(each.rules for each in whole).most_common()]


def held(alike: Filter, direction: int) -> list[Record]:
    """The chosen player's records, or everyone's. Only the finishes that hold one are read."""
    every = kinds(direction)
    query = select(*(func.max(kind.figure * kind.sign) * kind.sign for kind in every))
    best = db.session.execute(query.join_from(GameRow, SeatRow).where(*alike.finished_seats()))
    values = zip(every, best.one(), strict=True)
    holds = or_(False, *(kind.figure == value for kind, value in values if value is not None))
    holders = [each for game in finishes.of_games(alike, holds) for each in game]
    return [record for kind in every if (record := among(holders, kind))]
