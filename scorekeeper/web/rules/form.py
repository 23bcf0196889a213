"""The house-rule editor's form: house rules in, house rules out."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from statistics import mode
from typing import Any, Self

from werkzeug.datastructures import MultiDict
from wtforms import Field, FieldList, Form, FormField, HiddenField
from wtforms.validators import ValidationError

from scorekeeper.rules.amendments import EVERY_ROUND
from scorekeeper.rules.conflicts import conflicts
from scorekeeper.rules.declarations import Between, Length, declared
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.limits import MAX_ROUNDS
from scorekeeper.web.rules import rule_fields
from scorekeeper.web.rules.labels import MORE, RULES
from scorekeeper.web.rules.round_form import NO_LIMIT, RoundForm

# Most tables have one cap on jokers, so its first step is a box of its own, and rows are for more.
_CAP = declared(HouseRules)["joker_cap"]
_LENGTH, _JOKERS = _CAP.items[0].items
_STEP = replace(
    _CAP.items[0], items=(replace(_LENGTH, bounds=Between(2, _LENGTH.bounds.high)), _JOKERS)
)
_DECLARED = declared(HouseRules) | {
    "jokers": replace(_JOKERS, optional=True),
    "cap_steps": replace(_CAP, bounds=Length(0, _CAP.bounds.high - 1), items=(_STEP,), default=()),
}


class RulesForm(Form):
    rounds = FieldList(FormField(RoundForm))
    # The first rounds of a game in play, which have no fields.
    played: tuple[RoundRules, ...] = ()
    # The names of what was set for every round, with spaces between. The played rounds take it
    # too, for a rematch or for the whole game.
    everywhere = HiddenField()

    @classmethod
    def sent(cls, fields: Mapping[str, str]) -> Self:
        """The posted form, without odd field names. WTForms fails on a row number like "²"."""
        plain = re.compile(r"[\w-]{1,60}", re.ASCII)
        return cls(MultiDict({name: fields[name] for name in fields if plain.fullmatch(name)}))

    @classmethod
    def showing(cls, rules: HouseRules, played: int = 0) -> Self:
        values = vars(rules) | {
            "jokers": rules.jokers_allowed(1),
            "cap_steps": [step for step in rules.joker_cap if step[0] > 1],
        }
        data = {n: rule_fields.shown(_DECLARED[n], words, values[n]) for n, words in RULES.items()}
        form = cls(data=data, rounds=[RoundForm.data_of(each) for each in rules.rounds[played:]])
        form.played = rules.rounds[:played]
        return form

    def take_from_new_game(self, typed: Mapping[str, str]) -> None:
        """Show the values that were typed on New game, just as they were typed."""
        values: Any = self["values"]
        boxes = {"ace": values["of_A"], "joker": values["of_Joker"]}
        for name, box in (boxes | {"penalty_cards": self["penalty_cards"]}).items():
            box.data = typed.get(name, box.data)
        if "buys" in typed:
            limits = [row["buy_limit"] for row in self.rounds]
            for box in [each for each in limits if each.data != "0"] or limits:
                box.data = typed["buys"].strip() or NO_LIMIT

    @cached_property
    def new_round(self) -> RoundForm:
        """The fields that the page's script copies, to add a round."""
        last = (
            RoundForm.data_of(replace(self.played[-1], name="", no_discard=False))
            if self.played
            else {}
        )
        return RoundForm(prefix="rounds-0", data=last)

    @property
    def uses_more(self) -> bool:
        """Whether the editor's closed section has anything to show."""
        return any(
            self[name].errors or self._read(name) != _DECLARED[name].default
            for group in MORE.values()
            for name in group
        )

    def validate_name(self, field: Field) -> None:
        if not field.data:
            raise ValidationError("Give these rules a name.")

    def validate(self, extra_validators: Any = None) -> bool:
        """Check each field, and then put any conflicts between rules in `form_errors`."""
        super().validate(extra_validators)
        self.form_errors = []
        if not 1 <= len(self.played) + len(self.rounds) <= MAX_ROUNDS:
            self.form_errors.append(f"A game has 1 to {MAX_ROUNDS} rounds.")
        if not self.errors:
            for name, reason in conflicts(self.house_rules()):
                rule_fields.complain(self[name], reason)
                self.form_errors.append(reason)
        return not self.errors

    def house_rules(self) -> HouseRules:
        data = {name: self._read(name) for name in RULES}
        # The page hides these while they do not apply, so then they count for nothing.
        applies = {
            "target": data["end"] == "target",
            "chips": data["scoring"] == "chips",
            "shanghai_points": data["shanghai_call"],
            "placed_by_contracts": data["own_contracts"],
        }
        data |= {name: _DECLARED[name].default for name in applies if not applies[name]}
        steps = [(1, data.pop("jokers")), *data.pop("cap_steps")]
        return HouseRules(
            rounds=self._rounds(),
            joker_cap=tuple(sorted(step for step in steps if step[1] is not None)),
            **data,
        )

    def _rounds(self) -> tuple[RoundRules, ...]:
        coming = [row.form.round_rules() for row in self.rounds]
        names = set(EVERY_ROUND) & set((self.everywhere.data or "").split())
        agreed = {name: mode(getattr(each, name) for each in coming) for name in names if coming}
        return (*(replace(round, **agreed) for round in self.played), *coming)

    def _read(self, name: str) -> Any:
        return rule_fields.read(_DECLARED[name], self[name].data)


for _name, _words in RULES.items():
    setattr(RulesForm, _name, rule_fields.field_for(_DECLARED[_name], _words))
