"""Open the SQLite file so that an acknowledged write survives a crash and writers take turns."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import cast

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry

from scorekeeper.storage import backups, damage, inspection, lock, schema
from scorekeeper.storage.folder import DATABASE, StorageError, hand_over

db = SQLAlchemy()

_ROOM_TO_OPEN = 32 * 1024  # the size of SQLite's -shm file


def connect(app: Flask, folder: Path) -> None:
    """Give the app its database, made or migrated as needed. Raises StorageError.

    The folder counts as in use until the engine is disposed of.
    """
    _attach(app, str(folder / DATABASE))
    with backups.opening(folder), closing(app):
        event.listen(db.engine, "connect", partial(_replace_if_read_only, folder / DATABASE))
        _bring_up_to_date(folder)
    with app.app_context(), backups.opening(folder):
        in_use = lock.share(folder)
        event.listen(db.engine, "engine_disposed", lambda _engine: in_use.close())


@contextmanager
def snapshot(folder: Path) -> Iterator[None]:
    """Use an up-to-date copy in memory, and leave the folder alone. Raises StorageError."""
    _attach(app := Flask(__name__), ":memory:")
    with closing(app):
        with backups.opening(folder), db.engine.connect() as copy:
            if _format_in(folder):
                with inspection.reading(folder / DATABASE) as original:
                    original.backup(cast(sqlite3.Connection, copy.connection.driver_connection))
        schema.migrate(db.engine)
        yield


@contextmanager
def closing(app: Flask) -> Iterator[None]:
    """Use the database outside a request, and then let go of it. Raises StorageError."""
    with app.app_context():
        try:
            yield
        except DBAPIError as error:
            raise StorageError(f"nothing was changed. The database says: {error.orig}.") from error
        finally:
            db.session.remove()
            db.engine.dispose()


def _attach(app: Flask, file: str) -> None:
    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=file)
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"json_deserializer": damage.from_json}
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _configure)
        event.listen(db.engine, "begin", _begin)


def _bring_up_to_date(folder: Path) -> None:
    _check_writable(folder / DATABASE)
    found = _format_in(folder)
    if found is None:
        schema.migrate(db.engine)
        hand_over(folder / DATABASE)
    elif found != schema.revisions()[-1]:
        with lock.alone(folder):  # an older release, still running, would write in the old format
            backups.make(folder, "before-upgrade")
            schema.migrate(db.engine)


def _format_in(folder: Path) -> str | None:
    """The database's format, or None for a new scorebook. Raises StorageError if it is unfit."""
    if not backups.has_database(folder):
        return None
    inspection.check(folder / DATABASE, quick=True)
    found = inspection.format_of(folder / DATABASE)
    if found is None and backups.stored(folder):
        raise inspection.DamagedError("it has been emptied")
    return found


def _check_writable(path: Path) -> None:
    """A read-only file opens without complaint. Find out now, not at the first score."""
    disk = shutil.disk_usage(path.parent)
    if disk.free < _ROOM_TO_OPEN < disk.total:  # some network shares report a size of 0
        raise StorageError("its disk is full. Make room, and start again")
    for file in _files_of(path):
        if file != path and not os.access(file, os.W_OK):
            with suppress(OSError):  # SQLite gave it the mode that the database had at the time
                file.chmod(path.stat().st_mode)
        if not os.access(file, os.W_OK):
            raise StorageError(f"{file.name} is read-only for this user. Make it writable")


def _files_of(path: Path) -> list[Path]:
    return [file for end in ("", "-wal", "-shm") if (file := Path(f"{path}{end}")).exists()]


def _replace_if_read_only(path: Path, _connection: object, record: ConnectionPoolEntry) -> None:
    """A connection that opened read-only stays so, even when the files are writable again."""
    if not all(os.access(file, os.W_OK) for file in _files_of(path)):
        record.invalidate(soft=True)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # leave BEGIN to `_begin`
    connection.text_factory = damage.from_utf8
    for pragma in (
        "busy_timeout=60000",  # a slow computer may be saving a big import in another process
        "journal_mode=WAL",
        "synchronous=FULL",
        "fullfsync=ON",  # on macOS, FULL alone does not survive a power cut
        "foreign_keys=ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A writer locks before it reads, or two phones could both pass the same check.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
