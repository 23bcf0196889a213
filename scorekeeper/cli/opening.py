"""Find the data folder, and open the app on it."""

import os
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from scorekeeper.storage import backups, inspection
from scorekeeper.storage.folder import DATABASE, default_data_dir

if TYPE_CHECKING:
    from flask import Flask


class CommandError(Exception):
    """The command gives up. The message is one line that says what to do."""


def data_folder(given: Path | None) -> Path:
    chosen = given or os.environ.get("SCOREKEEPER_DATA_DIR") or default_data_dir()
    return Path(chosen).expanduser().absolute()


def chosen_code() -> str | None:
    return os.environ.get("SCOREKEEPER_CODE")


def open_folder(folder: Path) -> "Flask":
    """Raises StorageError."""
    with checking(folder):
        from scorekeeper.web.app import make_app
    return make_app(folder, chosen_code())


@contextmanager
def using(folder: Path) -> Iterator["Flask"]:
    """The scorebook in this folder, open for the length of the block. Raises StorageError."""
    app = open_folder(folder)
    from scorekeeper.storage import database

    with database.closing(app):
        yield app


def throwaway_folder() -> tempfile.TemporaryDirectory[str]:
    # On Windows, a request that is still under way keeps its file from being deleted.
    return tempfile.TemporaryDirectory(prefix="scorekeeper-", ignore_cleanup_errors=True)


@contextmanager
def checking(folder: Path) -> Iterator[None]:
    """Read every page of the database while the block imports Flask. Raises StorageError."""

    def check() -> None:
        with backups.opening(folder):
            if (folder / DATABASE).exists():
                inspection.check(folder / DATABASE, quick=True)

    with ThreadPoolExecutor() as pool:
        checked = pool.submit(check)
        yield
    checked.result()
