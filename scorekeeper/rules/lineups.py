"""Who is dealt in, where they sit, and who deals."""

from dataclasses import dataclass, replace
from functools import cached_property

from scorekeeper.rules.entries import Comeback, Join, Leave, LineupEntry, Seating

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
        return next(other for other in others if other not in self.away)

    def apply(self, entry: LineupEntry, side: int) -> "Lineup":
        """Sitting down never takes the deal. Leaving before dealing passes it to that `side`."""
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
                empty = [seat for seat in self.chairs if seat in self.away]
                groups = (
                    (seat, *(each for each in empty if self.beside(each, RIGHT) == seat))
                    for seat in entry.order
                )
                return replace(self, chairs=sum(groups, ()), dealer=entry.dealer)


def decks(players: int) -> int:
    """Advice: two decks for up to four players, and one more for each further two."""
    return max(2, (players + 1) // 2)
