"""House rules in sentences and phrases. A phrase that does not apply is empty."""

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.house_rules import HouseRules, Way
from scorekeeper.rules.words import counted, listed, signed

_PLURALS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"
RANK_NAMES = dict(zip(RANKS[:-1], _PLURALS.split(), strict=True))
LATECOMERS = {
    "worst total": "the worst total so far",
    "worst rounds": "the worst score of each missed round",
    "zero": "zero",
    "typed": "a number that the table agrees on",
}


def has_buying(rules: HouseRules) -> bool:
    return any(round.buy_limit != 0 for round in rules.rounds)


def has_contracts(rules: HouseRules) -> bool:
    return any(round.brief or round.name for round in rules.rounds)


def goes_out_at_once(rules: HouseRules) -> bool:
    """Whether every contract takes the whole hand, so that nobody adds cards to melds."""
    return not has_buying(rules) and all(
        contract.cards >= round.deal for round in rules.rounds for contract in round.contracts
    )


def buys(limit: int | None) -> str:
    return "no limit on buys" if limit is None else counted(limit, "buy") if limit else "no buying"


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


def buy_terms(rules: HouseRules) -> list[str]:
    """The rules on buying, apart from a round's limit and the penalty cards."""
    said = []
    if rules.buy_points:
        said.append(f"Each buy costs {counted(rules.buy_points, 'point')}.")
    if rules.game_buys:
        said.append(f"Each player has {buys(rules.game_buys)} for the whole game.")
    if rules.carry_buys:
        said.append("Unused buys carry over to the next round.")
    if rules.unused_buy_points:
        said.append(f"Each buy left when the game ends scores {signed(rules.unused_buy_points)}.")
    return said


def wilds(rules: HouseRules) -> str:
    wild, *others = {round.wild for round in rules.rounds}
    if others:
        return "The wild rank changes with the round."
    return f"{RANK_NAMES[wild].capitalize()} are wild, like jokers." if wild else ""


def red_values(rules: HouseRules) -> str:
    red = rules.red_values
    return ", ".join(f"red {RANK_NAMES[rank]} count {red[rank]}" for rank in RANKS if rank in red)


def special_values(rules: HouseRules) -> list[str]:
    said = [f"{red_values(rules).capitalize()}."] if rules.red_values else []
    if rules.wild_value is not None:
        said.append(f"A card of the wild rank counts {rules.wild_value}.")
    return said


def joker_cap(rules: HouseRules) -> str:
    """What a meld may have: "1 joker, or 2 from 5 cards"."""
    usual = rules.jokers_allowed(1)
    first = "any number of jokers" if usual is None else counted(usual, "joker")
    steps = [f"{jokers} from {n} cards" for n, jokers in sorted(rules.joker_cap) if n > 1]
    return f"{first}, or {', '.join(steps)}" if steps else first


def adjustments(rules: HouseRules) -> str:
    return ", ".join(f"{name} {signed(points)}" for name, points in sorted(rules.adjustments))


def way(way: Way) -> str:
    """What a way of going out does."""
    effects = [
        way.multiplier > 1 and f"the other hands count ×{way.multiplier}",
        way.points and f"{signed(way.points)} for whoever went out",
        way.chips and f"{counted(way.chips, 'more chip')} from each player",
    ]
    words = listed([effect for effect in effects if effect] or ["nothing"])
    return f"{words}, each time" if way.repeats else words


def ways(rules: HouseRules) -> str:
    return "; ".join(sorted(f"{each.name} ({way(each)})" for each in rules.ways))


def scoring(rules: HouseRules) -> str:
    return {
        "own hands": "Everyone scores the cards left in their own hand.",
        "winner collects": "Whoever goes out scores the cards left in all the other hands.",
        "chips": f"Each other player pays whoever goes out {counted(rules.chips, 'chip')}.",
    }[rules.scoring]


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
