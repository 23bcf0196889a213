"""The data folder: writing files into it safely, and the secrets kept in it."""

import os
import secrets
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "darwin":
    import fcntl

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
DATABASE = "scorekeeper.db"
CODE = "household-code"
# How to run a command, for advice. A launcher or make puts no `scorekeeper` on the PATH.
COMMAND = os.getenv("SCOREKEEPER_LAUNCHER") or f'"{sys.executable}" -m scorekeeper'


class StorageError(Exception):
    """The data cannot be opened. The message is one line that says what to do."""


@contextmanager
def attempt(action: str) -> Iterator[None]:
    """Whatever stops the block becomes a StorageError: "cannot <action>: <cause>."."""
    try:
        yield
    except (OSError, sqlite3.Error, StorageError) as error:
        cause = str(getattr(error, "strerror", None) or error)
        raise StorageError(f"cannot {action}: {cause.removesuffix('.')}.") from error


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """An empty private file that becomes `target` if the block succeeds."""
    with unfinished(target.parent) as part:
        yield part
        finish(part, target)


@contextmanager
def unfinished(folder: Path) -> Iterator[Path]:
    """An empty private file that is deleted unless the block calls `finish`."""
    # On Windows, `tempfile` tries names almost for ever where it may not write (cpython#66305).
    part = folder / f".{secrets.token_hex(8)}.part"
    part.touch(mode=0o600, exist_ok=False)
    try:
        yield part
    finally:
        part.unlink(missing_ok=True)


def finish(part: Path, target: Path) -> None:
    """Rename the file, after flushing it so that a power cut cannot leave it empty."""
    with part.open("r+b") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # where fsync stops at the drive's own cache
            with suppress(OSError):  # a network share can do no more
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    hand_over(part)
    part.replace(target)


def clear_unfinished(folder: Path) -> None:
    """Delete the unfinished files that killed processes left, with their SQLite journals."""
    for part in (*folder.glob(".*.part"), *folder.glob(".*.part-*")):
        with suppress(OSError):
            part.unlink()


def hand_over(path: Path) -> None:
    """Give a file that root made to its folder's owner, or that user's server cannot start."""
    if sys.platform != "win32" and os.geteuid() == 0:
        with suppress(OSError):  # some file systems have no owners
            owner = path.parent.stat()
            if owner.st_uid != 0 and path.lstat().st_uid == 0:
                os.lchown(path, owner.st_uid, owner.st_gid)


def prepare(folder: Path) -> None:
    """Make the folder if need be. Raises StorageError unless it can be written to."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with unfinished(folder):
            pass
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StorageError(
            f"cannot write to the data folder {folder} ({cause}). Choose another with --data-dir."
        ) from error


def keep_secret(path: Path, make: Callable[[], str]) -> str:
    """The text in the file. A missing or empty file is written first. Raises StorageError."""
    if not (secret := read_secret(path)):
        write_secret(path, secret := make())
    return secret


def read_secret(path: Path) -> str:
    """The text in the file, or "" if there is no file. Raises StorageError."""
    with attempt(f"read {path}"):
        try:
            return path.read_text("utf-8-sig").strip() if path.exists() else ""
        except UnicodeDecodeError as error:
            raise StorageError("it is not UTF-8 text. Save it as that") from error


def write_secret(path: Path, secret: str) -> None:
    """Write it whole or not at all, even on a full disk. Raises StorageError."""
    with attempt(f"write {path}"), replacing(path) as new:
        new.write_text(f"{secret}\n", encoding="utf-8")
