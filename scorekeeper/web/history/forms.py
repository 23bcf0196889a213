"""The forms for a game's details, and for a finished game from paper."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, DateField, Form, StringField, TextAreaField
from wtforms.form import BaseForm
from wtforms.validators import Length, StopValidation

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.limits import MAX_GAME_NOTE, MAX_PLACE, MAX_PLAYERS, MAX_ROUNDS
from scorekeeper.rules.recap import contracts_made
from scorekeeper.scorebook.notebook import Line
from scorekeeper.scorebook.stored_games import SavedGame
from scorekeeper.web import clock
from scorekeeper.web.fields import Name, Points, WholeNumber, tidied

_SEATS = range(1, MAX_PLAYERS + 1)
_TOO_LONG = "This may have %(max)d characters at most."


def _date_field(last: date, last_in_words: str) -> DateField:
    first = date(1900, 1, 1)

    def check(_form: BaseForm, field: DateField) -> None:
        if not (field.data and first <= field.data <= last):
            field.errors = []  # WTForms' own words do not say what would be right
            raise StopValidation(f"Enter a date from 1900 to {last_in_words}, such as 2025-12-24.")

    return DateField("Date", [check], render_kw={"min": first, "max": last})


def tidy_note(typed: str | None) -> str:
    return "\n".join(map(tidied, (typed or "").splitlines())).strip()


class DetailsForm(Form):
    played_on = _date_field(date(2199, 12, 31), "2199")
    place = StringField("Place", [Length(max=MAX_PLACE, message=_TOO_LONG)], [tidied])
    note = TextAreaField("Note", [Length(max=MAX_GAME_NOTE, message=_TOO_LONG)], [tidy_note])
    uncounted = BooleanField("Keep this game, but do not count it")


def _numbered(field: str, values: Iterable[object]) -> dict[str, str]:
    return {f"{field}{n}": str(value) for n, value in enumerate(values, 1)}


class PaperForm(BaseForm):
    """A date, and for each seat a name, the contracts made and a total."""

    def __init__(
        self, sent: MultiDict[str, str], before: SavedGame | None, keeps_totals: bool
    ) -> None:
        fields: dict[str, Any] = {"date": _date_field(clock.today(), "today")}
        for n in _SEATS:
            fields[f"player{n}"] = Name(f"Player {n}")
            fields[f"made{n}"] = WholeNumber(f"Contracts {n}", 0, MAX_ROUNDS, optional=True)
            fields[f"total{n}"] = Points(f"Total {n}", optional=True)
        super().__init__(fields)
        first = {"date": str(before.played_on if before else clock.today())}
        if before:
            first |= _numbered("player", before.game.names)
        if before and keeps_totals:
            first |= _numbered("total", before.game.totals)
            first |= _numbered("made", contracts_made(before.game))
        self.process(sent or MultiDict(first))
        self.seats = [(self[f"player{n}"], self[f"made{n}"], self[f"total{n}"]) for n in _SEATS]
        self.too_many = any(
            re.fullmatch(r"player\d+", n) for n in sent if sent[n] and n not in self
        )

    @property
    def played_at(self) -> datetime:
        """The present time of day keeps one date's games in the order that they were added."""
        now = datetime.now().astimezone(clock.zone())
        return datetime.combine(self["date"].data, now.timetz())

    def lines(self) -> list[Line]:
        """The lines that are not blank. Raises RefusedError."""
        if self.too_many:
            raise RefusedError(f"A game has {MAX_PLAYERS} players at most.")
        typed = ((name.data, made.data, total.data) for name, made, total in self.seats)
        return [(name, made, total) for name, made, total in typed if name or total is not None]
