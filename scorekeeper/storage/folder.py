"""The data folder, and the secrets kept in it."""

import os
import sqlite3
import tempfile
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
DATABASE = "scorekeeper.db"
CODE = "household-code"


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
    """An empty file, for its owner's eyes, that becomes `target` if the block succeeds."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".", suffix=".part")
    os.close(handle)
    try:
        yield Path(name)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


def default_data_dir() -> Path:
    # Flask's own choice is inside the virtual environment, where an upgrade can delete it.
    if INSTALLED:
        return platformdirs.user_data_path("scorekeeper", appauthor=False)
    return PACKAGE.parent / "instance"


def prepare(folder: Path) -> None:
    """Make the folder if need be. Raises StorageError unless it can be written to."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StorageError(
            f"cannot write to the data folder {folder} ({cause}). Choose another with --data-dir."
        ) from error


def keep_secret(path: Path, make: Callable[[], str]) -> str:
    """The text in the file. A missing or empty file is written first, for its owner's eyes."""
    try:
        if path.exists() and (secret := _decode(path.read_bytes()).strip()):
            return secret
        secret = make()
        write_secret(path, secret)
    except UnicodeError as error:
        raise StorageError(f"{path} is not UTF-8 text. Delete it to get a new one.") from error
    except OSError as error:
        raise StorageError(f"cannot use {path} ({error.strerror}).") from error
    return secret


def write_secret(path: Path, secret: str) -> None:
    """Whole or not at all, so that a full disk cannot leave half a code. Raises OSError."""
    with replacing(path) as new:
        new.write_text(f"{secret}\n", encoding="utf-8")


def _decode(data: bytes) -> str:
    # PowerShell's `>` writes UTF-16.
    return data.decode("utf-16" if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig")
