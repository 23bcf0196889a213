"""Whether a new entry may join a game's log.

What cannot be true is refused. What is only unlikely is asked about, because the cards on
the table are the truth and the app only writes them down.

Each check returns the entry as it is to be stored, or None if it brings nothing new.
"""

from collections.abc import Callable, Sequence

from scorekeeper.rules import entries
from scorekeeper.rules.checks import changes, clashes, hands, lineup, paper, play
from scorekeeper.rules.checks.refusals import QuestionError, RefusedError
from scorekeeper.rules.entries import EarlyEnd, Entry, Hand, PlayEntry, Seating, WentOut
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_ENTRIES
from scorekeeper.rules.rounds import Round

__all__ = ["QuestionError", "RefusedError", "admit"]

# The check for each kind of entry. It takes the game, the round of a PlayEntry, and the entry.
_CHECKS: dict[str, Callable[..., Entry | None]] = {
    "buy": play.buy,
    "buy_removed": play.buy_removed,
    "redeal": play.redeal,
    "adjustment": play.adjustment,
    "call": play.call,
    "removal": play.removal,
    "hand": hands.hand,
    "went_out": hands.went_out,
    "start": lineup.start,
    "join": lineup.arrival,
    "comeback": lineup.arrival,
    "leave": lineup.leave,
    "seating": lineup.seating,
    "carried": paper.carried,
    "rule_change": changes.rule_change,
    "early_end": changes.early_end,
    "undo": changes.undo,
}
# Admitting an entry, or the answer to a question, amends these fields. It is the same action.
_AMENDABLE = "confirmed replaces number redeals buys dealt by_rules"


def admit(game: Game, entry: Entry, unseen: Sequence[Entry] | None = None) -> Game:
    """The game with the entry in its log, or the same game if the entry brings nothing new.

    `unseen` is what other phones have entered that the sender had not seen, if the sender says.
    Raises RefusedError, or its QuestionError.
    """
    if _is_repeat(game, entry):
        return game
    if len(game.log) >= MAX_ENTRIES and not _finishes(game, entry):
        raise RefusedError(
            f"This game is full, with {MAX_ENTRIES:,} entries. It can only be ended."
        )
    if unseen is not None and isinstance(entry, PlayEntry):
        entry = clashes.play(game, _round_of(game, entry), entry, unseen)
    elif unseen and isinstance(entry, EarlyEnd):
        clashes.end(game, unseen)
    checked = _check(game, entry)
    if checked is None:
        return game
    if unseen and isinstance(entry, Seating):
        clashes.seating(game, unseen)
    after = game.plus(checked)
    if not getattr(checked, "confirmed", True):
        changes.overshoot(game, after)
    return after


def _check(game: Game, entry: Entry) -> Entry | None:
    about = (game, _round_of(game, entry)) if isinstance(entry, PlayEntry) else (game,)
    return _CHECKS[entry.kind](*about, entry)


def _finishes(game: Game, entry: Entry) -> bool:
    """Whether the entry ends the game, or fills a gap that keeps the game from ending."""
    gap = next((gap for gap in game.gaps if gap.number == getattr(entry, "round", 0)), None)
    if gap and isinstance(entry, Hand | WentOut):
        return entry.seat in gap.missing if isinstance(entry, Hand) else gap.ending is None
    return isinstance(entry, EarlyEnd)


def _is_repeat(game: Game, entry: Entry) -> bool:
    earlier = next((each for each in game.log if each.id == entry.id), None)
    if earlier is None:
        return False
    sent = entries.to_data(entry)
    amendable = dict.fromkeys(_AMENDABLE.split())
    if entry.kind in ("join", "comeback", "leave"):
        amendable["round"] = None
    amendable |= {name: None for name in ("made", "buys_left") if sent.get(name) in (None, [])}
    if sent.get("points") is None or sent.get("named"):
        amendable["points"] = None
    if entries.to_data(earlier) | amendable != sent | amendable:
        raise RefusedError("That form was already used for something else. Please enter it again.")
    return True


def _round_of(game: Game, entry: PlayEntry) -> Round:
    if not 1 <= entry.round <= len(game.rounds):
        raise RefusedError(f"This game has no round {entry.round}.")
    round = game.rounds[entry.round - 1]
    if round.carried:
        raise RefusedError(f"Round {round.number} was played on paper. Correct the totals instead.")
    for seat in (getattr(entry, "seat", None), getattr(entry, "caller", None)):
        if isinstance(seat, int) and seat not in game.seats:
            raise RefusedError("Nobody sits in that seat.")
        if isinstance(seat, int) and seat not in round.seats:
            raise RefusedError(f"{game.names[seat]} was not dealt in to round {round.number}.")
    if entry.round > len(game.past) and game.current is None:
        raise RefusedError(f"The game was ended before round {entry.round} was scored.")
    # A round begins once the one before has ended: a hand in question must not hold up play.
    if entry.round > len(game.past) + 1 and game.rounds[entry.round - 2].ending is None:
        raise RefusedError(f"Round {entry.round} has not begun.")
    return round
