"""Look at a database file without changing it."""

import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from scorekeeper.storage import schema
from scorekeeper.storage.folder import StorageError

_TABLES = {"alembic_version", "entry", "game", "player", "seat"}  # every format has these
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_CANNOT_SHARE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)


class DamagedError(StorageError):
    def __init__(self, finding: str) -> None:
        super().__init__(f"the database is damaged ({finding})")


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the latest scores until SQLite folds it in."""
    return Path(f"{path}-wal")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection for reading. Raises DamagedError, also for damage that the block meets."""
    try:
        with closing(_open(path)) as connection:
            yield connection
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if _code(error) not in _DAMAGE:
            raise  # such as a full disk, or a lack of permission
        raise DamagedError(" ".join(str(error).split())) from error


def _open(path: Path) -> sqlite3.Connection:
    # Path.as_uri() gives a Windows share a host part, which SQLite refuses.
    name = re.sub("[%?#]", lambda match: f"%{ord(match[0]):x}", path.absolute().as_posix())
    uri, has_log = f"file:///{name.removeprefix('/')}", log_of(path).exists()
    # On closing, "rw" would fold an existing log in, and "ro" would leave a new one behind.
    connection = sqlite3.connect(f"{uri}?mode={'ro' if has_log else 'rw'}", uri=True)
    try:
        connection.execute("PRAGMA schema_version").fetchall()
        return connection
    except sqlite3.Error as error:
        connection.close()
        if _code(error) not in _CANNOT_SHARE:
            raise
    # On a full or read-only disk, SQLite cannot make the -shm file through which it shares a
    # database. Then nobody can be writing, and the database is read without locks.
    lockless = f"vfs={'win32' if sys.platform == 'win32' else 'unix'}-none"
    connection = sqlite3.connect(
        f"{uri}?mode=ro&{lockless if has_log else 'immutable=1'}", uri=True
    )
    connection.execute("PRAGMA locking_mode=EXCLUSIVE")
    return connection


def _code(error: Exception) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def check(path: Path, *, quick: bool = False) -> None:
    """Read every page and, unless quick, compare tables and indexes. Raises DamagedError."""
    with reading(path) as connection:
        pragma = "quick_check" if quick else "integrity_check"
        (finding,) = connection.execute(f"PRAGMA {pragma}(1)").fetchone()
    if finding != "ok":
        raise DamagedError(finding.splitlines()[-1])


def format_of(path: Path) -> str | None:
    """Its latest migration, or None if it is empty. Raises StorageError if it cannot be used."""
    with reading(path) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not tables:
            return None
        found = ""
        if "alembic_version" in tables:
            (found,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    known = schema.revisions()
    if found in known and tables >= _TABLES:
        return found
    if re.fullmatch(r"\d{4}", str(found)) and found > known[-1]:
        raise StorageError("it was written by a newer Scorekeeper. Upgrade Scorekeeper to use it")
    raise StorageError("it is not a Scorekeeper database. Check that you named the right place")


def count_games(path: Path) -> int:
    with reading(path) as connection:
        return int(connection.execute("SELECT count(*) FROM game").fetchone()[0])
