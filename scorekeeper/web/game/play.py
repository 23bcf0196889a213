"""A game in play: its one document, and the entries sent from it."""

from typing import Any

from flask import (
    Blueprint,
    Response,
    current_app,
    jsonify,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.rules.entries import Entry, LineupEntry, RuleChange, Undo
from scorekeeper.scorebook import games, snapshots
from scorekeeper.scorebook.snapshots import Snapshot
from scorekeeper.scorebook.transaction import stop_reading
from scorekeeper.web import clock
from scorekeeper.web.access import guard
from scorekeeper.web.access.guard import open_to_guests
from scorekeeper.web.errors import wants_json
from scorekeeper.web.game import long_poll, plain
from scorekeeper.web.game.entry_form import EntryForm
from scorekeeper.web.game.state import update

pages = Blueprint("play", __name__, url_prefix="/games/<key>")


@pages.before_request
def _turn_away_old_scripts() -> ResponseReturnValue | None:
    """A page from before an upgrade cannot use today's replies. Its taps wait for the reload."""
    script = request.headers.get("X-Script", "")
    if wants_json() and request.referrer and f"{current_app.static_url_path}/" not in script:
        return jsonify(error="Scorekeeper was updated. Please reload this page."), 409
    return None


@pages.get("")
@open_to_guests
def game(key: str) -> ResponseReturnValue:
    if not wants_json():
        snapshot = snapshots.take(key)
        return render_template(
            "game/page.html",
            key=key,
            game=snapshot.saved.game,
            view=plain.view() or "table",
            **update(snapshot),
        )
    bells = long_poll.bells()
    bell, snapshot = bells.of(key), snapshots.take(key)
    if request.args.get("since") != snapshot.tag:
        return jsonify(**update(snapshot), retry=bells.next_turn() if bells.full else 0)
    stop_reading()
    if not bells.wait(bell):
        return jsonify(retry=bells.next_turn())
    # The link may have been revoked meanwhile.
    return guard.check() or jsonify(update(snapshots.take(key)))


@pages.post("/entries")
@open_to_guests
def add_entry(key: str) -> ResponseReturnValue:
    # The game's buttons share one form, and carry their own fields in the address.
    sent = request.form.copy()
    for name, value in request.args.items():
        sent.setdefault(name, value)
    form = EntryForm(sent)
    try:
        entry = form.to_entry()
        _check_role(key, entry)
        snapshot = games.record(key, entry, guard.device(), sent.get("seen", type=int))
    except RefusedError as refusal:
        problem: dict[str, Any] = {"text": str(refusal)}
        if isinstance(refusal, QuestionError):
            problem |= {"yes": refusal.yes, "no": refusal.no, "amend": refusal.amend}
        return _refuse(snapshots.take(key), form, problem), 422 if form.errors else 409
    if wants_json():
        return jsonify(update(snapshot) | {"new": entry.id in snapshot.saved.stamps})
    return redirect(plain.next_page(snapshot, entry), 303)


@pages.post("/rematch")
@open_to_guests
def rematch(key: str) -> ResponseReturnValue:
    return redirect(url_for(".game", key=games.rematch(key, clock.zone())), 303)


def _check_role(key: str, entry: Entry) -> None:
    if guard.role() != "household":
        about = games.load(key).game.in_force.get(entry.target) if type(entry) is Undo else entry
        if isinstance(about, LineupEntry | RuleChange):
            raise RefusedError("A guest keeps score, but cannot change the players or the rules.")


def _refuse(snapshot: Snapshot, form: EntryForm, problem: dict[str, Any]) -> Response | str:
    if wants_json():
        return jsonify(update(snapshot) | {"problem": problem})
    return plain.refusal(snapshot, form, problem)
