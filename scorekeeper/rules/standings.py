"""Who is ahead. Players who are level share a place: 1, 1, 3."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    seat: int
    total: int
    place: int
    behind: int  # in points, or 0 for a player who is behind in contracts
    contracts_behind: int = 0


def standings(
    totals: Mapping[int, int], direction: int = 1, made: Sequence[int] = ()
) -> dict[int, Standing]:
    """See `HouseRules.direction`. Contracts `made`, by seat, count before points."""
    ranks = {seat: (-made[seat] if made else 0, totals[seat] * direction) for seat in totals}
    ordered = sorted(ranks.values())
    found = {}
    for seat, rank in ranks.items():
        contracts, points = (mine - best for mine, best in zip(rank, ordered[0], strict=True))
        place = ordered.index(rank) + 1
        found[seat] = Standing(seat, totals[seat], place, 0 if contracts else points, contracts)
    return found


def margin(places: Mapping[int, Standing]) -> int | None:
    """By how many points the winners lead. None if all are level, or contracts decide."""
    return min((each.behind for each in places.values() if each.behind), default=None)
