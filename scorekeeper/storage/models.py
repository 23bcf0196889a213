"""The tables. A change here needs a migration in `migrations/versions/`."""

import hashlib
import secrets
from datetime import date, datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, ForeignKey, Index, MetaData, UniqueConstraint, and_, column, select
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship


class Base(DeclarativeBase):
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {dict[str, Any]: JSON}


# These ids are in addresses, and a page left open must not come to mean another row.
_LASTING_IDS = {"sqlite_autoincrement": True}
_TOGETHER = {"sqlite_with_rowid": False}  # a game's rows lie together, in its key


class PlayerRow(Base):
    __tablename__ = "player"
    __table_args__ = (_LASTING_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)
    hidden: Mapped[bool] = mapped_column(default=False)
    # What phones know them by. A restore would hand an id out again, to someone else.
    identity: Mapped[int] = mapped_column(default=lambda: secrets.randbits(52), server_default="0")
    # How many seats they have, in the bin too. Triggers on `seat` keep count, and a migration
    # that rebuilds that table must make them again.
    seats: Mapped[int] = mapped_column(server_default="0")


class FormerNameRow(Base):
    """A name that was merged or renamed away, so that an old file does not bring it back."""

    __tablename__ = "former_name"

    name_key: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("player.id", ondelete="CASCADE"))
    merged_id: Mapped[int | None]  # the id that went with it, which an open page may still have
    merged_identity: Mapped[int | None]  # and the identity, which a phone may


class ImportRow(Base):
    """What an import did, so that a second tap can say the same."""

    __tablename__ = "import"

    key: Mapped[str] = mapped_column(primary_key=True)
    added: Mapped[int]  # games
    updated: Mapped[int]
    # For each game that it brought up to date, by key: how many entries it had before, and after.
    # Null is a game that it replaced, and put in the bin.
    extended: Mapped[dict[str, Any]] = mapped_column(server_default="{}")
    files: Mapped[str] = mapped_column(server_default="")  # their names


class HouseRulesRow(Base):
    """Rules saved under a name. A game keeps a copy, so editing these never changes one."""

    __tablename__ = "house_rules"
    __table_args__ = (_LASTING_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    name_key: Mapped[str] = mapped_column(unique=True)
    rules: Mapped[dict[str, Any]]
    saved_at: Mapped[datetime]  # UTC


class DeletedGameRow(Base):
    """A game that was deleted for good, so that a phone does not hand it in again."""

    __tablename__ = "deleted_game"

    key: Mapped[str] = mapped_column(primary_key=True)


def _guest_key(context: Any) -> str:
    """A game that is handed in again after a restore keeps its link. An import gets a new one."""
    game = context.get_current_parameters()
    if game.get("import_key"):
        return secrets.token_hex(8)
    return hashlib.sha256(game["key"].encode()).hexdigest()[:16]


class GameRow(Base):
    __tablename__ = "game"

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)  # names the game in addresses
    started_at: Mapped[datetime]  # UTC
    utc_offset: Mapped[int]  # the players' clock, in minutes ahead of UTC
    rules: Mapped[dict[str, Any]]  # as the game began
    first_dealer: Mapped[int]
    buys_known: Mapped[bool]
    rematch_of: Mapped[int | None] = mapped_column(
        ForeignKey("game.id", ondelete="SET NULL"), unique=True
    )
    played_on: Mapped[date]
    place: Mapped[str]
    note: Mapped[str]
    counts: Mapped[bool]  # in the statistics
    import_key: Mapped[str | None]  # shared by the games of one import, so that it can be undone
    binned_at: Mapped[datetime | None]  # UTC
    guest_key: Mapped[str] = mapped_column(default=_guest_key)  # signed, it makes the guest link
    # Whether guests of the game before may follow the table into this rematch.
    guests_follow: Mapped[bool] = mapped_column(default=False)
    evening: Mapped[str | None]  # if so, the key of the first game that they could come from
    finished_at: Mapped[datetime | None]  # UTC
    # Derived from the log by `scorebook/results.py`, so that lists need not replay games.
    over: Mapped[bool]
    rounds_played: Mapped[int]
    rounds: Mapped[int]  # 0 where the length is not fixed
    ended_early: Mapped[bool]
    margin: Mapped[int | None]  # of the win, if points decided it
    direction: Mapped[int]
    rules_name: Mapped[str]
    rules_changed: Mapped[bool] = mapped_column(server_default="0")  # during the game
    # A migration sets this to NULL to have a game's results worked out afresh at the start.
    # It stays so for a game that cannot be read.
    rules_key: Mapped[str | None]

    seats: Mapped[list["SeatRow"]] = relationship(order_by="SeatRow.number", lazy="selectin")
    entries: Mapped[list["EntryRow"]] = relationship(order_by="EntryRow.position")


# Each list reads its games in the order of an index, and costs the same however many there are.
NEWEST_FIRST = (GameRow.played_on.desc(), GameRow.started_at.desc())
_KEPT = column("binned_at").is_(None)
Index("ix_game_by_date", *NEWEST_FIRST, sqlite_where=_KEPT)
Index("ix_game_in_play_first", GameRow.over, *NEWEST_FIRST, sqlite_where=_KEPT)
Index("ix_game_by_rules", GameRow.rules_key, GameRow.binned_at, *NEWEST_FIRST)
Index("ix_game_by_start", GameRow.buys_known, GameRow.started_at, sqlite_where=_KEPT)
Index("ix_game_in_bin", GameRow.binned_at, sqlite_where=column("binned_at").is_not(None))


class VersionRow(Base):
    """Marks a binned game as a second version of another. See `scorebook/versions.py`."""

    __tablename__ = "version"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("game.id", ondelete="CASCADE"), primary_key=True
    )
    version_of: Mapped[str]  # the other game's key
    device: Mapped[str]  # of the phone that handed it in
    by_guest: Mapped[bool]
    undecided: Mapped[bool]  # until the household has picked one of the two

    game: Mapped[GameRow] = relationship()


# What the bin lists and empties. It leaves out two versions until one has been picked.
IN_BIN = and_(
    GameRow.binned_at.is_not(None),
    GameRow.id.not_in(select(VersionRow.game_id).where(VersionRow.undecided)),
    GameRow.key.not_in(select(VersionRow.version_of).where(VersionRow.undecided)),
)


class SeatRow(Base):
    """Entries name seats and this maps them to players, so a rename never rewrites a log."""

    __tablename__ = "seat"
    __table_args__ = (Index(None, "player_id", "game_id"), _TOGETHER)

    game_id: Mapped[int] = mapped_column(
        ForeignKey("game.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("player.id"))
    # Derived from the log.
    total: Mapped[int]
    place: Mapped[int | None]  # None for a player who left
    rounds_played: Mapped[int]
    biggest_round: Mapped[int | None]  # the most points in one; None until they have played
    opponents: Mapped[int]  # that they were placed against: 0 unless they finished the game
    beaten: Mapped[float]  # of those, with a tie as half
    contracts: Mapped[int | None]  # made, where they decide the places

    player: Mapped[PlayerRow] = relationship(lazy="joined", innerjoin=True)


class ResultRow(Base):
    """One player's round of a finished game. Derived from the log, for the statistics."""

    __tablename__ = "result"
    __table_args__ = (
        Index("ix_result_by_buys", "buys", "game_id", "points", "went_out"),
        _TOGETHER,
    )

    game_id: Mapped[int] = mapped_column(
        ForeignKey("game.id", ondelete="CASCADE"), primary_key=True
    )
    seat: Mapped[int] = mapped_column(primary_key=True)
    round: Mapped[int] = mapped_column(primary_key=True)
    contract: Mapped[str]
    points: Mapped[int]  # without a latecomer's start
    buys: Mapped[int | None]  # None is unknown, here and below
    went_out: Mapped[bool | None]


class EntryRow(Base):
    """One line of a game's log."""

    __tablename__ = "entry"
    __table_args__ = (UniqueConstraint("game_id", "key"),)

    game_id: Mapped[int] = mapped_column(
        ForeignKey("game.id", ondelete="CASCADE"), primary_key=True
    )
    position: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str]  # the id that its sender made
    data: Mapped[dict[str, Any]]
    device: Mapped[str]
    made_at: Mapped[datetime]  # UTC
