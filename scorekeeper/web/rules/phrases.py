"""The longer pieces of wording: rounds, lists and card values."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from scorekeeper.rules.cards import RANKS, bands
from scorekeeper.rules.house_rules import HouseRules, Way
from scorekeeper.rules.words import counted, listed, signed

T = TypeVar("T")

_PLURALS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"
RANK_NAMES = dict(zip(RANKS[:-1], _PLURALS.split(), strict=True))


def buys(limit: int | None) -> str:
    return "no limit on buys" if limit is None else counted(limit, "buy") if limit else "no buying"


def spans(items: Iterable[tuple[object, T]]) -> Iterator[tuple[str, T]]:
    """Neighbours with one value, together: ("8 to K", 10)."""
    for value, group in groupby(items, lambda item: item[1]):
        first, *rest = (str(key) for key, _ in group)
        yield f"{first} to {rest[-1]}" if rest else first, value


def has_buying(rules: HouseRules) -> bool:
    return any(round.buy_limit != 0 for round in rules.rounds)


def has_contracts(rules: HouseRules) -> bool:
    return any(round.contract.cards for round in rules.rounds)


def rounds(rules: HouseRules) -> str:
    first, last = rules.rounds[0].words, rules.rounds[-1].words
    if len(rules.rounds) == 1:
        return f"The contract is {first}." if has_contracts(rules) else "There is no contract."
    count = counted(len(rules.rounds), "contract" if rules.own_contracts else "round")
    if not has_contracts(rules):
        return f"{count}, with no contracts."
    return f"{count}, from {first} to {last}."


def deals(rules: HouseRules) -> str:
    least, *more = sorted({round.deal for round in rules.rounds})
    if more:
        return f"Deal {least} to {more[-1]} cards each, by the round."
    return f"Deal {counted(least, 'card')} each."


def deal_steps(rules: HouseRules) -> str:
    steps = sorted(rules.deal_by_players)
    return ", ".join(f"{cards} to {players} or more players" for players, cards in steps)


def buy_limits(rules: HouseRules) -> str:
    limit, *others = {round.buy_limit for round in rules.rounds}
    if others:
        return "The buy limit changes with the round."
    if limit is None:
        return "" if rules.game_buys else "There is no limit on buys."
    return f"Each player has {buys(limit)} a round." if limit else "There is no buying."


def wilds(rules: HouseRules) -> str:
    wild, *others = {round.wild for round in rules.rounds}
    if others:
        return "The wild rank changes with the round."
    return f"{RANK_NAMES[wild].capitalize()} are wild, like jokers." if wild else ""


def values(rules: HouseRules) -> str:
    if rules.scoring == "chips":
        return "No hand is counted."
    return ", ".join(f"{ranks}: {value}" for ranks, value in bands(rules.values)) + "."


def red_values(rules: HouseRules) -> str:
    red = rules.red_values
    return ", ".join(f"red {RANK_NAMES[rank]} {red[rank]}" for rank in RANKS if rank in red)


def joker_cap(rules: HouseRules) -> str:
    """What a meld may have: "1 joker, or 2 from 5 cards"."""
    usual = rules.jokers_allowed(1)
    first = "any number of jokers" if usual is None else counted(usual, "joker")
    steps = [f"{jokers} from {n} cards" for n, jokers in sorted(rules.joker_cap) if n > 1]
    return f"{first}, or {', '.join(steps)}" if steps else first


def bonus_or_penalty(rules: HouseRules, points: int) -> str:
    return "penalty" if points * rules.direction > 0 else "bonus"


def adjustments(rules: HouseRules) -> str:
    return ", ".join(f"{name} {signed(points)}" for name, points in sorted(rules.adjustments))


def way(way: Way) -> str:
    """What it does."""
    effects = [
        way.multiplier > 1 and f"the other hands count ×{way.multiplier}",
        way.points and f"{signed(way.points)} for whoever went out",
        way.chips and f"{counted(way.chips, 'more chip')} from each player",
    ]
    words = listed([effect for effect in effects if effect] or ["nothing"])
    return f"{words}, each time" if way.repeats else words


def ways(rules: HouseRules) -> str:
    return "; ".join(sorted(f"{each.name} ({way(each)})" for each in rules.ways))


def end(rules: HouseRules) -> str:
    if rules.own_contracts:
        when = "with the round in which someone makes the last contract"
    elif rules.length:
        when = f"after {counted(rules.length, 'round')}"
    elif rules.target:
        when = f"when a total reaches {rules.target:,}"
    else:
        when = "when the table says"
    best = "lowest" if rules.direction > 0 else "highest"
    if rules.own_contracts and rules.placed_by_contracts:
        return f"The game ends {when}. Of those who made it, the {best} total wins."
    return f"The game ends {when}, and the {best} total wins."
