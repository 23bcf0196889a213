"""Who is dealt in, where they sit, and who deals."""

from dataclasses import dataclass

from scorekeeper.rules.entries import Comeback, Join, Leave, LineupEntry, Seating


@dataclass(frozen=True)
class Lineup:
    seats: tuple[int, ...]  # going left
    dealer: int

    def left_of(self, seat: int) -> int:
        return self.seats[(self.seats.index(seat) + 1) % len(self.seats)]

    def next(self) -> "Lineup":
        return Lineup(self.seats, self.left_of(self.dealer))

    def apply(self, entry: LineupEntry) -> "Lineup":
        """Someone who sits down does not take over the deal; a dealer who leaves passes it on."""
        match entry:
            case Join() | Comeback():
                at = self.seats.index(entry.after) + 1
                return Lineup((*self.seats[:at], entry.seat, *self.seats[at:]), self.dealer)
            case Leave():
                dealer = self.left_of(entry.seat) if entry.seat == self.dealer else self.dealer
                return Lineup(tuple(seat for seat in self.seats if seat != entry.seat), dealer)
            case Seating():
                return Lineup(entry.order, entry.dealer)


def decks(players: int) -> int:
    """Advice: two decks for up to four players, and one more for each further two."""
    return max(2, (players + 1) // 2)
