"""One round as its entries leave it."""

from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.rules import cards
from scorekeeper.rules.entries import NOBODY, Buy, BuyRemoved, Hand, Redeal, RoundEntry, WentOut
from scorekeeper.rules.house_rules import HouseRules, RoundRules


@dataclass(frozen=True)
class Round:
    house: HouseRules
    number: int
    dealer: int
    buys: tuple[int, ...]
    hands: tuple[Hand | None, ...]
    ending: WentOut | None = None

    @property
    def rules(self) -> RoundRules:
        return self.house.rounds[self.number - 1]

    @property
    def first_to_play(self) -> int:
        return (self.dealer + 1) % len(self.hands)

    @property
    def out(self) -> int | None:
        """The seat that went out. A score of 0 is never the record of that."""
        return None if self.ending is None or self.ending.seat == NOBODY else self.ending.seat

    @property
    def missing(self) -> list[int]:
        """The seats that have no score yet."""
        return [seat for seat, hand in enumerate(self.hands) if not hand and seat != self.out]

    @property
    def begun(self) -> bool:
        return self.ending is not None or any(self.buys)

    @property
    def closed(self) -> bool:
        return self.ending is not None and not self.missing

    def card_points(self, hand: Hand) -> int:
        return cards.points(hand.cards, self.house.values) if hand.total is None else hand.total

    def score(self, seat: int) -> int | None:
        """Card points plus points for buys, or None while the hand is missing."""
        hand = self.hands[seat]
        if hand is None and seat != self.out:
            return None
        return (self.card_points(hand) if hand else 0) + self.buys[seat] * self.house.buy_points

    def hand_size(self, seat: int) -> int:
        """Cards held before going down. A buy brings the discard and the penalty cards."""
        return self.rules.deal + self.buys[seat] * (1 + self.house.penalty_cards)

    def past_limit(self, buys: int) -> int:
        """How many of this many buys are beyond the limit."""
        limit = self.rules.buy_limit
        return 0 if limit is None else max(0, buys - limit)

    def apply(self, entry: RoundEntry) -> Self:
        """Never checks, so that a stricter release cannot lock anyone out of an old game."""
        buys, hands, ending = list(self.buys), list(self.hands), self.ending
        match entry:
            case Buy():
                buys[entry.seat] = entry.number
            case BuyRemoved():
                buys[entry.seat] = entry.number - 1
            case Hand():
                hands[entry.seat] = entry
            case WentOut():
                if hand := entry.hand_of(ending):
                    hands[hand.seat] = hand
                if entry.seat != NOBODY:
                    hands[entry.seat] = None
                ending = entry
            case Redeal():
                buys, ending = [0] * len(buys), None
        return replace(self, buys=tuple(buys), hands=tuple(hands), ending=ending)
