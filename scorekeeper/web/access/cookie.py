"""The signed cookie in which a phone carries its proofs."""

import secrets
from datetime import UTC, datetime

from flask import Flask, Request, current_app, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf.csrf import generate_csrf
from itsdangerous import BadSignature


class Sessions(SecureCookieSessionInterface):
    """Flask's sessions, except that a cookie dated in the future is accepted.

    A computer with no clock battery, such as a Raspberry Pi, steps back after a power cut.
    """

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        serializer = self.get_signing_serializer(app)
        assert serializer, "the app has a secret key"
        try:
            cookie = request.cookies.get(self.get_cookie_name(app), "")
            data, signed_at = serializer.loads(cookie, return_timestamp=True)
        except BadSignature:
            return self.session_class()
        expired = datetime.now(UTC) - signed_at > app.permanent_session_lifetime
        return self.session_class(None if expired else data)


def remember(**proofs: object) -> None:
    session.update(proofs)
    session.setdefault("device", secrets.token_hex(8))
    session.permanent = True
    generate_csrf()  # now, or two requests at once could each make a token, and one be lost


def greeting() -> dict[str, object]:
    """What the answers to a phone carry. By `release`, its app knows when to renew itself."""
    demo = current_app.config.get("DEMO", False)
    return {"csrf": generate_csrf(), "release": current_app.static_url_path, "demo": demo}
