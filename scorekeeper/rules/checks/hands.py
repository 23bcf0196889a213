"""The end of a round: who went out, and what the others held."""

from dataclasses import replace

from scorekeeper.rules import cards
from scorekeeper.rules.checks.refusals import QuestionError, RefusedError
from scorekeeper.rules.entries import Hand, WentOut, has_score
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_HAND, MAX_SCORE
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import counted


def hand(game: Game, round: Round, entry: Hand) -> Hand | None:
    name, saved = game.names[entry.seat], round.hands[entry.seat]
    if saved and (sorted(saved.cards), saved.total) == (sorted(entry.cards), entry.total):
        return None
    if round.ending is None:
        raise RefusedError(f"First say who went out in round {round.number}.")
    if round.out == entry.seat:
        raise RefusedError(f"{name} went out in round {round.number}, and so has no cards left.")
    _check_score(name, round, entry, entry.confirmed)
    if saved is None:
        return replace(entry, replaces="")
    if entry.replaces != saved.id:
        before, after = round.card_points(saved), round.card_points(entry)
        if before == after:
            return None
        raise QuestionError(
            f"{name} already has {before} for round {round.number} ({_as_entered(saved)}). "
            f"This phone says {after} ({_as_entered(entry)}).",
            f"Change it to {after}",
            f"Keep {before}",
            replaces=saved.id,
        )
    return entry


def went_out(game: Game, round: Round, entry: WentOut) -> WentOut | None:
    if round.ending is None:
        entry = replace(entry, replaces="")
    elif round.ending.seat == entry.seat and not has_score(entry):
        return None
    elif entry.replaces != round.ending.id:
        who = "nobody" if round.out is None else game.names[round.out]
        stale = f"It is already recorded that {who} went out in round {round.number}."
        if has_score(entry) or round.closed:
            raise RefusedError(f"{stale} Correct that on the sheet if it is wrong.")
        raise QuestionError(f"{stale} Change that?", "Change it", replaces=round.ending.id)
    if carried := entry.hand_of(round.ending):
        if carried.seat == entry.seat:
            raise RefusedError("Whoever goes out has no cards left.")
        _check_score(game.names[carried.seat], round, carried, entry.confirmed)
    elif has_score(entry):
        raise RefusedError("There is nobody for those cards to belong to.")
    elif round.closed and round.out is not None:
        raise RefusedError(f"Then {game.names[round.out]} needs a score: enter cards or a total.")
    return entry


def _as_entered(entry: Hand) -> str:
    return " ".join(entry.cards) or "typed"


def _check_score(name: str, round: Round, entry: Hand, confirmed: bool) -> None:
    if not has_score(entry):
        raise RefusedError(f"Enter {name}’s cards or their total.")
    if entry.cards and entry.total is not None:
        raise RefusedError(f"Enter {name}’s cards or their total, but not both.")
    if len(entry.cards) > MAX_HAND:
        raise RefusedError(f"A hand has {MAX_HAND} cards at most.")
    total = round.card_points(entry)
    if abs(total) > MAX_SCORE:
        raise RefusedError(f"A score must be between −{MAX_SCORE:,} and {MAX_SCORE:,}.")
    if confirmed:
        return
    most = round.hand_size(entry.seat)
    if len(entry.cards) > most:
        buys = counted(round.buys[entry.seat], "buy")
        doubt = f"That is {len(entry.cards)} cards, but with {buys} {name} can hold only {most}."
    elif not cards.can_make(total, round.house.values, min(most, MAX_HAND)):
        doubt = f"No hand that {name} could hold adds up to {total} with these card values."
    else:
        return
    raise QuestionError(f"{doubt} Is it right?", f"Keep {total}", confirmed=True)
