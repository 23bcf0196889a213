"""What is derived from a log and stored beside it, so that lists and statistics replay nothing."""

from typing import Any

from sqlalchemy import bindparam, delete, insert, select, text, update

from scorekeeper.rules.entries import UNKNOWN
from scorekeeper.rules.game import Game
from scorekeeper.scorebook import stored_games
from scorekeeper.scorebook.transaction import writing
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
        "rounds": len(game.rounds),
        "rules_name": game.rules.name,
        "rules_key": game.rules.fingerprint,
    }


def of_seats(game: Game) -> list[dict[str, Any]]:
    hands = [[r.own_points(seat) for r in game.past if seat in r.seats] for seat in game.seats]
    return [
        {
            "total": game.totals[seat],
            "place": game.standings[seat].place if seat in game.standings else None,
            "rounds_played": len(hands[seat]),
            "worst_hand": max(hands[seat], default=None),
        }
        for seat in game.seats
    ]


def of_rounds(game: Game) -> list[dict[str, Any]]:
    """Nothing until the game is over."""
    return [
        {
            "seat": seat,
            "round": round.number,
            "contract": round.rules.contract.brief,
            "points": round.own_points(seat),
            "buys": round.buys[seat] if game.buys_known else None,
            "went_out": None if round.ending.seat == UNKNOWN else seat == round.out,
        }
        for round in game.past
        if game.over and round.ending
        for seat in round.seats
    ]


def store(game_id: int, game: Game, before: Game | None = None) -> None:
    """Call this while `writing`. Given the game `before` a change, it writes only what differs."""
    execute, of_this = db.session.connection().execute, {"id_": game_id}
    if (columns := of_game(game)) != (before and of_game(before)):
        execute(_UPDATE_GAME, columns | of_this)
    if (seats := of_seats(game)) != (before and of_seats(before)):
        execute(_UPDATE_SEAT, [each | of_this | {"number_": n} for n, each in enumerate(seats)])
    if before is None or before.over:
        execute(delete(ResultRow).filter_by(game_id=game_id))
    if rounds := of_rounds(game):
        execute(insert(ResultRow), [each | {"game_id": game_id} for each in rounds])


def work_out_stale() -> None:
    """A migration may leave results to be worked out, since only today's code can replay a log."""
    if db.session.scalar(text("SELECT 1 FROM game WHERE rules_key IS NULL")):
        with writing():
            for row in db.session.scalars(select(GameRow).filter_by(rules_key=None)).all():
                store(row.id, stored_games.read(row).game)
