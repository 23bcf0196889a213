"""Editing house rules: to save them under a name, or to change them in the middle of a game.

Every button sends the whole form and gets it back, so the editor needs no script.
"""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.entries import RuleChange
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.limits import MAX_NAME, MAX_ROUNDS
from scorekeeper.scorebook import games, rulebook
from scorekeeper.scorebook.stored_games import new_key
from scorekeeper.web.access import guard
from scorekeeper.web.rules.form import RulesForm, rearranged

pages = Blueprint("editor", __name__)


@pages.route("/rules/<ref>/edit", methods=["GET", "POST"])
def saved_rules(ref: str) -> ResponseReturnValue:
    rules = rulebook.find(ref) or abort(404)
    own = None if "copy" in request.args else rulebook.ref_of(rules.name)
    if request.method != "POST":
        name = rules.name if own else f"Our {rules.name}"[:MAX_NAME].strip()
        return _editor(replace(rules, name=name))
    form = RulesForm(request.form)
    if not (edited := _read(form)):
        return _editor(rules, form), 422
    action = request.form.get("do", "save")
    if action == "save anyway" or (action == "save" and not edited.out_of_reach()):
        try:
            return redirect(url_for("new_game.page", rules=rulebook.save(edited, own)), 303)
        except RefusedError as refusal:
            form.name.errors = [str(refusal)]
            return _editor(edited, form), 422
    return _editor(rearranged(edited, action, 0))


@pages.route("/rules/<ref>/delete", methods=["GET", "POST"])
def delete(ref: str) -> ResponseReturnValue:
    rules = rulebook.own().get(ref)
    if rules and request.method != "POST":
        return render_template("rules/delete.html", rules=rules, ref=ref)
    if rules:
        rulebook.forget(ref)
    return redirect(url_for("rules.index"), 303)


@pages.route("/games/<key>/rules/edit", methods=["GET", "POST"])
def game_rules(key: str) -> ResponseReturnValue:
    game = games.load(key).game
    # As they were when the editor opened, so that play going on meanwhile shifts no round.
    played = max(0, request.form.get("played", len(game.played), int))
    replaces = request.form.get("replaces", game.rule_change.id if game.rule_change else "")
    context: dict[str, Any] = {"key": key, "played": played, "replaces": replaces}
    if request.method != "POST":
        return _editor(game.rules, **context)
    form = RulesForm(request.form)
    if not (edited := _read(form, game.rules.rounds[:played])):
        return _editor(game.rules, form, **context), 422
    action = request.form.get("do", "save")
    entry = RuleChange(id=new_key(), rules=edited, replaces=replaces)
    try:
        if action == "confirm":
            games.record(key, entry, guard.device())
            return redirect(url_for("play.game", key=key), 303)
        if action.startswith("save"):
            return render_template("rules/change.html", before=game, after=admit(game, entry))
    except RefusedError as refusal:
        return _editor(edited, problem=str(refusal), **context), 409
    return _editor(rearranged(edited, action, played), **context)


def _read(form: RulesForm, played: tuple[RoundRules, ...] = ()) -> HouseRules | None:
    if not 1 <= len(played) + len(form.rounds) <= MAX_ROUNDS or (
        f"rounds-{MAX_ROUNDS}-deal" in request.form
    ):
        raise RefusedError(f"A game has 1 to {MAX_ROUNDS} rounds.")
    return form.house_rules(played) if form.validate() else None


def _editor(
    rules: HouseRules, form: RulesForm | None = None, played: int = 0, **context: object
) -> str:
    form = form or RulesForm.showing(rules, played)
    return render_template("rules/editor.html", rules=rules, form=form, played=played, **context)
