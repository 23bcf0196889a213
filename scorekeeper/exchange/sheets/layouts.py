"""Tell a table's games apart, and turn each the same way up: a line a round, a cell a player."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.exchange import FileError
from scorekeeper.exchange.sheets.columns import Table
from scorekeeper.exchange.sheets.grid import Cell, Row, quoted
from scorekeeper.exchange.sheets.labels import hint, names_a_round, plain, round_number
from scorekeeper.exchange.sheets.roles import LEFT_OUT, ROW_ROLES, row_key
from scorekeeper.exchange.sheets.scores import OUT, is_score, is_sum, read_score
from scorekeeper.scorebook.players import name_key

_WHOLE_GAME = 7  # rounds; between fewer, a blank row is only a blank row


class Line(NamedTuple):
    label: str
    cells: list[Cell]
    key: str = ""  # of the row or column that it is
    role: str = "round"  # or "bonus", "total" or "winner"


@dataclass(frozen=True)
class Written:
    """One game, as the sheet has it."""

    names: list[Cell]
    lines: list[Line]
    claims: list[str]  # cells that may name its winner
    rows: range
    date: Cell | None
    place: str
    note: str


class Layout:
    def __init__(self, table: Table, day: Cell | None) -> None:
        """`day` is for rows that have no date of their own, nor one in a title."""
        self.table, self.reading = table, table.reading
        # A date or a game's number may be written once for all the rows below it.
        self.dates: dict[int, Cell | None] = {}
        self.occasions: dict[int, tuple[str, str]] = {}
        day, game, plain_rows = table.block.day or day, "", {row.number for row in table.body}
        for row in table.rows:
            if row.number in plain_rows:
                day = next((row.cell(c) for c in table.having("date") if row.text(c)), day)
                game = " ".join(filter(None, map(row.text, table.having("game")))) or game
            self.dates[row.number] = day
            self.occasions[row.number] = (day.text if day else "", game)
        self.roles = dict.fromkeys(plain_rows, "scores")

    def games(self) -> Iterator[Written]:
        """Raises FileError."""
        table = self.table
        for column in table.having(LEFT_OUT):
            if name := table.header.text(column) or "".join(table.values[column][:1]):
                self.reading.note(f"The column {quoted(name)} was left out.")
        if not table.having("names") and not any(map(table.header.text, table.columns)):
            raise FileError(f"The scores from row {table.rows[0].number} have no players’ names.")
        for row in table.rows:
            if row.number not in self.roles:
                self.roles[row.number] = self._role_of(row)
            if self.roles[row.number] == LEFT_OUT:
                self.reading.note(f"Rows labelled {quoted(table.label(row))} were left out.")
        rows = [row for row in table.rows if self.roles[row.number] != LEFT_OUT]
        return self._down(rows) if table.having("names") else self._across(rows)

    def _role_of(self, row: Row) -> str:
        """For one with a label such as “Total” or “Won”, which might yet be a round or a player."""
        table, key, label = self.table, row_key(self.reading, row.number), self.table.label(row)
        columns = table.having("round" if table.having("names") else "player")
        texts, guess = list(map(row.text, columns)), self.reading.roles[key]
        if key in self.reading.choices or guess == "winner":
            return guess
        guess = "total" if hint(label) == "total" else LEFT_OUT
        if table.having("names") and texts and all(map(is_score, texts)):
            others = [list(map(each.text, columns)) for each in table.body]
            alone = (
                read_score(text) in (0, OUT)
                and all(read_score(o[at]) not in (0, OUT) for o in others)
                for at, text in enumerate(texts)
            )
            if others and any(alone):
                guess = "scores"
            elif not others or not is_sum(texts, others):
                answers = {LEFT_OUT: "No, leave it out", "player": "Yes, a player"}
                asked = f"Is {quoted(label)} in row {row.number} a player?"
                is_player = self.reading.ask(f"player {plain(label)}", asked, answers) == "player"
                guess = "scores" if is_player else LEFT_OUT
        return self.reading.role(key, guess, ROW_ROLES)

    def _across(self, rows: list[Row]) -> Iterator[Written]:
        table, seats, labels = self.table, self.table.having("player"), self.table.having("label")
        if not labels and self._calls_rounds_games(seats):
            labels = table.having("game")
            self.occasions = {row: (day, "") for row, (day, _) in self.occasions.items()}

        def line(row: Row) -> Line:
            label = ": ".join(filter(None, map(row.text, labels)))
            role = {"scores": "round"}.get(self.roles[row.number], self.roles[row.number])
            cells = [row.cell(column) for column in seats]
            return Line(label, cells, row_key(self.reading, row.number), role)

        lines = {row.number: line(row) for row in rows}
        for whole in self._stacked(rows, lines):
            parts = _between_blank_rows(whole)
            for game in [whole] if labels or min(map(len, parts)) < _WHOLE_GAME else parts:
                said = [
                    text for row in game for c in table.having("winner") if (text := row.text(c))
                ]
                claims = said * (len(said) == 1)  # more are each round's winner
                names = [table.header.cell(column) for column in seats]
                yield self._written(game, names, [lines[row.number] for row in game], claims)

    def _calls_rounds_games(self, seats: list[int]) -> bool:
        """Each row is a “game” of its own, yet someone scores 0 in it."""
        body, columns = self.table.body, self.table.having("game")
        ended = all(any(read_score(row.text(c)) in (0, OUT) for c in seats) for row in body)
        games = [row.text(column) for column in columns[:1] for row in body]
        return bool(games) and ended and all(a != b != "" for a, b in pairwise(games))

    def _stacked(self, rows: list[Row], lines: dict[int, Line]) -> Iterator[list[Row]]:
        """The rows of each game."""
        texts = [[cell.text for cell in lines[row.number].cells] for row in rows]
        totals = [at for at, row in enumerate(rows) if self.roles[row.number] == "total"]
        # A total that the next one builds on is only a total so far.
        so_far = {a for a, b in pairwise(totals) if b > a + 1 and is_sum(texts[b], texts[a:b])}
        game: list[Row] = []
        rounds: list[Row] = []
        closed = False
        for at, row in enumerate(rows):
            here, role = lines[row.number].label, self.roles[row.number]
            if role == "scores" and rounds:
                first, last = lines[rounds[0].number].label, lines[rounds[-1].number].label
                number = round_number(here)
                same_day = self.occasions[row.number] == self.occasions[rounds[-1].number]
                is_chosen = lines[row.number].key in self.reading.choices
                if closed and here not in ("", first) and not names_a_round(here) and not is_chosen:
                    self.reading.roles[lines[row.number].key] = LEFT_OUT
                    self.reading.note(f"Row {row.number} was left out: {quoted(here)}.")
                    continue
                follows = number and number - 1 == round_number(last)
                again = number == round_number(first) if number else here and here == first
                if not same_day or (not follows and (closed or again)):
                    yield game
                    game, rounds = [], []
            game.append(row)
            if role == "scores":
                rounds, closed = [*rounds[:1], row], False
            closed |= role == "total" and bool(rounds) and at not in so_far
        if rounds:
            yield game

    def _down(self, rows: list[Row]) -> Iterator[Written]:
        table, [who, *_] = self.table, self.table.having("names")
        claims = [row for row in rows if self.roles[row.number] == "winner"]
        rows = [row for row in rows if self.roles[row.number] == "scores"]
        columns, labels = table.having("round", "bonus", "total", "winner"), table.having("label")
        each_has_one = bool(labels) and len(table.having("round")) == 1
        for game in self._grouped(rows, [who, *labels * each_has_one]):
            names = {name_key(row.text(who)): row.cell(who) for row in reversed(game)}
            names = {key: names[key] for key in (name_key(row.text(who)) for row in game)}
            if each_has_one:
                lines = list(self._a_row_a_score(game, who, names))
            else:
                lines = [
                    Line(
                        table.header.text(c),
                        [row.cell(c) for row in game],
                        table.key(c),
                        table.roles[c],
                    )
                    for c in columns
                ]
            said = [" ".join(row.filled) for row in claims if row.number - 1 == game[-1].number]
            yield self._written(game, list(names.values()), lines, said)

    def _a_row_a_score(self, rows: list[Row], who: int, names: dict[str, Cell]) -> Iterator[Line]:
        [points], labels = self.table.having("round"), self.table.having("label")
        rounds: dict[str, dict[str, Row]] = defaultdict(dict)
        for row in rows:
            rounds[": ".join(filter(None, map(row.text, labels)))][name_key(row.text(who))] = row
        for label, found in rounds.items():
            blank = Row(next(iter(found.values())).number, [])
            for column in (points, *self.table.having("bonus")):
                cells = [found.get(key, blank).cell(column) for key in names]
                yield Line(label, cells, role=self.table.roles[column])

    def _grouped(self, rows: list[Row], unique: list[int]) -> Iterator[list[Row]]:
        """The rows of each game. On one occasion, another begins where those columns repeat."""
        key = {row.number: tuple(name_key(row.text(c)) for c in unique) for row in rows}
        occasions = defaultdict(list)
        for row in rows:
            occasions[self.occasions[row.number]].append(row)
        for rows in occasions.values():
            repeats = len({key[row.number] for row in rows}) < len(rows)
            for part in _between_blank_rows(rows) if repeats else [rows]:
                game: dict[tuple[str, ...], Row] = {}
                for row in part:
                    if key[row.number] in game:
                        self.reading.note("Where a name comes again, a new game was begun.")
                        yield list(game.values())
                        game = {}
                    game[key[row.number]] = row
                yield list(game.values())

    def _written(
        self, rows: list[Row], names: list[Cell], lines: list[Line], claims: list[str]
    ) -> Written:
        def said(role: str) -> str:
            texts = (row.text(column) for column in self.table.having(role)[:1] for row in rows)
            return "; ".join(dict.fromkeys(filter(None, texts)))

        claims += [" ".join(row.filled) for row in rows if self.roles[row.number] == "winner"]
        first = next((row for row in rows if self.roles[row.number] == "scores"), rows[0])
        span = range(rows[0].number, rows[-1].number + 1)
        day = self.dates[first.number]
        return Written(names, lines, claims, span, day, said("place"), said("note"))


def _between_blank_rows(rows: list[Row]) -> list[list[Row]]:
    parts = [[rows[0]]]
    for before, row in pairwise(rows):
        if row.number > before.number + 1:
            parts.append([])
        parts[-1].append(row)
    return parts
