"""What a table agrees on before the first deal. Variants of the game are data, not code."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, Self

from scorekeeper.rules.cards import Values
from scorekeeper.rules.contracts import Contract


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
    latecomer: Literal["worst total", "worst rounds", "zero", "typed"] = "worst total"
    # Steps of (meld length from which it holds, jokers allowed). Empty is no cap.
    joker_cap: tuple[tuple[int, int], ...] = ((1, 1),)
    ace_may_be_low: bool = True
    notes: str = ""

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
