"""A game as the scorebook keeps it, and the rows that it is made from."""

import secrets
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Any

from sqlalchemy import select

from scorekeeper.rules import entries
from scorekeeper.rules.entries import Action, Entry
from scorekeeper.rules.game import Game
from scorekeeper.storage import damage
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow

IMPORTER = "import"  # the device of entries made from a sheet or a CSV, whose rules are a guess


class NoSuchGameError(LookupError):
    pass


@dataclass(frozen=True)
class Stamp:
    """Which phone made an entry, and when."""

    device: str
    at: datetime


@dataclass(frozen=True)
class SavedGame:
    key: str
    game: Game
    stamps: dict[str, Stamp]  # by entry id
    started_at: datetime  # in the players' time zone
    played_on: date
    place: str = ""
    note: str = ""
    binned_at: datetime | None = None
    counts: bool = True  # a game may be kept out of the statistics

    @property
    def imported(self) -> bool:
        return bool(self.game.log) and self.stamps[self.game.log[0].id].device == IMPORTER

    def last_action_of(self, device: str) -> Action | None:
        """What Undo takes back on this phone."""
        newest_first = reversed(self.game.in_force.values())
        return next((e for e in newest_first if self.stamps[e.id].device == device), None)


def new_key() -> str:
    return secrets.token_hex(8)


def find(key: str) -> GameRow:
    """Raises NoSuchGameError if there is no such game, or it is in the bin."""
    row = db.session.scalar(select(GameRow).filter_by(key=key, binned_at=None))
    if row is None:
        raise NoSuchGameError(key)
    return row


def row_of(key: str | None) -> GameRow | None:
    """The game with this key, if there is one, even in the bin."""
    return db.session.scalar(select(GameRow).filter_by(key=key))


def find_even_in_bin(key: str) -> GameRow:
    """Raises NoSuchGameError."""
    row = row_of(key)
    if row is None:
        raise NoSuchGameError(key)
    return row


def read(row: GameRow) -> SavedGame:
    """Raises DamagedGameError."""
    seated = {seat.number: seat.player.name for seat in row.seats}
    with damage.naming(row.key, row.played_on, list(seated.values())):
        log = [(entry.position, entry.key, entry.data) for entry in row.entries]
        game = damage.replayed(row.rules, seated, row.first_dealer, log, row.buys_known)
    zone = timezone(timedelta(minutes=row.utc_offset))
    return SavedGame(
        key=row.key,
        game=without_vacant_names(game),
        stamps={e.key: Stamp(e.device, e.made_at.replace(tzinfo=UTC)) for e in row.entries},
        started_at=row.started_at.replace(tzinfo=UTC).astimezone(zone),
        played_on=row.played_on,
        place=row.place,
        note=row.note,
        counts=row.counts,
        binned_at=row.binned_at and row.binned_at.replace(tzinfo=UTC),
    )


def without_vacant_names(game: Game) -> Game:
    """Blank the name of each latecomer whose joining was undone."""
    if not (vacant := game.vacant):
        return game
    return replace(game, names=tuple("" if s in vacant else n for s, n in enumerate(game.names)))


def game_columns(saved: SavedGame) -> dict[str, Any]:
    """All of a game's row that is neither derived nor secret."""
    return {
        "key": saved.key,
        "started_at": saved.started_at.astimezone(UTC),
        "utc_offset": (saved.started_at.utcoffset() or timedelta()) // timedelta(minutes=1),
        "rules": saved.game.first_rules.to_data(),
        "first_dealer": saved.game.first_dealer,
        "buys_known": saved.game.buys_known,
        "played_on": saved.played_on,
        "place": saved.place,
        "note": saved.note,
        "counts": saved.counts,
        "binned_at": saved.binned_at and saved.binned_at.astimezone(UTC),
    }


def entry_columns(position: int, entry: Entry, stamp: Stamp) -> dict[str, Any]:
    """The columns of an entry's row. Positions count from 1."""
    data = entries.to_data(entry)
    return {
        "position": position,
        "key": data.pop("id"),
        "data": data,
        "device": stamp.device,
        "made_at": stamp.at.astimezone(UTC),
    }
