"""Many games, taken out of the scorebook or put into it at once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Insert, insert, select
from sqlalchemy.orm import aliased, selectinload

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.scorebook import players, results, rulebook
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.stored_games import SavedGame, entry_columns, game_columns, read
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.damage import DamagedGameError
from scorekeeper.storage.database import db
from scorekeeper.storage.models import (
    EntryRow,
    FormerNameRow,
    GameRow,
    HouseRulesRow,
    PlayerRow,
    ResultRow,
    SeatRow,
)

_LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)  # so that imported rules do not become the default
_NO_ID = 0  # of a player who was merged away in another scorebook


@dataclass(frozen=True)
class Batch:
    games: list[SavedGame]  # oldest first, those in the bin too
    players: dict[str, bool] = field(default_factory=dict)  # whether each is hidden
    house_rules: list[HouseRules] = field(default_factory=list)
    rematches: dict[str, str] = field(default_factory=dict)  # the key of the game that each follows
    former_names: dict[str, str] = field(default_factory=dict)  # whose each is, by its name_key
    damaged: list[str] = field(default_factory=list)  # a sentence for each game that is left out
    past_limits: bool = False  # some value is past one of today's limits
    merged_names: frozenset[str] = frozenset()  # the former names that a merge left, not a rename


def everything() -> Batch:
    """The scorebook as it stood at one moment, whatever is written meanwhile."""
    everyone = db.session.scalars(select(PlayerRow).order_by(PlayerRow.id))
    before = aliased(GameRow)
    rematches = select(GameRow.key, before.key).join(before, GameRow.rematch_of == before.id)
    merged = select(FormerNameRow.name_key).where(FormerNameRow.merged_id.is_not(None))
    found = list(stored())
    return Batch(
        [each for each in found if isinstance(each, SavedGame)],
        {player.name: player.hidden for player in everyone},
        list(rulebook.own().values()),
        dict(db.session.execute(rematches).all()),
        former_names(),
        [str(each) for each in found if isinstance(each, DamagedGameError)],
        merged_names=frozenset(db.session.scalars(merged)),
    )


def stored(*only: ColumnElement[bool]) -> Iterator[SavedGame | DamagedGameError]:
    """The stored games, oldest first, those in the bin too."""
    rows = select(GameRow).where(*only).options(selectinload(GameRow.entries)).order_by(GameRow.id)
    for row in db.session.scalars(rows.execution_options(yield_per=50)):
        try:
            yield unplayed(read(row))
        except DamagedGameError as error:
            yield error


def unplayed(saved: SavedGame) -> SavedGame:
    """A game keeps its replay, which is as big as its log. This copy lets a batch do without."""
    return replace(saved, game=replace(saved.game))


def former_names() -> dict[str, str]:
    query = select(FormerNameRow.name_key, PlayerRow.name).join(PlayerRow)
    return dict(db.session.execute(query.order_by(FormerNameRow.name_key)).all())


@dataclass(frozen=True)
class Rows:
    """A game with what is derived from it. That is slow, so it is done before `writing`."""

    saved: SavedGame
    game: dict[str, Any]
    seats: list[dict[str, Any]]
    rounds: list[dict[str, Any]]


def prepare(games: Sequence[SavedGame]) -> list[Rows]:
    rows = []
    for saved in games:
        game = replace(saved.game)
        columns = results.of_game(game) | {"finished_at": finished_at(saved) if game.over else None}
        rows.append(Rows(saved, columns, results.of_seats(game), results.of_rounds(game)))
    return rows


def finished_at(saved: SavedGame) -> datetime:
    log = saved.game.log
    return (saved.stamps[log[-1].id].at if log else saved.started_at).astimezone(UTC)


def add(batch: Batch) -> None:
    """All or nothing. A key or a name that the scorebook has already is left as it is."""
    rows = prepare(batch.games)
    with writing():
        put(batch, rows)


def as_known(batch: Batch) -> Batch:
    """The batch with its players called as they now are, after any rename or merge."""
    current = {name_key(name): name for name in players.names().values()}
    known = former_names() | current

    @cache
    def now(names: tuple[str, ...]) -> tuple[str, ...]:
        new = [known.setdefault(name_key(name), name) for name in names]
        # Two who sat in one game were two people, whatever has been merged.
        return tuple(
            name if new.count(name) == 1 else current.get(name_key(old), old)
            for old, name in zip(names, new, strict=True)
        )

    hidden = {now((name,))[0]: each for name, each in batch.players.items()}
    games = [replace(s, game=replace(s.game, names=now(s.game.names))) for s in batch.games]
    return replace(batch, games=games, players=hidden)


def put(batch: Batch, games: Iterable[Rows], import_key: str | None = None) -> int:
    """Call this while `writing`. Returns the number of games that were new."""
    _add_house_rules(batch.house_rules)
    ids = dict(db.session.execute(select(GameRow.key, GameRow.id)).all())
    new = {rows.saved.key: rows for rows in games if rows.saved.key not in ids}
    names = {name: False for rows in new.values() for name in rows.saved.game.names if name}
    player_ids = _add_players(batch.players | names | batch.players)
    _add_former_names(batch)
    followed = set(db.session.scalars(select(GameRow.rematch_of)))
    for key, rows in new.items():
        before = ids.get(batch.rematches.get(key, ""))
        links = {"rematch_of": None if before in followed else before, "import_key": import_key}
        followed.add(before)  # a game has one rematch
        ids[key] = _add_game(rows, links, player_ids)
    return len(new)


def _add_house_rules(house_rules: list[HouseRules]) -> None:
    known = set(db.session.scalars(select(HouseRulesRow.name_key)))
    for rules in house_rules:
        if (key := name_key(rules.name)) not in known:
            known.add(key)
            db.session.add(HouseRulesRow(name_key=key, rules=rules.to_data(), saved_at=_LONG_AGO))


def _add_players(hidden: dict[str, bool]) -> dict[str, int]:
    """Returns the id for each of these spellings."""
    known = {row.name_key: row for row in db.session.scalars(select(PlayerRow))}
    for name in hidden:
        if (key := name_key(name)) not in known:
            known[key] = PlayerRow(name=name, name_key=key, hidden=hidden[name])
            db.session.add(known[key])
    db.session.flush()
    return {name: known[name_key(name)].id for name in hidden}


def _add_former_names(batch: Batch) -> None:
    ids = dict(db.session.execute(select(PlayerRow.name_key, PlayerRow.id)).all())
    taken = former_names()
    for key, name in batch.former_names.items():
        if key not in ids and key not in taken and (id := ids.get(name_key(name))):
            merged_id = _NO_ID if key in batch.merged_names else None
            db.session.add(FormerNameRow(name_key=key, player_id=id, merged_id=merged_id))


def _add_game(rows: Rows, links: dict[str, Any], player_ids: dict[str, int]) -> int:
    saved, connection = rows.saved, db.session.connection()
    added = connection.execute(_INSERT[GameRow], game_columns(saved) | rows.game | links)
    id: int = added.lastrowid
    seats = [
        columns | {"number": number, "player_id": player_ids[name]}
        for number, (name, columns) in enumerate(zip(saved.game.names, rows.seats, strict=True))
        if name
    ]
    _add_rows(SeatRow, id, seats)
    add_entries(id, saved)
    _add_rows(ResultRow, id, rows.rounds)
    return id


def add_entries(game_id: int, saved: SavedGame) -> None:
    log = enumerate(saved.game.log, 1)
    _add_rows(EntryRow, game_id, [entry_columns(n, e, saved.stamps[e.id]) for n, e in log])


def _add_rows(table: type, game_id: int, rows: list[dict[str, Any]]) -> None:
    if rows:
        db.session.connection().execute(_INSERT[table], [r | {"game_id": game_id} for r in rows])


_INSERT: dict[type, Insert] = {
    table: insert(table) for table in (GameRow, SeatRow, EntryRow, ResultRow)
}
