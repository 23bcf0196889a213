"""Make a backup from the Export page."""

from pathlib import Path

from flask import Blueprint, current_app, redirect, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.storage import backups
from scorekeeper.storage.folder import StorageError
from scorekeeper.web.errors import answer

pages = Blueprint("backups", __name__)


@pages.post("/backup")
def make() -> ResponseReturnValue:
    try:
        backups.back_up(Path(current_app.instance_path))
    except StorageError as error:
        return answer(503, "Not backed up", f"Scorekeeper {error}")
    return redirect(url_for("exporting.page", backed_up=1), 303)
