"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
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
        rf"(?P<d>\d\d?)[-/.] ?(?P<m>\d\d?)(?:[-/.] ?| (?=\d{{4}})){_YEAR}(?P<either>)",
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}(?P<y>\d{{4}})",
        rf"{_DAY}{_GAP}?{_MONTH}{_GAP}?{_YEAR}",
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}",
        # These take the year from elsewhere in the text.
        rf"{_MONTH}{_GAP}{_DAY}(?P<y>)",
        rf"{_DAY}{_GAP}?{_MONTH}(?P<y>)",
        r"(?P<d>\d\d?)/(?P<m>\d\d?)(?P<y>)(?P<either>)",
    )
]
YEARS = range(1900, 2200)  # that a game may have
_YEARS_AHEAD = 10  # a number past this is no mistyped year
_DAY_ZERO = date(1899, 12, 30)  # of a spreadsheet's serial numbers
_HALF_A_YEAR = timedelta(days=183)


class _YearFromAbove(Cell):
    """A date whose year was not written beside it."""


@lru_cache(maxsize=4096)
def readings(text: str) -> tuple[date | None, date | None]:
    """The date in the text if days come first, and if months do. Most spellings allow one date."""
    words = plain(text)
    if re.fullmatch(r"[2-6]\d{4}(\.\d+)?", words):
        return (_DAY_ZERO + timedelta(int(float(words))),) * 2
    found = next(filter(None, (spelling.search(words) for spelling in _SPELLINGS)), None)
    if not (found and (year := found["y"] or year_in(text))):
        return None, None
    as_written = _date(year, found["m"], found["d"])
    if "either" in found.groupdict():
        return as_written, _date(year, found["d"], found["m"])
    return as_written, as_written


def in_full(day: date) -> str:
    """2 April 2025, which can be read only one way."""
    return f"{day.day} {day:%B %Y}"


def has_date(text: str) -> bool:
    return any(readings(text))


def year_in(text: str) -> str:
    """The year in “2023” or “Easter 2023”, but not in “2022-23”, “since 1998” or “to 2000”."""
    found = re.findall(r"(?<![\d/–-])(?:19[5-9]|20\d)\d(?![/–-]?\d)", words := plain(text))
    is_one = len(found) == 1 and not re.search(rf"\b(since|from|to) {found[0]}", words)
    return found[0] if is_one and int(found[0]) <= today().year + _YEARS_AHEAD else ""


def year_of(text: str) -> str:
    """The year of the date in the text, or else the year that it names."""
    day = next(filter(None, readings(text)), None)
    return str(day.year) if day else year_in(text)


def has_day(text: str) -> bool:
    """Whether it names a day, with or without the year."""
    return has_date(text) or has_date(f"{text} 2000")


def is_dated(text: str) -> bool:
    return has_day(text) or bool(year_in(text))


def is_only_a_date(text: str) -> bool:
    """Whether it has a day or a year, and no long word but a month or “played”."""
    rest = re.sub(rf"\b({_MONTH}|played|date|\d\w*)", "", plain(text))
    return is_dated(text) and not re.search(r"\w{4}", rest)


def joined(cells: Iterable[Cell | None]) -> Cell | None:
    """What these say together, given the nearest to a game first: “Jan 14” under “2023”."""
    said = [cell for cell in cells if cell and cell.text]
    year = next(filter(None, (year_of(cell.text) for cell in said)), "")
    days = (c for c in said if not year_of(c.text) or (has_day(c.text) and year_of(c.text) == year))
    best = next(days, None)
    if best and year and not has_date(best.text):
        return _YearFromAbove(f"{best.text} {year}", best.row, best.column)
    return best or next(iter(said), None)


def below(above: Cell | None, cells: list[Cell]) -> Cell | None:
    """The date that holds below these cells. They take only the year from the date above."""
    year = above and above._replace(text=year_of(above.text))
    return joined([*reversed(cells), year]) if cells else above


def given(reading: Reading, key: str) -> str:
    """The choice under this key, if it is a year or a date."""
    answer = reading.choices.get(key, "")
    return reading.chosen(key, [answer]) if year_of(answer) else ""


def today() -> date:
    return datetime.now(UTC).astimezone().date()


def _date(year: str, month: str, day: str) -> date | None:
    if not month.isdecimal():
        month = next(str(n) for n, start in enumerate(_MONTHS, 1) if re.match(start, month))
    full_year = int(year) + (0 if len(year) == 4 else 2000 if int(year) < 60 else 1900)
    with suppress(ValueError):
        return date(full_year, int(month), int(day)) if full_year in YEARS else None
    return None


def _in_year(cell: Cell, day: date, year: int) -> date:
    """Raises FileError for 29 February of a year that has none."""
    if moved := _date(str(year), str(day.month), str(day.day)):
        return moved
    raise cell.error(f"is not a date in {year}.")


class Calendar:
    """The dates of one file. One 3/14 among them settles the order for all."""

    def __init__(self, cells: Iterable[Cell | None], reading: Reading) -> None:
        both = {readings(cell.text) for cell in cells if cell}
        self.orders = {bool(day) for day, month in both if bool(day) != bool(month)}
        self.reading, self._has_said_the_order = reading, False
        self._run = ("", "")  # a year or date that was chosen, and the one that it stands in for
        self._days: list[date] = []  # of the games so far that share one written year
        self._above = Cell("", 0, 0)  # the date of the last of those, as it was written

    def day_of_game(self, id: str, cell: Cell | None) -> date | None:
        """As `day_of`, but with the choices for this game, or for a run of games that has it."""
        chosen, run = given(self.reading, f"date {id}"), given(self.reading, f"dates from {id}")
        new, text = run or self._run[0], cell.text if cell else ""
        old = text if has_date(new) else year_of(text)
        self._run = (new, old) if run or old == self._run[1] else ("", "")
        if has_date(new := chosen or self._run[0]):
            return self.day_of(Cell(new, 0, 0))
        day = self.day_of(cell if old else joined([cell, Cell(new, 0, 0)]))
        return (new and day and _date(year_of(new), str(day.month), str(day.day))) or day

    def day_of(self, cell: Cell | None) -> date | None:
        """Returns None if the year is not known. Raises FileError."""
        if not cell:
            return None
        by_day, by_month = readings(cell.text)
        if day := by_day or by_month:
            if by_day and by_month and by_day != by_month:
                day = self._either(cell, by_day, by_month)
            return self._past_new_year(cell, day) if cell.row else day  # a choice has no row
        if any(found["y"] for each in _SPELLINGS if (found := each.search(plain(cell.text)))):
            raise cell.error("is not a date. Write it like 2025-03-14.")
        if year := year_in(cell.text):
            self.reading.note("A game with only a month or a year was given its first day.")
            month = re.search(rf"\b{_MONTH}{_GAP}{year}", plain(cell.text))
            return _date(year, month["m"] if month else "1", "1")
        return None

    def supplied(self, cell: Cell | None) -> date:
        """The day of a game that has no year: by the date or year that was given, or else today."""
        answer = given(self.reading, "year")
        return (answer and self.day_of(joined([cell, Cell(answer, 0, 0)]))) or today()

    def _past_new_year(self, cell: Cell, day: date) -> date:
        """Ask if a list has run into another year, as with “Jan 7” below “Dec 31 2021”."""
        above, self._above = self._above, cell
        is_listed_below = cell.row >= above.row and year_of(cell.text) == year_of(above.text)
        if not (is_listed_below and isinstance(cell, _YearFromAbove)):
            self._days = [day]
            return day
        first, last = self._days[0], self._days[-1]
        step = -1 if last < first else 1  # some sheets have the newest game first
        day = _in_year(cell, day, last.year)
        if (last - day) * step > _HALF_A_YEAR:
            other = last.year + step
            text = f"The date in row {cell.row} follows {in_full(last)}. Which year is it in?"
            years = {"no": f"In {last.year}", "yes": f"In {other}"}
            if self.reading.ask(f"new-year {other}", text, years, meanwhile="yes") == "yes":
                day = _in_year(cell, day, other)
        self._days.append(day)
        return day

    def _either(self, cell: Cell, by_day: date, by_month: date) -> date:
        both = {"day first": in_full(by_day), "month first": in_full(by_month)}
        if len(self.orders) == 1:
            day_first = True in self.orders
        else:
            text = f"Is {quoted(cell.text)} in row {cell.row} {' or '.join(both.values())}?"
            day_first = self.reading.ask("dates", text, both, meanwhile="day first") == "day first"
        meant = by_day if day_first else by_month
        if not self._has_said_the_order:
            self.reading.note(f"{quoted(cell.text)} was read as {in_full(meant)}.")
            self._has_said_the_order = True
        return meant
