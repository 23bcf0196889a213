"""Tell a phone truly why it is not let in, and where it can go instead."""

from flask import jsonify, render_template, request, session
from flask.typing import ResponseReturnValue

from scorekeeper.web.access import codes, cookie, passes
from scorekeeper.web.errors import wants_json, why_gone

_RESCAN = "Ask the host to tap More, then Share, and scan the code there."


def shut_out(game: str | None = None) -> ResponseReturnValue:
    """Refuse a phone. `game` is the key in the address, if guests may go there."""
    why, text = _reason(game)
    if wants_json():
        text = text or "This phone is signed out. Sign in with the household code."
        return jsonify(error=text, shut_out=why), 403
    return render_template("code.html", reason=text, own_game=passes.open_game()), 403


def wrong_code(status: int, typed: str, error: str) -> ResponseReturnValue:
    if wants_json():
        return jsonify(error=error), status
    html = render_template("code.html", typed=typed, error=error, own_game=passes.open_game())
    return html, status


def game_is_gone(key: str) -> ResponseReturnValue:
    why, text = why_gone(key)
    if wants_json():
        return jsonify(error=text, gone=why, **cookie.greeting()), 404
    return render_template("code.html", reason=text, own_game=passes.open_game()), 404


def _reason(game: str | None) -> tuple[str, str]:
    """Why it is refused: a word for the script, and a sentence unless it is a stranger."""
    edition = session.get("edition")
    if edition and edition != codes.edition():
        return "code", f"The household code was changed, which ended every guest link. {_RESCAN}"
    if "household" in session and not edition:
        return "code", "The household code was changed, so this phone is signed out."
    if game and (passes.held() or "guest" in request.args) and not passes.were_revoked(game):
        return "link", f"Your guest link does not open this game. {_RESCAN}"
    if not game and passes.open_game():
        return "household", "A guest link opens only its game. The rest needs the household code."
    if not passes.games():
        return "stranger", ""
    if passes.were_revoked(game or passes.games()[-1]):
        return "link", f"Your guest link no longer works. {_RESCAN}"
    return "link", "The game that you were a guest of is no longer here."
