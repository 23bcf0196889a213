"""What a table agrees on before the first deal. Variants of the game are data, not code."""

import hashlib
import json
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from scorekeeper.rules.cards import Values
from scorekeeper.rules.contracts import Contract

Latecomer = Literal["worst total", "worst rounds", "zero", "typed"]


@dataclass(frozen=True)
class RoundRules:
    contract: Contract
    deal: int
    buy_limit: int | None  # 0 is no buying; None is no limit
    no_discard: bool = False


@dataclass(frozen=True)
class HouseRules:
    name: str
    rounds: tuple[RoundRules, ...]
    values: Values
    penalty_cards: int
    buy_points: int = 0
    # Named bonuses (negative) and penalties (positive): ("Exact cut", -50).
    adjustments: tuple[tuple[str, int], ...] = ()
    shanghai_call: bool = False
    shanghai_points: int = 0
    latecomer: Latecomer = "worst total"
    # Steps of (meld length from which it holds, jokers allowed). Empty is no cap.
    joker_cap: tuple[tuple[int, int], ...] = ((1, 1),)
    ace_may_be_low: bool = True
    notes: str = ""

    @cached_property
    def fingerprint(self) -> str:
        """The same for rules under which points can be compared, whatever they are called."""
        data = replace(self, name="", notes="", latecomer="zero").to_data()
        return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]

    def jokers_allowed(self, length: int) -> int | None:
        """In a meld of this many cards. None is no cap."""
        steps = [step for step in self.joker_cap if step[0] <= length]
        return max(steps)[1] if steps else None

    def most_cards(self, round: RoundRules) -> int | None:
        """The deal, every buy and one draw. None when buys have no limit."""
        if round.buy_limit is None:
            return None
        return round.deal + round.buy_limit * (1 + self.penalty_cards) + 1

    def out_of_reach(self) -> list[tuple[int, int, int]]:
        """Each contract that nobody could lay: its round, the cards needed and the most held."""
        return [
            (number, round.contract.cards, most)
            for number, round in enumerate(self.rounds, 1)
            if (most := self.most_cards(round)) is not None and most < round.contract.cards
        ]

    def to_data(self) -> dict[str, Any]:
        """The stored form. A field added later needs a default, so that old games still open."""
        return asdict(self)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        """Rebuild from JSON, where every tuple has become a list."""
        fields: dict[str, Any] = {
            **data,
            "rounds": tuple(map(_round_from_data, data["rounds"])),
            "adjustments": tuple(map(tuple, data["adjustments"])),
            "joker_cap": tuple(map(tuple, data["joker_cap"])),
        }
        return cls(**fields)


def _round_from_data(data: dict[str, Any]) -> RoundRules:
    contract = Contract(**{meld: tuple(sizes) for meld, sizes in data["contract"].items()})
    return replace(RoundRules(**data), contract=contract)
