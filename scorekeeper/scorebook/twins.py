"""Whether a game that comes in is one that the scorebook has, or that came in just before."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from sqlalchemy import select

from scorekeeper.rules.game import Game
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.stored_games import SavedGame
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, PlayerRow, SeatRow

# The date, and each player's total by name_key. Games that differ in this are never twins.
Outcome = tuple[date, frozenset[tuple[str, int]]]


def outcome(saved: SavedGame) -> Outcome | None:
    """None until a round is scored, since all games are alike till then."""
    game = replace(saved.game)  # so that the replay is not kept
    return (saved.played_on, _totals(game)) if game.past else None


def _totals(game: Game) -> frozenset[tuple[str, int]]:
    return frozenset((name_key(n), t) for n, t in zip(game.names, game.totals, strict=True) if n)


def stored_outcomes(days: Iterable[date]) -> dict[Outcome | None, list[str]]:
    """The keys of the stored games from the first of these days to the last, the binned last."""
    days = set(days)
    query = (
        select(GameRow.key, GameRow.played_on, PlayerRow.name_key, SeatRow.total)
        .join_from(GameRow, SeatRow)
        .join(PlayerRow)
        .where(GameRow.played_on.between(min(days, default=date.max), max(days, default=date.min)))
        .where(GameRow.rounds_played > 0)
        .order_by(GameRow.binned_at.is_not(None), GameRow.id)
    )
    totals = defaultdict(set)
    for key, day, name, total in db.session.execute(query):
        totals[key, day].add((name, total))
    keys: dict[Outcome | None, list[str]] = defaultdict(list)
    for (key, day), each in totals.items():
        keys[day, frozenset(each)].append(key)
    return keys


def same_scores(one: Game, other: Game) -> bool:
    """The same totals, reached in the same way as far as both games tell.

    A sheet may give only the totals, or keep bonuses apart from the rounds that they were won in.
    """
    one, other = replace(one), replace(other)
    if _totals(one) != _totals(other):
        return False
    if min(len(one.past), len(other.past)) <= 1:
        return True
    return any(mine == theirs for mine in _sheets(one) for theirs in _sheets(other))


def _sheets(game: Game) -> list[set[tuple[int, str, int]]]:
    """The scores other than 0: in all, without latecomers' starts, and without any adjustment."""
    keys = [name_key(name) for name in game.names]
    cells = [
        (round.number, keys[seat], (round.points(seat), round.own_points(seat), round.takings[seat]))
        for round in game.past
        for seat in round.seats
    ]
    return [{(n, key, each[way]) for n, key, each in cells if each[way]} for way in range(3)]


def continues(later: Game, earlier: Game) -> bool:
    """Whether its log only adds to the other's, if anything."""
    return later.log[: len(earlier.log)] == earlier.log
