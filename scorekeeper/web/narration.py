"""A game's entries as sentences: the line beside Undo, and the list of changes."""

from collections.abc import Iterator, Mapping

from scorekeeper.rules.entries import (
    NOBODY,
    Buy,
    BuyRemoved,
    EarlyEnd,
    Entry,
    Hand,
    Redeal,
    Undo,
    WentOut,
)
from scorekeeper.rules.game import Game
from scorekeeper.rules.words import counted


def describe(game: Game, entry: Entry) -> str:
    """In brief, and naming the round only when it is not the one on the table."""
    return _sentence(game, entry, {each.id: each for each in game.log}, brief=True)


def changes(game: Game) -> Iterator[tuple[Entry, str, bool]]:
    """Each entry, its sentence in full, and whether it was undone."""
    by_id = {each.id: each for each in game.log}
    for entry in game.log:
        undone = not isinstance(entry, Undo) and entry.id not in game.in_force
        yield entry, _sentence(game, entry, by_id, brief=False), undone


def _sentence(game: Game, entry: Entry, by_id: Mapping[str, Entry], *, brief: bool) -> str:
    match entry:
        case Undo():
            return f"Undone: {_sentence(game, by_id[entry.target], by_id, brief=brief)}"
        case EarlyEnd():
            return "The game was ended early"
        case Redeal():
            text = "Redealt, and the buys cleared"
        case Buy():
            text = _buy(game, entry)
        case BuyRemoved():
            text = f"A buy was removed from {game.names[entry.seat]}"
        case Hand():
            text = f"{game.names[entry.seat]} scored {_score(game, entry, brief)}"
            if before := _hand_in(by_id.get(entry.replaces), by_id):
                text += f", not {_score(game, before, brief)}"
        case WentOut():
            text = f"{'Nobody' if entry.seat == NOBODY else game.names[entry.seat]} went out"
            if (former := _replaced(entry, by_id)) and former.seat != NOBODY:
                text += f", not {game.names[former.seat]}"
                if hand := entry.hand_of(former):
                    text += f", who scored {_score(game, hand, brief)}"
    on_the_table = game.current and game.current.number == entry.round
    return text if brief and on_the_table else f"Round {entry.round}: {text}"


def _buy(game: Game, buy: Buy) -> str:
    round = game.rounds[buy.round - 1]
    text = f"{game.names[buy.seat]} bought: {counted(game.rules.penalty_cards, 'penalty card')}"
    if round.past_limit(buy.number):
        return f"{text}, past the limit"
    if round.rules.buy_limit is None:
        return text
    left = round.rules.buy_limit - buy.number
    return f"{text}, {counted(left, 'buy') if left else 'no buys'} left"


def _score(game: Game, hand: Hand, brief: bool) -> str:
    points = game.rounds[hand.round - 1].card_points(hand)
    return str(points) if brief else f"{points} ({' '.join(hand.cards) or 'typed'})"


def _replaced(entry: WentOut, by_id: Mapping[str, Entry]) -> WentOut | None:
    former = by_id.get(entry.replaces)
    return former if isinstance(former, WentOut) else None


def _hand_in(entry: Entry | None, by_id: Mapping[str, Entry]) -> Hand | None:
    if isinstance(entry, WentOut):
        return entry.hand_of(_replaced(entry, by_id))
    return entry if isinstance(entry, Hand) else None
