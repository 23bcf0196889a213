"""What each column of a table is for, and which date and game each row belongs to."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.exchange.sheets.blocks import Block, date_in
from scorekeeper.exchange.sheets.dates import has_date
from scorekeeper.exchange.sheets.grid import Cell, Row, quoted
from scorekeeper.exchange.sheets.labels import Role, names_a_round, plain, role
from scorekeeper.exchange.sheets.scores import OUT, is_figure, is_score, read_score


class Occasion(NamedTuple):
    date: str
    game: str


class Table:
    def __init__(self, block: Block, day: Cell | None) -> None:
        """`day` is for rows that have no date of their own, nor one in a title."""
        self.header, self.rows = block.header, block.rows
        self.totals = {row.number for row in self.rows if _is_total(row)}
        self.body = [row for row in self.rows if row.number not in self.totals]
        self.columns = range(max(len(row.texts) for row in (self.header, *self.rows)))
        self.values = [[text for row in self.body if (text := row.text(c))] for c in self.columns]
        self.roles = [self._role(column) for column in self.columns]

        # A date or a game's number may be written once for all the rows below it.
        self.dates: dict[int, Cell | None] = {}
        self.occasions: dict[int, Occasion] = {}
        date_column, game_column = self.column("date"), self.column("game")
        day, game = date_in([*block.titles, block.header]) or day, ""
        for row in self.body:
            if date_column is not None and row.text(date_column):
                day = row.cell(date_column)
            game = row.text(game_column) or game
            self.dates[row.number] = day
            self.occasions[row.number] = Occasion(day.text if day else "", game)

    def _role(self, column: int) -> Role:
        heading, values = self.header.text(column), self.values[column]
        if role(heading) == "place" and any(re.fullmatch(r"\d\d?\w{0,2}", text) for text in values):
            return "aside"  # first, second, third
        if role(heading) == "player" and column and values and all(map(is_score, values)):
            return ""  # somebody's name, such as Nom
        if role(heading) in ("", "aside") and values and all(has_date(text) for text in values):
            return "date"
        if not heading and len(values) > 1:
            if all(re.fullmatch(r"game ?#?\d+", plain(text)) for text in values):
                return "game"
            if all(has_date(f"{text} 2000") for text in values):
                return "date"  # to be refused, for want of a year
        return role(heading)

    def column(self, wanted: Role) -> int | None:
        return self.roles.index(wanted) if wanted in self.roles else None

    def has_names(self, column: int) -> bool:
        values = self.values[column]
        named = sum(not is_score(text) and not names_a_round(text) for text in values)
        return self.roles[column] in ("", "player", "round") and named > len(values) / 2

    def has_scores(self, column: int) -> bool:
        """Or else nothing but botched ones."""
        values = self.values[column]
        return bool(values) and (any(map(is_score, values)) or all(map(is_figure, values)))

    def labels_rounds(self, column: int) -> bool:
        """Whether its heading says so, or it names contracts, or it counts 1, 2, 3."""
        heading, values = self.header.text(column), self.values[column]
        if self.roles[column] or not values:
            return self.roles[column] in ("round", "player")
        if not any(map(is_score, values)):
            return not heading or all(map(names_a_round, values[:2]))
        counts_up = list(map(read_score, values[:3])) == [1, 2, 3][: len(values)]
        return counts_up and (len(values) > 2 or not heading or (len(values), column) == (2, 0))

    def is_like_a_round(self, column: int) -> bool:
        """By its heading, or because someone goes out in it."""
        heading, scores = self.header.text(column), set(map(read_score, self.values[column]))
        is_named = self.roles[column] == "score" or names_a_round(heading)
        return is_named or not heading or heading[-1].isdecimal() or bool(scores & {0, OUT})

    def runs_beside(self, column: int) -> bool:
        """Whether it has no heading, and keeps the running total of the column before it."""
        if self.header.text(column) or not column:
            return False
        before, here = (list(map(read_score, self.values[c][:2])) for c in (column - 1, column))
        return here[1:] == [sum(score for score in before if isinstance(score, int))]

    def left_out(self, used: Iterable[int]) -> list[str]:
        """A remark on each column that might have mattered."""
        return [
            f"The column {quoted(name)} was left out."
            for column in sorted({*self.columns} - {*used})
            if self.roles[column] in ("", "aside", "score", "total")
            and (name := self.header.text(column) or "".join(self.values[column][:1]))
        ]


def _is_total(row: Row) -> bool:
    """By its label, which comes before its numbers unless it is its only word."""
    words = [text for text in row.filled if not is_score(text) and not has_date(text)]
    is_label = len(words) == 1 or not is_score(row.filled[0])
    return bool(words) and role(words[0]) == "total" and is_label
