"""Find the data folder, and open the app on it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask

from scorekeeper.cli import location
from scorekeeper.scorebook import results
from scorekeeper.storage import backups, database, upkeep
from scorekeeper.web.app import make_app


class CommandError(Exception):
    """The command gives up. The message is one line that says what to do."""


def data_folder(given: Path | None) -> Path:
    return (given or location.default_folder()).expanduser().absolute()


def has_scorebook(folder: Path) -> bool:
    with backups.opening(folder):
        return backups.has_database(folder)


def scorebook_in(given: Path | None) -> Path:
    """The data folder. A mistyped one must not pass for an empty scorebook."""
    folder = data_folder(given)
    if not has_scorebook(folder):
        raise CommandError(f"there is no scorebook in {folder}. Name its folder with --data-dir.")
    return folder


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


def back_up_news(folder: Path) -> None:
    """Make the automatic backups, after a command has saved something."""
    upkeep.back_up(folder, "daily", "recent")


def throwaway_folder() -> tempfile.TemporaryDirectory[str]:
    # On Windows, a request that is still under way keeps its file from being deleted.
    return tempfile.TemporaryDirectory(prefix="scorekeeper-", ignore_cleanup_errors=True)
