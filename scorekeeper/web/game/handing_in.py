"""What a phone hands in besides taps: the start of a game, a whole game, or a mended name.

A game comes as JSON: an `archive` that holds it alone, and its `players`' identities by seat.
"""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, jsonify, request
from flask.typing import ResponseReturnValue

from scorekeeper.exchange import FileError, archive
from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.scorebook import games, guests, mending, starting, versions
from scorekeeper.scorebook.stored_games import IMPORTER, SavedGame, Stamp
from scorekeeper.web import clock, errors
from scorekeeper.web.access import guard
from scorekeeper.web.game import entry_form, long_poll, second_versions, state

pages = Blueprint("handing_in", __name__, url_prefix="/app")

OWN_DEVICE = "mine"  # how a phone marks the entries that it made itself
OTHER_DEVICE = "phone"


@pages.post("/begin")
def begin() -> ResponseReturnValue:
    """Begin a household phone's game, without its log. With `now`, it began just now."""
    sent = _sent()
    saved, identities = _game(sent)
    if sent.get("now"):
        saved = replace(saved, started_at=clock.now(), played_on=clock.today())
    before = str(sent.get("rematch_of") or "")
    try:
        begun = starting.begin(saved, identities, before)
    except QuestionError as question:
        return jsonify(problem=errors.problem(question)), 409
    long_poll.polls().wake(before)
    return _tell(begun)


@pages.post("/games/<key>/rematch")
@guard.open_to_guests
def begin_as_guest(key: str) -> ResponseReturnValue:
    return _tell(starting.begin_as_guest(*_game(_sent()), key, clock.now()))


@pages.post("/games/<key>")
@guard.open_to_guests_at_any_time
def whole(key: str) -> ResponseReturnValue:
    """`aside` says that the scores are kept, but not in a game that the phone can see."""
    role = guard.role()
    sender = versions.Sender(guard.device(), role != "household", role != "reader")
    kept_in = versions.hand_in(key, *_game(_sent()), sender)
    invitation = guests.invitation(key)
    is_shown = invitation and not invitation.binned
    rivals = versions.undecided(kept_in)
    return jsonify(
        game=state.of_game(games.linked(key)) if is_shown else None,
        aside=kept_in != key or not is_shown,
        choice=second_versions.question(rivals[0]) if rivals else None,
    )


@pages.post("/games/<key>/name")
def mend_name(key: str) -> ResponseReturnValue:
    sent = _sent()
    seat = sent.get("seat")
    try:
        if not isinstance(seat, int):
            raise RefusedError("Nobody sits in that seat.")
        name = entry_form.name(entry_form.Fields({"name": str(sent.get("name") or "")}))
        mending.mend_seat(key, seat, name, state.identity(sent.get("id")))
    except RefusedError as refusal:
        return jsonify(problem=errors.problem(refusal)), 409
    return jsonify({})


def _tell(begun: starting.Begun) -> ResponseReturnValue:
    return jsonify(begun._asdict() | {"started_at": begun.started_at.isoformat()})


def _sent() -> dict[str, Any]:
    sent = request.get_json()
    return sent if isinstance(sent, dict) else {}


def _game(sent: dict[str, Any]) -> tuple[SavedGame, list[int | None]]:
    """Raises RefusedError."""
    try:
        found = archive.read(str(sent.get("archive")).encode(errors="replace")).games
    except FileError as error:
        raise RefusedError(str(error)) from error
    players = sent.get("players")
    if len(found) != 1 or not isinstance(players, list):
        raise RefusedError("The phone did not send one game and its players.")
    saved = found[0]
    stamps = {id: _believed(stamp) for id, stamp in saved.stamps.items()}
    saved = SavedGame(saved.key, saved.game, stamps, saved.started_at, saved.played_on)
    return saved, [state.identity(each) for each in players]


def _believed(stamp: Stamp) -> Stamp:
    """A phone cannot speak for another device, nor date an entry in the future."""
    devices = {OWN_DEVICE: guard.device()}
    if guard.role() == "household":
        devices[IMPORTER] = IMPORTER
    return Stamp(devices.get(stamp.device, OTHER_DEVICE), min(stamp.at, datetime.now(UTC)))
