"""Import: choose files or paste, see how they were read, settle any doubt, and save."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.exchange import FileError, importing
from scorekeeper.scorebook import imports
from scorekeeper.web.transfer import sheet_view, uploads

pages = Blueprint("importing", __name__)

_PASTED = "Pasted text"


@pages.route("/import", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form, held = request.form, request.form.get("held", "")
    if request.method != "POST":
        return _chooser(done=request.args.get("done"))
    if key := form.get("undo"):
        imports.undo(key)
    if key or (held and imports.find(key := held)):  # a second tap is told what the first did
        return redirect(url_for(".page", done=key), 303)
    try:
        files = uploads.fetch(held) if held else _sent_files()
        held = held or uploads.hold(files)
    except FileError as error:
        return _chooser(errors=[error], pasted=form.get("pasted", "")), 422
    return _preview(held, files)


def _preview(held: str, files: uploads.Files) -> ResponseReturnValue:
    form = request.form
    pasted = next((data.decode() for name, data in files if name in ("", _PASTED)), "")
    choices = sheet_view.choices_in(form)
    preview = None if "cancel" in form else importing.preview(files, choices)
    if preview is None or (preview.reading.problems and not preview.sheets):
        uploads.drop(held)
        errors = preview.reading.problems if preview else []
        return _chooser(errors=errors, pasted=pasted), 422 if errors else 200
    # With scripts off, a choice and Import come together. Its effect must be seen first.
    is_seen = all(key.startswith("date ") for key in sheet_view.changed_in(form))
    if "save" in form and preview.is_settled and is_seen:
        preview.save(held)
        uploads.drop(held)
        return redirect(url_for(".page", done=held), 303)
    view = sheet_view.View(preview)
    html = render_template("import/preview.html", preview=preview, view=view, held=held)
    return html, 422 if preview.reading.problems else 200


def _chooser(done: str | None = None, **context: object) -> str:
    last = imports.find(done)
    return render_template("import/choose.html", last=last, is_done=bool(done and last), **context)


def _sent_files() -> uploads.Files:
    files = [
        (file.filename, file.read()) for file in request.files.getlist("files") if file.filename
    ]
    if (pasted := request.form.get("pasted", "")).strip():
        files.append((_PASTED if files else "", pasted.encode()))
    if not files:
        raise FileError("Choose a file, or paste some scores.")
    return files
