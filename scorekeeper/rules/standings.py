"""Who is ahead. The lowest total wins, and equal totals share a place: 1, 1, 3."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    seat: int
    total: int
    place: int
    behind: int


def standings(totals: Mapping[int, int]) -> dict[int, Standing]:
    """A standing for each seat's total."""
    ordered = sorted(totals.values())
    return {
        seat: Standing(seat, total, place=ordered.index(total) + 1, behind=total - ordered[0])
        for seat, total in totals.items()
    }


def margin(places: Mapping[int, Standing]) -> int | None:
    """How far the winners are ahead of the next best, or None when everyone is level."""
    return min((each.behind for each in places.values() if each.behind), default=None)
