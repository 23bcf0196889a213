"""A game's guests: they see and score that game, and may follow the table into its rematch."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import aliased

from scorekeeper.scorebook.stored_games import find, new_key
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow

GRACE = timedelta(hours=1)  # for corrections and the rematch

_BEFORE = aliased(GameRow)
_INVITATIONS = select(
    GameRow.guest_key, _BEFORE.guest_key, GameRow.finished_at, GameRow.binned_at
).outerjoin(_BEFORE, (_BEFORE.id == GameRow.rematch_of) & GameRow.guests_follow)


@dataclass(frozen=True)
class Invitation:
    secret: str
    secret_before: str | None  # of the game whose guests may follow
    may_score: bool
    binned: bool


def invitation(key: str) -> Invitation | None:
    row = db.session.execute(_INVITATIONS.where(GameRow.key == key)).first()
    if row is None:
        return None
    secret, before, finished_at, binned_at = row
    may_score = is_open(finished_at)
    return Invitation(secret, before if may_score else None, may_score, binned_at is not None)


def is_open(finished_at: datetime | None) -> bool:
    return finished_at is None or datetime.now(UTC) < finished_at.replace(tzinfo=UTC) + GRACE


def revoke(key: str) -> None:
    """Shut out the guests of this game and the rest of its evening. Each game gets a new link."""
    with writing():
        for row in _evening(find(key)):
            row.guest_key = new_key()


def _evening(game: GameRow) -> list[GameRow]:
    """This game, and all that guests could follow into it or from it. Binned ones too."""
    games = [game]
    for row in games:  # which grows meanwhile
        linked = (GameRow.rematch_of == row.id) & GameRow.guests_follow
        if row.guests_follow:
            linked |= GameRow.id == row.rematch_of
        games += [
            each for each in db.session.scalars(select(GameRow).where(linked)) if each not in games
        ]
    return games
