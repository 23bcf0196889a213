"""Letting other phones in: a game's guest link, and the household code."""

from pathlib import Path

import segno
from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scorekeeper.rules.checks import RefusedError
from scorekeeper.scorebook import guests
from scorekeeper.scorebook.stored_games import NoSuchGameError
from scorekeeper.storage import folder
from scorekeeper.web.access import addresses, guard
from scorekeeper.web.game import long_poll

pages = Blueprint("sharing", __name__)

MIN_CODE, MAX_CODE = 9, 100


@pages.route("/games/<key>/share", methods=["GET", "POST"])
def game(key: str) -> ResponseReturnValue:
    if request.method == "POST":
        guests.revoke(key)
        return redirect(url_for(".game", key=key, revoked=1), 303)
    invitation = guests.invitation(key)
    if invitation is None:
        raise NoSuchGameError(key)
    view = "me" if invitation.may_score else None
    path = url_for("play.game", key=key, view=view, guest=guard.guest_pass(invitation.secret))
    return render_template("share.html", key=key, links=addresses.for_phones(path))


@pages.route("/household", methods=["GET", "POST"])
def household() -> ResponseReturnValue:
    typed, error = " ".join(request.form.get("new_code", "").split()), ""
    if typed and not (len(guard.plain(typed)) >= MIN_CODE and len(typed) <= MAX_CODE):
        error = f"A code needs {MIN_CODE} to {MAX_CODE} characters, not counting spaces or dashes."
    elif request.method == "POST":
        _change_code(typed or guard.new_code())
        return redirect(url_for(".household", changed=1), 303)
    code = current_app.config["HOUSEHOLD_CODE"]
    links = addresses.for_phones(url_for("home.index", code=code))
    html = render_template("household.html", code=code, links=links, typed=typed, error=error)
    return html, 422 if error else 200


@pages.app_template_global()
def qr_code(link: str) -> Markup:
    svg = segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", border=3)
    return Markup(svg)


def _change_code(code: str) -> None:
    if current_app.config["CODE_IS_FIXED"]:
        raise RefusedError("The code is set by SCOREKEEPER_CODE. Change it there, and restart.")
    try:
        folder.write_secret(Path(current_app.instance_path) / folder.CODE, code)
    except OSError as error:
        raise RefusedError(f"The code was not changed: {error.strerror}.") from error
    current_app.config["HOUSEHOLD_CODE"] = code
    guard.sign_in()
    long_poll.bells().ring_all()
