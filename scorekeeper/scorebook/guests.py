"""A game's guests: they see and score that game, and may follow the table into its rematch.

Revocations are kept in a file beside the database, so that no restore can take one back.
Each is a line with the keys of one evening's games.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from flask import current_app
from sqlalchemy import Row, func, select

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.entries import Entry, LineupEntry, RuleChange, Undo
from scorekeeper.rules.game import Game
from scorekeeper.scorebook.stored_games import find
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage import folder
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow

GRACE = timedelta(hours=1)  # for corrections and the rematch
MAX_REMATCHES = 20  # in one evening, after which only the household can start another


@dataclass(frozen=True)
class Invitation:
    secret: str
    secret_before: str | None  # of the game whose guests may follow
    may_score: bool
    binned: bool


def invitation(key: str) -> Invitation | None:
    games = select(GameRow.__table__)  # only columns, since the game may be damaged
    game = db.session.execute(games.filter_by(key=key)).first()
    if game is None:
        return None
    may_score, before = is_open(game.finished_at), None
    if may_score and game.guests_follow:
        before = db.session.execute(games.filter_by(id=game.rematch_of)).first()
    secret_before = _secret(before) if before else None
    return Invitation(_secret(game), secret_before, may_score, game.binned_at is not None)


def is_open(finished_at: datetime | None) -> bool:
    """Whether guests may score. A finish far in the future is a wrong clock's, so no."""
    return finished_at is None or abs(datetime.now(UTC) - finished_at.replace(tzinfo=UTC)) < GRACE


def needs_host(game: Game, entry: Entry) -> bool:
    """Whether the entry changes the players or the rules, or undoes such a change."""
    if isinstance(entry, Undo):
        entry = next((each for each in game.log if each.id == entry.target), entry)
    return isinstance(entry, LineupEntry | RuleChange)


def check_evening_has_room(before: GameRow) -> None:
    """Raises RefusedError if a guest may not start a rematch of this game."""
    rematches = select(func.count()).where(GameRow.evening == (before.evening or before.key))
    if db.session.execute(rematches).scalar_one() >= MAX_REMATCHES:
        raise RefusedError(f"After {MAX_REMATCHES} rematches, only the host can start another.")


def rematch_of(before: GameRow) -> GameRow | None:
    return db.session.scalar(select(GameRow).filter_by(rematch_of=before.id, binned_at=None))


def link(rematch: GameRow, before: GameRow, at: datetime) -> None:
    """Make a new game, begun `at`, the one rematch of `before`. Call this while `writing`."""
    earlier = db.session.scalar(select(GameRow).filter_by(rematch_of=before.id))
    if earlier and earlier is not rematch:
        if not earlier.binned_at:
            return
        earlier.rematch_of = None  # it kept its link in the bin, in case it was restored
        db.session.flush()
    rematch.rematch_of = before.id
    if before.finished_at is None or at < before.finished_at.replace(tzinfo=UTC) + GRACE:
        rematch.guests_follow, rematch.evening = True, before.evening or before.key


def revoke(key: str) -> None:
    """Give every game of this evening a new link, binned ones too. Raises StorageError."""
    with writing():
        game = find(key)
        evening = game.evening or game.key
        keys = {evening, *db.session.scalars(select(GameRow.key).filter_by(evening=evening))}
        folder.write_secret(_file(), "\n".join([*_revocations(), " ".join(keys)]))


def _secret(game: Row[Any]) -> str:
    """The game's guest key, with the number of the last revocation that concerns it."""
    lines = enumerate(_revocations())
    numbers = [str(n) for n, keys in lines if {game.key, game.evening} & set(keys.split())]
    return "/".join([game.guest_key, *numbers[-1:]])


def _revocations() -> list[str]:
    return folder.read_secret(_file()).splitlines()


def _file() -> Path:
    return Path(current_app.instance_path) / "revoked-links"
