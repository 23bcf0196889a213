"""Which of a game's lines are rounds, which are totals or bonuses, and who played in each round."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.grid import Cell, quoted
from scorekeeper.exchange.sheets.labels import names_a_round, plain, round_number
from scorekeeper.exchange.sheets.layouts import Line
from scorekeeper.exchange.sheets.roles import LEFT_OUT
from scorekeeper.exchange.sheets.scores import OUT, Score, is_like_a_round, is_sum, read_score
from scorekeeper.rules.limits import MAX_ROUNDS, MIN_PLAYERS

ABSENCE = "For someone who did not play, leave the cell blank."


@dataclass(frozen=True)
class Sorted:
    rounds: list[Line]
    bonuses: list[tuple[int, Line]]  # each after so many rounds
    totals: list[Cell]  # empty if the sheet gives none


def sort_out(lines: list[Line], reading: Reading) -> Sorted:
    """Sheets often have totals and bonuses that no word announces. Raises FileError."""
    roles = [line.role for line in lines]
    # What the person has chosen is not guessed at.
    open_ones = [at for at, line in enumerate(lines) if line.key not in reading.choices]
    guesses = _unlabelled_totals(
        [lines[at] for at in range(len(lines)) if roles[at] == "round"], reading
    )
    for at in open_ones:
        if any(lines[at] is line for line in guesses):
            roles[at] = "total"
    for at in open_ones:
        roles[at] = _role_of(at, lines, roles, reading)
        if lines[at].key and roles[at] != lines[at].role:
            is_row = roles[at] == "round" and lines[at].key.startswith("row")
            reading.roles[lines[at].key] = "scores" if is_row else roles[at]
    rounds = [line for line, role in zip(lines, roles, strict=True) if role == "round"]
    if len(rounds) > MAX_ROUNDS:
        problem = f"is past a game’s {MAX_ROUNDS} rounds. To part games, number the rounds of each."
        raise rounds[MAX_ROUNDS].cells[0].error(problem)
    places = [at for at, role in enumerate(roles) if role == "total"]
    # One in the middle is only a total so far.
    final = [at for at in places if "round" not in roles[at:] or "round" not in roles[:at]]
    return Sorted(
        rounds,
        [(roles[:at].count("round"), lines[at]) for at, r in enumerate(roles) if r == "bonus"],
        lines[final[-1]].cells if final else [],
    )


def _role_of(at: int, lines: list[Line], roles: list[str], reading: Reading) -> str:
    line, texts = lines[at], _texts(lines[at])
    others = [each for n, each in enumerate(lines) if roles[n] == "round" and n != at]
    before = [each for n, each in enumerate(lines[:at]) if roles[n] in ("round", "bonus")]
    where = f"{quoted(line.label)}" if line.label else f"the line with {quoted(texts[0])}"
    if roles[at] == "total" and is_like_a_round(texts) and before and line.role == "total":
        lasts = _texts(before[-1])
        if not _is_sum(line, before) and texts != lasts and not any(map(_same, texts, lasts)):
            return _asked(line, f"{where} does not add up", ("total", "round"), reading)
    if roles[at] != "round" or names_a_round(line.label) or is_like_a_round(texts):
        return roles[at]
    if at > 3 and len(before) > 3 and _is_sum(line, before):
        return _asked(line, f"{where} adds up the rounds before it", ("total", "round"), reading)
    # A label unlike the others, which are rounds or have none.
    usual = sum(names_a_round(each.label) or not each.label for each in others)
    if len(plain(line.label)) < 2 or len(others) < 2 or usual * 2 <= len(others):
        return "round"
    numbers = [score for score in map(read_score, texts) if isinstance(score, int)]
    if not any(numbers):
        return LEFT_OUT
    for total in (each for n, each in enumerate(lines) if roles[n] == "total"):
        if _is_exact_sum(total, [*others, line]):
            return "bonus"
        if _is_exact_sum(total, others):
            return LEFT_OUT
    if max(numbers) <= 0:
        return "bonus"
    return _asked(
        line, f"{where} is not labelled as a round", ("bonus", "round", LEFT_OUT), reading
    )


def _asked(line: Line, why: str, roles: tuple[str, ...], reading: Reading) -> str:
    words = {"total": "A total", "round": "A round", "bonus": "A bonus or penalty, which counts"}
    answers = {role: words.get(role, "Leave it out") for role in roles}
    text = f"In row {line.cells[0].row}, {why}. What is it?"
    return reading.ask(f"line {plain(line.label or line.cells[0].text)}", text, answers)


def _unlabelled_totals(lines: list[Line], reading: Reading) -> list[Line]:
    if not lines:
        return []
    if start := _subtotals_start(lines):
        reading.note("Every second line was taken for the totals so far, and not for a round.")
        return lines[start::2]
    if _sums_up(lines[-1], lines[:-1]) or _ends_unlabelled(lines):
        reading.note("A game’s last line was taken for its totals, and not for a round.")
        return lines[-1:]
    if _sums_up(lines[0], lines[1:]):
        reading.note("A game’s first line was taken for its totals, and not for a round.")
        return lines[:1]
    return []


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
    scores = [read_score(text) for text in _texts(last) if text]
    return stands_out and bool(scores) and not any(score in (0, OUT) for score in scores)


def _texts(line: Line) -> list[str]:
    return [cell.text for cell in line.cells]


def _same(one: str, other: str) -> bool:
    return read_score(one) == read_score(other)


def _is_sum(line: Line, parts: list[Line]) -> bool:
    return is_sum(_texts(line), list(map(_texts, parts)))


def _is_exact_sum(line: Line, parts: list[Line]) -> bool:
    return is_sum(_texts(line), list(map(_texts, parts)), exactly=True)


def in_order(lines: list[Line]) -> tuple[list[Line], int | None]:
    """By their numbers, if they have them. With the number of a round that was skipped."""
    numbers = [round_number(line.label) or 0 for line in lines]
    if sorted(numbers) == list(range(1, len(lines) + 1)):
        return sorted(lines, key=lambda line: round_number(line.label) or 0), None
    counts_up = numbers[:1] == [1] and numbers == sorted(set(numbers))
    return lines, next((n for n, has in enumerate(numbers, 1) if counts_up and has != n), None)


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

    A last blank alone is more likely forgotten, and a blank may also mean going out.
    """
    whole = range(len(lines))
    someone_is_out = any(read_score(text) in (0, OUT) for text in _texts(lines[0]))
    found = []
    for cells in zip(*(line.cells for line in lines), strict=True):
        written = [at for at in whole if cells[at].text] or whole
        start, stop = written[0], written[-1] + 1
        start *= start > 1 or someone_is_out
        found.append(range(start, stop if stop < whole[-1] else len(whole)))
    gaps = [at for at in whole if not all(at in stay for stay in found)]
    can_be = len(gaps) < len(whole) and all(
        sum(at in stay for stay in found) >= MIN_PLAYERS for at in gaps
    )
    return found if can_be else [whole] * len(found)


def read(line: Line, names: Sequence[str]) -> list[Score]:
    """A blank is None. Raises FileError."""
    scores: list[Score] = []
    for cell, name in zip(line.cells, names, strict=True):
        score = read_score(cell.text)
        if cell.text and score is None:
            is_list = cell.text.count(",") + cell.text.count(";") > 1
            problem = "is not a score. Write a whole number, or “-” for going out."
            raise cell.error(
                "holds several scores. Give each round a cell." if is_list else problem, name
            )
        if score == OUT and OUT in scores and line.role == "round":
            raise cell.error(f"means going out, but only one player can. {ABSENCE}", name)
        scores.append(score)
    return scores
