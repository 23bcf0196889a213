"""Copies of the database: making them, pruning them, and going back to one."""

import hashlib
import logging
import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from scorekeeper.storage import inspection, lock
from scorekeeper.storage.folder import DATABASE, StorageError, attempt, prepare, replacing
from scorekeeper.storage.inspection import DamagedError

FOLDER = "backups"
KEEP = {"daily": 7, "before-upgrade": 5, "before-restore": 5}
KEEP_MONTHS = 12
LOOK_EVERY = 3600  # seconds

_TIME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(KEEP)}|manual)\.db")


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    reason: str
    path: Path


def stored(folder: Path) -> list[Backup]:
    """The backups in this data folder, newest first."""
    found = []
    for path in (folder / FOLDER).glob("*.db"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):  # no such date, so no file of ours
                found.append(Backup(datetime.strptime(name[1], _TIME).astimezone(), name[2], path))
    return sorted(found, reverse=True)


def back_up(folder: Path, target: Path | None = None) -> Path:
    """Copy the database to a new file, or into a folder. Raises StorageError."""
    with opening(folder, f"back up to {target or folder / FOLDER}"), closing(lock.share(folder)):
        if target is None:
            return make(folder, "manual")
        if target.is_dir():
            target = _new_name(target, "manual")
        if target.exists():
            raise StorageError("it is there already. Choose another name, or a folder")
        return _write(folder, target)


def make(folder: Path, reason: str) -> Path:
    """Add a backup to the data folder's own, and prune those."""
    target = _write(folder, _new_name(folder / FOLDER, reason))
    _prune(folder, target)
    return target


def make_daily(folder: Path) -> None:
    """Unless today has one, or nothing has changed. Raises StorageError."""
    with opening(folder, "make the daily backup"):
        earlier = stored(folder)
        if any(b.reason == "daily" and b.made_at.date() == _now().date() for b in earlier):
            return
        if not inspection.count_games(folder / DATABASE):
            return  # copies of nothing must not push out copies of something
        # File times say little: SQLite rewrites the file when no score has changed.
        target = _write(folder, _new_name(folder / FOLDER, "daily"))
        if earlier and _digest(earlier[0].path) == _digest(target):
            target.unlink()
        _prune(folder, target)


def keep_up(folder: Path) -> threading.Event:
    """Make the daily backup now and after each midnight, until the result is set."""
    stop = threading.Event()

    def watch() -> None:
        done, pause = None, min(1, LOOK_EVERY)  # the first page comes first
        while not stop.wait(pause):
            pause = LOOK_EVERY
            if done != (today := _now().date()):
                try:
                    make_daily(folder)
                    done = today
                except StorageError as error:
                    logging.getLogger(__name__).error("scorekeeper: %s", error)

    threading.Thread(target=watch, daemon=True).start()
    return stop


def restore(folder: Path, source: Path) -> Path | None:
    """Put a backup in the database's place. Says where that one went. Raises StorageError."""
    with attempt(f"restore {source}"):
        with source.open("rb") as file:
            is_sqlite = file.read(16) == b"SQLite format 3\0"
        if not (is_sqlite and inspection.format_of(source)):
            raise StorageError(
                "it is not a backup. For an archive or a score sheet, use `scorekeeper import`"
            )
        prepare(folder)
        path = folder / DATABASE
        with lock.alone(folder), replacing(path) as copy:
            _copy(source, copy)
            former = _set_aside(folder) if path.exists() else None
            # SQLite would apply the old file's log to the new file.
            for leftover in ("-wal", "-shm", "-journal"):
                Path(f"{path}{leftover}").unlink(missing_ok=True)
        return former


@contextmanager
def opening(folder: Path, action: str = "") -> Iterator[None]:
    """Turn any trouble with the folder's database into a StorageError that says what to do."""
    with attempt(action or f"open {folder / DATABASE}"):
        try:
            yield
        except DamagedError as error:
            advice = "Restore a backup with `scorekeeper restore FILE`, or move it to start afresh"
            if backups := stored(folder):
                command = f'scorekeeper restore "{backups[0].path}" --data-dir "{folder}"'
                advice = f"Go back to the latest backup with `{command}`"
            raise StorageError(f"{error}. {advice}") from error


def _set_aside(folder: Path) -> Path:
    try:
        return make(folder, "before-restore")
    except DamagedError:
        # Kept as it is and never pruned, since an expert might still get scores out of it.
        path, target = folder / DATABASE, _new_name(folder / FOLDER, "damaged")
        if inspection.log_of(path).exists():
            inspection.log_of(path).rename(inspection.log_of(target))
        return path.rename(target)


def _write(folder: Path, target: Path) -> Path:
    with replacing(target) as copy:
        _copy(folder / DATABASE, copy)
    return target


def _copy(source: Path, target: Path) -> None:
    """One moment's state, even while others write. Raises DamagedError."""
    with inspection.reading(source) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # one file, which opens on a read-only disk too
    inspection.check(target)


def _new_name(place: Path, reason: str) -> Path:
    """A name that sorts after those made in the same second."""
    place.mkdir(mode=0o700, exist_ok=True)
    moment = _now()
    while any(place.glob(f"{moment:{_TIME}}-*")):
        moment += timedelta(seconds=1)
    return place / f"{moment:{_TIME}}-{reason}.db"


def _prune(folder: Path, newest: Path) -> None:
    """`newest` stays even if a wrong clock makes it look old."""
    backups = stored(folder)
    last_of_month = {f"{b.made_at:%Y-%m}": b for b in reversed(backups) if b.reason == "daily"}
    monthly = list(last_of_month.values())[-KEEP_MONTHS:]
    for reason, count in KEEP.items():
        for backup in [b for b in backups if b.reason == reason][count:]:
            if backup not in monthly and backup.path != newest:
                backup.path.unlink(missing_ok=True)
    for unfinished in (folder / FOLDER).glob(".*.part*"):  # its process was killed
        if unfinished.stat().st_mtime < _now().timestamp() - LOOK_EVERY:
            unfinished.unlink(missing_ok=True)


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(100)  # past the header, which counts how often the file was opened for writing
        return hashlib.file_digest(file, "sha256").digest()


def _now() -> datetime:
    return datetime.now().astimezone()
