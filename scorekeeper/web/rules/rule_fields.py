"""The form field for a house rule follows from its declaration and its words."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wtforms import BooleanField, Field, FieldList, Form, FormField
from wtforms.validators import ValidationError

from scorekeeper.rules.declarations import REQUIRED, Declared, declared, to_data
from scorekeeper.rules.limits import MAX_NAME
from scorekeeper.scorebook.players import name_key
from scorekeeper.web.fields import Choice, Name, Notes, WholeNumber
from scorekeeper.web.rules.labels import Words


class SignedNumber(WholeNumber):
    """A number whose sign is chosen beside it. A phone's number pad may have no minus key."""

    def process(self, formdata: Any, *args: Any, **kwargs: Any) -> None:
        super().process(formdata, *args, **kwargs)
        if formdata is None:
            self.sign = f"{self.data:+}"[0] if self.data else ""
        else:
            self.sign = "+" if formdata.get(f"{self.name}-sign") == "+" else "-"
            if self.data and self._value().strip().isdecimal():  # a sign that is typed wins
                self.data = int(f"{self.sign}{self.data}")

    def _value(self) -> str:
        return super()._value() if self.raw_data or not self.data else str(abs(self.data))


def field_for(rule: Declared, words: Words) -> Any:
    label, bounds = words.label, rule.bounds
    if rule.type is bool:
        return BooleanField(label)
    if rule.choices:
        values = (None, *rule.choices) if rule.optional else rule.choices
        return Choice(label, {each or "": words.options.get(each, each or "") for each in values})
    if rule.type is int:
        hint = f"Leave it empty for {words.options[None]}" if None in words.options else ""
        kind = SignedNumber if bounds.low < 0 else WholeNumber
        return kind(label, bounds.low, bounds.high, optional=rule.optional, description=hint)
    if rule.type is str:
        return Name(label) if bounds.high == MAX_NAME else Notes(label, bounds.high)
    if rule.type is Mapping:
        keys, value = rule.items
        value = replace(value, optional=rule.default is not REQUIRED)
        boxes = {f"of_{key}": field_for(value, Words(key)) for key in keys.choices}
        return FormField(type("Boxes", (Form,), boxes), label)
    columns = {
        name: field_for(replace(column, optional=True), Words(words.columns[name]))
        for name, column in _columns(rule, words).items()
    }
    row: Any = FormField(type("Row", (Form,), columns))
    return FieldList(row, label, [lambda _form, rows: _check_rows(rows, rule, words)])


def shown(rule: Declared, words: Words, value: Any) -> Any:
    """The value as its field takes it. Defaults in a row are blank."""
    if rule.type is Mapping:
        return {f"of_{key}": item for key, item in value.items()}
    if rule.type is not tuple:
        return value
    if rule.items[0].type is tuple:
        return [dict(zip(words.columns, row, strict=True)) for row in value]
    return [to_data(row, defaults=False) for row in value]


def read(rule: Declared, data: Any) -> Any:
    """The value in a field that has passed its checks."""
    if rule.type is Mapping:
        return {key.removeprefix("of_"): item for key, item in data.items() if item is not None}
    if rule.type is not tuple:
        return data or None if rule.choices else data
    rows = [{name: item for name, item in row.items() if _is_given(item)} for row in data]
    cls = rule.items[0].type
    return tuple(tuple(row.values()) if cls is tuple else cls(**row) for row in rows if row)


def complain(field: Field, message: str) -> None:
    field.errors = [*field.errors, message]


def _columns(rule: Declared, words: Words) -> dict[str, Declared]:
    item = rule.items[0]
    if item.type is tuple:
        return dict(zip(words.columns, item.items, strict=True))
    return {name: declared(item.type)[name] for name in words.columns}


def _is_given(data: Any) -> bool:
    return data is not None and data is not False and data != ""


def _check_rows(rows: "FieldList[Any]", rule: Declared, words: Words) -> None:
    """A row is empty or whole, and its first box tells it from the others."""
    columns, keys = _columns(rule, words), list[str]()
    for row in rows:
        if not any(_is_given(box.data) or box.errors for box in row):
            continue
        first = next(iter(row))
        for box in row:
            if columns[box.short_name].default is REQUIRED and not _is_given(box.data):
                complain(box, "Fill this in too, or remove the row.")
        if (key := name_key(str(first.data))) in keys:
            complain(first, "Another row has this already.")
        keys.append(key)
        if len(keys) > rule.bounds.high:
            complain(first, f"There may be {rule.bounds.high} of these at most.")
    if any(row.errors for row in rows):
        raise ValidationError("A row needs mending.")
