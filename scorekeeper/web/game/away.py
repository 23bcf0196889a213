"""What a phone keeps in order to play away from the server."""

from flask import Blueprint, Response, current_app, jsonify, make_response, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.web import assets
from scorekeeper.web.access import cookie, guard
from scorekeeper.web.game import state

pages = Blueprint("away", __name__)


@pages.get("/app")
@guard.public
def shell() -> Response:
    """The empty app. Touching the session would add `Vary: Cookie`, and defeat the cache."""
    return assets.keep_for_good(make_response(render_template("shell.html")))


@pages.get("/app/files")
@guard.public
def files() -> Response:
    """List the files that a phone must keep. The page comes last, after all that it needs."""
    return jsonify(files=_shell_files())


@pages.get("/app/worker.js")
@guard.public
def worker() -> Response:
    script = assets.worker_script(str(current_app.static_url_path), _shell_files())
    return Response(script, mimetype="text/javascript", headers={"Service-Worker-Allowed": "/"})


@pages.get("/app/pack")
def pack() -> ResponseReturnValue:
    cookie.remember()  # a phone in use stays signed in for another year
    return jsonify(**cookie.greeting(), pack=state.pack())


def _shell_files() -> list[str]:
    return [*(url_for("static", filename=name) for name in assets.SHELL_FILES), url_for(".shell")]
