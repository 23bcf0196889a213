"""The app's first pages. The phone draws them, and these are for a browser that cannot."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import history
from scorekeeper.web.access import cookie, sharing
from scorekeeper.web.history import listing

pages = Blueprint("home", __name__)


@pages.get("/")
def index() -> ResponseReturnValue:
    cookie.remember()  # a phone in use stays signed in for another year
    return render_template("home.html", welcome=sharing.welcome(), **listing.paged(history.latest))


@pages.get("/settings")
def settings() -> ResponseReturnValue:
    return render_template("settings.html")


@pages.get("/contracts")
def contracts() -> ResponseReturnValue:
    return render_template("contracts.html")
