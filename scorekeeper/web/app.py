"""The app factory."""

import hashlib
import mimetypes
import secrets
from datetime import timedelta
from pathlib import Path

from flask import Flask, Response, request
from flask_compress import Compress
from flask_wtf import CSRFProtect

from scorekeeper.storage import database, folder
from scorekeeper.web import access, errors, filters, home, play

ROOT = folder.PACKAGE if folder.INSTALLED else folder.PACKAGE.parent
YEAR = timedelta(days=365)
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def make_app(data_dir: Path, code: str | None = None) -> Flask:
    """The app on this data folder, with its own household code or this one.

    Raises StorageError.
    """
    folder.prepare(data_dir)
    static_files = sorted(filter(Path.is_file, (ROOT / "static").rglob("*")))
    app = Flask(
        "scorekeeper",
        instance_path=str(data_dir),
        template_folder=ROOT / "templates",
        static_folder=ROOT / "static",
        # The address changes with the files, so phones may keep them for good.
        static_url_path=f"/static/{_digest(*map(Path.read_bytes, static_files))}",
    )
    secret = folder.keep_secret(data_dir / "secret-key", secrets.token_hex)
    app.config.update(
        SECRET_KEY=secret,
        HOUSEHOLD_CODE=(code or "").strip()
        or folder.keep_secret(data_dir / "household-code", access.new_code),
        MAX_CONTENT_LENGTH=errors.MAX_REQUEST,
        PERMANENT_SESSION_LIFETIME=YEAR,
        # Cookies ignore ports, so two scorebooks on one computer need two names.
        SESSION_COOKIE_NAME=f"scorekeeper-{_digest(secret.encode())}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,  # the default is an hour, and a game lasts two
    )
    # Windows may call .js plain text, which browsers refuse to run as a module.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("application/manifest+json", ".webmanifest")

    database.connect(app, data_dir)
    access.install(app)  # before CSRF, so that an outsider is asked for the code
    CSRFProtect(app)
    Compress(app)
    errors.install(app)
    filters.install(app)
    app.after_request(_add_headers)
    app.register_blueprint(home.pages)
    app.register_blueprint(play.pages)
    return app


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:8]


def _add_headers(response: Response) -> Response:
    lasting = request.endpoint == "static" and response.status_code < 400
    response.headers.update(
        {
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-store",
            "Content-Security-Policy": POLICY,
            "Referrer-Policy": "same-origin",  # no-referrer makes forms send `Origin: null`
            "X-Content-Type-Options": "nosniff",
        }
    )
    return response
