"""The tables. A change here needs a migration in `migrations/versions/`."""

from datetime import datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, ForeignKey, Index, MetaData, UniqueConstraint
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


class PlayerRow(Base):
    __tablename__ = "player"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)


class GameRow(Base):
    __tablename__ = "game"
    __table_args__ = (Index(None, "over", "started_at"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)  # names the game in addresses
    started_at: Mapped[datetime]  # UTC
    rules: Mapped[dict[str, Any]]
    first_dealer: Mapped[int]
    rematch_of: Mapped[int | None] = mapped_column(
        ForeignKey("game.id", ondelete="SET NULL"), unique=True
    )
    # Derived from the log with every entry, so that lists need not replay games.
    over: Mapped[bool]
    rounds_played: Mapped[int]

    seats: Mapped[list["SeatRow"]] = relationship(order_by="SeatRow.number", lazy="selectin")
    entries: Mapped[list["EntryRow"]] = relationship(order_by="EntryRow.position")


class SeatRow(Base):
    """Entries name seats and this maps them to players, so a rename never rewrites a log."""

    __tablename__ = "seat"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("game.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("player.id"), index=True)
    # Derived from the log.
    total: Mapped[int]
    place: Mapped[int]

    player: Mapped[PlayerRow] = relationship(lazy="joined", innerjoin=True)


class EntryRow(Base):
    """One line of a game's log. Rows are only ever added."""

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
