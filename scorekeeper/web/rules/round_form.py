"""One round in the editor: its contracts, and its own rules."""

import re
from collections import Counter
from typing import Any

from wtforms import BooleanField, FieldList, Form, FormField, TextAreaField
from wtforms.validators import ValidationError

from scorekeeper.rules.contracts import BOOK, RUN, Contract
from scorekeeper.rules.declarations import declared
from scorekeeper.rules.house_rules import RoundRules
from scorekeeper.rules.limits import MAX_MELD, MAX_MELDS, MIN_MELD
from scorekeeper.rules.words import spelled
from scorekeeper.web.fields import Choice, WholeNumber
from scorekeeper.web.rules import rule_fields
from scorekeeper.web.rules.phrases import buys
from scorekeeper.web.rules.wording import ROUND

_DECLARED = declared(RoundRules)
_PLAIN = [name for name in ROUND if name != "buy_limit"]
_USUAL = {"books": BOOK, "runs": RUN}
_NUMBERS = {"a": 1} | {word: n for n in range(1, 100) for word in (spelled(n), str(n))}
_TOO_MANY = f"A contract has {MAX_MELDS} books and runs at most."
_LENGTHS = f"A meld has {MIN_MELD} to {MAX_MELD} cards."

# A list, so that no buying and no limit cannot be taken for each other.
NO_LIMIT = "any"
BUY_LIMITS = {str(n): buys(n).capitalize() for n in range(_DECLARED["buy_limit"].bounds.high + 1)}
BUY_LIMITS[NO_LIMIT] = "No limit"


def buy_limit(chosen: str) -> int | None:
    return None if chosen == NO_LIMIT else int(chosen)


class MeldsForm(Form):
    """So many books, or runs, of one length."""

    count = WholeNumber("How many", 0, MAX_MELDS, optional=True)
    length = WholeNumber("Cards in each", MIN_MELD, MAX_MELD, optional=True)

    def validate_count(self, field: WholeNumber) -> None:
        if field.data is None and self.length.data:
            raise ValidationError("Say how many, or enter 0.")

    def validate_length(self, field: WholeNumber) -> None:
        if self.count.data and not field.data:
            raise ValidationError(_LENGTHS)


class RoundForm(Form):
    no_contract = BooleanField("No contract: any melds will do")
    books = FieldList(FormField(MeldsForm), min_entries=1)
    runs = FieldList(FormField(MeldsForm), min_entries=1)
    alternatives = TextAreaField("Other contracts that will do, one to a line")
    buy_limit = Choice(ROUND["buy_limit"].label, BUY_LIMITS)

    @staticmethod
    def data_of(round: RoundRules) -> dict[str, Any]:
        data = vars(round) | {
            "no_contract": not round.contract.cards,
            "alternatives": "\n".join(contract.words for contract in round.alternatives),
            "buy_limit": NO_LIMIT if round.buy_limit is None else str(round.buy_limit),
        }
        for kind, usual in _USUAL.items():
            counts = Counter(getattr(round.contract, kind)) or {usual: 0}
            data[kind] = [*({"count": n, "length": length} for length, n in counts.items()), {}]
        return data

    def validate(self, extra_validators: Any = None) -> bool:
        if not super().validate(extra_validators):
            return False
        contract = self._contract()
        if len(contract.books + contract.runs) > MAX_MELDS:
            rule_fields.complain(self.no_contract, _TOO_MANY)
        elif not (contract.cards or self.no_contract.data):
            rule_fields.complain(self.no_contract, "Give it a book or a run, or tick No contract.")
        return not self.errors

    def validate_alternatives(self, field: TextAreaField) -> None:
        most = _DECLARED["alternatives"].bounds.high
        if len(self._alternatives()) > most:
            raise ValidationError(f"A round may have {most} other contracts at most.")
        if self.no_contract.data and self._alternatives():
            raise ValidationError("With no contract any melds will do, so clear these.")

    def round_rules(self) -> RoundRules:
        return RoundRules(
            contract=self._contract(),
            alternatives=self._alternatives(),
            buy_limit=buy_limit(self.data["buy_limit"]),
            **{n: rule_fields.read(_DECLARED[n], ROUND[n], self[n].data) for n in _PLAIN},
        )

    def _contract(self) -> Contract:
        """The tick hides the melds, so they then count for nothing."""
        books, runs = (
            tuple(row["length"] for row in self[kind].data for _ in range(row["count"] or 0))
            for kind in _USUAL
        )
        return Contract() if self.no_contract.data else Contract(books, runs)

    def _alternatives(self) -> tuple[Contract, ...]:
        lines = (self.alternatives.data or "").splitlines()
        return tuple(_read_contract(line) for line in lines if line.strip())


for _name in _PLAIN:
    setattr(RoundForm, _name, rule_fields.field_for(_DECLARED[_name], ROUND[_name]))


def _read_contract(line: str) -> Contract:
    """From "two books of 3, one run of 4" or "2 books and a run". Raises ValidationError."""
    melds: dict[str, tuple[int, ...]] = dict.fromkeys(_USUAL, ())
    for part in re.split(r"(?:[,+.]|\band\b)+", line.casefold().replace(Contract().words, "")):
        found = re.fullmatch(r"(\w+) (book|run)s?(?: of (\w+))?", " ".join(part.split()))
        if found and found[1] in _NUMBERS:
            kind = f"{found[2]}s"
            length = _NUMBERS.get(found[3], 0) if found[3] else _USUAL[kind]
            if not MIN_MELD <= length <= MAX_MELD:
                raise ValidationError(_LENGTHS)
            melds[kind] += (length,) * _NUMBERS[found[1]]
        elif part.strip():
            raise ValidationError(f"Write “{line[:40]}” like this: 3 runs of 4, 1 book of 3.")
        if sum(map(len, melds.values())) > MAX_MELDS:
            raise ValidationError(_TOO_MANY)
    return Contract(**melds)
