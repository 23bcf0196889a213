"""Readers of JSON that cannot be trusted. Each gives the value, or raises ShapeError."""

import re
from collections.abc import Callable, Collection, Mapping
from inspect import signature
from typing import Any

Reader = Callable[[Any], Any]


class ShapeError(Exception):
    """What is wrong, and the field names and list positions that lead to it."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.path = path

    def within(self, step: str | int) -> "ShapeError":
        return ShapeError(self.args[0], step, *self.path)

    def __str__(self) -> str:
        """games[3].log[0].seat must be ..."""
        where = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in self.path)
        return f"{where[1:] or 'it'} {self.args[0]}"


def such_that(test: Callable[[Any], object], wanted: str) -> Reader:
    def read(value: Any) -> Any:
        if not test(value):
            raise ShapeError(f"must be {wanted}")
        return value

    return read


flag = such_that(lambda value: type(value) is bool, "true or false")


def whole(low: int, high: int) -> Reader:
    wanted = f"a whole number from {low:,} to {high:,}"
    return such_that(lambda value: type(value) is int and low <= value <= high, wanted)


def one_of(choices: Collection[str]) -> Reader:
    wanted = f"one of {', '.join(choices)}"
    return such_that(lambda value: type(value) is str and value in choices, wanted)


def matching(pattern: str, wanted: str) -> Reader:
    match = re.compile(pattern).fullmatch
    return such_that(lambda value: type(value) is str and match(value), wanted)


def text(most: int) -> Reader:
    # JSON can spell half of a surrogate pair, which no database or page can.
    return matching(rf"[^\ud800-\udfff]{{0,{most}}}", f"text of {most:,} characters at most")


def optional(reader: Reader) -> Reader:
    return lambda value: None if value is None else reader(value)


def list_of(
    item: Reader,
    least: int = 0,
    most: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Reader:
    wanted = f"a list of {least} to {most:,} items" if most else "a list"

    def read(value: Any) -> tuple[Any, ...]:
        if type(value) is not list or not least <= len(value) <= (most or len(value)):
            raise ShapeError(f"must be {wanted}")
        items: list[Any] = []
        try:
            for each in value:
                items.append(item(each))
                if progress:
                    progress(len(items), len(value))
        except ShapeError as error:
            raise error.within(len(items)) from None
        return tuple(items)

    return read


def pair(first: Reader, second: Reader) -> Reader:
    two = such_that(lambda value: type(value) is list and len(value) == 2, "a list of 2 items")
    return lambda value: (first(two(value)[0]), second(value[1]))


def mapping(readers: Mapping[str, Reader], required: Collection[str]) -> Reader:
    def read(value: Any) -> dict[str, Any]:
        if type(value) is not dict:
            raise ShapeError("must be an object")
        fields = {}
        for name, each in value.items():
            if name not in readers:
                raise ShapeError(f"has a field that this Scorekeeper does not know, {name[:40]!a}")
            try:
                fields[name] = readers[name](each)
            except ShapeError as error:
                raise error.within(name) from None
        for name in required:
            if name not in fields:
                raise ShapeError("is missing", name)
        return fields

    return read


def record(make: Callable[..., Any], **readers: Reader) -> Reader:
    """An object whose fields are the arguments of `make`. Those with defaults may be left out."""
    arguments = signature(make).parameters
    fields = mapping(
        {name: readers[name] for name in arguments},
        [name for name, each in arguments.items() if each.default is each.empty],
    )
    return lambda value: make(**fields(value))
