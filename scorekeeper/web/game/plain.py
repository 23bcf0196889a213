"""A game as plain pages and forms, which work with scripts off."""

from typing import Any

from flask import (
    Blueprint,
    abort,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from scorekeeper.rules.entries import Entry, Hand, WentOut
from scorekeeper.scorebook import games, snapshots
from scorekeeper.scorebook.snapshots import Snapshot
from scorekeeper.scorebook.stored_games import IMPORTER
from scorekeeper.web.access.guard import open_to_guests
from scorekeeper.web.game import narration
from scorekeeper.web.game.entry_form import EntryForm

pages = Blueprint("plain", __name__, url_prefix="/games/<key>")

VIEWS = ("table", "sheet", "more", "bonus", "call", "me")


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


def view() -> str | None:
    asked = request.args.get("view")
    return asked if asked in VIEWS else None


def refusal(snapshot: Snapshot, form: EntryForm, problem: dict[str, Any]) -> str:
    from_score_page = "kind" not in request.args and _score_page(snapshot, form, problem)
    return from_score_page or render_template(
        "problem.html", key=snapshot.saved.key, problem=problem, view=view()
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
        view=view(),
    )


def next_page(snapshot: Snapshot, entry: Entry) -> str:
    """Without scripts, counting goes from one missing hand to the next."""
    key = snapshot.saved.key
    if isinstance(entry, Hand | WentOut):
        for round in snapshot.saved.game.rounds:
            if round.number == entry.round and round.missing:
                seat = round.missing[0]
                return url_for("plain.score", key=key, round=entry.round, seat=seat, view=view())
    return url_for("play.game", key=key, view=view())
