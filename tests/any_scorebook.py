"""Seeded scorebooks, with any rules and every kind of entry."""

from dataclasses import replace
from datetime import date, datetime, timedelta, timezone

from scorekeeper.scorebook.batches import Batch
from scorekeeper.scorebook.stored_games import SavedGame, Stamp
from tests.rules.any_game import NAMES, any_game
from tests.rules.any_rules import any_rules

TEXTS = ("", "Grandma’s", 'Two\r\nlines, "quoted"\u2028\x00 🎉')


def batch(random, games=3):
    saved = [_saved(random, f"game-{number}") for number in range(games)]
    return Batch(
        saved,
        {name: random.random() < 0.3 for name in NAMES},
        [
            replace(any_rules(random), name=name, notes=random.choice(TEXTS))
            for name in ("At home", "Łódź")
        ],
        {saved[-1].key: saved[0].key},
    )


def _saved(random, key):
    game = any_game(random)
    names = tuple("" if seat in game.vacant else name for seat, name in enumerate(game.names))
    return SavedGame(
        key,
        replace(game, names=names),
        {entry.id: Stamp(random.choice("ab"), _moment(random)) for entry in game.log},
        started_at=_moment(random),
        played_on=date(1950, 1, 1) + timedelta(random.randrange(30_000)),
        place=random.choice(TEXTS),
        note=random.choice(TEXTS),
        binned_at=_moment(random) if random.random() < 0.2 else None,
        counts=random.random() < 0.8,
    )


def _moment(random):
    zone = timezone(timedelta(minutes=random.choice([0, -480, 345, 840])))
    return datetime(2020, 1, 1, tzinfo=zone) + timedelta(microseconds=random.randrange(10**14))
