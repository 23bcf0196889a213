"""Everything in the scorebook, taken out or put in at once."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import insert, select
from sqlalchemy.orm import aliased, selectinload

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.scorebook import results, rulebook
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.stored_games import SavedGame, entry_columns, game_columns, read
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage import bulk
from scorekeeper.storage.database import db
from scorekeeper.storage.models import (
    EntryRow,
    GameRow,
    HouseRulesRow,
    PlayerRow,
    ResultRow,
    SeatRow,
)


@dataclass(frozen=True)
class Batch:
    games: list[SavedGame]  # oldest first, those in the bin too
    players: dict[str, bool] = field(default_factory=dict)  # whether each is hidden
    house_rules: list[HouseRules] = field(default_factory=list)
    rematches: dict[str, str] = field(default_factory=dict)  # the key of the game that each follows


@contextmanager
def in_bulk() -> Iterator[None]:
    """Pause the cycle collector, which would spend half the time on objects that are all in use."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@in_bulk()
def everything() -> Batch:
    """As it stood at one moment, whatever is written meanwhile."""
    rows = select(GameRow).options(selectinload(GameRow.entries)).order_by(GameRow.id)
    players = db.session.scalars(select(PlayerRow).order_by(PlayerRow.id))
    former = aliased(GameRow)
    rematches = select(GameRow.key, former.key).join(former, GameRow.rematch_of == former.id)
    return Batch(
        [read(row) for row in db.session.scalars(rows.execution_options(yield_per=50))],
        {player.name: player.hidden for player in players},
        list(rulebook.own().values()),
        dict(db.session.execute(rematches).all()),
    )


def stored_keys() -> set[str]:
    return set(db.session.scalars(select(GameRow.key)))


@in_bulk()
def add(batch: Batch, progress: Callable[[int, int], None] | None = None) -> None:
    """All or nothing. What the scorebook has already is left as it is.

    Games are replayed and their rows made before the lock is taken, so that play can go on.
    """
    stored = stored_keys()
    new: dict[str, _Rows] = {}
    for done, saved in enumerate(batch.games, 1):
        if saved.key not in stored and saved.key not in new:
            new[saved.key] = _rows_of(saved)
        if progress:
            progress(done, len(batch.games))
    names = {name: False for rows in new.values() for name in rows.names}
    with writing():
        _add_house_rules(batch.house_rules)
        _add_games(new, _add_players(batch.players | names | batch.players), batch)


@dataclass(frozen=True)
class _Rows:
    """A game's rows, but for the ids that only the writer can know."""

    game: dict[str, Any]
    names: tuple[str, ...]
    seats: list[dict[str, Any]]
    entries: bulk.Packed
    results: bulk.Packed


def _rows_of(saved: SavedGame) -> _Rows:
    game = saved.game
    last = saved.stamps[game.log[-1].id].at if game.log else saved.started_at
    finished = {"finished_at": last.astimezone(UTC) if game.over else None}
    log = [entry_columns(n, entry, saved.stamps[entry.id]) for n, entry in enumerate(game.log, 1)]
    return _Rows(
        game_columns(saved) | results.of_game(game) | finished,
        game.names,
        results.of_seats(game),
        bulk.pack(EntryRow, log),
        bulk.pack(ResultRow, results.of_rounds(game)),
    )


def _add_house_rules(house_rules: list[HouseRules]) -> None:
    known = set(db.session.scalars(select(HouseRulesRow.name_key)))
    for rules in house_rules:
        if (key := name_key(rules.name)) not in known:
            known.add(key)
            now = datetime.now(UTC)
            db.session.add(HouseRulesRow(name_key=key, rules=rules.to_data(), saved_at=now))


def _add_players(hidden: dict[str, bool]) -> dict[str, int]:
    """The id for each of these spellings."""
    known = {row.name_key: row for row in db.session.scalars(select(PlayerRow))}
    for name in hidden:
        if (key := name_key(name)) not in known:
            known[key] = PlayerRow(name=name, name_key=key, hidden=hidden[name])
            db.session.add(known[key])
    db.session.flush()
    return {name: known[name_key(name)].id for name in hidden}


def _add_games(new: dict[str, _Rows], player_ids: dict[str, int], batch: Batch) -> None:
    ids = dict(db.session.execute(select(GameRow.key, GameRow.id)).all())
    followed = set(db.session.scalars(select(GameRow.rematch_of)))
    last_id = max(ids.values(), default=0)
    added, games = {}, []
    for key, rows in new.items():
        if key in ids:  # another import got in first
            continue
        former = ids.get(batch.rematches.get(key, ""))
        ids[key] = last_id = last_id + 1
        games.append(
            rows.game | {"id": last_id, "rematch_of": None if former in followed else former}
        )
        followed.add(former)  # a game has one rematch
        added[last_id] = rows
    if not added:
        return
    seats = [
        columns | {"game_id": game_id, "number": number, "player_id": player_ids[name]}
        for game_id, rows in added.items()
        for number, (name, columns) in enumerate(zip(rows.names, rows.seats, strict=True))
    ]
    connection = db.session.connection()
    connection.execute(insert(GameRow), games)
    connection.execute(insert(SeatRow), seats)
    bulk.insert(EntryRow, {game_id: rows.entries for game_id, rows in added.items()})
    bulk.insert(ResultRow, {game_id: rows.results for game_id, rows in added.items()})
