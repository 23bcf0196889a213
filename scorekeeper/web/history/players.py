"""The household's players: rename, hide and merge. Nothing here deletes one."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, StringField
from wtforms.validators import Length

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.limits import MAX_NAME
from scorekeeper.scorebook import players
from scorekeeper.scorebook.players import Player
from scorekeeper.web.fields import tidied
from scorekeeper.web.history import listing

pages = Blueprint("players", __name__, url_prefix="/players")


class NameForm(Form):
    name = StringField("Name", [Length(1, MAX_NAME, "Enter 1 to %(max)d characters.")], [tidied])


def find(id: int | None) -> Player:
    """The pages of a player who was merged lead to the one who remains."""
    found = next((player for player in players.everyone() if player.id == id), None)
    into = not found and id and id <= listing.MAX_NUMBER and players.merged_into(id)
    return found or abort(redirect(url_for(".edit", id=into), 303) if into else 404)


def _listed() -> list[Player]:
    """The players to list: those whom New game offers, and the hidden."""
    known = set(players.known_names())
    return [player for player in players.everyone() if player.hidden or player.name in known]


@pages.get("")
def index() -> ResponseReturnValue:
    return render_template("players/index.html", players=_listed(), games=players.games_played())


@pages.route("/<int:id>", methods=["GET", "POST"])
def edit(id: int) -> ResponseReturnValue:
    player, sent = find(id), request.method == "POST"
    form = NameForm(request.form if sent else None, obj=player)
    if sent and form.validate():
        try:
            players.rename(id, form.data["name"], request.form.get("was"))
            return redirect(url_for(".index"), 303)
        except RefusedError as refusal:
            form.name.errors = [str(refusal)]
    others = {other.id: other.name for other in _listed() if other != player}
    html = render_template("players/edit.html", player=player, others=others, form=form)
    return html, 422 if sent else 200


@pages.post("/<int:id>/hide")
def hide(id: int) -> ResponseReturnValue:
    players.hide(find(id).id, request.form.get("hidden") == "yes")
    return redirect(url_for(".index"), 303)


@pages.route("/<int:id>/merge", methods=["GET", "POST"])
def merge(id: int) -> ResponseReturnValue:
    """Asks first, since a merge cannot be undone."""
    player, into, problem = find(id), find(listing.number("into")), ""
    try:
        if request.method == "POST":
            players.merge(id, into.id)
            return redirect(url_for(".index"), 303)
        players.check_merge(id, into.id)
    except RefusedError as refusal:
        problem = str(refusal)
    games = players.games_played()[id]
    html = render_template(
        "players/merge.html", player=player, into=into, games=games, problem=problem
    )
    return html, 409 if problem else 200
