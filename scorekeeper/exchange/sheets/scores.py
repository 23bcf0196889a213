"""Read scores, and tell whether they are each round's or running totals."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from statistics import fmean, median

from scorekeeper.exchange.sheets.grid import OUT, Score, Scores
from scorekeeper.exchange.sheets.labels import FOOTNOTE, plain
from scorekeeper.exchange.sheets.stays import points_in, seated_in, stays_in

FINAL = 100  # final totals are mostly larger than this, and a round's scores smaller
SHORTEST_GAME = 5  # rounds: in fewer, a pattern may be chance
_LARGE_ROUND = 150  # a game whose usual score is larger than this is not kept by round
_NEARLY_ALL = 0.75
_MOVES_PER_BONUS = 5  # a running total falls less often than once in so many rounds
_TELLING = 12  # so many numbers are no coincidence
_DASHES = str.maketrans(dict.fromkeys("−–—\u2010\u2011\u2012", "-"))
_NUMBER = re.compile(r"[-+]?\d{1,9}(?:[.,]\d{1,20})?(?:e[-+]?\d\d?)?")


@lru_cache(maxsize=4096)
def read_score(text: str) -> Score:
    """A whole number, a mark for going out, or None for anything else."""
    words = plain(text).translate(_DASHES).removeprefix("'").rstrip(FOOTNOTE)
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
    """Whether it was at least meant as a number. A time of day was not."""
    return bool(re.match(r"-?\d(?!\d?:\d\d)", text))


def numbers_in(scores: Iterable[Score]) -> list[int]:
    """The scores without zeros, marks and blanks."""
    return [score for score in scores if isinstance(score, int) and score]


def usual_size(*lines: Iterable[Score]) -> float:
    return median(map(abs, numbers_in(chain(*lines)) or [0]))


def in_fives(*lines: Iterable[Score]) -> bool:
    """Whether the numbers are multiples of five, as the cards count in Shanghai."""
    return all(number % 5 == 0 for number in numbers_in(chain(*lines)))


def is_like_a_round(line: Sequence[Score]) -> bool:
    """Whether one player goes out of it, and the others score. A blank may be either."""
    outs = line.count(0) + line.count(OUT) or line.count(None)
    return outs == 1 and min(numbers_in(line), default=0) > 0


def has_outs(scores: Scores) -> bool:
    """Whether these look like rounds: nearly each has one player out, of those who were there."""
    rounds = sum(map(is_like_a_round, seated_in(scores, stays_in(scores))))
    return rounds >= _NEARLY_ALL * len(scores) > 0 and usual_size(*scores) < _LARGE_ROUND


def is_sum(total: Sequence[Score], parts: Scores, *, exactly: bool = False) -> bool:
    """Whether it adds them up. People slip, so a long sum need only be right for most players."""
    fits = [
        points_in(score) == sum(numbers_in(column))
        for score, *column in zip(total, *parts, strict=True)
        if score is not None
    ]
    needed = len(fits) // 2 + 1 if len(parts) > 3 and not exactly else len(fits)
    return bool(numbers_in(total)) and sum(fits) >= max(needed, 2)


def steps_of(running: Scores) -> list[list[Score]]:
    """Each round's score, from running totals. Marks and blanks stay."""
    totals, rounds = dict[int, int](), []
    for line in running:
        numbers = {seat: score for seat, score in enumerate(line) if isinstance(score, int)}
        steps = {seat: number - totals.get(seat, 0) for seat, number in numbers.items()}
        rounds.append([steps.get(seat, score) for seat, score in enumerate(line)])
        totals |= numbers
    return rounds


def are_kept_by_round(games: Iterable[Scores]) -> bool:
    """Whether nine games in ten prove to have each round's score, and none has running totals."""
    proofs = [are_running(scores) for scores in games if len(scores) > 1]
    return True not in proofs and proofs.count(False) >= 0.9 * len(proofs)


def are_running(
    scores: Scores, stated: Sequence[Score] = (), *, others_by_round: bool = False
) -> bool | None:
    """Whether these are running totals, or None if the numbers do not prove it either way."""
    steps = steps_of(scores)
    if steps == scores:
        return False
    is_summed = bool(stated) and is_sum(stated, scores, exactly=True)
    if stated and not is_summed and is_sum(stated, steps, exactly=True):
        return True
    columns = list(zip(*scores, strict=True))
    moves = [b - a for column in columns for a, b in pairwise(numbers_in(column)) if a != b]
    if falls := sum(move < 0 for move in moves):  # as a running total does only with a bonus
        outs = sum(not all(map(points_in, line)) for line in scores)
        is_often = falls * _MOVES_PER_BONUS >= len(moves) and (is_summed or outs * 2 > len(scores))
        is_like_others = others_by_round and has_outs(scores)
        return (
            False if is_often or is_like_others or _jump_about(columns, falls, len(moves)) else None
        )
    if any(a and b == 0 for column in columns for a, b in pairwise(column)):
        # Some keep running totals, and yet write 0 for going out.
        is_short = len(moves) < (6 if is_summed else 3)
        return False if is_short and all(map(is_like_a_round, scores)) else None
    look_running = len(moves) >= _TELLING or (has_outs(steps) and not {0, OUT} & {*scores[-1]})
    if is_summed:
        return None if look_running else False  # a spreadsheet will as gladly add those up
    return True if look_running and len(scores) >= SHORTEST_GAME else None


def _jump_about(scores: Scores, falls: int, moves: int) -> bool:
    """A running total stays near the one before it. Rounds' scores are no nearer to that than to
    any other, which makes their steps, squared, about twice their spread."""
    columns = list(filter(None, map(numbers_in, scores)))
    steps = sum((b - a) ** 2 for column in columns for a, b in pairwise(column))
    spread = sum((n - fmean(column)) ** 2 for column in columns for n in column)
    # Where scores can be below 0, a running total falls often too.
    least, times = (_TELLING, 1.7) if min(chain(*columns)) < 0 else (6, 1.3)
    return moves >= least and falls >= max(3, moves * 0.3) and steps > times * spread
