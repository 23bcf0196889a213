"""Which of a game's lines are rounds that were played, and who played them."""

from collections.abc import Sequence

from scorekeeper.exchange.sheets.grid import Cell, quoted
from scorekeeper.exchange.sheets.labels import names_a_round, round_number
from scorekeeper.exchange.sheets.layouts import Line
from scorekeeper.exchange.sheets.scores import OUT, Score, is_sum, read_score
from scorekeeper.rules.limits import MAX_ROUNDS, MIN_PLAYERS

ABSENCE = "For an absence leave cells empty."


def rounds_and_totals(
    lines: list[Line], totals: list[Cell], notes: list[str]
) -> tuple[list[Line], list[Cell]]:
    """Sheets often have totals that no word announces. Raises FileError."""
    if start := _subtotals_start(lines):
        notes.append("Every second line was taken for the totals so far, and not for a round.")
        totals = totals or (lines[-1].cells if (len(lines) - start) % 2 else [])
        lines = lines[::2] if start == 1 else [lines[0], *lines[1::2]]
    elif not totals and (_sums_up(lines[-1], lines[:-1]) or _ends_unlabelled(lines)):
        notes.append("A game’s last line was taken for its totals, and not for a round.")
        totals, lines = lines[-1].cells, lines[:-1]
    elif not totals and _sums_up(lines[0], lines[1:]):
        notes.append("A game’s first line was taken for its totals, and not for a round.")
        totals, lines = lines[0].cells, lines[1:]
    if len(lines) > MAX_ROUNDS:
        problem = f"is past a game’s {MAX_ROUNDS} rounds. To part games, number the rounds of each."
        raise lines[MAX_ROUNDS].cells[0].error(problem)
    for at, line in enumerate(lines[4:], 4):
        if not _is_like_a_round(line) and _is_sum(line, lines[:at]):
            raise line.cells[0].error("looks like a total. Label its line “Total”, or as a round.")
    return _in_order(lines, notes), totals


def _subtotals_start(lines: list[Line]) -> int | None:
    """On paper, each round is added to the line above it: from round 1 on, or from round 2."""
    for start in (1, 2):
        places = range(start, len(lines), 2)
        if not any(names_a_round(lines[at].label) for at in places):
            fits = sum(_is_sum(lines[at], lines[max(0, at - 2) : at]) for at in places)
            if fits > max(1, len(places) / 2):
                return start
    return None


def _sums_up(line: Line, rounds: list[Line]) -> bool:
    if len(rounds) < 2 or names_a_round(line.label):
        return False
    return _is_sum(line, rounds) and not any(_is_sum(line, [each]) for each in rounds)


def _ends_unlabelled(lines: list[Line]) -> bool:
    """Below labelled rounds, such a line is the totals, however badly they were added up."""
    *rounds, last = lines
    stands_out = len(rounds) > 1 and not last.label and all(line.label for line in rounds)
    return stands_out and any(cell.text for cell in last.cells) and not _is_like_a_round(last)


def _is_like_a_round(line: Line) -> bool:
    return names_a_round(line.label) or any(read_score(c.text) in (0, OUT) for c in line.cells)


def _is_sum(line: Line, parts: list[Line]) -> bool:
    total, *rest = ([cell.text for cell in each.cells] for each in (line, *parts))
    return is_sum(total, rest)


def _in_order(lines: list[Line], notes: list[str]) -> list[Line]:
    def number(line: Line) -> int:
        return round_number(line.label) or 0

    numbers = list(map(number, lines))
    if sorted(numbers) == list(range(1, len(lines) + 1)):
        return sorted(lines, key=number)
    if any(numbers):
        at, line = next((n, line) for n, line in enumerate(lines, 1) if number(line) != n)
        row = line.cells[0].row
        notes.append(f"Round {at}, at row {row}, is labelled {quoted(line.label)}. Is one amiss?")
    return lines


def played(lines: list[Line]) -> list[Line]:
    """Without the last rounds, if they have only blanks, marks or a formula's zeros."""
    for count in range(len(lines), 0, -1):
        written = [read_score(cell.text) for cell in lines[count - 1].cells if cell.text]
        # One mark alone is someone going out, and the others' scores are missing.
        if len(written) == 1 or any(score not in (0, OUT) for score in written):
            return lines[:count]
    return []


def stays(lines: list[Line]) -> list[range]:
    """The rounds of each player, from 0. Blanks before them are a latecomer's, after a leaver's.

    One blank alone is more likely forgotten, and a blank in every round may mean going out.
    """
    whole = range(len(lines))
    found = []
    for cells in zip(*(line.cells for line in lines), strict=True):
        written = [at for at in whole if cells[at].text] or whole
        start, stop = written[0], written[-1] + 1
        found.append(range(start if start > 1 else 0, stop if stop < whole[-1] else len(whole)))
    gaps = [at for at in whole if not all(at in stay for stay in found)]
    can_be = len(gaps) < len(whole) and all(
        sum(at in stay for stay in found) >= MIN_PLAYERS
        and (not lines[at].label or names_a_round(lines[at].label))
        for at in gaps
    )
    return found if can_be else [whole] * len(found)


def read(lines: list[Line], names: Sequence[str], stays: list[range]) -> list[list[Score]]:
    """A round that a player was not dealt in to is None. Raises FileError."""
    rounds = []
    for at, line in enumerate(lines):
        scores: list[Score] = []
        for cell, name, stay in zip(line.cells, names, stays, strict=True):
            score = read_score(cell.text)
            if not cell.text and at in stay:
                raise cell.error("has no score. Write one, or “-” for going out.", name)
            if cell.text and score is None:
                problem = "is not a score. Write a whole number, or “-” for going out."
                raise cell.error(problem, name)
            if score == OUT and OUT in scores:
                raise cell.error(f"means going out, but only one player can. {ABSENCE}", name)
            scores.append(score)
        rounds.append(scores)
    return rounds
