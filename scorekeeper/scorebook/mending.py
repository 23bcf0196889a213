"""Mend who sat in a seat of one game: a misspelt name, or the wrong person."""

from scorekeeper.rules.checks import RefusedError
from scorekeeper.scorebook import players
from scorekeeper.scorebook.stored_games import find
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db


def mend_seat(key: str, seat: int, name: str, identity: int | None = None) -> None:
    """Give a seat, with its scores, to the player with this identity, or else with this name.

    The player who had the seat is forgotten if they have no other. A repeat changes nothing.
    Raises NoSuchGameError or RefusedError.
    """
    with writing():
        seats = {row.number: row for row in find(key).seats}
        if seat not in seats:
            raise RefusedError("Nobody sits in that seat.")
        wrong = seats[seat].player
        right = players.find_or_add(name) if identity is None else players.identify(identity, name)
        if right is wrong:
            # "ana" and "Ana" are one player, so the mend is a change of capitals.
            if players.name_key(name) == wrong.name_key and (identity or wrong.seats == 1):
                wrong.name = name
        elif any(row.player is right for row in seats.values()):
            raise RefusedError(f"{right.name} already has a seat in this game.")
        else:
            seats[seat].player = right
            db.session.flush()
            players.forget_unseated([wrong.id])
