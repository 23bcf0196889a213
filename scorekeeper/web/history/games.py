"""Past games: the list, a game's recap and details, and the bin."""

from datetime import date
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, DateField, Form, StringField, TextAreaField
from wtforms.validators import Length, ValidationError

from scorekeeper.rules import recap as story
from scorekeeper.rules.limits import MAX_GAME_NOTE, MAX_PLACE
from scorekeeper.scorebook import games, history, players, wastebin
from scorekeeper.web import clock
from scorekeeper.web.fields import tidied
from scorekeeper.web.history import listing

pages = Blueprint("history", __name__)

FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2199, 12, 31)


def _tidy_note(typed: str | None) -> str:
    return "\n".join(map(players.tidy_name, (typed or "").splitlines())).strip()


class DetailsForm(Form):
    played_on = DateField("Date", render_kw={"min": FIRST_DAY, "max": LAST_DAY})
    place = StringField(
        "Place",
        [Length(max=MAX_PLACE, message="A place may have %(max)d characters at most.")],
        filters=[tidied],
    )
    note = TextAreaField(
        "Note",
        [Length(max=MAX_GAME_NOTE, message="A note may have %(max)d characters at most.")],
        filters=[_tidy_note],
    )

    uncounted = BooleanField("Keep this game, but do not count it")

    def validate_played_on(self, field: DateField) -> None:
        if not (field.data and FIRST_DAY <= field.data <= LAST_DAY):
            field.errors = []  # WTForms' own words do not say what would be right
            raise ValidationError(
                f"Enter a date from {FIRST_DAY.year} to {LAST_DAY.year}, such as 2025-12-24."
            )


def _place_in_list() -> dict[str, Any]:
    """The filter and the page, which a game's pages carry along for the way back."""
    names = ("player", "rules", "year", "page")
    return {name: request.args[name] for name in names if request.args.get(name)}


@pages.get("/history")
def index() -> ResponseReturnValue:
    chosen = listing.chosen()
    found = listing.paged(lambda page: history.by_date(page, chosen))
    return render_template(
        "history/index.html", listed=_place_in_list(), **listing.choices(chosen), **found
    )


@pages.get("/games/<key>/recap")
def recap(key: str) -> ResponseReturnValue:
    saved = games.load(key)
    game = saved.game
    best, worst = story.best_and_worst(game)
    return render_template(
        "history/recap.html",
        saved=saved,
        listed=_place_in_list(),
        names=[game.names[seat] for seat in game.players],
        leads=story.leads(game),
        best=best,
        worst=worst,
    )


@pages.route("/games/<key>/details", methods=["GET", "POST"])
def details(key: str) -> ResponseReturnValue:
    saved, sent = games.load(key), request.method == "POST"
    form = DetailsForm(request.form if sent else None, obj=saved, uncounted=not saved.counts)
    names = ("played_on", "place", "note", "counts")
    shown = {n: _tidy_note(request.form[f"was_{n}"]) for n in names if f"was_{n}" in request.form}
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
                return redirect(url_for(".recap", key=key, **_place_in_list()), 303)
            except history.OvertakenError as error:
                form[error.field].errors = [str(error)]
                del shown[error.field]
    was = {f"was_{name}": shown.get(name, getattr(saved, name)) for name in names}
    html = render_template(
        "history/details.html",
        key=key,
        form=form,
        was=was,
        is_asked=is_asked,
        listed=_place_in_list(),
    )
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
