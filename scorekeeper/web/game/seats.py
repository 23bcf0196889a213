"""Who is playing: latecomers, those who leave or come back, seats and the dealer."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, HiddenField
from wtforms.validators import DataRequired

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.checks.lineup import starting_points
from scorekeeper.rules.limits import MAX_PLAYERS, MAX_ROUNDS, MAX_SCORE
from scorekeeper.scorebook import games, players
from scorekeeper.scorebook.stored_games import new_key
from scorekeeper.web.access import guard
from scorekeeper.web.fields import IS_ID, Name, WholeNumber

pages = Blueprint("lineup", __name__)


class ArrivalForm(Form):
    id = HiddenField(validators=[IS_ID], default=new_key)
    round = WholeNumber("Round", 1, MAX_ROUNDS)
    name = Name("Name", [DataRequired("Say who is joining.")])
    after = WholeNumber("Sits to the left of", 0, MAX_PLAYERS - 1)
    points = WholeNumber("Points for the rounds missed", -MAX_SCORE, MAX_SCORE, optional=True)


@pages.route("/games/<key>/players", methods=["GET", "POST"])
def page(key: str) -> ResponseReturnValue:
    sent, problem = request.method == "POST", ""
    form = ArrivalForm(request.form if sent else None, name=request.args.get("name"))
    if sent and form.validate():
        try:
            games.seat(key, guard.device(), **form.data)
            return redirect(url_for("play.game", key=key), 303)
        except RefusedError as refusal:
            problem = str(refusal)
    game = games.load(key).game
    seat = games.seat_of(game, form.name.data or "")
    html = render_template(
        "lineup.html",
        key=key,
        game=game,
        form=form,
        problem=problem,
        known=[name for name in players.known_names() if name not in game.names],
        suggested=starting_points(game, seat),
    )
    return html, 422 if sent else 200
