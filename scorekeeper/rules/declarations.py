"""How a house rule or an entry's field is declared: once, with its type, bounds and default.

The editor's form and `reader.py` follow from that, through `declared`.
"""

import re
from collections.abc import Callable, Mapping, Sized
from dataclasses import MISSING, Field, dataclass, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, cast, get_args, get_origin

REQUIRED: Any = object()  # in place of a default


@dataclass(frozen=True)
class Between:
    low: int
    high: int

    def allow(self, number: int) -> bool:
        return self.low <= number <= self.high

    @property
    def words(self) -> str:
        return f"a whole number from {self.low:,} to {self.high:,}"


@dataclass(frozen=True)
class Length:
    """The bounds of a text or a list. `words` has "{}" where the unit goes."""

    low: int
    high: int

    def allow(self, value: Sized) -> bool:
        return self.low <= len(value) <= self.high

    @property
    def words(self) -> str:
        return f"{self.low} to {self.high:,} {{}}" if self.low else f"{self.high:,} {{}} at most"


@dataclass(frozen=True)
class Pattern:
    regex: str
    words: str

    def allow(self, text: str) -> bool:
        return re.fullmatch(self.regex, text) is not None


@dataclass(frozen=True)
class Declared:
    """A field taken apart. `int | Literal["nobody"] | None` has a type, choices and is optional."""

    type: Any  # such as int, str, bool, tuple, Mapping or a dataclass
    bounds: Any = None
    choices: tuple[str, ...] = ()
    optional: bool = False
    items: tuple["Declared", ...] = ()  # of a list, a pair or a mapping
    default: Any = REQUIRED
    reader: Callable[[Any], Any] | None = (
        None  # the field's own, as in `Annotated[date, read_date]`
    )


@cache
def declared(cls: Any) -> dict[str, Declared]:
    return {
        each.name: Declared(**_parts(each.type), default=_default(each)) for each in fields(cls)
    }


def _parts(hint: Any) -> dict[str, Any]:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _parts(args[0]) | {"reader" if callable(args[1]) else "bounds": args[1]}
    if origin in (Union, UnionType):
        return {name: part for arg in reversed(args) for name, part in _parts(arg).items()}
    if origin is Literal:
        return {"type": str, "choices": args}
    if origin:
        return {"type": origin, "items": tuple(Declared(**_parts(a)) for a in args if a is not ...)}
    return {"optional": True} if hint is NoneType else {"type": hint}


def _default(field: "Field[Any]") -> Any:
    if field.default_factory is not MISSING:
        return field.default_factory()
    return REQUIRED if field.default is MISSING else field.default


def to_data(value: Any, *, defaults: bool = True) -> Any:
    """The value as JSON data, with or without the fields that have their default."""
    if isinstance(value, tuple):
        return [to_data(item, defaults=defaults) for item in value]
    if not is_dataclass(value):
        return dict(value) if isinstance(value, Mapping) else value
    return {
        name: item if isinstance(item, int | str | None) else to_data(item, defaults=defaults)
        for name, field in declared(cast(Any, type(value))).items()
        if (item := getattr(value, name)) != field.default or defaults
    }
