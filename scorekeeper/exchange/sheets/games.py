"""Take each game of a file through the steps of reading it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from scorekeeper.exchange import FileError, fits_no_layout
from scorekeeper.exchange.made_games import Stamper
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import blocks, columns, dates, lines, people, winner
from scorekeeper.exchange.sheets.grid import MAX_CELLS, Cell, Grid, quoted
from scorekeeper.exchange.sheets.labels import names_a_round
from scorekeeper.exchange.sheets.layouts import Layout
from scorekeeper.exchange.sheets.points import Points
from scorekeeper.exchange.sheets.roles import KEPT_OR_NOT, LEFT_OUT, row_key
from scorekeeper.exchange.sheets.scores import are_kept_by_round, is_score
from scorekeeper.exchange.sheets.stays import points_in
from scorekeeper.exchange.sheets.written import SKIP, Written
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_GAME_NOTE, MAX_PLACE
from scorekeeper.scorebook.players import name_key, tidy_name
from scorekeeper.scorebook.stored_games import SavedGame


@dataclass(eq=False)
class Sheet:
    """For the preview: a worksheet, its tables and its games."""

    number: int
    name: str
    grid: Grid
    tables: list[blocks.Block] = field(default_factory=list)
    doubted: set[str] = field(default_factory=set)  # the keys of names that may be no player’s
    games: dict[str, Written] = field(default_factory=dict)  # by id, also those set aside
    passed: dict[str, SavedGame] = field(default_factory=dict)  # those that are ready, by id


def read(grids: Sequence[Grid], reading: Reading, sheets: list[Sheet]) -> list[SavedGame]:
    """Adds to `sheets`. Raises FileError."""
    if sum(len(row.texts) for grid in grids for row in grid.rows) > MAX_CELLS:
        raise FileError(f"This is too big: a sheet has {MAX_CELLS:,} cells at most. Split it.")
    found: list[tuple[Sheet, Written]] = []
    said, start = len(reading.problems) + len(reading.questions), len(sheets)
    for grid in grids:
        reading.sheet += 1
        name = f"worksheet {quoted(grid.name)}" if len(grids) > 1 else ""
        sheet = Sheet(reading.sheet, name, grid)
        sheets.append(sheet)
        if reading.role(f"sheet {sheet.number}", "kept", KEPT_OR_NOT) == LEFT_OUT:
            continue
        with reading.within(sheet.name):
            games = list(lines.without_grand_totals(_games_on(sheet, reading)))
            _name_unused_rows(grid, games, reading)
            sheet.doubted = people.doubted_in(games, reading)
            found += [(sheet, game) for game in games]
    file = _File([game for _, game in found], reading)
    for sheet, game in found:
        with reading.within(sheet.name):
            file.take(game, sheet)
    is_seen = any(s.games or f"sheet {s.number}" in reading.used for s in sheets[start:])
    if not is_seen and said == len(reading.problems) + len(reading.questions):
        raise fits_no_layout("No game was found: there are no scores with players’ names.")
    return [saved for sheet in sheets[start:] for saved in sheet.passed.values()]


def _games_on(sheet: Sheet, reading: Reading) -> Iterator[Written]:
    """Each game has its own date, or else the nearest above it."""
    sheet.tables, name = blocks.find(sheet.grid.rows, reading), sheet.grid.name
    day = Cell(name, 0, 0) if dates.is_dated(name) else None
    for block in sheet.tables:
        cells = block.dates(reading)
        top = cells[0].text if day and cells and cells[0].row == sheet.grid.rows[0].number else ""
        if top and not (dates.has_day(top) or dates.is_only_a_date(top)):
            del cells[0]  # a year in the sheet's title counts for less than the worksheet's name
        day = above = dates.below(day, cells)
        with reading.within():
            for table in columns.tables_in(block, reading):
                for game in Layout(table, above).games():
                    day = game.date
                    yield game


def _name_unused_rows(grid: Grid, games: list[Written], reading: Reading) -> None:
    """Note each row that is in no game, so that no score is lost in silence."""
    used = {cell.row for game in games for line in game.lines for cell in line.cells}
    for row in grid.rows:
        role = reading.roles[row_key(reading, row.number)]
        is_label = role in ("date", "game") or names_a_round(row.filled[0])
        has_scores = any(is_score(text) and not dates.is_dated(text) for text in row.filled[1:])
        if (
            row.number not in used
            and role not in ("headings", "winner")
            and (has_scores or not is_label)
        ):
            reading.note(f"Row {row.number} was left out: {quoted(' '.join(row.filled))}.")


class _File:
    def __init__(self, games: list[Written], reading: Reading) -> None:
        self.reading, self.stamper = reading, Stamper()
        self.calendar = dates.Calendar((game.date for game in games), reading)
        self.has_rounds = any(lines.has_rounds(people.candidates(game)) for game in games)
        self.is_by_round = are_kept_by_round(game.scores for game in games)

    def take(self, written: Written, sheet: Sheet) -> None:
        """Adds to the sheet's games. Raises FileError and SetAsideError."""
        reading, id = self.reading, written.id
        sheet.games[id] = written
        if reading.role(f"game {id}", "kept", KEPT_OR_NOT) == LEFT_OUT:
            return
        ref = reading.chosen(f"rules {id}", reading.rules) or reading.chosen("rules", reading.rules)
        named = people.candidates(written)
        if not any(name.text for name in named.names):
            raise fits_no_layout(f"The scores from row {written.row} have no players’ names.")
        # Beside games that have rounds, other tables are likely to sum those up.
        if (self.has_rounds or lines.is_like_a_tally(named)) and not lines.has_rounds(named):
            text = f"The numbers from row {written.row} on may be a tally. Are they games’ scores?"
            reading.ask(f"table {sheet.number}", text, {"games": "Yes, games"} | SKIP)
        sheet.games[id] = written = people.players_of(written, sheet.doubted, reading)
        parts = lines.games_in(written, reading.rules.get(ref), reading)
        if len(parts) > 1:
            del sheet.games[id]
            for part in parts:
                with reading.within():
                    self.take(part, sheet)
        elif written.names:
            saved = self._saved(written, reading.rules.get(ref))
            if not reading.is_guessing:
                sheet.passed[id] = saved

    def _saved(self, written: Written, rules: HouseRules | None) -> SavedGame:
        reading = self.reading
        if not (day := self.calendar.day_of_game(written.id, written.date)):
            reading.undated.add(written.id)
        points = Points(written, reading, others_by_round=self.is_by_round)
        game = winner.game_of(points, rules)
        columns = (tuple(map(points_in, column)) for column in zip(*points.steps, strict=True))
        scores = zip(map(name_key, points.names), columns, strict=True)
        said = written.date and next(filter(None, dates.readings(written.date.text)), None)
        key = self.stamper.key_of(str(said), sorted(scores))  # the same whatever is mended
        if not day:
            reading.undated.add(key)
            day = self.calendar.supplied(written.date)
        note = "; ".join(filter(None, [written.title, written.note]))
        whole = tidy_name(written.place), tidy_name(note)
        place, note = whole[0][:MAX_PLACE].strip(), whole[1][:MAX_GAME_NOTE].strip()
        if (place, note) != whole:
            reading.note(f"Places were cut to {MAX_PLACE} characters, notes to {MAX_GAME_NOTE}.")
        return self.stamper.saved(key, game, day, place, note)
