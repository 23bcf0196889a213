"""Scorekeeper keeps score for a real game of Shanghai Rummy."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app() -> "Flask":
    """The WSGI app on the default data folder, for `flask --app scorekeeper run`."""
    # Imported here, so that importing the rules does not load Flask.
    from scorekeeper.cli import open_app

    return open_app()
