"""A game's entries as sentences: the line beside Undo, and the list of changes."""

from collections.abc import Iterator, Mapping
from typing import cast

from scorekeeper.rules.entries import (
    NOBODY,
    Adjustment,
    Buy,
    BuyRemoved,
    Call,
    Comeback,
    EarlyEnd,
    Entry,
    Hand,
    Join,
    Leave,
    Redeal,
    Removal,
    RoundEntry,
    RuleChange,
    Seating,
    Start,
    Undo,
    WentOut,
)
from scorekeeper.rules.game import Game
from scorekeeper.rules.rounds import Extra, Round
from scorekeeper.rules.words import counted, signed
from scorekeeper.web.rules.wording import differences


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
        case RuleChange():
            former = by_id.get(entry.replaces)
            old = former.rules if isinstance(former, RuleChange) else game.first_rules
            return f"Rules changed. {'. '.join(differences(old, entry.rules))}"
        case Adjustment() | Call() | Join() | Comeback():
            text = extra(game, entry)
        case Removal():
            text = f"Removed: {extra(game, cast(Extra, by_id[entry.target]))}"
        case Start():
            text = f"{game.names[entry.seat]}’s start was corrected to {entry.points}"
        case Leave():
            text = f"{game.names[entry.seat]} left"
        case Seating():
            text = f"Seats: {game.named(entry.order)}; {game.names[entry.dealer]} deals"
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
            unnamed = "Nobody" if entry.seat == NOBODY else "Someone"
            text = f"{game.names[entry.seat] if isinstance(entry.seat, int) else unnamed} went out"
            if (wrong := _replaced(entry, by_id)) and isinstance(wrong.seat, int):
                text += f", not {game.names[wrong.seat]}"
                if hand := entry.hand_of(wrong):
                    text += f", who scored {_score(game, hand, brief)}"
    on_the_table = game.current and game.current.number == entry.round
    return text if brief and on_the_table else f"Round {entry.round}: {text}"


def extra(game: Game, entry: Extra) -> str:
    name, points = game.names[entry.seat], _round_of(game, entry).worth(entry)
    match entry:
        case Adjustment():
            what = entry.name or ("Bonus" if points < 0 else "Penalty")
            return f"{what} for {name}: {signed(points)}"
        case Call():
            text = f"{game.names[entry.caller]} caught {name} with Shanghai"
            return f"{text}: {signed(points)}" if points else text
        case Join():
            return f"{name} joined, starting at {points}"
        case Comeback():
            return f"{name} came back" + (f": {signed(points)} for missed rounds" if points else "")


def _round_of(game: Game, entry: RoundEntry) -> Round:
    """An entry that was undone may name a round that a rule change has since removed."""
    return game.rounds[min(entry.round, len(game.rounds)) - 1]


def _buy(game: Game, buy: Buy) -> str:
    round = _round_of(game, buy)
    text = f"{game.names[buy.seat]} bought: {counted(game.rules.penalty_cards, 'penalty card')}"
    if round.past_limit(buy.seat, buy.number):
        return f"{text}, past the limit"
    if round.rules.buy_limit is None:
        return text
    left = round.rules.buy_limit - buy.number
    return f"{text}, {counted(left, 'buy') if left else 'no buys'} left"


def _score(game: Game, hand: Hand, brief: bool) -> str:
    points = _round_of(game, hand).card_points(hand)
    return str(points) if brief else f"{points} ({' '.join(hand.cards) or 'typed'})"


def _replaced(entry: WentOut, by_id: Mapping[str, Entry]) -> WentOut | None:
    former = by_id.get(entry.replaces)
    return former if isinstance(former, WentOut) else None


def _hand_in(entry: Entry | None, by_id: Mapping[str, Entry]) -> Hand | None:
    if isinstance(entry, WentOut):
        return entry.hand_of(_replaced(entry, by_id))
    return entry if isinstance(entry, Hand) else None
