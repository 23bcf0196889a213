"""Starting a game."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from scorekeeper.rules.game import Game
from scorekeeper.scorebook import rulebook, starting
from scorekeeper.scorebook.stored_games import new_key
from scorekeeper.web import clock
from scorekeeper.web.access import cookie
from scorekeeper.web.game import state
from scorekeeper.web.game.new_game_form import SEAT_FIELDS, NewGameForm

pages = Blueprint("new_game", __name__)


@pages.route("/new", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    """The plain form. A browser that can run the script draws its own from `state`."""
    chosen = request.form.get("choose")  # other rules, but the same seats
    ref = chosen or request.values.get("rules", rulebook.LAST)
    rules = rulebook.find(ref) or abort(404)
    if "edit" in request.form:
        kept = (*SEAT_FIELDS, "ace", "joker", "penalty_cards")
        typed: dict[str, Any] = {name: request.form.get(name) or None for name in kept}
        return redirect(url_for("editor.saved_rules", ref=ref, new=1, **typed), 303)
    values = {
        "ace": str(rules.values["A"]),
        "joker": str(rules.values["Joker"]),
        "penalty_cards": str(rules.penalty_cards),
    }
    names = {name: request.args.get(name, "") for name in SEAT_FIELDS}  # back from the editor
    sent = {
        "dealer": "1",
        **values,
        **names,
        **request.form.to_dict(),
        **(values if chosen else {}),
    }
    form = NewGameForm(MultiDict({"id": new_key(), **sent}))
    is_starting = request.method == "POST" and not chosen
    if is_starting and form.validate():
        agreed = form.house_rules(rules)
        key = form.game_key(agreed)
        starting.start(key, Game(agreed, tuple(form.names), form.first_dealer), clock.now())
        return redirect(url_for("play.game", key=key), 303)
    pack = state.pack()
    html = render_template(
        "new_game.html",
        state=None if request.form else cookie.greeting() | {"pack": pack},
        form=form,
        ref=ref,
        choices={choice["ref"]: choice for choice in pack["choices"]},
    )
    return html, 422 if is_starting else 200
