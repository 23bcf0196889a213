"""What an archive may hold. Rules and entries are checked by their own declarations.

Pydantic is slow to import, so nothing on the way to the first page may import this module.
"""

import json
from dataclasses import MISSING, dataclass, fields, replace
from datetime import date, datetime
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired, TypeVar, Union

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, ValidationError, with_config
from pydantic_core import ErrorDetails, SchemaValidator
from typing_extensions import TypedDict

from scorekeeper.exchange import FieldError
from scorekeeper.rules import limits
from scorekeeper.rules.conflicts import conflicts
from scorekeeper.rules.declarations import Between, Length
from scorekeeper.rules.entries import KINDS
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import Id, Seat
from scorekeeper.scorebook.players import tidy_name

T = TypeVar("T")


def _moment(moment: datetime) -> datetime:
    # In the first year and the last, a change of time zone can overflow.
    if moment.tzinfo is None or not 1 < moment.year < 9999:
        raise ValueError("should be a time like 2026-03-14T19:30:00+01:00")
    return moment


def _player(typed: str) -> str:
    if not 0 < len(name := tidy_name(typed)) <= limits.MAX_NAME:
        raise ValueError(f"should be a name of 1 to {limits.MAX_NAME} characters")
    return name


def _sensible(rules: HouseRules) -> HouseRules:
    for name, reason in conflicts(rules):
        raise ValueError(f"has a conflict in {name}: {tidy_name(reason).rstrip('.')}")
    return replace(rules, name=tidy_name(rules.name) or "Unnamed rules")


Moment = Annotated[datetime, AfterValidator(_moment)]
Rules = Annotated[HouseRules, AfterValidator(_sensible)]
# A name may be printed in a terminal, so it loses any control characters.
Line = Annotated[str, AfterValidator(tidy_name)]


def _log_line(cls: Any) -> Any:
    """An entry's own fields, with its kind and its stamp."""
    own: dict[str, Any] = {
        each.name: each.type if each.default is MISSING else NotRequired[each.type]
        for each in fields(cls)
    }
    own |= {"rules": Rules} if "rules" in own else {}
    own |= {"kind": Literal[cls.kind], "device": Annotated[str, Length(0, 200)], "at": Moment}
    return TypedDict(cls.kind, own)  # type: ignore[operator]


if TYPE_CHECKING:
    LogLine = dict[str, Any]
else:
    LogLine = Annotated[Union[*map(_log_line, KINDS.values())], Field(discriminator="kind")]


@dataclass(frozen=True)
class PlayerFields:
    name: Annotated[str, AfterValidator(_player)]
    hidden: bool = False
    former_names: tuple[Line, ...] = ()


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Heading:
    """All but the games."""

    version: Annotated[int, Field(ge=1)]
    past_limits: bool = False
    damaged: tuple[Line, ...] = ()
    players: tuple[PlayerFields, ...] = ()
    house_rules: tuple[Rules, ...] = ()


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class GameFields:
    key: Id
    started_at: Moment
    played_on: date
    # A vacant seat has no name.
    names: Annotated[
        tuple[Annotated[str, AfterValidator(lambda name: name and _player(name))], ...],
        Length(limits.MIN_PLAYERS, limits.MAX_PLAYERS),
    ]
    first_dealer: Seat
    buys_known: bool
    rules: Rules
    log: Annotated[list[LogLine], Length(0, limits.MAX_LOG), Field(fail_fast=True)]
    place: Annotated[str, Length(0, limits.MAX_PLACE)] = ""
    note: Annotated[str, Length(0, limits.MAX_GAME_NOTE)] = ""
    counts: bool = True
    binned_at: Moment | None = None
    rematch_of: Id | None = None


def validated(cls: type[T], text: str, past_limits: bool) -> T:
    """From JSON. Raises FieldError."""
    try:
        value: T = _validator(cls, past_limits).validate_json(text, strict=True)  # type: ignore[arg-type]
    except ValidationError as error:
        raise _in_words(error.errors()[0], text) from None
    return value


@cache
def _validator(cls: type, past_limits: bool) -> SchemaValidator:
    schema = TypeAdapter(cls).core_schema
    return SchemaValidator(_as_first_released(schema) if past_limits else schema)


def _as_first_released(schema: Any) -> Any:
    """The first release imported longer texts, and costs of any sign. Those games must not be
    trapped in the scorebooks that hold them."""
    if isinstance(schema, list):
        return [_as_first_released(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    wider = {name: _as_first_released(each) for name, each in schema.items()}
    if wider.get("type") == "str" and "max_length" in wider:
        wider |= Length(0, limits.MAX_NOTES).limits()
    elif wider.get("name") in ("buy_points", "shanghai_points"):
        wider["schema"]["schema"] |= Between(-limits.MAX_SCORE, limits.MAX_SCORE).limits()
    return wider


def _in_words(error: ErrorDetails, text: str) -> FieldError:
    if error["type"] == "json_invalid":  # half of a surrogate pair, say
        return FieldError("holds something that is neither text nor a number")
    # Pydantic's path also names the branches of unions, which are not in the file.
    path, node = [], json.loads(text)
    for step in error["loc"]:
        if isinstance(step, int) or (isinstance(node, dict) and step in node):
            path.append(step)
            node = node[step] if isinstance(step, str) or step < len(node) else None
    match error["type"]:
        case "missing":
            return FieldError(
                "is missing", *path, *(s for s in error["loc"][-1:] if type(s) is str)
            )
        case "extra_forbidden" | "unexpected_keyword_argument":
            return FieldError("is not a field that this Scorekeeper knows", *path)
        case "union_tag_invalid" | "union_tag_not_found":
            return FieldError(f"should be one of {', '.join(KINDS)}", *path, "kind")
        case "value_error":
            return FieldError(str(error["ctx"]["error"]), *path)
    # "Input should be a valid integer", "String should have at most 40 characters"
    return FieldError("should " + error["msg"].partition("should ")[2], *path)
