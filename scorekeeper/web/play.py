"""A game in play: its one document, the entries sent from it, and the plain pages behind it."""

from typing import Any

from flask import Blueprint, Response, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.rules.entries import Entry, Hand, WentOut
from scorekeeper.scorebook import games
from scorekeeper.scorebook.saved import SavedGame
from scorekeeper.web import access, narration
from scorekeeper.web.entry_form import EntryForm
from scorekeeper.web.errors import wants_json
from scorekeeper.web.page_data import page_data

pages = Blueprint("play", __name__, url_prefix="/games/<key>")

VIEWS = ("table", "sheet", "more")


@pages.get("")
def game(key: str) -> ResponseReturnValue:
    saved = games.load(key)
    if wants_json():
        return jsonify(_update(saved))
    return render_template("game/page.html", view=_view() or "table", **_context(saved))


@pages.post("/entries")
def add_entry(key: str) -> ResponseReturnValue:
    form = EntryForm(request.form)
    try:
        entry = form.to_entry()
        saved = games.record(key, entry, access.device())
    except RefusedError as refusal:
        return _refuse(games.load(key), form, refusal), 422 if form.errors else 409
    return jsonify(_update(saved)) if wants_json() else redirect(_next_page(saved, entry), 303)


@pages.get("/score")
def score(key: str) -> ResponseReturnValue:
    """One player's round as plain forms. With scripts on, the keypad opens instead."""
    return _score_page(games.load(key), EntryForm()) or abort(404)


@pages.get("/changes")
def changes(key: str) -> ResponseReturnValue:
    saved = games.load(key)
    lines = [
        (saved.stamps[entry.id].at, text, undone)
        for entry, text, undone in narration.changes(saved.game)
    ]
    return render_template("changes.html", key=key, lines=lines[::-1])


@pages.post("/rematch")
def rematch(key: str) -> ResponseReturnValue:
    return redirect(url_for(".game", key=games.rematch(key)), 303)


def _view() -> str | None:
    view = request.args.get("view")
    return view if view in VIEWS else None


def _context(saved: SavedGame) -> dict[str, Any]:
    last = saved.last_action_of(access.device())
    return {
        "key": saved.key,
        "game": saved.game,
        "last": last,
        "last_words": last and narration.describe(saved.game, last),
        "data": page_data(saved.game, last),
    }


def _update(saved: SavedGame) -> dict[str, Any]:
    """What the script needs to bring its page up to date."""
    context = _context(saved)
    return {"html": render_template("game/views.html", **context), "data": context["data"]}


def _refuse(saved: SavedGame, form: EntryForm, refusal: RefusedError) -> Response | str:
    problem: dict[str, Any] = {"text": str(refusal)}
    if isinstance(refusal, QuestionError):
        problem |= {"yes": refusal.yes, "amend": refusal.amend}
    if wants_json():
        return jsonify(_update(saved) | {"problem": problem})
    return _score_page(saved, form, problem) or render_template(
        "problem.html", key=saved.key, problem=problem, view=_view()
    )


def _score_page(saved: SavedGame, form: EntryForm, problem: object = None) -> str | None:
    """The page of the round and seat in the address, if there is such a score to enter."""
    game = saved.game
    rounds = {round.number: round for round in game.counted}
    round = rounds.get(request.args.get("round", 0, type=int))
    seat = request.args.get("seat", -1, type=int)
    if round is None or seat not in game.seats:
        return None
    return render_template(
        "score.html",
        key=saved.key,
        game=game,
        round=round,
        seat=seat,
        form=form,
        problem=problem,
        view=_view(),
    )


def _next_page(saved: SavedGame, entry: Entry) -> str:
    """Without scripts, counting goes from one missing hand to the next."""
    if isinstance(entry, Hand | WentOut):
        round = saved.game.rounds[entry.round - 1]
        if round.missing:
            seat = round.missing[0]
            return url_for(".score", key=saved.key, round=entry.round, seat=seat, view=_view())
    return url_for(".game", key=saved.key, view=_view())
