"""Two phones may enter one thing. If the later sender had not seen the other's entry, it is asked.

Hands and who went out need nothing here: they name the entry that they replace.
"""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.rules.checks.refusals import QuestionError, RefusedError
from scorekeeper.rules.entries import (
    Adjustment,
    Buy,
    BuyRemoved,
    Call,
    Entry,
    Hand,
    Join,
    PlayEntry,
    Redeal,
    RoundEntry,
    Seating,
    Start,
    WentOut,
)
from scorekeeper.rules.game import Game
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import counted, signed


def end(game: Game, unseen: Sequence[Entry]) -> None:
    rounds = [e.round for e in unseen if isinstance(e, RoundEntry) and e.id in game.in_force]
    if rounds and not game.over:
        news = f"Another phone has played on, into round {max(rounds)}."
        raise _ask(game, f"{news} End the game all the same?", "End the game", "Play on")


def seating(game: Game, unseen: Sequence[Entry]) -> None:
    if any(isinstance(each, Seating) and each.id in game.in_force for each in unseen):
        now = game.current or game.rounds[-1]
        text = (
            f"Another phone has seated {game.named(now.seats)}, and {game.names[now.dealer]} deals."
        )
        raise _ask(game, f"{text} Use your seats instead?", "Use my seats", "Keep theirs")


def play(game: Game, round: Round, entry: PlayEntry, unseen: Sequence[Entry]) -> PlayEntry:
    """The entry as it fits the game now. Raises RefusedError, or its QuestionError."""
    seat = getattr(entry, "seat", None)
    news = _news(game, round, unseen)
    if any(isinstance(each, Join) and each.seat == seat for each in unseen):
        raise RefusedError("Another phone has given that seat to someone else.")
    redealt = any(isinstance(each, Redeal) for each in news)
    if isinstance(entry, Redeal):
        return _redeal(game, round, entry, news)
    # A buy that knows of as many redeals as the round has had was made after the latest.
    knew = isinstance(entry, Buy) and entry.redeals == round.redeals
    if redealt and not knew and isinstance(entry, Buy | BuyRemoved | Call | Hand | WentOut):
        text = f"Another phone has redealt round {round.number}. Does this belong to the new deal?"
        raise _ask(game, text, "Record it", "It was before the redeal")
    if isinstance(entry, Buy | BuyRemoved):
        return _buy(game, round, entry, news)
    for other in news:
        _extra(game, round, entry, other)
    return entry


def _news(game: Game, round: Round, unseen: Sequence[Entry]) -> list[Entry]:
    """The `unseen` entries about this round that no redeal has cleared."""
    ids, news = {entry.id for entry in unseen}, list[Entry]()
    for entry in game.in_force.values():
        if not isinstance(entry, RoundEntry) or entry.round != round.number:
            continue
        if isinstance(entry, Redeal):
            news = [each for each in news if isinstance(each, Adjustment | Start)]
        if entry.id in ids and (type(entry) not in (Adjustment, Call) or _stands(entry, round)):
            news.append(entry)
    return news


def _stands(entry: Entry, round: Round) -> bool:
    return any(extra.id == entry.id for extra in round.extras)


def _buy(game: Game, round: Round, entry: Buy | BuyRemoved, news: list[Entry]) -> PlayEntry:
    so_far, name = round.buys[entry.seat], game.names[entry.seat]
    number = so_far + isinstance(entry, Buy)
    theirs = any(isinstance(each, Buy | BuyRemoved) and each.seat == entry.seat for each in news)
    has = f"{name} has {counted(so_far, 'buy')} in round {round.number}"
    if isinstance(entry, BuyRemoved):
        if theirs and entry.number != number and so_far:
            text = f"Another phone has changed {name}’s buys: {has}. Remove one?"
            raise _ask(game, text, "Remove one", "Keep them")
        return replace(entry, number=number)
    if theirs and entry.number < number:
        over = ", past the limit" if round.past_limit(entry.seat, number) else ""
        text = f"Another phone has recorded a buy, so {has}. Is this another one{over}?"
        raise _ask(game, text, "Record another", "It is the same buy", confirmed=True)
    return replace(entry, number=number, redeals=round.redeals)


def _redeal(game: Game, round: Round, entry: Redeal, news: list[Entry]) -> Redeal:
    if any(isinstance(each, Redeal) for each in news):
        text = f"Another phone has recorded a redeal of round {round.number}. Is this another one?"
        raise _ask(game, text, "Redeal again", "It is the same redeal", confirmed=True)
    if any(isinstance(each, Buy | Call | WentOut) for each in news) and not any(round.hands):
        text = (
            f"Another phone has recorded more of round {round.number}. A redeal would clear that."
        )
        raise _ask(game, text, "Redeal anyway", "", confirmed=True)
    return replace(entry, redeals=round.redeals, buys=None)


def _extra(game: Game, round: Round, entry: PlayEntry, other: Entry) -> None:
    names = game.names
    match entry, other:
        case Call() as ours, Call() as theirs:
            raise _ask(
                game,
                f"Another phone has recorded that {names[theirs.caller]} caught "
                f"{names[theirs.seat]}. This phone says that {names[ours.caller]} caught "
                f"{names[ours.seat]}. Is this another call?",
                "Record another",
                "It is the same call",
            )
        case Adjustment() as mine, Adjustment() as given if mine.seat == given.seat or (
            mine.name and mine.name == given.name
        ):
            first, second = (
                f"{names[each.seat]} {each.name or signed(each.points or 0)}"
                for each in (given, mine)
            )
            text = f"Another phone has given {first}. This phone gives {second}. Add it as well?"
            raise _ask(game, text, "Add it as well", "It is the same one", confirmed=True)
        case Start(seat=seat, points=new), Start(seat=whose) if seat == whose:
            old = next((round.worth(each) for each in round.arrivals if each.seat == seat), new)
            if old != new:
                text = f"Another phone has set {names[seat]}’s start to {old}. This one says {new}."
                raise _ask(game, text, f"Change it to {new}", f"Keep {old}")


def _ask(game: Game, text: str, yes: str, no: str, **amend: object) -> QuestionError:
    """A question whose yes also says that the sender has now seen the whole log."""
    return QuestionError(text, yes, no, seen=len(game.log), **amend)
