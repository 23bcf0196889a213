"""What a player who sits down in the middle of a game starts with."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from scorekeeper.rules.rounds import Arrival, Round


def starting_points(past: Sequence[Round], seat: int) -> int | None:
    """What the house rules give for the rounds that this seat missed. None if they are typed."""
    missed = list(takewhile(lambda round: seat not in round.seats, reversed(past)))
    if not missed:
        return 0
    house = past[-1].house

    def cost(player: int) -> int:
        return sum(round.points(player) for round in past) * house.direction

    match house.latecomer:
        case "worst total":
            worst = max(map(cost, past[-1].seats))
            if len(missed) < len(past):
                worst = max(0, worst - cost(seat))  # coming back never improves a total
        case "worst rounds":
            worst = sum(max(r.own_points(s) * house.direction for s in r.seats) for r in missed)
        case "zero":
            return 0
        case "typed":
            return None
    return worst * house.direction


def settled(round: Round, past: Sequence[Round]) -> Round:
    """With its newcomers' starts, and each on the contract of the player furthest back."""
    if not (past and round.arrivals):
        return round
    extras = tuple(
        replace(extra, points=starting_points(past, extra.seat) or 0)
        if isinstance(extra, Arrival) and extra.points is None
        else extra
        for extra in round.extras
    )
    last = min(round.made_before[seat] for seat in past[-1].seats)
    made = tuple(max(n, last) if s in round.seats else n for s, n in enumerate(round.made_before))
    return replace(round, extras=extras, made_before=made)
