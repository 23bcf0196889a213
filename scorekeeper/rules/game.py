"""A game is its house rules and its log. Everything else is derived here, by replay."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from scorekeeper.rules.entries import (
    Action,
    EarlyEnd,
    Entry,
    Hand,
    Join,
    RoundEntry,
    RuleChange,
    Undo,
)
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.lineups import Lineup
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.standings import Standing, standings
from scorekeeper.rules.words import listed


@dataclass(frozen=True)
class Game:
    first_rules: HouseRules
    names: tuple[str, ...]  # by seat: those who started, going left, and then latecomers
    first_dealer: int = 0
    log: tuple[Entry, ...] = ()
    buys_known: bool = True  # a score sheet seldom has them, and unknown buys are not zero buys

    def plus(self, entry: Entry) -> Self:
        """The game with one more entry, unchecked. New entries go through `checks.admit`."""
        return replace(self, log=(*self.log, entry))

    @property
    def seats(self) -> range:
        return range(len(self.names))

    def named(self, seats: Iterable[int]) -> str:
        return listed(self.names[seat] for seat in seats)

    @cached_property
    def in_force(self) -> dict[str, Action]:
        """The entries that have not been undone, by id, oldest first."""
        undone = {entry.target for entry in self.log if isinstance(entry, Undo)}
        return {e.id: e for e in self.log if not isinstance(e, Undo) and e.id not in undone}

    @cached_property
    def rule_change(self) -> RuleChange | None:
        return next((e for e in reversed(self.in_force.values()) if type(e) is RuleChange), None)

    @property
    def rules(self) -> HouseRules:
        return self.rule_change.rules if self.rule_change else self.first_rules

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        """Every round of the game, future ones too."""
        logs: dict[int, list[RoundEntry]] = defaultdict(list)
        for entry in self.in_force.values():
            if not isinstance(entry, EarlyEnd | RuleChange):
                logs[entry.round].append(entry)
        starters = min((e.seat for e in self.log if type(e) is Join), default=len(self.names))
        lineup, rounds = Lineup(tuple(range(starters)), self.first_dealer), []
        for number in range(1, len(self.rules.rounds) + 1):
            rounds.append(Round.replay(self.rules, number, lineup, len(self.names), logs[number]))
            lineup = rounds[-1].lineup.next()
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
    def played(self) -> tuple[Round, ...]:
        """The past rounds, and one that has ended but is still being counted."""
        coming = self.rounds[len(self.past) :][:1]
        return (*self.past, *(round for round in coming if round.ending))

    @property
    def gaps(self) -> list[Round]:
        """Past rounds that lack a score. They block only the finish."""
        return [round for round in self.past if not round.closed]

    @cached_property
    def over(self) -> bool:
        return self.current is None and not self.gaps

    @cached_property
    def counted(self) -> tuple[Round, ...]:
        """The rounds that count. An early end drops a half-scored one: a blank is never 0."""
        return (*self.past, self.current) if self.current else self.past

    @property
    def at_table(self) -> tuple[int, ...]:
        """Who is dealt in to the last round that counts, going left. Only they are ranked."""
        return (self.counted or self.rounds[:1])[-1].seats

    @cached_property
    def players(self) -> tuple[int, ...]:
        """Those at the table, and then those who left."""
        dealt_in = (seat for round in self.counted for seat in round.seats)
        return tuple(dict.fromkeys((*self.at_table, *dealt_in)))

    @cached_property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(round.points(seat) for round in self.counted) for seat in self.seats)

    @cached_property
    def standings(self) -> dict[int, Standing]:
        return standings({seat: self.totals[seat] for seat in self.at_table})

    @property
    def typed_hands(self) -> list[Hand]:
        """Those that new card values cannot rescore."""
        return [hand for round in self.counted for hand in round.hands if hand and not hand.cards]

    @cached_property
    def comparable(self) -> bool:
        """Whether the totals say who leads. A player whose hand is missing would seem to."""
        return bool(self.past) and all(r.closed or not r.ending for r in self.counted)

    @property
    def next_rules(self) -> HouseRules:
        """For another game. Rounds are changed mid-game to suit one evening; the rest stays."""
        return replace(self.rules, rounds=self.first_rules.rounds)

    @property
    def next_lineup(self) -> Lineup:
        """Who plays and deals once the past rounds are done, be it in this game or a rematch."""
        coming = self.rounds[len(self.past) :]
        return coming[0].lineup if coming else self.rounds[-1].lineup.next()
