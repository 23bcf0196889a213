"""What is derived from a log and stored beside it, so that lists and statistics replay nothing."""

from typing import Any

from sqlalchemy import delete, insert, select

from scorekeeper.rules.entries import UNKNOWN
from scorekeeper.rules.game import Game
from scorekeeper.scorebook import saved
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, ResultRow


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


def store(row: GameRow, game: Game) -> None:
    """Call this while `writing`, whenever the log has changed."""
    if row.over:
        db.session.execute(delete(ResultRow).filter_by(game_id=row.id))
    for target, columns in zip((row, *row.seats), (of_game(game), *of_seats(game)), strict=True):
        for name, value in columns.items():
            setattr(target, name, value)
    if rounds := of_rounds(game):
        db.session.execute(insert(ResultRow), [each | {"game_id": row.id} for each in rounds])


def work_out_stale() -> None:
    """A migration may leave results to be worked out, since only today's code can replay a log."""
    stale = select(GameRow).filter_by(rules_key=None)
    if db.session.scalar(stale.limit(1)):
        with writing():
            for row in db.session.scalars(stale).all():
                store(row, saved.read(row).game)
