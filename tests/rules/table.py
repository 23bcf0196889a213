"""A game that tests play by calling its players' names."""

import itertools
from dataclasses import replace

from scorekeeper.rules.checks import admit
from scorekeeper.rules.entries import NOBODY, Buy, EarlyEnd, Hand, Redeal, Undo, WentOut
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import SHANGHAI
from tests.worked_game import PLAYERS, ROUNDS


def with_values(**values):
    return replace(SHANGHAI, values={**SHANGHAI.values, **values})


class Table:
    def __init__(self, rules=SHANGHAI, names=PLAYERS, first_dealer=0):
        self.game = Game(rules, tuple(names), first_dealer)
        self._ids = itertools.count()

    def enter(self, kind, **fields):
        entry = kind(id=f"e{next(self._ids)}", **fields)
        self.game = admit(self.game, entry)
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

    def redeal(self, round=None):
        return self.enter(Redeal, round=self.round(round).number)

    def end(self):
        return self.enter(EarlyEnd)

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
