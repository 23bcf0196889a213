"""Editing house rules: to save them under a name, or to change them in the middle of a game.

Every button sends the whole form and gets it back, so the editor needs no script.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.entries import RuleChange
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import PRESETS
from scorekeeper.scorebook import games, rulebook
from scorekeeper.scorebook.stored_games import new_key
from scorekeeper.web.access import guard
from scorekeeper.web.rules import preview
from scorekeeper.web.rules.answers import kept_for_back
from scorekeeper.web.rules.drafts import Draft
from scorekeeper.web.rules.form import RulesForm
from scorekeeper.web.rules.rule_fields import complain
from scorekeeper.web.rules.sample import sample_round
from scorekeeper.web.rules.wording import differences

pages = Blueprint("editor", __name__)

_SAVING = ("save", "confirm")


@pages.route("/rules/<ref>/edit", methods=["GET", "POST"])
@kept_for_back
def saved_rules(ref: str) -> ResponseReturnValue:
    if request.method == "POST":
        return _respond(_save)
    rules = rulebook.find(ref) or abort(404)
    own = None if "copy" in request.args or ref in PRESETS else rulebook.ref_of(rules.name)
    # The last game's copy may differ. Saved rules are opened as they were saved.
    opened = rulebook.own()[own] if own else replace(rules, name=rulebook.new_name(rules.name))
    return _editor(
        RulesForm.showing(Draft(opened)),
        saved=own or "",
        replaces=rulebook.version(opened),
        departures=differences(opened, rules) if own else [],
    )


def _save(form: RulesForm) -> ResponseReturnValue:
    rules = form.draft.rules
    if rules.out_of_reach() and request.form.get("do") != "save anyway":
        return _editor(form, anyway=True)
    try:
        own = rulebook.save(rules, request.form.get("saved"), request.form.get("replaces"))
    except rulebook.StaleError as stale:
        if stale.now is None:
            problem = "Someone has deleted these rules meanwhile. Save again to keep yours as new."
            return _editor(form, problem=problem, saved=""), 409
        return _overtaken(form, differences(stale.now, rules), rulebook.version(stale.now))
    except RefusedError as refusal:
        complain(form["name"], str(refusal))
        return _editor(form), 422
    flash(f"Saved as {rules.name}. Games already started keep their own copy.")
    return redirect(url_for("new_game.page", rules=own), 303)


@pages.route("/rules/<ref>/delete", methods=["GET", "POST"])
def delete(ref: str) -> ResponseReturnValue:
    rules = rulebook.own().get(ref)
    if rules and request.method != "POST":
        return render_template("rules/delete.html", rules=rules, ref=ref)
    if rules:
        rulebook.forget(ref)
        flash(f"Deleted {rules.name}.")
    return redirect(url_for("rules.index"), 303)


@pages.route("/games/<key>/rules/edit", methods=["GET", "POST"])
@kept_for_back
def game_rules(key: str) -> ResponseReturnValue:
    game = games.load(key).game
    if request.method == "POST":
        return _respond(lambda form: _change(form, key, game))
    played = len(game.played) if game.rules.length else 0  # rounds that repeat have no past
    return _editor(RulesForm.showing(Draft(game.rules, played)), replaces=_version(game))


def _change(form: RulesForm, key: str, game: Game) -> ResponseReturnValue:
    rules, replaces = form.draft.rules, request.form.get("replaces", "")
    if replaces != _version(game) and rules != game.rules:
        return _overtaken(form, differences(game.rules, rules), _version(game))
    entry = RuleChange(id=new_key(), rules=rules, replaces=replaces)
    try:
        if request.form.get("do") == "confirm":
            games.record(key, entry, guard.device())
            return redirect(url_for("play.game", key=key), 303)
        after = admit(game, entry)
    except RefusedError as refusal:
        return _editor(form, problem=str(refusal)), 409
    return render_template("rules/change.html", before=game, after=after, preview=preview)


def _version(game: Game) -> str:
    return game.rule_change.id if game.rule_change else ""


def _overtaken(form: RulesForm, changes: list[str], version: str) -> ResponseReturnValue:
    problem = "Someone else has changed these rules meanwhile. If you go on, yours replace theirs:"
    return _editor(form, problem=problem, changes=changes, replaces=version), 409


def _respond(save: Callable[[RulesForm], ResponseReturnValue]) -> ResponseReturnValue:
    verb, what = _button()
    number = int(what) if what.isdecimal() and len(what) < 9 else 0
    form = RulesForm(Draft.unpack(request.form.get("draft", "")), request.form)
    if verb == "remove" and 0 <= (index := number - 1 - form.draft.page.start) < len(form.rounds):
        form.remove(form.rounds[index].name)
    elif verb == "drop":
        form.remove(what)
    if not form.validate() or (verb in _SAVING and not form.check_for_saving()):
        return _editor(form), 422
    form = RulesForm.showing(replace(form.draft, rules=form.filled()).after(verb, number))
    if verb in _SAVING:
        return save(form)
    form.mark_conflicts(form.draft.rules)
    return _editor(form)


def _editor(form: RulesForm, **context: Any) -> str:
    carried = {name: request.form.get(name, "") for name in ("saved", "replaces")}
    verb, what = _button()
    form.unfolded = {"rounds"} if what.isdecimal() else {what, what.rpartition("-")[0]}
    sample = None if form.errors else sample_round(form.draft.rules)
    context = carried | context
    return render_template("rules/editor.html", form=form, sample=sample, verb=verb, **context)


def _button() -> tuple[str, str]:
    """Its verb, and the round or the field that it is for: "up 3", "drop ways-0", "save"."""
    verb, _, what = request.form.get("do", "save").partition(" ")
    return verb, what
