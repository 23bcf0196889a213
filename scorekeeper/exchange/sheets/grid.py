"""Cells of text, which remember where they are so that a mistake can be pointed at."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Final, Literal, NamedTuple

from scorekeeper.exchange import FileError

MAX_COLUMNS = 200
MAX_CELLS = 2_000_000

OUT: Final = "out"  # a mark, such as a dash or a cross
Score = int | Literal["out"] | None  # None is a blank
Scores = Sequence[Sequence[Score]]  # a list a round, an item a player


class Cell(NamedTuple):
    text: str
    row: int  # from 1, as a spreadsheet counts
    column: int  # from 0

    @property
    def place(self) -> str:
        first, last = divmod(self.column, 26)
        return f"Row {self.row}, column {['', *ascii_uppercase][first]}{ascii_uppercase[last]}"

    def error(self, problem: str, whose: str = "") -> FileError:
        """`problem` follows the cell's text: Row 3, column B (Ana): “4o” is not a score."""
        where = self.place + (f" ({whose})" if whose else "")
        return FileError(f"{where}: {quoted(self.text) if self.text else 'the cell'} {problem}")


class Row(NamedTuple):
    number: int
    texts: list[str]

    def text(self, column: int | None) -> str:
        return self.texts[column] if column is not None and column < len(self.texts) else ""

    def cell(self, column: int) -> Cell:
        return Cell(self.text(column), self.number, column)

    @property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text]

    @property
    def is_a_comment(self) -> bool:
        return self.filled[0].startswith("# ")


class Grid(NamedTuple):
    name: str  # of the worksheet, if it is one
    rows: list[Row]  # those that are not blank


def make_grid(name: str, lines: Iterable[Iterable[str]]) -> Grid:
    rows = []
    for number, line in enumerate(lines, 1):
        texts = [text.strip() for text in line]
        while texts and not texts[-1]:
            texts.pop()
        if len(texts) > MAX_COLUMNS:
            raise FileError(f"Row {number} is too wide: a sheet has {MAX_COLUMNS} columns at most.")
        if texts:
            rows.append(Row(number, texts))
    return Grid(name, rows)


def quoted(text: str) -> str:
    """Someone's text, short and safe to print in a terminal."""
    shown = "".join(c if c.isprintable() else " " for c in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"
