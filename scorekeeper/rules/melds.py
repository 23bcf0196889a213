"""Cards with their suits, and the ways in which some of them can be a book or a run."""

import re
from collections import Counter
from dataclasses import dataclass

from scorekeeper.rules.cards import RANKS, read_cards
from scorekeeper.rules.limits import MAX_HAND

SUITS = "♠♥♣♦"
LADDER = ("A", *RANKS[:-1])  # an ace is low or high

_CIRCLE = LADDER[:-1]
_SUIT_LETTERS = dict(zip("shcd", SUITS, strict=True))


@dataclass(frozen=True)
class Card:
    rank: str
    suit: str = ""  # a joker has none

    def __str__(self) -> str:
        return self.rank + self.suit


Meld = tuple[Card, ...]


@dataclass(frozen=True)
class Book:
    length: int
    rank: str
    jokers: int  # with the wild cards that stand for another


@dataclass(frozen=True)
class Run:
    length: int
    suit: str
    start: int  # an index into LADDER
    after: int  # where a run would start that joins this one
    jokers_as: tuple[Card, ...]

    @property
    def jokers(self) -> int:
        return len(self.jokers_as)

    def joins(self, other: "Run") -> bool:
        return self.suit == other.suit and (self.after == other.start or other.after == self.start)


def read_melds(text: str) -> list[Meld]:
    """From "9♠ 9h 9c / Q♦ * Q♥". Raises ValueError naming a word that is no card."""
    melds = [re.findall(r"[^\s,\ufe0e\ufe0f]+", part) for part in text.split("/")]
    if sum(map(len, melds)) > MAX_HAND:
        raise ValueError(f"A hand has {MAX_HAND} cards at most.")
    return [tuple(map(_read_card, words)) for words in melds if words]


def _read_card(word: str) -> Card:
    if word.casefold() in ("*", "joker"):
        return Card("Joker")
    found = re.fullmatch(f"(10|[2-9jqka])([shcd{SUITS}])", word.casefold())
    if not found:
        raise ValueError(f"“{word[:20]}” is not a card. Give a rank and a suit, like 9s or Qh.")
    return Card(read_cards(found[1])[0], _SUIT_LETTERS.get(found[2], found[2]))


def naturals(meld: Meld, wild: str | None = None) -> list[Card]:
    """The cards that can only be themselves."""
    return [card for card in meld if card.suit and card.rank != wild]


def as_book(meld: Meld, wild: str | None) -> list[Book]:
    plain = naturals(meld, wild) or naturals(meld)
    ranks = {card.rank for card in plain}
    return [Book(len(meld), ranks.pop(), len(meld) - len(plain))] if len(ranks) == 1 else []


def as_runs(
    meld: Meld, wild: str | None, *, low_ace: bool = True, high_ace: bool = True, corner: bool
) -> list[Run]:
    """Every run that these cards could be. A wild card in its own place is no joker."""
    length, plain, held = len(meld), Counter(naturals(meld, wild)), Counter(meld)
    wraps = corner and length <= len(_CIRCLE)
    top = len(LADDER) if high_ace else len(_CIRCLE)
    starts = range(0 if low_ace else 1, len(_CIRCLE) if wraps else top - length + 1)
    runs = []
    for suit in dict.fromkeys(card.suit for card in plain or naturals(meld)):
        for start in starts:
            wanted = Counter(Card(rank, suit) for rank in (_CIRCLE * 2)[start : start + length])
            if plain <= wanted and wanted & held:
                after = (start + length) % len(_CIRCLE) if corner else start + length
                runs.append(Run(length, suit, start, after, tuple((wanted - held).elements())))
    return runs
