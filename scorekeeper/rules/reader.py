"""The one reader of rules and entries: from a form, an archive or the database.

It builds a dataclass from what JSON holds, by its declarations. Types are always checked, since
round "1" would drop a score unnoticed. Stored data is read without limits, so that a stricter
release still opens an old game.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar, cast

from scorekeeper.rules.declarations import REQUIRED, Declared, declared

T = TypeVar("T")
Reader = Callable[[Any], Any]
Limits = Callable[[str, Declared], Any]  # the bounds of the field with this name

_WORDS = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # which JSON can hold, and UTF-8 cannot


class ReadError(ValueError):
    """What is wrong, and the field names and list positions that lead to it."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.problem, self.path = problem, path

    def within(self, *steps: str | int) -> "ReadError":
        return ReadError(self.problem, *steps, *self.path)

    def __str__(self) -> str:
        """games[3].log[0].seat should be ... A field's name may be anything, so it is escaped."""
        steps = (f"[{s}]" if isinstance(s, int) else f".{ascii(s[:40])[1:-1]}" for s in self.path)
        return f"{''.join(steps)[1:] or 'it'} {self.problem}"


def as_declared(_name: str, field: Declared) -> Any:
    return field.bounds


def read(cls: type[T], data: object, limits: Limits | None = None) -> T:
    """Raises ReadError."""
    value: T = _dataclass_reader(cast(Any, cls), limits)(data)
    return value


@cache
def _dataclass_reader(cls: Any, limits: Limits | None) -> Reader:
    readers = {name: field_reader(name, field, limits) for name, field in declared(cls).items()}
    required = {name for name, field in declared(cls).items() if field.default is REQUIRED}

    def read_fields(data: Any) -> Any:
        if not isinstance(data, dict):
            raise ReadError("should be an object")
        values = {}
        try:
            for name, value in data.items():
                values[name] = readers.get(name, _unknown)(value)
        except ReadError as error:
            raise error.within(name) from None
        if not values.keys() >= required:
            raise ReadError("is missing", min(required - values.keys()))
        return cls(**values)

    return read_fields


def field_reader(name: str, field: Declared, limits: Limits | None) -> Reader:
    """Build a field's reader. That is done once, since an archive may have a million values."""
    if own := field.reader:
        return lambda value: None if value is None and field.optional else own(value)
    if is_dataclass(field.type):
        return _dataclass_reader(cast(Any, field.type), limits)
    bounds, choices = limits and limits(name, field), field.choices
    items = [field_reader(name, item, limits) for item in field.items]
    in_json = {tuple: list, Mapping: dict}.get(field.type, field.type)
    only_choices = limits and choices and in_json is str
    wanted = f"one of {', '.join(choices)}" if only_choices else _WORDS.get(in_json, "an object")
    if bounds and in_json is int:
        wanted = bounds.words

    def read_value(value: Any) -> Any:
        if (value is None and field.optional) or value in choices:
            return value
        if type(value) is not in_json or only_choices:
            raise ReadError(f"should be {wanted}")
        if bounds and not bounds.allow(value):
            unit = "characters" if in_json is str else "items"
            raise ReadError(f"should be {bounds.words.format(unit)}")
        if in_json is str and not value.isascii() and _HALF_A_CHARACTER.search(value):
            raise ReadError("should be text")
        return _read_items(value, items) if items else value

    return read_value


def _read_items(value: Any, readers: list[Reader]) -> Any:
    """There is one reader for a list, and two for a pair or a mapping."""
    if isinstance(value, list) and len(readers) not in (1, len(value)):
        raise ReadError(f"should be {len(readers)} items")
    items = {}
    try:
        for step in value if isinstance(value, dict) else range(len(value)):
            if isinstance(step, str):
                items[readers[0](step)] = readers[1](value[step])
            else:
                items[step] = readers[step % len(readers)](value[step])
    except ReadError as error:
        raise error.within(step) from None
    return items if isinstance(value, dict) else tuple(items.values())


def _unknown(_value: object) -> None:
    raise ReadError("is not a field that this Scorekeeper knows")
