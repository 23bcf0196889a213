"""A made-up family's games, for a first look, screenshots and benchmarks."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.checks.lineup import starting_points
from scorekeeper.rules.entries import Adjustment, Buy, Entry, Hand, Join, WentOut
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook.batches import Batch
from scorekeeper.scorebook.stored_games import SavedGame, Stamp

_SKILL = {"Ana": 1.1, "Ben": 0.8, "Cy": 1.0, "Dee": 0.9, "Grandma Jo": 1.4, "Zoë": 0.7}
_LAKE_RULES = replace(
    SHANGHAI,
    name="Lake rules",
    values={**SHANGHAI.values, "A": 15, "Joker": 25},
    adjustments=(("Exact cut", -50),),
    notes="Whoever comes last does the dishes.",
)
_PLACES = ("Kitchen table", "Kitchen table", "Grandma Jo’s", "")
_NOTES = (
    "Power cut, so we finished by candlelight.",
    "The cat sat on the discards.",
    "Pancakes for supper.",
    "New decks at last.",
)
_CARDS = (*RANKS[:-1] * 4, "Joker")  # few are caught holding a joker
_PACE = timedelta(seconds=90)  # from one entry to the next


def family(games: int = 60, today: date | None = None) -> Batch:
    """Games over one to ten years, the last still in play. They depend only on the arguments."""
    today, chance = today or datetime.now().astimezone().date(), Random(1)
    days = min(max(364, games * 6), 3650)
    made = []
    for to_come in reversed(range(games)):
        day = today - timedelta(days=1 + to_come * days // games)
        at_lake = to_come % 5 == 3
        names = tuple(chance.sample(list(_SKILL), chance.choice((3, 4, 4, 4, 5))))
        game = Game(_LAKE_RULES if at_lake else SHANGHAI, names)
        game = _play(chance, game, rounds=7 if to_come else 4, latecomer=to_come % 20 == 2)
        start = datetime.combine(day, time(19, chance.randrange(60))).astimezone()
        made.append(
            SavedGame(
                key=chance.randbytes(8).hex(),
                game=game,
                stamps={e.id: Stamp("demo", start + n * _PACE) for n, e in enumerate(game.log, 1)},
                started_at=start,
                played_on=day,
                place="The lake" if at_lake else chance.choice(_PLACES),
                note=chance.choice(_NOTES) if to_come % 7 == 1 else "",
            )
        )
    return Batch(made, house_rules=[_LAKE_RULES])


def _play(chance: Random, game: Game, rounds: int, latecomer: bool) -> Game:
    for number in range(1, rounds + 1):
        if latecomer and number == 3:
            seat, name = len(game.names), next(name for name in _SKILL if name not in game.names)
            join = Join(id="join", round=3, seat=seat, after=0, points=starting_points(game, seat))
            game = replace(game.plus(join), names=(*game.names, name))
        game = replace(game, log=(*game.log, *_round(chance, game, number)))
    return game


def _round(chance: Random, game: Game, number: int) -> Iterator[Entry]:
    if game.first_rules.adjustments and chance.random() < 0.05:
        (name, points), seat = game.first_rules.adjustments[0], chance.choice(game.seats)
        yield Adjustment(
            id=f"cut-{number}", round=number, seat=seat, name=name, points=points, named=True
        )
    buys = chance.choices((0, 1, 2), (8 - number, 3, number), k=len(game.names))
    for seat in game.seats:
        for n in range(1, buys[seat] + 1):
            yield Buy(id=f"buy-{number}-{seat}-{n}", round=number, seat=seat, number=n)
    odds = [_SKILL[game.names[seat]] * (1, 1.4, 1.1)[buys[seat]] for seat in game.seats]
    [out] = chance.choices(game.seats, odds)
    yield WentOut(id=f"out-{number}", round=number, seat=out)
    for seat in game.seats:
        if seat != out:
            went_down = chance.random() > (0.05 + number / 40) / odds[seat]
            held = chance.randint(1, 3 + 2 * buys[seat]) if went_down else 11 + 3 * buys[seat]
            cards = tuple(chance.choices(_CARDS, k=held))
            yield Hand(id=f"hand-{number}-{seat}", round=number, seat=seat, cards=cards)
