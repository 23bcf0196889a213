"""Tell whether an incoming game is one that the scorebook has, or a mended copy of one."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import select

from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MIN_PLAYERS
from scorekeeper.scorebook import batches
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.stored_games import IMPORTER, SavedGame
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, PlayerRow, SeatRow

Totals = frozenset[tuple[str, int]]  # by name_key. Games that differ in these are never twins.
_IMPORTED = GameRow.import_key.is_not(None)
_AT_ONCE = 500  # keys in one query
# How alike two games are, the most alike first. A twin has the same date, players and totals.
_TWIN, _SAME_TOTALS, _ALL_BUT_ONE, _SAME_PLAYERS = range(4)


class Status(Enum):
    NEW = auto()
    STORED = auto()
    BINNED = auto()
    LONGER = auto()  # its log only adds to the stored one
    DIVERGED = auto()
    MENDED = auto()  # it is from a sheet, and may be meant to replace a stored game


class _Summary(NamedTuple):
    status: Status  # STORED or BINNED
    day: date
    first_day: date  # as it was imported or begun
    totals: Totals
    winning_totals: set[int]


def compare(
    games: Mapping[str, SavedGame],
    logs: Container[str],
    sheets: Container[str],
    undated: Container[str],
) -> tuple[dict[str, Status], dict[str, SavedGame]]:
    """Each game's status, and the stored game whose place it would take, if there is one.

    A game is known by its key, or else by its date, players and totals. `logs` has the keys of the
    games from archives, and `sheets` of those from score sheets.
    """
    known, undone, earlier = _summaries(), undone_keys(), {}
    found = {key: known[key].status if key in known else Status.NEW for key in games}
    for ours in _stored([key for key in games if key in known and (key in undone or key in logs)]):
        key, theirs = ours.key, games[ours.key]
        is_ahead = continues(theirs.game, ours.game)
        if key in undone and not theirs.binned_at and (is_ahead or not was_scored_here(ours)):
            found[key], earlier[key] = Status.NEW, ours
        elif key in logs and not continues(ours.game, theirs.game):
            is_longer = is_ahead and theirs.game.first_rules == ours.game.first_rules
            found[key] = Status.LONGER if is_longer else Status.DIVERGED
    again = [key for key in games if key in sheets and found[key] is Status.STORED]
    for ours in _stored([k for k in again if _reads_otherwise(games[k], known[k], undated)]):
        if not was_scored_here(ours):
            found[ours.key], earlier[ours.key] = Status.MENDED, ours
    free = {key: each for key, each in known.items() if key not in games and key not in undone}
    lacking = [games[key] for key in games if found[key] in (Status.NEW, Status.BINNED)]
    mended = {}
    for rank, key, stored in _pairs(lacking, free, undated) if free else ():
        if rank == _TWIN:
            found[key] = free[stored].status
        elif key in sheets and found[key] is Status.NEW:
            mended[stored] = key
    for ours in _stored(list(mended)):
        found[mended[ours.key]], earlier[mended[ours.key]] = Status.MENDED, ours
    return found, earlier


def _pairs(
    games: list[SavedGame], free: dict[str, _Summary], undated: Container[str]
) -> Iterator[tuple[int, str, str]]:
    """How alike a game and a stored one are, and their keys. Each is in one pair at most."""
    index, taken, left = defaultdict[object, list[str]](list), set[str](), {}
    for key, summary in free.items():
        days = (summary.day, summary.first_day, None)
        for likeness in {each for day in days for each in _likenesses(day, summary.totals)}:
            if summary.status is Status.STORED or likeness[0] == _TWIN:
                index[likeness].append(key)
    for saved in games:
        if (game := replace(saved.game)).past:
            left[saved.key] = (None if saved.key in undated else saved.played_on, _totals(game))
    for rank in (_TWIN, _SAME_TOTALS, _ALL_BUT_ONE, _SAME_PLAYERS):
        for key in list(left):
            alike = (k for each in _likenesses(*left[key]) if each[0] == rank for k in index[each])
            if stored := next((k for k in alike if k not in taken), None):
                taken.add(stored)
                del left[key]
                yield rank, key, stored


def _likenesses(day: date | None, totals: Totals) -> Iterator[tuple[object, ...]]:
    """What a game still shares with itself after its date, players or scores were mended."""
    yield _TWIN, day, totals
    yield _SAME_TOTALS, totals
    if day or len(totals) > MIN_PLAYERS:
        yield from ((_ALL_BUT_ONE, day, totals - {each}) for each in (*totals, None))
    if day:
        yield _SAME_PLAYERS, day, frozenset(name for name, _ in totals)


def was_scored_here(saved: SavedGame) -> bool:
    """Whether any of its entries was made in Scorekeeper, and not by an import."""
    return any(stamp.device != IMPORTER for stamp in saved.stamps.values())


def _reads_otherwise(theirs: SavedGame, ours: _Summary, undated: Container[str]) -> bool:
    """Whether the same scores now give another winner, or another day, than they did."""
    standings = replace(theirs.game).standings.values()
    is_moved = theirs.played_on not in (ours.day, ours.first_day) and theirs.key not in undated
    return is_moved or {each.total for each in standings if each.place == 1} != ours.winning_totals


def with_details_of(ours: SavedGame, theirs: SavedGame, *, is_undated: bool) -> SavedGame:
    """The incoming game with the place, note and “not counted” of the one that it replaces, and
    with a date that was set since the import, unless the sheet's date was mended too."""
    keeps_day = theirs.played_on == ours.started_at.date()
    keeps_day |= is_undated and ours.played_on != ours.started_at.date()
    return replace(
        theirs,
        played_on=ours.played_on if keeps_day else theirs.played_on,
        place=ours.place or theirs.place,
        note=ours.note or theirs.note,
        counts=ours.counts and theirs.counts,
    )


def undone_keys() -> set[str]:
    """The keys of the games of each import that is wholly in the bin."""
    kept = select(GameRow.import_key).filter_by(binned_at=None).where(_IMPORTED)
    return set(
        db.session.scalars(select(GameRow.key).where(_IMPORTED, GameRow.import_key.not_in(kept)))
    )


def repeats(games: Iterable[SavedGame]) -> Iterator[SavedGame]:
    """Each game that is the twin of one before it."""
    seen = set()
    for saved in games:
        game = replace(saved.game)
        if game.past and (saved.played_on, _totals(game)) in seen:
            yield saved
        seen.add((saved.played_on, _totals(game)))


def _totals(game: Game) -> Totals:
    return frozenset((name_key(n), t) for n, t in zip(game.names, game.totals, strict=True) if n)


def _summaries() -> dict[str, _Summary]:
    """Of every stored game, by its key, with those in the bin last."""
    query = (
        select(GameRow.key, GameRow.played_on, GameRow.started_at, GameRow.binned_at)
        .add_columns(PlayerRow.name_key, SeatRow.total, SeatRow.place)
        .join_from(GameRow, SeatRow)
        .join(PlayerRow)
        .order_by(GameRow.binned_at.is_not(None), GameRow.id)
    )
    found = {}
    for (key, day, start, binned), rows in groupby(db.session.execute(query), lambda row: row[:4]):
        seats, status = list(rows), Status.BINNED if binned else Status.STORED
        totals = frozenset((seat.name_key, seat.total) for seat in seats)
        winning = {seat.total for seat in seats if seat.place == 1}
        found[key] = _Summary(status, day, start.date(), totals, winning)
    return found


def _stored(keys: list[str]) -> Iterator[SavedGame]:
    for start in range(0, len(keys), _AT_ONCE):
        found = batches.stored(GameRow.key.in_(keys[start : start + _AT_ONCE]))
        yield from (each for each in found if isinstance(each, SavedGame))


def continues(later: Game, earlier: Game) -> bool:
    """Whether the later log is the earlier one, or only adds to it."""
    return later.log[: len(earlier.log)] == earlier.log
