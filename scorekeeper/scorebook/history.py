"""Lists of games, read from their stored results without replaying any."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, select, text, tuple_

from scorekeeper.rules.checks import RefusedError
from scorekeeper.scorebook.stored_games import find
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import IN_BIN, NEWEST_FIRST, GameRow, PlayerRow, SeatRow

PAGE_SIZE = 12  # which fills rows of two, three or four cards
# A player's games are looked up by id if they are fewer than this. More are quicker to find by
# walking all games in date order.
_FEW = 100

# DISTINCT would read every game. These two hop along an index from one value to the next.
_YEARS = text("""
    WITH RECURSIVE hop(year) AS (
        SELECT 'A' UNION ALL SELECT (
            SELECT substr(max(played_on), 1, 4) FROM game
            WHERE binned_at IS NULL AND played_on < year || '-'
        ) FROM hop WHERE year NOTNULL
    ) SELECT year FROM hop WHERE year < 'A'""")
_LATEST_OF_EACH_RULES = text("""
    WITH RECURSIVE hop(found) AS (
        SELECT '' UNION ALL SELECT (SELECT min(rules_key) FROM game WHERE rules_key > found)
        FROM hop WHERE found NOTNULL
    ) SELECT rules_key, rules_name, key FROM hop JOIN game ON id = (
        SELECT id FROM game WHERE rules_key = found AND binned_at IS NULL
        ORDER BY played_on DESC, started_at DESC
    ) ORDER BY played_on DESC, started_at DESC""")
IN_ORDER = (GameRow.played_on, GameRow.started_at, GameRow.id)
_PLAYERS_TODAY = func.date("now", func.printf("%d minutes", GameRow.utc_offset))


@dataclass(frozen=True)
class Filter:
    """Which games are meant. Never those in the bin."""

    player: int | None = None
    rules: str | None = None  # a fingerprint
    year: int | None = None
    before: int | None = None  # the id of a game
    won: bool = False  # by the player, in a game that counts

    @cached_property
    def conditions(self) -> list[ColumnElement[bool]]:
        found: list[ColumnElement[bool]] = [GameRow.binned_at.is_(None)]
        if self.player:
            seats = select(SeatRow.game_id).filter_by(player_id=self.player)
            if self.won:
                seats = seats.where(SeatRow.place == 1, SeatRow.opponents > 0)
                found.append(GameRow.counts.is_(True))
            games = db.session.scalars(seats.limit(_FEW)).all()
            sat = seats.filter_by(game_id=GameRow.id).correlate(GameRow).exists()
            found.append(GameRow.id.in_(games) if len(games) < _FEW else sat)
        if self.rules:
            found.append(GameRow.rules_key == self.rules)
        if self.year:
            found.append(GameRow.played_on.between(date(self.year, 1, 1), date(self.year, 12, 31)))
        if self.before:
            place = db.session.execute(select(*IN_ORDER).filter_by(id=self.before)).one()
            found.append(tuple_(*IN_ORDER) < tuple_(*place))
        return found

    def counted(self) -> list[ColumnElement[bool]]:
        """The games that go into the figures. One dated in the future counts for no year."""
        readable = GameRow.rules_key.is_not(None)
        found = [*self.conditions, GameRow.over.is_(True), GameRow.counts.is_(True), readable]
        return [*found, GameRow.played_on <= _PLAYERS_TODAY] if self.year else found

    def finished_seats(self) -> list[ColumnElement[bool]]:
        """The seats that were played to the end of a counted game, by the chosen player if any."""
        theirs = [SeatRow.player_id == self.player] if self.player else []
        return [*self.counted(), *theirs, SeatRow.opponents > 0]


class Seat(NamedTuple):
    name: str
    total: int
    place: int | None  # None for a player who left
    contracts: int | None  # made, where they decide the places


class Summary(NamedTuple):
    """What a game's card shows. All but the seats are columns of its row."""

    key: str
    played_on: date
    place: str
    rules_name: str
    rules_changed: bool
    over: bool
    rounds_played: int
    rounds: int  # 0 where the length is not fixed
    ended_early: bool
    counts: bool
    seats: list[Seat]  # best first, and then those who left

    @property
    def winners(self) -> list[str]:
        is_won = self.over and self.rounds_played
        return [seat.name for seat in self.seats if is_won and seat.place == 1]


Page = tuple[list[Summary], bool]  # the games, and whether more follow


def dated(day: date) -> str:
    """Sat 3 Oct 2026."""
    return f"{day:%a} {day.day} {day:%b} {day.year}"


def latest(page: int) -> Page:
    """Games in play and then finished ones, newest first."""
    return _page(page, Filter().conditions, GameRow.over, *NEWEST_FIRST)


def by_date(page: int, chosen: Filter) -> Page:
    return _page(page, chosen.conditions, *NEWEST_FIRST)


def in_bin(page: int) -> Page:
    """The games in the bin, the last to be deleted first."""
    return _page(page, [IN_BIN], GameRow.binned_at.desc())


def has_binned_games() -> bool:
    return db.session.scalar(select(GameRow.id).where(IN_BIN).limit(1)) is not None


def years() -> list[int]:
    """The years that have a game, newest first."""
    return [int(year) for year in db.session.scalars(_YEARS)]


def rules_played() -> list[tuple[str, str, str]]:
    """Each fingerprint, the latest first, with its name and the key of its latest game."""
    return [(key, name, game) for key, name, game in db.session.execute(_LATEST_OF_EACH_RULES)]


class OvertakenError(RefusedError):
    def __init__(self, field: str, now: object) -> None:
        super().__init__(f"Another phone has changed this to “{now}”. To use yours, save again.")
        self.field = field


def describe(key: str, details: dict[str, Any], shown: dict[str, str]) -> None:
    """Save a game's date, place, note and whether it counts, where they differ from what the form
    had `shown`. Raises NoSuchGameError, or OvertakenError if another phone has changed one."""
    with writing():
        row = find(key)
        for name, value in details.items():
            now, was = str(getattr(row, name)), shown.get(name)
            if str(value) != was:
                if was is not None and now not in (was, str(value)):
                    raise OvertakenError(name, now)
                setattr(row, name, value)
        _mend_clock(row)


def _mend_clock(row: GameRow) -> None:
    """Times in the future came from a wrong clock. Once the date is right, they follow it."""
    now, zone = datetime.now(UTC).replace(tzinfo=None), timedelta(minutes=row.utc_offset)
    error = max((row.started_at + zone).date() - row.played_on, timedelta())

    def mended(at: datetime) -> datetime:
        return min(at - error, now) if at > now else at

    if row.played_on <= (now + zone).date():
        row.started_at = mended(row.started_at)
        row.finished_at = row.finished_at and mended(row.finished_at)
        for entry in row.entries:
            entry.made_at = mended(entry.made_at)


def _page(number: int, conditions: Sequence[ColumnElement[bool]], *order: Any) -> Page:
    query = (
        select(GameRow.id, *(getattr(GameRow, name) for name in Summary._fields[:-1]))
        .where(*conditions)
        .order_by(*order, GameRow.id)
        .offset((number - 1) * PAGE_SIZE)
        .limit(PAGE_SIZE + 1)
    )
    games = {id: Summary._make((*row, [])) for id, *row in db.session.execute(query)}
    seats = (
        select(SeatRow.game_id, PlayerRow.name, SeatRow.total, SeatRow.place, SeatRow.contracts)
        .join(PlayerRow)
        .where(SeatRow.game_id.in_(games))
        .where(SeatRow.place.is_not(None) | (SeatRow.rounds_played > 0))
        .order_by(SeatRow.place.nulls_last(), SeatRow.number)
    )
    for id, *seat in db.session.execute(seats):
        games[id].seats.append(Seat._make(seat))
    return list(games.values())[:PAGE_SIZE], len(games) > PAGE_SIZE
