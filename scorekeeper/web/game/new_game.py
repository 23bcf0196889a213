"""Starting a game."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import games, players, rulebook
from scorekeeper.web import clock
from scorekeeper.web.game.new_game_form import NewGameForm

pages = Blueprint("new_game", __name__)


@pages.route("/new", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    sent, chosen = request.form.copy(), request.form.get("choose")
    ref = chosen or request.values.get("rules", rulebook.LAST)
    rules = rulebook.find(ref) or abort(404)
    values = {
        "dealer": 1,
        "ace": rules.values["A"],
        "joker": rules.values["Joker"],
        "penalty_cards": rules.penalty_cards,
    }
    for name, value in values.items():
        if name not in sent or (chosen and name != "dealer"):  # other rules, but the same seats
            sent[name] = str(value)
    starting = request.method == "POST" and not chosen
    form = NewGameForm(sent if request.method == "POST" else None, data=values)
    if starting and form.validate():
        agreed = form.house_rules(rules)
        key = form.game_key(agreed)
        games.start(key, form.names, form.first_dealer, agreed, clock.zone())
        return redirect(url_for("play.game", key=key), 303)
    html = render_template(
        "new_game.html",
        form=form,
        ref=ref,
        rules=rules,
        choices=rulebook.choices(),
        known=players.known_names(),
    )
    return html, 422 if starting else 200
