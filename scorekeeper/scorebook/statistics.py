"""Figures over the games that count, from their stored results.

Places compare across all games, and points only among games under one set of rules. A total
counts only if its player played a whole game; single rounds always count.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations, groupby
from statistics import fmean
from typing import Any, NamedTuple

from sqlalchemy import Integer, Select, distinct, func, select

from scorekeeper.scorebook import finishes
from scorekeeper.scorebook.finishes import Finish, Games
from scorekeeper.scorebook.history import Filter
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, ResultRow, SeatRow

FORM_GAMES = 10
_GAMES = func.count(distinct(ResultRow.game_id))


class Streaks(NamedTuple):
    """Of wins in a row, in the games that the player finished."""

    present: int
    longest: int


class Rivalry(NamedTuple):
    player: int
    rival: int
    games: int
    ahead: int
    level: int
    behind: int


class Average(NamedTuple):
    player: int
    games: int
    total: float


class ByContract(NamedTuple):
    round: int
    contract: str
    games: int
    points: float


class ByBuys(NamedTuple):
    buys: int
    games: int
    hands: int
    points: float
    known: int  # the hands of which it is known whether they went out
    out_rate: float | None


def under_usual_rules(games: Games) -> Games:
    """Those whose points compare with the most others."""
    [(usual, _)] = Counter(game[0].rules for game in games).most_common(1)
    return [game for game in games if game[0].rules == usual]


def head_to_head(games: Games) -> list[Rivalry]:
    """Each pair both ways round, those who have met most first."""
    beat, level = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    for game in games:
        for one, other in combinations(game, 2):
            (level if one.place == other.place else beat)[one.player, other.player] += 1
    found = []
    for a, b in {pair[::way] for pair in (*beat, *level) for way in (1, -1)}:
        outcomes = beat[a, b], level[a, b] + level[b, a], beat[b, a]
        found.append(Rivalry(a, b, sum(outcomes), *outcomes))
    return sorted(found, key=lambda each: (-each.games, each.player, each.rival))


def form(games: Games, player: int) -> list[tuple[Finish, int]]:
    """Their last finishes, oldest first, each with the number of players ranked."""
    found = [(each, len(game)) for game in games for each in game if each.player == player]
    return found[:FORM_GAMES][::-1]


def streaks(games: Games, player: int) -> Streaks:
    wins = (finish.place == 1 for finish in finishes.own(games, player))
    runs = [sum(run) for _, run in groupby(wins)] or [0]
    return Streaks(runs[0], max(runs))


def average_totals(games: Games) -> list[Average]:
    """Best first, in games under one set of rules."""
    totals = defaultdict(list)
    for finish in (each for game in games for each in game if each.whole):
        totals[finish.player].append(finish.total)
    found = (Average(player, len(each), fmean(each)) for player, each in totals.items())
    return sorted(found, key=lambda average: average.total * games[0][0].direction)


def by_contract(chosen: Filter) -> list[ByContract]:
    """The chosen player's average for each contract of the chosen rules."""
    # Where rounds repeat, or players move at their own pace, a round's number says nothing.
    round = func.iif(GameRow.rounds > 0, ResultRow.round, 0)
    query = _rounds(chosen, round, ResultRow.contract, _GAMES, func.avg(ResultRow.points))
    query = query.group_by(round, ResultRow.contract).order_by(func.min(ResultRow.round))
    return [*map(ByContract._make, db.session.execute(query))]


def by_buys(chosen: Filter) -> list[ByBuys]:
    """What came of the hands with each number of buys. Unknown buys are left out."""
    query = (
        _rounds(chosen, ResultRow.buys, _GAMES, func.count(), func.avg(ResultRow.points))
        .add_columns(func.count(ResultRow.went_out), func.avg(ResultRow.went_out.cast(Integer)))
        .where(ResultRow.buys.is_not(None))
    )
    rows = db.session.execute(query.group_by(ResultRow.buys).order_by(ResultRow.buys))
    return [ByBuys(*row) for row in rows]


def _rounds(chosen: Filter, *columns: Any) -> Select[*tuple[Any, ...]]:
    """The chosen player's rounds, or else everyone's. Only finished games have any stored."""
    games = replace(chosen, player=None).counted()
    query = select(*columns).select_from(ResultRow).join(GameRow).where(*games)
    if chosen.player:
        seat = (SeatRow.game_id == ResultRow.game_id) & (SeatRow.number == ResultRow.seat)
        return query.join(SeatRow, seat).where(SeatRow.player_id == chosen.player)
    return query
