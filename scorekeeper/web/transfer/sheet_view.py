"""The import's preview: its games and the sheet, a page at a time, and what its form sends."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Generic, TypeVar

from werkzeug.datastructures import MultiDict

from scorekeeper.exchange.importing import REPLACE_OR_NOT, Preview
from scorekeeper.exchange.sheets import roles, text
from scorekeeper.exchange.sheets.games import Sheet
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.points import NUMBERS
from scorekeeper.exchange.sheets.written import Written
from scorekeeper.scorebook import rulebook

T = TypeVar("T")
ROWS_A_PAGE = 100
GAMES_A_PAGE = 50


def changed_in(form: MultiDict[str, str]) -> dict[str, str]:
    """The choices that the form changes. A field's name is "set", what it showed and its key,
    with bars between, and a button's begins with "answer". The last value of a name counts."""
    changed = {}
    for name, value in dict(form.items(multi=True)).items():
        verb, shown, key = (*name.split("|", 2), "", "")[:3]
        if verb in ("set", "answer") and value != shown:
            changed[key] = value
    return changed


def choices_in(form: MultiDict[str, str]) -> dict[str, str]:
    earlier = {}
    with suppress(ValueError, AttributeError):
        earlier = {key: str(value) for key, value in json.loads(form.get("choices", "")).items()}
    return {key: value for key, value in (earlier | changed_in(form)).items() if value}


@dataclass(frozen=True)
class Card:
    """A game. One from an export has no sheet, and one that was set aside has no key."""

    sheet: Sheet | None
    written: Written | None
    key: str


@dataclass(frozen=True)
class Part:
    """Some rows of one table."""

    sheet: Sheet
    header: Row
    rows: list[Row]

    @property
    def width(self) -> int:
        return max(len(row.texts) for row in (self.header, *self.rows))


class Page(Generic[T]):
    def __init__(self, items: Sequence[T], size: int, chosen: str) -> None:
        starts = range(0, len(items), size)
        self.choices = {str(n): f"{n + 1} to {min(n + size, len(items))}" for n in starts}
        self.chosen = chosen if chosen in self.choices else "0"
        self.items = items[int(self.chosen) :][:size]


class View:
    ROW_ROLES, COLUMN_ROLES = roles.ROW_ROLES, roles.COLUMN_ROLES
    NUMBERS, ENCODINGS, REPLACE_OR_NOT = NUMBERS, text.ENCODINGS, REPLACE_OR_NOT

    def __init__(self, preview: Preview) -> None:
        self.reading, choices = preview.reading, preview.reading.choices
        self.choices = json.dumps(dict(choices))
        self.rules = {ref: rules.name for ref, rules in rulebook.choices().items()}
        self.cards = Page(list(_cards(preview)), GAMES_A_PAGE, choices.get("games from", ""))
        rows = [each for sheet in preview.sheets for each in _rows(sheet)]
        self.rows = Page(rows, ROWS_A_PAGE, choices.get("rows from", ""))
        self.parts = [
            Part(sheet, header, [row for _, _, row in table])
            for (sheet, header), table in groupby(self.rows.items, lambda each: each[:2])
        ]
        self.like_stored = sum(key.startswith("stored ") for key in self.reading.waiting)
        self.shows_rows = bool(self.reading.problems) or any(
            key.startswith(("row", "column")) for key in choices
        )

    def row_key(self, part: Part, row: Row) -> str:
        return roles.row_key(replace(self.reading, sheet=part.sheet.number), row.number)

    def column_key(self, part: Part, column: int) -> str:
        return roles.column_key(replace(self.reading, sheet=part.sheet.number), part.header, column)


def _cards(preview: Preview) -> Iterator[Card]:
    """A worksheet with no games has a card with none, so that it can be left out or put back."""
    for sheet in preview.sheets:
        for id, written in sheet.games.items():
            yield Card(sheet, written, sheet.passed[id].key if id in sheet.passed else "")
        if sheet.name and sheet.grid.rows and not sheet.games:
            yield Card(sheet, None, "")
    on_sheets = {saved.key for sheet in preview.sheets for saved in sheet.passed.values()}
    yield from (Card(None, None, key) for key in preview.found if key not in on_sheets)


def _rows(sheet: Sheet) -> Iterator[tuple[Sheet, Row, Row]]:
    """The sheet's rows, each with the header of its table."""
    headers = {row.number: b.header for b in sheet.tables for row in (*b.titles, b.header, *b.rows)}
    header = Row(0, [])
    for row in sheet.grid.rows:
        header = headers.get(row.number, header)
        yield sheet, header, row
