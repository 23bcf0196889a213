"""A game is its house rules and its log. Everything else is derived here, by replay."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypeVar

from scorekeeper.rules.amendments import for_next_game
from scorekeeper.rules.entries import Action, Carried, EarlyEnd, Entry, Join, RuleChange, Undo
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_ROUNDS
from scorekeeper.rules.lineups import Lineup
from scorekeeper.rules.replay import Replay
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.standings import Standing, standings
from scorekeeper.rules.words import listed

A = TypeVar("A", bound=Action)
_ROUNDS_AHEAD = 2  # the round on the table, and the next, which a phone shows


@dataclass(frozen=True)
class Game:
    first_rules: HouseRules
    names: tuple[str, ...]  # by seat: those who started, going left, and then latecomers
    first_dealer: int = 0  # of the first round that is not carried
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

    def _newest(self, kind: type[A]) -> A | None:
        return next((e for e in reversed(self.in_force.values()) if isinstance(e, kind)), None)

    @cached_property
    def rule_change(self) -> RuleChange | None:
        return self._newest(RuleChange)

    @cached_property
    def early_end(self) -> EarlyEnd | None:
        return self._newest(EarlyEnd)

    @cached_property
    def carried(self) -> Carried | None:
        return self._newest(Carried)

    @property
    def rules(self) -> HouseRules:
        """The newest. A round that was played under others has those as its `house`."""
        return self.rule_change.rules if self.rule_change else self.first_rules

    @cached_property
    def records_key(self) -> str:
        """Whose records and averages the game is in.

        The first rules of a game from a sheet were only a guess, which a change corrects.
        """
        stays = self.rule_change and self.buys_known
        return (self.rules.counted_with(self.first_rules) if stays else self.rules).records_key

    @property
    def rules_changed(self) -> bool:
        """Whether any round scores otherwise than the table's usual rules would have it."""
        first = self.first_rules
        changed = any(
            entry.rules.fingerprint != first.fingerprint
            for entry in self.in_force.values()
            if isinstance(entry, RuleChange) and (entry.from_round or 1) <= len(self.counted)
        )
        return self.buys_known and (changed or bool(first.tonight and first.counts_as))

    @cached_property
    def starters(self) -> int:
        """How many players started."""
        return min((e.seat for e in self.log if type(e) is Join), default=len(self.names))

    @property
    def vacant(self) -> list[int]:
        """The seats of latecomers whose joining was undone. They are nobody's."""
        taken = {entry.seat for entry in self.in_force.values() if isinstance(entry, Join)}
        return [seat for seat in self.seats[self.starters :] if seat not in taken]

    @cached_property
    def _replayed(self) -> list[Round]:
        """The rounds, before anything that depends on whether the game is over."""
        lineup = Lineup(tuple(range(self.starters)), self.first_dealer)
        replay = Replay(self.first_rules, lineup, len(self.names), self.carried)
        last = (self.early_end and self.early_end.after) or MAX_ROUNDS
        for entry in self.in_force.values():
            if isinstance(entry, RuleChange):
                replay.change_rules(entry)
            elif not isinstance(entry, EarlyEnd | Carried) and entry.round <= last:
                replay.add(entry)
        entered = max([*replay.logs, self.carried.round if self.carried else 0])
        return replay.rounds(self.rules.length or min(entered + _ROUNDS_AHEAD, MAX_ROUNDS))

    @cached_property
    def _passed(self) -> int:
        """How many rounds are past. A round that lacks a score is past once a later one begins."""
        latest = next((r for r in reversed(self._replayed) if r.begun), self._replayed[0])
        return latest.number if latest.closed else latest.number - 1

    @cached_property
    def deciders(self) -> dict[int, list[int]]:
        """The past rounds that leave someone at the target or with the last contract, and who."""
        rules, found = self.rules, {}
        goal = len(rules.rounds) if rules.own_contracts else rules.target
        if not goal:
            return {}
        totals = [0] * len(self.names)
        for round in self._replayed[: self._passed]:
            totals = [total + round.points(seat) for seat, total in enumerate(totals)]
            progress = round.made if rules.own_contracts else totals
            if seats := [seat for seat in round.seats if progress[seat] >= goal]:
                found[round.number] = seats
        return found

    @property
    def overshot(self) -> int | None:
        """The first round that should have ended the game, if play went on after it."""
        first = min(self.deciders, default=None)
        return first if first and any(round.begun for round in self._replayed[first:]) else None

    @cached_property
    def _stopped(self) -> bool:
        coming = self._replayed[self._passed :]
        decided = self._passed in self.deciders
        return bool(self.early_end) or not coming or (decided and not coming[0].begun)

    @cached_property
    def over(self) -> bool:
        return self._stopped and all(round.closed for round in self._replayed[: self._passed])

    @property
    def ended_early(self) -> bool:
        """Whether the table stopped before the house rules would have."""
        if self.rules.end == "table says" or self._passed in (*self.deciders, self.rules.length):
            return False
        if self.carried and self.early_end and self.early_end.after == self.carried.round:
            return False  # the totals are final
        return self.early_end is not None

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        """Every round, future ones too. With no fixed length, `_ROUNDS_AHEAD` are yet to come."""
        paying = self.over and self.buys_known and self.rules.unused_buy_points
        return tuple(
            replace(round, pays_unused_buys=True)
            if paying and round.number == self._passed and not round.carried
            else round
            for round in self._replayed
        )

    @cached_property
    def past(self) -> tuple[Round, ...]:
        return self.rounds[: self._passed]

    @property
    def current(self) -> Round | None:
        """The round on the table, if any is left to play."""
        return None if self._stopped else self.rounds[self._passed]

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
        return self.standings_after((self.counted or self.rounds[:1])[-1], self.totals)

    def standings_after(self, round: Round, totals: Iterable[int]) -> dict[int, Standing]:
        """The standings of those dealt in to this round, given every seat's total."""
        by_seat = dict(enumerate(totals))
        made = round.made if self.counted and self.rules.placed_by_contracts else ()
        return standings({seat: by_seat[seat] for seat in round.seats}, self.rules.direction, made)

    @cached_property
    def comparable(self) -> bool:
        """Whether the totals say who leads. While a hand is missing, they do not."""
        return bool(self.past) and all(r.closed or not r.ending for r in self.counted)

    @property
    def next_rules(self) -> HouseRules:
        """The rules of a rematch."""
        return for_next_game(self.first_rules, self.rules)

    @property
    def next_lineup(self) -> Lineup:
        """Who plays and deals in a rematch. A round that was dealt has had its dealer."""
        coming = self.rounds[len(self.past) :]
        undealt = next((round for round in coming if not round.dealt), None)
        return undealt.lineup if undealt else self.rounds[-1].next_lineup
