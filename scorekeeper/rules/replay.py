"""From the entries in force to the rounds that they make."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from scorekeeper.rules import latecomers
from scorekeeper.rules.amendments import amended, followed
from scorekeeper.rules.entries import Carried, Hand, RoundEntry, RuleChange, WentOut
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.lineups import Lineup
from scorekeeper.rules.rounds import Arrival, Round

# What a round keeps when the rules change after it. All other rules hold for the whole game.
_KEPT = (
    *("values", "red_values", "wild_value", "penalty_cards", "buy_points", "shanghai_points"),
    *("adjustments", "ways", "chips", "last_turn", "deal_passes", "deal_by_players"),
)


@dataclass
class Replay:
    """Give it the entries, oldest first, and then ask for the rounds."""

    rules: HouseRules
    lineup: Lineup  # of the first round
    seats: int
    paper: Carried | None
    logs: dict[int, list[RoundEntry]] = field(default_factory=lambda: defaultdict(list))
    former: dict[int, tuple[HouseRules, RoundRules]] = field(default_factory=dict)  # by round
    wilds: dict[int, str | None] = field(default_factory=dict)  # see `RuleChange.played`
    waiting: list[Arrival] = field(default_factory=list)  # for the round before to be counted

    def change_rules(self, change: RuleChange) -> None:
        was, now, first = self.rules, change.rules, change.from_round or 1
        old = {number: self._rules_of(number)[0] for number in self.logs}
        for number, (house, round) in self.former.items():
            if number >= first:
                round = amended(round, was.round(number), now.round(number))
                self.former[number] = amended(house, was, now), round
        for number in range(1, first):
            self.former.setdefault(number, (was, was.round(number)))
        for number in range(1, change.played + 1):
            self.wilds.setdefault(number, was.round(number).wild)
        self.rules = now
        for number, log in self.logs.items():
            new = self._rules_of(number)[0]
            log[:] = [followed(entry, old[number], new, change) for entry in log]

    def _rules_of(self, number: int) -> tuple[HouseRules, RoundRules]:
        house, round = self.rules, self.rules.round(number)
        if number in self.former:
            former, round = self.former[number]
            house = replace(house, **{name: getattr(former, name) for name in _KEPT})
        return house, replace(round, wild=self.wilds[number]) if number in self.wilds else round

    def add(self, entry: RoundEntry) -> None:
        self.logs[entry.round].append(entry)
        if isinstance(entry, Arrival) and entry.by_rules and entry.points is None:
            self.waiting.append(entry)
        elif self.waiting and isinstance(entry, Hand | WentOut):
            self._set_starts(entry.round)

    def _set_starts(self, counted: int) -> None:
        arrivals = [each for each in self.waiting if each.round == counted + 1]
        if arrivals and (past := self.rounds(counted))[-1].closed:
            log = self.logs[counted + 1]
            for each in arrivals:
                start = latecomers.starting_points(past, each.seat) or 0
                contracts = max(past[-1].made[each.seat], past[-1].furthest_back)
                made = None if each.made is None else contracts
                log[log.index(each)] = replace(each, points=start, made=made)
                self.waiting.remove(each)

    def rounds(self, count: int) -> list[Round]:
        rounds: list[Round] = []
        for number in range(1, count + 1):
            house, rules = self._rules_of(number)
            round = (
                rounds[-1].next(house, rules)
                if rounds
                else Round.first(house, rules, self.lineup, self.seats)
            )
            if self.paper and number <= self.paper.round:
                round = replace(round, paper=self.paper)
            elif log := self.logs.get(number):
                round = latecomers.settled(round.replay(log), rounds).with_set_contracts()
            rounds.append(round)
        return rounds
