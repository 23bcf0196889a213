"""The end of a round: who went out, and what the others held."""

from collections import Counter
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
    alike = saved is not None and saved.down == entry.down
    if saved and alike and (sorted(saved.cards), saved.total) == (sorted(entry.cards), entry.total):
        return None
    if round.ending is None:
        raise RefusedError(f"First say who went out in round {round.number}.")
    if not round.counts_hands:
        raise RefusedError(f"No hands are counted in round {round.number}.")
    if round.out == entry.seat:
        raise RefusedError(f"{name} went out in round {round.number}, and so has no cards left.")
    _check_score(name, round, entry, entry.confirmed)
    if saved is None:
        return replace(entry, replaces="")
    if entry.replaces != saved.id:
        before, after = round.card_points(saved), round.card_points(entry)
        if before == after and alike:
            return None
        raise QuestionError(
            f"{name} already has {before} for round {round.number} ({_as_entered(round, saved)}). "
            f"This phone says {after} ({_as_entered(round, entry)}).",
            f"Change it to {after}",
            f"Keep {before}",
            replaces=saved.id,
        )
    return entry


def went_out(game: Game, round: Round, entry: WentOut) -> WentOut | None:
    _check_ways(round, entry)
    if round.ending is None:
        entry = replace(entry, replaces="")
    elif _says_nothing_new(round.ending, entry):
        return None
    elif entry.replaces != round.ending.id:
        stale = f"It is already recorded that {_told(game, round.ending)} in round {round.number}."
        if has_score(entry) or _lacks_a_score(game, round, entry):
            raise RefusedError(f"{stale} Correct that on the sheet if it is wrong.")
        raise QuestionError(
            f"{stale} This phone says that {_told(game, entry)}.",
            "Change it",
            replaces=round.ending.id,
        )
    if carried := entry.hand_of(round.ending):
        if carried.seat == entry.seat:
            raise RefusedError("Whoever goes out has no cards left.")
        _check_score(game.names[carried.seat], round, carried, entry.confirmed)
    elif has_score(entry):
        raise RefusedError("There is nobody for those cards to belong to.")
    elif round.out is not None and _lacks_a_score(game, round, entry):
        raise RefusedError(f"Then {game.names[round.out]} needs a score: enter cards or a total.")
    return entry


def _says_nothing_new(ending: WentOut, entry: WentOut) -> bool:
    """A phone that only saw someone go out does not take away the ways that another has added."""
    same_ways = sorted(ending.ways) == sorted(entry.ways) or not (entry.ways or entry.replaces)
    return ending.seat == entry.seat and same_ways and not has_score(entry)


def _lacks_a_score(game: Game, round: Round, entry: WentOut) -> bool:
    """Whether it would reopen a closed round, for the player who was said to have gone out."""
    return round.closed and round.out in game.plus(entry).rounds[round.number - 1].missing


def _told(game: Game, entry: WentOut) -> str:
    who = game.names[entry.seat] if isinstance(entry.seat, int) else "nobody"
    return f"{who} went out ({', '.join(entry.ways)})" if entry.ways else f"{who} went out"


def _check_ways(round: Round, entry: WentOut) -> None:
    known = {way.name: way for way in round.house.ways}
    for name, times in Counter(entry.ways).items():
        if name not in known:
            raise RefusedError(f"The house rules have no way of going out called “{name}”.")
        if times > 1 and not known[name].repeats:
            raise RefusedError(f"“{name}” counts only once.")
        if not isinstance(entry.seat, int):
            raise RefusedError(f"Nobody went out, so “{name}” cannot count.")


def _as_entered(round: Round, entry: Hand) -> str:
    held, down = " ".join(entry.cards) or "typed", "went down" if entry.down else "not down"
    return f"{held}, {down}" if round.house.own_contracts else held


def _check_score(name: str, round: Round, entry: Hand, confirmed: bool) -> None:
    if not has_score(entry):
        raise RefusedError(f"Enter {name}’s cards or their total.")
    if entry.cards and entry.total is not None:
        raise RefusedError(f"Enter {name}’s cards or their total, but not both.")
    if len(entry.cards) > MAX_HAND:
        raise RefusedError(f"A hand has {MAX_HAND} cards at most.")
    # A correction may keep cards that were entered before their colour mattered.
    saved = round.hands[entry.seat]
    for rank in round.house.red_values:
        if entry.cards.count(rank) > (saved.cards.count(rank) if saved else 0):
            raise RefusedError(f"Say the colour of each {rank}: {rank}r if red, {rank}b if black.")
    total = round.card_points(entry)
    if abs(total) > MAX_SCORE:
        raise RefusedError(f"A score must be between −{MAX_SCORE:,} and {MAX_SCORE:,}.")
    if confirmed or round.as_written or (total == 0 and round.house.last_turn):
        return
    most = round.hand_size(entry.seat)
    values = [round.house.value(card, round.rules.wild) for card in round.house.keys]
    if len(entry.cards) > most:
        buys = counted(round.buys[entry.seat], "buy")
        doubt = f"That is {len(entry.cards)} cards, but with {buys} {name} can hold only {most}."
    elif not cards.can_make(total, values, min(most, MAX_HAND)):
        doubt = f"No hand that {name} could hold adds up to {total} with these card values."
    elif round.house.own_contracts and not (
        entry.down or entry.cards or _whole_hand_makes(total, values, most)
    ):
        doubt = f"{name} is not down, and so holds {most} cards, which cannot add up to {total}."
    else:
        return
    raise QuestionError(f"{doubt} Is it right?", f"Keep {total}", confirmed=True)


def _whole_hand_makes(total: int, values: list[int], held: int) -> bool:
    """Whether exactly `held` cards can make the total.

    With the least value taken off each card, that is the same as at most `held` making the rest.
    """
    least = min(values)
    return cards.can_make(total - least * held, (v - least for v in values), min(held, MAX_HAND))
