"""Who gets in: the household everywhere, and a guest to the views that are opened to guests.

Loopback gets no free pass, because behind a proxy everyone looks local. The cookie holds proofs
that depend on the code, so changing the code signs every device out, guests too.
"""

import hmac
import secrets
from collections.abc import Callable
from typing import Any, Literal, TypeVar
from urllib.parse import quote, urlencode

from flask import Flask, current_app, g, jsonify, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import SecurityError

from scorekeeper.scorebook import guests
from scorekeeper.web.access.throttle import Throttle
from scorekeeper.web.errors import answer, wants_json

Role = Literal["household", "guest", "reader"]
View = TypeVar("View", bound=Callable[..., Any])

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # without the look-alikes i, l, o, 0 and 1
_PASSES_KEPT = 30  # a cookie holds 4 KB

_guest_views: set[Callable[..., Any]] = set()


def new_code() -> str:
    """Nine characters in three groups: 44 bits."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(3)) for _ in range(3))


def plain(code: str) -> str:
    """Case, spaces and dashes do not matter."""
    return "".join(code.casefold().replace("-", " ").split()) or code


def install(app: Flask) -> None:
    app.extensions["throttle"] = Throttle()
    app.before_request(check)


def open_to_guests(view: View) -> View:
    """Let in the guests of the game whose `key` is in the address."""
    _guest_views.add(view)
    return view


def role() -> Role:
    found: Role = g.role
    return found


def device() -> str:
    """Tells this phone from the others, so that Undo takes back its own actions."""
    return str(session["device"])


def guest_pass(secret: str) -> str:
    return _proof(f"{current_app.config['HOUSEHOLD_CODE']}\n{secret}")[:20]


def sign_in() -> None:
    _remember(household=_household_proof())


def check() -> ResponseReturnValue | None:
    if request.endpoint == "static" or isinstance(request.routing_exception, SecurityError):
        return None
    signed_in = session.get("household") == _household_proof()
    key = (request.view_args or {}).get("key")
    refusal = None
    if signed_in:
        g.role = "household"
    elif "code" in request.args:
        refusal = _try_code(request.args["code"])
    elif key and current_app.view_functions[request.endpoint or ""] in _guest_views:
        refusal = _try_guest(key)
    else:
        refusal = _ask(403)
    if refusal or not request.args.keys() & {"code", "guest"}:
        return refusal
    query = urlencode({k: value for k, value in request.args.items() if k not in ("code", "guest")})
    return redirect(quote(request.script_root + request.path) + (query and f"?{query}"), 303)


def _try_code(guess: str) -> ResponseReturnValue | None:
    throttle, address = current_app.extensions["throttle"], request.remote_addr or ""
    if not throttle.allows(address):
        return _ask(429, guess, "Too many tries. Wait a minute, then try again.")
    if not hmac.compare_digest(_proof(guess), _household_proof()):
        return _ask(403, guess, "That is not the code. Check it and try again.")
    throttle.forgive(address)
    sign_in()
    return None


def _try_guest(key: str) -> ResponseReturnValue | None:
    invitation, held = guests.invitation(key), session.get("passes", [])
    # A pass that is first shown after the game's hour is marked, and leads into no rematch.
    if invitation and not {wanted := guest_pass(invitation.secret), f"late {wanted}"} & set(held):
        shown = request.args.get("guest", "")
        follows = invitation.secret_before and guest_pass(invitation.secret_before) in held
        if follows or hmac.compare_digest(shown.encode(), wanted.encode()):
            _remember(
                passes=[*held, wanted if invitation.may_score else f"late {wanted}"][-_PASSES_KEPT:]
            )
        else:
            invitation = None
    if invitation is None:
        return _ask(403, lapsed="guest" in request.args or bool(held))
    g.role = "guest" if invitation.may_score else "reader"
    if request.method == "POST" and not invitation.may_score:
        return answer(
            403, "Not saved", "This game ended over an hour ago. Guests can only read it."
        )
    return None


def _remember(**proofs: object) -> None:
    session.update(proofs)
    session.setdefault("device", secrets.token_hex(8))
    session.permanent = True


def _household_proof() -> str:
    return _proof(current_app.config["HOUSEHOLD_CODE"])


def _proof(code: str) -> str:
    key = current_app.config["SECRET_KEY"].encode()
    return hmac.new(key, plain(code).encode(), "sha256").hexdigest()


def _ask(
    status: int, typed: str = "", error: str = "", *, lapsed: bool = False
) -> ResponseReturnValue:
    if not wants_json():
        return render_template("code.html", typed=typed, error=error, lapsed=lapsed), status
    if lapsed:
        return jsonify(error="This guest link no longer works. Scan the new one."), status
    return jsonify(error="This phone is signed out. Reload the page to sign in."), status
