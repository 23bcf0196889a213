"""People come and go, always in the round on the table, so past rounds keep their dealers."""

from dataclasses import replace
from itertools import takewhile

from scorekeeper.rules.checks.refusals import QuestionError, RefusedError
from scorekeeper.rules.entries import Comeback, Join, Leave, LineupEntry, Seating
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_PLAYERS, MAX_SCORE, MIN_PLAYERS
from scorekeeper.rules.rounds import Round


def arrival_of(game: Game, seat: int) -> type[Join] | type[Comeback]:
    """How this seat sits down. Whoever has never played joins, in a seat that may be new."""
    joined = any(isinstance(entry, Join) and entry.seat == seat for entry in game.log)
    return Join if seat not in game.seats or (joined and seat not in game.players) else Comeback


def starting_points(game: Game, seat: int) -> int | None:
    """What the house rules give for the rounds that this seat missed. None if they are typed."""
    missed = list(takewhile(lambda round: seat not in round.seats, reversed(game.past)))
    if not missed:
        return 0
    match game.rules.latecomer:
        case "worst total":
            worst = max(sum(r.points(other) for r in game.past) for other in game.at_table)
            if seat not in game.players:
                return worst
            return max(0, worst - game.totals[seat])  # coming back never lowers a total
        case "worst rounds":
            return sum(max(map(round.own_points, round.seats)) for round in missed)
        case "zero":
            return 0
        case "typed":
            return None


def arrival(game: Game, entry: Join | Comeback) -> Join | Comeback:
    """A latecomer's name is not in the log: the caller adds it to `names` once this passes."""
    round = _on_the_table(game, entry)
    if entry.seat in round.seats:
        raise RefusedError(f"{game.names[entry.seat]} is already at the table.")
    if entry.seat >= MAX_PLAYERS:
        raise RefusedError(f"A game has {MAX_PLAYERS} players at most, counting those who left.")
    if entry.seat > len(game.names) or not isinstance(entry, arrival_of(game, entry.seat)):
        raise RefusedError("Nobody has left that seat.")
    if entry.after not in round.seats:
        raise RefusedError("The player on their right is no longer at the table.")
    if entry.points is not None:
        return entry
    if game.gaps:
        raise RefusedError(f"First score round {game.gaps[0].number}, or type the points.")
    points = starting_points(game, entry.seat)
    if points is None:
        raise RefusedError("At this table the starting score is typed. Please enter it.")
    if abs(points) > MAX_SCORE:
        raise RefusedError(f"The start would pass {MAX_SCORE:,}. Please type one.")
    return replace(entry, points=points)


def leave(game: Game, entry: Leave) -> Leave | None:
    round = _on_the_table(game, entry)
    if entry.seat not in round.seats:
        return None
    if len(round.seats) <= MIN_PLAYERS:
        raise RefusedError(f"A game needs {MIN_PLAYERS} players. End it early instead.")
    name = game.names[entry.seat]
    if round.score(entry.seat) is not None:
        raise RefusedError(f"{name} has a score in round {round.number}. Finish counting first.")
    if entry.seat in round.adjusted and not entry.confirmed:
        raise QuestionError(
            f"{name}’s bonus or penalty in round {round.number} would not count. "
            "If it belongs to a finished round, give it there.",
            "Leave anyway",
            confirmed=True,
        )
    return entry


def seating(game: Game, entry: Seating) -> Seating | None:
    round = _on_the_table(game, entry)
    if sorted(entry.order) != sorted(round.seats) or entry.dealer not in round.seats:
        raise RefusedError("Give each player at the table one seat, and let one of them deal.")
    return None if round.lineup.apply(entry) == round.lineup else entry


def _on_the_table(game: Game, entry: LineupEntry) -> Round:
    if game.current is None:
        raise RefusedError("This game has no rounds left to play.")
    if game.current.number != entry.round:
        raise RefusedError(f"The table is now in round {game.current.number}. Please try again.")
    return game.current
