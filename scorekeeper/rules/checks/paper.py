"""Totals from paper begin a game. After that they can only be corrected."""

from dataclasses import replace
from math import gcd

from scorekeeper.rules.checks.refusals import QuestionError, RefusedError
from scorekeeper.rules.entries import Carried, RoundEntry
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.words import counted, listed


def carried(game: Game, entry: Carried) -> Carried | None:
    saved = game.carried
    if saved:  # a correction need give only the totals
        made, left = entry.made or saved.made, entry.buys_left or saved.buys_left
        entry = replace(entry, made=made, buys_left=left)
        if replace(entry, id=saved.id, replaces=saved.replaces, confirmed=saved.confirmed) == saved:
            return None
    _check(game, entry)
    if saved and entry.replaces != saved.id:
        theirs, ours = (
            f"{listed(map(str, each.totals))} after round {each.round}" for each in (saved, entry)
        )
        text = f"The totals from paper are already {theirs}. This phone says {ours}."
        raise QuestionError(text, "Change them", "Keep them", replaces=saved.id)
    if not entry.confirmed:
        # One round stands for them all in the final totals of a game with no fixed length.
        is_final = game.early_end and game.early_end.after == entry.round
        ask_if_unlikely(game, entry, None if is_final else entry.round)
    return entry if saved else replace(entry, replaces="")


def _check(game: Game, entry: Carried) -> None:
    rules, players = game.rules, game.starters
    if not entry.fits(players):
        raise RefusedError(f"Give one number for each of the {players} players who started.")
    if rules.length and entry.round > rules.length:
        raise RefusedError(f"This game has no round {entry.round}.")
    check_round(game, entry)
    if rules.own_contracts and rules.placed_by_contracts and not entry.made:
        raise RefusedError(f"Contracts decide {rules.name}, so say how many each player has made.")
    if rules.own_contracts and max(entry.made, default=0) > len(rules.rounds):
        raise RefusedError(f"There are only {len(rules.rounds)} contracts to make.")
    most = _most_buys(rules, entry.round)
    for name, left in zip(game.names, entry.buys_left, strict=False):
        if most is not None and left > most:
            raise RefusedError(f"{name} can have {counted(most, 'buy')} left at most, not {left}.")


def _most_buys(rules: HouseRules, rounds: int) -> int | None:
    """The most buys a player can have left after these rounds. None if buys do not last."""
    if rules.carry_buys:
        return sum(rules.round(number).buy_limit or 0 for number in range(1, rounds + 1))
    return rules.game_buys


def check_round(game: Game, new: Carried | None) -> None:
    played = game.early_end or any(isinstance(e, RoundEntry) for e in game.in_force.values())
    if played and (new and new.round) != (game.carried and game.carried.round):
        raise RefusedError("Play has gone on here, so the rounds on paper cannot change.")


def ask_if_unlikely(game: Game, entry: Carried, rounds: int | None) -> None:
    """`rounds` is how many were played on paper, if that is known. Raises QuestionError."""
    if doubt := _doubt(game, entry, rounds):
        raise QuestionError(f"{doubt} Is it right?", "Save it", confirmed=True)


def _doubt(game: Game, entry: Carried, rounds: int | None) -> str | None:
    rules, together = game.rules, sum(entry.totals)
    if rules.scoring == "chips" and together:
        return f"Chips add up to zero, but these add up to {together}."
    for name, made in zip(game.names, entry.made, strict=False):
        if rules.own_contracts and rounds and made > rounds:
            return f"{name} cannot have made {made} contracts in {counted(rounds, 'round')}."
    for name, total in zip(game.names, entry.totals, strict=False):
        if rules.scoring != "chips" and not _is_likely(game, total, rounds):
            return f"{name} has {total}, which these house rules could hardly give."
    if game.carried or not rounds or rounds == rules.length:
        return None
    if rules.own_contracts and not entry.made:
        return "Everyone would be on the first contract."
    if (rules.game_buys or rules.carry_buys) and not entry.buys_left:
        return "Everyone would still have all their buys."
    return None


def _is_likely(game: Game, total: int, rounds: int | None) -> bool:
    """Whether cards, buys and bonuses can make this total, with no hand worse than all jokers."""
    rules = game.rules
    wilds = {round.wild for round in rules.rounds}
    cards = [rules.value(card, wild) for card in rules.keys for wild in wilds]
    extras = [
        *(points for _, points in rules.adjustments),
        *(way.points for way in rules.ways),
        rules.buy_points * rules.direction,
        rules.shanghai_points * rules.direction,
        rules.unused_buy_points,
    ]
    if total % (gcd(*cards, *extras) or 1) or total < 0 <= min(extras):
        return False
    hands = 1 if rules.scoring == "own hands" else game.starters - 1
    deal = max(round.deal for round in rules.rounds)
    return not rounds or total <= rounds * hands * deal * max(cards)
