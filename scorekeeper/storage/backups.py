"""Copies of the database: making them, pruning them, and going back to one."""

import hashlib
import logging
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from scorekeeper.storage import damage, inspection, lock
from scorekeeper.storage.folder import (
    COMMAND,
    DATABASE,
    StorageError,
    attempt,
    clear_unfinished,
    finish,
    hand_over,
    prepare,
    replacing,
    unfinished,
)
from scorekeeper.storage.inspection import DamagedError

FOLDER = "backups"
KEEP = {"recent": 10, "daily": 7, "before-upgrade": 5, "before-restore": 5}
KEEP_MONTHS = 12

_HEADER_SIZE = 100  # bytes, in any SQLite file
_CANNOT_TELL_REVOKED = ("0002", "0003")  # formats whose guest links a restore must therefore end
_TIME = "%Y-%m-%d-%H%M%S"
_FLAWED = "-with-damaged-game"
_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(KEEP)}|manual)({_FLAWED})?\.db")

_log = logging.getLogger(__name__)


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    reason: str
    flawed: bool  # whether it holds a damaged game
    path: Path


def stored(folder: Path) -> list[Backup]:
    """The backups in this data folder, newest first."""
    found = []
    for path in (folder / FOLDER).glob("*.db"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):  # no such date, so no file of ours
                made_at = datetime.strptime(name[1], _TIME).astimezone()
                found.append(Backup(made_at, name[2], bool(name[3]), path))
    return sorted(found, reverse=True)


def back_up(folder: Path, target: Path | None = None) -> Path:
    """Copy the database to a new file, or into a folder. Raises StorageError."""
    with opening(folder, f"copy {folder / DATABASE} to {target or folder / FOLDER}"):
        if target is None:
            with closing(lock.share(folder)):
                return make(folder, "manual")
        if target.is_dir():
            target = _new_name(target, "manual")
        elif target.exists():
            raise StorageError("it is there already. Choose another name, or a folder")
        with _copied(folder, target.parent) as copy:
            _report_damaged_games(copy)
            finish(copy, target)
        return target


def make(folder: Path, reason: str) -> Path:
    """Add a backup to the data folder's own, and prune those."""
    with _copied(folder, _backups_folder(folder)) as copy:
        return _prune(folder, _give_dated_name(copy, reason))


def make_if_due(folder: Path, reason: str) -> None:
    """Make a "daily" or a "recent" backup, if anything has changed. Raises StorageError."""
    with opening(folder, f"make the {reason} backup"):
        earlier = stored(folder)
        if reason == "daily":
            earlier = [b for b in earlier if b.reason != "recent"]  # which are soon pruned
            if any(b.reason == "daily" and b.made_at.date() == _now().date() for b in earlier):
                return
        if not inspection.count_games(folder / DATABASE):
            return  # an empty scorebook's backups must not push out older ones
        with _copied(folder, _backups_folder(folder)) as copy:
            # File times say little: SQLite rewrites the file when no score has changed.
            if not earlier or _digest(earlier[0].path) != _digest(copy):
                # Replaying every game is slow, so a recent backup trusts the one before it.
                sound = reason == "recent" and bool(earlier) and not earlier[0].flawed
                _prune(folder, _give_dated_name(copy, reason, sound=sound))


def restore(folder: Path, source: Path) -> Path | None:
    """Put a backup in the database's place. Returns where the old one went. Raises StorageError."""
    with attempt(f"restore {source}"):
        with source.open("rb") as file:
            is_sqlite = file.read(_HEADER_SIZE).startswith(b"SQLite format 3\0")
        if not (is_sqlite and inspection.format_of(source)):
            raise StorageError(
                f"it is not a backup. For an archive or a score sheet, use `{COMMAND} import`"
            )
        prepare(folder)
        path = folder / DATABASE
        with _tidied(folder), replacing(path) as copy:
            _copy(source, copy)
            _report_damaged_games(copy, "In the restored scorebook: ")
            if inspection.format_of(copy) in _CANNOT_TELL_REVOKED:
                with closing(sqlite3.connect(copy, isolation_level=None)) as restored:
                    restored.execute("UPDATE game SET guest_key = hex(randomblob(8))")
            former = _set_aside(folder) if path.exists() else None
            # SQLite would apply the old file's log to the new file.
            for leftover in ("-wal", "-shm", "-journal"):
                Path(f"{path}{leftover}").unlink(missing_ok=True)
        return former


def tidy(folder: Path) -> bool:
    """Clear what a killed backup or restore left. False if another process has the folder."""
    with opening(folder), suppress(lock.InUseError), _tidied(folder):
        return True
    return False


def has_database(folder: Path) -> bool:
    """Raises StorageError if only backups are left, so that no empty database is started."""
    if (folder / DATABASE).exists():
        return True
    if stored(folder):
        afresh = f"To start afresh instead, move {folder / FOLDER} elsewhere"
        raise StorageError(f"it is missing. {_advice(folder)}. {afresh}")
    return False


@contextmanager
def opening(folder: Path, action: str = "") -> Iterator[None]:
    """Turn any trouble with the folder's database into a StorageError that says what to do."""
    with attempt(action or f"open {folder / DATABASE}"):
        try:
            yield
        except DamagedError as error:
            raise StorageError(f"{error}. {_advice(folder)}") from error


def _advice(folder: Path) -> str:
    if backups := stored(folder):
        command = f'{COMMAND} restore "{backups[0].path}" --data-dir "{folder}"'
        return f"Go back to the latest backup with `{command}`"
    return f"Restore a backup with `{COMMAND} restore FILE`, or move it to start afresh"


@contextmanager
def _tidied(folder: Path) -> Iterator[None]:
    """Lock the folder, and delete unfinished files, which no other process can now own."""
    with lock.alone(folder):
        clear_unfinished(folder)
        clear_unfinished(folder / FOLDER)
        yield


def _set_aside(folder: Path) -> Path:
    try:
        return make(folder, "before-restore")
    except DamagedError:
        # Kept as it is and never pruned, since an expert might still get scores out of it.
        path, target = folder / DATABASE, _new_name(_backups_folder(folder), "damaged")
        if inspection.log_of(path).exists():
            inspection.log_of(path).rename(inspection.log_of(target))
        return path.rename(target)


def _backups_folder(folder: Path) -> Path:
    (folder / FOLDER).mkdir(mode=0o700, exist_ok=True)
    hand_over(folder / FOLDER)
    return folder / FOLDER


@contextmanager
def _copied(folder: Path, place: Path) -> Iterator[Path]:
    with unfinished(place) as copy:
        _copy(folder / DATABASE, copy)
        yield copy


def _copy(source: Path, target: Path) -> None:
    """Copy the database as it is at one moment, even while others write. Raises DamagedError."""
    with inspection.reading(source) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # one file, which opens on a read-only disk too
    inspection.check(target)


def _give_dated_name(copy: Path, reason: str, *, sound: bool = False) -> Path:
    flawed = not sound and _report_damaged_games(copy)
    target = _new_name(copy.parent, reason + _FLAWED if flawed else reason)
    finish(copy, target)
    return target


def _report_damaged_games(copy: Path, where: str = "In the backup just made: ") -> bool:
    damaged = damage.games_in(copy)
    for error in damaged:
        _log.warning("%s%s", where, error)
    return bool(damaged)


def _new_name(place: Path, reason: str) -> Path:
    """A name that sorts after those made in the same second."""
    moment = _now()
    while any(place.glob(f"{moment:{_TIME}}-*")):
        moment += timedelta(seconds=1)
    return place / f"{moment:{_TIME}}-{reason}.db"


def _prune(folder: Path, newest: Path) -> Path:
    """Delete old backups. Returns `newest`, which stays even if a wrong clock makes it look old.

    Backups with a damaged game are counted apart, so that they never push out a good one.
    """
    backups = [b for b in stored(folder) if b.flawed == newest.stem.endswith(_FLAWED)]
    last_of_month = {f"{b.made_at:%Y-%m}": b for b in reversed(backups) if b.reason == "daily"}
    monthly = list(last_of_month.values())[-KEEP_MONTHS:]
    for reason, count in KEEP.items():
        for backup in [b for b in backups if b.reason == reason][count:]:
            if backup not in monthly and backup.path != newest:
                backup.path.unlink(missing_ok=True)
    return newest


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(_HEADER_SIZE)  # the header counts how often the file was opened for writing
        return hashlib.file_digest(file, "sha256").digest()


def _now() -> datetime:
    return datetime.now().astimezone()
