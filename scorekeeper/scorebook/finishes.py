"""How each player ended each game that counts, from the stored results."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import ColumnElement, case, select

from scorekeeper.scorebook.history import IN_ORDER, Filter
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, SeatRow

_WHOLE = (SeatRow.rounds_played == GameRow.rounds_played) & ~GameRow.ended_early
WHOLE_TOTAL = case((_WHOLE, SeatRow.total)).label("whole_total")
_WON_ALONE = SeatRow.beaten == SeatRow.opponents  # a dead heat has no winning margin
WON_BY = case((_WHOLE & _WON_ALONE, GameRow.margin)).label("won_by")
BIGGEST_ROUND = SeatRow.biggest_round.label("biggest_round")


class Finish(NamedTuple):
    """How one player ended one game. A player who left has no finish."""

    key: str
    played_on: date
    rules: str
    direction: int
    rules_changed: bool
    player: int
    place: int
    total: int
    beaten: float
    opponents: int
    whole_total: int | None  # these two are None if they missed a round or the game ended early
    won_by: int | None
    biggest_round: int | None


def of_games(chosen: Filter, *only: ColumnElement[bool]) -> Iterator[list[Finish]]:
    """Each game's finishes, or only the chosen player's: the latest game first, winners first.

    Rows are read lazily, so a caller that stops early pays only for what it took.
    """
    query = (
        select(GameRow.key, GameRow.played_on, GameRow.rules_key, GameRow.direction)
        .add_columns(GameRow.rules_changed, SeatRow.player_id, SeatRow.place, SeatRow.total)
        .add_columns(SeatRow.beaten, SeatRow.opponents, WHOLE_TOTAL, WON_BY, BIGGEST_ROUND)
        .join(SeatRow)
        .where(*chosen.finished_seats(), *only)
        .order_by(*(column.desc() for column in IN_ORDER))
    )
    with db.session.connection().execute(query) as rows:
        for _, game in groupby(map(Finish._make, rows), attrgetter("key")):
            yield sorted(game, key=attrgetter("place"))
