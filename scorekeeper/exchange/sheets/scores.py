"""What a game's numbers mean: each round's score, or running totals."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final, Literal

from scorekeeper.exchange.sheets.labels import plain

OUT: Final = "out"
Score = int | Literal["out"]
Scores = Sequence[Sequence[Score]]  # a list a round, an item a player

_DASHES = str.maketrans(dict.fromkeys("−–—\u2010\u2011\u2012", "-"))
_NUMBER = re.compile(r"[-+]?\d{1,9}(?:[.,]\d{1,20})?(?:e[-+]?\d\d?)?")


@lru_cache(maxsize=4096)
def read_score(text: str) -> Score | None:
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


def per_round(scores: Scores, running: bool) -> list[list[int]]:
    """Each round's points."""
    totals, rounds = [0] * len(scores[0]), []
    for line in scores:
        points = [
            0 if score == OUT else score - total * running
            for score, total in zip(line, totals, strict=True)
        ]
        totals = [total + each for total, each in zip(totals, points, strict=True)]
        rounds.append(points)
    return rounds


def add_up(scores: Scores, running: bool) -> list[int]:
    return [sum(column) for column in zip(*per_round(scores, running), strict=True)]


def are_running(scores: Scores, stated: Sequence[Score | None]) -> bool | None:
    """Whether these are running totals, or None if they could be either.

    The sheet's own totals tell. So does going out: every round should have someone who scores 0.
    """
    as_written, as_steps = per_round(scores, False), per_round(scores, True)
    if as_written == as_steps:
        return False
    sums, lasts = add_up(scores, False), add_up(scores, True)
    if sums != lasts and list(stated) in (sums, lasts):
        return list(stated) == lasts
    steps = [step for line in as_steps[1:] for step in line]
    rises, falls = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    written_fit = all(0 in line for line in as_written[1:])
    steps_fit = all(0 in line and any(line) for line in as_steps[1:])
    if not falls:
        zeros_written = all(0 in line for line in scores[1:])
        if not zeros_written and (rises >= 12 or (steps_fit and not written_fit)):
            return True
        return False if written_fit and not steps_fit else None
    # A bonus makes a running total fall now and then, but it still drifts away from 0.
    drifts = sum(map(abs, lasts)) * (len(scores) - 1) >= 3 * sum(map(abs, steps))
    stands_still = 2 * sum(0 in line for line in as_steps[1:]) >= len(scores) - 1
    if not written_fit and (drifts or stands_still or rises >= 3 * falls):
        return None
    # Some keep running totals, but write 0 for going out.
    climbs = [
        b > a for each in zip(*as_written, strict=True) for a, b in pairwise(filter(None, each))
    ]
    return None if len(climbs) >= 12 and all(climbs) else False
