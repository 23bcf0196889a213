"""People come and go. Only a leaving can be recorded for a round that is past.

`static/js/rules/doubts.js` makes the same checks on the phone.
"""

from dataclasses import replace

from scorekeeper.rules import latecomers
from scorekeeper.rules.checks.refusals import QuestionError, RefusedError
from scorekeeper.rules.entries import Comeback, Join, Leave, LineupEntry, Seating, Start
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_PLAYERS, MAX_SCORE, MIN_PLAYERS
from scorekeeper.rules.rounds import Round


def arrival_of(game: Game, seat: int) -> type[Join] | type[Comeback]:
    """The kind of entry that fills this seat: a Join, unless its player has played and left."""
    joined = any(isinstance(entry, Join) and entry.seat == seat for entry in game.log)
    return Join if seat not in game.seats or (joined and seat not in game.players) else Comeback


def round_to_join(game: Game) -> Round | None:
    """The round on the table or, once someone has gone out of it, the next."""
    coming = game.rounds[len(game.past) :] if game.current else ()
    return next((round for round in coming if not round.ending), None)


def starting_points(game: Game, seat: int) -> int | None:
    """The start for sitting down now, by the hands counted so far. None if starts are typed."""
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
    if game.rules.own_contracts and entry.made is None and game.past and round is game.current:
        own = round.made_before[entry.seat] if entry.seat in game.seats else 0
        entry = replace(entry, made=max(own, game.past[-1].furthest_back))
    elif game.rules.own_contracts and round is not game.current and entry.points is None:
        entry = replace(entry, made=0)  # replay sets it with the points, once the count is done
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
    is_same = came.points == entry.points and entry.made in (None, came.made)
    return None if is_same and not came.by_rules else entry


def _check_start(game: Game, points: int) -> None:
    if points and game.rules.scoring == "chips":
        raise RefusedError("Chips add up to zero, so a latecomer starts with zero.")


def leave(game: Game, entry: Leave) -> Leave | None:
    """Whoever leaves during the count has played that round, unless they `confirmed` not."""
    round, coming = game.current, round_to_join(game)
    if round and round.ending and entry.round == round.number:
        has_score = entry.seat in round.seats and entry.seat not in round.missing
        if coming and (has_score or not entry.confirmed):
            entry = replace(entry, round=coming.number)
        elif has_score:
            return None  # they have played the whole game
        elif entry.seat in round.missing and not entry.confirmed:
            name = game.names[entry.seat]
            raise QuestionError(
                f"This is the last round. Count {name}’s hand, and {name} has played the whole "
                f"game. Without it, {name} gets no place.",
                "Leave with no place",
                "Count the hand",
                confirmed=True,
            )
    is_past = entry.round <= len(game.past)
    first = game.rounds[entry.round - 1] if is_past else _on_the_table(game, entry)
    missed = [each for each in game.rounds[entry.round - 1 :] if entry.seat in each.seats]
    if not missed:
        return None
    _check_absence(game, entry, missed)
    has_dealt = entry.seat == first.dealer and (entry.dealt or first.dealt)
    return replace(entry, dealt=has_dealt and not is_past)


def _check_absence(game: Game, entry: Leave, missed: list[Round]) -> None:
    """Whatever has been entered for the player in the `missed` rounds will not count."""
    seat, name = entry.seat, game.names[entry.seat]
    for round in missed:
        if round.carried:
            raise RefusedError(f"Round {round.number} was played on paper.")
        if round.number > entry.round and any(each.seat == seat for each in round.arrivals):
            raise RefusedError(f"{name} sat down in round {round.number}. Choose a later round.")
        if round.out == seat:
            raise RefusedError(f"{name} went out in round {round.number}. Correct that first.")
        if len(round.seats) <= MIN_PLAYERS:
            raise RefusedError(f"A game needs {MIN_PLAYERS} players. End it early instead.")
    scored = any(seat in r.adjusted or (r.ending and r.own_points(seat)) for r in missed)
    if scored and not entry.confirmed:
        text = f"{name}’s points from round {entry.round} on would not count."
        raise QuestionError(text, "Leave anyway", confirmed=True)


def seating(game: Game, entry: Seating) -> Seating | None:
    round = _on_the_table(game, entry)
    _check_nobody_waits(game, entry.round)
    dealers = (*round.seats, round.dealer)  # who may have left since dealing
    if sorted(entry.order) != sorted(round.seats) or entry.dealer not in dealers:
        raise RefusedError("Give each player at the table one seat, and let one of them deal.")
    return None if (entry.order, entry.dealer) == (round.seats, round.dealer) else entry


def _on_the_table(game: Game, entry: LineupEntry) -> Round:
    """The entry's round, which must be the current one or, during its count, the next."""
    if game.current is None:
        raise RefusedError("This game has no rounds left to play.")
    for round in (game.current, round_to_join(game)):
        if round and round.number == entry.round:
            return round
    raise RefusedError(f"The table is now in round {game.current.number}. Please try again.")


def _check_nobody_waits(game: Game, number: int) -> None:
    """Refuse to change the seats of a round once those of a later round have changed."""
    for round in game.rounds[number:]:
        if round.moved:
            raise RefusedError(
                f"The seats for round {round.number} have changed. Undo that, or wait until then."
            )
