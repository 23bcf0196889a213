"""One round as its entries leave it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from scorekeeper.rules import cards
from scorekeeper.rules.entries import (
    Adjustment,
    Buy,
    BuyRemoved,
    Call,
    Comeback,
    Hand,
    Join,
    Leave,
    Redeal,
    Removal,
    RoundEntry,
    Seating,
    WentOut,
)
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.lineups import Lineup

# What counts beside the cards, and has an entry of its own.
Extra = Adjustment | Call | Join | Comeback


@dataclass(frozen=True)
class Round:
    house: HouseRules
    number: int
    lineup: Lineup
    buys: tuple[int, ...]  # these two have an item for every seat, dealt in or not
    hands: tuple[Hand | None, ...]
    ending: WentOut | None
    extras: tuple[Extra, ...]
    redeals: int
    moved: bool  # whether anyone came, left or changed seats

    @classmethod
    def replay(
        cls, house: HouseRules, number: int, lineup: Lineup, seats: int, log: Iterable[RoundEntry]
    ) -> Self:
        """Never checks, so that a stricter release cannot lock anyone out of an old game."""
        buys, ending, redeals, moved = [0] * seats, None, 0, False
        hands: list[Hand | None] = [None] * seats
        extras: list[Extra] = []
        for entry in log:
            match entry:
                case Hand():
                    hands[entry.seat] = entry
                case Buy():
                    buys[entry.seat] = entry.number
                case BuyRemoved():
                    buys[entry.seat] = entry.number - 1
                case WentOut():
                    if hand := entry.hand_of(ending):
                        hands[hand.seat] = hand
                    if isinstance(entry.seat, int):
                        hands[entry.seat] = None
                    ending = entry
                case Redeal():
                    buys, ending, redeals = [0] * seats, None, redeals + 1
                    extras = [extra for extra in extras if not isinstance(extra, Call)]
                case Adjustment() | Call():
                    extras.append(entry)
                case Removal():
                    extras = [extra for extra in extras if extra.id != entry.target]
                case Join() | Comeback():
                    lineup, moved = lineup.apply(entry), True
                    extras.append(entry)
                case Leave():
                    lineup, moved = lineup.apply(entry), True
                    buys[entry.seat] = 0
                    extras = [extra for extra in extras if extra.seat != entry.seat]
                case Seating():
                    lineup, moved = lineup.apply(entry), True
        return cls(
            house, number, lineup, tuple(buys), tuple(hands), ending, tuple(extras), redeals, moved
        )

    @property
    def rules(self) -> RoundRules:
        return self.house.rounds[self.number - 1]

    @property
    def seats(self) -> tuple[int, ...]:
        """Those dealt in, going left."""
        return self.lineup.seats

    @property
    def dealer(self) -> int:
        return self.lineup.dealer

    @property
    def first_to_play(self) -> int:
        return self.lineup.left_of(self.dealer)

    @property
    def out(self) -> int | None:
        """The seat that went out. A score of 0 is never the record of that."""
        return self.ending.seat if self.ending and isinstance(self.ending.seat, int) else None

    @property
    def missing(self) -> list[int]:
        """The seats that have no score yet."""
        return [seat for seat in self.seats if not self.hands[seat] and seat != self.out]

    @property
    def adjusted(self) -> list[int]:
        """The seats that have been given a bonus or a penalty."""
        return sorted({extra.seat for extra in self.extras if isinstance(extra, Adjustment)})

    @property
    def begun(self) -> bool:
        return bool(self.ending or any(self.buys) or self.extras or self.moved)

    @property
    def closed(self) -> bool:
        return self.ending is not None and not self.missing

    def card_points(self, hand: Hand) -> int:
        return cards.points(hand.cards, self.house.values) if hand.total is None else hand.total

    def worth(self, extra: Extra) -> int:
        if isinstance(extra, Call):
            return self.house.shanghai_points
        if isinstance(extra, Adjustment) and extra.named:
            return dict(self.house.adjustments).get(extra.name, extra.points or 0)
        return extra.points or 0

    def adjustments(self, seat: int) -> int:
        """All but card points: bonuses, penalties, points for buys and a latecomer's start."""
        return sum(self.each_adjustment(seat))

    def each_adjustment(self, seat: int) -> list[int]:
        extras = [self.worth(extra) for extra in self.extras if extra.seat == seat]
        return [points for points in (self.buys[seat] * self.house.buy_points, *extras) if points]

    def points(self, seat: int) -> int:
        """What the round adds to the player's total so far."""
        hand = self.hands[seat]
        return (self.card_points(hand) if hand else 0) + self.adjustments(seat)

    def own_points(self, seat: int) -> int:
        """The same without a latecomer's start, which stands for other rounds."""
        starts = [e for e in self.extras if isinstance(e, Join | Comeback) and e.seat == seat]
        return self.points(seat) - sum(map(self.worth, starts))

    def score(self, seat: int) -> int | None:
        """Card points plus adjustments. None without a hand: it is missing, or was never dealt."""
        return self.points(seat) if self.hands[seat] or seat == self.out else None

    def hand_size(self, seat: int) -> int:
        """Cards held before going down. A buy brings the discard and the penalty cards."""
        calls = [extra for extra in self.extras if isinstance(extra, Call)]
        passed = sum((call.seat == seat) - (call.caller == seat) for call in calls)
        return max(1, self.rules.deal + self.buys[seat] * (1 + self.house.penalty_cards) + passed)

    def past_limit(self, buys: int) -> int:
        """How many of this many buys are beyond the limit."""
        limit = self.rules.buy_limit
        return 0 if limit is None else max(0, buys - limit)
