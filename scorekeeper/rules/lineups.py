"""Who is dealt in, where they sit, and who deals."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from scorekeeper.rules.entries import (
    Buy,
    Call,
    Comeback,
    Join,
    Leave,
    LineupEntry,
    Redeal,
    RoundEntry,
    Seating,
    WentOut,
)

LEFT, RIGHT = 1, -1


@dataclass(frozen=True)
class Lineup:
    chairs: tuple[int, ...]  # going left, with those of players who have left
    dealer: int  # who may have left since dealing
    away: frozenset[int] = frozenset()

    @cached_property
    def seats(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.chairs if seat not in self.away)

    def beside(self, seat: int, side: int) -> int:
        """The nearest player to the LEFT or RIGHT of this chair."""
        at, count = self.chairs.index(seat), len(self.chairs)
        others = (self.chairs[(at + side * step) % count] for step in range(1, count + 1))
        return next((other for other in others if other not in self.away), seat)

    def after(self, log: Iterable[RoundEntry], side: int) -> "Lineup":
        """As one round's entries leave it. The deal passes to that `side`.

        A dealer who leaves and comes back before the cards are dealt has the deal again.
        """
        lineup, passed_on = self, list[int]()
        for entry in log:
            if isinstance(entry, LineupEntry):
                before, lineup = lineup, lineup.apply(entry, side)
            if isinstance(entry, Leave) and lineup.dealer != before.dealer:
                passed_on.append(entry.seat)
            elif isinstance(entry, Comeback | Join) and entry.seat in passed_on:
                del passed_on[passed_on.index(entry.seat) :]
                lineup = replace(lineup, dealer=entry.seat)
            elif isinstance(entry, Buy | Call | Redeal | WentOut | Seating):
                passed_on.clear()
        return lineup

    def apply(self, entry: LineupEntry, side: int) -> "Lineup":
        match entry:
            case Join() | Comeback():
                chairs = list(self.chairs)
                if entry.seat not in chairs or self.beside(entry.seat, RIGHT) != entry.after:
                    chairs = [seat for seat in chairs if seat != entry.seat]
                    chairs.insert(chairs.index(entry.after) + 1, entry.seat)
                return Lineup(tuple(chairs), self.dealer, self.away - {entry.seat})
            case Leave():
                passes = entry.seat == self.dealer and not entry.dealt
                dealer = self.beside(entry.seat, side) if passes else self.dealer
                return Lineup(self.chairs, dealer, self.away | {entry.seat})
            case Seating():
                # An empty chair stays to the left of the player who was beside it.
                empty = [seat for seat in self.chairs if seat in self.away - {*entry.order}]
                groups = (
                    (seat, *(each for each in empty if self.beside(each, RIGHT) == seat))
                    for seat in entry.order
                )
                seated = replace(self, chairs=sum(groups, ()), dealer=entry.dealer)
                if entry.dealer in self.away & {*entry.order}:  # marked as left afterwards
                    return replace(seated, dealer=seated.beside(entry.dealer, side))
                return seated


def decks(players: int) -> int:
    """Advice: two decks for up to four players, and one more for each further two."""
    return max(2, (players + 1) // 2)
