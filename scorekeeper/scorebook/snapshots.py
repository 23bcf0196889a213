"""The games in use, kept replayed in memory: a table's phones ask for theirs again and again.

Every read is checked against the database with one query, so nothing has to tell this module
of a change, not even another process.
"""

from dataclasses import dataclass

from sqlalchemy import text

from scorekeeper.scorebook.saved import NoSuchGameError, SavedGame, find, read
from scorekeeper.storage.database import db

_KEPT = 200

# A log only grows, so its last entry stands for all of it.
_MARKS = text(
    """SELECT
    (SELECT key FROM game AS next WHERE rematch_of = game.id),
    (SELECT key || made_at FROM entry WHERE game_id = game.id ORDER BY position DESC LIMIT 1),
    (SELECT json_group_object(number, name) FROM seat JOIN player ON player.id = player_id
        WHERE game_id = game.id),
    guest_key, played_on, place, note
    FROM game WHERE key = :key AND binned_at IS NULL"""
)


@dataclass(frozen=True, eq=False)
class Snapshot:
    saved: SavedGame
    rematch: str | None  # its key
    marks: tuple[object, ...]

    @property
    def tag(self) -> str:
        """Changes with anything that a phone at the table should see."""
        return f"{len(self.saved.game.log)}-{self.rematch or ''}"


_latest: dict[str, Snapshot] = {}


def take(key: str) -> Snapshot:
    """The same object for as long as the game is unchanged. Raises NoSuchGameError."""
    row = db.session.connection().execute(_MARKS, {"key": key}).first()
    if row is None:
        raise NoSuchGameError(key)
    snapshot = _latest.get(key)
    if snapshot is None or snapshot.marks != tuple(row):
        if len(_latest) >= _KEPT:
            _latest.clear()
        snapshot = _latest[key] = Snapshot(read(find(key)), row[0], tuple(row))
    return snapshot
