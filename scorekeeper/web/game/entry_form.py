"""An entry from its form fields. Plain forms and the game's script send the same ones."""

from dataclasses import MISSING, fields
from typing import Any

from wtforms import BooleanField, Field, Form, StringField
from wtforms.validators import AnyOf, Optional

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.entries import KINDS, NOBODY, Comeback, Entry, Join, RuleChange, WentOut
from scorekeeper.rules.limits import MAX_ENTRIES, MAX_PLAYERS, MAX_ROUNDS, MAX_SCORE
from scorekeeper.web.fields import IS_ID, Cards, Name, WholeNumber

# These three have pages of their own.
_SENT_HERE = [kind for kind, cls in KINDS.items() if cls not in (Join, Comeback, RuleChange)]


class _Seat(WholeNumber):
    """A seat's number, or for who went out also "nobody"."""

    nobody = False

    def __init__(self, label: str, **kwargs: Any):
        super().__init__(label, 0, MAX_PLAYERS - 1, optional=True, **kwargs)

    def process_formdata(self, valuelist: list[str]) -> None:
        self.nobody = valuelist == [NOBODY]
        super().process_formdata([] if self.nobody else valuelist)


class _Seats(Field):
    def process_formdata(self, valuelist: list[str]) -> None:
        if not set(valuelist) <= set(map(str, range(MAX_PLAYERS))):
            raise ValueError(f"Seats are numbers from 0 to {MAX_PLAYERS - 1}.")
        self.data = tuple(map(int, valuelist))


class EntryForm(Form):
    """Every field of every kind of entry. A kind's dataclass says which ones it needs."""

    kind = StringField("Kind", [AnyOf(_SENT_HERE, "Must be one of %(values)s.")])
    id = StringField("Id", [IS_ID])
    round = WholeNumber("Round", 1, MAX_ROUNDS, optional=True)
    seat = _Seat("Seat")
    caller = _Seat("Caller")
    dealer = _Seat("Dealer")
    order = _Seats("Order")
    number = WholeNumber("Number", 0, MAX_ENTRIES, optional=True)
    redeals = WholeNumber("Redeals", 0, MAX_ENTRIES, optional=True)
    buys = WholeNumber("Buys", 0, MAX_ENTRIES, optional=True)
    cards = Cards("Cards left")
    total = WholeNumber("Or their total", -MAX_SCORE, MAX_SCORE, optional=True)
    named = Name("Named")
    name = Name("Name")
    points = WholeNumber("Points", -MAX_SCORE, MAX_SCORE, optional=True)
    sign = StringField("Sign", [Optional(), AnyOf(["bonus", "penalty"])])
    replaces = StringField("Replaces", [Optional(strip_whitespace=False), IS_ID])
    target = StringField("Target", [Optional(strip_whitespace=False), IS_ID])
    confirmed = BooleanField("Confirmed", false_values=("", "0", "false"))

    def to_entry(self) -> Entry:
        """Raises RefusedError, naming the first field that is wrong or missing."""
        if not self.validate():
            field = next(field for field in self if field.errors)
            raise RefusedError(f"{field.name.capitalize()}: {field.errors[0]}")
        given = {name: value for name, value in self.data.items() if value is not None}
        cls = KINDS[given["kind"]]
        if self.seat.nobody and cls is WentOut:
            given["seat"] = NOBODY
        if given.get("sign") and "points" in given:  # a phone's number pad may have no minus key
            given["points"] = abs(given["points"]) * (-1 if given["sign"] == "bonus" else 1)
        given |= {"name": given["named"] or given["name"], "named": bool(given["named"])}
        for wanted in fields(cls):
            if wanted.default is MISSING and wanted.name not in given:
                raise RefusedError(f"The form did not say which {wanted.name}.")
        return cls(**{each.name: given[each.name] for each in fields(cls) if each.name in given})
