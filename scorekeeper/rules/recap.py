"""The story of a game: who led when, and its best and worst hands."""

from itertools import takewhile
from typing import NamedTuple

from scorekeeper.rules.entries import UNKNOWN
from scorekeeper.rules.game import Game
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import listed


class Lead(NamedTuple):
    round: int  # after which it was taken
    seats: tuple[int, ...]


class Held(NamedTuple):
    round: int
    seat: int
    points: int


def winners(game: Game) -> list[str]:
    return [game.names[seat] for seat, each in game.standings.items() if each.place == 1]


def verdict(names: list[str]) -> str:
    return f"{listed(names)} {'won' if len(names) == 1 else 'shared the win'}"


def contracts_made(game: Game) -> tuple[int, ...]:
    """The contracts made, by seat. Empty unless contracts decide the places."""
    decide = game.rules.own_contracts and game.rules.placed_by_contracts
    return game.counted[-1].made if decide and game.counted else ()


def progress(game: Game, seat: int) -> dict[int, tuple[int, int]]:
    """A player's total, or else their `contracts_made`, before and after each round scored here.

    A latecomer's starting points count as there before their first round.
    """
    found, total = {}, 0
    for round in game.past:
        total += round.points(seat)
        if seat in round.seats and not round.carried:
            made = round.made_before[seat], round.made[seat]
            totals = total - round.own_points(seat), total
            found[round.number] = made if contracts_made(game) else totals
    return found


def leads(game: Game) -> list[Lead]:
    """The first lead and each change. Drawing level with a leader does not take the lead away."""
    found: list[Lead] = []
    holders: set[int] = set()
    totals = [0 for _ in game.seats]
    for round in _scored(game):
        totals = [total + round.points(seat) for seat, total in enumerate(totals)]
        places = game.standings_after(round, totals)
        leaders = tuple(seat for seat in round.seats if places[seat].place == 1)
        holders &= set(leaders)
        if not holders:
            holders = set(leaders)
            found.append(Lead(round.number, leaders))
    return found


def best_and_worst(game: Game) -> tuple[list[Held], list[Held]]:
    """The best hands and the worst, with all that tie. What happens every round is left out:
    going out for 0 and, where only the winner of a round scores, not winning it."""
    winner_scores = game.rules.direction < 0
    hands = [
        Held(round.number, seat, round.own_points(seat))
        for round in _scored(game)
        for seat in round.seats
        if not round.carried
        and (round.own_points(seat) > 0 if winner_scores else not _merely_went_out(round, seat))
    ]
    points = sorted(hand.points for hand in hands)
    least, most = ([hand for hand in hands if hand.points == points[end]] for end in (0, -1))
    return (most, []) if winner_scores else (least, most)


def _merely_went_out(round: Round, seat: int) -> bool:
    """Whether they went out with no bonus. If nobody is known to have gone out, any 0 counts."""
    if round.ending and round.ending.seat == UNKNOWN:
        return round.own_points(seat) == 0
    return seat == round.out and round.own_points(seat) >= 0


def _scored(game: Game) -> list[Round]:
    """The rounds whose running totals are known: from any totals on paper to the first gap."""
    first = game.carried.round - 1 if game.carried else 0
    return list(takewhile(lambda round: round.closed, game.past[first:]))
