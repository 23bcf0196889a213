"""Start a game, write in its log, and read it back."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import select

from scorekeeper.rules import entries
from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.entries import EarlyEnd, Entry, RoundEntry
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.rules.standings import standings
from scorekeeper.scorebook import players
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import EntryRow, GameRow, SeatRow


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
    stamps: dict[str, Stamp]

    def last_action_of(self, device: str) -> RoundEntry | EarlyEnd | None:
        """What Undo takes back on this phone."""
        newest_first = reversed(self.game.in_force.values())
        return next((e for e in newest_first if self.stamps[e.id].device == device), None)


def new_key() -> str:
    return secrets.token_hex(8)


def start(key: str, names: Sequence[str], first_dealer: int, rules: HouseRules) -> None:
    """The sender makes the key, so a form sent twice starts one game."""
    with writing():
        if db.session.scalar(select(GameRow.id).filter_by(key=key)) is None:
            _add(key, Game(rules, tuple(names), first_dealer))


def rematch(key: str) -> str:
    """The key of the game's one rematch: same seats and rules, and the deal moves on."""
    with writing():
        row = _find(key)
        if started := db.session.scalar(select(GameRow.key).filter_by(rematch_of=row.id)):
            return started
        game = _read(row).game
        if not game.over:
            raise RefusedError("This game is not over yet.")
        return _add(new_key(), Game(game.rules, game.names, game.next_dealer), row.id).key


def load(key: str) -> SavedGame:
    """Raises NoSuchGameError."""
    return _read(_find(key))


def record(key: str, entry: Entry, device: str) -> SavedGame:
    """Check the entry and add it to the log. Raises NoSuchGameError or RefusedError."""
    with writing():
        row = _find(key)
        saved = _read(row)
        game = admit(saved.game, entry)
        if game is saved.game:
            return saved
        stamp = Stamp(device, datetime.now(UTC))
        data = entries.to_data(game.log[-1])
        row.entries.append(
            EntryRow(
                position=len(game.log),
                key=data.pop("id"),
                data=data,
                device=device,
                made_at=stamp.at,
            )
        )
        _store_results(row, game)
        return SavedGame(key, game, saved.stamps | {entry.id: stamp})


def last_rules() -> HouseRules:
    """The rules of the latest game: a table seldom changes them."""
    data = db.session.scalar(select(GameRow.rules).order_by(GameRow.id.desc()).limit(1))
    return HouseRules.from_data(data) if data else SHANGHAI


def _find(key: str) -> GameRow:
    row = db.session.scalar(select(GameRow).filter_by(key=key))
    if row is None:
        raise NoSuchGameError(key)
    return row


def _read(row: GameRow) -> SavedGame:
    game = Game(
        HouseRules.from_data(row.rules),
        tuple(seat.player.name for seat in row.seats),
        row.first_dealer,
        tuple(entries.from_data({"id": entry.key, **entry.data}) for entry in row.entries),
    )
    stamps = {e.key: Stamp(e.device, e.made_at.replace(tzinfo=UTC)) for e in row.entries}
    return SavedGame(row.key, game, stamps)


def _add(key: str, game: Game, rematch_of: int | None = None) -> GameRow:
    row = GameRow(
        key=key,
        started_at=datetime.now(UTC),
        rules=game.rules.to_data(),
        first_dealer=game.first_dealer,
        rematch_of=rematch_of,
        seats=[SeatRow(number=n, player=players.find_or_add(game.names[n])) for n in game.seats],
    )
    _store_results(row, game)
    db.session.add(row)
    return row


def _store_results(row: GameRow, game: Game) -> None:
    row.over, row.rounds_played = game.over, len(game.past)
    for seat, standing in zip(row.seats, standings(game.totals), strict=True):
        seat.total, seat.place = standing.total, standing.place
