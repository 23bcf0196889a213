"""Import: choose files or paste, see what was understood, answer any question, and save."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.exchange import FileError
from scorekeeper.exchange.questions import TwoWaysError
from scorekeeper.scorebook import batches
from scorekeeper.web.transfer import uploads

pages = Blueprint("importing", __name__)

_ANSWERS = {"yes": True, "no": False}


@pages.route("/import", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    from scorekeeper.exchange import importing  # seldom needed, and it would slow every start

    if request.method != "POST":
        return render_template("import/choose.html", added=request.args.get("added", type=int))
    sent = {name: request.form.get(name, "") for name in ("held", "running_totals", "day_first")}
    try:
        files = uploads.fetch(sent["held"]) if sent["held"] else _sent_files()
        sent["held"] = sent["held"] or uploads.hold(files)
        preview = importing.preview(
            files,
            running_totals=_ANSWERS.get(sent["running_totals"]),
            day_first=_ANSWERS.get(sent["day_first"]),
        )
    except TwoWaysError as question:
        return render_template("import/question.html", question=question, sent=sent)
    except FileError as error:
        uploads.drop(sent["held"])
        pasted = request.form.get("pasted", "")
        return render_template("import/choose.html", error=error, pasted=pasted), 422
    if "save" not in request.form:
        return render_template("import/preview.html", preview=preview, sent=sent)
    batches.add(preview.batch)
    uploads.drop(sent["held"])
    return redirect(url_for(".page", added=len(preview.batch.games)), 303)


def _sent_files() -> list[tuple[str, bytes]]:
    files = [
        (file.filename, file.read()) for file in request.files.getlist("files") if file.filename
    ]
    if (pasted := request.form.get("pasted", "")).strip():
        files.append(("Pasted text" * bool(files), pasted.encode()))
    if not files:
        raise FileError("Choose a file, or paste some scores.")
    return files
