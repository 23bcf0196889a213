"""The list of games, and starting a new one."""

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import games, history, players, rulebook
from scorekeeper.web.new_game_form import NewGameForm

pages = Blueprint("home", __name__)


@pages.get("/")
def index() -> ResponseReturnValue:
    page = request.args.get("page", 1, type=int)
    summaries, more = history.page(page) if 1 <= page < 10**6 else ([], False)
    if page != 1 and not summaries:
        abort(404)
    session.modified = True  # a phone in use stays signed in for another year
    return render_template("home.html", summaries=summaries, page=page, more=more)


@pages.route("/new", methods=["GET", "POST"])
def new_game() -> ResponseReturnValue:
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
    page = render_template("new_game.html", form=form, rules=rules, known=players.known_names())
    return page, 422 if sent else 200
