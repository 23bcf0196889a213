"""Decide what each line of a game is: a game of its own, a round, a bonus or a sum."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import dates
from scorekeeper.exchange.sheets.grid import Score, quoted
from scorekeeper.exchange.sheets.labels import as_key, names_a_round, round_number
from scorekeeper.exchange.sheets.roles import LEFT_OUT
from scorekeeper.exchange.sheets.scores import (
    FINAL,
    SHORTEST_GAME,
    are_running,
    has_outs,
    in_fives,
    is_like_a_round,
    is_sum,
    numbers_in,
    usual_size,
)
from scorekeeper.exchange.sheets.stays import points_in
from scorekeeper.exchange.sheets.written import SKIP, Line, Written
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.presets import SHANGHAI

_TALLY = 15  # counts of games won are smaller than this, and scores seldom are
_WORDS = {"total": "A total", "round": "A round", "bonus": "A bonus or penalty, which counts"}


def without_grand_totals(games: Iterable[Written]) -> Iterator[Written]:
    """A total that adds up a game and those before it is no part of that game."""
    so_far = Counter[str]()
    for game in games:
        *rest, last = game.lines
        is_first = not any(name.text in so_far for name in game.names)
        for name, *scores in zip(game.names, *game.scores, strict=True):
            so_far[name.text] += sum(map(points_in, scores))
        is_grand = [*map(points_in, last.scores)] == [so_far[name.text] for name in game.names]
        if is_grand and rest and not is_first:
            so_far, game = Counter(), replace(game, lines=rest)
        yield game


def is_like_a_tally(game: Written) -> bool:
    """Whether its numbers are too small for scores, or its one line is no size for final totals."""
    size = usual_size(*game.scores)
    if len(game.scores) == 1 and size and not is_like_a_round(game.scores[0]):
        return not FINAL / 2 <= size <= FINAL * 10
    return size < _TALLY and not in_fives(*game.scores)


def has_rounds(game: Written) -> bool:
    if game.lines_are == "rounds" or [round_number(x.label) for x in game.rounds[:2]] == [1, 2]:
        return True
    is_running = are_running(game.scores) and not is_like_a_tally(game)
    return len(game.scores) > 1 and bool(is_running or has_outs(game.scores))


def is_final(game: Written) -> bool:
    """Whether it has one line only, which holds a whole game's totals."""
    line, *more = game.rounds
    is_a_round = is_like_a_round(line.scores) and usual_size(line.scores) < FINAL
    return not more and (line.role == "total" or not (is_a_round or game.lines_are == "rounds"))


def games_in(game: Written, rules: HouseRules | None, reading: Reading) -> list[Written]:
    """The game itself, unless its lines are those of several games. Raises SetAsideError."""
    lines = [line for line in game.rounds if line.is_played]
    if len(lines) < 2 or are_running(game.scores):
        return [game]
    if _each_is_a_game(game, rules, reading):
        return [_part(game, [line], number) for number, line in enumerate(lines)]
    if len(lines) < len(game.lines) or any(names_a_round(line.label) for line in lines):
        return [game]
    length = (rules and rules.length) or len(SHANGHAI.rounds)
    edges = [0, *_likely_starts(lines, length, reading), len(lines)]
    return [_part(game, lines[a:b], n) for n, (a, b) in enumerate(pairwise(edges))]


def _each_is_a_game(game: Written, rules: HouseRules | None, reading: Reading) -> bool:
    scores = game.scores
    is_large = usual_size(*scores) >= FINAL
    if game.lines_are == "rounds" or has_outs(scores):
        return False
    if game.lines_are == "games" and is_large:
        return True
    # Where the lowest total wins, rounds would have someone out.
    lowest_wins = rules.direction > 0 if rules else reading.choices.get("wins") == "lowest"
    all_score = all(isinstance(n, int) and n > 0 for n in chain(*scores))
    is_odd = lowest_wins and all_score and reading.choices.get("numbers") != "running"
    if not (is_large or is_odd or game.lines_are == "games"):
        return False
    example = ", ".join(cell.text for cell in game.rounds[0].cells)
    text = f"In row {game.row}, are the numbers {example} the totals of a game, or one round?"
    answers = {"games": "A whole game’s totals", "rounds": "One round"}
    return reading.ask("lines", text, answers | SKIP, meanwhile="games") == "games"


def _likely_starts(lines: list[Line], length: int, reading: Reading) -> list[int]:
    """Where later games begin, if no number or total shows it. Blank rows may, or a count."""
    rows, labels = [line.cells[0].row for line in lines], [line.label for line in lines]
    starts = [at for at in range(1, len(lines)) if rows[at] > rows[at - 1] + 1]
    sizes = [b - a for a, b in pairwise([0, *starts, len(lines)])]
    if starts and min(sizes) >= length:
        return starts
    if not starts or max(sizes) <= 2:  # blank rows so close together only space the lines out
        if labels[0] and labels[0] in labels[SHORTEST_GAME:]:
            length = labels.index(labels[0], SHORTEST_GAME)
        starts = [] if len(lines) % length else list(range(length, len(lines), length))
    if not starts or len(lines) == length:
        return []
    text = f"Does a new game begin in row {rows[starts[0]]}, after {starts[0]} rounds?"
    answers = {"yes": "Yes, a new game", "no": "No, it is one game"}
    return starts if reading.ask("new game", text, answers, meanwhile="yes") == "yes" else []


def _part(game: Written, lines: list[Line], number: int) -> Written:
    first, cell = lines[0], lines[0].cells[0]
    part = replace(game, id=f"{game.id}.{number}", lines=lines, row=cell.row, heading="", claims=[])
    if lines[1:]:
        return part
    day = [cell._replace(text=first.label)] if dates.is_dated(first.label) else []
    return replace(part, claims=[first.winner], date=dates.below(game.date, day))


def accounted_for(game: Written, reading: Reading) -> list[Line]:
    """The lines with their roles, since sheets have totals and bonuses that no word announces."""
    lines = [line for line in game.lines if line.role != "winner"]
    for at, line in enumerate(lines):
        if line.key not in reading.choices and (role := _role_of(at, lines, reading)) != line.role:
            lines[at] = line._replace(role=role)
            reading.roles[line.key] = "scores" if role == "round" and "row" in line.key else role
        if lines[at].role == LEFT_OUT:
            reading.note(f"{_named(line)} in row {line.cells[0].row} was left out.")
    return lines + [line for line in game.lines if line.role == "winner"]


def _role_of(at: int, lines: list[Line], reading: Reading) -> str:
    line, scores = lines[at], lines[at].scores
    if line.role == "bonus" or (line.role == "round" and names_a_round(line.label)):
        return line.role
    others = [each for each in lines if each.role in ("round", "bonus") and each is not line]
    before = _scores([each for each in lines[:at] if each.role in ("round", "bonus")])
    # On paper, each round is added to the line above it.
    adds_up = is_sum(scores, before) or (at > 2 and is_sum(scores, _scores(lines[at - 2 : at])))
    if line.role == "total":  # but “Final” may be the last round
        if before and is_like_a_round(scores) and not adds_up and scores != before[-1]:
            return _asked(line, "does not add up", ("total", "round"), reading)
        return "total"
    is_labelled = sum(names_a_round(each.label) for each in others) * 2 >= len(others) > 1
    is_on_top = not before and len(others) > 2 and is_sum(scores, _scores(others))
    is_telling = len(before) > 1 and len(numbers_in(scores)) > 1
    if is_on_top or (adds_up and (is_labelled or is_telling)):
        reading.note("A line that adds up the others was taken for a total, and not for a round.")
        return "total"
    stands_out = sum(not each.label for each in others) * 2 > len(others) > 1
    stands_out |= any(each.role == "total" for each in lines[1:at])
    if len(line.label) != 1 and (is_labelled or (line.label and stands_out)):  # “Q” is a round
        return _odd_one(line, others, lines[at:], reading)
    sums = [sum(map(points_in, column)) for column in zip(*before, strict=True)]
    is_near = all(isinstance(n, int) and n * 2 > s for n, s in zip(scores, sums, strict=False))
    if len(before) > 1 and (adds_up or (is_near and has_outs(before) and 0 not in scores)):
        return _asked(line, "may add up the rounds before it", ("total", "round"), reading)
    return "round"


def _odd_one(line: Line, others: list[Line], below: list[Line], reading: Reading) -> str:
    """The role of a line that is not labelled as the rounds are. A total below may show it."""
    numbers = numbers_in(line.scores)
    if not numbers:
        return "round"  # that was not played
    for total in (each for each in below if each.role == "total"):
        if is_sum(total.scores, _scores([*others, line]), exactly=True):
            is_sparse = None in line.scores and not all(None in each.scores for each in others)
            return "round" if is_like_a_round(line.scores) and not is_sparse else "bonus"
        if max(numbers) > 0 and is_sum(total.scores, _scores(others), exactly=True):
            return LEFT_OUT
    if max(numbers) < 0:
        return "bonus"
    roles = ("bonus", "round", "total", LEFT_OUT)
    return _asked(line, "is not labelled as a round", roles, reading)


def _asked(line: Line, why: str, roles: tuple[str, ...], reading: Reading) -> str:
    answers = {role: _WORDS.get(role, "Leave it out") for role in roles}
    text = f"In row {line.cells[0].row}, {_named(line)} {why}. What is it?"
    return reading.ask(f"line {as_key(line.label or line.cells[0].text)}", text, answers)


def _named(line: Line) -> str:
    return quoted(line.label or ", ".join(cell.text for cell in line.cells))


def _scores(lines: list[Line]) -> list[list[Score]]:
    return [line.scores for line in lines]
