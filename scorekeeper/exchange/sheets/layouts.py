"""Tell a table's games apart, and turn each the same way up: a line a round, a cell a player."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.exchange import FileError
from scorekeeper.exchange.sheets.blocks import left_out, rows_left_out
from scorekeeper.exchange.sheets.grid import Cell, Row, quoted
from scorekeeper.exchange.sheets.labels import Role, names_a_round, round_number
from scorekeeper.exchange.sheets.scores import OUT, is_sum, read_score
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.scorebook.players import name_key

_WHOLE_GAME = 7  # rounds; between fewer, a blank row is only a blank row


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


def games_in(table: Table, notes: list[str]) -> Iterator[Written]:
    who = table.column("player")
    if not table.header.texts or sum(map(names_a_round, table.header.filled)) > 1:
        who = next(filter(table.has_names, table.columns), None) if who is None else who
        if who is None:
            raise FileError(f"The scores from row {table.rows[0].number} have no players’ names.")
        return _players_down(table, who, notes)
    if who is None or not table.has_names(who):
        return _players_across(table, notes)
    if "round" in table.roles and "score" in table.roles:
        return _a_row_a_score(table, who, notes)
    return _players_down(table, who, notes)


def _players_across(table: Table, notes: list[str]) -> Iterator[Written]:
    labels = list(filter(table.labels_rounds, table.columns))
    free = [c for c in table.columns if c not in labels and not table.roles[c]]
    seats = [c for c in free if table.has_scores(c) and not table.runs_beside(c)]
    notes += table.left_out(labels + seats)
    if not labels and _calls_rounds_games(table, seats):
        labels = [table.roles.index("game")]
    for column in labels[1:]:
        is_repeat = table.values[column][:2] == table.values[labels[0]][:2] != []
        if is_repeat and seats and seats[0] < column < seats[-1]:
            raise table.header.cell(column).error("begins a second game. Put it below the first.")
    label = {row.number: ": ".join(filter(None, map(row.text, labels))) for row in table.body}
    for whole, total in _stacked(table, label, _totals_so_far(table, seats), notes):
        parts = _between_blank_rows(whole)
        for rows in [whole] if labels or min(map(len, parts)) < _WHOLE_GAME else parts:
            lines = [Line(label[row.number], [row.cell(c) for c in seats]) for row in rows]
            totals = [total.cell(c) for c in seats] if total and rows[-1] is whole[-1] else []
            yield _written(table, rows, [table.header.cell(c) for c in seats], lines, totals)


def _calls_rounds_games(table: Table, seats: list[int]) -> bool:
    """Each row is a “game” of its own, yet someone scores 0 in it."""
    if (column := table.column("game")) is None:
        return False
    games = [row.text(column) for row in table.body]
    ended = all(any(read_score(row.text(c)) in (0, OUT) for c in seats) for row in table.body)
    return ended and all(a != b != "" for a, b in pairwise(games))


def _totals_so_far(table: Table, seats: list[int]) -> set[int]:
    """The rows of totals that the next such row builds on."""
    found = set()
    lines = [[row.text(column) for column in seats] for row in table.rows]
    places = [at for at, row in enumerate(table.rows) if row.number in table.totals]
    for one, other in pairwise(places):
        if other > one + 1 and is_sum(lines[other], lines[one:other]):
            found.add(table.rows[one].number)
    return found


def _stacked(
    table: Table, label: dict[int, str], so_far: set[int], notes: list[str]
) -> Iterator[tuple[list[Row], Row | None]]:
    """The rounds of each game, and its row of totals."""
    game: list[Row] = []
    total = None
    for row in table.rows:
        if row.number in table.totals:
            total = total or row if game and row.number not in so_far else None
            continue
        if game:
            here, first, last = (label[each.number] for each in (row, game[0], game[-1]))
            if total and here not in ("", first) and not names_a_round(here):
                notes.append(left_out(row))
                continue
            if (number := round_number(here)) and number - 1 == round_number(last):
                total = None  # that was only a total so far
            elif (
                total
                or table.occasions[row.number] != table.occasions[game[-1].number]
                or (number == round_number(first) if number else here and here == first)
            ):
                yield game, total
                game, total = [], None
        game.append(row)
    if game:
        yield game, total


def _players_down(table: Table, who: int, notes: list[str]) -> Iterator[Written]:
    heading = table.header.text
    free = [c for c in table.columns if c != who and table.roles[c] in ("", "score")]
    rounds = [c for c in free if round_number(heading(c))]
    if len(rounds) < 2:
        rounds = [c for c in free if names_a_round(heading(c)) or table.has_scores(c)]
        if 2 * sum(map(table.is_like_a_round, rounds)) <= len(rounds):
            rounds = []  # a table of statistics
    totals = [c for c in table.columns if table.roles[c] == "total"][-1:]
    notes += table.left_out([who, *rounds, *totals])
    for rows in _grouped(table, [who], notes):
        lines = [Line(heading(c), [row.cell(c) for row in rows]) for c in rounds]
        stated = [row.cell(c) for c in totals for row in rows]
        yield _written(table, rows, [row.cell(who) for row in rows], lines, stated)


def _a_row_a_score(table: Table, who: int, notes: list[str]) -> Iterator[Written]:
    which, points = table.roles.index("round"), table.roles.index("score")
    notes += table.left_out([who, which, points])
    for rows in _grouped(table, [who, which], notes):
        names: dict[str, Cell] = {}
        rounds: dict[str, dict[str, Cell]] = defaultdict(dict)
        for row in rows:
            names.setdefault(name_key(row.text(who)), row.cell(who))
            rounds[row.text(which)][name_key(row.text(who))] = row.cell(points)
        for label, cells in rounds.items():
            if missing := [name for key, name in names.items() if key not in cells]:
                raise missing[0].error(f"has no row for round {quoted(label)}.")
        lines = [Line(label, [cells[key] for key in names]) for label, cells in rounds.items()]
        yield _written(table, rows, list(names.values()), lines, [])


def _grouped(table: Table, unique: list[int], notes: list[str]) -> Iterator[list[Row]]:
    """The rows of each game. On one occasion, another game begins where those columns repeat."""
    notes += (rows_left_out(row) for row in table.rows if row.number in table.totals)
    key = {row.number: tuple(name_key(row.text(c)) for c in unique) for row in table.body}
    occasions = defaultdict(list)
    for row in table.body:
        occasions[table.occasions[row.number]].append(row)
    for rows in occasions.values():
        repeats = len({key[row.number] for row in rows}) < len(rows)
        for part in _between_blank_rows(rows) if repeats else [rows]:
            game: dict[tuple[str, ...], Row] = {}
            for row in part:
                if key[row.number] in game:
                    notes.append("Where a name comes again, a new game was begun.")
                    yield list(game.values())
                    game = {}
                game[key[row.number]] = row
            yield list(game.values())


def _between_blank_rows(rows: list[Row]) -> list[list[Row]]:
    parts = [[rows[0]]]
    for before, row in pairwise(rows):
        if row.number > before.number + 1:
            parts.append([])
        parts[-1].append(row)
    return parts


def _written(
    table: Table, rows: list[Row], names: list[Cell], lines: list[Line], totals: list[Cell]
) -> Written:
    def said(about: Role) -> str:
        column = table.column(about)
        return "; ".join(dict.fromkeys(filter(None, (row.text(column) for row in rows))))

    return Written(names, lines, totals, table.dates[rows[0].number], said("place"), said("note"))
