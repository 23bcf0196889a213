"""Figures over the games that count, from their stored results.

Places compare across all games, and points only among games under one set of rules. A total
counts only if its player played a whole game; single rounds always count.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Integer, Select, case, distinct, false, func, or_, select
from sqlalchemy.orm import aliased

from scorekeeper.scorebook import finishes, records
from scorekeeper.scorebook.finishes import WHOLE, Finish
from scorekeeper.scorebook.history import Filter
from scorekeeper.scorebook.records import Record
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, ResultRow, SeatRow

FORM_GAMES = 10
_GAMES = func.count(distinct(ResultRow.game_id))


class Streaks(NamedTuple):
    """Of wins in a row, in the games that the player finished."""

    present: int
    longest: int


class Rivalry(NamedTuple):
    player: int
    rival: int
    games: int
    ahead: int
    level: int
    behind: int


class Average(NamedTuple):
    player: int
    games: int
    total: float


class ByContract(NamedTuple):
    round: int
    contract: str
    games: int
    points: float


class ByBuys(NamedTuple):
    buys: int
    games: int
    hands: int
    points: float
    known: int  # the hands of which it is known whether they went out
    out_rate: float | None


def usual_rules(chosen: Filter) -> tuple[str, int] | None:
    """The fingerprint whose points compare with the most others, and its direction."""
    query = select(GameRow.rules_key, GameRow.direction).where(GameRow.rounds_played > 0)
    query = query.where(*chosen.counted()).group_by(GameRow.rules_key)
    row = db.session.execute(query.order_by(func.count().desc())).first()
    return (row.rules_key, row.direction) if row else None


def head_to_head(chosen: Filter) -> list[Rivalry]:
    """Each pair both ways round, those who have met most first."""
    other = aliased(SeatRow)
    pair = (other.game_id == SeatRow.game_id) & (other.number > SeatRow.number)
    outcomes = (
        SeatRow.place < other.place,
        SeatRow.place == other.place,
        SeatRow.place > other.place,
    )
    query = (
        select(SeatRow.player_id, other.player_id, *(func.count().filter(o) for o in outcomes))
        .join_from(GameRow, SeatRow)
        .join(other, pair)
        .where(*chosen.counted(), SeatRow.opponents > 0, other.opponents > 0)
        .group_by(SeatRow.player_id, other.player_id)
    )
    found = defaultdict(list)
    for one, rival, *counts in db.session.execute(query):
        found[one, rival].append(counts)
        found[rival, one].append(counts[::-1])
    sums = {pair: [*map(sum, zip(*each, strict=True))] for pair, each in found.items()}
    rivalries = (Rivalry._make((*pair, sum(each), *each)) for pair, each in sums.items())
    return sorted(rivalries, key=lambda each: (-each.games, each.player, each.rival))


def own_finishes(chosen: Filter) -> list[Finish]:
    """The chosen player's, the latest first."""
    return [each for [each] in finishes.of_games(chosen, SeatRow.player_id == chosen.player)]


def streaks(own: list[Finish]) -> Streaks:
    runs = [sum(run) for _, run in groupby(finish.place == 1 for finish in own)] or [0]
    return Streaks(runs[0], max(runs))


def averages_and_records(alike: Filter, direction: int) -> tuple[list[Average], list[Record]]:
    """Of the chosen player or of everyone, under one set of rules. The best average comes first."""
    theirs = [SeatRow.player_id == alike.player] if alike.player else []
    total, win = case((WHOLE, SeatRow.total)), case((WHOLE & (SeatRow.place == 1), GameRow.margin))
    greatest = [total, -total, win, SeatRow.biggest_round]
    query = (
        select(SeatRow.player_id, func.count(total), func.avg(total), *map(func.max, greatest))
        .join_from(GameRow, SeatRow)
        .where(*alike.counted(), *theirs, SeatRow.opponents > 0)
    )
    rows = db.session.execute(query.group_by(SeatRow.player_id)).all()
    averages = [Average._make(row[:3]) for row in rows if row[1]]
    # Only the finishes that could hold a record are read.
    extremes = (
        figure == max(found)
        for at, figure in enumerate(greatest, 3)
        if (found := [row[at] for row in rows if row[at] is not None])
    )
    entrants = [
        f for game in finishes.of_games(alike, *theirs, or_(false(), *extremes)) for f in game
    ]
    held = [
        record for kind in records.kinds(direction) if (record := records.among(entrants, kind))
    ]
    return sorted(averages, key=lambda average: average.total * direction), held


def by_contract(chosen: Filter) -> list[ByContract]:
    """The chosen player's average for each contract of the chosen rules."""
    # Where rounds repeat, or players move at their own pace, a round's number says nothing.
    round = func.iif(GameRow.rounds > 0, ResultRow.round, 0)
    query = select(round, ResultRow.contract, _GAMES, func.avg(ResultRow.points))
    query = _of_player(query, chosen)
    query = query.group_by(round, ResultRow.contract).order_by(func.min(ResultRow.round))
    return [*map(ByContract._make, db.session.execute(query))]


def by_buys(chosen: Filter) -> list[ByBuys]:
    """What came of the hands with each number of buys. Unknown buys are left out."""
    query = (
        select(ResultRow.buys, _GAMES, func.count(), func.avg(ResultRow.points))
        .add_columns(func.count(ResultRow.went_out), func.avg(ResultRow.went_out.cast(Integer)))
        .where(ResultRow.buys.is_not(None))
    )
    if chosen.player:
        query = _of_player(query, chosen)
    else:
        # Adding 0 makes SQLite read the index by buys, which spares it sorting every round.
        query = query.where(
            (ResultRow.game_id + 0).in_(select(GameRow.id).where(*chosen.counted()))
        )
    rows = db.session.execute(query.group_by(ResultRow.buys).order_by(ResultRow.buys))
    return [ByBuys(*row) for row in rows]


def _of_player(query: Select[*tuple[Any, ...]], chosen: Filter) -> Select[*tuple[Any, ...]]:
    """Over the chosen player's rounds. Only finished games have any stored."""
    games = replace(chosen, player=None).counted()
    seat = (SeatRow.game_id == ResultRow.game_id) & (SeatRow.number == ResultRow.seat)
    query = query.select_from(ResultRow).join(GameRow).join(SeatRow, seat)
    return query.where(*games, SeatRow.player_id == chosen.player)
