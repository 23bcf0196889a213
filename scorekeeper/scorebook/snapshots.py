"""The games in use, kept replayed in memory: a table's phones ask for theirs again and again.

Every read is checked against the database with one query, so nothing has to tell this module
of a change, not even another process.
"""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, text

from scorekeeper.scorebook.stored_games import NoSuchGameError, SavedGame, find, read
from scorekeeper.storage.database import db

_KEPT = 200

# A log only grows, so its last entry stands for all of it.
_MARKS = text(
    """SELECT id,
    (SELECT key FROM game AS next WHERE rematch_of = game.id AND binned_at IS NULL) AS rematch,
    (SELECT key || made_at FROM entry WHERE game_id = game.id ORDER BY position DESC LIMIT 1),
    (SELECT json_group_object(number, name) FROM seat JOIN player ON player.id = player_id
        WHERE game_id = game.id),
    guest_key, played_on, place, note, counts
    FROM game WHERE key = :key AND binned_at IS NULL"""
)


@dataclass(frozen=True, eq=False)
class Snapshot:
    saved: SavedGame
    marks: Row[Any]

    @property
    def id(self) -> int:
        return int(self.marks.id)

    @property
    def guest_key(self) -> str:
        return str(self.marks.guest_key)

    @property
    def rematch(self) -> str | None:
        """Its key."""
        key: str | None = self.marks.rematch
        return key


_latest: dict[str, Snapshot] = {}


def take(key: str) -> Snapshot:
    """The same object for as long as the game is unchanged. Raises NoSuchGameError."""
    snapshot = _latest.get(key)
    return snapshot if snapshot and snapshot.marks == _marks(key) else keep(read(find(key)))


def keep(saved: SavedGame) -> Snapshot:
    """The game as this transaction sees it. If that is rolled back, the marks will not match."""
    if len(_latest) >= _KEPT:
        _latest.clear()
    snapshot = _latest[saved.key] = Snapshot(saved, _marks(saved.key))
    return snapshot


def _marks(key: str) -> Row[Any]:
    row = db.session.connection().execute(_MARKS, {"key": key}).first()
    if row is None:
        raise NoSuchGameError(key)
    return row
