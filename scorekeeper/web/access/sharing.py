"""Letting other phones in: a game's guest link, and the household code."""

import segno
from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scorekeeper.rules.checks import RefusedError
from scorekeeper.scorebook import guests
from scorekeeper.scorebook.stored_games import NoSuchGameError
from scorekeeper.storage.folder import StorageError
from scorekeeper.web.access import addresses, codes, guard
from scorekeeper.web.game import long_poll

pages = Blueprint("sharing", __name__)

MIN_CODE, MAX_CODE = 9, 100


@pages.route("/games/<key>/share", methods=["GET", "POST"])
def game(key: str) -> ResponseReturnValue:
    if request.method == "POST":
        try:
            guests.revoke(key)
        except StorageError as error:
            raise RefusedError(f"The link was not revoked. Scorekeeper {error}") from error
        long_poll.polls().wake_all()  # the guests may be waiting on another game of the evening
        return redirect(url_for(".game", key=key, revoked=1), 303)
    invitation = guests.invitation(key)
    if invitation is None or invitation.binned:
        raise NoSuchGameError(key)
    view = "me" if invitation.may_score else None
    path = url_for("play.game", key=key, view=view, guest=codes.guest_pass(invitation.secret))
    return render_template("share.html", key=key, links=addresses.for_phones(path))


@pages.route("/household", methods=["GET", "POST"])
def household() -> ResponseReturnValue:
    typed, error = " ".join(request.form.get("new_code", "").split()), ""
    if request.method == "POST" and not (error := _change_code(typed)):
        return redirect(url_for(".household", changed=1), 303)
    html = render_template(
        "household.html",
        code=codes.current(),
        edition=codes.edition(),
        links=_household_links(),
        typed=typed,
        error=error,
    )
    return html, 422 if error else 200


def welcome() -> str:
    """What Home leads with in the computer's own browser, until a phone has come."""
    if not addresses.from_this_computer() or addresses.phone_has_come():
        return ""
    return Markup(render_template("welcome.html", links=_household_links()))


@pages.app_template_global()
def qr_code(link: str) -> Markup:
    svg = segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", border=3)
    return Markup(svg)


def _household_links() -> list[str]:
    return addresses.for_phones(url_for("home.index", code=codes.current()))


def _change_code(typed: str) -> str:
    """Change the code, to a random one if none was typed. Returns why it cannot, if so."""
    if current_app.config["CODE_IS_FIXED"]:
        raise RefusedError("The code is set by SCOREKEEPER_CODE. Change it there, and restart.")
    if request.form.get("edition", codes.edition()) != codes.edition():
        if not typed or codes.is_current(typed):
            return ""  # a second tap: the code that this form showed has been changed
        return "The code was changed after you opened this page. It is now the one above."
    if typed and not (len(codes.plain(typed)) >= MIN_CODE and len(typed) <= MAX_CODE):
        return f"A code needs {MIN_CODE} to {MAX_CODE} characters, not counting spaces or dashes."
    if typed and codes.is_current(typed):
        return "That is the code already. Capitals, spaces and dashes make no difference."
    try:
        codes.change(typed or codes.new_code())
    except StorageError as error:
        raise RefusedError(f"The code was not changed. Scorekeeper {error}") from error
    guard.sign_in()
    long_poll.polls().wake_all()
    return ""
