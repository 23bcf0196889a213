"""The Export page: download the scorebook, or back it up."""

from datetime import datetime
from io import BytesIO
from pathlib import Path

from flask import Blueprint, current_app, redirect, render_template, send_file, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.exchange import exporting
from scorekeeper.storage import backups
from scorekeeper.storage.folder import StorageError
from scorekeeper.web.errors import answer

pages = Blueprint("exporting", __name__)

# Named here, because Windows would call a CSV file an Excel workbook.
_TYPES = {"json": "application/json", "csv": "text/csv"}


@pages.get("/export")
def page() -> ResponseReturnValue:
    stored = backups.stored(Path(current_app.instance_path))
    return render_template("export.html", backup=stored[0] if stored else None)


@pages.get("/export.<any(json, csv):format>")
def download(format: str) -> ResponseReturnValue:
    name = f"scorekeeper-{datetime.now().astimezone():%Y-%m-%d}.{format}"
    file = BytesIO(exporting.everything_as(format)[0])
    return send_file(file, _TYPES[format], as_attachment=True, download_name=name)


@pages.post("/backup")
def back_up() -> ResponseReturnValue:
    try:
        backups.back_up(Path(current_app.instance_path))
    except StorageError as error:
        return answer(503, "Not backed up", f"Scorekeeper {error}")
    return redirect(url_for(".page"), 303)
