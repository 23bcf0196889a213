"""How each player ended each game that counts, from the stored results."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from scorekeeper.scorebook.history import LATEST_FIRST, Filter
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, SeatRow


class Finish(NamedTuple):
    """Whoever left a game has no finish in it."""

    key: str
    played_on: date
    rules: str
    direction: int
    margin: int | None  # by which the game was won
    player: int
    place: int
    total: int
    biggest_round: int
    beaten: float
    opponents: int
    whole: bool  # they played every round, and the game did not end early


WHOLE = (SeatRow.rounds_played == GameRow.rounds_played) & ~GameRow.ended_early


def of_games(chosen: Filter, *only: ColumnElement[bool]) -> Iterator[list[Finish]]:
    """The latest first, each with its winners first. No more is read than is asked for."""
    query = (
        select(GameRow.key, GameRow.played_on, GameRow.rules_key, GameRow.direction, GameRow.margin)
        .add_columns(SeatRow.player_id, SeatRow.place, SeatRow.total, SeatRow.biggest_round)
        .add_columns(SeatRow.beaten, SeatRow.opponents)
        .add_columns(WHOLE)
        .join(SeatRow)
        .where(*chosen.counted(), *only, SeatRow.opponents > 0)
        .order_by(*LATEST_FIRST)
    )
    with db.session.connection().execute(query) as rows:
        for _, game in groupby(map(Finish._make, rows), attrgetter("key")):
            yield sorted(game, key=attrgetter("place"))


def own(games: Iterator[list[Finish]], player: int) -> Iterator[Finish]:
    return (each for game in games for each in game if each.player == player)
