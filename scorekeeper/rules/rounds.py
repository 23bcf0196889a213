"""One round as its entries leave it, and what it scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import Self

from scorekeeper.rules.entries import (
    UNKNOWN,
    Adjustment,
    Buy,
    BuyRemoved,
    Call,
    Carried,
    Comeback,
    Hand,
    Join,
    Leave,
    Redeal,
    Removal,
    RoundEntry,
    Seating,
    Start,
    WentOut,
)
from scorekeeper.rules.house_rules import HouseRules, RoundRules, Way
from scorekeeper.rules.lineups import LEFT, RIGHT, Lineup

Arrival = Join | Comeback
# What counts beside the cards, and has an entry of its own.
Extra = Adjustment | Call | Arrival


@dataclass(frozen=True)
class Round:
    house: HouseRules
    number: int
    rules: RoundRules
    lineup: Lineup
    buys: tuple[int, ...]  # these four have an item for every seat, dealt in or not
    hands: tuple[Hand | None, ...]
    saved_buys: tuple[int, ...]  # brought into the round, where buys last
    made_before: tuple[int, ...]  # contracts, where each player has their own
    ending: WentOut | None = None
    extras: tuple[Extra, ...] = ()
    redeals: int = 0
    moved: bool = False  # whether anyone came, left or changed seats
    pays_unused_buys: bool = False  # the game ended with this round
    paper: Carried | None = None  # if it was played on paper

    @classmethod
    def first(cls, house: HouseRules, rules: RoundRules, lineup: Lineup, seats: int) -> Self:
        zeros, buys = (0,) * seats, (house.game_buys or 0,) * seats
        return cls(house, 1, rules, lineup, zeros, (None,) * seats, buys, zeros)

    def next(self, house: HouseRules, rules: RoundRules) -> "Round":
        """The round after this one, with nothing entered yet."""
        seats = range(len(self.buys))
        return Round(
            house,
            self.number + 1,
            rules,
            self.next_lineup,
            (0,) * len(seats),
            (None,) * len(seats),
            tuple(map(self.unused_buys, seats)),
            self.made,
        )

    @property
    def next_lineup(self) -> Lineup:
        to_winner = self.house.deal_passes == "winner"
        dealer = self.out if to_winner and self.out is not None else self.first_to_play
        return self.lineup if self.carried else replace(self.lineup, dealer=dealer)

    def replay(self, log: Sequence[RoundEntry]) -> Self:
        """Never checks, so that a stricter release cannot lock anyone out of an old game."""
        buys, hands, lineup = list(self.buys), list(self.hands), self.lineup.after(log, self._side)
        ending, redeals, moved = None, 0, False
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
                    buys, ending, redeals = [0] * len(buys), None, redeals + 1
                    extras = [extra for extra in extras if not isinstance(extra, Call)]
                case Adjustment() | Call():
                    extras.append(entry)
                case Removal():
                    extras = [extra for extra in extras if extra.id != entry.target]
                case Start():
                    extras = [
                        _corrected(extra, entry)
                        if isinstance(extra, Arrival) and extra.seat == entry.seat
                        else extra
                        for extra in extras
                    ]
                case Join() | Comeback() | Leave() | Seating():
                    moved = True
                    if isinstance(entry, Arrival):
                        extras.append(entry)
                    elif isinstance(entry, Leave):
                        extras = [e for e in extras if e.seat != entry.seat or type(e) is Call]
        # Buys and calls wait for a player who comes back within the round.
        return replace(
            self,
            lineup=lineup,
            buys=tuple(0 if seat in lineup.away else n for seat, n in enumerate(buys)),
            hands=tuple(None if seat in lineup.away else each for seat, each in enumerate(hands)),
            ending=ending,
            extras=tuple(extra for extra in extras if extra.seat not in lineup.away),
            redeals=redeals,
            moved=moved,
        )

    def with_set_contracts(self) -> Self:
        """With each newcomer on the contract that their entry gives, if it gives one."""
        given = {each.seat: each.made for each in self.arrivals if each.made is not None}
        if not (given and self.house.own_contracts):
            return self
        last = len(self.house.rounds)
        made = tuple(min(given.get(seat, n), last) for seat, n in enumerate(self.made_before))
        return replace(self, made_before=made)

    @property
    def carried(self) -> bool:
        """Whether it was played on paper. The last such round has the points of them all."""
        return self.paper is not None

    def _from_paper(self, figures: tuple[int, ...]) -> tuple[int, ...]:
        """A figure for every seat. It is 0 before the last round on paper, and for a latecomer."""
        if not self.paper or self.paper.round != self.number:
            figures = ()
        return figures + (0,) * (len(self.hands) - len(figures))

    # The deal

    def rules_for(self, seat: int) -> RoundRules:
        """The round's rules, with the contract that this player is on."""
        if not self.house.own_contracts:
            return self.rules
        return self.house.rounds[min(self.made_before[seat], len(self.house.rounds) - 1)]

    @property
    def seats(self) -> tuple[int, ...]:
        """Those dealt in, going left."""
        return self.lineup.seats

    @property
    def dealer(self) -> int:
        return self.lineup.dealer

    @property
    def first_to_play(self) -> int:
        return self.lineup.beside(self.dealer, self._side)

    @property
    def _side(self) -> int:
        return RIGHT if self.house.deal_passes == "right" else LEFT

    @property
    def deal(self) -> int:
        return self.house.deal(self.rules, len(self.seats))

    def hand_size(self, seat: int) -> int:
        """Cards held before going down. A buy brings the discard and the penalty cards."""
        passed = sum((call.seat == seat) - (call.caller == seat) for call in self.calls)
        return max(1, self.deal + self.buys[seat] * (1 + self.house.penalty_cards) + passed)

    def buy_limit(self, seat: int) -> int | None:
        """How often this player may buy in this round. None is no limit."""
        limit, saved = self.rules.buy_limit, self.saved_buys[seat]
        if self.house.game_buys:
            return saved if limit is None else min(limit, saved)
        return limit and limit + saved

    def past_limit(self, seat: int, buys: int | None = None) -> int:
        """How many of their buys, or of this many, are beyond the limit."""
        limit = self.buy_limit(seat)
        return 0 if limit is None else max(0, (self.buys[seat] if buys is None else buys) - limit)

    def unused_buys(self, seat: int) -> int:
        """The buys that this player takes into the next round, where buys last."""
        if self.paper and self.paper.buys_left and seat in self.seats:
            buys_last = self.house.game_buys or self.house.carry_buys
            return self.paper.buys_left[seat] if buys_last else 0
        gained = self.rules.buy_limit if self.house.carry_buys and seat in self.seats else 0
        return max(0, self.saved_buys[seat] + (gained or 0) - self.buys[seat])

    # How far it has got

    @property
    def out(self) -> int | None:
        """The seat that went out. A score of 0 is never the record of that."""
        return self.ending.seat if self.ending and isinstance(self.ending.seat, int) else None

    @property
    def as_written(self) -> bool:
        """Whether it came from a sheet that gave only scores."""
        return self.carried or (self.ending is not None and self.ending.seat == UNKNOWN)

    @property
    def counts_hands(self) -> bool:
        if self.house.scoring == "own hands" or self.house.own_contracts or self.as_written:
            return True
        return self.house.scoring == "winner collects" and (not self.ending or self.out is not None)

    @cached_property
    def missing(self) -> list[int]:
        """The seats that have no score yet."""
        if self.carried:
            return []
        seats = self.seats if self.counts_hands or not self.ending else ()
        return [seat for seat in seats if not self.hands[seat] and seat != self.out]

    @property
    def calls(self) -> list[Call]:
        return [extra for extra in self.extras if isinstance(extra, Call)]

    @property
    def arrivals(self) -> list[Arrival]:
        return [extra for extra in self.extras if isinstance(extra, Arrival)]

    @property
    def adjusted(self) -> list[int]:
        """The seats that have been given a bonus or a penalty."""
        return sorted({extra.seat for extra in self.extras if isinstance(extra, Adjustment)})

    @property
    def begun(self) -> bool:
        """Whether any play is recorded. People may come and go before that."""
        return bool(self.paper or self.ending or any(self.buys) or self.calls or self.adjusted)

    @property
    def dealt(self) -> bool:
        """Whether the cards are known to have been dealt."""
        played_in = self.ending or any(self.buys) or self.calls or self.redeals
        return bool(played_in) or self.dealer in self.lineup.away

    @property
    def closed(self) -> bool:
        return self.carried or (self.ending is not None and not self.missing)

    @property
    def made(self) -> tuple[int, ...]:
        """Each seat's contracts made by the end of the round, where each player has their own."""
        if not self.house.own_contracts:
            return self.made_before
        if self.paper:
            return tuple(min(n, len(self.house.rounds)) for n in self._from_paper(self.paper.made))
        return tuple(
            min(made + (seat == self.out or bool(hand and hand.down)), len(self.house.rounds))
            for seat, (made, hand) in enumerate(zip(self.made_before, self.hands, strict=True))
        )

    @property
    def furthest_back(self) -> int:
        """The fewest contracts that anyone has made by the end of the round."""
        return min(self.made[seat] for seat in self.seats)

    # What it scores

    @property
    def ways(self) -> list[Way]:
        """The ways in which the winner went out, each as often as it counts under the rules."""
        names = self.ending.ways if self.ending else ()
        return [
            way
            for way in self.house.ways
            for _ in range(names.count(way.name) if way.repeats else way.name in names)
        ]

    @property
    def multiplier(self) -> int:
        return prod(way.multiplier for way in self.ways)

    @property
    def payment(self) -> int:
        """The chips that each other player pays the winner."""
        return 0 if self.out is None else self.house.chips + sum(way.chips for way in self.ways)

    def card_points(self, hand: Hand) -> int:
        """What a hand is worth before any multiplier."""
        if hand.total is not None:
            return hand.total
        wild = self.rules.wild
        return sum(self.house.value(card, wild) for card in hand.cards)

    @cached_property
    def takings(self) -> tuple[int, ...]:
        """What the hands or the chips bring each seat, before adjustments."""
        if self.paper:
            return self._from_paper(self.paper.totals)
        times, seats = self.multiplier, range(len(self.hands))
        held = tuple(self.card_points(hand) * times if hand else 0 for hand in self.hands)
        if self.house.scoring == "own hands" or self.as_written:
            return held
        if self.house.scoring == "winner collects":
            return tuple(sum(held) if seat == self.out else 0 for seat in seats)
        paid = {seat: -self.payment for seat in self.seats if seat != self.out}
        return tuple(-sum(paid.values()) if s == self.out else paid.get(s, 0) for s in seats)

    def worth(self, extra: Extra) -> int:
        if isinstance(extra, Call):
            return self.house.shanghai_points * self.house.direction
        if isinstance(extra, Adjustment) and extra.named:
            return dict(self.house.adjustments).get(extra.name, extra.points or 0)
        if isinstance(extra, Arrival) and self.house.scoring == "chips":
            return 0  # nobody would pay for a start
        return extra.points or 0

    def each_adjustment(self, seat: int) -> list[int]:
        """Bonuses, penalties, points for buys and ways of going out, and a latecomer's start.

        With chips, each other player pays or is paid each of them, so totals still sum to zero.
        """
        own = self._given(seat)
        if self.house.scoring == "chips" and not self.as_written and seat in self.seats:
            others = [self._given(other) for other in self.seats if other != seat]
            own = [points * len(others) for points in own] + [-sum(map(sum, others))]
        return [points for points in own if points]

    def _given(self, seat: int) -> list[int]:
        house, ends = self.house, self.pays_unused_buys and seat in self.seats
        return [
            self.buys[seat] * house.buy_points * house.direction,
            *(self.worth(extra) for extra in self.extras if extra.seat == seat),
            sum(way.points for way in self.ways) if seat == self.out else 0,
            self.unused_buys(seat) * house.unused_buy_points if ends else 0,
        ]

    def adjustments(self, seat: int) -> int:
        return self.points(seat) - self.takings[seat]

    @cached_property
    def _points(self) -> list[int]:
        return [won + sum(self.each_adjustment(seat)) for seat, won in enumerate(self.takings)]

    def points(self, seat: int) -> int:
        """What the round adds to the player's total so far."""
        return self._points[seat]

    def own_points(self, seat: int) -> int:
        """The player's points without a latecomer's start, which stands for other rounds."""
        return self.points(seat) - sum(self.worth(e) for e in self.arrivals if e.seat == seat)

    def score(self, seat: int) -> int | None:
        """The points, or None while they are not known, and for a player who was not dealt in."""
        known = seat in self.seats and seat not in self.missing
        return self.points(seat) if known else None


def _corrected(arrival: Arrival, start: Start) -> Arrival:
    made = arrival.made if start.made is None else start.made
    return replace(arrival, points=start.points, by_rules=False, made=made)
