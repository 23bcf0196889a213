"""What is derived from a log and stored beside it, so that lists and statistics replay nothing."""

import logging
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from scorekeeper.rules.game import Game
from scorekeeper.rules.recap import contracts_made
from scorekeeper.rules.standings import margin
from scorekeeper.scorebook import players, stored_games
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.damage import DamagedGameError
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, ResultRow, SeatRow

_UPDATE_GAME = update(GameRow).where(GameRow.id == bindparam("id_"))
_UPDATE_SEAT = update(SeatRow).where(
    SeatRow.game_id == bindparam("id_"), SeatRow.number == bindparam("number_")
)


def of_game(game: Game) -> dict[str, Any]:
    return {
        "over": game.over,
        "rounds_played": len(game.past),
        "rounds": game.rules.length or 0,
        "ended_early": game.ended_early,
        "margin": margin(game.standings),
        "direction": game.rules.direction,
        "rules_name": game.rules.name,
        "rules_key": game.records_key,
        "rules_changed": game.rules_changed,
    }


def of_seats(game: Game) -> list[dict[str, Any]]:
    return [_of_seat(game, seat) for seat in game.seats]


def _of_seat(game: Game, seat: int) -> dict[str, Any]:
    rounds, made = [round for round in game.past if seat in round.seats], contracts_made(game)
    places = {each: standing.place for each, standing in game.standings.items()}
    place = places.pop(seat, 0)
    others = list(places.values()) if game.over and rounds and place else []
    return {
        "total": game.totals[seat],
        "place": place or None,
        "rounds_played": len(rounds),
        "biggest_round": max((r.own_points(seat) for r in rounds if not r.carried), default=None),
        "contracts": made[seat] if made else None,
        "opponents": len(others),
        "beaten": sum(other > place for other in others) + others.count(place) / 2,
    }


def of_rounds(game: Game) -> list[dict[str, Any]]:
    """A row for each player in each round of a finished game, except the rounds on paper."""
    return [
        {
            "seat": seat,
            "round": round.number,
            "contract": round.rules_for(seat).name or round.rules_for(seat).brief,
            "points": round.own_points(seat),
            "buys": round.buys[seat] if game.buys_known else None,
            "went_out": None if round.as_written else seat == round.out,
        }
        for round in game.past
        if game.over and not round.carried
        for seat in round.seats
    ]


def store(game_id: int, game: Game, before: Game | None = None) -> None:
    """Call this while `writing`. Given the game `before` a change, it writes only what differs."""
    execute, of_this = db.session.connection().execute, {"id_": game_id}
    if (columns := of_game(game)) != (before and of_game(before)):
        execute(_UPDATE_GAME, columns | of_this)
    if (seats := of_seats(game)) != (before and of_seats(before)):
        execute(_UPDATE_SEAT, [each | of_this | {"number_": n} for n, each in enumerate(seats)])
    if game.vacant and game.vacant != (before and before.vacant):
        _drop_seats(game_id, game.vacant)
    if before is None or before.over:
        execute(delete(ResultRow).filter_by(game_id=game_id))
    if rounds := of_rounds(game):
        execute(insert(ResultRow), [each | {"game_id": game_id} for each in rounds])


def _drop_seats(game_id: int, numbers: list[int]) -> None:
    """A latecomer whose joining was undone leaves no trace."""
    these = SeatRow.game_id == game_id, SeatRow.number.in_(numbers)
    sat = db.session.scalars(select(SeatRow.player_id).where(*these)).all()
    db.session.execute(delete(SeatRow).where(*these))
    players.forget_unseated(sat)


def work_out_stale() -> None:
    """A migration may leave results to be worked out, since only today's code can replay a log."""
    stale = select(GameRow.id).filter_by(rules_key=None)
    if db.session.execute(stale).first():
        with writing():
            for id in db.session.scalars(stale).all():
                try:
                    game = stored_games.read(db.session.get_one(GameRow, id)).game
                except DamagedGameError as error:
                    logging.getLogger(__name__).warning("%s", error)
                else:
                    store(id, game)
