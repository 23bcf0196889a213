"""How a house rule or an entry's field is declared: once, with its type, bounds and default.

Forms read a declaration through `declared`, and the archive through pydantic. The database is
read by `from_data`, which ignores bounds, so that a stricter release still opens an old game.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, dataclass, fields, is_dataclass
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")
REQUIRED: Any = object()  # in place of a default


class Bounds:
    def limits(self) -> dict[str, Any]:
        """In the words of pydantic's core schema, which is plain data."""
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, source: Any, handler: Callable[[Any], Any]) -> Any:
        return handler(source) | self.limits()


@dataclass(frozen=True)
class Between(Bounds):
    low: int
    high: int

    def limits(self) -> dict[str, Any]:
        return {"ge": self.low, "le": self.high}


@dataclass(frozen=True)
class Length(Bounds):
    """Of a text or a list."""

    low: int
    high: int

    def limits(self) -> dict[str, Any]:
        return {"min_length": self.low, "max_length": self.high}


@dataclass(frozen=True)
class Pattern(Bounds):
    regex: str
    words: str

    def limits(self) -> dict[str, Any]:
        return {"pattern": f"^{self.regex}$"}


@dataclass(frozen=True)
class Declared:
    """A field taken apart. `int | Literal["nobody"] | None` has a type, choices and is optional."""

    type: Any  # such as int, str, bool, tuple, Mapping or a dataclass
    bounds: Any = None
    choices: tuple[str, ...] = ()
    optional: bool = False
    items: tuple["Declared", ...] = ()  # of a list, a pair or a mapping
    default: Any = REQUIRED


@cache
def declared(cls: Any) -> dict[str, Declared]:
    return {
        each.name: Declared(**_parts(each.type), default=_default(each)) for each in fields(cls)
    }


def _parts(hint: Any) -> dict[str, Any]:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _parts(args[0]) | {"bounds": args[1]}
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
    """As JSON can hold it, with or without the fields that have their default."""
    if isinstance(value, tuple):
        return [to_data(item, defaults=defaults) for item in value]
    if not is_dataclass(value):
        return dict(value) if isinstance(value, Mapping) else value
    return {
        name: item if isinstance(item, int | str | None) else to_data(item, defaults=defaults)
        for name, field in declared(cast(Any, type(value))).items()
        if (item := getattr(value, name)) != field.default or defaults
    }


def from_data(cls: type[T], data: Mapping[str, Any]) -> T:
    """Rebuild from JSON, where each tuple has become a list and each dataclass an object."""
    rebuilt = {name: build(data[name]) for name, build in _builders(cast(Any, cls)) if name in data}
    return cls(**{**data, **rebuilt})


@cache
def _builders(cls: Any) -> list[tuple[str, Callable[[Any], Any]]]:
    return [(name, build) for name, field in declared(cls).items() if (build := _builder(field))]


def _builder(field: Declared) -> Callable[[Any], Any] | None:
    if isinstance(field.type, type) and is_dataclass(field.type):
        return partial(from_data, field.type)
    if field.type is not tuple:
        return None
    build = _builder(field.items[0])
    return (lambda items: tuple(map(build, items))) if build else tuple
