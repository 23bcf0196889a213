"""Whether a new entry may join a game's log.

What cannot be true is refused. What is only unlikely is asked about, because the cards on
the table are the truth and the app only writes them down.
"""

from dataclasses import replace

from scorekeeper.rules import cards, entries
from scorekeeper.rules.entries import (
    NOBODY,
    Buy,
    BuyRemoved,
    EarlyEnd,
    Entry,
    Hand,
    Redeal,
    RoundEntry,
    Undo,
    WentOut,
    has_score,
)
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_ENTRIES, MAX_HAND, MAX_SCORE
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import counted


class RefusedError(Exception):
    """The entry was not recorded. The message tells a player why."""


class QuestionError(RefusedError):
    """The entry was not recorded, but the scorer may say `yes` and send it again, amended."""

    def __init__(self, message: str, yes: str, **amend: object) -> None:
        super().__init__(message)
        self.yes = yes
        self.amend = amend


def admit(game: Game, entry: Entry) -> Game:
    """The game with the entry in its log, or the same game if the entry brings nothing new.

    Raises RefusedError, or its QuestionError.
    """
    if _is_repeat(game, entry):
        return game
    if len(game.log) >= MAX_ENTRIES:
        raise RefusedError(f"This game is full: a game holds {MAX_ENTRIES:,} entries at most.")
    match entry:
        case Undo():
            _check_undo(game, entry)
        case EarlyEnd():
            _check_early_end(game)
        case Redeal():
            _check_redeal(game, _round_of(game, entry))
        case Buy():
            _check_buy(game, _round_of(game, entry), entry)
        case BuyRemoved():
            _check_buy_removed(game, _round_of(game, entry), entry)
        case Hand():
            round = _round_of(game, entry)
            saved = round.hands[entry.seat]
            if saved and (saved.cards, saved.total) == (entry.cards, entry.total):
                return game
            entry = entry if saved else replace(entry, replaces="")
            _check_hand(game, round, entry)
        case WentOut():
            round = _round_of(game, entry)
            if round.ending and round.ending.seat == entry.seat and not has_score(entry):
                return game
            entry = entry if round.ending else replace(entry, replaces="")
            _check_went_out(game, round, entry)
    return game.plus(entry)


def _is_repeat(game: Game, entry: Entry) -> bool:
    earlier = next((each for each in game.log if each.id == entry.id), None)
    if earlier is None:
        return False
    # The answer to a question amends these fields, and is still the same action.
    amendable = dict.fromkeys(("confirmed", "replaces", "number"))
    if entries.to_data(earlier) | amendable != entries.to_data(entry) | amendable:
        raise RefusedError("That form was already used for something else. Please enter it again.")
    return True


def _round_of(game: Game, entry: RoundEntry) -> Round:
    if not 1 <= entry.round <= len(game.rounds):
        raise RefusedError(f"This game has no round {entry.round}.")
    if not isinstance(entry, Redeal) and entry.seat not in (*game.seats, NOBODY):
        raise RefusedError("Nobody sits in that seat.")
    if entry.round > len(game.past) and game.early_end:
        raise RefusedError(f"The game was ended before round {entry.round} was scored.")
    # A round begins once the one before has ended: a hand in question must not hold up play.
    if entry.round > len(game.past) + 1 and game.rounds[entry.round - 2].ending is None:
        raise RefusedError(f"Round {entry.round} has not begun.")
    return game.rounds[entry.round - 1]


def _buys_of(game: Game, round: Round, seat: int) -> str:
    return f"{game.names[seat]} has {counted(round.buys[seat], 'buy')} in round {round.number}"


def _check_buy(game: Game, round: Round, buy: Buy) -> None:
    so_far = round.buys[buy.seat]
    if buy.number != so_far + 1:
        raise QuestionError(
            f"{_buys_of(game, round, buy.seat)}: this screen was behind. Is this another one?",
            "Record another",
            number=so_far + 1,
        )
    if round.past_limit(buy.number) and not buy.confirmed:
        raise QuestionError(
            f"{_buys_of(game, round, buy.seat)}, and the limit is {round.rules.buy_limit}. "
            "If this buy really happened, it can be recorded and marked.",
            "Record it anyway",
            confirmed=True,
        )


def _check_buy_removed(game: Game, round: Round, entry: BuyRemoved) -> None:
    if not 0 < entry.number == round.buys[entry.seat]:
        raise RefusedError(f"{_buys_of(game, round, entry.seat)}, so nothing was removed.")


def _check_hand(game: Game, round: Round, hand: Hand) -> None:
    name = game.names[hand.seat]
    if round.ending is None:
        raise RefusedError(f"First say who went out in round {round.number}.")
    if round.out == hand.seat:
        raise RefusedError(f"{name} went out in round {round.number}, and so has no cards left.")
    _check_score(name, round, hand, hand.confirmed)
    saved = round.hands[hand.seat]
    if saved and hand.replaces != saved.id:
        before, after = round.card_points(saved), round.card_points(hand)
        raise QuestionError(
            f"{name} already has {before} for round {round.number}. Change it to {after}?",
            f"Change it to {after}",
            replaces=saved.id,
        )


def _check_score(name: str, round: Round, hand: Hand, confirmed: bool) -> None:
    if not has_score(hand):
        raise RefusedError(f"Enter {name}’s cards or their total.")
    if hand.cards and hand.total is not None:
        raise RefusedError(f"Enter {name}’s cards or their total, but not both.")
    if len(hand.cards) > MAX_HAND:
        raise RefusedError(f"A hand has {MAX_HAND} cards at most.")
    total = round.card_points(hand)
    if abs(total) > MAX_SCORE:
        raise RefusedError(f"A score must be between −{MAX_SCORE:,} and {MAX_SCORE:,}.")
    if confirmed:
        return
    most = round.hand_size(hand.seat)
    if len(hand.cards) > most:
        buys = counted(round.buys[hand.seat], "buy")
        doubt = f"That is {len(hand.cards)} cards, but with {buys} {name} can hold only {most}."
    elif not cards.can_make(total, round.house.values, min(most, MAX_HAND)):
        doubt = f"No hand that {name} could hold adds up to {total} with these card values."
    else:
        return
    raise QuestionError(f"{doubt} Is it right?", f"Keep {total}", confirmed=True)


def _check_went_out(game: Game, round: Round, entry: WentOut) -> None:
    if round.ending and entry.replaces != round.ending.id:
        who = "nobody" if round.out is None else game.names[round.out]
        stale = f"It is already recorded that {who} went out in round {round.number}."
        if has_score(entry) or round.closed:
            raise RefusedError(f"{stale} Correct that on the sheet if it is wrong.")
        raise QuestionError(f"{stale} Change that?", "Change it", replaces=round.ending.id)
    if hand := entry.hand_of(round.ending):
        if hand.seat == entry.seat:
            raise RefusedError("Whoever goes out has no cards left.")
        _check_score(game.names[hand.seat], round, hand, entry.confirmed)
    elif has_score(entry):
        raise RefusedError("There is nobody for those cards to belong to.")
    elif round.closed and round.out is not None:
        raise RefusedError(f"Then {game.names[round.out]} needs a score: enter cards or a total.")


def _check_redeal(game: Game, round: Round) -> None:
    if round.number <= len(game.past) or any(round.hands):
        raise RefusedError(f"Round {round.number} is already scored, at least in part.")


def _check_early_end(game: Game) -> None:
    if game.over:
        raise RefusedError("This game is already over.")
    if game.gaps:
        gap = game.gaps[0]
        raise RefusedError(f"Round {gap.number} still needs a score for {game.named(gap.missing)}.")


def _check_undo(game: Game, undo: Undo) -> None:
    target = game.in_force.get(undo.target)
    if target is None:
        raise RefusedError("There is nothing to undo: that was undone already, or never saved.")
    if isinstance(target, EarlyEnd):
        return
    in_force = list(game.in_force.values())
    for later in in_force[in_force.index(target) + 1 :]:
        if reason := _dependence(later, target):
            raise RefusedError(f"That can no longer be undone, because {reason}.")


def _dependence(later: RoundEntry | EarlyEnd, earlier: RoundEntry) -> str | None:
    """Why `later` would not make sense without `earlier`, if it would not."""
    if isinstance(later, EarlyEnd):
        return "the game has since been ended"
    if later.round != earlier.round:
        return None
    match earlier, later:
        case _, Redeal():
            return "the round has since been redealt"
        case Redeal(), _:
            return "play has gone on since the redeal"
        case ((Buy(seat=a) | BuyRemoved(seat=a)), (Buy(seat=b) | BuyRemoved(seat=b))) if a == b:
            return "that player’s buys have since changed"
        case Hand(seat=a), (Hand(seat=b) | WentOut(seat=b)) if a == b:
            return "that score has since been corrected"
        case WentOut(), WentOut():
            return "who went out has since been corrected"
        case WentOut(), Hand():
            return "hands have since been counted"
    return None
