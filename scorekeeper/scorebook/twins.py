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
_SAME_TOTALS, _ALL_BUT_ONE, _SAME_PLAYERS = range(3)  # how alike two games are, the most first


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


def compare(
    games: Mapping[str, SavedGame],
    logs: Container[str],
    sheets: Container[str],
    undated: Container[str],
) -> tuple[dict[str, Status], dict[str, SavedGame]]:
    """Each game's status, and the stored game whose place it would take, if there is one.

    A game is known by its key, or else by its date, players and scores. `logs` has the keys of the
    games from archives, and `sheets` of those from score sheets.
    """
    known, undone, earlier = _summaries(), undone_keys(), {}
    found = {key: known[key].status if key in known else Status.NEW for key in games}
    for ours in _stored([key for key in games if key in known]):
        key, theirs = ours.key, games[ours.key]
        is_ahead = continues(theirs.game, ours.game)
        if key in undone and not theirs.binned_at and (is_ahead or not was_scored_here(ours)):
            found[key], earlier[key] = Status.NEW, ours
        elif key in logs and not continues(ours.game, theirs.game):
            is_longer = is_ahead and theirs.game.first_rules == ours.game.first_rules
            found[key] = Status.LONGER if is_longer else Status.DIVERGED
        elif key in sheets and not ours.binned_at and _reads_otherwise(theirs, ours, undated):
            found[key], earlier[key] = Status.MENDED, ours
    free = {key: each for key, each in known.items() if key not in games and key not in undone}
    absent = [key for key in games if found[key] in (Status.NEW, Status.BINNED)] if free else []
    played = (key for key in absent if replace(games[key].game).past)
    totals = {key: _totals(replace(games[key].game)) for key in played}
    for key, twin in _twins(games, totals, free, undated):
        found[key] = free.pop(twin).status
    new = {key: each for key, each in totals.items() if found[key] is Status.NEW and key in sheets}
    days = {key: None if key in undated else games[key].played_on for key in new}
    mended = _look_alikes({key: (days[key], new[key]) for key in new}, free)
    for ours in _stored([*mended]):
        found[mended[ours.key]], earlier[mended[ours.key]] = Status.MENDED, ours
    return found, earlier


def _twins(
    games: Mapping[str, SavedGame],
    totals: dict[str, Totals],
    free: dict[str, _Summary],
    undated: Container[str],
) -> Iterator[tuple[str, str]]:
    """Pairs of an incoming key and a stored one. A stored game is the twin of only one."""
    by_totals = defaultdict(list)
    for key, summary in free.items():
        by_totals[summary.totals].append(key)
    alike = {
        key: [k for k in by_totals[each] if key in undated or free[k].day == games[key].played_on]
        for key, each in totals.items()
    }
    stored = {each.key: each for each in _stored([*{k for keys in alike.values() for k in keys}])}
    for key, keys in alike.items():
        for twin in keys:
            if twin in stored and same_scores(games[key].game, stored[twin].game):
                yield key, stored.pop(twin).key
                break


def _look_alikes(
    new: dict[str, tuple[date | None, Totals]], free: dict[str, _Summary]
) -> dict[str, str]:
    """For stored games outside the bin, the key of the new game that is most like each."""
    index, pairs = defaultdict[object, list[str]](list), dict[str, str]()
    for key, (status, day, first_day, totals) in free.items() if new else ():
        for likeness in {each for d in (day, first_day, None) for each in _likenesses(d, totals)}:
            index[likeness] += [key] if status is Status.STORED else []
    for rank in (_SAME_TOTALS, _ALL_BUT_ONE, _SAME_PLAYERS):
        paired = {*pairs.values()}
        for key in (key for key in new if key not in paired):
            alike = (k for each in _likenesses(*new[key]) if each[0] == rank for k in index[each])
            if stored := next((k for k in alike if k not in pairs), None):
                pairs[stored] = key
    return pairs


def _likenesses(day: date | None, totals: Totals) -> Iterator[tuple[object, ...]]:
    """What a game still shares with itself after its date, players or scores were mended."""
    yield _SAME_TOTALS, totals
    if day or len(totals) > MIN_PLAYERS:
        yield from ((_ALL_BUT_ONE, day, totals - {each}) for each in (*totals, None))
    if day:
        yield _SAME_PLAYERS, day, frozenset(name for name, _ in totals)


def was_scored_here(saved: SavedGame) -> bool:
    """Whether any of its entries was made in Scorekeeper, and not by an import."""
    return any(stamp.device != IMPORTER for stamp in saved.stamps.values())


def _reads_otherwise(theirs: SavedGame, ours: SavedGame, undated: Container[str]) -> bool:
    """Whether the same scores now give other places or another day than when they were imported,
    and than they have since been given."""
    log = tuple(e for e in ours.game.log if ours.stamps[e.id].device == IMPORTER)
    now, stored, imported = (
        sorted((each.total, each.place) for each in replace(game).standings.values())
        for game in (theirs.game, ours.game, replace(ours.game, log=log))
    )
    is_moved = theirs.played_on not in (ours.played_on, ours.started_at.date())
    return now not in (stored, imported) or (is_moved and theirs.key not in undated)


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
    seen: dict[object, SavedGame] = {}
    for saved in games:
        if (game := replace(saved.game)).past:
            first = seen.setdefault((saved.played_on, _totals(game)), saved)
            if first is not saved and same_scores(first.game, game):
                yield saved


def _totals(game: Game) -> Totals:
    return frozenset((name_key(n), t) for n, t in zip(game.names, game.totals, strict=True) if n)


def _summaries() -> dict[str, _Summary]:
    """Of every stored game, by its key, with those in the bin last."""
    query = (
        select(GameRow.key, GameRow.played_on, GameRow.started_at, GameRow.binned_at)
        .add_columns(PlayerRow.name_key, SeatRow.total)
        .join_from(GameRow, SeatRow)
        .join(PlayerRow)
        .order_by(GameRow.binned_at.is_not(None), GameRow.id)
    )
    found = {}
    for (key, day, start, binned), rows in groupby(db.session.execute(query), lambda row: row[:4]):
        totals = frozenset((row.name_key, row.total) for row in rows)
        found[key] = _Summary(Status.BINNED if binned else Status.STORED, day, start.date(), totals)
    return found


def _stored(keys: list[str]) -> Iterator[SavedGame]:
    for start in range(0, len(keys), _AT_ONCE):
        found = batches.stored(GameRow.key.in_(keys[start : start + _AT_ONCE]))
        yield from (each for each in found if isinstance(each, SavedGame))


def same_scores(one: Game, other: Game) -> bool:
    """Whether they have the same totals, reached in the same way as far as both games tell.

    A sheet may give only the totals, or keep bonuses apart from the rounds that they were won in.
    """
    one, other = replace(one), replace(other)
    if _totals(one) != _totals(other):
        return False
    if min(len(one.past), len(other.past)) <= 1:
        return True
    return any(mine == theirs for mine in _sheets(one) for theirs in _sheets(other))


def _sheets(game: Game) -> list[set[tuple[int, str, int]]]:
    """The scores other than 0: in all, without latecomers' starts, and without any adjustment."""
    keys = [name_key(name) for name in game.names]
    cells = [
        (
            round.number,
            keys[seat],
            (round.points(seat), round.own_points(seat), round.takings[seat]),
        )
        for round in game.past
        for seat in round.seats
    ]
    return [{(n, key, each[way]) for n, key, each in cells if each[way]} for way in range(3)]


def continues(later: Game, earlier: Game) -> bool:
    """Whether the later log is the earlier one, or only adds to it."""
    return later.log[: len(earlier.log)] == earlier.log
