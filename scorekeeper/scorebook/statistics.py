"""Figures over finished games, from their stored results.

Places compare across all games, and points only among games under one set of rules. A total
counts only if its player played every round of those rules; single rounds always count.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from itertools import combinations, groupby
from operator import attrgetter
from statistics import fmean
from typing import Any, NamedTuple

from sqlalchemy import Integer, Select, distinct, func, select

from scorekeeper.scorebook.history import Filter
from scorekeeper.storage.database import db
from scorekeeper.storage.models import NEWEST_FIRST, GameRow, ResultRow, SeatRow

FORM_GAMES = 10
_GAMES = func.count(distinct(ResultRow.game_id))


class Finish(NamedTuple):
    """How one player ended one game. Whoever left it has no finish."""

    key: str
    played_on: date
    rules: str
    player: int
    place: int
    total: int
    worst_hand: int
    whole: bool  # they played every round that the rules have


class Career(NamedTuple):
    player: int
    games: int
    wins: int
    win_rate: float
    average_place: float


class Rivalry(NamedTuple):
    player: int
    rival: int
    games: int
    ahead: int
    level: int
    behind: int


class Record(NamedTuple):
    value: int
    holders: list[Finish]  # all who share it, the latest first
    games: int  # that it was looked for in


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


Games = list[list[Finish]]  # the latest first, each with its winners first


def finished(chosen: Filter) -> Games:
    """Every finish in these games, the rivals' too."""
    query = (
        select(GameRow.key, GameRow.played_on, GameRow.rules_key)
        .add_columns(SeatRow.player_id, SeatRow.place, SeatRow.total, SeatRow.biggest_round)
        .add_columns(SeatRow.rounds_played == GameRow.rounds)
        .join(SeatRow)
        .where(*chosen.conditions(), GameRow.over.is_(True))
        .where(SeatRow.place.is_not(None), SeatRow.rounds_played > 0)
        .order_by(*NEWEST_FIRST, GameRow.id)
    )
    finishes = map(Finish._make, db.session.connection().execute(query))
    by_game = groupby(finishes, attrgetter("key"))
    return [sorted(game, key=attrgetter("place")) for _, game in by_game]


def under_usual_rules(games: Games) -> Games:
    """Those whose points compare with the most others."""
    [(usual, _)] = Counter(game[0].rules for game in games).most_common(1)
    return [game for game in games if game[0].rules == usual]


def leaderboard(games: Games) -> list[Career]:
    """Most wins first. A shared win is a win for each."""
    careers = []
    for player, finishes in _by_player(games).items():
        places = [finish.place for finish in finishes]
        wins = places.count(1)
        careers.append(Career(player, len(places), wins, wins / len(places), fmean(places)))
    return sorted(careers, key=lambda each: (-each.wins, -each.win_rate, each.average_place))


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


def average_totals(games: Games) -> list[Average]:
    """Best first, in games under one set of rules."""
    found = [
        Average(player, len(totals), fmean(totals))
        for player, finishes in _by_player(games).items()
        if (totals := [each.total for each in finishes if each.whole])
    ]
    return sorted(found, key=attrgetter("total"))


def records(games: Games, among: set[int]) -> dict[str, Record]:
    """The best and worst of these players, in games under one set of rules."""
    finishes = [each for game in games for each in game if each.player in among]
    whole = [each for each in finishes if each.whole]
    runner_up = {each.key: each.total for game in games for each in game[::-1] if each.place > 1}

    def margin(finish: Finish) -> int:
        return runner_up.get(finish.key, finish.total) - finish.total

    won_any = any(margin(each) > 0 for each in whole)
    return {
        title: _record(best, measure, entrants)
        for title, best, measure, entrants in (
            ("Lowest total", min, attrgetter("total"), whole),
            ("Biggest win", max, margin, whole if won_any else []),
            ("Highest total", max, attrgetter("total"), whole),
            ("Worst hand", max, attrgetter("worst_hand"), finishes),
        )
        if entrants
    }


def by_contract(chosen: Filter) -> list[ByContract]:
    """The chosen player's average in each round of the chosen rules."""
    query = _rounds(chosen, ResultRow.round, ResultRow.contract, _GAMES, func.avg(ResultRow.points))
    rows = db.session.execute(query.group_by(ResultRow.round).order_by(ResultRow.round))
    return [ByContract(*row) for row in rows]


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
    games = replace(chosen, player=None).conditions()
    query = select(*columns).select_from(ResultRow).join(GameRow).where(*games)
    if chosen.player:
        seat = (SeatRow.game_id == ResultRow.game_id) & (SeatRow.number == ResultRow.seat)
        return query.join(SeatRow, seat).where(SeatRow.player_id == chosen.player)
    return query


def _record(
    best: Callable[[list[int]], int], measure: Callable[[Finish], int], entrants: list[Finish]
) -> Record:
    value = best(list(map(measure, entrants)))
    holders = [each for each in entrants if measure(each) == value]
    return Record(value, holders, len({each.key for each in entrants}))


def _by_player(games: Games) -> dict[int, list[Finish]]:
    found = defaultdict(list)
    for game in games:
        for finish in game:
            found[finish.player].append(finish)
    return found
