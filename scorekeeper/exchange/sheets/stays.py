"""Find the rounds that each player was there for.

A blank, a mark and a 0 all mean no points, and in a round one of those who have none went out. So
a run of them at a player's start or end, in rounds where someone else is out, is an absence.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, Self

from scorekeeper.exchange.sheets.grid import MAX_COLUMNS, Score, Scores
from scorekeeper.rules.limits import MAX_ROUNDS, MIN_PLAYERS


class Absence(NamedTuple):
    seat: int
    rounds: range  # from 0
    is_at_start: bool

    def less(self, count: int) -> Self:
        return self._replace(
            rounds=self.rounds[:-count] if self.is_at_start else self.rounds[count:]
        )

    def in_words(self, name: str, count: int) -> str:
        if len(self.rounds) == count:
            return f"{name} did not play"
        if self.is_at_start:
            return f"{name} came in round {self.rounds.stop + 1}"
        return f"{name} left after round {self.rounds.start}"


def points_in(score: Score) -> int:
    return score if isinstance(score, int) else 0


def seated_in(scores: Scores, stays: list[range]) -> Scores:
    """Each round with only the scores of those who were there."""
    return [[n for n, s in zip(x, stays, strict=True) if at in s] for at, x in enumerate(scores)]


def nothings_in(scores: Scores, at: int, stays: list[range]) -> list[int]:
    """The seats of those who were there for this round, and have no points in it."""
    return [s for s, stay in enumerate(stays) if at in stay and not points_in(scores[at][s])]


def stays_in(
    scores: Scores,
    choose: Callable[[list[Absence]], Absence | None] = lambda absences: absences[0],
    given: Sequence[Sequence[int]] = (),
) -> list[range]:
    """The rounds of each player, from 0. `choose` settles a doubt, and has the likeliest absence
    first. `given` has each player's first and last round, from 1, or 0 where it is not known."""
    given = given or [(0, 0) for _ in scores[0]] if scores else []
    stays = [range(max(first, 1) - 1, last or len(scores)) for first, last in given]
    settled = {(s, end == 0) for s, pair in enumerate(given) for end in (0, 1) if pair[end]}
    if len(scores) > MAX_ROUNDS or len(stays) > MAX_COLUMNS:  # too big for a game, and to search
        return stays
    while found := [a for a in _absences(scores, stays) if (a.seat, a.is_at_start) not in settled]:
        longest = max(found, key=lambda each: len(each.rounds))
        left_over = [*_absences(scores, _without(stays, longest))]
        others = [each for each in found if each != longest and each not in left_over]
        rivals = [each for each in others if not {*each.rounds} < {*longest.rounds}]
        # Where a latecomer's run meets a leaver's, either may have gone out.
        overlap = {at for x in rivals if x.is_at_start != longest.is_at_start for at in x.rounds}
        rivals += [longest.less(n + 1) for n in range(len(overlap & {*longest.rounds}))]
        is_zeros = any(scores[at][longest.seat] == 0 for at in longest.rounds)
        # One who comes as another goes may be one name, spelled in two ways.
        is_swap = any(len({*x.rounds} ^ {*longest.rounds}) == len(scores) for x in found)
        is_proved = len(longest.rounds) > 1 and not (rivals or is_zeros or is_swap)
        chosen = longest if is_proved else choose([x for x in (longest, *rivals) if x.rounds])
        stays = _without(stays, chosen) if chosen else stays
        settled |= {(x.seat, x.is_at_start) for x in ([chosen] if chosen else [longest, *others])}
    return stays


def _absences(scores: Scores, stays: list[range]) -> Iterator[Absence]:
    """Each absence that is possible. Whoever goes out may have a bonus, and so be below 0."""
    spare = []  # for each round, the seats that can be absent from it
    for at, line in enumerate(scores):
        there = [seat for seat, stay in enumerate(stays) if at in stay]
        outs = [seat for seat in there if points_in(line[seat]) <= 0]
        is_spare = len(outs) > 1 and len(there) > MIN_PLAYERS
        spare.append({seat for seat in outs if is_spare and not points_in(line[seat])})
    for seat in sorted(set[int]().union(*spare)):
        stay, gone = stays[seat], {at for at in stays[seat] if seat in spare[at]}
        late, early = (len([*takewhile(gone.__contains__, way)]) for way in (stay, stay[::-1]))
        if late:
            yield Absence(seat, stay[:late], is_at_start=True)
        if 0 < early < len(stay):
            yield Absence(seat, stay[-early:], is_at_start=False)


def _without(stays: list[range], absence: Absence) -> list[range]:
    stay, count = stays[absence.seat], len(absence.rounds)
    shorter = stay[count:] if absence.is_at_start else stay[:-count]
    return [shorter if seat == absence.seat else each for seat, each in enumerate(stays)]
