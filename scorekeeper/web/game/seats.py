"""The bare forms for latecomers, those who leave or come back, seats and the dealer."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.rules.checks import RefusedError, lineup
from scorekeeper.scorebook import games
from scorekeeper.web.access import guard
from scorekeeper.web.game import entry_form
from scorekeeper.web.game.entry_form import Fields

pages = Blueprint("lineup", __name__)


@pages.route("/games/<key>/players", methods=["GET", "POST"])
def page(key: str) -> ResponseReturnValue:
    typed, problem = request.form, None
    if request.method == "POST":
        try:
            _record(key, typed)
            return redirect(url_for("play.game", key=key), 303)
        except RefusedError as refusal:
            problem = refusal
    game = games.load(key).game
    round = lineup.round_to_join(game) or game.current
    html = render_template(
        "lineup.html", key=key, game=game, round=round, typed=typed, problem=problem
    )
    return html, entry_form.status(problem) if problem else 200


def _record(key: str, fields: Fields) -> None:
    if "kind" in fields:
        entry = entry_form.read(fields, games.load(key).game.rules)
        games.record(key, entry, guard.device(), entry_form.seen(fields))
    else:
        name, arrival = entry_form.name(fields), entry_form.arrival(fields)
        games.seat(key, guard.device(), name, **arrival)
