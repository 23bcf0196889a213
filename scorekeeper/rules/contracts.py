"""A round's contract: the books and runs that a player must lay to go down."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from scorekeeper.rules.declarations import Between, Length
from scorekeeper.rules.limits import MAX_MELD, MAX_MELDS, MIN_MELD
from scorekeeper.rules.melds import LADDER, SUITS
from scorekeeper.rules.words import plural, spelled

BOOK = 3
RUN = 4

Melds = Annotated[tuple[Annotated[int, Between(MIN_MELD, MAX_MELD)], ...], Length(0, MAX_MELDS)]

_BOOK_RANKS = ("9", "Q", "5", "K", "3", "7", "J", "2", "8", "4", "10", "6", "A")


@dataclass(frozen=True)
class Contract:
    """The length of each book and each run. Some games have none."""

    books: Melds = ()
    runs: Melds = ()

    @property
    def cards(self) -> int:
        return sum(self.books) + sum(self.runs)

    @property
    def words(self) -> str:
        """two books of 3, one run of 4"""
        words = ", ".join(
            f"{spelled(count)} {plural(count, meld)} of {size}"
            for meld, size, count in self._groups()
        )
        return words or "no contract"

    @property
    def brief(self) -> str:
        """2 books, 1 run. A length is given only where it is not the usual one."""
        usual = {"book": BOOK, "run": RUN}
        return ", ".join(
            f"{count} {plural(count, meld)}" + ("" if size == usual[meld] else f" of {size}")
            for meld, size, count in self._groups()
        )

    def example(self) -> list[list[tuple[str, str]]]:
        """Melds of (rank, suit) that would meet this contract."""
        melds = [
            [(_BOOK_RANKS[n % len(_BOOK_RANKS)], SUITS[(n * 3 + i) % 4]) for i in range(size)]
            for n, size in enumerate(self.books)
        ]
        for n, size in enumerate(self.runs):
            start = min((3, 6, 9, 1)[n % 4], len(LADDER) - size)
            melds.append([(rank, SUITS[(n + 1) % 4]) for rank in LADDER[start:][:size]])
        return melds

    def _groups(self) -> list[tuple[str, int, int]]:
        return [
            (meld, size, count)
            for meld, sizes in (("book", self.books), ("run", self.runs))
            for size, count in Counter(sizes).items()
        ]
