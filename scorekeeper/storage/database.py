"""Open the SQLite file so that an acknowledged write survives a crash and writers take turns."""

import sqlite3
from pathlib import Path

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DBAPIError

from scorekeeper.storage import schema
from scorekeeper.storage.folder import StorageError

FILE_NAME = "scorekeeper.db"

db = SQLAlchemy()


def connect(app: Flask, folder: Path) -> None:
    """Give the app its database, made or migrated as needed. Raises StorageError."""
    path = folder / FILE_NAME
    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(path))
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _configure)
        event.listen(db.engine, "begin", _begin)
        try:
            schema.bring_up_to_date(db.engine)
            # A read-only file opens without complaint. Find out now, not at the first score.
            with db.engine.execution_options(writing=True).connect() as connection:
                connection.exec_driver_sql("DELETE FROM entry WHERE 0")
        except (DBAPIError, StorageError) as error:
            db.engine.dispose()
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise StorageError(f"cannot open {path}: {cause}.") from error


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # leave BEGIN to `_begin`
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A writer locks before it reads, or two phones could both pass the same check.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
