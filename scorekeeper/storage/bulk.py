"""Insert games' many small rows while holding the write lock for as short a time as can be.

SQLAlchemy takes longer to convert the values than SQLite to store them, so that is done first.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement

from scorekeeper.storage.database import db
from scorekeeper.storage.models import Base

Packed = list[tuple[Any, ...]]


def pack(model: type[Base], rows: Sequence[Mapping[str, Any]]) -> Packed:
    """The rows as the driver takes them. Each has every column but `game_id`."""
    dialect, columns = db.engine.dialect, []
    for column in _columns(model):
        values = [row[str(column.key)] for row in rows]
        convert = column.type.dialect_impl(dialect).bind_processor(dialect)
        columns.append(map(convert, values) if convert else values)
    return list(zip(*columns, strict=True))


def insert(model: type[Base], by_game: Mapping[int, Packed]) -> None:
    names = ["game_id", *(f'"{column.key}"' for column in _columns(model))]
    marks = ", ".join("?" * len(names))
    statement = f"INSERT INTO {model.__tablename__} ({', '.join(names)}) VALUES ({marks})"
    if rows := [(game_id, *row) for game_id, packed in by_game.items() for row in packed]:
        db.session.connection().exec_driver_sql(statement, rows)


def _columns(model: type[Base]) -> list[ColumnElement[Any]]:
    return [column for column in model.__table__.columns if column.key != "game_id"]
