"""The household's players, known by name: "ben " is Ben."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, delete, select, update

from scorekeeper.rules.checks import RefusedError
from scorekeeper.scorebook.history import dated
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import (
    NEWEST_FIRST,
    FormerNameRow,
    GameRow,
    PlayerRow,
    SeatRow,
    VersionRow,
)

# Control characters, and the marks that would turn the rest of a sentence around.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LATELY = 20  # the latest games, whose players are offered first


class Player(NamedTuple):
    id: int
    name: str
    hidden: bool
    seats: int  # how many games they sat in, in the bin too


def tidy_name(typed: str) -> str:
    """The name as it is stored and shown, or "" if nothing of it would be visible."""
    name = " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", typed)).split())
    return name if name_key(name) else ""


def name_key(name: str) -> str:
    """The same for all spellings of a name, whatever their case, spacing or kind of apostrophe."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def known_names() -> list[str]:
    """The names to offer: recent players in the order that they sat, and then the rest by name.

    Left out are the hidden, and those known only from second versions or from an undone import.
    """
    lately = (
        select(SeatRow.player_id)
        .join(GameRow)
        .where(GameRow.id.in_(_played_here().limit(_LATELY)))
        .order_by(GameRow.started_at.desc(), GameRow.id, SeatRow.number)
    )
    is_version = GameRow.id.in_(select(VersionRow.game_id))
    undone = _games_in_bin(GameRow.import_key.is_not(None) | is_version)
    names = {
        player.id: player.name
        for player in everyone()
        if not player.hidden and not 0 < player.seats == undone[player.id]
    }
    return [names[id] for id in dict.fromkeys([*db.session.scalars(lately), *names]) if id in names]


def find_or_add(name: str) -> PlayerRow:
    """The player that a typed name means. A merged name means the player who was kept."""
    known = _called(name)
    if known and not known.hidden:
        return known
    merged = _once_called(name, FormerNameRow.merged_id.is_not(None))
    return merged or known or PlayerRow(name=name, name_key=name_key(name))


def seat(names: Sequence[str], identities: Sequence[int | None] = ()) -> list[PlayerRow]:
    """The players of one game. Call this while `writing`."""
    rows = [
        find_or_add(name) if identity is None else identify(identity, name)
        for name, identity in zip_longest(names, identities[: len(names)])
    ]
    # Two who sat in one game are two people, whatever has been merged.
    for number, name in enumerate(names):
        if rows.count(rows[number]) > 1 and rows[number] is not _called(name):
            rows[number] = _called(name) or PlayerRow(
                name=name, name_key=name_key(name), hidden=True
            )
    return rows


def identify(identity: int, name: str) -> PlayerRow:
    """The player that a phone knew, under their present name. Made anew if a restore lost them."""
    merged = select(PlayerRow).join(FormerNameRow).where(FormerNameRow.merged_identity == identity)
    row = db.session.scalar(select(PlayerRow).filter_by(identity=identity))
    row = row or db.session.scalar(merged) or _called(name) or _once_called(name)
    return row or PlayerRow(name=name, name_key=name_key(name), identity=identity or None)


def _called(name: str) -> PlayerRow | None:
    return db.session.scalar(select(PlayerRow).filter_by(name_key=name_key(name)))


def _once_called(name: str, *only: ColumnElement[bool]) -> PlayerRow | None:
    query = select(PlayerRow).join(FormerNameRow)
    return db.session.scalar(query.where(FormerNameRow.name_key == name_key(name), *only))


def by_typed_name() -> dict[str, tuple[int, str]]:
    """The identity and name that `find_or_add` would give, by `name_key`, for a phone's use."""
    rows = db.session.scalars(select(PlayerRow)).all()
    merged = select(FormerNameRow.name_key, PlayerRow).join(PlayerRow)
    found = (
        {row.name_key: row for row in rows}
        | dict(db.session.execute(merged.where(FormerNameRow.merged_id.is_not(None))).all())
        | {row.name_key: row for row in rows if not row.hidden}
    )
    return {key: (row.identity, row.name) for key, row in found.items()}


def last_table() -> list[str]:
    """The players of the latest game who are not hidden, in the order that they sat."""
    seats = select(PlayerRow.name).join(SeatRow).where(~PlayerRow.hidden)
    latest = SeatRow.game_id == _played_here().limit(1).scalar_subquery()
    return list(db.session.scalars(seats.where(latest).order_by(SeatRow.number)))


def _played_here() -> Select[int]:
    """The ids of the games that did not come from paper, newest first."""
    games = select(GameRow.id).filter_by(binned_at=None, buys_known=True)
    return games.order_by(GameRow.started_at.desc())


def everyone() -> list[Player]:
    """All players by name, the hidden too."""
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
    """Rename a player in all games. `was` is the name that the page showed. Raises RefusedError."""
    with writing():
        row, other = _row(id), _called(name)
        if was and row.name not in (was, name):
            raise RefusedError(
                f"Meanwhile {was} was renamed {row.name}. To call them {name}, tap Rename again."
            )
        if other and other is not row:
            raise RefusedError(
                f"There is already a player called {other.name}. "
                "If they are the same person, merge them."
            )
        if other is not row:
            _note_former_name(row.name_key, id)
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
        _note_former_name(gone.name_key, into, gone)
        db.session.delete(gone)


def _note_former_name(key: str, id: int, merged: PlayerRow | None = None) -> None:
    row = FormerNameRow(name_key=key, player_id=id)
    row.merged_id, row.merged_identity = (merged.id, merged.identity) if merged else (None, None)
    db.session.merge(row)


def merged_into(id: int) -> int | None:
    """Who has this player's games now, if they were merged away."""
    return db.session.scalar(select(FormerNameRow.player_id).filter_by(merged_id=id))


def _row(id: int) -> PlayerRow:
    row = db.session.get(PlayerRow, id)
    if row is None:
        raise RefusedError("That player has just been merged or removed on another phone.")
    return row
