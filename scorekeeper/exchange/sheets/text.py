"""CSV, TSV and pasted text, in whatever encoding and with whatever separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from charset_normalizer import from_bytes

from scorekeeper.exchange import FileError
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.grid import Grid, make_grid
from scorekeeper.exchange.sheets.scores import is_score

MAX_LINES = 500_000

# Left to choose among all encodings, the library misreads “Muñoz”. Of equals, the first is taken.
ENCODINGS = {
    "utf_8": "Unicode",
    "cp1252": "Western, Windows",
    "mac_roman": "Western, Mac",
    "cp1250": "Central European",
    "cp850": "Western, DOS",
    "cp1251": "Cyrillic",
    "cp932": "Japanese",
}
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_SEPARATORS = "\t;,|"
_NOT_A_SHEET = "This is not a sheet that can be read. Use CSV, TSV, xlsx, xls or ods."


def read(data: bytes, reading: Reading) -> Grid:
    text = re.sub(r"\r\n?", "\n", _decode(data, reading)).lstrip("\ufeff")
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text[:2000])) > max(3, len(text[:2000]) // 20):
        raise FileError(_NOT_A_SHEET)
    if text.count("\n") > MAX_LINES:
        raise FileError(f"This is too long: a text file has {MAX_LINES:,} lines at most.")
    text = re.sub(
        r"\A(sep=.|```\w*)[,;\t]*$|\n```\s*\Z|\x00|\x1a|\x1b\[[\d;]*m", "", text, flags=re.M
    )
    sample = text[:20_000].split("\n")
    separator = max(_SEPARATORS, key=lambda each: _agreement(sample, each))
    # A name, a colon and a list, as in a phone's notes: “Ana: 0, 25, 40”.
    text = re.sub(r"^([^\d\n,;\t|\":]+): +(?=-?\d+, )", rf"\1{separator}", text, flags=re.M)
    # Prose above the scores may have commas, though the scores have only spaces.
    parted = (_split(line, separator) for line in text[:20_000].split("\n"))
    is_spaced = _numbers_in(map(str.split, sample)) > 2 * sum(map(is_score, chain(*parted))) + 2
    if is_spaced or _agreement(sample, separator) <= 2 < len(text.strip().split("\n", 2)):
        return make_grid("", (line.split() for line in text.split("\n")))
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


def _agreement(lines: list[str], separator: str) -> int:
    """How many lines it parts, and again how many of those into the same number of cells."""
    widths = Counter(width for line in lines if (width := len(_split(line, separator))) > 1)
    return widths.total() + max(widths.values()) if widths else 0


def _numbers_in(lines: Iterable[list[str]]) -> int:
    """On the lines that are mostly numbers."""
    counts = ((sum(map(is_score, cells)), len(cells)) for cells in lines)
    return sum(count for count, cells in counts if count > 1 and count * 2 >= cells)


def _decode(data: bytes, reading: Reading) -> str:
    known = [*ENCODINGS, *_WIDE]
    found = from_bytes(data, cp_isolation=known, threshold=1, preemptive_behaviour=False)
    if not found:
        raise FileError(_NOT_A_SHEET)
    best = min(found, key=lambda m: (m.encoding != "utf_8", m.chaos, known.index(m.encoding)))
    if best.encoding.startswith("utf"):
        return str(best)
    encoding = reading.role("encoding", best.encoding, ENCODINGS)
    reading.note(f"The text is not UTF-8, and was read as {ENCODINGS[encoding]}. Check the names.")
    return data.decode(encoding, errors="replace")
