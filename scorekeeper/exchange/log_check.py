"""Whether a log from a file refers only to seats, rounds and entries that were there.

That is what replay and the pages rely on. It is far less than `rules.checks` asks of a new entry,
on purpose: a stricter release must still take in an old archive, and in linear time.
"""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass

from scorekeeper.rules.entries import (
    Adjustment,
    Call,
    Carried,
    Comeback,
    Entry,
    Hand,
    Join,
    Leave,
    LineupEntry,
    Redeal,
    Removal,
    RoundEntry,
    RuleChange,
    Seating,
    Undo,
    WentOut,
    has_score,
)
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_ROUNDS, MIN_PLAYERS
from scorekeeper.rules.reader import ReadError


@dataclass(frozen=True)
class _Table:
    """Who sits at the table from this round on."""

    round: int
    seats: frozenset[int]


def check(game: Game) -> None:
    """Raises ReadError."""
    starters = game.starters
    if not MIN_PLAYERS <= starters <= len(game.names):
        raise ReadError("has a latecomer in a seat that cannot be a latecomer’s", "log")
    if game.first_dealer >= starters:
        raise ReadError("must be the seat of a player who started", "first_dealer")
    earlier: dict[str, Entry] = {}
    tables = [_Table(1, frozenset(range(starters)))]
    changes = [("", tables)]  # each change of seats in force: its id, and the tables before it
    rounds = game.first_rules.length or MAX_ROUNDS
    for position, entry in enumerate(game.log):
        problem = _links(entry, earlier, changes[-1][0]) or _score(entry)
        if isinstance(entry, RoundEntry):
            table = tables[bisect_right(tables, entry.round, key=lambda each: each.round) - 1]
            problem = problem or _seats(entry, table, game)
            if entry.round > rounds:
                problem = f"is about round {entry.round}, which the game does not have"
            elif isinstance(entry, LineupEntry):
                if table is not tables[-1] and not isinstance(entry, Leave):
                    problem = "changes the seats of a round that is past"
                changes.append((entry.id, tables))
                tables = _after(entry, table, tables)
                if any(len(each.seats) < MIN_PLAYERS for each in tables):
                    problem = problem or f"leaves fewer than {MIN_PLAYERS} players"
        elif isinstance(entry, Carried):
            if not entry.fits(starters) or entry.round > rounds:
                problem = "must be about a round of the game, and each player who started"
        elif isinstance(entry, RuleChange):
            rounds = max(rounds, entry.rules.length or MAX_ROUNDS)
        elif isinstance(entry, Undo) and entry.target == changes[-1][0]:
            _, tables = changes.pop()
        if problem:
            raise ReadError(problem, "log", position)
        earlier[entry.id] = entry
    _check_endings(game)
    for seat, name in enumerate(game.names):
        if not name and seat not in game.vacant:
            raise ReadError("is empty, but someone sits there", "names", seat)


def _check_endings(game: Game) -> None:
    """Only a round that has ended has hands, however many entries are later undone."""
    endings: dict[int, WentOut] = {}
    scored: dict[int, set[int | str]] = defaultdict(set)
    for entry in game.in_force.values():
        if game.carried and isinstance(entry, RoundEntry) and entry.round <= game.carried.round:
            raise ReadError("is about a round played on paper", "log", game.log.index(entry))
        match entry:
            case WentOut():
                if hand := entry.hand_of(endings.get(entry.round)):
                    scored[entry.round].add(hand.seat)
                scored[entry.round].discard(entry.seat)
                endings[entry.round] = entry
            case Hand() if entry.round in endings:
                scored[entry.round].add(entry.seat)
            case Redeal() if not scored[entry.round]:
                endings.pop(entry.round, None)
            case Hand() | Redeal():
                problem = "leaves a hand in a round where nobody has gone out"
                raise ReadError(problem, "log", game.log.index(entry))


def _links(entry: Entry, earlier: dict[str, Entry], latest_change: str) -> str | None:
    if entry.id in earlier:
        return "has the id of an earlier entry"
    if (replaces := getattr(entry, "replaces", "")) and replaces not in earlier:
        return "replaces an entry that does not come before it"
    if isinstance(entry, Removal) and not isinstance(earlier.get(entry.target), Adjustment | Call):
        return "must remove an earlier adjustment or call"
    if isinstance(entry, Undo):
        target = earlier.get(entry.target)
        if target is None or isinstance(target, Undo):
            return "must undo an earlier entry, and not another undo"
        if isinstance(target, LineupEntry) and target.id != latest_change:
            return "undoes a change of seats that is not the latest"
    return None


def _score(entry: Entry) -> str | None:
    if isinstance(entry, Hand | WentOut) and entry.cards and entry.total is not None:
        return "has both cards and a total"
    if isinstance(entry, Hand) and not has_score(entry):
        return "needs cards or a total"
    return None


def _seats(entry: RoundEntry, table: _Table, game: Game) -> str | None:
    if isinstance(entry, Seating):
        # Whoever has dealt may have left since.
        fits = sorted(entry.order) == sorted(table.seats) and entry.dealer in game.seats
        return None if fits else "must seat each player once, and let one of them deal"
    if isinstance(entry, Join | Comeback):
        fits = entry.seat in game.seats and entry.seat not in table.seats
        return None if fits and entry.after in table.seats else "must seat a player who is away"
    for seat in (getattr(entry, "seat", None), getattr(entry, "caller", None)):
        if isinstance(seat, int) and seat not in table.seats:
            return f"names seat {seat}, where nobody sits in round {entry.round}"
    return None


def _after(entry: LineupEntry, table: _Table, tables: list[_Table]) -> list[_Table]:
    """A leaving may be about a past round, and then holds for the later tables too."""
    moved = set() if isinstance(entry, Seating) else {entry.seat}
    return [
        *(each for each in tables if each.round < entry.round),
        _Table(entry.round, table.seats ^ moved),
        *(_Table(each.round, each.seats - moved) for each in tables if each.round > entry.round),
    ]
