"""The story of a game: who won, how the totals ran, and its biggest hand."""

from scorekeeper.rules.game import Game
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import listed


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


def biggest_hands(game: Game) -> list[tuple[Round, int]]:
    """The round and seat of the most points that one round gave anyone, with all that tie."""
    scored = [round for round in game.past if not round.carried]
    hands = [(round, seat) for round in scored for seat in round.seats]
    most = max((round.own_points(seat) for round, seat in hands), default=0)
    return [(round, seat) for round, seat in hands if round.own_points(seat) == most > 0]
