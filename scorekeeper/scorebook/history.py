"""Lists of games, read from their stored results without replaying any."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import select

from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow

PAGE_SIZE = 20


@dataclass(frozen=True)
class Summary:
    key: str
    started_at: datetime
    over: bool
    rounds_played: int
    rounds: int
    totals: list[tuple[str, int]]  # best first
    leaders: list[str]


def page(number: int) -> tuple[list[Summary], bool]:
    """Games in play and then finished ones, newest first; and whether more follow."""
    query = (
        select(GameRow)
        .order_by(GameRow.over, GameRow.started_at.desc(), GameRow.id.desc())
        .offset((number - 1) * PAGE_SIZE)
        .limit(PAGE_SIZE + 1)
    )
    rows = db.session.scalars(query).all()
    return [_summarise(row) for row in rows[:PAGE_SIZE]], len(rows) > PAGE_SIZE


def _summarise(row: GameRow) -> Summary:
    seats = sorted((seat for seat in row.seats if seat.place), key=lambda seat: seat.total)
    return Summary(
        key=row.key,
        started_at=row.started_at.replace(tzinfo=UTC),
        over=row.over,
        rounds_played=row.rounds_played,
        rounds=row.rounds,
        totals=[(seat.player.name, seat.total) for seat in seats],
        leaders=[seat.player.name for seat in seats if seat.place == 1 and row.rounds_played],
    )
