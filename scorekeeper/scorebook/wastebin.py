"""A deleted game waits in the bin, whole, until the bin is emptied."""

import hashlib
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import delete, exists, select

from scorekeeper.rules.checks import RefusedError
from scorekeeper.scorebook.stored_games import NoSuchGameError
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, PlayerRow, SeatRow

_BINNED = GameRow.binned_at.is_not(None)


class Contents(NamedTuple):
    games: int
    mark: str  # changes when they do


def put(key: str) -> None:
    """Raises NoSuchGameError."""
    with writing():
        row = _find(key)
        row.binned_at = row.binned_at or datetime.now(UTC)
        row.rematch_of = None  # or the game before could never have another


def restore(key: str) -> None:
    """Raises NoSuchGameError."""
    with writing():
        _find(key).binned_at = None


def contents() -> Contents:
    keys = db.session.scalars(select(GameRow.key).where(_BINNED).order_by(GameRow.id)).all()
    return Contents(len(keys), hashlib.sha256(" ".join(keys).encode()).hexdigest()[:16])


def empty(mark: str) -> None:
    """Delete for good the contents that were asked about, and players who sat in no other game."""
    with writing():
        found = contents()
        if found.games and found.mark != mark:
            raise RefusedError("The bin has changed meanwhile, so nothing was deleted. Look again.")
        sat = set(db.session.scalars(select(SeatRow.player_id).join(GameRow).where(_BINNED)))
        db.session.execute(delete(GameRow).where(_BINNED))
        has_a_seat = exists().where(SeatRow.player_id == PlayerRow.id)
        db.session.execute(delete(PlayerRow).where(PlayerRow.id.in_(sat), ~has_a_seat))


def _find(key: str) -> GameRow:
    row = db.session.scalar(select(GameRow).filter_by(key=key))
    if row is None:
        raise NoSuchGameError(key)
    return row
