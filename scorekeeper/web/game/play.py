"""A game in play: its one document, the entries sent from it, and the plain pages behind it."""

from typing import Any

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    jsonify,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.rules.entries import Entry, Hand, LineupEntry, RuleChange, Undo, WentOut
from scorekeeper.scorebook import games, snapshots
from scorekeeper.scorebook.snapshots import Snapshot
from scorekeeper.scorebook.stored_games import IMPORTER
from scorekeeper.scorebook.transaction import stop_reading
from scorekeeper.web import clock
from scorekeeper.web.access import guard
from scorekeeper.web.access.guard import open_to_guests
from scorekeeper.web.errors import wants_json
from scorekeeper.web.game import long_poll, narration
from scorekeeper.web.game.entry_form import EntryForm
from scorekeeper.web.game.state import update

pages = Blueprint("play", __name__, url_prefix="/games/<key>")

VIEWS = ("table", "sheet", "more", "bonus", "call", "me")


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
            view=_view() or "table",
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
        snapshot = games.record(key, entry, guard.device())
    except RefusedError as refusal:
        problem: dict[str, Any] = {"text": str(refusal)}
        if isinstance(refusal, QuestionError):
            problem |= {"yes": refusal.yes, "no": refusal.no, "amend": refusal.amend}
        return _refuse(snapshots.take(key), form, problem), 422 if form.errors else 409
    if wants_json():
        return jsonify(update(snapshot) | {"new": entry.id in snapshot.saved.stamps})
    return redirect(_next_page(snapshot, entry), 303)


@pages.get("/score")
@open_to_guests
def score(key: str) -> ResponseReturnValue:
    """One player's round as plain forms. With scripts on, the keypad opens instead."""
    return _score_page(snapshots.take(key), EntryForm()) or abort(404)


@pages.get("/changes")
@open_to_guests
def changes(key: str) -> ResponseReturnValue:
    saved = games.load(key)
    zone = saved.started_at.tzinfo
    times = {id: s.at.astimezone(zone) for id, s in saved.stamps.items() if s.device != IMPORTER}
    lines = [(times.get(e.id), text, undone) for e, text, undone in narration.changes(saved.game)]
    return render_template("changes.html", key=key, lines=lines[::-1])


@pages.post("/rematch")
@open_to_guests
def rematch(key: str) -> ResponseReturnValue:
    return redirect(url_for(".game", key=games.rematch(key, clock.zone())), 303)


def _view() -> str | None:
    view = request.args.get("view")
    return view if view in VIEWS else None


def _check_role(key: str, entry: Entry) -> None:
    if guard.role() != "household":
        about = games.load(key).game.in_force.get(entry.target) if type(entry) is Undo else entry
        if isinstance(about, LineupEntry | RuleChange):
            raise RefusedError("A guest keeps score, but cannot change the players or the rules.")


def _refuse(snapshot: Snapshot, form: EntryForm, problem: dict[str, Any]) -> Response | str:
    if wants_json():
        return jsonify(update(snapshot) | {"problem": problem})
    from_score_page = "kind" not in request.args and _score_page(snapshot, form, problem)
    return from_score_page or render_template(
        "problem.html", key=snapshot.saved.key, problem=problem, view=_view()
    )


def _score_page(snapshot: Snapshot, form: EntryForm, problem: object = None) -> str | None:
    """The page of the round and seat in the address, if there is such a score to enter."""
    game = snapshot.saved.game
    rounds = {round.number: round for round in game.counted}
    round = rounds.get(request.args.get("round", 0, type=int))
    seat = request.args.get("seat", -1, type=int)
    if round is None or seat not in round.seats:
        return None
    return render_template(
        "score.html",
        key=snapshot.saved.key,
        game=game,
        round=round,
        seat=seat,
        form=form,
        problem=problem,
        view=_view(),
    )


def _next_page(snapshot: Snapshot, entry: Entry) -> str:
    """Without scripts, counting goes from one missing hand to the next."""
    key = snapshot.saved.key
    if isinstance(entry, Hand | WentOut):
        for round in snapshot.saved.game.rounds:
            if round.number == entry.round and round.missing:
                seat = round.missing[0]
                return url_for(".score", key=key, round=entry.round, seat=seat, view=_view())
    return url_for(".game", key=key, view=_view())
