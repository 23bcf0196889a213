"""The first page."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import history
from scorekeeper.web.access import cookie
from scorekeeper.web.history import listing

pages = Blueprint("home", __name__)


@pages.get("/")
def index() -> ResponseReturnValue:
    cookie.remember()  # a phone in use stays signed in for another year
    return render_template("home.html", **listing.paged(history.latest))
