"""Cards with their suits, and the ways in which some of them can be a book or a run."""

import re
from collections import Counter
from dataclasses import dataclass

from scorekeeper.rules.cards import RANKS, read_cards
from scorekeeper.rules.limits import MAX_HAND

SUITS = "♠♥♣♦"
LADDER = ("A", *RANKS[:-1])  # an ace is low or high, and a run never wraps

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


@dataclass(frozen=True)
class Run:
    length: int
    suit: str
    start: int  # on the ladder
    jokers_as: tuple[Card, ...]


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


def naturals(meld: Meld) -> list[Card]:
    return [card for card in meld if card.suit]


def as_book(meld: Meld) -> list[Book]:
    ranks = {card.rank for card in naturals(meld)}
    return [Book(len(meld), *ranks)] if len(ranks) == 1 else []


def as_runs(meld: Meld, ladder: tuple[str, ...] = LADDER) -> list[Run]:
    """One for each place that its jokers could take."""
    suits = {card.suit for card in naturals(meld)}
    if len(suits) != 1:
        return []
    suit, held, runs = suits.pop(), Counter(card.rank for card in naturals(meld)), []
    for start in range(len(ladder) - len(meld) + 1):
        wanted = Counter(ladder[start : start + len(meld)])
        if held <= wanted:
            stand_ins = tuple(Card(rank, suit) for rank in (wanted - held).elements())
            runs.append(Run(len(meld), suit, start, stand_ins))
    return runs
