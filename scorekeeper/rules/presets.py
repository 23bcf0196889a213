"""House rules to start from. No two sources agree on the relatives: see docs/house-rules.md."""

from collections.abc import Iterable

from scorekeeper.rules.cards import RANKS, Values
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.house_rules import HouseRules, RoundRules, Way


def _contracts(*melds: tuple[int, ...]) -> list[Contract]:
    """Each argument is the number of books of 3, and then the length of each run."""
    return [Contract((3,) * books, tuple(runs)) for books, *runs in melds]


def _values(two_to_king: Iterable[int], ace: int, joker: int) -> Values:
    return dict(zip(RANKS, [*two_to_king, ace, joker], strict=True))


_FACE_VALUE = [*range(2, 11), 10, 10, 10]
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
    values=_values(_FACE_VALUE, ace=15, joker=15),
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

_CARIOCA_CONTRACTS = {
    "Dos tríos": _SEVEN[0],
    "Un trío y una escala": _SEVEN[1],
    "Dos escalas": _SEVEN[2],
    "Tres tríos": _SEVEN[3],
    "Dos tríos y una escala": _SEVEN[4],
    "Un trío y dos escalas": _SEVEN[5],
    "Tres escalas": _SEVEN[6],
    "Cuatro tríos": Contract(books=(3, 3, 3, 3)),
    "Escala sucia": Contract(),
    "Escala real": Contract(runs=(13,)),
}

CARIOCA = HouseRules(
    name="Carioca",
    rounds=tuple(RoundRules(c, 12, 0, name=name) for name, c in _CARIOCA_CONTRACTS.items()),
    values=_values(_FACE_VALUE, ace=20, joker=30),
    penalty_cards=0,
    notes="Escala sucia is 13 cards in a row, of any suits.",
    round_the_corner=True,
)

SPANISH_CONTINENTAL = HouseRules(
    name="Spanish Continental",
    rounds=tuple(
        RoundRules(c, c.cards + 1, None, name=name.replace("escala", "escalera"))
        for name, c in list(_CARIOCA_CONTRACTS.items())[:7]
    ),
    values=_values(_FACE_VALUE, ace=20, joker=50),
    penalty_cards=1,
    joker_cap=(),
    ways=(Way("In one turn", points=-10),),
    deal_passes="right",
    round_the_corner=True,
    runs_may_join=True,
    books_may_match=True,
)

_IN_ONE_TURN = Way("In one turn", multiplier=2)

RUMMY = HouseRules(
    name="Rummy",
    rounds=(RoundRules(Contract(), 10, 0),),
    values=_values(_FACE_VALUE, ace=1, joker=15),
    penalty_cards=0,
    joker_cap=(),
    ways=(_IN_ONE_TURN,),
    scoring="winner collects",
    end="target",
    target=100,
    deal_by_players=((3, 7), (5, 6)),
    runs_may_join=True,
    ace_may_be_high=False,
)

_FIFTEEN = _contracts((0, 3, 3, 3, 3, 3), (0, 4, 4, 4, 3), (0, 5, 4, 3, 3))

CONTINENTAL = HouseRules(
    name="Continental Rummy",
    rounds=(RoundRules(_FIFTEEN[0], 15, 0, wild="2", alternatives=tuple(_FIFTEEN[1:])),),
    values=RUMMY.values,  # no hand is counted
    penalty_cards=0,
    latecomer="zero",
    joker_cap=(),
    notes="Nobody lays down until they can go out, with all fifteen cards at once.",
    ways=(
        Way("Deuce", chips=1, repeats=True),
        Way("Joker", chips=2, repeats=True),
        Way("First turn", chips=7),
        Way("Without drawing", chips=10),
        Way("No wild card", chips=10),
        Way("One suit", chips=10),
    ),
    scoring="chips",
    end="table says",
    deal_passes="winner",
    runs_may_join=True,
)

_NINE = _contracts(
    (3,), (2, 4), (1, 4, 4), (0, 4, 4, 4), (4,), (3, 4), (2, 4, 4), (1, 4, 4, 4), (0, 4, 4, 4, 4)
)

KALOOKI = HouseRules(
    name="Jamaican Kalooki",
    rounds=tuple(RoundRules(contract, contract.cards, 3) for contract in _NINE),
    values=_values(_FACE_VALUE, ace=15, joker=50),
    penalty_cards=1,
    joker_cap=(),
    notes="Your runs must be of different suits. A book needs two cards that are not jokers, "
    "and two jokers may not lie side by side in a run.",
    red_values={"A": 1},
    ways=(_IN_ONE_TURN,),
)

THREE_THIRTEEN = HouseRules(
    name="Three Thirteen",
    rounds=tuple(RoundRules(Contract(), n, 0, wild=rank) for n, rank in enumerate(RANKS[1:12], 3)),
    values=_values(_FACE_VALUE, ace=1, joker=20),  # most tables play without jokers
    penalty_cards=0,
    joker_cap=(),
    last_turn=True,
    runs_may_join=True,
    ace_may_be_high=False,
)

TELEFUNKEN = HouseRules(
    name="Telefunken",
    rounds=tuple(
        RoundRules(Contract(books), 11, None, wild="2")
        for books in ((3, 3), (4,), (4, 4), (5,), (5, 5), (6,))
    ),
    values=_values([20, *_FACE_VALUE[1:]], ace=15, joker=20),
    penalty_cards=1,
    joker_cap=(),
    game_buys=6,
    unused_buy_points=-10,
    deal_passes="right",
)

FRUSTRATION = HouseRules(
    name="Frustration",
    rounds=tuple(
        RoundRules(Contract(books, runs), 10, 0, wild="2")
        for books, runs in (
            ((3, 3), ()),
            ((3,), (4,)),
            ((), (7,)),
            ((4, 4), ()),
            ((4,), (4,)),
            ((), (8,)),
            ((4,), (5,)),
            ((), (9,)),
            ((2, 6), ()),
            ((5, 5), ()),
        )
    ),
    values=_values([20, *[5] * 7, *[10] * 4], ace=15, joker=20),
    penalty_cards=0,
    joker_cap=(),
    own_contracts=True,
)

# By the name that they have in addresses. Contract games come first.
PRESETS = {
    "shanghai": SHANGHAI,
    "ten-round": TEN_ROUND,
    "contract-rummy": CONTRACT_RUMMY,
    "liverpool": LIVERPOOL,
    "carioca": CARIOCA,
    "spanish-continental": SPANISH_CONTINENTAL,
    "kalooki": KALOOKI,
    "telefunken": TELEFUNKEN,
    "frustration": FRUSTRATION,
    "rummy": RUMMY,
    "continental": CONTINENTAL,
    "three-thirteen": THREE_THIRTEEN,
}
