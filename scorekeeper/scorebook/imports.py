"""An import is saved whole and once, and can be undone as a whole."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import delete, func, literal_column, select, update

from scorekeeper.rules.entries import Join
from scorekeeper.scorebook import batches, twins, whole_games
from scorekeeper.scorebook.batches import Batch
from scorekeeper.scorebook.stored_games import SavedGame, read, row_of
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, ImportRow


class Import(NamedTuple):
    key: str
    files: str  # their names
    added: int
    updated: int
    kept: int  # of those added, how many are not in the bin
    extended: int  # of those updated, how many have not been put back
    replaced: int  # how many games it put in the bin, unless it has been undone


def save(
    key: str,
    batch: Batch,
    updates: Sequence[SavedGame],
    *,
    replaced: Sequence[str] = (),
    files: str = "",
) -> None:
    """`updates` are stored games with longer logs, and the games with the keys in `replaced` go
    to the bin. A second call with this key does nothing."""
    rows = batches.prepare(batch.games)
    with writing():
        if db.session.get(ImportRow, key) is None:
            for undone in twins.undone_keys() & {saved.key for saved in batch.games}:
                db.session.execute(delete(GameRow).filter_by(key=undone))
            for old in replaced:
                _set_binned_at(datetime.now(UTC), key=old)
            added = batches.put(batch, rows, key)
            extended = {saved.key: lengths for saved in updates if (lengths := _extend(saved))}
            changed = extended | dict.fromkeys(replaced)
            db.session.add(
                ImportRow(
                    key=key, files=files, added=added, updated=len(extended), extended=changed
                )
            )


def _set_binned_at(moment: datetime | None, **only: str | None) -> None:
    db.session.execute(update(GameRow).filter_by(**only).values(binned_at=moment))


def _extend(saved: SavedGame) -> tuple[int, int] | None:
    """Bring a stored game up to date. Returns the length of its log before and after."""
    row = row_of(saved.key)
    ours = row and read(row)
    if not (row and ours and twins.continues(saved.game, ours.game)):
        return None  # a phone has played on since the preview
    game = replace(ours.game, names=saved.game.names, log=saved.game.log)
    longer = replace(ours, game=game, stamps=saved.stamps | ours.stamps)
    whole_games.rewrite(row, longer, whole_games.identities_of(row))
    return len(ours.game.log), len(game.log)


def find(key: str | None = None) -> Import | None:
    """The import with this key or, with no key, the latest."""
    query = select(ImportRow).order_by(literal_column("rowid").desc())
    if row := db.session.scalars(query.filter_by(key=key) if key else query.limit(1)).first():
        kept = select(func.count()).where(
            GameRow.import_key == row.key, GameRow.binned_at.is_(None)
        )
        count = db.session.execute(kept).scalar_one()
        replaced = [*row.extended.values()].count(None)
        extended = len(row.extended) - replaced
        return Import(row.key, row.files, row.added, row.updated, count, extended, replaced)
    return None


def undo(key: str) -> None:
    """Its new games go to the bin, and those that they replaced come back. Those that it brought
    up to date go back to what they were, unless they have been played on since."""
    with writing():
        _set_binned_at(datetime.now(UTC), import_key=key, binned_at=None)
        if row := db.session.get(ImportRow, key):
            for game_key, lengths in row.extended.items():
                if lengths:
                    _shorten(game_key, *lengths)
                else:
                    _set_binned_at(None, key=game_key)
            row.extended = {}


def _shorten(key: str, before: int, after: int) -> None:
    row = row_of(key)
    if row is None or len(row.entries) != after:
        return
    saved = read(row)
    joined = [entry.seat for entry in saved.game.log[before:] if type(entry) is Join]
    seats = min(joined, default=len(saved.game.names))
    game = replace(saved.game, names=saved.game.names[:seats], log=saved.game.log[:before])
    whole_games.rewrite(row, replace(saved, game=game), whole_games.identities_of(row))
