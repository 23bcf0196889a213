"""The app factory."""

import hashlib
import secrets
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, Response, request
from flask_wtf import CSRFProtect

from scorekeeper.scorebook import results
from scorekeeper.storage import database, folder
from scorekeeper.web import assets, errors, health, templating
from scorekeeper.web.access import codes, guard, sharing
from scorekeeper.web.game import (
    away,
    handing_in,
    long_poll,
    new_game,
    plain,
    play,
    seats,
    second_versions,
)
from scorekeeper.web.history import games, home, players, statistics
from scorekeeper.web.rules import editor, pages
from scorekeeper.web.transfer import exporting, importing

YEAR = timedelta(days=365)
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-src 'self'; frame-ancestors 'self'"
)


def make_app(data_dir: Path, code: str | None = None, public_url: str | None = None) -> Flask:
    """The app on this data folder, with its own household code or this one.

    Raises StorageError.
    """
    folder.prepare(data_dir)
    app = Flask(
        "scorekeeper",
        instance_path=str(data_dir),
        template_folder=assets.TEMPLATES,
        static_folder=assets.STATIC,
        static_url_path=assets.url_path(),
    )
    secret = folder.keep_secret(data_dir / "secret-key", secrets.token_hex)
    app.config.update(
        SECRET_KEY=secret,
        HOUSEHOLD_CODE=(code or "").strip()
        or folder.keep_secret(data_dir / folder.CODE, codes.new_code),
        CODE_IS_FIXED=bool((code or "").strip()),
        PUBLIC_URL=public_url,
        MAX_CONTENT_LENGTH=errors.MAX_REQUEST,
        PERMANENT_SESSION_LIFETIME=YEAR,
        # Cookies ignore ports, so two scorebooks on one computer need two names.
        SESSION_COOKIE_NAME=f"scorekeeper-{hashlib.sha256(secret.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,  # the default is an hour, and a game lasts two
    )

    if public_url:
        public = urlsplit(public_url)
        app.config.update(
            TRUSTED_HOSTS=[public.hostname], SESSION_COOKIE_SECURE=public.scheme == "https"
        )

    database.connect(app, data_dir)
    with app.app_context():
        results.work_out_stale()
    app.before_request(health.under_any_host_name)
    guard.install(app)  # before CSRF, so that an outsider is asked for the code
    app.before_request(_allow_files)
    CSRFProtect(app)
    app.after_request(assets.compress)
    errors.install(app)
    templating.install(app)
    long_poll.install(app)
    app.after_request(_add_headers)
    for area in (
        home,
        new_game,
        play,
        plain,
        away,
        handing_in,
        second_versions,
        seats,
        pages,
        editor,
        sharing,
        games,
        players,
        statistics,
        importing,
        exporting,
        health,
    ):
        app.register_blueprint(area.pages)
    return app


def _allow_files() -> None:
    if request.blueprint in ("importing", "handing_in"):
        request.max_content_length = request.max_form_memory_size = errors.MAX_IMPORT


def _add_headers(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code < 400:
        return assets.keep_for_good(response)
    # Back can show a POST's answer again, without resending it, only if the browser kept it.
    keeping = "private, no-cache" if request.method == "POST" else "no-store"
    response.headers.setdefault("Cache-Control", keeping)
    response.headers.update(
        {
            "Content-Security-Policy": POLICY,
            "Referrer-Policy": "same-origin",  # no-referrer makes forms send `Origin: null`
            "X-Content-Type-Options": "nosniff",
        }
    )
    return response
