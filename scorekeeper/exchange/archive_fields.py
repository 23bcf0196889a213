"""What an archive may hold. Rules and entries have their own declarations."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Any

from scorekeeper.rules import limits
from scorekeeper.rules.declarations import Between, Declared, Length
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import Id, Seat
from scorekeeper.rules.reader import ReadError


def _moment(text: Any) -> datetime:
    with suppress(TypeError, ValueError):
        moment = datetime.fromisoformat(text)
        # In the first year and the last, a change of time zone can overflow.
        if moment.tzinfo and 1 < moment.year < 9999:
            return moment
    raise ReadError("should be a time like 2026-03-14T19:30:00+01:00")


def _day(text: Any) -> date:
    with suppress(TypeError, ValueError):
        return date.fromisoformat(text)
    raise ReadError("should be a date like 2026-03-14")


Moment = Annotated[datetime, _moment]


@dataclass(frozen=True)
class PlayerFields:
    name: str
    hidden: bool = False
    former_names: tuple[str, ...] = ()
    merged_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Heading:
    """The archive's fields other than its games."""

    version: Annotated[int, Between(1, 999)]
    past_limits: bool = False
    damaged: tuple[str, ...] = ()
    players: tuple[PlayerFields, ...] = ()
    house_rules: tuple[HouseRules, ...] = ()


@dataclass(frozen=True)
class StampFields:
    device: Annotated[str, Length(0, 200)]
    at: Moment


@dataclass(frozen=True)
class GameFields:
    key: Id
    started_at: Moment
    played_on: Annotated[date, _day]
    names: Annotated[tuple[str, ...], Length(limits.MIN_PLAYERS, limits.MAX_PLAYERS)]
    first_dealer: Seat
    buys_known: bool
    rules: HouseRules
    log: Annotated[tuple[dict, ...], Length(0, limits.MAX_LOG)]  # type: ignore[type-arg]
    place: Annotated[str, Length(0, limits.MAX_PLACE)] = ""
    note: Annotated[str, Length(0, limits.MAX_GAME_NOTE)] = ""
    counts: bool = True
    binned_at: Moment | None = None
    rematch_of: Id | None = None


def as_first_released(name: str, field: Declared) -> Any:
    """The first release imported longer texts, and costs of any sign. Those games must not be
    trapped in the scorebooks that hold them."""
    if field.type is str and isinstance(field.bounds, Length):
        return Length(0, limits.MAX_NOTES)
    if name in ("buy_points", "shanghai_points"):
        return Between(-limits.MAX_SCORE, limits.MAX_SCORE)
    return field.bounds
