"""Who is ahead. The lowest total wins, and equal totals share a place: 1, 1, 3."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    seat: int
    total: int
    place: int
    behind: int


def standings(totals: Sequence[int]) -> list[Standing]:
    """One standing a seat, in seat order."""
    ordered = sorted(totals)
    return [
        Standing(seat, total, place=ordered.index(total) + 1, behind=total - ordered[0])
        for seat, total in enumerate(totals)
    ]


def margin(totals: Sequence[int]) -> int | None:
    """How far the winners are ahead of the next best, or None when everyone is level."""
    return min((each.behind for each in standings(totals) if each.behind), default=None)
