"""A game in play: its page, what a phone asks about it, and the entries sent from it."""

from typing import Any

from flask import Blueprint, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from scorekeeper.rules import entries
from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.entries import Entry, Join, Undo
from scorekeeper.scorebook import games, guests, players, starting, story
from scorekeeper.scorebook.games import LinkedGame
from scorekeeper.scorebook.stored_games import SavedGame
from scorekeeper.scorebook.transaction import stop_reading
from scorekeeper.web import clock, errors
from scorekeeper.web.access import cookie, guard
from scorekeeper.web.access.guard import open_to_guests
from scorekeeper.web.errors import wants_json
from scorekeeper.web.game import entry_form, long_poll, plain, state

pages = Blueprint("play", __name__, url_prefix="/games/<key>")


class DivergedError(RefusedError):
    """The tap was made in a game that the scorebook does not have."""


@pages.get("")
@open_to_guests
def game(key: str) -> ResponseReturnValue:
    """The game's page, or its news for the script, which may `wait` until there is some."""
    if plain.view() == "recap" and guard.role() == "household":  # where a correction began
        return redirect(url_for("history.recap", key=key), 303)
    polls = long_poll.polls()
    change = polls.next_change(key)
    stop_reading()  # the guard's reading began earlier, and would miss a tap made since
    linked = games.linked(key)
    if not wants_json():
        return plain.sheet(linked, cookie.greeting() | {"game": state.of_game(linked)})
    if "wait" not in request.args or request.args.get("since") != state.tag(linked):
        return _answer(linked)
    stop_reading()
    if not polls.wait(change):
        return jsonify(retry=long_poll.RETRY_MS)
    return guard.check() or _answer(games.linked(key))  # the link may have been revoked meanwhile


@pages.get("/extras")
def extras(key: str) -> ResponseReturnValue:
    """What a finished game meant, which takes the whole scorebook to tell."""
    return jsonify(lines=story.of_game(key))


@pages.post("/entries")
@open_to_guests
def add_entry(key: str) -> ResponseReturnValue:
    """Record an entry that comes from a form, or from the phone's script as JSON."""
    linked = games.linked(key)
    try:
        entry = _record_tap(linked, request.get_json()) if request.is_json else _record_form(linked)
    except RefusedError as refusal:
        if not wants_json():
            return plain.refused(key, refusal)
        problem = errors.problem(refusal) | {"diverged": isinstance(refusal, DivergedError)}
        return _answer(games.linked(key), entry_form.status(refusal), problem=problem)
    linked = games.linked(key)
    if wants_json():
        return _answer(linked, new=entry.id in linked.saved.stamps)
    return redirect(plain.next_page(linked.saved, entry), 303)


@pages.post("/rematch")
@open_to_guests
def rematch(key: str) -> ResponseReturnValue:
    again = starting.rematch(key, clock.now(), by_guest=guard.role() != "household")
    return jsonify(key=again) if wants_json() else redirect(url_for(".game", key=again), 303)


def _answer(linked: LinkedGame, status: int = 200, **more: object) -> ResponseReturnValue:
    game = state.of_game(linked, request.args.get("since", ""))
    return jsonify(**cookie.greeting(), game=game, **more), status


def _record_form(linked: LinkedGame) -> Entry:
    fields = entry_form.sent()
    entry = entry_form.read(fields, linked.saved.game.rules)
    _check_role(linked, entry)
    games.record(linked.saved.key, entry, guard.device(), entry_form.seen(fields))
    return entry


def _record_tap(linked: LinkedGame, tap: Any) -> Entry:
    """Record an entry that the phone's script sent, which may be of any kind."""
    if not isinstance(tap, dict) or not isinstance(tap.get("entry"), dict):
        raise entry_form.FieldError("entry", "The phone did not say what was tapped.")
    key, entry = linked.saved.key, entry_form.from_json(tap["entry"])
    fields = MultiDict({name: str(value) for name, value in tap.items() if value is not None})
    _check_same_game(linked.saved, fields)
    _check_role(linked, entry)
    if isinstance(entry, Join):
        arrival = entries.to_data(entry)
        del arrival["kind"]
        player = players.identify(state.identity(tap.get("player")) or 0, entry_form.name(fields))
        games.seat(key, guard.device(), player.name, **arrival)
    else:
        games.record(key, entry, guard.device(), entry_form.seen(fields), clock.read(tap.get("at")))
    return entry


def _check_same_game(saved: SavedGame, tap: entry_form.Fields) -> None:
    """A tap names the entry that it comes `after`, or else the time when its game `began`.

    After a restore, or a choice between two versions, the scorebook may have another game.
    """
    if "after" in tap:
        is_same = tap["after"] in saved.stamps
    else:
        is_same = clock.read(tap.get("began")) in (None, saved.started_at)
    if not is_same:
        raise DivergedError("The computer’s game is not the one that this was entered in.")


def _check_role(linked: LinkedGame, entry: Entry) -> None:
    if guard.role() == "household":
        return
    game = linked.saved.game
    if guests.needs_host(game, entry):
        raise RefusedError("A guest keeps score, but cannot change the players or the rules.")
    if type(entry) is Undo and linked.rematch and game.over and not game.plus(entry).over:
        raise RefusedError("The table has gone on to a rematch, so only the host can reopen this.")
