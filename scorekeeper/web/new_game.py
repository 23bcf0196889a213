"""Starting a game."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import games, players, rulebook
from scorekeeper.web.new_game_form import NewGameForm

pages = Blueprint("new_game", __name__)


@pages.route("/new", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    rules = rulebook.last_used()
    sent = request.method == "POST"
    form = NewGameForm(
        request.form if sent else None,
        ace=rules.values["A"],
        joker=rules.values["Joker"],
        penalty_cards=rules.penalty_cards,
    )
    if sent and form.validate():
        games.start(form.game_key, form.names, form.first_dealer, form.house_rules(rules))
        return redirect(url_for("play.game", key=form.game_key), 303)
    html = render_template("new_game.html", form=form, rules=rules, known=players.known_names())
    return html, 422 if sent else 200
