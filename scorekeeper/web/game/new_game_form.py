"""The form that starts a game."""

import hashlib
import re
from dataclasses import replace
from typing import Any

from wtforms import Field, Form, HiddenField
from wtforms.validators import ValidationError

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import (
    MAX_CARD_VALUE,
    MAX_PENALTY_CARDS,
    MAX_PLAYERS,
    MIN_PLAYERS,
)
from scorekeeper.scorebook.players import name_key
from scorekeeper.web.fields import IS_ID, Name, WholeNumber

SEAT_FIELDS = [f"player{number}" for number in range(1, MAX_PLAYERS + 1)]


class NewGameForm(Form):
    id = HiddenField(validators=[IS_ID])
    dealer = WholeNumber("Player who deals first", 1, MAX_PLAYERS)
    ace = WholeNumber("Ace", 0, MAX_CARD_VALUE)
    joker = WholeNumber("Joker", 0, MAX_CARD_VALUE)
    penalty_cards = WholeNumber("Penalty cards a buy", 0, MAX_PENALTY_CARDS)

    def process(self, formdata: Any = None, *args: Any, **kwargs: Any) -> None:
        super().process(formdata, *args, **kwargs)
        others = (name for name in formdata or () if name not in SEAT_FIELDS and formdata[name])
        self.too_many = any(re.fullmatch(r"player\d+", name) for name in others)

    @property
    def seats(self) -> list[Field]:
        return [self[name] for name in SEAT_FIELDS]

    @property
    def names(self) -> list[str]:
        """In seat order. A field left blank is no seat."""
        return [seat.data for seat in self.seats if seat.data]

    @property
    def first_dealer(self) -> int:
        return self.names.index(self[f"player{self.dealer.data}"].data)

    def game_key(self, rules: HouseRules) -> str:
        """The game's key: the same for a form sent twice, and another if the form was changed."""
        return hashlib.sha256(repr((self.data, rules)).encode()).hexdigest()[:16]

    def house_rules(self, base: HouseRules) -> HouseRules:
        values = {**base.values, "A": self.data["ace"], "Joker": self.data["joker"]}
        agreed = replace(base, values=values, penalty_cards=self.data["penalty_cards"])
        return base if agreed == base else replace(agreed, counts_as="")

    def validate_id(self, field: Field) -> None:
        if self.too_many:
            raise ValidationError(f"A game has {MAX_PLAYERS} players at most.")

    def validate_dealer(self, field: WholeNumber) -> None:
        if field.data and len(self.names) >= MIN_PLAYERS and not self.seats[field.data - 1].data:
            raise ValidationError(f"Player {field.data} has no name. Choose who deals first.")


def _check_seat(form: NewGameForm, field: Field) -> None:
    if field.data:
        first = next(seat for seat in form.seats if name_key(seat.data) == name_key(field.data))
        if first is not field:
            raise ValidationError(
                f"{first.data} is already {first.label.text}. Add an initial to tell them apart."
            )
    elif len(form.names) < MIN_PLAYERS and field is next(s for s in form.seats if not s.data):
        raise ValidationError(f"A game needs at least {MIN_PLAYERS} players.")


for _number, _name in enumerate(SEAT_FIELDS, 1):
    setattr(NewGameForm, _name, Name(f"Player {_number}", [_check_seat]))
