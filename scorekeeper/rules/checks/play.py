"""What happens while a round is played: buys, redeals, calls, bonuses and penalties."""

from dataclasses import replace

from scorekeeper.rules.checks.refusals import QuestionError, RefusedError
from scorekeeper.rules.entries import Adjustment, Buy, BuyRemoved, Call, Redeal, Removal
from scorekeeper.rules.game import Game
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import counted


def buy(game: Game, round: Round, entry: Buy) -> Buy | None:
    if entry.redeals not in (None, round.redeals):
        name = game.names[entry.seat]
        raise RefusedError(f"{name}’s buy belongs to another deal of round {round.number}.")
    so_far, has = round.buys[entry.seat], _buys_of(game, round, entry.seat)
    if 0 < entry.number <= so_far:
        return None
    if entry.number != so_far + 1:
        raise QuestionError(
            f"{has}: this screen was behind. Is this another one?",
            "Record another",
            number=so_far + 1,
            confirmed=False,
        )
    if round.past_limit(entry.seat, entry.number) and not entry.confirmed:
        raise QuestionError(
            f"{has}, and the limit is {round.buy_limit(entry.seat)}. "
            "If this buy really happened, it can be recorded and marked.",
            "Record it anyway",
            confirmed=True,
        )
    return entry


def buy_removed(game: Game, round: Round, entry: BuyRemoved) -> BuyRemoved:
    if not 0 < entry.number == round.buys[entry.seat]:
        raise RefusedError(f"{_buys_of(game, round, entry.seat)}, so nothing was removed.")
    return entry


def redeal(game: Game, round: Round, entry: Redeal) -> Redeal | None:
    if entry.redeals is not None and entry.redeals < round.redeals:
        return None
    if round.number <= len(game.past) or any(round.hands):
        raise RefusedError(f"Round {round.number} is already scored, at least in part.")
    behind = entry.buys is not None and (round.ending or entry.buys != sum(round.buys))
    if behind and not entry.confirmed:
        raise QuestionError(
            f"Other phones have recorded more of round {round.number}. A redeal would clear that.",
            "Redeal anyway",
            confirmed=True,
        )
    return entry


def adjustment(game: Game, round: Round, entry: Adjustment) -> Adjustment:
    if entry.named:
        points = dict(round.house.adjustments).get(entry.name)
        if points is None:
            raise RefusedError(f"The house rules have no bonus or penalty called “{entry.name}”.")
        entry = replace(entry, points=points)
    elif not entry.points:
        raise RefusedError("Say how many points the bonus or penalty is.")
    given = [(e.seat, e.name, round.worth(e)) for e in round.extras if isinstance(e, Adjustment)]
    if (entry.seat, entry.name, entry.points) in given and not entry.confirmed:
        what = f"“{entry.name}”" if entry.name else f"{entry.points:+}"
        raise QuestionError(
            f"{game.names[entry.seat]} already has {what} in round {round.number}. Add it again?",
            "Add it again",
            confirmed=True,
        )
    return entry


def call(_game: Game, round: Round, entry: Call) -> Call:
    if not round.house.shanghai_call:
        raise RefusedError("The Shanghai call is off in this game’s house rules.")
    if entry.caller == entry.seat:
        raise RefusedError("Nobody can catch themselves. Choose two different players.")
    return entry


def removal(_game: Game, round: Round, entry: Removal) -> Removal | None:
    removable = [extra.id for extra in round.extras if isinstance(extra, Adjustment | Call)]
    return entry if entry.target in removable else None


def _buys_of(game: Game, round: Round, seat: int) -> str:
    return f"{game.names[seat]} has {counted(round.buys[seat], 'buy')} in round {round.number}"
