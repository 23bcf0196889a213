"""Figures over the games that count, from their stored results.

Places compare across all games, and points only among games under one set of rules. A total
counts only if its player played a whole game; single rounds always count.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Integer, Row, Select, distinct, func, select
from sqlalchemy.orm import aliased

from scorekeeper.scorebook.finishes import WHOLE_TOTAL
from scorekeeper.scorebook.history import Filter
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, ResultRow, SeatRow

Query = Select[*tuple[Any, ...]]
Table = Sequence[Row[*tuple[Any, ...]]]  # its columns have the labels that the query gives them

_GAMES = func.count(distinct(ResultRow.game_id)).label("games")
_POINTS = func.avg(ResultRow.points).label("points")


def usual_rules(chosen: Filter) -> Row[*tuple[Any, ...]] | None:
    """The fingerprint of the most played `rules`, their `direction`, and how many `games`."""
    games = func.count().label("games")
    query: Query = select(GameRow.rules_key.label("rules"), GameRow.direction, games)
    query = query.where(*chosen.counted(), GameRow.rounds_played > 0).group_by(GameRow.rules_key)
    return db.session.execute(query.order_by(games.desc())).first()


def head_to_head(chosen: Filter) -> Table:
    """The chosen player and each rival, or else every pair. Those who have met most come first."""
    other = aliased(SeatRow)
    player, rival = SeatRow.player_id.label("player"), other.player_id.label("rival")
    pairs = (player == chosen.player) & (rival != player) if chosen.player else player < rival
    query = (
        select(player, rival, func.count().label("games"))
        .add_columns(func.count().filter(SeatRow.place < other.place).label("ahead"))
        .add_columns(func.count().filter(SeatRow.place > other.place).label("behind"))
        .join_from(GameRow, SeatRow)
        .join(other, other.game_id == SeatRow.game_id)
        .where(*chosen.counted(), pairs, SeatRow.opponents > 0, other.opponents > 0)
    )
    return db.session.execute(query.group_by(player, rival).order_by(func.count().desc())).all()


def average_totals(alike: Filter) -> dict[int, float]:
    """By player: the chosen one, or everyone who has played a whole game."""
    query = select(SeatRow.player_id, func.avg(WHOLE_TOTAL)).join_from(GameRow, SeatRow)
    query = query.where(*alike.finished_seats(), WHOLE_TOTAL.is_not(None))
    return dict(db.session.execute(query.group_by(SeatRow.player_id)).all())


def by_contract(alike: Filter) -> Table:
    """The chosen player's average for each contract."""
    # Where rounds repeat, or players move at their own pace, a round's number says nothing.
    round = func.iif(GameRow.rounds > 0, ResultRow.round, 0).label("round")
    contract = func.max(ResultRow.contract).label("contract")  # its name, if it has had one
    query = _of_player(select(round, contract, _GAMES, _POINTS), alike)
    query = query.group_by(func.iif(round, round, ResultRow.contract))
    return db.session.execute(query.order_by(func.min(ResultRow.round))).all()


def by_buys(alike: Filter) -> Table:
    """What came of the hands with each number of buys. Unknown buys are left out."""
    query = (
        select(ResultRow.buys, _GAMES, func.count().label("hands"), _POINTS)
        .add_columns(func.count(ResultRow.went_out).label("known"))  # whether they went out
        .add_columns(func.avg(ResultRow.went_out.cast(Integer)).label("out_rate"))
        .where(ResultRow.buys.is_not(None))
    )
    if alike.player:
        query = _of_player(query, alike)
    else:
        # Adding 0 makes SQLite read the index by buys, which spares it sorting every round.
        query = query.where((ResultRow.game_id + 0).in_(select(GameRow.id).where(*alike.counted())))
    return db.session.execute(query.group_by(ResultRow.buys).order_by(ResultRow.buys)).all()


def _of_player(query: Query, chosen: Filter) -> Query:
    """Narrow a query to the chosen player's rounds. Only finished games store any."""
    games = replace(chosen, player=None).counted()
    seat = (SeatRow.game_id == ResultRow.game_id) & (SeatRow.number == ResultRow.seat)
    query = query.select_from(ResultRow).join(GameRow).join(SeatRow, seat)
    return query.where(*games, SeatRow.player_id == chosen.player)
