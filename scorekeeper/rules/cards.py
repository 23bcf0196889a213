"""Ranks and what they cost. A card is its rank, and its colour where that matters: A, Ar, Ab."""

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import groupby
from operator import or_
from typing import TYPE_CHECKING, Literal

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "Joker")
RED, BLACK = "r", "b"
# The rank and the colour of each card. A joker has no colour.
CARDS = {rank: (rank, "") for rank in RANKS} | {
    rank + colour: (rank, colour) for rank in RANKS[:-1] for colour in (BLACK, RED)
}

if TYPE_CHECKING:
    Rank = str
    SuitedRank = str
    Card = str
else:
    Rank, SuitedRank, Card = Literal[RANKS], Literal[RANKS[:-1]], Literal[tuple(CARDS)]

_NUMBERED = RANKS[:9]

Values = Mapping[str, int]

_SPELLINGS = {card.casefold(): card for card in CARDS} | {
    "jack": "J",
    "queen": "Q",
    "king": "K",
    "ace": "A",
    "*": "Joker",
}


def read_cards(text: str) -> tuple[str, ...]:
    """Read ranks parted by spaces or commas. Raises ValueError naming a word that is no card."""
    try:
        return tuple(_SPELLINGS[word] for word in text.casefold().replace(",", " ").split())
    except KeyError as error:
        word = error.args[0][:20]
        raise ValueError(
            f"“{word}” is not a card. Use 2 to 10, J, Q, K, A or Joker, with spaces between."
        ) from None


def can_make(total: int, values: Iterable[int], most_cards: int) -> bool:
    """Whether some hand of 1 to `most_cards` cards is worth exactly `total`."""
    values = set(values)
    sums = 1  # bit n is set when the cards so far can add up to n
    for _ in range(most_cards):
        sums = reduce(or_, (sums << value for value in values))
        if total >= 0 and sums >> total & 1:
            return True
    return False


def bands(values: Values) -> list[tuple[str, int | str]]:
    """Values as a table says them: ("2–7", 5), ("8–K", 10), ("Ace", 20), ("Joker", 50)."""
    said: dict[str, int | str] = dict(values)
    if all(values[rank] == int(rank) for rank in _NUMBERED):
        said |= dict.fromkeys(_NUMBERED, "face value")
    found = []
    for value, group in groupby(RANKS[:-2], key=said.__getitem__):
        first, *rest = group
        found.append((f"{first}–{rest[-1]}" if rest else first, value))
    return [*found, ("Ace", values["A"]), ("Joker", values["Joker"])]
