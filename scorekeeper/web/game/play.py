"""A game in play: its page, what a phone asks about it, and the entries sent from it."""

from flask import (
    Blueprint,
    get_template_attribute,
    jsonify,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.rules.entries import Entry, LineupEntry, RuleChange, Undo
from scorekeeper.scorebook import games, snapshots, story
from scorekeeper.scorebook.snapshots import Snapshot
from scorekeeper.scorebook.transaction import stop_reading
from scorekeeper.web import clock
from scorekeeper.web.access import guard
from scorekeeper.web.access.guard import open_to_guests
from scorekeeper.web.errors import wants_json
from scorekeeper.web.game import entry_form, long_poll, plain, state

pages = Blueprint("play", __name__, url_prefix="/games/<key>")


@pages.before_request
def _turn_away_old_scripts() -> ResponseReturnValue | None:
    """Only the first release's page sends this header. Its taps wait for the reload."""
    if "X-Script" in request.headers:
        return jsonify(error="Scorekeeper was updated. Please reload this page."), 409
    return None


@pages.get("")
@open_to_guests
def game(key: str) -> ResponseReturnValue:
    """The script is answered at once, unless it knows the game as it is and says it will `wait`."""
    if plain.view() == "recap" and guard.role() == "household":  # where a correction began
        return redirect(url_for("history.recap", key=key), 303)
    if not wants_json():
        snapshot = snapshots.take(key)
        return render_template(
            "game.html",
            game=snapshot.saved.game,
            plain=plain.sheet(snapshot.saved, snapshot.rematch),
            state=state.envelope() | {"game": state.of_game(snapshot)},
        )
    polls = long_poll.polls()
    change, snapshot = polls.next_change(key), snapshots.take(key)
    if "wait" not in request.args or request.args.get("since") != state.tag(snapshot):
        return _answer(snapshot)
    stop_reading()
    if not polls.wait(change):
        return jsonify(retry=long_poll.RETRY_MS)
    return guard.check() or _answer(snapshots.take(key))  # the link may have been revoked meanwhile


@pages.get("/extras")
@open_to_guests
def extras(key: str) -> ResponseReturnValue:
    """What the table can do without, so the phone does not work it out. Guests get no story."""
    snapshot = snapshots.take(key)
    game = snapshot.saved.game
    told = game.over and guard.role() == "household"
    return jsonify(
        tag=state.tag(snapshot),
        rules=render_template("rules/body.html", rules=game.rules),
        chart=get_template_attribute("charts.html", "running_totals")(game) if game.past else "",
        story=story.of_game(key) if told else [],
        tonight=story.tonight(key) if told else None,
    )


@pages.post("/entries")
@open_to_guests
def add_entry(key: str) -> ResponseReturnValue:
    fields, snapshot = entry_form.sent(), snapshots.take(key)
    try:
        entry = entry_form.read(fields, snapshot.saved.game.rules)
        _check_role(snapshot, entry)
        snapshot = games.record(key, entry, guard.device(), entry_form.seen(fields))
    except RefusedError as refusal:
        if not wants_json():
            return plain.refused(key, refusal)
        problem: dict[str, object] = {"text": str(refusal)}
        if isinstance(refusal, QuestionError):
            problem |= {"yes": refusal.yes, "no": refusal.no, "amend": refusal.amend}
        return _answer(snapshots.take(key), entry_form.status(refusal), problem=problem)
    if wants_json():
        return _answer(snapshot, new=entry.id in snapshot.saved.stamps)
    return redirect(plain.next_page(snapshot, entry), 303)


@pages.post("/rematch")
@open_to_guests
def rematch(key: str) -> ResponseReturnValue:
    """A phone offers a key, under which it will play on by itself if it hears no answer."""
    again = games.rematch(key, clock.zone(), entry_form.key(request.form))
    return jsonify(key=again) if wants_json() else redirect(url_for(".game", key=again), 303)


def _answer(snapshot: Snapshot, status: int = 200, **more: object) -> ResponseReturnValue:
    game = state.of_game(snapshot, request.args.get("since", ""))
    return jsonify(state.envelope() | more | {"game": game}), status


def _check_role(snapshot: Snapshot, entry: Entry) -> None:
    if guard.role() == "household":
        return
    game = snapshot.saved.game
    about = game.in_force.get(entry.target) if type(entry) is Undo else entry
    if isinstance(about, LineupEntry | RuleChange):
        raise RefusedError("A guest keeps score, but cannot change the players or the rules.")
    if type(entry) is Undo and snapshot.rematch and game.over and not game.plus(entry).over:
        raise RefusedError("The table has gone on to a rematch, so only the host can reopen this.")
