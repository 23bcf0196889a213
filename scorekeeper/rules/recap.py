"""The story of a game: who led when, and its best and worst hands."""

from dataclasses import dataclass
from itertools import accumulate, takewhile

from scorekeeper.rules.entries import UNKNOWN
from scorekeeper.rules.game import Game
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import listed


@dataclass(frozen=True)
class Lead:
    round: int  # after which it was taken
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Held:
    round: int
    seat: int
    points: int


def winners(game: Game) -> list[str]:
    return [game.names[seat] for seat, each in game.standings.items() if each.place == 1]


def verdict(names: list[str]) -> str:
    return f"{listed(names)} {'won' if len(names) == 1 else 'shared the win'}"


def running_totals(game: Game, seat: int) -> list[int]:
    """At the start, and after each past round."""
    return list(accumulate((round.points(seat) for round in game.past), initial=0))


def leads(game: Game) -> list[Lead]:
    """The first lead and each change. Drawing level with a leader does not take the lead away."""
    totals = [running_totals(game, seat) for seat in game.seats]
    found: list[Lead] = []
    holders: set[int] = set()
    for round in _scored(game):
        places = game.standings_after(round, (each[round.number] for each in totals))
        leaders = tuple(seat for seat in round.seats if places[seat].place == 1)
        holders &= set(leaders)
        if not holders:
            holders = set(leaders)
            found.append(Lead(round.number, leaders))
    return found


def best_and_worst(game: Game) -> tuple[list[Held], list[Held]]:
    """Several of each if they are level. Going out for 0 happens every round, so it is left out."""
    hands = [
        Held(round.number, seat, round.own_points(seat))
        for round in _scored(game)
        for seat in round.seats
        if not _merely_went_out(round, seat)
    ]
    points = sorted(hand.points for hand in hands)
    return [h for h in hands if h.points == points[0]], [h for h in hands if h.points == points[-1]]


def _merely_went_out(round: Round, seat: int) -> bool:
    """Where a sheet does not say who did, a 0 is no feat either."""
    if round.ending and round.ending.seat == UNKNOWN:
        return round.own_points(seat) == 0
    return seat == round.out and round.own_points(seat) >= 0


def _scored(game: Game) -> list[Round]:
    """Up to the first missing hand, past which no total can be trusted."""
    return list(takewhile(lambda round: round.closed, game.past))
