"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.grid import Cell, quoted
from scorekeeper.exchange.sheets.labels import plain

# How each month begins in English, German, French and Spanish.
_MONTHS = (
    "jan|ene", "feb|f[eé]v", "m[aä]r|mrz", "a[pvb]r", "ma[yi]", "jun|juin",
    "jul|juil", "aug|ao[uû]|ago", "sep", "o[ck]t", "nov", "d[eéi][cz]",
)  # fmt: skip
_MONTH = rf"(?P<m>(?:{'|'.join(_MONTHS)})[^\W\d]*)"
_DAY, _YEAR = r"(?P<d>\d\d?)(?:st|nd|rd|th)?", r"(?P<y>\d{4}|\d\d)"
_GAP = r"(?:[-/., ]+(?:of |de )?)"
_SPELLINGS = [
    re.compile(rf"(?<!\w){spelling}(?![\d:])")
    for spelling in (
        r"(?P<y>\d{4})[-/.年] ?(?P<m>\d\d?)[-/.月] ?(?P<d>\d\d?)",
        r"(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)",
        rf"(?P<d>\d\d?)[-/.] ?(?P<m>\d\d?)[-/.] ?{_YEAR}(?P<either>)",
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}(?P<y>\d{{4}})",
        rf"{_DAY}{_GAP}?{_MONTH}{_GAP}?{_YEAR}",
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}",
    )
]
_DAY_ZERO = date(1899, 12, 30)  # of a spreadsheet's serial numbers


@lru_cache(maxsize=4096)
def readings(text: str) -> tuple[date | None, date | None]:
    """The date in the text if days come first, and if months do. Most spellings allow one date."""
    words = plain(text)
    if re.fullmatch(r"[2-6]\d{4}(\.\d+)?", words):
        return (_DAY_ZERO + timedelta(int(float(words))),) * 2
    found = next(filter(None, (spelling.search(words) for spelling in _SPELLINGS)), None)
    if not found:
        return None, None
    as_written = _date(found["y"], found["m"], found["d"])
    if "either" in found.groupdict():
        return as_written, _date(found["y"], found["d"], found["m"])
    return as_written, as_written


def in_full(day: date) -> str:
    """2 April 2025, which can be read only one way."""
    return f"{day.day} {day:%B %Y}"


def has_date(text: str) -> bool:
    return any(readings(text))


def _date(year: str, month: str, day: str) -> date | None:
    if not month.isdecimal():
        month = next(str(n) for n, start in enumerate(_MONTHS, 1) if re.match(start, month))
    full_year = int(year) + (0 if len(year) == 4 else 2000 if int(year) < 60 else 1900)
    with suppress(ValueError):
        return date(full_year, int(month), int(day)) if 1900 <= full_year < 2200 else None
    return None


def settle(cells: Iterable[Cell], reading: Reading) -> dict[str, date]:
    """The date that each text means. One 3/14 settles the order for all. Raises FileError."""
    dated = {cell.text: cell for cell in cells}
    orders, doubtful, day_first = set(), None, True
    for cell in dated.values():
        by_day, by_month = readings(cell.text)
        if not (by_day or by_month):
            raise cell.error("is not a date. Write it with its year, like 2025-03-14.")
        if not (by_day and by_month):
            orders.add(bool(by_day))
        elif by_day != by_month:
            doubtful = doubtful or (cell, by_day, by_month)
    if doubtful:
        cell, by_day, by_month = doubtful
        if len(orders) == 1:
            day_first = orders.pop()
        else:
            both = {"day first": in_full(by_day), "month first": in_full(by_month)}
            text = f"Is {quoted(cell.text)} in row {cell.row} {' or '.join(both.values())}?"
            day_first = reading.ask("dates", text, both) == "day first"
        meant = by_day if day_first else by_month
        reading.note(f"{quoted(cell.text)} was read as {in_full(meant)}.")
    order = 1 if day_first else -1
    return {text: next(day for day in readings(text)[::order] if day) for text in dated}
