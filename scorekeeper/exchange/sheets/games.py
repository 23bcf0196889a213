"""Make games of what a sheet says, and ask about whatever could change a total or a winner."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from scorekeeper.exchange import FileError
from scorekeeper.exchange.made_games import Stamper, read_names
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import blocks, columns, dates, labels, lines
from scorekeeper.exchange.sheets.grid import MAX_CELLS, Cell, Grid, quoted
from scorekeeper.exchange.sheets.layouts import Layout, Written
from scorekeeper.exchange.sheets.logs import Scored, game_of, rules_for
from scorekeeper.exchange.sheets.scores import OUT, are_running, is_score, read_score
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_GAME_NOTE, MAX_PLACE
from scorekeeper.rules.words import listed
from scorekeeper.scorebook.players import name_key, tidy_name
from scorekeeper.scorebook.stored_games import SavedGame

NUMBERS = {"per round": "Each round’s score", "running": "Running totals"}
_SKIP = {"skip": "Leave such games out"}


@dataclass
class Sheet:
    """For the preview: a worksheet, its tables, and each game with the rows that it came from."""

    number: int
    name: str
    grid: Grid
    tables: list[blocks.Block] = field(default_factory=list)
    games: list[tuple[range, str, str]] = field(default_factory=list)  # its key, and its choices'


@dataclass(frozen=True)
class _Found:
    sheet: Sheet
    written: Written
    scored: Scored

    @property
    def id(self) -> str:
        return f"{self.sheet.number}.{self.written.rows.start}.{self.written.names[0].column}"


def read(grids: Sequence[Grid], reading: Reading, sheets: list[Sheet]) -> list[SavedGame]:
    """Adds to `sheets`. Raises FileError."""
    if sum(len(row.texts) for grid in grids for row in grid.rows) > MAX_CELLS:
        raise FileError(f"This is too big: a sheet has {MAX_CELLS:,} cells at most. Split it.")
    found: list[_Found] = []
    problems = len(reading.problems)
    for grid in grids:
        reading.sheet += 1
        sheet = Sheet(reading.sheet, f"worksheet {quoted(grid.name)}" * (len(grids) > 1), grid)
        sheets.append(sheet)
        with reading.within(sheet.name):
            found += (games := list(_games_on(sheet, reading)))
            if grid.rows and not games and sheet.name:
                reading.note("It has no scores, and was left out.")
    if not found and problems == len(reading.problems):
        raise FileError("No game was found. It needs players’ names, and a score for each round.")
    days = dates.settle([each.written.date for each in found if each.written.date], reading)
    saved, stamper = [], Stamper(reading)
    for each, running in zip(reading.counting(found), _settle_running(found, reading), strict=True):
        with reading.within(each.sheet.name):
            day = days[each.written.date.text] if each.written.date else None
            if game := _game(each, running, reading):
                saved.append(_saved(each, game, running, day, stamper))
                each.sheet.games.append((each.written.rows, saved[-1].key, each.id))
    return saved


def _games_on(sheet: Sheet, reading: Reading) -> Iterator[_Found]:
    named_day = Cell(sheet.grid.name, 1, 0) if dates.has_date(sheet.grid.name) else None
    sheet.tables = blocks.find(sheet.grid.rows, reading)
    for table in (each for block in sheet.tables for each in columns.tables_in(block, reading)):
        with reading.within():
            for written in Layout(table, named_day).games():
                with reading.within():
                    if scored := _read_cells(written, reading):
                        yield _Found(sheet, written, scored)


def _read_cells(written: Written, reading: Reading) -> Scored | None:
    rounds = [line for line in written.lines if line.role == "round"]
    seats = [n for n in range(len(written.names)) if any(r.cells[n].text for r in rounds)]
    if not seats:
        return None
    for seat, cell in enumerate(written.names):
        if seat not in seats and cell.text:
            reading.note(f"{quoted(cell.text)} is left out of any game where they have no scores.")
    cells = [written.names[seat] for seat in seats]
    names = read_names([cell._replace(text=labels.name_in(cell.text)) for cell in cells])
    own = [line._replace(cells=[line.cells[seat] for seat in seats]) for line in written.lines]
    found = lines.sort_out(own, reading)
    rounds, skipped = lines.in_order(found.rounds)
    contracts = tuple(labels.contract(line.label) for line in rounds)
    if not (rounds := lines.played(rounds)):
        return None
    stays, scores = lines.stays(rounds), [lines.read(line, names) for line in rounds]
    if skipped and skipped <= len(rounds):
        text = f"The game in row {written.rows.start} has no round {skipped}. Is it whole?"
        if reading.ask("gaps", text, {"keep": "Import it as it is"} | _SKIP) == "skip":
            return None
    for seat, (name, stay) in enumerate(zip(names, stays, strict=True)):
        if blank := next((rounds[at].cells[seat] for at in stay if scores[at][seat] is None), None):
            text = f"{blank.error('has no score.', name)} Did they score nothing in that round?"
            if reading.ask("blanks", text, {"zero": "Yes, count a blank as 0"} | _SKIP) == "skip":
                return None
        if len(stay) < len(rounds):
            reading.note(
                f"{name}’s blanks were read as an absence: "
                f"they played rounds {stay.start + 1} to {stay.stop}."
            )
        if all(line[seat] == OUT for line in scores):
            reading.note(f"{name} has only marks, read as going out every round. {lines.ABSENCE}")
        elif any(line[seat] == OUT and 0 in line for line in scores):
            reading.note(f"{name}’s mark beside another’s 0 was read as going out. {lines.ABSENCE}")
    bonuses = [
        (n, line, lines.read(line._replace(role="bonus"), names)) for n, line in found.bonuses
    ]
    ranks = [line for line in own if line.role == "winner"]
    return Scored(names, rounds, stays, scores, bonuses, found.totals, ranks, contracts)


def _settle_running(found: list[_Found], reading: Reading) -> list[bool]:
    """A game that could be read either way follows the rest of its file, if they agree."""
    own = [are_running(each.scored.scores, each.scored.stated()) for each in found]
    told = {w for w, each in zip(own, found, strict=True) if len(each.scored.scores) > 1} - {None}
    settled = []
    for way, each in zip(own, found, strict=True):
        key = f"numbers {each.id}"
        chosen = reading.choices.get(key, reading.choices.get("all numbers"))
        if way is None and not chosen and (len(told) != 1 or "numbers" in reading.choices):
            example = ", ".join(line.cells[0].text for line in each.scored.rounds[:7])
            text = f"Are {each.scored.names[0]}’s numbers ({example}) running totals, "
            with reading.within(each.sheet.name):
                chosen = reading.ask("numbers", f"{text}or each round’s score?", NUMBERS)
        guess = "running" if (True in told if way is None else way) else "per round"
        settled.append(reading.role(key, chosen or guess, NUMBERS) == "running")
    if any(settled):
        which = "" if all(settled) else f" in {sum(settled)} of the {len(settled)} games"
        reading.note(f"The scores were read as running totals{which}.")
    return settled


def _game(found: _Found, running: bool, reading: Reading) -> Game | None:
    scored, row = found.scored, found.written.rows.start
    ref = reading.choices.get(f"rules {found.id}") or reading.choices.get("rules", "")
    rules = rules_for(scored.contracts, reading, reading.rules.get(ref))
    game = game_of(scored, running, rules)
    claimed = _claimed(scored, found.written.claims) & {
        *map(game.names.__getitem__, game.standings)
    }
    if claimed and not claimed & _winners(game):
        other = rules_for(scored.contracts, reading, None, highest_wins=rules.direction > 0)
        turned = game_of(scored, running, other)
        best, rest = ("lowest", "highest")[:: rules.direction]
        text = (
            f"The sheet says that {listed(sorted(claimed))} won the game in row {row}, "
            f"but {listed(sorted(_winners(game)))} has the {best} total. Who won?"
        )
        answers = {best: f"The {best} total wins"}
        answers |= {rest: f"The {rest} total wins"} if claimed & _winners(turned) else {}
        answer = reading.ask("wins" if rest in answers else "winner", text, answers | _SKIP)
        if answer == "skip":
            return None
        game = turned if answer == rest else game
    late = {name for name, stay in zip(scored.names, scored.stays, strict=True) if stay.start}
    # A running total holds whatever start the table gave.
    if (wins := late & _winners(game) - claimed) and not running and not scored.has_start():
        text = (
            f"{listed(sorted(wins))} joined the game in row {row} late, and would win by starting "
            "on 0. What did a latecomer start with?"
        )
        answers = {"house rule": "What the house rules give", "zero": "Nothing"}
        if reading.ask("latecomers", text, answers) == "house rule":
            return game_of(scored, running, game.rules, start=None)
    return game


def _winners(game: Game) -> set[str]:
    return {game.names[seat] for seat, each in game.standings.items() if each.place == 1}


def _claimed(scored: Scored, claims: list[str]) -> set[str]:
    """Whom the sheet calls the winner: by name, by a rank of 1, or by the only mark."""
    for line in scored.ranks:
        texts = [labels.plain(cell.text) for cell in line.cells]
        claims = claims + texts
        marked = [text not in ("", "0", "no", "false", "-") for text in texts]
        is_first = [bool(re.fullmatch(r"1(st|\.0*)?", text)) for text in texts]
        is_count = labels.hint(line.label) == "winner" and any(
            is_score(text) and text not in ("0", "1", "x", "-") for text in texts
        )
        names_one = {*map(name_key, texts)} & {*map(name_key, scored.names)}
        if not (is_count or names_one) and (any(is_first) or sum(marked) == 1):
            wins = is_first if any(is_first) else marked
            return {name for name, won in zip(scored.names, wins, strict=True) if won}
    said = name_key(" ".join(claims))
    return {n for n in scored.names if re.search(rf"(?<!\w){re.escape(name_key(n))}(?!\w)", said)}


def _saved(
    found: _Found, game: Game, running: bool, day: date | None, stamper: Stamper
) -> SavedGame:
    scored, written, reading = found.scored, found.written, stamper.reading
    sums = dict(zip(game.names, game.totals, strict=True))
    for cell, name in zip(scored.totals, scored.names, strict=False):
        is_given = cell.text and labels.hint(cell.text) != "total"
        if is_given and read_score(cell.text) not in (sums[name], sums[name] or OUT):
            reading.note(
                f"Row {cell.row} gives {name}’s total as {quoted(cell.text)}, "
                f"but the rounds add up to {sums[name]}, which is what counts."
            )
    points = zip(*scored.points(running), strict=True)
    key = stamper.key_of(str(day), sorted(zip(map(name_key, scored.names), points, strict=True)))
    whole = tidy_name(written.place), tidy_name(written.note)
    place, note = whole[0][:MAX_PLACE].strip(), whole[1][:MAX_GAME_NOTE].strip()
    if (place, note) != whole:
        reading.note(f"Places were cut to {MAX_PLACE} characters, notes to {MAX_GAME_NOTE}.")
    return stamper.saved(
        key, Game(game.first_rules, game.names, 0, game.log, False), day, place, note
    )
