"""A game is its house rules and its log. Everything else is derived here, by replay."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from scorekeeper.rules.entries import EarlyEnd, Entry, RoundEntry, Undo
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import listed


@dataclass(frozen=True)
class Game:
    rules: HouseRules
    names: tuple[str, ...]
    first_dealer: int = 0
    log: tuple[Entry, ...] = ()

    def plus(self, entry: Entry) -> Self:
        """The game with one more entry, unchecked. New entries go through `checks.admit`."""
        return replace(self, log=(*self.log, entry))

    @property
    def seats(self) -> range:
        return range(len(self.names))

    def named(self, seats: Iterable[int]) -> str:
        return listed(self.names[seat] for seat in seats)

    @cached_property
    def in_force(self) -> dict[str, RoundEntry | EarlyEnd]:
        """The entries that have not been undone, by id, oldest first."""
        undone = {entry.target for entry in self.log if isinstance(entry, Undo)}
        return {e.id: e for e in self.log if not isinstance(e, Undo) and e.id not in undone}

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        """Every round of the game, future ones too."""
        players = len(self.names)
        rounds = [
            Round(self.rules, n + 1, self._dealer_after(n), (0,) * players, (None,) * players)
            for n in range(len(self.rules.rounds))
        ]
        for entry in self.in_force.values():
            if not isinstance(entry, EarlyEnd):
                rounds[entry.round - 1] = rounds[entry.round - 1].apply(entry)
        return tuple(rounds)

    @cached_property
    def early_end(self) -> EarlyEnd | None:
        return next((e for e in self.in_force.values() if isinstance(e, EarlyEnd)), None)

    @cached_property
    def past(self) -> tuple[Round, ...]:
        """The rounds that play has moved on from. It never rewinds to one with a gap."""
        latest = next((r for r in reversed(self.rounds) if r.begun), self.rounds[0])
        return self.rounds[: latest.number if latest.closed else latest.number - 1]

    @property
    def current(self) -> Round | None:
        """The round on the table, if any is left to play."""
        if self.early_end or len(self.past) == len(self.rounds):
            return None
        return self.rounds[len(self.past)]

    @property
    def gaps(self) -> list[Round]:
        """Past rounds that lack a score. They block only the finish."""
        return [round for round in self.past if not round.closed]

    @property
    def over(self) -> bool:
        return self.current is None and not self.gaps

    @property
    def counted(self) -> tuple[Round, ...]:
        """The rounds that count. An early end drops a half-scored one: a blank is never 0."""
        return (*self.past, self.current) if self.current else self.past

    @cached_property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(round.score(seat) or 0 for round in self.counted) for seat in self.seats)

    @cached_property
    def comparable(self) -> bool:
        """Whether the totals say who leads. A player whose hand is missing would seem to."""
        return bool(self.past) and all(r.closed or not r.ending for r in self.counted)

    @property
    def next_dealer(self) -> int:
        """Who deals once the past rounds are done, be it in this game or a rematch."""
        return self._dealer_after(len(self.past))

    def _dealer_after(self, rounds: int) -> int:
        return (self.first_dealer + rounds) % len(self.names)
