"""Where a game has two versions, the household sees both and picks the one that counts."""

from typing import Any, NamedTuple

from flask import Blueprint, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.rules.game import Game
from scorekeeper.rules.words import counted
from scorekeeper.scorebook import versions
from scorekeeper.scorebook.history import dated
from scorekeeper.scorebook.stored_games import SavedGame
from scorekeeper.scorebook.versions import Rivals
from scorekeeper.web.errors import wants_json
from scorekeeper.web.game import long_poll

pages = Blueprint("versions", __name__)


class Side(NamedTuple):
    """One of the two versions, in words."""

    whose: str
    progress: str
    totals: list[tuple[str, int]]
    address: str  # a POST there picks it


@pages.get("/versions")
def index() -> ResponseReturnValue:
    choices = [(_title(each), _difference(each), _sides(each)) for each in versions.undecided()]
    return render_template("versions.html", choices=choices)


@pages.post("/versions/<version>")
def pick(version: str) -> ResponseReturnValue:
    use = request.args.get("use")
    if use not in ("game", "version"):
        abort(400, "Say which of the two versions counts.")
    versions.pick(version, use == "version")
    long_poll.polls().wake_all()
    if wants_json():
        return jsonify({})
    return redirect(url_for(".index") if versions.games_in_doubt() else "/", 303)


def question(rivals: Rivals) -> dict[str, Any]:
    """The same choice, for the phone that has just handed the version in."""
    sides = _sides(rivals, "this phone’s")
    lines = [f"{_difference(rivals)} Both versions are kept."]
    for side in sides:
        totals = ", ".join(f"{name} {total}" for name, total in side.totals)
        lines.append(f"{side.whose.capitalize()}, {side.progress}: {totals}.")
    # The main answer comes last. It is the version that has more rounds.
    if len(rivals.version.game.past) <= len(rivals.game.game.past) and not rivals.game.binned_at:
        sides.reverse()
    answers = [{"label": f"Count {side.whose}", "address": side.address} for side in sides]
    return {"about": _title(rivals), "lines": lines, "answers": answers}


def _title(rivals: Rivals) -> str:
    game = rivals.game.game
    return f"{game.named(game.players)}, {dated(rivals.game.played_on)}"


def _difference(rivals: Rivals) -> str:
    ours, theirs = rivals.game.game, rivals.version.game
    unshared = [e for e in ours.log if ours.in_force.get(e.id) != theirs.in_force.get(e.id)]
    unshared += [e for e in theirs.log if ours.in_force.get(e.id) != theirs.in_force.get(e.id)]
    rounds = sorted({entry.round for entry in unshared if hasattr(entry, "round")})
    parts = []
    if rounds:
        first, last = rounds[0], rounds[-1]
        parts.append(f"round {first}" if first == last else f"rounds {first} to {last}")
    if _lineup(ours) != _lineup(theirs):
        parts.append("who played")
    if ours.rules != theirs.rules:
        parts.append("the rules")
    return f"The phone and the computer differ in {' and in '.join(parts) or 'how it ended'}."


def _lineup(game: Game) -> list[str]:
    return [game.names[seat] for seat in game.at_table]


def _sides(rivals: Rivals, phones: str = "") -> list[Side]:
    def side(saved: SavedGame, whose: str, use: str, remark: str = "") -> Side:
        game = saved.game
        progress = f"{'ended' if game.over else 'in play'} after {counted(len(game.past), 'round')}"
        totals = [(game.names[seat], game.totals[seat]) for seat in game.players]
        address = url_for("versions.pick", version=rivals.version.key, use=use)
        return Side(whose, progress + remark, totals, address)

    in_bin = ", and in the bin" if rivals.game.binned_at else ""
    phones = phones or ("a guest’s" if rivals.by_guest else "the phone’s")
    return [
        side(rivals.game, "the computer’s", "game", in_bin),
        side(rivals.version, phones, "version"),
    ]
