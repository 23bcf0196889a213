"""Seeded scorebooks with every kind of entry, sensible or not, as far as the rules admit them."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone

from scorekeeper.rules import entries
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.checks.lineup import arrival_of
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import PRESETS
from scorekeeper.scorebook.batches import Batch
from scorekeeper.scorebook.stored_games import SavedGame, Stamp

NAMES = ("Ana", "Zoë 🎉", "=1+1", '"O’Neil" \\ Co', "山田 太郎", "<b>Ben</b>", "W" * 40)
TEXTS = ("", "Grandma’s", 'Two\r\nlines, "quoted"\u2028\x00 🎉')
MOVES = [*entries.KINDS, *["hand"] * 9, *["went_out", "buy", "undo"] * 2]


def batch(random, games=3):
    saved = [_saved(random, f"game-{number}") for number in range(games)]
    return Batch(
        saved,
        {name: random.random() < 0.3 for name in NAMES},
        [replace(_rules(random), name=name) for name in ("At home", "Łódź")],
        {saved[-1].key: saved[0].key},
    )


def _saved(random, key):
    game = Game(
        _rules(random),
        tuple(random.sample(NAMES, random.randint(2, 4))),
        first_dealer=random.randrange(2),
        buys_known=random.random() < 0.8,
    )
    for number in range(random.randint(0, 120)):
        with suppress(RefusedError):
            game = move(random, game, f"e{number}")
    return SavedGame(
        key,
        game,
        {entry.id: Stamp(random.choice("ab"), _moment(random)) for entry in game.log},
        started_at=_moment(random),
        played_on=date(1950, 1, 1) + timedelta(random.randrange(30_000)),
        place=random.choice(TEXTS),
        note=random.choice(TEXTS),
        binned_at=_moment(random) if random.random() < 0.2 else None,
    )


def _moment(random):
    zone = timezone(timedelta(minutes=random.choice([0, -480, 345, 840])))
    return datetime(2020, 1, 1, tzinfo=zone) + timedelta(microseconds=random.randrange(10**14))


def _rules(random):
    preset = random.choice(list(PRESETS.values()))
    return replace(
        preset,
        rounds=preset.rounds[: random.randint(1, 4)],
        values={rank: random.randint(0, 50) for rank in RANKS},
        buy_points=random.randint(0, 2),
        adjustments=(("Exact cut", -random.randint(1, 50)),),
        shanghai_call=True,
        shanghai_points=random.randint(0, 5),
        notes=random.choice(TEXTS),
    )


def move(random, game, id):
    """The game after one more entry. Raises RefusedError."""
    round = game.current if game.current and random.random() < 0.8 else random.choice(game.rounds)
    seat, other = random.choice(round.missing or round.seats), random.choice(round.seats)
    score = random.choice(
        [{"cards": tuple(random.choices(RANKS, k=3))}, {"total": random.randint(-5, 90)}]
    )
    cls = entries.KINDS[random.choice(MOVES)]
    fields = {"id": id, "round": round.number, "seat": seat, "confirmed": True}
    match cls:
        case entries.Buy | entries.BuyRemoved:
            fields["number"] = round.buys[seat] + (cls is entries.Buy)
            fields["redeals"] = random.choice([None, round.redeals])
        case entries.Hand:
            fields |= score | {"replaces": round.hands[seat].id if round.hands[seat] else ""}
        case entries.WentOut:
            fields["seat"] = random.choice([seat, seat, seat, entries.NOBODY, entries.UNKNOWN])
            fields["replaces"] = round.ending.id if round.ending else ""
            fields |= score if round.closed else {}
        case entries.Adjustment:
            fields |= random.choice([{"name": "Exact cut", "named": True}, {"points": 25}])
        case entries.Call:
            fields["caller"] = other
        case entries.Removal:
            fields["target"] = random.choice(round.extras).id if round.extras else "none"
        case entries.Join | entries.Comeback:
            seat = random.randint(0, min(len(game.names), len(NAMES) - 1))
            cls = arrival_of(game, seat)
            fields |= {"seat": seat, "after": other}
        case entries.Seating:
            fields |= {"order": tuple(random.sample(round.seats, len(round.seats))), "dealer": seat}
        case entries.RuleChange:
            rounds = (game.rules.rounds * 2)[: random.randint(1, 4)]
            fields["rules"] = replace(_rules(random), rounds=rounds)
            fields["replaces"] = game.rule_change.id if game.rule_change else ""
        case entries.Undo:
            fields["target"] = (
                (game.early_end or random.choice(game.log[-5:])).id if game.log else ""
            )
    game = admit(game, cls(**{k: v for k, v in fields.items() if k in cls.__dataclass_fields__}))
    if seat == len(game.names):
        return replace(game, names=(*game.names, next(n for n in NAMES if n not in game.names)))
    return game
