"""Make games of what a sheet says, and check them against its own totals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from scorekeeper.exchange import FileError
from scorekeeper.exchange.questions import RunningTotalsError
from scorekeeper.exchange.reading import Reading, begins_with, own_rules, read_names
from scorekeeper.exchange.sheets import blocks, dates, labels, layouts, lines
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
from scorekeeper.rules.entries import UNKNOWN, EarlyEnd, Entry, Hand, Join, Leave, WentOut
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_GAME_NOTE, MAX_PLACE, MAX_SCORE
from scorekeeper.scorebook.players import name_key, tidy_name
from scorekeeper.scorebook.stored_games import SavedGame


@dataclass(frozen=True)
class _Scored:
    """A game whose cells have been read, though not yet what its numbers and date mean."""

    worksheet: str
    written: Written
    names: tuple[str, ...]
    rounds: list[Line]  # those that were played
    stays: list[range]  # which of them each player was dealt in to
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
    cells = [written.names[seat] for seat in seats]
    names = read_names([cell._replace(text=labels.name_in(cell.text)) for cell in cells])
    rounds, totals = lines.rounds_and_totals(
        [Line(line.label, [line.cells[seat] for seat in seats]) for line in written.rounds],
        [written.totals[seat] for seat in seats if written.totals],
        notes,
    )
    contracts = tuple(labels.contract(line.label) for line in rounds)
    if not (rounds := lines.played(rounds)):
        return None
    stays = lines.stays(rounds)
    scores = lines.read(rounds, names, stays)
    for seat, (name, stay) in enumerate(zip(names, stays, strict=True)):
        if len(stay) < len(rounds):
            notes.append(
                f"{name}’s blanks were read as an absence, for no points: "
                f"they played rounds {stay.start + 1} to {stay.stop}."
            )
        if all(line[seat] == OUT for line in scores):
            notes.append(f"{name} has only marks, read as going out every round. {lines.ABSENCE}")
        elif any(line[seat] == OUT and 0 in line for line in scores):
            notes.append(f"{name}’s mark beside another’s 0 was read as going out. {lines.ABSENCE}")
    return _Scored(worksheet, written, names, rounds, stays, scores, totals, contracts)


def _settle_running(found: list[_Scored], reading: Reading) -> list[bool]:
    """A game that could be read either way follows the rest of its file, if they agree."""
    if reading.running_totals is not None:
        settled = [reading.running_totals] * len(found)
    else:
        own = [each.running for each in found]
        told = {way for way, each in zip(own, found, strict=True) if len(each.scores) > 1} - {None}
        if None in own and len(told) != 1:
            game = found[own.index(None)]
            example = ", ".join(line.cells[0].text for line in game.rounds[:7])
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
    while len(points) > 1 + max(stay.start for stay in scored.stays) and not any(points[-1]):
        points.pop()  # a formula carried the running totals on through rounds never played
    game = _game(scored, points, _rules_for(scored.contracts, reading.rules))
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
    whole = tidy_name(scored.written.place), tidy_name(scored.written.note)
    place, note = whole[0][:MAX_PLACE].strip(), whole[1][:MAX_GAME_NOTE].strip()
    if (place, note) != whole:
        reading.notes.append(
            f"Places were cut to {MAX_PLACE} characters, notes to {MAX_GAME_NOTE}."
        )
    return reading.saved(key, game, day, place, note)


def _rules_for(contracts: tuple[Contract, ...], known: Sequence[HouseRules]) -> HouseRules:
    """Known rules with as many rounds. A shorter game must name its contracts to be of them."""
    fitting = [rules for rules in known if begins_with(rules, contracts)]
    whole = [rules for rules in fitting if len(rules.rounds) == len(contracts)]
    cut_short = fitting if Contract() not in contracts else []
    return (whole or cut_short or [own_rules(contracts)])[0]


def _game(scored: _Scored, points: list[list[int]], rules: HouseRules) -> Game:
    """Latecomers take the last seats, so a player's seat need not be their column."""
    columns = sorted(range(len(scored.names)), key=lambda column: scored.stays[column].start)
    log: list[Entry] = []
    for at, line in enumerate(points):
        round, marks = at + 1, [scored.scores[at][column] for column in columns]
        for seat, stay in enumerate(scored.stays[column] for column in columns):
            if at == stay.start > 0:
                log.append(Join(id=f"in-{seat}", round=round, seat=seat, after=seat - 1, points=0))
            if at == stay.stop:
                log.append(Leave(id=f"left-{seat}", round=round, seat=seat))
        out = marks.index(OUT) if OUT in marks else None
        log.append(WentOut(id=f"out-{round}", round=round, seat=UNKNOWN if out is None else out))
        for seat, column in enumerate(columns):
            if abs(total := line[column]) > MAX_SCORE:
                problem = f"is too much: a score lies within ±{MAX_SCORE:,}."
                raise scored.rounds[at].cells[column].error(problem, scored.names[column])
            if isinstance(marks[seat], int):
                log.append(Hand(id=f"hand-{round}-{seat}", round=round, seat=seat, total=total))
    if len(points) < len(rules.rounds):
        log.append(EarlyEnd(id="end"))
    return Game(rules, tuple(scored.names[c] for c in columns), log=tuple(log), buys_known=False)
