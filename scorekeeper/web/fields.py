"""Form fields that forgive how a thing is typed, and name the limit when it is wrong."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from wtforms import Field, StringField, TextAreaField
from wtforms.validators import AnyOf, Length, Regexp
from wtforms.widgets import TextInput

from scorekeeper.rules.limits import MAX_NAME, MAX_SCORE
from scorekeeper.scorebook.players import tidy_name

# Ids are made by their senders.
IS_ID = Regexp(r"[A-Za-z0-9_-]{1,64}\Z", message="An id is 1 to 64 letters, digits or dashes.")


def read_number(typed: str) -> int | None:
    """None if it is not a whole number."""
    text = re.sub("[−–]", "-", typed.strip())
    return int(text) if re.fullmatch(r"[-+]?\d{1,9}", text) else None


def read_sum(typed: str) -> int | None:
    """A number, or a sum such as 20+15+5, as `static/js/sums.ts` reads it. None if it is neither.

    A last sign is ignored, but a minus after a lone number makes it negative.
    """
    parts = re.split("([-+=])", re.sub("[−–]", "-", typed))
    text = "".join(part.strip() for part in parts)
    if not re.fullmatch(r"[-+]?\d{1,9}([-+]\d{1,9})*[-+=]?", text):
        return None
    total = sum(map(int, re.findall(r"[-+]?\d+", text)))
    return -total if re.fullmatch(r"\d+-", text) else total


class TypedField(Field):
    """Shows what was typed again, so that a mistake can be seen and mended."""

    widget = TextInput()

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else str(self.data)


class WholeNumber(TypedField):
    data: int | None
    read = staticmethod(read_number)

    def __init__(self, label: str, low: int, high: int, *, optional: bool = False, **kwargs: Any):
        super().__init__(label, **kwargs)
        self.low, self.high, self.optional = low, high, optional

    def process_formdata(self, valuelist: list[str]) -> None:
        text = valuelist[0].strip() if valuelist else ""
        self.data = None
        if not text and self.optional:
            return
        number = self.read(text)
        if number is None or not self.low <= number <= self.high:
            raise ValueError(f"Enter a whole number from {self.low:,} to {self.high:,}.")
        self.data = number


class Points(WholeNumber):
    """A score, which may be typed as a sum."""

    read = staticmethod(read_sum)

    def __init__(self, label: str, **kwargs: Any):
        super().__init__(label, -MAX_SCORE, MAX_SCORE, **kwargs)


def tidied(typed: str | None) -> str:
    return tidy_name(typed or "")


class Name(StringField):
    def __init__(self, label: str, validators: Sequence[Any] = (), **kwargs: Any):
        short = Length(max=MAX_NAME, message=f"A name may have {MAX_NAME} characters at most.")
        super().__init__(label, [short, *validators], filters=[tidied], **kwargs)


class Notes(TextAreaField):
    def __init__(self, label: str, most: int, **kwargs: Any):
        short = Length(max=most, message=f"Notes may have {most:,} characters at most.")
        filters = [lambda typed: "\n".join((typed or "").splitlines()).strip()]
        super().__init__(label, [short], filters=filters, **kwargs)


class Choice(StringField):
    """One of `options`, which maps each to its words. The `select` macro draws it."""

    def __init__(self, label: str, options: Mapping[str, str], default: str = "", **kwargs: Any):
        listed = AnyOf(list(options), "Choose one from the list.")
        super().__init__(label, [listed], default=default, **kwargs)
        self.options = options
