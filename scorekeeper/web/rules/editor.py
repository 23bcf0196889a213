"""Editing house rules: to save them under a name, or to change them in the middle of a game.

The draft is the browser's. Each page has a `stamp` that changes when anything is saved, from which
`static/js/editor.ts` can tell whether a draft that it sent has arrived.
"""

import hashlib
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.entries import RuleChange, Undo
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import PRESETS
from scorekeeper.scorebook import games, rulebook
from scorekeeper.web.access import guard
from scorekeeper.web.rules import labels, preview
from scorekeeper.web.rules.form import RulesForm
from scorekeeper.web.rules.rule_fields import complain
from scorekeeper.web.rules.wording import differences

pages = Blueprint("editor", __name__)

_OVERTAKEN = "Someone else has changed these rules meanwhile. If you go on, yours replace theirs:"
_DELETED = "Someone has deleted these rules meanwhile. Save again to keep yours as new."
_MADE = "This change has been made already. To make it in another way, undo it first."
_OUT_OF_REACH = "Nothing is saved yet. Is this what you meant?"


@pages.route("/rules/<ref>/edit", methods=["GET", "POST"])
def saved_rules(ref: str) -> ResponseReturnValue:
    if request.method == "POST":
        return _save(RulesForm.sent(request.form))
    rules = rulebook.find(ref) or abort(404)
    source = rulebook.original(rules)
    own = None if "copy" in request.args or ref in PRESETS else rulebook.ref_of(source.name)
    is_saved = own and source == rules
    # A preset, and a copy that a game has changed, are saved as new rules unless they go `over`.
    form = RulesForm.showing(
        rules if is_saved else replace(rules, name=rulebook.new_name(source.name))
    )
    form.take_from_new_game(request.args)
    target = {"saved" if is_saved else "over": own, "replaces": rulebook.version(source)}
    return _editor(form, None, **target) if own else _editor(form)


def _save(form: RulesForm) -> ResponseReturnValue:
    ref, over = request.form.get("saved", ""), request.form.get("over", "")
    if request.form.get("do") == "save over" and (replaced := rulebook.own().get(over)):
        ref, form["name"].data = over, replaced.name
    if not form.validate():
        return _editor(form), 422
    rules = form.house_rules()
    warnings = preview.out_of_reach(rules)
    if warnings and request.form.get("do") != "save anyway":
        return _editor(form, problem=_OUT_OF_REACH, reasons=warnings, anyway=True, saved=ref)
    try:
        own = rulebook.save(rules, ref, request.form.get("replaces"))
    except rulebook.StaleError as stale:
        if stale.now is None:
            return _editor(form, problem=_DELETED, saved=""), 409
        changes, version = differences(stale.now, rules), rulebook.version(stale.now)
        return _editor(form, problem=_OVERTAKEN, reasons=changes, saved=ref, replaces=version), 409
    except RefusedError as refusal:
        complain(form["name"], str(refusal))
        return _editor(form), 422
    return redirect(_new_game(own), 303)


def _new_game(ref: str) -> str:
    """The address of New game, with any names that its plain form sent along."""
    names: dict[str, Any] = {k: name for k, name in request.args.items() if k.startswith("player")}
    return url_for("new_game.page", rules=ref, **names)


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
def game_rules(key: str) -> ResponseReturnValue:
    game = games.load(key).game
    played = len(game.played) if game.rules.length else 0  # rounds that repeat have no past
    version = game.rule_change.id if game.rule_change else ""
    if request.method != "POST":
        return _editor(RulesForm.showing(game.rules, played), game, replaces=version)
    if _change_id(game) in game.in_force:  # a second tap
        return redirect(url_for("play.game", key=key), 303)
    form = RulesForm.sent(request.form)
    # Count the played rounds as when the editor opened, since its rows are numbered from there.
    form.played = game.rules.rounds[: max(0, request.form.get("played", played, int))]
    if not form.validate():
        return _editor(form, game), 422
    rules, replaces = form.house_rules(), request.form.get("replaces", "")
    if replaces != version:
        changes = differences(game.rules, replace(rules, name=game.rules.name))
        problem = _OVERTAKEN if changes else _MADE
        return _editor(form, game, problem=problem, reasons=changes, replaces=version), 409
    if request.form.get("do") == "show":
        return _editor(form, game)
    change = RuleChange(
        id=_change_id(game),
        rules=rules,
        from_round=1,
        renamed=_renamed(game, form),
        replaces=replaces,
    )
    try:
        if "from_round" in request.form or request.form.get("do") == "confirm":
            _make(key, game, change)
            return redirect(url_for("play.game", key=key), 303)
        options = preview.options(game, change)
    except RefusedError as refusal:
        return _editor(form, game, problem=str(refusal)), 409
    family, _ = rulebook.from_now_on(game, options[-1].game)
    context = {"before": game, "options": options, "family": family, "preview": preview}
    return render_template("rules/change.html", **context)


def _renamed(game: Game, form: RulesForm) -> tuple[tuple[str, str], ...]:
    """Each way of going out that has a new name in its own row. A new row is another way."""
    rows: Any = form["ways"]
    names = {request.form.get(f"{row.name}-was", ""): row["name"].data for row in rows}
    pairs = ((way.name, names.get(way.name)) for way in game.rules.ways)
    return tuple((was, now) for was, now in pairs if now and now != was)


def _change_id(game: Game) -> str:
    """The entry's id: the same for a form sent twice, unless something was undone between."""
    sent = sorted(item for item in request.form.items() if item[0] != "csrf_token")
    undos = sum(isinstance(entry, Undo) for entry in game.log)
    return hashlib.sha256(repr((sent, undos)).encode()).hexdigest()[:16]


def _make(key: str, game: Game, change: RuleChange) -> None:
    """Record the change, from the round and for as long as was chosen. Raises RefusedError."""
    chosen = request.form.to_dict() if "from_round" in request.form else {"from_round": "1"}
    first, how_long = chosen["from_round"], chosen.get("how_long")
    if first not in map(str, range(1, len(game.played) + 2)):
        raise RefusedError("The game is not at that round. Please choose again.")
    family, ref = rulebook.from_now_on(game, admit(game, change))
    rules = replace(
        change.rules.counted_with(game.first_rules),
        name=family.name if how_long == "always" else change.rules.name,
        tonight=how_long == "tonight" or game.rules.tonight,
    )
    games.record(key, replace(change, rules=rules, from_round=int(first)), guard.device())
    if how_long == "always":
        rulebook.save(family, ref)


def _editor(form: RulesForm, game: Game | None = None, **context: Any) -> str:
    context = {n: request.form.get(n, "") for n in ("saved", "over", "replaces")} | context
    if game:
        stamp: object = sum(isinstance(entry, RuleChange) for entry in game.log)
    else:
        stamp = rulebook.last_saved()
        context["replaced"] = not context["saved"] and rulebook.own().get(context["over"])
    return render_template(
        "rules/editor.html", form=form, labels=labels, stamp=stamp, cancel=_cancel(), **context
    )


def _cancel() -> str:
    """The page that the editor was opened from."""
    here = request.view_args or {}
    if "key" in here:
        return url_for("play.game", **here)
    if not rulebook.find(here["ref"]):
        return url_for("rules.index")
    return _new_game(here["ref"]) if "new" in request.args else url_for("rules.page", **here)
