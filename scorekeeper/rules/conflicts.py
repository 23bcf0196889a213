"""Combinations of house rules that make no sense."""

from collections.abc import Iterator

from scorekeeper.rules.house_rules import HouseRules


def conflicts(rules: HouseRules) -> list[tuple[str, str]]:
    """For each conflict, the name of the rule to change and the reason."""
    return [(name, reason) for name, wrong, reason in _tests(rules) if wrong]


def _tests(rules: HouseRules) -> Iterator[tuple[str, object, str]]:
    in_chips, lasting = rules.scoring == "chips", rules.game_buys or rules.carry_buys
    limits = {round.buy_limit for round in rules.rounds}
    aimed = rules.end == "target"
    yield "target", aimed and not rules.target, "Say which total ends the game."
    yield (
        "target",
        rules.target and not aimed,
        "The game does not end at a total, so it needs none.",
    )
    yield (
        "wild_value",
        rules.wild_value is not None and not any(round.wild for round in rules.rounds),
        "No round has a wild rank, so nothing would have this value.",
    )
    yield (
        "carry_buys",
        rules.carry_buys and rules.game_buys,
        "Buys are either limited for the game or carried over, not both.",
    )
    yield (
        "carry_buys",
        rules.carry_buys and None in limits,
        "Buys can be carried over only if every round limits them.",
    )
    yield (
        "game_buys" if rules.game_buys else "carry_buys",
        lasting and limits == {0},
        "No round allows buying, so there are no buys to keep.",
    )
    yield (
        "unused_buy_points",
        rules.unused_buy_points and not lasting,
        "Buys are left at the end only with a limit for the game, or when they are carried over.",
    )
    yield (
        "latecomer",
        in_chips and rules.latecomer != "zero",
        "Chips add up to zero, so a latecomer must start with zero.",
    )
    yield (
        "last_turn",
        in_chips and rules.last_turn,
        "With chips, no hand is counted after going out.",
    )
    yield (
        "ace_may_be_high",
        not (rules.ace_may_be_high or rules.ace_may_be_low),
        "An ace must be high, low or both.",
    )
    yield (
        "round_the_corner",
        rules.round_the_corner and not rules.ace_may_be_high,
        "A run can go round the corner only if an ace may follow a king.",
    )
    if rules.own_contracts:
        yield "own_contracts", in_chips, "With chips no hand is entered, to say who went down."
        yield "end", rules.end != "last round", "With own contracts, the last one ends the game."
        yield (
            "own_contracts",
            len({(round.deal, round.buy_limit, round.wild) for round in rules.rounds}) > 1,
            "Players on different contracts share a round, so all need the same deal, buys "
            "and wild rank.",
        )
    for way in rules.ways:
        for wrong, reason in (
            (not (way.multiplier > 1 or way.points or way.chips), "changes no score."),
            (way.multiplier > 1 and in_chips, "multiplies hands, but with chips none is counted."),
            (way.multiplier > 1 and way.repeats, "multiplies hands, so it can count only once."),
            (way.chips and not in_chips, "adds chips, but this game is not played for chips."),
            (way.points and in_chips, "gives points, but this game is played for chips."),
        ):
            yield "ways", wrong, f"“{way.name}” {reason}"
    names = [way.name.casefold() for way in rules.ways]
    yield "ways", len(set(names)) < len(names), "Two ways of going out have one name."
