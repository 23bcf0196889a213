"""An import is saved whole and once, and can be undone as a whole."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import func, literal_column, select, update

from scorekeeper.scorebook import batches, results, twins
from scorekeeper.scorebook.batches import Batch, Progress
from scorekeeper.scorebook.stored_games import SavedGame, read
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, ImportRow, SeatRow


class Import(NamedTuple):
    key: str
    added: int
    updated: int
    kept: int  # of those added, how many are not in the bin


def save(
    key: str, batch: Batch, updates: Sequence[SavedGame], progress: Progress | None = None
) -> None:
    """`updates` are stored games with longer logs. A second call with this key does nothing."""
    rows = batches.prepare(batch.games, progress)
    with writing():
        if db.session.get(ImportRow, key) is None:
            added = batches.put(batch, rows, key)
            db.session.add(ImportRow(key=key, added=added, updated=sum(map(_extend, updates))))


def _extend(saved: SavedGame) -> bool:
    row = db.session.scalar(select(GameRow).filter_by(key=saved.key))
    before = row and read(row).game
    if not (row and before and twins.continues(saved.game, before)):
        return False  # a phone has played on since the preview
    seated = {seat.number for seat in row.seats}
    new = {seat: name for seat, name in enumerate(saved.game.names) if name and seat not in seated}
    ids = batches.add_players(dict.fromkeys(new.values(), False), {})
    game = replace(saved.game)
    seats = [results.of_seats(game)[s] | {"number": s, "player_id": ids[n]} for s, n in new.items()]
    batches.add_rows(SeatRow, row.id, seats)
    batches.add_entries(row.id, saved, len(before.log))
    results.store(row.id, game)
    row.finished_at = batches.finished_at(saved) if game.over else None
    return True


def find(key: str | None = None) -> Import | None:
    """Or else the latest."""
    query = select(ImportRow).order_by(literal_column("rowid").desc())
    if row := db.session.scalars(query.filter_by(key=key) if key else query.limit(1)).first():
        kept = select(func.count()).where(
            GameRow.import_key == row.key, GameRow.binned_at.is_(None)
        )
        return Import(row.key, row.added, row.updated, db.session.execute(kept).scalar_one())
    return None


def undo(key: str) -> None:
    """Its new games go to the bin. Those that it brought up to date stay so."""
    with writing():
        games = update(GameRow).filter_by(import_key=key, binned_at=None)
        db.session.execute(games.values(binned_at=datetime.now(UTC)))
