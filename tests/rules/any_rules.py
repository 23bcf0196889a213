"""Seeded house rules, with any combination of mechanisms that makes sense."""

from dataclasses import replace

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.conflicts import conflicts
from scorekeeper.rules.house_rules import Way
from scorekeeper.rules.presets import PRESETS, SHANGHAI

ROUNDS = [round for preset in PRESETS.values() for round in preset.rounds]


def any_rules(random):
    rounds = [replace(r, buy_limit=random.choice([0, 1, 2, 2, None])) for r in ROUNDS]
    rules = replace(
        SHANGHAI,
        rounds=tuple(random.sample(rounds, random.randint(1, 4))),
        values={rank: random.randint(0, 50) for rank in RANKS},
        buy_points=random.randint(0, 2),
        adjustments=((random.choice(["Exact cut", "First down"]), random.choice([-30, -50, 20])),),
        shanghai_call=True,
        shanghai_points=random.randint(0, 5),
        latecomer=random.choice(["worst total", "worst rounds"]),
    )
    for mechanism in MECHANISMS:
        if random.random() < 0.45:
            changed = replace(rules, **mechanism(random, rules))
            rules = rules if conflicts(changed) else changed
    return rules


def _scoring(random, _rules):
    return random.choice(
        [
            {"scoring": "winner collects"},
            {"scoring": "chips", "chips": random.randint(0, 3), "latecomer": "zero"},
        ]
    )


def _own_contracts(random, rules):
    first = rules.rounds[0]
    alike = (replace(first, contract=each.contract) for each in rules.rounds)
    own = random.random() < 0.5
    by_contracts = random.random() < 0.7
    return (
        {"own_contracts": True, "rounds": tuple(alike), "placed_by_contracts": by_contracts}
        if own
        else {}
    )


def _ways(random, rules):
    first = random.choice(["In one turn", "Rummy"])
    if rules.scoring == "chips":
        return {"ways": (Way(first, chips=7), Way("Joker", chips=2, repeats=True))}
    return {"ways": (Way(first, multiplier=2), Way("Joker", points=-5, repeats=True))}


def _buys_that_last(random, _rules):
    kind = random.choice([{"game_buys": random.randint(1, 3)}, {"carry_buys": True}])
    return kind | {"unused_buy_points": random.choice([0, -10])}


MECHANISMS = [
    _scoring,
    _own_contracts,
    _ways,
    _buys_that_last,
    lambda random, _: {"red_values": {random.choice(RANKS[:-1]): random.randint(0, 9)}},
    lambda random, _: {"wild_value": random.randint(0, 30)},
    lambda random, _: {"end": "target", "target": random.choice([30, 150, 400])},
    lambda random, r: {"end": "table says"} if r.length else {},
    lambda random, _: {"deal_passes": random.choice(["right", "winner"])},
    lambda random, _: {"deal_by_players": ((3, 7), (5, 6))},
    lambda random, _: {"last_turn": True, "round_the_corner": True, "runs_may_join": True},
]
