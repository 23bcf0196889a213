"""House rules in words, and what a change to them changes."""

from itertools import groupby, zip_longest

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.words import counted, signed

LATECOMERS = {
    "worst total": "the worst total so far",
    "worst rounds": "the worst score of each missed round",
    "zero": "zero",
    "typed": "a number that the table agrees on",
}


def buys(limit: int | None) -> str:
    return "any number of buys" if limit is None else counted(limit, "buy") if limit else "no buys"


def round_words(round: RoundRules) -> str:
    words = f"{round.contract.words}; deal {round.deal}; {buys(round.buy_limit)}"
    return f"{words}; no discard" if round.no_discard else words


def joker_cap(rules: HouseRules) -> str:
    """What a meld may have: "1 joker, or 2 from 5 cards"."""
    usual = rules.jokers_allowed(1)
    first = "any number of jokers" if usual is None else counted(usual, "joker")
    steps = [f"{jokers} from {length} cards" for length, jokers in rules.joker_cap if length > 1]
    return f"{first}, or {', '.join(steps)}" if steps else first


def differences(old: HouseRules, new: HouseRules) -> list[str]:
    """Such as "Joker: 25, not 50"."""
    found = []
    for (was, now), group in groupby(RANKS, lambda rank: (old.values[rank], new.values[rank])):
        first, *rest = group
        if was != now:
            found.append(f"{first}{f' to {rest[-1]}' if rest else ''}: {now}, not {was}")
    before, after = _settings(old), _settings(new)
    found += [f"{k}: {after[k]}, not {before[k]}" for k in after if after[k] != before[k]]
    for number, (played, wanted) in enumerate(zip_longest(old.rounds, new.rounds), 1):
        if played != wanted:
            found.append(f"Round {number}: {round_words(wanted) if wanted else 'removed'}")
    return [*found, "New notes"] if old.notes != new.notes else found


def _settings(rules: HouseRules) -> dict[str, object]:
    named = ", ".join(f"{name} {signed(points)}" for name, points in rules.adjustments)
    return {
        "Name": rules.name,
        "Penalty cards a buy": rules.penalty_cards,
        "Points a buy": rules.buy_points,
        "Bonuses and penalties": named or "none",
        "The Shanghai call": "on" if rules.shanghai_call else "off",
        "Points for being caught": rules.shanghai_points,
        "A latecomer starts with": LATECOMERS[rules.latecomer],
        "A meld may have": joker_cap(rules),
        "An ace": "high or low" if rules.ace_may_be_low else "only high",
    }
