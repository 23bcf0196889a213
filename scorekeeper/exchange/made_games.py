"""What making games of a score sheet and of our own CSV have in common."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.grid import Cell
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.limits import MAX_NAME, MAX_PLAYERS, MIN_PLAYERS
from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook.players import name_key, tidy_name
from scorekeeper.scorebook.stored_games import IMPORTER, SavedGame, Stamp


class Stamper:
    """Gives one file's games their keys and their times."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self._seen = reading, Counter[object]()

    def key_of(self, *content: object) -> str:
        """The same each time the file is read, yet two identical games in it are still two."""
        text = ascii(content)
        self._seen[text] += 1
        return hashlib.sha256(f"{text} {self._seen[text]}".encode()).hexdigest()[:16]

    def saved(
        self, key: str, game: Game, day: date | None, place: str = "", note: str = ""
    ) -> SavedGame:
        """The games of one day start a second apart from noon, which keeps them in order."""
        if day is None:
            self.reading.undated.add(key)
            day = datetime.now(UTC).astimezone().date()
            self.reading.note("A game with no date is given today’s. You can change it afterwards.")
        self._seen[day] += 1
        start = datetime.combine(day, time(12), UTC) + timedelta(seconds=self._seen[day])
        stamps = dict.fromkeys((entry.id for entry in game.log), Stamp(IMPORTER, start))
        return SavedGame(key, game, stamps, start, day, place, note)


def read_names(cells: Sequence[Cell]) -> tuple[str, ...]:
    """The players of one game. Raises FileError."""
    names: dict[str, str] = {}
    for cell in cells:
        name = tidy_name(cell.text)
        if not name:
            raise cell.error("is empty, but has scores that need a player’s name.")
        if len(name) > MAX_NAME:
            raise cell.error(f"is too long: a name has {MAX_NAME} characters at most.")
        if name_key(name) in names:
            raise cell.error("is named twice in one game. Put a second game below the first.")
        names[name_key(name)] = name
        if len(names) > MAX_PLAYERS:
            raise cell.error(f"is one too many: a game has {MAX_PLAYERS} players at most.")
    if len(names) < MIN_PLAYERS:
        raise cells[0].error(f"plays alone: a game needs {MIN_PLAYERS} players.")
    return tuple(names.values())


def begins_with(rules: HouseRules, contracts: Sequence[Contract]) -> bool:
    """An empty contract stands for any."""
    return len(contracts) <= len(rules.rounds) and all(
        contract in (round.contract, Contract())
        for contract, round in zip(contracts, rules.rounds, strict=False)
    )


@lru_cache(maxsize=256)
def own_rules(contracts: tuple[Contract, ...], *, highest_wins: bool = False) -> HouseRules:
    """For a game that fits no known rules."""
    rounds = tuple(RoundRules(contract, deal=11, buy_limit=None) for contract in contracts)
    name = f"Imported {len(rounds)}-round rules"
    rules = HouseRules(name, rounds, SHANGHAI.values, penalty_cards=2)
    if highest_wins:
        return replace(rules, name=f"{name}, highest wins", scoring="winner collects")
    return rules
