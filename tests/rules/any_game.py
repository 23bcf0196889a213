"""Seeded games of random entries, sensible or not, as several muddled phones might send them."""

from contextlib import suppress
from dataclasses import replace

from scorekeeper.rules import entries
from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.checks.lineup import arrival_of
from scorekeeper.rules.game import Game
from tests.rules.any_rules import any_rules

NAMES = ("Ana", "Zoë 🎉", "=1+1", '"O’Neil" \\ Co', "山田 太郎", "<b>Ben</b>", "W" * 40)
MOVES = [*entries.KINDS, *["hand"] * 12, *["went_out", "buy"] * 4, "undo", "undo"]
PRICES = ("values", "red_values", "buy_points", "adjustments", "shanghai_points", "ways")


def any_game(random, most=120):
    game = Game(
        any_rules(random),
        tuple(random.sample(NAMES, random.randint(2, 4))),
        first_dealer=random.randrange(2),
        buys_known=random.random() < 0.8,
    )
    if random.random() < 0.3:
        with suppress(RefusedError):
            game = admit(game, any_totals(random, game, "paper"))
    for number in range(random.randint(0, most)):
        with suppress(RefusedError):
            game = move(random, game, f"e{number}")
    return game


def move(random, game, id):
    """The game after one more entry. Raises RefusedError."""
    entry = any_entry(random, game, id)
    game = admit(game, entry)
    if getattr(entry, "seat", None) == len(game.names):
        return replace(game, names=(*game.names, next(n for n in NAMES if n not in game.names)))
    return game


def any_entry(random, game, id):
    round = game.current if game.current and random.random() < 0.8 else random.choice(game.rounds)
    seat, other = random.choice(round.missing or round.seats), random.choice(round.seats)
    cards = tuple(random.choices(game.rules.keys, k=random.choice([1, 2, 3, 3, 13])))
    score = random.choice([{"cards": cards}, {"total": random.randint(-5, 90)}])
    score["down"] = game.rules.own_contracts and random.random() < 0.5
    cls = entries.KINDS[random.choice(MOVES)]
    fields = {"id": id, "round": round.number, "seat": seat, "confirmed": random.random() < 0.7}
    match cls:
        case entries.Buy | entries.BuyRemoved:
            fields["number"] = round.buys[seat] + (cls is entries.Buy)
            fields["redeals"] = random.choice([None, round.redeals])
        case entries.Hand:
            fields |= score | {"replaces": round.hands[seat].id if round.hands[seat] else ""}
        case entries.WentOut:
            fields["seat"] = random.choice([*[other] * 8, entries.NOBODY, entries.UNKNOWN])
            fields["replaces"] = round.ending.id if round.ending else ""
            fields |= score if round.closed and round.counts_hands and other != round.out else {}
            if game.rules.ways and fields["seat"] == other:
                ways = random.choices(game.rules.ways, k=random.randint(0, 3))
                fields["ways"] = tuple(way.name for way in ways)
        case entries.Adjustment:
            name, points = random.choice(game.rules.adjustments or [("Exact cut", -50)])
            fields |= random.choice(
                [{"name": name, "named": True, "points": points}, {"points": 25}]
            )
        case entries.Call:
            fields["caller"] = other
        case entries.Removal:
            fields["target"] = random.choice(round.extras).id if round.extras else "none"
        case entries.Start:
            came = [(r, each) for r in game.rounds for each in r.arrivals]
            if came:
                round, each = random.choice(came)
                fields |= {"round": round.number, "seat": each.seat}
            fields |= {"points": random.randint(0, 90), "made": random.choice([None, 0, 1])}
        case entries.Join | entries.Comeback:
            seat = random.randint(0, min(len(game.names), len(NAMES) - 1))
            cls = arrival_of(game, seat)
            fields |= {"seat": seat, "after": other}
        case entries.Seating:
            fields |= {"order": tuple(random.sample(round.seats, len(round.seats))), "dealer": seat}
        case entries.RuleChange:
            rounds = (game.rules.rounds * 2)[: random.randint(1, 4)]
            fields["rules"] = replace(any_rules(random), rounds=rounds)
            fields["replaces"] = game.rule_change.id if game.rule_change else ""
            if random.random() < 0.4:  # only a few rules change
                few = {name: getattr(fields["rules"], name) for name in random.sample(PRICES, 2)}
                fields["rules"] = replace(game.rules, **few)
            fields |= random.choice(
                [
                    {"from_round": 1, "renamed": (("In one turn", "Rummy"),)},
                    {"from_round": len(game.past) + 1},
                    {"from_round": len(game.played) + 1},
                    {"played": len(game.played), "renamed": (("Exact cut", "First down"),)},
                ]
            )
        case entries.Carried if game.carried or random.random() < 0.3:
            return any_totals(random, game, id)
        case entries.EarlyEnd if game.overshot and random.random() < 0.7:
            fields["after"] = game.overshot
        case entries.Carried:
            return any_entry(random, game, id)
        case entries.EarlyEnd if random.random() < 0.7:
            return any_entry(random, game, id)
        case entries.Undo:
            fields["target"] = (
                (game.early_end or random.choice(game.log[-5:])).id if game.log else "none"
            )
    return cls(**{k: v for k, v in fields.items() if k in cls.__dataclass_fields__})


def any_totals(random, game, id):
    def figures(low, high):
        return tuple(random.randint(low, high) for _ in range(game.starters))

    totals, saved = figures(-20, 90), game.carried
    if game.rules.scoring == "chips" and random.random() < 0.7:
        totals = (*totals[1:], -sum(totals[1:]))
    return entries.Carried(
        id=id,
        round=saved.round if saved and random.random() < 0.8 else random.randint(1, 3),
        totals=totals,
        made=random.choice([(), figures(0, 2)]),
        buys_left=random.choice([(), figures(0, 3)]),
        replaces=saved.id if saved else "",
        confirmed=random.random() < 0.7,
    )


def as_at(game, count):
    """After so many entries. A latecomer's name is known from their joining on."""
    joined = {entry.seat for entry in game.log[:count] if isinstance(entry, entries.Join)}
    later = {entry.seat for entry in game.log if isinstance(entry, entries.Join)} - joined
    return replace(game, log=game.log[:count], names=game.names[: min(later, default=None)])
