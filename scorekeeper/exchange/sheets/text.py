"""CSV, TSV and pasted text, in whatever encoding and with whatever separator."""

import codecs
import csv
import io
import re
from collections import Counter

from scorekeeper.exchange import FileError
from scorekeeper.exchange.sheets.grid import Grid, make_grid

MAX_LINES = 500_000

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel writes in western countries. A sheet has too few accents for a detector to go on.
_LATIN = ("cp1252", "mac_roman", "cp1250", "cp850")
_SEPARATORS = "\t;,|"
_NOT_A_SHEET = "This is not a sheet that can be read. Use CSV, TSV, xlsx or ods."


def read(data: bytes, notes: list[str]) -> Grid:
    text = re.sub(r"\r\n?", "\n", _decode(data, notes)).lstrip("\ufeff")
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
    if _agreement(sample, separator) <= 2 < len(text.strip().split("\n", 2)):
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


def _decode(data: bytes, notes: list[str]) -> str:
    encoding = next((name for mark, name in _MARKED if data.startswith(mark)), "utf-8")
    for name, zeros in (("utf-16-le", data[1:200:2]), ("utf-16-be", data[:200:2])):
        if encoding == "utf-8" and zeros.count(0) > len(zeros) / 2:
            encoding = name
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        encoding = _guess_encoding(data)
    notes.append(f"The text is not UTF-8, and was read as {encoding}. Check the names.")
    return data.decode(encoding, errors="replace")


def _guess_encoding(data: bytes) -> str:
    odd_lines = (line[:500] for line in data[:1_000_000].splitlines() if not line.isascii())
    sample = b"\n".join(list(dict.fromkeys(odd_lines))[:50])
    for encoding in _LATIN:
        if _looks_latin(sample.decode(encoding, errors="replace")):
            return encoding
    from charset_normalizer import from_bytes

    if best := from_bytes(sample).best():
        return best.encoding
    raise FileError(_NOT_A_SHEET)


def _looks_latin(text: str) -> bool:
    """Whether the accents fall inside words that are cased as names are: not “DŽsirŽe”."""
    words = re.findall(
        r"[A-Za-z\x80-\U0010ffff]+", re.sub(r"[’\u2018“”–—…·°\xa0]|[€£](?=\d)", " ", text)
    )
    return all(
        word.isalpha()
        and (word[1:] == word[1:].lower() or word.isupper())
        and not re.search(r"[^A-Za-z]{4}|^[^A-Za-z]{2,}$", word)
        for word in words
        if not word.isascii()
    )
