"""Ranks and what they cost. Suits never matter to a score, so a card is just its rank."""

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import groupby
from operator import or_

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "Joker")

_NUMBERED = RANKS[:9]

Values = Mapping[str, int]

_SPELLINGS = {rank.casefold(): rank for rank in RANKS} | {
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


def points(cards: Iterable[str], values: Values) -> int:
    return sum(values[card] for card in cards)


def can_make(total: int, values: Values, most_cards: int) -> bool:
    """Whether some hand of 1 to `most_cards` cards is worth exactly `total`."""
    sums = 1  # bit n is set when the cards so far can add up to n
    for _ in range(most_cards):
        sums = reduce(or_, (sums << value for value in values.values()))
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
