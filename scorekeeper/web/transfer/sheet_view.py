"""The import's preview: the sheet itself, a page at a time, and the choices that its form sends."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby

from scorekeeper.exchange.importing import Preview
from scorekeeper.exchange.sheets import roles, text
from scorekeeper.exchange.sheets.games import NUMBERS, Sheet
from scorekeeper.exchange.sheets.grid import Row

ROWS_A_PAGE = 100
GAMES_A_PAGE = 50  # of files that are not sheets
Form = Mapping[str, str]


def changed_in(form: Form) -> dict[str, str]:
    """A list is named "set", then what it showed, and then its key. A button is named "answer"."""
    changed = {}
    for name, value in form.items():
        verb, shown, key = (*name.split("|", 2), "", "")[:3]
        if verb in ("set", "answer") and value != shown:
            changed[key] = value
    return changed


def choices_in(form: Form) -> dict[str, str]:
    earlier = {}
    with suppress(ValueError, AttributeError):
        earlier = {key: str(value) for key, value in json.loads(form.get("choices", "")).items()}
    return {key: value for key, value in (earlier | changed_in(form)).items() if value}


@dataclass
class Part:
    """Some rows of one table, and the games that end in them."""

    sheet: Sheet
    header: Row
    width: int = 0
    rows: list[Row] = field(default_factory=list)
    games: list[tuple[str, str]] = field(default_factory=list)  # its key, and its choices'


class View:
    ROW_ROLES, COLUMN_ROLES = roles.ROW_ROLES, roles.COLUMN_ROLES
    NUMBERS, ENCODINGS = NUMBERS, text.ENCODINGS

    def __init__(self, preview: Preview, page: int) -> None:
        self.reading = preview.reading
        pages: list[list[Part]] = [[]]
        for part in (part for sheet in preview.sheets for part in _parts(sheet)):
            if sum(len(each.rows) for each in pages[-1]) + len(part.rows) > ROWS_A_PAGE:
                pages.append([])
            pages[-1].append(part)
        on_sheets = {key for sheet in preview.sheets for _, key, _ in sheet.games}
        others = [key for key in preview.found if key not in on_sheets]
        self.pages = max(len(pages), -(-len(others) // GAMES_A_PAGE))
        self.page = min(max(page, 1), self.pages)
        self.parts = pages[self.page - 1] if self.page <= len(pages) else []
        self.others = others[(self.page - 1) * GAMES_A_PAGE :][:GAMES_A_PAGE]
        self.choices = json.dumps(dict(self.reading.choices))
        self.rules = {ref: rules.name for ref, rules in self.reading.rules.items()}

    def row_key(self, part: Part, row: Row) -> str:
        return roles.row_key(replace(self.reading, sheet=part.sheet.number), row.number)

    def column_key(self, part: Part, column: int) -> str:
        return roles.column_key(replace(self.reading, sheet=part.sheet.number), part.header, column)


def _parts(sheet: Sheet) -> Iterator[Part]:
    ends = defaultdict(list)
    for rows, key, id in sheet.games:
        ends[rows[-1]].append((key, id))
    headers = {row.number: b.header for b in sheet.tables for row in (*b.titles, b.header, *b.rows)}
    header = Row(0, [])

    def header_of(row: Row) -> Row:
        nonlocal header
        return (header := headers.get(row.number, header))

    for under, table in groupby(sheet.grid.rows, header_of):
        part = Part(sheet, under)
        for row in table:
            if (part.games and row.number in headers) or len(part.rows) == ROWS_A_PAGE:
                yield part
                part = Part(sheet, under)
            part.rows.append(row)
            part.width = max(part.width, len(row.texts), len(under.texts))
            part.games += ends[row.number]
        yield part
