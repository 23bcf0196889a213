"""Make games of what a sheet says, and check them against its own totals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from scorekeeper.exchange import FileError
from scorekeeper.exchange.questions import RunningTotalsError
from scorekeeper.exchange.reading import Reading, begins_with, own_rules, read_names
from scorekeeper.exchange.sheets import blocks, dates, labels, layouts
from scorekeeper.exchange.sheets.grid import MAX_CELLS, Cell, Grid, quoted
from scorekeeper.exchange.sheets.layouts import Line, Written
from scorekeeper.exchange.sheets.scores import (
    OUT,
    Score,
    add_up,
    are_running,
    per_round,
    read_score,
)
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.entries import UNKNOWN, EarlyEnd, Entry, Hand, WentOut
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_ROUNDS, MAX_SCORE
from scorekeeper.scorebook.history import MAX_NOTE, MAX_PLACE
from scorekeeper.scorebook.players import name_key, tidy_name
from scorekeeper.scorebook.saved import SavedGame


@dataclass(frozen=True)
class _Scored:
    """A game whose cells have been read, though not yet what its numbers and date mean."""

    worksheet: str
    written: Written
    names: tuple[str, ...]
    lines: list[Line]  # the rounds that were played
    scores: list[list[Score]]
    totals: list[Cell]
    contracts: tuple[Contract, ...]  # of every round, played or not

    @property
    def running(self) -> bool | None:
        return are_running(self.scores, [read_score(cell.text) for cell in self.totals])


def read(grids: Sequence[Grid], reading: Reading) -> list[SavedGame]:
    """Raises FileError."""
    if sum(len(row.texts) for grid in grids for row in grid.rows) > MAX_CELLS:
        raise FileError(f"This is too big: a sheet has {MAX_CELLS:,} cells at most. Split it.")
    found: list[_Scored] = []
    for grid in grids:
        worksheet = f"worksheet {quoted(grid.name)}" * (len(grids) > 1)
        with reading.within(worksheet):
            games = list(_games_on(grid, worksheet, reading.notes))
            if grid.rows and not games:
                reading.notes.append("It has no scores, and was left out.")
            found += games
    if not found:
        raise FileError(
            "No scores were found. A sheet needs the players’ names, and a score for each round."
        )
    cells = [each.written.date for each in found if each.written.date]
    days = dates.settle(cells, reading.day_first, reading.notes)
    saved = []
    for each, running in zip(reading.counting(found), _settle_running(found, reading), strict=True):
        with reading.within(each.worksheet):
            day = days[each.written.date.text] if each.written.date else None
            saved.append(_saved(each, running, day, reading))
    return saved


def _games_on(grid: Grid, worksheet: str, notes: list[str]) -> Iterator[_Scored]:
    named_day = Cell(grid.name, 1, 0) if dates.has_date(grid.name) else None
    for block in blocks.find(grid.rows, notes):
        for written in layouts.games_in(Table(block, named_day), notes):
            if scored := _read_cells(written, worksheet, notes):
                yield scored


def _read_cells(written: Written, worksheet: str, notes: list[str]) -> _Scored | None:
    seats = [n for n in range(len(written.names)) if any(r.cells[n].text for r in written.rounds)]
    if not seats:
        return None
    notes += [
        f"{quoted(cell.text)} is left out of any game where they have no scores."
        for seat, cell in enumerate(written.names)
        if seat not in seats and cell.text
    ]
    names = read_names([written.names[seat] for seat in seats])
    lines = [Line(line.label, [line.cells[seat] for seat in seats]) for line in written.rounds]
    totals = [written.totals[seat] for seat in seats if written.totals]
    if not totals and _ends_with_totals(lines):
        totals = lines.pop().cells
        notes.append("A game’s last line was taken for its totals, and not for a round.")
    if len(lines) > MAX_ROUNDS:
        raise (
            lines[MAX_ROUNDS]
            .cells[0]
            .error(
                f"is past a game’s {MAX_ROUNDS} rounds. To part games, number the rounds of each."
            )
        )
    lines = _in_order(lines, notes)
    contracts = tuple(labels.contract(line.label) for line in lines)
    while lines and all(not c.text or read_score(c.text) == OUT for c in lines[-1].cells):
        if sum(bool(cell.text) for cell in lines[-1].cells) == 1:
            break  # someone went out, and the others' scores are missing
        lines.pop()
    scores = [_read_line(line, names) for line in lines]
    notes += [
        f"{name} has only marks, read as going out every round. For an absence leave cells empty."
        for seat, name in enumerate(names)
        if scores and all(line[seat] == OUT for line in scores)
    ]
    return _Scored(worksheet, written, names, lines, scores, totals, contracts) if lines else None


def _ends_with_totals(lines: list[Line]) -> bool:
    """Whether the last line has no round's label, and is the sum of the others for most players."""
    *rounds, last = lines
    if len(rounds) < 2 or labels.names_a_round(last.label):
        return False
    if not last.label and all(line.label for line in rounds):
        return any(cell.text for cell in last.cells)
    sums = []  # how many numbers went into each sum that fits
    for seat, cell in enumerate(last.cells):
        scores = [read_score(line.cells[seat].text) for line in rounds]
        points = [score for score in scores if isinstance(score, int) and score]
        if sum(points) == read_score(cell.text):
            sums.append(len(points))
    return len(sums) > len(last.cells) / 2 and max(sums) > 1


def _in_order(lines: list[Line], notes: list[str]) -> list[Line]:
    def number(line: Line) -> int:
        return labels.round_number(line.label) or 0

    numbers = list(map(number, lines))
    if sorted(numbers) == list(range(1, len(lines) + 1)):
        return sorted(lines, key=number)
    if any(numbers):
        at, line = next((n, line) for n, line in enumerate(lines, 1) if number(line) != n)
        row = line.cells[0].row
        notes.append(f"Round {at}, at row {row}, is labelled {quoted(line.label)}. Is one amiss?")
    return lines


def _read_line(line: Line, names: Sequence[str]) -> list[Score]:
    scores: list[Score] = []
    for cell, name in zip(line.cells, names, strict=True):
        score = read_score(cell.text)
        if not cell.text:
            raise cell.error("has no score. Write one, or “-” for going out.", name)
        if score is None:
            raise cell.error("is not a score. Write a whole number, or “-” for going out.", name)
        if score == OUT and OUT in scores:
            raise cell.error("means going out, but only one player can. Write their score.", name)
        scores.append(score)
    return scores


def _settle_running(found: list[_Scored], reading: Reading) -> list[bool]:
    """A game that could be read either way follows the rest of its file, if they agree."""
    if reading.running_totals is not None:
        settled = [reading.running_totals] * len(found)
    else:
        own = [each.running for each in found]
        told = {way for way, each in zip(own, found, strict=True) if len(each.scores) > 1} - {None}
        if None in own and len(told) != 1:
            game = found[own.index(None)]
            example = ", ".join(line.cells[0].text for line in game.lines[:7])
            with reading.within(game.worksheet):
                raise RunningTotalsError(f"{game.names[0]}’s numbers ({example})")
        settled = [True in told if way is None else way for way in own]
    reading.ways.update(settled)
    if any(settled):
        which = "" if all(settled) else f" in {sum(settled)} of the {len(settled)} games"
        reading.notes.append(f"The scores were read as running totals{which}.")
    return settled


def _saved(scored: _Scored, running: bool, day: date | None, reading: Reading) -> SavedGame:
    points = per_round(scored.scores, running)
    rules = _rules_for(scored.contracts, reading.rules)
    game = Game(rules, scored.names, log=tuple(_log(scored, points, rules)), buys_known=False)
    sums = add_up(scored.scores, running)
    for cell, name, total in zip(scored.totals, scored.names, sums, strict=False):
        is_given = cell.text and labels.role(cell.text) != "total"
        if is_given and read_score(cell.text) not in (total, total or OUT):
            reading.notes.append(
                f"Row {cell.row} gives {name}’s total as {quoted(cell.text)}, "
                f"but the rounds add up to {total}, which is what counts."
            )
    columns = zip(map(name_key, scored.names), zip(*points, strict=True), strict=True)
    key = reading.key_of(str(day), sorted(columns))
    place, note = tidy_name(scored.written.place), tidy_name(scored.written.note)
    if len(place) > MAX_PLACE or len(note) > MAX_NOTE:
        reading.notes.append(f"Places were cut to {MAX_PLACE} characters, notes to {MAX_NOTE}.")
    return reading.saved(key, game, day, place[:MAX_PLACE].strip(), note[:MAX_NOTE].strip())


def _rules_for(contracts: tuple[Contract, ...], known: Sequence[HouseRules]) -> HouseRules:
    """Known rules with as many rounds. A shorter game must name its contracts to be of them."""
    fitting = [rules for rules in known if begins_with(rules, contracts)]
    whole = [rules for rules in fitting if len(rules.rounds) == len(contracts)]
    cut_short = fitting if Contract() not in contracts else []
    return (whole or cut_short or [own_rules(contracts)])[0]


def _log(scored: _Scored, points: list[list[int]], rules: HouseRules) -> Iterator[Entry]:
    for round, (line, scores) in enumerate(zip(scored.lines, scored.scores, strict=True), 1):
        out = scores.index(OUT) if OUT in scores else None
        yield WentOut(id=f"out-{round}", round=round, seat=UNKNOWN if out is None else out)
        for seat, total in enumerate(points[round - 1]):
            if abs(total) > MAX_SCORE:
                problem = f"is too much: a score lies within ±{MAX_SCORE:,}."
                raise line.cells[seat].error(problem, scored.names[seat])
            if seat != out:
                yield Hand(id=f"hand-{round}-{seat}", round=round, seat=seat, total=total)
    if len(points) < len(rules.rounds):
        yield EarlyEnd(id="end")
