"""A game that tests play by calling its players' names."""

import itertools
from dataclasses import replace

from scorekeeper.rules.checks import admit
from scorekeeper.rules.checks.lineup import arrival_of
from scorekeeper.rules.entries import (
    NOBODY,
    Adjustment,
    Buy,
    Call,
    EarlyEnd,
    Hand,
    Leave,
    Redeal,
    RuleChange,
    Seating,
    Undo,
    WentOut,
)
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import SHANGHAI
from tests.worked_game import PLAYERS, ROUNDS


def with_values(**values):
    return replace(SHANGHAI, values={**SHANGHAI.values, **values})


class Table:
    def __init__(self, rules=SHANGHAI, names=PLAYERS, first_dealer=0):
        self.game = Game(rules, tuple(names), first_dealer)
        self._ids = itertools.count()

    def enter(self, kind, unseen=None, **fields):
        entry = kind(id=f"e{next(self._ids)}", **fields)
        self.game = admit(self.game, entry, unseen)
        return entry

    def round(self, number=None):
        return self.game.rounds[number - 1] if number else self.game.current

    def buy(self, name, round=None, **fields):
        round, seat = self.round(round), self.game.names.index(name)
        fields = {"number": round.buys[seat] + 1} | fields
        return self.enter(Buy, round=round.number, seat=seat, **fields)

    def out(self, name, round=None, **fields):
        round = self.round(round)
        seat = self.game.names.index(name) if name else NOBODY
        fields = {"replaces": round.ending.id if round.ending else ""} | fields
        return self.enter(WentOut, round=round.number, seat=seat, **fields)

    def hand(self, name, cards="", round=None, **fields):
        round, seat = self.round(round), self.game.names.index(name)
        fields = {"replaces": round.hands[seat].id if round.hands[seat] else ""} | fields
        return self.enter(Hand, round=round.number, seat=seat, cards=tuple(cards.split()), **fields)

    def seat(self, name):
        return (*self.game.names, name).index(name)

    def adjust(self, name, what, round=None, **fields):
        """`what` is a name from the house rules, or a number of points."""
        fields |= {"name": what, "named": True} if isinstance(what, str) else {"points": what}
        return self.enter(
            Adjustment, round=self.round(round).number, seat=self.seat(name), **fields
        )

    def call(self, caller, caught, **fields):
        seats = {"caller": self.seat(caller), "seat": self.seat(caught)}
        return self.enter(Call, round=self.round().number, **seats | fields)

    def join(self, name, after, **fields):
        seat, round = self.seat(name), self.round().number
        kind = arrival_of(self.game, seat)
        entry = self.enter(kind, round=round, seat=seat, after=self.seat(after), **fields)
        if name not in self.game.names:
            self.game = replace(self.game, names=(*self.game.names, name))
        return entry

    def leave(self, name, **fields):
        return self.enter(Leave, round=self.round().number, seat=self.seat(name), **fields)

    def reseat(self, names, dealer):
        order = tuple(map(self.seat, names.split()))
        return self.enter(Seating, round=self.round().number, order=order, dealer=self.seat(dealer))

    def change(self, from_round=1, **changes):
        last = self.game.rule_change
        rules = replace(self.game.rules, **changes)
        return self.enter(
            RuleChange, rules=rules, from_round=from_round, replaces=last.id if last else ""
        )

    def score_round(self, out, **totals):
        self.out(out)
        for name, total in totals.items():
            self.hand(name, total=total)

    def redeal(self, round=None):
        return self.enter(Redeal, round=self.round(round).number)

    def end(self, **fields):
        return self.enter(EarlyEnd, **fields)

    def undo(self, entry):
        return self.enter(Undo, target=entry.id)

    def play(self, rounds=7):
        """The first rounds of the worked game."""
        for round in ROUNDS[:rounds]:
            for name, buys in round["buys"].items():
                for _ in range(buys):
                    self.buy(name)
            self.out(round["went_out"])
            for name, cards in round["hands"].items():
                self.hand(name, " ".join(cards))
        return self

    def scores(self, round):
        return [self.round(round).score(seat) for seat in self.game.seats]
