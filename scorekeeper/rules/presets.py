"""House rules to start from. No two sources agree on the relatives: see docs/house-rules.md."""

from collections.abc import Iterable

from scorekeeper.rules.cards import RANKS, Values
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.house_rules import HouseRules, RoundRules


def _contracts(*melds: tuple[int, ...]) -> list[Contract]:
    """Each is the number of books of 3, and then the length of each run."""
    return [Contract((3,) * books, tuple(runs)) for books, *runs in melds]


def _values(two_to_king: Iterable[int], ace: int, joker: int) -> Values:
    return dict(zip(RANKS, [*two_to_king, ace, joker], strict=True))


_SEVEN = _contracts((2,), (1, 4), (0, 4, 4), (3,), (2, 4), (1, 4, 4), (0, 4, 4, 4))
_TEN = _SEVEN[:4] + _contracts((1, 7), (2, 5), (0, 4, 4, 4), (1, 10), (3, 5), (0, 5, 5, 5))

SHANGHAI = HouseRules(
    name="Shanghai",
    rounds=tuple(RoundRules(c, 11, 2, no_discard=n == 7) for n, c in enumerate(_SEVEN, 1)),
    values=_values([5] * 6 + [10] * 6, ace=20, joker=50),
    penalty_cards=2,
)

TEN_ROUND = HouseRules(
    name="Ten-round Shanghai",
    rounds=tuple(RoundRules(c, 11, 3 if n <= 8 else 4) for n, c in enumerate(_TEN, 1)),
    values=_values([5] * 9 + [10] * 3, ace=15, joker=25),
    penalty_cards=1,
    adjustments=(("Out in one turn", -25), ("Out in one turn, no joker", -50)),
    joker_cap=((1, 1), (5, 2), (7, 3), (10, 4)),
)

CONTRACT_RUMMY = HouseRules(
    name="Contract Rummy",
    rounds=tuple(RoundRules(c, 10 if n <= 4 else 12, None) for n, c in enumerate(_SEVEN, 1)),
    values=_values([*range(2, 11), 10, 10, 10], ace=15, joker=15),
    penalty_cards=1,
    joker_cap=(),
)

LIVERPOOL = HouseRules(
    name="Liverpool Rummy",
    rounds=tuple(
        RoundRules(c, 10 if n <= 4 else 12, 3, no_discard=n == 7) for n, c in enumerate(_SEVEN, 1)
    ),
    values=_values([5] * 8 + [10] * 4, ace=15, joker=20),
    penalty_cards=1,
    adjustments=(("Exact cut", -50),),
    joker_cap=(),
)

# By the name that they have in addresses.
PRESETS = {
    "shanghai": SHANGHAI,
    "ten-round": TEN_ROUND,
    "contract-rummy": CONTRACT_RUMMY,
    "liverpool": LIVERPOOL,
}
