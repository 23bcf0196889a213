"""An entry from a request. A form's texts are given their types, and then read as JSON is."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from flask import request
from werkzeug.datastructures import MultiDict

from scorekeeper.rules import entries, reader
from scorekeeper.rules.cards import read_cards
from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.declarations import Between, Declared, Length, declared
from scorekeeper.rules.entries import KINDS, Adjustment, Comeback, Entry, Join, RuleChange
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_HAND, MAX_LOG, MAX_NAME, MAX_SCORE
from scorekeeper.scorebook.players import tidy_name
from scorekeeper.web.fields import read_number, read_sum

Fields = MultiDict[str, str]
_POINTS = Between(-MAX_SCORE, MAX_SCORE)  # the bounds of every field that takes a sum

# Joins, comebacks and rule changes have pages of their own.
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


def from_json(data: object) -> Entry:
    """Read an entry in the archive's shape, ignoring its device and time. Raises FieldError."""
    if isinstance(data, dict):
        data = {name: value for name, value in data.items() if name not in ("device", "at")}
    with _in_words():
        return entries.from_data(data, reader.as_declared)


def read(fields: Fields, rules: HouseRules) -> Entry:
    """Raises FieldError for the first field that is wrong or missing."""
    if fields.get("kind") not in _SENT_HERE:
        raise FieldError("kind", f"It should be one of {', '.join(_SENT_HERE)}.")
    if fields.get("seat", "").strip() == entries.UNKNOWN:  # which only an import may say
        raise FieldError("seat", "Say who went out.")
    cls, fields = KINDS[fields["kind"]], fields.copy()
    for way in rules.ways:  # a plain form cannot repeat a field, so it says how many times
        times = _field(fields, f"times {way.name}", Declared(int, Between(0, MAX_HAND))) or 0
        fields.setlistdefault("ways").extend([way.name] * times)
    data = _typed(cls, fields)
    if cls is Adjustment:  # in a form, `named` holds the bonus's name
        named = _field(fields, "named", declared(Adjustment)["name"])
        data |= {"named": True, "name": named} if named else {"named": False}
    return from_json(data)


def arrival(fields: Fields) -> dict[str, Any]:
    """The fields of a Join but for the seat, which follows from the name. Raises FieldError."""
    entry = from_json(_typed(Join, fields) | {"seat": 0})
    return {name: value for name, value in vars(entry).items() if name != "seat"}


def seen(fields: Fields) -> int | None:
    """How many of the log's entries the sender had seen, if it says. Raises FieldError."""
    return cast(int | None, _field(fields, "seen", Declared(int, Between(0, MAX_LOG))))


def name(fields: Fields) -> str:
    """Read a player's name, tidied. Raises FieldError."""
    if typed := _field(fields, "name", Declared(str, Length(0, MAX_NAME))):
        return str(typed)
    raise FieldError("name", "Say who is joining.")


def _field(fields: Fields, name: str, field: Declared) -> Any:
    """Read a form field that is not one of the entry's own. Returns None if it is empty."""
    value = _value(fields, name, field)
    with _in_words(name):
        return (
            None if value is None else reader.field_reader(name, field, reader.as_declared)(value)
        )


def _typed(cls: Any, fields: Fields) -> dict[str, Any]:
    values = {name: _value(fields, name, field) for name, field in declared(cls).items()}
    return {"kind": cls.kind} | {name: each for name, each in values.items() if each is not None}


def _value(fields: Fields, name: str, field: Declared) -> Any:
    texts = [text.strip() for text in fields.getlist(name) if text.strip()]
    if not texts:
        return None
    if name == "cards":
        try:
            return list(read_cards(" ".join(texts)))
        except ValueError as error:
            raise FieldError(name, str(error)) from None
    if field.type is tuple:
        return [_from_text(text, field.items[0]) for text in texts]
    return _from_text(texts[0], field)


def _from_text(text: str, field: Declared) -> object:
    """Text that cannot be of the field's type is left for the reader to refuse."""
    if field.type is bool:
        return text.casefold() not in ("0", "false")
    if field.type is int:
        number = read_sum(text) if field.bounds == _POINTS else read_number(text)
        return text if number is None else number
    return tidy_name(text) if isinstance(field.bounds, Length) else text


@contextmanager
def _in_words(*place: str) -> Iterator[None]:
    """Turn the reader's error into one that names the form's field."""
    try:
        yield
    except reader.ReadError as error:
        name = str((*place, *error.path)[0])
        reason = str(error) if name == "rules" else f"It {error.problem}"
        raise FieldError(name[:MAX_NAME], f"{reason}.") from None
