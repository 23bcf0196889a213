"""One round in the editor. Its contract is typed as a table would say it."""

import re
from typing import Any

from wtforms import Form

from scorekeeper.rules.contracts import BOOK, RUN, Contract
from scorekeeper.rules.declarations import declared
from scorekeeper.rules.house_rules import RoundRules
from scorekeeper.rules.limits import MAX_BUY_LIMIT, MAX_MELD, MAX_MELDS, MIN_MELD
from scorekeeper.web.fields import Choice, TypedField
from scorekeeper.web.rules import rule_fields
from scorekeeper.web.rules.labels import ROUND

_DECLARED = declared(RoundRules)
_MOST_CONTRACTS = 1 + _DECLARED["alternatives"].bounds.high
_SPELLED = "one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBERS = {"a": 1} | {word: n for n, word in enumerate(_SPELLED.split(), 1)}
_NUMBERS |= {str(n): n for n in range(1, 100)}
# How many, their kind, and their length. One meld needs no number.
_MELDS = re.compile(rf"\b(?:({'|'.join(_NUMBERS)}) |(?!\w+s\b))(book|set|run)s?(?: of (\w+))?\b")

# A list, so that no buying and no limit cannot be taken for each other.
NO_LIMIT = "any"
_BUY_LIMITS = {str(n): str(n) for n in range(MAX_BUY_LIMIT + 1)} | {NO_LIMIT: "Any"}


class Contracts(TypedField):
    """A round's contract, and any others that will do: "2 books, 1 run or 3 runs of 5"."""

    data: tuple[Contract, ...] | None

    def process_formdata(self, valuelist: list[str]) -> None:
        texts = re.split(r"\bor\b", " ".join(valuelist).casefold())
        if len(texts) > _MOST_CONTRACTS:
            raise ValueError(f"A round may have {_MOST_CONTRACTS} contracts at most.")
        if len(texts) > 1 and not all(text.strip() for text in texts):
            raise ValueError("Put a contract on each side of “or”.")
        self.data = tuple(map(_read_contract, texts))

    def _value(self) -> str:
        if self.raw_data:
            return super()._value()
        return " or ".join(each.brief or each.words for each in self.data or ())


class RoundForm(Form):
    contract = Contracts("Contract")
    buy_limit = Choice("Buys", _BUY_LIMITS)

    @staticmethod
    def data_of(round: RoundRules) -> dict[str, Any]:
        limit = NO_LIMIT if round.buy_limit is None else str(round.buy_limit)
        return vars(round) | {"contract": round.contracts, "buy_limit": limit}

    def round_rules(self) -> RoundRules:
        data = self.data
        return RoundRules(
            contract=data["contract"][0],
            alternatives=data["contract"][1:],
            buy_limit=None if data["buy_limit"] == NO_LIMIT else int(data["buy_limit"]),
            **{name: rule_fields.read(_DECLARED[name], data[name]) for name in ROUND},
        )


for _name, _words in ROUND.items():
    setattr(RoundForm, _name, rule_fields.field_for(_DECLARED[_name], _words))


def _read_contract(text: str) -> Contract:
    """From "two books of 3, one run of 4", "2 sets 1 run" or "run of 7". Raises ValueError."""
    text = " ".join(text.replace(Contract().words, "").split())
    if re.sub(r"[ ,;+&.]|\band\b", "", _MELDS.sub("", text)):
        raise ValueError(
            "Write it like this: 2 books, 1 run of 7. "
            "For another kind of contract, leave this empty and give it a name."
        )
    books, runs = list[int](), list[int]()
    for count, kind, cards in _MELDS.findall(text):
        melds, usual = (runs, RUN) if kind == "run" else (books, BOOK)
        length = _NUMBERS.get(cards, 0) if cards else usual
        if not MIN_MELD <= length <= MAX_MELD:
            raise ValueError(f"A meld has {MIN_MELD} to {MAX_MELD} cards.")
        melds += [length] * _NUMBERS.get(count, 1)
        if len(books + runs) > MAX_MELDS:
            raise ValueError(f"A contract has {MAX_MELDS} books and runs at most.")
    return Contract(tuple(books), tuple(runs))
