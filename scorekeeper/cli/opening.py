"""Find the data folder, and open the app on it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask

from scorekeeper.cli import location
from scorekeeper.scorebook import results
from scorekeeper.storage import backups, database
from scorekeeper.web.app import make_app


class CommandError(Exception):
    """The command gives up. The message is one line that says what to do."""


def data_folder(given: Path | None) -> Path:
    return (given or location.default_folder()).expanduser().absolute()


def scorebook_in(given: Path | None) -> Path:
    """The data folder. A mistyped one must not pass for an empty scorebook."""
    folder = data_folder(given)
    with backups.opening(folder):
        if backups.has_database(folder):
            return folder
    raise CommandError(f"there is no scorebook in {folder}. Name its folder with --data-dir.")


@contextmanager
def using(folder: Path, public_url: str | None = None) -> Iterator[Flask]:
    """The scorebook in this folder, open for the length of the block. Raises StorageError."""
    app = make_app(folder, os.environ.get("SCOREKEEPER_CODE"), public_url)
    with database.closing(app):
        yield app


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """For a command that saves nothing. The folder may be full, read-only or not there."""
    with database.snapshot(folder):
        results.work_out_stale()
        yield


@contextmanager
def throwaway_app() -> Iterator[Flask]:
    """The app on an empty scorebook, which is deleted after the block."""
    # On Windows, a request that is still under way keeps its file from being deleted.
    throwaway = tempfile.TemporaryDirectory(prefix="scorekeeper-", ignore_cleanup_errors=True)
    with throwaway as folder, using(Path(folder)) as app:
        yield app
