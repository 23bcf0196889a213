"""A game's guests: they see and score that game, and may follow the table into its rematch."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import bindparam, select
from sqlalchemy.orm import aliased

from scorekeeper.scorebook.stored_games import find, new_key
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow

GRACE = timedelta(hours=1)  # for corrections and the rematch

_BEFORE = aliased(GameRow)
_INVITATION = (
    select(GameRow.guest_key, _BEFORE.guest_key, GameRow.finished_at)
    .outerjoin(_BEFORE, (_BEFORE.id == GameRow.rematch_of) & GameRow.guests_follow)
    .where(GameRow.key == bindparam("key"), GameRow.binned_at.is_(None))
)


@dataclass(frozen=True)
class Invitation:
    secret: str
    secret_before: str | None  # of the game whose guests may follow
    may_score: bool


def invitation(key: str) -> Invitation | None:
    row = db.session.connection().execute(_INVITATION, {"key": key}).first()
    if row is None:
        return None
    secret, before, finished_at = row
    may_score = is_open(finished_at)
    return Invitation(secret, before if may_score else None, may_score)


def is_open(finished_at: datetime | None) -> bool:
    return finished_at is None or datetime.now(UTC) < finished_at.replace(tzinfo=UTC) + GRACE


def revoke(key: str) -> None:
    """Shut out every guest of this game. It gets a new link."""
    with writing():
        row = find(key)
        row.guest_key, row.guests_follow = new_key(), False
