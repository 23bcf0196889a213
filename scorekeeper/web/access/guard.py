"""Who gets in: the household everywhere, and a guest to the views that are opened to guests.

Loopback gets no free pass, because behind a proxy everyone looks local. The cookie holds proofs
that depend on the code, so changing the code signs every device out, guests too.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeVar
from urllib.parse import quote, urlencode

from flask import Flask, current_app, g, redirect, request, session
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import SecurityError

from scorekeeper.scorebook import guests
from scorekeeper.web.access import addresses, codes, cookie, passes, refusals
from scorekeeper.web.access.throttle import Throttle
from scorekeeper.web.errors import answer

Role = Literal["household", "guest", "reader"]
View = TypeVar("View", bound=Callable[..., Any])

_guest_views: set[Callable[..., Any]] = set()
_any_time_views: set[Callable[..., Any]] = set()
_public_views: set[Callable[..., Any]] = set()


def install(app: Flask) -> None:
    app.session_interface = cookie.Sessions()
    app.extensions["throttle"] = Throttle()
    app.before_request(check)


def open_to_guests(view: View) -> View:
    """Let in the guests of the game whose `key` is in the address."""
    _guest_views.add(view)
    return view


def open_to_guests_at_any_time(view: View) -> View:
    """Also after the guests' hour, or with the game in the bin. The view must check both."""
    _any_time_views.add(view)
    return open_to_guests(view)


def public(view: View) -> View:
    """Let anyone in, without a look at the cookie. The view must hold no scores and no token."""
    _public_views.add(view)
    return view


def role() -> Role:
    found: Role = g.role
    return found


def device() -> str:
    """Tells this phone from the others, so that Undo takes back its own actions."""
    return str(session["device"])


def sign_in() -> None:
    cookie.remember(household=codes.household_proof(), edition=None)


def check() -> ResponseReturnValue | None:
    view = current_app.view_functions.get(request.endpoint or "")
    wrong_host = isinstance(request.routing_exception, SecurityError)
    if request.endpoint == "static" or view in _public_views or wrong_host:
        return None
    codes.refresh()
    key = (request.view_args or {}).get("key")
    refusal = None
    if session.get("household") == codes.household_proof():
        g.role = "household"
        addresses.note_visit()
    elif "code" in request.args:
        refusal = _try_code(request.args["code"])
    elif key and view in _guest_views:
        refusal = _try_guest(key, at_any_time=view in _any_time_views)
    else:
        refusal = refusals.shut_out()
    if refusal or not request.args.keys() & {"code", "guest"}:
        return refusal
    query = urlencode({k: value for k, value in request.args.items() if k not in ("code", "guest")})
    return redirect(quote(request.script_root + request.path) + (query and f"?{query}"), 303)


def _try_code(guess: str) -> ResponseReturnValue | None:
    throttle, address = current_app.extensions["throttle"], request.remote_addr or ""
    if not throttle.allows(address):
        return refusals.wrong_code(429, guess, "Too many tries. Wait a minute, then try again.")
    if not codes.is_current(guess):
        return refusals.wrong_code(403, guess, "That is not the code. Check it and try again.")
    throttle.forgive(address)
    sign_in()
    return None


def _try_guest(key: str, at_any_time: bool) -> ResponseReturnValue | None:
    invitation = guests.invitation(key)
    if invitation is None:
        return refusals.game_is_gone(key) if key in passes.games() else refusals.shut_out(key)
    if not passes.admit(key, invitation):
        return refusals.shut_out(key)
    g.role = "guest" if invitation.may_score else "reader"
    if at_any_time:
        return None
    if invitation.binned:
        return refusals.game_is_gone(key)
    if request.method == "POST" and not invitation.may_score:
        text = "This game ended over an hour ago. Guests can only read it."
        return answer(403, "Not saved", text, too_late=True)
    return None
