"""Start a game, write in its log, and read it back."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from typing import Any

from sqlalchemy import insert, select, update

from scorekeeper.rules.checks import QuestionError, RefusedError, admit
from scorekeeper.rules.checks.lineup import arrival_of, starting_points
from scorekeeper.rules.entries import Entry, Undo
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.rounds import Arrival
from scorekeeper.scorebook import guests, players, results, snapshots
from scorekeeper.scorebook.snapshots import Snapshot
from scorekeeper.scorebook.stored_games import (
    SavedGame,
    Stamp,
    entry_columns,
    find,
    game_columns,
    new_key,
    without_vacant_names,
)
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import EntryRow, GameRow, SeatRow

_ADD_ENTRY = insert(EntryRow)


def start(
    key: str, names: Sequence[str], first_dealer: int, rules: HouseRules, zone: tzinfo | None = None
) -> None:
    """The sender makes the key, so a form sent twice starts one game."""
    with writing():
        if db.session.scalar(select(GameRow.id).filter_by(key=key)) is None:
            _add(key, Game(rules, tuple(names), first_dealer), zone)


def rematch(key: str, zone: tzinfo | None = None, offered: str | None = None) -> str:
    """The key of the game's one rematch: same seats and rules, and the deal moves on."""
    with writing():
        row = find(key)
        started = db.session.scalar(select(GameRow).filter_by(rematch_of=row.id))
        if started and not started.binned_at:
            return started.key
        game = load(key).game
        if not game.over:
            raise RefusedError("This game is not over yet.")
        lineup = game.next_lineup
        names = tuple(game.names[seat] for seat in lineup.seats)
        dealer = lineup.seats.index(lineup.dealer)
        if started:  # it kept its link in the bin, in case it was restored
            started.rematch_of = None
            db.session.flush()
        if not offered or db.session.scalar(select(GameRow.id).filter_by(key=offered)):
            offered = new_key()
        again = _add(offered, Game(game.next_rules, names, dealer), zone)
        again.rematch_of, again.guests_follow = row.id, guests.is_open(row.finished_at)
        return again.key


def load(key: str) -> SavedGame:
    """Raises NoSuchGameError."""
    return snapshots.take(key).saved


def record(key: str, entry: Entry, device: str, seen: int | None = None) -> Snapshot:
    """Check the entry and add it to the log. Raises NoSuchGameError or RefusedError.

    `seen` is how many of the log's entries the sender had seen, if it says.
    """
    with writing():
        before, stamp = snapshots.take(key), Stamp(device, datetime.now(UTC))
        game = admit(before.saved.game, entry, _unseen(before.saved, device, seen))
        return before if game is before.saved.game else _append(before, game, stamp)


def seat_of(game: Game, name: str) -> int:
    """The seat that this player has or had, or else one that is free."""
    keys, key = [players.name_key(each) for each in game.names], players.name_key(name)
    return keys.index(key) if key in keys else min(game.vacant, default=len(keys))


def seat(key: str, device: str, name: str, shown: int | None = None, **fields: Any) -> None:
    """Deal in a latecomer, or someone who had left. The fields are those of a Join.

    `shown` is the start that the page promised. If the house rules give another, that is asked.
    """
    with writing():
        before = snapshots.take(key)
        game = before.saved.game
        number = seat_of(game, name)
        if earlier := game.in_force.get(fields["id"]):
            if isinstance(earlier, Arrival) and earlier.seat == number:
                return
            raise RefusedError("That form has already dealt someone in. Please send it again.")
        start = starting_points(game, number)
        game = admit(game, arrival_of(game, number)(seat=number, **fields))
        if game is before.saved.game:
            raise RefusedError("That was undone. To deal them in after all, send it again.")
        if fields.get("points") is None and shown not in (None, start):
            text = f"By the house rules {name} gets {start} for the rounds missed, not {shown}."
            raise QuestionError(text, f"Deal them in with {start}", shown=start)
        if number not in game.seats or not game.names[number]:
            player = players.find_or_add(name)
            game = replace(
                game, names=(*game.names[:number], player.name, *game.names[number + 1 :])
            )
            columns = results.of_seats(game)[number]
            db.session.add(SeatRow(game_id=before.id, number=number, player=player, **columns))
            db.session.flush()
        _append(before, game, Stamp(device, datetime.now(UTC)))


def _append(before: Snapshot, game: Game, stamp: Stamp) -> Snapshot:
    execute, entry = db.session.connection().execute, game.log[-1]
    execute(_ADD_ENTRY, entry_columns(len(game.log), entry, stamp) | {"game_id": before.id})
    results.store(before.id, game, before.saved.game)
    if isinstance(entry, Undo):
        game = without_vacant_names(game)
    if game.over != before.saved.game.over:
        finished_at = stamp.at if game.over else None
        execute(update(GameRow).where(GameRow.id == before.id).values(finished_at=finished_at))
    stamps = before.saved.stamps | {entry.id: stamp}
    return snapshots.keep(replace(before.saved, game=game, stamps=stamps))


def _unseen(saved: SavedGame, device: str, seen: int | None) -> list[Entry] | None:
    if seen is None:
        return None
    return [entry for entry in saved.game.log[seen:] if saved.stamps[entry.id].device != device]


def _add(key: str, game: Game, zone: tzinfo | None) -> GameRow:
    now = datetime.now(UTC).astimezone(zone)
    row = GameRow(
        **game_columns(SavedGame(key, game, {}, now, now.date())) | results.of_game(game),
        seats=[
            SeatRow(number=n, player=players.find_or_add(game.names[n]), **columns)
            for n, columns in enumerate(results.of_seats(game))
        ],
    )
    db.session.add(row)
    return row
