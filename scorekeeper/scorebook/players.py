"""The household's players, known by name: "ben " is Ben."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, select, update

from scorekeeper.rules.checks import RefusedError
from scorekeeper.scorebook.history import dated
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import NEWEST_FIRST, FormerNameRow, GameRow, PlayerRow, SeatRow

# Control characters, and the marks that would turn the rest of a sentence around.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LATELY = 20  # games


class Player(NamedTuple):
    id: int
    name: str
    hidden: bool
    seats: int  # in the bin too


def tidy_name(typed: str) -> str:
    """The name as it is stored and shown, or "" if nothing of it would be visible."""
    name = " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", typed)).split())
    return name if name_key(name) else ""


def name_key(name: str) -> str:
    """The same for all spellings of a name, whatever their case, spacing or kind of apostrophe."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def known_names() -> list[str]:
    """Those who played last come first, in the order that they sat, and then the rest by name.

    Left out are the hidden, and those known only from imported games that are now in the bin.
    """
    latest = select(GameRow.id).filter_by(binned_at=None).order_by(*NEWEST_FIRST).limit(_LATELY)
    lately = (
        select(SeatRow.player_id)
        .join(GameRow)
        .where(GameRow.id.in_(latest))
        .order_by(*NEWEST_FIRST, GameRow.id, SeatRow.number)
    )
    undone = _games_in_bin(GameRow.import_key.is_not(None))
    names = {
        player.id: player.name
        for player in everyone()
        if not player.hidden and not 0 < player.seats == undone[player.id]
    }
    return [names[id] for id in dict.fromkeys([*db.session.scalars(lately), *names]) if id in names]


def find_or_add(name: str) -> PlayerRow:
    """Call this while `writing`."""
    key = name_key(name)
    known = db.session.scalar(select(PlayerRow).filter_by(name_key=key))
    return known or PlayerRow(name=name, name_key=key)


def everyone() -> list[Player]:
    """By name, the hidden too."""
    query = select(PlayerRow.id, PlayerRow.name, PlayerRow.hidden, PlayerRow.seats)
    return [Player(*row) for row in db.session.execute(query.order_by(PlayerRow.name_key))]


def names() -> dict[int, str]:
    return {player.id: player.name for player in everyone()}


def hidden() -> set[int]:
    return {player.id for player in everyone() if player.hidden}


def games_played() -> Counter[int]:
    """How many games outside the bin each player has a seat in, by id."""
    return Counter({player.id: player.seats for player in everyone()}) - _games_in_bin()


def _games_in_bin(*only: ColumnElement[bool]) -> Counter[int]:
    binned = select(GameRow.id).where(GameRow.binned_at.is_not(None), *only)
    return Counter(db.session.scalars(select(SeatRow.player_id).where(SeatRow.game_id.in_(binned))))


def forget_unseated(ids: Iterable[int]) -> None:
    """Delete those of these players who have no seat left. Call this while `writing`."""
    db.session.execute(delete(PlayerRow).where(PlayerRow.id.in_(ids), PlayerRow.seats == 0))


def rename(id: int, name: str, was: str | None = None) -> None:
    """In every game, past ones too. `was` is the name that the page showed. Raises RefusedError."""
    with writing():
        row, other = _row(id), find_or_add(name)
        if was and row.name not in (was, name):
            raise RefusedError(
                f"Meanwhile {was} was renamed {row.name}. To call them {name}, tap Rename again."
            )
        if other.id not in (None, id):
            raise RefusedError(
                f"There is already a player called {other.name}. "
                "If they are the same person, merge them."
            )
        if other is not row:
            db.session.merge(FormerNameRow(name_key=row.name_key, player_id=id, merged_id=None))
        row.name, row.name_key = name, name_key(name)


def hide(id: int, hidden: bool) -> None:
    with writing():
        _row(id).hidden = hidden


def check_merge(id: int, into: int) -> None:
    """Raises RefusedError unless these two could be one person."""
    one, other = _row(id), _row(into)
    if one is other:
        raise RefusedError("Choose two different players.")
    both = (GameRow.seats.any(player_id=each) for each in (id, into))
    shared = select(GameRow.played_on, GameRow.binned_at).where(*both).order_by(*NEWEST_FIRST)
    if game := db.session.execute(shared.limit(1)).first():
        raise RefusedError(
            f"{one.name} and {other.name} cannot be one person: both sat in the game of "
            f"{dated(game.played_on)}{', which is in the bin' if game.binned_at else ''}."
        )


def merge(id: int, into: int) -> None:
    """Give one player's games to another, whose name stays. Raises RefusedError."""
    with writing():
        if merged_into(id) == into:
            return
        check_merge(id, into)
        gone, kept = _row(id), _row(into)
        kept.hidden = kept.hidden and gone.hidden
        for table in (SeatRow, FormerNameRow):
            db.session.execute(update(table).filter_by(player_id=id).values(player_id=into))
        db.session.merge(FormerNameRow(name_key=gone.name_key, player_id=into, merged_id=id))
        db.session.delete(gone)


def merged_into(id: int) -> int | None:
    """Who has this player's games now, if they were merged away."""
    return db.session.scalar(select(FormerNameRow.player_id).filter_by(merged_id=id))


def _row(id: int) -> PlayerRow:
    row = db.session.get(PlayerRow, id)
    if row is None:
        raise RefusedError("That player has just been merged or removed on another phone.")
    return row
