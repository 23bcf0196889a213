"""Whatever goes wrong, answer in plain words: as a page, or as JSON to the game's script."""

from flask import Flask, current_app, jsonify, make_response, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException, SecurityError

from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.scorebook import guests, wastebin
from scorekeeper.scorebook.stored_games import NoSuchGameError
from scorekeeper.storage.damage import DamagedGameError

MAX_REQUEST = 64 * 1024
MAX_IMPORT = 20 * 1024 * 1024

_WORDING = {
    404: ("Nothing here", "There is no page at this address."),
    405: ("Nothing here", "This address cannot be used that way."),
    413: (
        "That is too much",
        f"A request may be {MAX_REQUEST >> 10} KB at most, and an import {MAX_IMPORT >> 20} MB.",
    ),
    500: ("Something went wrong", "It is our fault. The scores saved so far are safe."),
}


def wants_json() -> bool:
    return request.accept_mimetypes.best == "application/json"


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(SecurityError, _wrong_host)
    app.register_error_handler(CSRFError, _stale_form)
    app.register_error_handler(NoSuchGameError, _no_such_game)
    app.register_error_handler(DamagedGameError, _damaged_game)
    app.register_error_handler(RefusedError, _refused)
    app.register_error_handler(OperationalError, _database_trouble)


def answer(status: int, title: str, text: str, **facts: object) -> ResponseReturnValue:
    """An error as a page or as JSON. The `facts` go to the template or into the JSON."""
    if wants_json():
        return jsonify(error=text, **facts), status
    return render_template("error.html", title=title, text=text, **facts), status


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    title, text = _WORDING.get(status, (error.name, error.description or ""))
    response = make_response(answer(status, title, text))
    response.allow.update(getattr(error, "valid_methods", None) or ())
    return response


def _wrong_host(_error: SecurityError) -> ResponseReturnValue:
    """Answer in plain text, since no address of a style sheet can be built for such a host."""
    text = f"This scorebook answers only at {current_app.config['PUBLIC_URL'] or 'a valid host'}"
    return text, 400, {"Content-Type": "text/plain; charset=utf-8"}


def _stale_form(_error: CSRFError) -> ResponseReturnValue:
    text = "That page was out of date. Reload it and try again."
    return answer(400, "Not saved", text, stale_token=True)


def why_gone(key: str) -> tuple[str, str]:
    """Why there is no game with this key: a word for the phone's script, and a sentence."""
    if guests.invitation(key):
        return "binned", "This game is in the bin."
    if wastebin.was_deleted(key):
        return "deleted", "This game was deleted for good."
    return "unknown", "This scorebook has no game at this address."


def _no_such_game(error: NoSuchGameError) -> ResponseReturnValue:
    why, text = why_gone(error.args[0])
    return answer(404, "No such game" if why == "unknown" else "Deleted", text, gone=why)


def _damaged_game(error: DamagedGameError) -> ResponseReturnValue:
    current_app.logger.error("%s The cause: %r", error, error.__cause__)
    text = f"{error} It cannot be opened. The other games are not affected."
    return answer(500, "A damaged game", text, damaged=True, key=error.key)


def problem(refusal: RefusedError) -> dict[str, object]:
    """A refusal or a question, as the JSON that the phone shows in a dialog."""
    if isinstance(refusal, QuestionError):
        return {"text": str(refusal), "yes": refusal.yes, "no": refusal.no, "amend": refusal.amend}
    return {"text": str(refusal)}


def _refused(error: RefusedError) -> ResponseReturnValue:
    return answer(409, "Not done", str(error))


def _database_trouble(error: OperationalError) -> ResponseReturnValue:
    current_app.logger.error("The database failed: %s", error.orig)
    hint = " Its disk may be full." if "I/O" in str(error.orig) else ""
    return answer(503, "Not saved", f"The computer that keeps the scores says: {error.orig}.{hint}")
