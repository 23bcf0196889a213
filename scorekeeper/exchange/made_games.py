"""What making games of a score sheet and of our own CSV have in common."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import Literal

from scorekeeper.exchange import fits_no_layout
from scorekeeper.exchange.sheets.grid import Cell
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.limits import MAX_NAME, MAX_PLAYERS, MIN_PLAYERS
from scorekeeper.rules.presets import PRESETS, SHANGHAI
from scorekeeper.scorebook.players import name_key, tidy_name
from scorekeeper.scorebook.stored_games import IMPORTER, SavedGame, Stamp

# Nine rounds of scores do not show that Kalooki was played. Only their contracts could.
_NEVER_ASSUMED = PRESETS.keys() - {"shanghai", "ten-round", "contract-rummy", "liverpool"}


class Stamper:
    """Gives one file's games their keys and their times."""

    def __init__(self) -> None:
        self._seen = Counter[object]()

    def key_of(self, *content: object) -> str:
        """The same each time the file is read, yet two identical games in it are still two."""
        text = ascii(content)
        self._seen[text] += 1
        return hashlib.sha256(f"{text} {self._seen[text]}".encode()).hexdigest()[:16]

    def saved(self, key: str, game: Game, day: date, place: str = "", note: str = "") -> SavedGame:
        """The games of one day start a second apart from noon, which keeps them in order."""
        self._seen[day] += 1
        start = datetime.combine(day, time(12), UTC) + timedelta(seconds=self._seen[day])
        stamps = dict.fromkeys((entry.id for entry in game.log), Stamp(IMPORTER, start))
        # A copy of the game, without its replay: thousands of those would fill the memory.
        return SavedGame(key, replace(game), stamps, start, day, place, note)


def read_names(cells: Sequence[Cell]) -> tuple[str, ...]:
    """The players of one game, from one cell or more. Raises FileError."""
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
        alone = cells[0].error(f"has the only scores here, but a game needs {MIN_PLAYERS} players.")
        raise fits_no_layout(str(alone))
    return tuple(names.values())


def begins_with(rules: HouseRules, contracts: Sequence[Contract]) -> bool:
    """An empty contract stands for any."""
    return len(contracts) <= len(rules.rounds) and all(
        contract in (round.contract, Contract())
        for contract, round in zip(contracts, rules.rounds, strict=False)
    )


def rules_for(
    contracts: tuple[Contract, ...], known: Mapping[str, HouseRules], *, highest_wins: bool
) -> HouseRules:
    """Known rules with as many rounds. A shorter game must name its contracts to be of them.
    Final totals have no rounds to go by."""
    is_named = Contract() not in contracts
    fitting = [
        rules
        for ref, rules in known.items()
        if contracts and rules.length and (rules.direction < 0) == highest_wins
        if (is_named or ref not in _NEVER_ASSUMED) and begins_with(rules, contracts)
    ]
    if whole := [rules for rules in fitting if rules.length == len(contracts)]:
        return whole[0]
    return fitting[0] if fitting and is_named else own_rules(contracts, highest_wins=highest_wins)


@lru_cache(maxsize=256)
def own_rules(contracts: tuple[Contract, ...], *, highest_wins: bool = False) -> HouseRules:
    """For a game that fits no known rules."""
    rounds = tuple(RoundRules(each, deal=11, buy_limit=None) for each in contracts or [Contract()])
    name = f"Imported {len(rounds)}-round rules" if contracts else "Imported totals"
    end: Literal["last round", "table says"] = "last round" if contracts else "table says"
    rules = HouseRules(name, rounds, SHANGHAI.values, penalty_cards=2, end=end)
    if highest_wins:
        return replace(rules, name=f"{name}, highest wins", scoring="winner collects")
    return rules
