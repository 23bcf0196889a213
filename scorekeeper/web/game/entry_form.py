"""An entry from its form fields, read by their declarations in `rules/entries.py`.

Plain forms and the game's script send the same fields.
"""

import re
from typing import Any

from flask import request
from werkzeug.datastructures import MultiDict

from scorekeeper.rules.cards import read_cards
from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.declarations import REQUIRED, Between, Declared, Length, Pattern, declared
from scorekeeper.rules.entries import (
    KINDS,
    UNKNOWN,
    Adjustment,
    Comeback,
    Entry,
    Hand,
    Join,
    RuleChange,
)
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_HAND, MAX_LOG, MAX_NAME
from scorekeeper.scorebook.players import tidy_name

Fields = MultiDict[str, str]

# These three have pages of their own.
_SENT_HERE = [kind for kind, cls in KINDS.items() if cls not in (Join, Comeback, RuleChange)]


class FieldError(RefusedError):
    """The form is wrong in itself, whatever the state of the game."""

    def __init__(self, field: str, reason: str) -> None:
        super().__init__(f"{field.capitalize()}: {reason}")
        self.field, self.reason = field, reason


def status(refusal: RefusedError) -> int:
    return 422 if isinstance(refusal, FieldError) else 409


def sent() -> Fields:
    """The form and the address. Buttons that share a form say their kind there, and overrule it."""
    form, address = request.form.to_dict(flat=False), request.args.to_dict(flat=False)
    return MultiDict(form | address if "kind" in address else address | form)


def read(fields: Fields, rules: HouseRules) -> Entry:
    """Raises FieldError for the first field that is wrong or missing."""
    if fields.get("kind") not in _SENT_HERE:
        raise FieldError("kind", f"Must be one of {', '.join(_SENT_HERE)}.")
    cls, fields = KINDS[fields["kind"]], fields.copy()
    for way in rules.ways:  # a plain form cannot repeat a field, so it says how many times
        times = _count(fields, f"times {way.name}", MAX_HAND) or 0
        fields.setlistdefault("ways").extend([way.name] * times)
    given = values(cls, fields)
    if cls is Adjustment:
        given |= _adjustment(fields, given["points"], rules)
    return cls(**given)


def seen(fields: Fields) -> int | None:
    """How many of the log's entries the sender had seen, if it says. Raises FieldError."""
    return _count(fields, "seen", MAX_LOG)


def key(fields: Fields) -> str | None:
    """The key that a phone offers for a new game. Raises FieldError."""
    return _field(fields, "key", declared(Hand)["replaces"]) or None


def name(fields: Fields) -> str:
    """A latecomer's. Raises FieldError."""
    if not tidy_name(fields.get("name", "")):
        raise FieldError("name", "Say who is joining.")
    return str(_field(fields, "name", Declared(str, Length(1, MAX_NAME))))


def values(cls: type, fields: Fields, *, but: str = "") -> dict[str, Any]:
    """Those of one kind of entry. Raises FieldError."""
    return {name: _field(fields, name, each) for name, each in declared(cls).items() if name != but}


def _adjustment(fields: Fields, points: int | None, rules: HouseRules) -> dict[str, Any]:
    """`named` holds the name, and `sign` stands in for the minus key that number pads lack."""
    name = _field(fields, "named", declared(Adjustment)["name"])
    sign = _field(fields, "sign", Declared(str, choices=("bonus", "penalty"), default=""))
    if sign and points:
        points = abs(points) * rules.direction * (-1 if sign == "bonus" else 1)
    return {"points": points, "named": bool(name)} | ({"name": name} if name else {})


def _count(fields: Fields, name: str, most: int) -> int | None:
    count: int | None = _field(fields, name, Declared(int, Between(0, most), default=None))
    return count


def _field(fields: Fields, name: str, field: Declared) -> Any:
    texts = [text.strip() for text in fields.getlist(name) if text.strip()]
    if not texts:
        if field.default is REQUIRED:
            raise FieldError(name, f"The form did not say which {name}.")
        return field.default
    try:
        if field.type is not tuple:
            return _value(texts[0], field)
        if name == "cards":
            items = read_cards(" ".join(texts))
        else:
            items = tuple(_value(text, field.items[0]) for text in texts)
        if len(items) > field.bounds.high:
            raise ValueError(f"There may be {field.bounds.high} at most.")
    except ValueError as error:
        raise FieldError(name, str(error)) from None
    return items


def _value(text: str, field: Declared) -> Any:
    if field.type is bool:
        return text.casefold() not in ("0", "false")
    if text in field.choices and text != UNKNOWN:  # which only an import may say
        return text
    match field.bounds:
        case Between(low, high):
            text = text.replace("−", "-").replace("–", "-")
            if re.fullmatch(r"[-+]?\d{1,9}", text) and low <= int(text) <= high:
                return int(text)
            raise ValueError(f"Enter a whole number from {low:,} to {high:,}.")
        case Length(_, high):
            if len(name := tidy_name(text)) <= high:
                return name
            raise ValueError(f"A name may have {high} characters at most.")
        case Pattern(regex, words):
            if re.fullmatch(regex, text):
                return text
            raise ValueError(f"Must be {words}.")
    raise ValueError(f"Must be one of {', '.join(field.choices)}.")
