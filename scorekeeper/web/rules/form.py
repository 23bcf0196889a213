"""The house-rule editor's form: house rules in, house rules out."""

from dataclasses import replace
from typing import Any, Self

from werkzeug.datastructures import MultiDict
from wtforms import Field, FieldList, Form, FormField
from wtforms.validators import ValidationError

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.conflicts import conflicts
from scorekeeper.rules.declarations import Between, Declared, Length, declared
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.limits import MAX_ROUNDS
from scorekeeper.web.fields import Choice
from scorekeeper.web.rules import rule_fields
from scorekeeper.web.rules.drafts import Draft
from scorekeeper.web.rules.phrases import RANK_NAMES
from scorekeeper.web.rules.round_form import BUY_LIMITS, RoundForm, buy_limit
from scorekeeper.web.rules.rule_fields import complain, field_for
from scorekeeper.web.rules.wording import EVERY_ROUND, PARTS, RULES, Words

# Most tables have one cap on jokers, so its first step is a box of its own, and rows are for more.
_CAP = declared(HouseRules)["joker_cap"]
_LENGTH, _JOKERS = _CAP.items[0].items
_STEP = replace(
    _CAP.items[0], items=(replace(_LENGTH, bounds=Between(2, _LENGTH.bounds.high)), _JOKERS)
)
_STEPS = replace(_CAP, bounds=Length(0, _CAP.bounds.high - 1), items=(_STEP,))

# Each field that follows from a declaration, with that and its words.
_DERIVED: dict[str, tuple[Declared, Words]] = {
    name: (rule, RULES[name])
    for name, rule in declared(HouseRules).items()
    if name not in ("rounds", "joker_cap")
} | {
    "jokers": (
        replace(_JOKERS, optional=True),
        Words("Jokers allowed in a meld", options={None: "no limit"}),
    ),
    "cap_steps": (_STEPS, replace(RULES["joker_cap"], label="Other limits for longer melds")),
}
_RANKS = {rank: rank for rank in RANKS}
_UNSET = {"": "As it is"}
_NO_WILD = "none"


class RangeForm(Form):
    first = Choice("From", _RANKS, default="2")
    last = Choice("To", _RANKS, default="K")
    points = field_for(replace(_DERIVED["values"][0].items[1], optional=True), Words("Points"))


class EveryRoundForm(Form):
    deal = field_for(
        replace(declared(RoundRules)["deal"], optional=True), Words("Cards dealt in every round")
    )
    buy_limit = Choice("Buys each in every round", _UNSET | BUY_LIMITS)
    wild = Choice("Wild rank in every round", _UNSET | {_NO_WILD: "no wild rank"} | RANK_NAMES)


class RulesForm(Form):
    range = FormField(RangeForm)
    every = FormField(EveryRoundForm)
    rounds = FieldList(FormField(RoundForm))

    def __init__(self, draft: Draft, sent: "MultiDict[str, str] | None" = None, **data: Any):
        super().__init__(sent, data=data)
        self.draft = draft
        self.reasons: list[str] = []  # why the combination makes no sense
        self.unfolded: set[str] = set()  # the names of the fields that are being worked on

    @classmethod
    def showing(cls, draft: Draft) -> Self:
        rules = draft.rules
        values = vars(rules) | {
            "jokers": rules.jokers_allowed(1),
            "cap_steps": [step for step in rules.joker_cap if step[0] > 1],
        }
        data = {name: rule_fields.shown(*_DERIVED[name], values[name]) for name in _DERIVED}
        return cls(draft, rounds=[RoundForm.data_of(rules.rounds[n]) for n in draft.page], **data)

    def fields_of(self, name: str) -> list[Field]:
        """The fields of one house rule."""
        return [self["jokers"], self["cap_steps"]] if name == "joker_cap" else [self[name]]

    def is_unfolded(self, part: str) -> bool:
        """A part stays open while it is worked on, and opens to show a mistake."""
        fields = [field for name in PARTS[part] for field in self.fields_of(name)]
        if part in EVERY_ROUND:
            fields.append(self.every[EVERY_ROUND[part][0]])
        if "values" in PARTS[part]:
            fields.append(self.range)
        return any(field.errors or field.name in self.unfolded for field in fields)

    def remove(self, row_name: str) -> None:
        """Before the checks, so that a row with a mistake in it can go."""
        for rows in self:
            if isinstance(rows, FieldList):
                rows.entries[:] = [row for row in rows.entries if row.name != row_name]

    def validate_name(self, field: Field) -> None:
        if not field.data:
            raise ValidationError("Give these rules a name.")

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if not 1 <= self.round_count <= MAX_ROUNDS:
            self.reasons = self.form_errors = [f"A game has 1 to {MAX_ROUNDS} rounds."]
        return not self.errors

    @property
    def round_count(self) -> int:
        return len(self.draft.rules.rounds) - len(self.draft.page) + len(self.rounds)

    def house_rules(self) -> HouseRules:
        """As the boxes have them, without the range or what is for every round."""
        data = {name: rule_fields.read(*_DERIVED[name], self[name].data) for name in _DERIVED}
        steps = [(1, data.pop("jokers")), *data.pop("cap_steps")]
        return HouseRules(
            rounds=self.draft.with_page([row.form.round_rules() for row in self.rounds]),
            joker_cap=tuple(sorted(step for step in steps if step[1] is not None)),
            **data,
        )

    def filled(self) -> HouseRules:
        """With the range and what is for every round put in. A box's own edit wins over those."""
        rules = self.house_rules()
        for field in (self.range["points"], *self.every):
            rules = self._fill(rules, field)
        return rules

    def check_for_saving(self) -> bool:
        """Only what is in the boxes is saved, so nothing may still wait to be put in them."""
        rules = self.house_rules()
        for field in (self.range["points"], *self.every):
            if self._fill(rules, field) != rules:
                complain(field, "This is not in the boxes yet. Tap Set, or clear it.")
        self.mark_conflicts(rules)
        return not self.errors

    def mark_conflicts(self, rules: HouseRules) -> None:
        for name, reason in conflicts(rules):
            complain(self.fields_of(name)[-1], reason)
            self.reasons.append(reason)

    def _fill(self, rules: HouseRules, field: Field) -> HouseRules:
        was, name, value = self.draft.rules, field.short_name, field.data
        if value is None or value == "":
            return rules
        if name == "points":
            low, high = sorted(RANKS.index(self.range[end].data) for end in ("first", "last"))
            ranks = [r for r in RANKS[low : high + 1] if rules.values[r] == was.values[r]]
            return replace(rules, values={**rules.values, **dict.fromkeys(ranks, value)})
        value = buy_limit(value) if name == "buy_limit" else None if value == _NO_WILD else value
        change: dict[str, Any] = {name: value}
        rounds, aligned = list(rules.rounds), len(rules.rounds) == len(was.rounds)
        for n in range(self.draft.played, len(rounds)):
            if not aligned or getattr(rounds[n], name) == getattr(was.rounds[n], name):
                rounds[n] = replace(rounds[n], **change)
        return replace(rules, rounds=tuple(rounds))


for _name, (_rule, _words) in _DERIVED.items():
    setattr(RulesForm, _name, field_for(_rule, _words))
