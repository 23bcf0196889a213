"""The first page."""

from flask import Blueprint, abort, render_template, request, session
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import history

pages = Blueprint("home", __name__)


@pages.get("/")
def index() -> ResponseReturnValue:
    page = request.args.get("page", 1, type=int)
    summaries, more = history.page(page) if 1 <= page < 10**6 else ([], False)
    if page != 1 and not summaries:
        abort(404)
    session.modified = True  # a phone in use stays signed in for another year
    return render_template("home.html", summaries=summaries, page=page, more=more)
