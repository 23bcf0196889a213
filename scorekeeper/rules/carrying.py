"""Totals that are carried in from rounds played on paper."""

from collections.abc import Sequence

from scorekeeper.rules.checks import admit, paper
from scorekeeper.rules.entries import Carried, EarlyEnd, Entry
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules


def finished(
    rules: HouseRules, totals: Sequence[int], made: Sequence[int] = ()
) -> tuple[Entry, ...]:
    """The log of a whole game of which only the final totals are known.

    Where the number of rounds is not fixed, one stands for them all. Where contracts decide the
    places, totals cannot tell the winner: without those `made`, this raises RefusedError.
    """
    last = rules.length or 1
    entry = Carried(id="paper", round=last, totals=tuple(totals), made=tuple(made), confirmed=True)
    game = admit(Game(rules, ("",) * len(totals)), entry)
    return game.log if rules.length else (*game.log, EarlyEnd(id="end", after=last))


def ask_if_unlikely(game: Game) -> None:
    """Raises QuestionError if the totals of this `finished` game can hardly be true."""
    if game.carried:
        paper.ask_if_unlikely(game, game.carried, game.rules.length)
