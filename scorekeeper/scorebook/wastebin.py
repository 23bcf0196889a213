"""A deleted game waits in the bin, whole, until the bin is emptied."""

import hashlib
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select, update

from scorekeeper.rules.checks import RefusedError
from scorekeeper.scorebook import players
from scorekeeper.scorebook.stored_games import NoSuchGameError
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import IN_BIN, DeletedGameRow, GameRow, SeatRow, VersionRow


class Contents(NamedTuple):
    games: int
    mark: str  # changes when the games in the bin do


def put(key: str) -> None:
    """Raises NoSuchGameError."""
    with writing():
        _set_binned_at(key, func.coalesce(GameRow.binned_at, datetime.now(UTC)))


def restore(key: str) -> None:
    """A second version comes out as a game of its own. Raises NoSuchGameError."""
    with writing():
        _set_binned_at(key, None)
        game = select(GameRow.id).filter_by(key=key).scalar_subquery()
        db.session.execute(update(VersionRow).filter_by(game_id=game).values(undecided=False))


def contents() -> Contents:
    keys = db.session.scalars(select(GameRow.key).where(IN_BIN).order_by(GameRow.id)).all()
    return Contents(len(keys), hashlib.sha256(" ".join(keys).encode()).hexdigest()[:16])


def empty(mark: str) -> None:
    """Delete for good the contents that were asked about, and players who sat in no other game."""
    with writing():
        found = contents()
        if found.games and found.mark != mark:
            raise RefusedError("The bin has changed meanwhile, so nothing was deleted. Look again.")
        sat = set(db.session.scalars(select(SeatRow.player_id).join(GameRow).where(IN_BIN)))
        note = insert(DeletedGameRow).prefix_with("OR IGNORE")
        db.session.execute(note.from_select(["key"], select(GameRow.key).where(IN_BIN)))
        db.session.execute(delete(GameRow).where(IN_BIN))
        players.forget_unseated(sat)


def was_deleted(key: str) -> bool:
    """Whether the game was deleted for good, and has not been imported again since."""
    noted = db.session.get(DeletedGameRow, key)
    return noted is not None and not db.session.scalar(select(GameRow.id).filter_by(key=key))


def _set_binned_at(key: str, moment: Any) -> None:
    """Move a game in or out of the bin without reading it, since it may be damaged."""
    change = update(GameRow).filter_by(key=key).values(binned_at=moment)
    if not db.session.connection().execute(change).rowcount:
        raise NoSuchGameError(key)
