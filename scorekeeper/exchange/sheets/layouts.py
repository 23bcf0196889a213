"""Tell a table's games apart, and turn each the same way up: a line a round, a cell a player."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.exchange import FileError
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.dates import has_date
from scorekeeper.exchange.sheets.grid import Cell, Row, quoted
from scorekeeper.exchange.sheets.labels import Role, names_a_round, plain, role, round_number
from scorekeeper.exchange.sheets.scores import OUT, is_score, read_score
from scorekeeper.scorebook.players import name_key

_SHORTEST_UNLABELLED_GAME = 7  # rounds; in a shorter one a blank row is only a blank row


class Line(NamedTuple):
    label: str
    cells: list[Cell]


@dataclass(frozen=True)
class Written:
    """One game, as the sheet has it."""

    names: list[Cell]
    rounds: list[Line]
    totals: list[Cell]  # empty if the sheet gives none
    date: Cell | None
    place: str
    note: str


def games_in(block: Block, day: Cell | None, notes: list[str]) -> list[Written]:
    """`day` is for games that have no date of their own, nor one in their title."""
    table = _Table(block, day, notes)
    who, points = table.column("player"), table.column("score")
    if who is not None and points is not None and table.column("round") is not None:
        return list(table.a_row_a_score(who, points))
    by_round = not block.header.texts or sum(map(names_a_round, block.header.filled)) > 1
    if who is None and by_round:
        who = next((c for c in table.columns if table.has_names(c)), None)
        if who is None:
            raise FileError(f"The scores from row {block.rows[0].number} have no players’ names.")
    if who is not None and (by_round or table.has_names(who)):
        return list(table.players_down(who))
    return list(table.players_across())


class _Table:
    def __init__(self, block: Block, day: Cell | None, notes: list[str]) -> None:
        self.header, self.rows, self.notes = block.header, block.rows, notes
        self.columns = range(max(len(row.texts) for row in (self.header, *self.rows)))
        body = [row for row in self.rows if not _is_total(row)]
        self.values = [[text for row in body if (text := row.text(c))] for c in self.columns]
        self.roles = [self._role(column) for column in self.columns]
        self.title_date = next(
            (
                row.cell(column)
                for row in reversed(block.titles)
                if not re.search(r"export|print|generat|updat", plain(" ".join(row.filled)))
                for column, text in enumerate(row.texts)
                if has_date(text)
            ),
            day,
        )

    def _role(self, column: int) -> Role:
        said, values = role(self.header.text(column)), self.values[column]
        if said == "place" and any(re.fullmatch(r"\d\d?\w{0,2}", text) for text in values):
            return "aside"
        if said == "date" and values and self.header.text(column).casefold() == "day":
            return "date" if has_date(values[0]) else "aside"
        if not said and values and all(has_date(v) and not is_score(v) for v in values):
            return "date"
        return said

    def column(self, wanted: Role) -> int | None:
        return self.roles.index(wanted) if wanted in self.roles else None

    def has_names(self, column: int) -> bool:
        values = self.values[column]
        named = sum(not is_score(text) and not names_a_round(text) for text in values)
        return self.roles[column] in ("", "player", "round") and named > len(values) / 2

    def players_across(self) -> Iterator[Written]:
        labels = [c for c in self.columns if self._labels_rounds(c)]
        seats = self._scored([c for c in self.columns if c not in labels and not self.roles[c]])
        seats = [c for c in seats if not self._runs_beside(c)]
        self._note_left_out(labels + seats)
        game = self.column("game")
        if not labels and game is not None and self._counts_hands(game, seats):
            labels, self.roles[game] = [game], "round"

        def label(row: Row) -> str:
            return " ".join(filter(None, map(row.text, labels)))

        games: list[list[Row]] = []
        before = None
        for row, occasion in self._occasions():
            first, last = (games[-1][0], games[-1][-1]) if games else (row, row)
            number, last_number = round_number(label(row)), round_number(label(last))
            if not games:
                is_new = True
            elif _is_total(row):
                is_new = False
            elif number and last_number:
                restarts = number == round_number(label(first))
                is_new = restarts or (occasion != before and number != last_number + 1)
            elif _is_total(last):
                is_new = not (number and number > 1)  # or else that was a total so far
            else:
                is_new = occasion != before or "" != label(row) == label(first)
            if is_new:
                games.append([])
            games[-1].append(row)
            before = occasion
        for whole in games:
            parts = _between_blank_rows(whole)
            is_one = labels or min(map(len, parts)) < _SHORTEST_UNLABELLED_GAME
            for rows in [whole] if is_one else parts:
                lines = [
                    Line(label(r), [r.cell(c) for c in seats]) for r in rows if not _is_total(r)
                ]
                totals = [rows[-1].cell(c) for c in seats if _is_total(rows[-1])]
                yield self._written([self.header.cell(c) for c in seats], lines, totals, rows)

    def players_down(self, who: int) -> Iterator[Written]:
        free = [c for c in self.columns if c != who and self.roles[c] in ("", "score")]
        named = [c for c in free if names_a_round(self.header.text(c))]
        numbered = [c for c in named if round_number(self.header.text(c))]
        unnumbered = [c for c in self._scored(free) if self.header.text(c) or not named]
        rounds = numbered if len(numbered) > 1 else sorted({*named, *unnumbered})
        self._note_left_out([who, *rounds])
        totals = [c for c in self.columns if self.roles[c] == "total"][-1:]
        for rows in self._grouped([who]):
            lines = [Line(self.header.text(c), [row.cell(c) for row in rows]) for c in rounds]
            stated = [row.cell(c) for c in totals for row in rows]
            yield self._written([row.cell(who) for row in rows], lines, stated, rows)

    def a_row_a_score(self, who: int, points: int) -> Iterator[Written]:
        which = self.roles.index("round")
        for rows in self._grouped([who, which]):
            names = {name_key(row.text(who)): row.cell(who) for row in reversed(rows)}
            names = dict(sorted(names.items(), key=lambda item: item[1].row))
            rounds: dict[str, dict[str, Cell]] = defaultdict(dict)
            for row in rows:
                rounds[row.text(which)][name_key(row.text(who))] = row.cell(points)
            for label, cells in rounds.items():
                for key in names.keys() - cells.keys():
                    raise names[key].error(f"has no row for round {quoted(label)}.")
            lines = [Line(label, [cells[key] for key in names]) for label, cells in rounds.items()]
            yield self._written(list(names.values()), lines, [], rows)

    def _labels_rounds(self, column: int) -> bool:
        """Whether it says so, or names contracts, or counts 1, 2, 3."""
        values = self.values[column]
        if self.roles[column] or not values:
            return self.roles[column] in ("round", "player")
        if not any(map(is_score, values)):
            return not self.header.text(column) or all(map(names_a_round, values[:2]))
        counts_up = list(map(read_score, values[:3])) == [1, 2, 3][: len(values)]
        return counts_up and (len(values) > 2 or not self.header.text(column))

    def _counts_hands(self, column: int, seats: list[int]) -> bool:
        """Some call each round a game. Someone goes out of each, as nobody does of a whole game."""
        body = [row for row in self.rows if not _is_total(row)]
        ended = all(any(read_score(row.text(c)) in (0, OUT) for c in seats) for row in body)
        return ended and all(a.text(column) != b.text(column) != "" for a, b in pairwise(body))

    def _runs_beside(self, column: int) -> bool:
        """A nameless column that keeps the running total of the one before it."""
        if self.header.text(column) or not column:
            return False
        before, here = (list(map(read_score, self.values[c][:2])) for c in (column - 1, column))
        points = [score if isinstance(score, int) else 0 for score in before]
        return len(here) == 2 and here[1] == sum(points)

    def _scored(self, columns: list[int]) -> list[int]:
        """Those that hold scores, or else nothing but botched ones."""
        return [
            column
            for column in columns
            if (values := self.values[column])
            and (any(map(is_score, values)) or all(re.match(r"-?\d", text) for text in values))
        ]

    def _note_left_out(self, used: list[int]) -> None:
        for column in self.columns:
            is_known = self.roles[column] not in ("", "aside", "score")
            if column not in used and not is_known and self.values[column]:
                name = quoted(self.header.text(column) or self.values[column][0])
                self.notes.append(f"The column {name} was left out.")

    def _occasions(self) -> Iterator[tuple[Row, tuple[str, str]]]:
        """Each row with its date and game. Either may be written once for the rows below."""
        date_column, game_column = self.column("date"), self.column("game")
        self.dates: dict[int, Cell | None] = {}
        date, game = self.title_date, ""
        for row in self.rows:
            if not _is_total(row):
                game = row.text(game_column) or game
                if date_column is not None and row.text(date_column):
                    date = row.cell(date_column)
            self.dates[row.number] = date
            yield row, (date.text if date else "", game)

    def _grouped(self, unique: list[int]) -> Iterator[list[Row]]:
        """The rows of each game. On one occasion, a second game begins where `unique` repeats."""

        def key(row: Row) -> tuple[str, ...]:
            return tuple(name_key(row.text(column)) for column in unique)

        occasions = defaultdict(list)
        for row, occasion in self._occasions():
            if not _is_total(row):
                occasions[occasion].append(row)
        for rows in occasions.values():
            if len(set(map(key, rows))) == len(rows):
                yield rows
                continue
            for part in _between_blank_rows(rows):
                game: dict[tuple[str, ...], Row] = {}
                for row in part:
                    if key(row) in game:
                        self.notes.append(f"A name comes again in row {row.number}: a new game.")
                        yield list(game.values())
                        game = {}
                    game[key(row)] = row
                yield list(game.values())

    def _written(
        self, names: list[Cell], lines: list[Line], totals: list[Cell], rows: list[Row]
    ) -> Written:
        def said(about: Role) -> list[str]:
            column = self.column(about)
            return list(dict.fromkeys(filter(None, (row.text(column) for row in rows))))

        place, note = next(iter(said("place")), ""), "; ".join(said("note"))
        return Written(names, lines, totals, self.dates[rows[0].number], place, note)


def _is_total(row: Row) -> bool:
    """By its label, which comes before its numbers unless it is its only word."""
    words = [text for text in row.filled if not is_score(text) and not has_date(text)]
    return any(role(text) == "total" for text in words[:1]) and (
        len(words) == 1 or not is_score(row.filled[0])
    )


def _between_blank_rows(rows: list[Row]) -> list[list[Row]]:
    parts = [[rows[0]]]
    for before, row in pairwise(rows):
        if row.number > before.number + 1:
            parts.append([])
        parts[-1].append(row)
    return parts
