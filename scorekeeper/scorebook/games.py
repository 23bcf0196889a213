"""Read a game, and write in its log."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import select

from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.checks.lineup import arrival_of
from scorekeeper.rules.entries import Entry
from scorekeeper.rules.game import Game
from scorekeeper.rules.rounds import Arrival
from scorekeeper.scorebook import players, results
from scorekeeper.scorebook.stored_games import SavedGame, Stamp, entry_columns, find, read
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import NEWEST_FIRST, EntryRow, GameRow, SeatRow

_IN_PLAY_KEPT = 10
_FINISHED_KEPT = 5  # in case a restore takes them from the scorebook
_EVENING_KEPT = 20


@dataclass(frozen=True)
class LinkedGame:
    """A game, with its ties to the rest of the scorebook."""

    saved: SavedGame
    players: list[int | None]  # their identities, by seat
    rematch: str | None  # the key of the next game
    rematch_of: str | None  # the key of the game before


def load(key: str) -> SavedGame:
    """Raises NoSuchGameError."""
    return read(find(key))


def to_keep() -> list[str]:
    """The keys of the games that a household phone keeps, newest first.

    Those are the games in play, the last few that were finished, and all of the latest evening.
    """
    games = select(GameRow.key, GameRow.started_at).filter_by(binned_at=None)
    games = games.order_by(*NEWEST_FIRST)
    in_play = db.session.scalars(games.filter_by(over=False).limit(_IN_PLAY_KEPT)).all()
    finished = db.session.execute(games.filter_by(over=True).limit(_EVENING_KEPT)).all()
    return [*in_play] + [
        key
        for number, (key, started_at) in enumerate(finished)
        if number < _FINISHED_KEPT or abs(finished[0].started_at - started_at) < timedelta(days=1)
    ]


def linked(key: str) -> LinkedGame:
    """Raises NoSuchGameError."""
    row = find(key)
    saved, ids = read(row), {seat.number: seat.player.identity for seat in row.seats}
    keys = select(GameRow.key).filter_by(binned_at=None)
    return LinkedGame(
        saved,
        [ids.get(seat) for seat in saved.game.seats],
        rematch=db.session.scalar(keys.filter_by(rematch_of=row.id)),
        rematch_of=db.session.scalar(keys.filter_by(id=row.rematch_of)),
    )


def record(
    key: str, entry: Entry, device: str, seen: int | None = None, at: datetime | None = None
) -> None:
    """Check the entry and add it to the log. Raises NoSuchGameError or RefusedError.

    `seen` is how many of the log's entries the sender had seen, and `at` is when it was tapped.
    """
    with writing():
        row = find(key)
        saved = read(row)
        game = admit(saved.game, entry, _unseen(saved, device, seen))
        if game is not saved.game:
            _append(row, saved, game, device, at)


def seat_of(game: Game, name: str) -> int:
    """The seat that this player has or had, or else one that is free."""
    keys = [players.name_key(each) for each in game.names]
    for key in map(players.name_key, (name, players.find_or_add(name).name)):
        if key and key in keys:
            return keys.index(key)
    return min(game.vacant, default=len(keys))


def seat(key: str, device: str, name: str, **fields: Any) -> None:
    """Deal in a latecomer, or someone who had left. The fields are those of a Join."""
    with writing():
        row = find(key)
        saved = read(row)
        number = seat_of(saved.game, name)
        if fields.pop("seat", number) != number:
            raise RefusedError(f"The seats have changed since {name} was dealt in.")
        if earlier := saved.game.in_force.get(fields["id"]):
            if isinstance(earlier, Arrival) and earlier.seat == number:
                return
            raise RefusedError("That form has already dealt someone in. Please send it again.")
        game = admit(saved.game, arrival_of(saved.game, number)(seat=number, **fields))
        if game is saved.game:
            raise RefusedError("That was undone. To deal them in after all, send it again.")
        if number not in game.seats or not game.names[number]:
            player = players.find_or_add(name)
            game = replace(
                game, names=(*game.names[:number], player.name, *game.names[number + 1 :])
            )
            columns = results.of_seats(game)[number]
            db.session.add(SeatRow(game_id=row.id, number=number, player=player, **columns))
            db.session.flush()
        _append(row, saved, game, device)


def _append(
    row: GameRow, before: SavedGame, game: Game, device: str, at: datetime | None = None
) -> None:
    """Store the game's newest entry. `at` is believed only between its start and now."""
    now = datetime.now(UTC)
    stamp = Stamp(device, at if at and before.started_at <= at <= now else now)
    db.session.add(EntryRow(game_id=row.id, **entry_columns(len(game.log), game.log[-1], stamp)))
    results.store(row.id, game, before.game)
    if game.over != before.game.over:
        row.finished_at = now if game.over else None


def _unseen(saved: SavedGame, device: str, seen: int | None) -> list[Entry] | None:
    if seen is None:
        return None
    return [entry for entry in saved.game.log[seen:] if saved.stamps[entry.id].device != device]
