"""CSV, TSV and pasted text, in whatever encoding and with whatever separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, pairwise

import chardet

from scorekeeper.exchange import FileError
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.dates import has_date, year_in
from scorekeeper.exchange.sheets.grid import Grid, make_grid
from scorekeeper.exchange.sheets.scores import is_figure, is_score

MAX_LINES = 500_000

# Left to choose among more, the library misreads “Zoë” or “Inés”. The person can choose the others.
_DETECTED = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
ENCODINGS = {
    "cp1252": "Western, Windows",
    "mac_roman": "Western, Mac",
    "cp850": "Western, DOS",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp932": "Japanese",
    "utf_8": "Unicode",
}
_SEPARATORS = "\t;,|"
_SHORT_ROWS = "Is it the last player who has no score? If not, write “-” for each missing one."
_NOT_A_SHEET = "This is not a sheet that can be read. Use CSV, TSV, xlsx, xls or ods."


def read(data: bytes, reading: Reading) -> Grid:
    text = re.sub(r"\r\n?", "\n", _decode(data, reading)).lstrip("\ufeff")
    if text.count("\n") > MAX_LINES:
        raise FileError(f"This is too long: a text file has {MAX_LINES:,} lines at most.")
    text = re.sub(r"\Asep=.[,;\t]*$|\x00|\x1a|\x1b\[[\d;]*m", "", text, flags=re.M)
    sample = text[:20_000].split("\n")
    separator = max(_SEPARATORS, key=lambda each: _agreement(sample, each))
    # A name, a colon and a list, as in a phone's notes: “Ana: 0, 25, 40”.
    text = re.sub(r"^([^\d\n,;\t|\":]+): +(?=-?\d+, )", rf"\1{separator}", text, flags=re.M)
    # Prose above the scores may have commas, though the scores have only spaces.
    parted = (_split(line, separator) for line in text[:20_000].split("\n"))
    is_spaced = _numbers_in(map(str.split, sample)) > 2 * sum(map(is_score, chain(*parted))) + 2
    # Where spaces line up some scores, the tabs in other lines only line up scores too.
    tabless = (line for line in sample if separator == "\t" and "\t" not in line)
    is_spaced |= any(re.search(r"(\S |\d \d+) +-?\d+\s*$", line) for line in tabless)
    if is_spaced or _agreement(sample, separator) <= 2 <= len(text.strip().split("\n", 2)):
        return _spaced(text, reading)
    try:
        lines = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        return make_grid("", lines)
    except csv.Error:  # a stray quote, which must not swallow the lines after it
        return make_grid("", (_split(line, separator) for line in text.split("\n")))


def _split(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise FileError(_NOT_A_SHEET) from None


def _spaced(text: str, reading: Reading) -> Grid:
    """Spaces cannot show a blank cell, so a row that is shorter than its neighbour is a doubt."""
    grid = make_grid("", map(_split_at_spaces, text.split("\n")))
    for one, other in pairwise(grid.rows):
        counts = {sum(map(is_score, row.texts)) for row in (one, other)}
        if len(one.texts) != len(other.texts) and len(counts) > 1 and min(counts) > 1:
            asked = f"Rows {one.number} and {other.number} differ in length."
            reading.ask("short rows", f"{asked} {_SHORT_ROWS}", {"last": "Yes, the last"}, "last")
    return grid


def _split_at_spaces(line: str) -> list[str]:
    """A date, a comment or a sentence stays whole, and so does a name before its total."""
    if re.match(r"\s*#\s.*[\d:,.]", line):
        return [line]
    words = line.split()
    scores = list(map(is_score, words))
    if year_in(line) and sum(scores) < 3 and (has_date(line) or sum(scores) == 1):
        return [line]
    if total := re.fullmatch(r"\s*([^\d:=]{1,40}?)(?: ?[:=]| [-–])?\s+(-?\d+)\s*", line):
        return list(total.groups())
    figures = [score or is_figure(word) for score, word in zip(scores, words, strict=True)]
    return [line] if any(scores) and words[2:] and (True, True) not in pairwise(figures) else words


def _agreement(lines: list[str], separator: str) -> int:
    """How many lines it parts, and again how many of those into the same number of cells."""
    widths = Counter(width for line in lines if (width := len(_split(line, separator))) > 1)
    return widths.total() + max(widths.values()) if widths else 0


def _numbers_in(lines: Iterable[list[str]]) -> int:
    """How many scores there are on the lines that are mostly numbers."""
    counts = ((sum(map(is_score, cells)), len(cells)) for cells in lines)
    return sum(count for count, cells in counts if count > 1 and count * 2 >= cells)


def _decode(data: bytes, reading: Reading) -> str:
    encoding = chardet.detect(data, max_bytes=len(data), include_encodings=_DETECTED)["encoding"]
    if encoding is None:
        raise FileError(_NOT_A_SHEET)
    if encoding == "Windows-1252" and not data.isascii():
        encoding = reading.role("encoding", "cp1252", ENCODINGS)
        reading.note(
            f"The text is not UTF-8, and was read as {ENCODINGS[encoding]}. Check the names."
        )
    return data.decode(encoding, errors="replace")
