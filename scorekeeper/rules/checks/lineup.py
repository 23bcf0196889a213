"""People come and go. Only a leaving can be recorded for a round that is past.

`static/js/rules/seats.ts` makes the same checks on the phone.
"""

from dataclasses import replace

from scorekeeper.rules import latecomers
from scorekeeper.rules.checks.refusals import QuestionError, RefusedError
from scorekeeper.rules.entries import Comeback, Join, Leave, LineupEntry, Seating, Start
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_PLAYERS, MAX_SCORE, MIN_PLAYERS
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import counted

_TOO_FEW = f"A game needs {MIN_PLAYERS} players. End it early instead."


def arrival_of(game: Game, seat: int) -> type[Join] | type[Comeback]:
    """How this seat sits down. Whoever has never played joins, in a seat that may be new."""
    joined = any(isinstance(entry, Join) and entry.seat == seat for entry in game.log)
    return Join if seat not in game.seats or (joined and seat not in game.players) else Comeback


def round_to_join(game: Game) -> Round | None:
    """The round on the table or, once someone has gone out of it, the next."""
    coming = game.rounds[len(game.past) :] if game.current else ()
    return next((round for round in coming if not round.ending), None)


def starting_points(game: Game, seat: int) -> int | None:
    """For sitting down now, as far as the hands are counted. None if the points are typed."""
    return latecomers.starting_points(game.played, seat)


def arrival(game: Game, entry: Join | Comeback) -> Join | Comeback:
    """A latecomer's name is not in the log: the caller adds it to `names` once this passes."""
    round = round_to_join(game)
    if round is None:
        raise RefusedError("This game has no rounds left to join.")
    if entry.round not in (round.number, len(game.past) + 1):
        raise RefusedError(f"The table is now in round {len(game.past) + 1}. Please try again.")
    _check_nobody_waits(game, round.number)
    entry = replace(entry, round=round.number, by_rules=entry.by_rules or entry.points is None)
    if entry.seat in round.seats:
        raise RefusedError(f"{game.names[entry.seat]} is already at the table.")
    if entry.seat >= MAX_PLAYERS:
        raise RefusedError(f"A game has {MAX_PLAYERS} players at most, counting those who left.")
    if entry.seat > len(game.names) or not isinstance(entry, arrival_of(game, entry.seat)):
        raise RefusedError("Nobody has left that seat.")
    if entry.after not in round.seats:
        raise RefusedError("The player on their right is no longer at the table.")
    if entry.points is not None:
        _check_start(game, entry.points)
        return entry
    if game.gaps:
        raise RefusedError(f"First score round {game.gaps[0].number}, or type the points.")
    points = starting_points(game, entry.seat)
    if points is None:
        raise RefusedError("At this table the starting score is typed. Please enter it.")
    if abs(points) > MAX_SCORE:
        raise RefusedError(f"The start would pass {MAX_SCORE:,}. Please type one.")
    return replace(entry, points=points) if round is game.current else entry


def start(game: Game, round: Round, entry: Start) -> Start | None:
    came = next((each for each in round.arrivals if each.seat == entry.seat), None)
    if came is None:
        raise RefusedError(f"{game.names[entry.seat]} did not join in round {round.number}.")
    _check_start(game, entry.points)
    # A start that the house rules gave may be entered unchanged, to make it the table's own.
    return None if came.points == entry.points and not came.by_rules else entry


def _check_start(game: Game, points: int) -> None:
    if points and game.rules.scoring == "chips":
        raise RefusedError("Chips add up to zero, so a latecomer starts with zero.")


def leave(game: Game, entry: Leave) -> Leave | None:
    """Whoever leaves during the count has played that round, unless they `confirmed` not."""
    if entry.round <= len(game.past):
        return _leave_in_the_past(game, entry)
    round, coming = game.current, round_to_join(game)
    if round and round.ending and entry.round in (round.number, round.number + 1):
        has_score = entry.seat in round.seats and entry.seat not in round.missing
        if coming and (has_score or entry.round == coming.number or not entry.confirmed):
            _check_nobody_waits(game, coming.number)
            return _leave(game, coming, replace(entry, round=coming.number))
        if has_score:
            return None  # they have played the whole game
        if entry.seat in round.missing and not entry.confirmed:
            name = game.names[entry.seat]
            raise QuestionError(
                f"This is the last round. Count {name}’s hand, and {name} has played the whole "
                f"game. Without it, {name} gets no place.",
                "Leave with no place",
                "Count the hand",
                confirmed=True,
            )
    return _leave(game, _on_the_table(game, entry), entry)


def _leave(game: Game, round: Round, entry: Leave) -> Leave | None:
    if entry.seat not in round.seats:
        return None
    if len(round.seats) <= MIN_PLAYERS:
        raise RefusedError(_TOO_FEW)
    name = game.names[entry.seat]
    if entry.seat in round.adjusted and not entry.confirmed:
        raise QuestionError(
            f"{name}’s bonus or penalty in round {round.number} would not count. "
            "If it belongs to a finished round, give it there.",
            "Leave anyway",
            confirmed=True,
        )
    return replace(entry, dealt=entry.seat == round.dealer and (entry.dealt or round.dealt))


def _leave_in_the_past(game: Game, entry: Leave) -> Leave | None:
    """The player was not there from this round on, whatever has been entered for them since."""
    rounds = [round for round in game.rounds[entry.round - 1 :] if entry.seat in round.seats]
    if not rounds:
        return None
    name, first = game.names[entry.seat], game.rounds[entry.round - 1]
    if first.carried:
        raise RefusedError(f"Round {first.number} was played on paper. Correct the totals instead.")
    for round in rounds:
        if round is not first and any(each.seat == entry.seat for each in round.arrivals):
            raise RefusedError(f"{name} sat down in round {round.number}. Choose a later round.")
        if round.out == entry.seat:
            raise RefusedError(f"{name} went out in round {round.number}. Correct that first.")
        if len(round.seats) <= MIN_PLAYERS:
            raise RefusedError(_TOO_FEW)
    scored = [round for round in rounds if round.points(entry.seat)]
    if scored and not entry.confirmed:
        raise QuestionError(
            f"{name} has points in {counted(len(scored), 'round')} from round {first.number} on. "
            "They would not count.",
            "Leave anyway",
            confirmed=True,
        )
    return replace(entry, dealt=False)


def seating(game: Game, entry: Seating) -> Seating | None:
    round = _on_the_table(game, entry)
    dealers = (*round.seats, round.dealer)  # who may have left since dealing
    if sorted(entry.order) != sorted(round.seats) or entry.dealer not in dealers:
        raise RefusedError("Give each player at the table one seat, and let one of them deal.")
    return None if (entry.order, entry.dealer) == (round.seats, round.dealer) else entry


def _on_the_table(game: Game, entry: LineupEntry) -> Round:
    if game.current is None:
        raise RefusedError("This game has no rounds left to play.")
    if game.current.number != entry.round:
        raise RefusedError(f"The table is now in round {game.current.number}. Please try again.")
    _check_nobody_waits(game, entry.round)
    return game.current


def _check_nobody_waits(game: Game, number: int) -> None:
    """Seats change in the order of the rounds."""
    for round in game.rounds[number:]:
        if round.moved:
            raise RefusedError(
                f"The seats for round {round.number} have changed. Undo that, or wait until then."
            )
