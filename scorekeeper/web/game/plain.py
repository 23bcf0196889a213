"""A game as plain pages and forms, for a browser with no scripts, or too old for ours."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.entries import Entry, Hand, WentOut
from scorekeeper.scorebook import games
from scorekeeper.scorebook.games import LinkedGame
from scorekeeper.scorebook.stored_games import IMPORTER, SavedGame
from scorekeeper.web.access import cookie, guard
from scorekeeper.web.access.guard import open_to_guests
from scorekeeper.web.game import entry_form, narration, state
from scorekeeper.web.game.entry_form import Fields

pages = Blueprint("plain", __name__, url_prefix="/games/<key>")

VIEWS = ("table", "sheet", "more", "bonus", "call", "me", "recap")


def sheet(linked: LinkedGame, brought: object) -> str:
    """A game's page. A browser that can run the script draws it from what is `brought`."""
    saved = linked.saved
    last = saved.last_action_of(guard.device())
    return render_template(
        "game.html",
        state=brought,
        key=saved.key,
        game=saved.game,
        imported=saved.imported,
        rematch=linked.rematch,
        view=view(),
        may_score=guard.role() != "reader",
        last=last,
        last_words=last and narration.describe(saved.game, last),
        typed=MultiDict(),
    )


@pages.get("/score")
@open_to_guests
def score(key: str) -> ResponseReturnValue:
    """One player's round. A browser that can run the script opens its keypad instead."""
    linked = games.linked(key)
    brought = cookie.greeting() | {"game": state.of_game(linked)}
    return _score_page(linked.saved, request.args, "seat", state=brought) or abort(404)


@pages.get("/changes")
@open_to_guests
def changes(key: str) -> ResponseReturnValue:
    saved = games.load(key)
    zone = saved.started_at.tzinfo
    times = {id: s.at.astimezone(zone) for id, s in saved.stamps.items() if s.device != IMPORTER}
    lines = [(times.get(e.id), text, undone) for e, text, undone in narration.changes(saved.game)]
    dated = len({at.date() for at in (saved.started_at, *times.values())}) > 1
    return render_template("changes.html", key=key, lines=lines[::-1], dated=dated)


def refused(key: str, refusal: RefusedError) -> ResponseReturnValue:
    """Show the refused form again as it was filled in, or else the reason alone."""
    saved, typed = games.load(key), entry_form.sent()
    html = _score_page(saved, typed, "of", problem=refusal, plain_only=True) or render_template(
        "problem.html", key=key, game=saved.game, view=view(), typed=typed, problem=refusal
    )
    return html, entry_form.status(refusal)


def next_page(saved: SavedGame, entry: Entry) -> str:
    """Where a saved form leads: to the ways of going out, to each missing hand, then the game."""
    key, game, of = saved.key, saved.game, request.form.get("of")
    seat = None
    if isinstance(entry, Hand | WentOut) and entry.round <= len(game.counted):
        round = game.counted[entry.round - 1]
        asks_ways = isinstance(entry, WentOut) and game.rules.ways and not (of or entry.ways)
        seat = round.out if asks_ways and round.out is not None else next(iter(round.missing), None)
    if seat is None:
        return url_for("play.game", key=key, view=view())
    return url_for("plain.score", key=key, round=round.number, seat=seat, view=view())


def view() -> str | None:
    asked = request.args.get("view")
    return asked if asked in VIEWS else None


def _score_page(saved: SavedGame, typed: Fields, seat_field: str, **more: object) -> str | None:
    """Draw the forms for the round and the seat that are `typed`. None if there is none."""
    round = {str(each.number): each for each in saved.game.counted}.get(typed.get("round", ""))
    seat = typed.get(seat_field, "")
    if round is None or seat not in map(str, round.seats):
        return None
    about = {"key": saved.key, "game": saved.game, "round": round, "seat": int(seat)}
    return render_template("score.html", typed=typed, view=view(), **about, **more)
