"""House rules to start from."""

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.contracts import BOOK, RUN, Contract
from scorekeeper.rules.house_rules import HouseRules, RoundRules


def _round(books: int, runs: int, *, no_discard: bool = False) -> RoundRules:
    contract = Contract((BOOK,) * books, (RUN,) * runs)
    return RoundRules(contract, deal=11, buy_limit=2, no_discard=no_discard)


SHANGHAI = HouseRules(
    name="Shanghai",
    rounds=(
        _round(books=2, runs=0),
        _round(books=1, runs=1),
        _round(books=0, runs=2),
        _round(books=3, runs=0),
        _round(books=2, runs=1),
        _round(books=1, runs=2),
        _round(books=0, runs=3, no_discard=True),
    ),
    values=dict(zip(RANKS, [5] * 6 + [10] * 6 + [20, 50], strict=True)),
    penalty_cards=2,
)
