"""An entry from its form fields. Plain forms and the game's script send the same ones."""

from dataclasses import MISSING, fields

from wtforms import BooleanField, Form, StringField
from wtforms.validators import AnyOf, Optional

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.entries import KINDS, NOBODY, Entry, WentOut
from scorekeeper.rules.limits import MAX_ENTRIES, MAX_PLAYERS, MAX_ROUNDS, MAX_SCORE
from scorekeeper.web.fields import IS_ID, Cards, WholeNumber


class _Seat(WholeNumber):
    """A seat's number, or for who went out also "nobody"."""

    nobody = False

    def process_formdata(self, valuelist: list[str]) -> None:
        self.nobody = valuelist == [NOBODY]
        super().process_formdata([] if self.nobody else valuelist)


class EntryForm(Form):
    """Every field of every kind of entry. A kind's dataclass says which ones it needs."""

    kind = StringField("Kind", [AnyOf(list(KINDS), "Must be one of %(values)s.")])
    id = StringField("Id", [IS_ID])
    round = WholeNumber("Round", 1, MAX_ROUNDS, optional=True)
    seat = _Seat("Seat", 0, MAX_PLAYERS - 1, optional=True)
    number = WholeNumber("Number", 0, MAX_ENTRIES, optional=True)
    cards = Cards("Cards left")
    total = WholeNumber("Or their total", -MAX_SCORE, MAX_SCORE, optional=True)
    replaces = StringField("Replaces", [Optional(strip_whitespace=False), IS_ID])
    target = StringField("Target", [Optional(strip_whitespace=False), IS_ID])
    confirmed = BooleanField("Confirmed", false_values=("", "0", "false"))

    def to_entry(self) -> Entry:
        """Raises RefusedError, naming the first field that is wrong or missing."""
        if not self.validate():
            field = next(field for field in self if field.errors)
            raise RefusedError(f"{field.name.capitalize()}: {field.errors[0]}")
        cls = KINDS[self.data["kind"]]
        given = {name: value for name, value in self.data.items() if value is not None}
        if self.seat.nobody and cls is WentOut:
            given["seat"] = NOBODY
        for wanted in fields(cls):
            if wanted.default is MISSING and wanted.name not in given:
                raise RefusedError(f"The form did not say which {wanted.name}.")
        return cls(**{each.name: given[each.name] for each in fields(cls) if each.name in given})
