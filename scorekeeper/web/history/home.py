"""The first page."""

from flask import Blueprint, render_template, session
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import history
from scorekeeper.web.history import listing

pages = Blueprint("home", __name__)


@pages.get("/")
def index() -> ResponseReturnValue:
    session.modified = True  # a phone in use stays signed in for another year
    return render_template("home.html", **listing.paged(history.latest))
