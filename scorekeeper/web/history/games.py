"""Past games: the list, adding one, a game's recap and details, and the bin."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.rules import recap as story
from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.scorebook import games, history, notebook, players, rulebook, versions, wastebin
from scorekeeper.web import clock
from scorekeeper.web.history import listing
from scorekeeper.web.history.forms import DetailsForm, PaperForm, tidy_note

pages = Blueprint("history", __name__)
pages.add_app_template_global(versions.games_in_doubt)


@pages.app_template_global()
def place_in_list() -> dict[str, Any]:
    """The filter and the page, which a game's pages carry along for the way back."""
    names = ("player", "rules", "year", "won", "page")
    return {name: request.args[name] for name in names if request.args.get(name)}


@pages.get("/history")
def index() -> ResponseReturnValue:
    chosen = replace(listing.chosen(), won=bool(request.args.get("won")))
    found = listing.paged(lambda page: history.by_date(page, chosen))
    has_bin = history.has_binned_games()
    return render_template(
        "history/index.html", has_bin=has_bin, **listing.choices(chosen), **found
    )


@pages.route("/history/add", methods=["GET", "POST"])
def add() -> ResponseReturnValue:
    """After "Save and add another", the game just `added` gives the players and the date.

    To add a forgotten player, the form begins as the game that it `replaces`.
    """
    sent, ref = request.method == "POST", request.values.get("rules") or rulebook.LAST
    added = games.load(request.args["added"]) if "added" in request.args else None
    old = notebook.to_replace(request.args["replaces"]) if "replaces" in request.args else None
    rules, problem = old.game.rules if old else rulebook.find(ref), None
    form = PaperForm(request.form, old or added, keeps_totals=bool(old))
    try:
        if not rules:
            raise RefusedError("There are no such rules any more. Choose others.")
        if sent and form.validate():
            new = notebook.read(form.lines(), rules, form.played_at, request.form.get("id"))
            # Only the page `asks`: a program that posts a game has nobody to answer.
            doubt = "asks" in request.form and notebook.doubt(new, old)
            if doubt and doubt != request.form.get("sure"):
                raise QuestionError(doubt, "Yes, save it")
            notebook.add(new, old)
            if "another" in request.values:
                return redirect(url_for(".add", rules=ref, added=new.key), 303)
            return redirect(url_for(".recap", key=new.key), 303)
    except RefusedError as refusal:
        problem = refusal
    choices = {} if old else rulebook.choices()
    if rules and rules not in choices.values():  # one game's own copy of the rules
        choices = {ref: rules} | choices
    offers = {"choices": choices, "chosen": rules, "known": players.known_names()}
    html = render_template(
        "history/add.html", form=form, problem=problem, added=added, old=old, **offers
    )
    return html, 422 if sent else 200


@pages.get("/games/<key>/recap")
def recap(key: str) -> ResponseReturnValue:
    saved = games.load(key)
    names = [saved.game.names[seat] for seat in saved.game.players]
    only_totals = notebook.has_only_totals(saved.game)
    return render_template(
        "history/recap.html", saved=saved, names=names, only_totals=only_totals, story=story
    )


@pages.route("/games/<key>/details", methods=["GET", "POST"])
def details(key: str) -> ResponseReturnValue:
    saved, sent = games.load(key), request.method == "POST"
    form = DetailsForm(request.form if sent else None, obj=saved, uncounted=not saved.counts)
    names = ("played_on", "place", "note", "counts")
    shown = {n: tidy_note(request.form[f"was_{n}"]) for n in names if f"was_{n}" in request.form}
    is_asked = False
    if sent and form.validate():
        day = form.data["played_on"]
        is_new = str(day) not in (str(saved.played_on), request.form.get("sure"))
        if not (is_asked := is_new and day > clock.today()):
            wanted = {name: form.data[name] for name in names[:3]}
            if "counts" in shown or form.uncounted.data:
                wanted["counts"] = not form.uncounted.data
            try:
                history.describe(key, wanted, shown)
                return redirect(url_for(".recap", key=key, **place_in_list()), 303)
            except history.OvertakenError as error:
                form[error.field].errors = [str(error)]
                del shown[error.field]
    was = {f"was_{name}": shown.get(name, getattr(saved, name)) for name in names}
    html = render_template("history/details.html", key=key, form=form, was=was, is_asked=is_asked)
    return html, 422 if sent else 200


@pages.post("/games/<key>/delete")
def delete(key: str) -> ResponseReturnValue:
    wastebin.put(key)
    return redirect(url_for(".bin"), 303)


@pages.post("/games/<key>/restore")
def restore(key: str) -> ResponseReturnValue:
    wastebin.restore(key)
    return redirect(url_for(".recap", key=key), 303)


@pages.get("/history/bin")
def bin() -> ResponseReturnValue:
    return render_template("history/bin.html", **listing.paged(history.in_bin))


@pages.route("/history/bin/empty", methods=["GET", "POST"])
def empty_bin() -> ResponseReturnValue:
    if request.method == "POST":
        wastebin.empty(request.form.get("mark", ""))
    elif (contents := wastebin.contents()).games:
        return render_template("history/empty_bin.html", contents=contents)
    return redirect(url_for(".bin"), 303)
