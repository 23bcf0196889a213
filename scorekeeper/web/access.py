"""Only the household gets in: every address but the static files asks for its code.

Loopback gets no free pass, because behind a proxy everyone looks local.
"""

import hmac
import secrets
import threading
from time import monotonic
from urllib.parse import quote, urlencode

from flask import Flask, current_app, jsonify, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from scorekeeper.web.errors import wants_json

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # without the look-alikes i, l, o, 0 and 1


def new_code() -> str:
    """Nine characters in three groups: 44 bits."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(3)) for _ in range(3))


class Throttle:
    """Allows each address ten guesses a minute, and all of them together a hundred."""

    def __init__(self) -> None:
        self._guesses: list[tuple[float, str]] = []
        self._lock = threading.Lock()

    def allows(self, address: str) -> bool:
        with self._lock:
            now = monotonic()
            self._guesses = [(at, who) for at, who in self._guesses if now - at < 60]
            if len(self._guesses) >= 100 or sum(who == address for _, who in self._guesses) >= 10:
                return False
            self._guesses.append((now, address))
            return True

    def forgive(self, address: str) -> None:
        """The last guess was right. A full table signing in is no attack."""
        with self._lock:
            if mine := [guess for guess in self._guesses if guess[1] == address]:
                self._guesses.remove(mine[-1])


def install(app: Flask) -> None:
    app.extensions["throttle"] = Throttle()
    app.before_request(_guard)


def device() -> str:
    """Tells this phone from the others, so that Undo takes back its own actions."""
    return str(session["device"])


def _guard() -> ResponseReturnValue | None:
    if request.endpoint == "static":
        return None
    # The cookie holds a proof of the code, so changing the code signs every device out.
    proof = _proof(current_app.config["HOUSEHOLD_CODE"])
    signed_in = session.get("household") == proof
    guess = request.args.get("code")
    if guess is None:
        return None if signed_in else _ask(403)
    if not signed_in:
        throttle, address = current_app.extensions["throttle"], request.remote_addr or ""
        if not throttle.allows(address):
            return _ask(429, guess, "Too many tries. Wait a minute, then try again.")
        if not hmac.compare_digest(_proof(guess), proof):
            return _ask(403, guess, "That is not the code. Check it and try again.")
        throttle.forgive(address)
        session["household"] = proof
        session.setdefault("device", secrets.token_hex(8))
        session.permanent = True
    query = urlencode({key: value for key, value in request.args.items() if key != "code"})
    return redirect(quote(request.script_root + request.path) + (query and f"?{query}"), 303)


def _proof(code: str) -> str:
    """Case, spaces and dashes do not matter."""
    plain = "".join(code.casefold().replace("-", " ").split()) or code
    return hmac.new(current_app.config["SECRET_KEY"].encode(), plain.encode(), "sha256").hexdigest()


def _ask(status: int, typed: str = "", error: str = "") -> ResponseReturnValue:
    if wants_json():
        return jsonify(error="This phone is signed out. Reload the page to sign in."), status
    return render_template("code.html", typed=typed, error=error), status
