"""What a game's numbers mean: each round's score, or running totals."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Final, Literal

from scorekeeper.exchange.sheets.labels import plain

OUT: Final = "out"
Score = int | Literal["out"] | None
Scores = Sequence[Sequence[Score]]  # a list a round, an item a player
Points = list[list[int]]  # likewise

_TELLING = 12  # so many numbers are no coincidence
_FEW_ROUNDS = 4  # in no more than these, chance can mimic either way of writing
_DASHES = str.maketrans(dict.fromkeys("−–—\u2010\u2011\u2012", "-"))
_NUMBER = re.compile(r"[-+]?\d{1,9}(?:[.,]\d{1,20})?(?:e[-+]?\d\d?)?")


@lru_cache(maxsize=4096)
def read_score(text: str) -> Score:
    """A whole number, a mark for going out, or None for anything else."""
    words = plain(text).translate(_DASHES).removeprefix("'")
    if re.fullmatch(r"-+|x|\u00d7|(went )?out", words):
        return OUT
    words = re.sub(r"^\((.+)\)$|^(.+)-$|^- (.+)", r"-\1\2\3", words)  # as accountants write a minus
    if re.fullmatch(r"[-+]?[1-9][.,]000", words):
        return None  # 5 or 5000
    if re.fullmatch(r"[-+]?[1-9][.,'’ ]\d{3}", words):
        words = re.sub(r"[.,'’ ]", "", words)
    if _NUMBER.fullmatch(words) and (number := float(words.replace(",", "."))).is_integer():
        return int(number)
    return None


def is_score(text: str) -> bool:
    return read_score(text) is not None


def is_figure(text: str) -> bool:
    """Whether it was at least meant as a number."""
    return text.removeprefix("-")[:1].isdecimal()


def is_like_a_round(texts: Sequence[str]) -> bool:
    """Whether one player goes out of it, and all the others score."""
    scores = [0 if score == OUT else score for score in map(read_score, texts)]
    return scores.count(0) == 1 and all(isinstance(n, int) and n >= 0 for n in scores)


def is_sum(total: Sequence[str], parts: Sequence[Sequence[str]], *, exactly: bool = False) -> bool:
    """People make mistakes, so a long sum need only be right for most players."""
    written = list(map(read_score, total))
    fits = [
        score == sum(n for n in map(read_score, column) if isinstance(n, int))
        for score, column in zip(written, zip(*parts, strict=True), strict=True)
        if score is not None
    ]
    needed = len(fits) // 2 + 1 if len(parts) > 3 and not exactly else len(fits)
    return any(written) and sum(fits) >= needed


def per_round(scores: Scores, running: bool) -> Points:
    """Each round's points."""
    totals, rounds = [0] * len(scores[0]), []
    for line in scores:
        points = [
            score - total * running if isinstance(score, int) else 0
            for score, total in zip(line, totals, strict=True)
        ]
        totals = [total + each for total, each in zip(totals, points, strict=True)]
        rounds.append(points)
    return rounds


def _totals(rounds: Points) -> list[int]:
    return [sum(column) for column in zip(*rounds, strict=True)]


def are_running(scores: Scores, stated: Sequence[Score]) -> bool | None:
    """Whether these are running totals, or None if they could be either."""
    as_written, as_steps = per_round(scores, False), per_round(scores, True)
    if as_written == as_steps:
        return False
    sums, lasts = _totals(as_written), _totals(as_steps)
    falls, steps = _falls(scores)
    jumps = _jump_about(scores, falls, steps)
    seem = False if jumps else _seem_running(scores, as_written, as_steps[1:])
    if sums == lasts or list(stated) not in (sums, lasts):
        is_sure = len(scores) > _FEW_ROUNDS or jumps
        is_sure |= seem is False and _is_plain(as_written) and falls * 3 >= steps
        return seem if is_sure else None
    if list(stated) == lasts:
        return True
    return None if seem else False  # a spreadsheet will as gladly add up running totals


def _numbers(scores: Scores) -> list[list[int]]:
    """Each player's, without marks and blanks."""
    return [[n for n in column if isinstance(n, int)] for column in zip(*scores, strict=True)]


def _falls(scores: Scores) -> tuple[int, int]:
    """How often a player's number falls, and how often it changes."""
    steps = [b - a for column in _numbers(scores) for a, b in pairwise(column) if a != b]
    return sum(step < 0 for step in steps), len(steps)


def _jump_about(scores: Scores, falls: int, steps: int) -> bool:
    """A running total stays near the one before it. Rounds' scores are no nearer to that than to
    any other, which makes their steps, squared, about twice their spread."""
    columns = [column for column in _numbers(scores) if column]
    moves = sum((b - a) ** 2 for column in columns for a, b in pairwise(column))
    spread = sum((n - sum(column) / len(column)) ** 2 for column in columns for n in column)
    # Where scores can be below 0, a running total falls often too.
    least, times = (_TELLING, 1.7) if min(map(min, columns), default=0) < 0 else (6, 1.3)
    if least < _TELLING and any(OUT in line for line in scores):
        least = 4  # marks leave fewer numbers
    return steps >= least and falls >= max(2 + (least > 4), steps * 0.3) and moves > times * spread


def _is_plain(rounds: Points) -> bool:
    """Whether no number is below 0, and someone scores 0 after the first round."""
    return min(chain(*rounds)) == 0 and any(0 in line for line in rounds[1:])


def _seem_running(scores: Scores, as_written: Points, as_steps: Points) -> bool | None:
    """Going out tells: read the right way, every round has someone who scores 0."""
    steps = list(chain(*as_steps))
    written_fit = all(0 in line for line in as_written[1:])
    steps_fit = all(0 in line and any(line) for line in as_steps)
    if min(steps) >= 0:
        zeros_written = all(0 in line for line in scores[1:])
        rises = sum(step > 0 for step in steps)
        if not zeros_written and (rises >= _TELLING or (steps_fit and not written_fit)):
            return True
        return False if written_fit and not steps_fit else None
    # A running total falls with a bonus, often one for going out. But it moves by less than
    # its own size, where a round's score is nothing like the one before.
    moves, size = sum(map(abs, steps)), sum(map(abs, chain(*as_written[1:])))
    columns = list(zip(*as_written, strict=True))
    returns_to_zero = sum(a > 0 == b for column in columns for a, b in pairwise(column))
    if written_fit or returns_to_zero > 2:  # yet some keep running totals, with 0 for going out
        climbs = [b > a for column in columns for a, b in pairwise(filter(None, column))]
        only_climbs = len(climbs) >= _TELLING and all(climbs)
        return None if only_climbs or (steps_fit and moves < size) else False
    is_clear = len(steps) >= 2 * _TELLING or any(min(line) > 0 for line in as_steps)
    return None if steps_fit or moves < size * (1 if is_clear else 2) else False
