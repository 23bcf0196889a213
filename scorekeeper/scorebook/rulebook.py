"""The household's own house rules, saved by name."""

import hashlib
import json
from dataclasses import replace
from datetime import UTC, datetime
from itertools import chain, count
from typing import Any

from sqlalchemy import ColumnElement, case, delete, func, select

from scorekeeper.rules.amendments import amended, for_next_game
from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.conflicts import conflicts
from scorekeeper.rules.entries import RuleChange
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_NAME
from scorekeeper.rules.presets import PRESETS, SHANGHAI
from scorekeeper.scorebook import stored_games
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.damage import DamagedGameError
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, HouseRulesRow

LAST = "last"
_CHANGED = " (changed)"  # ends the name of a copy that no longer scores as its original does
_PRESETS = {name_key(rules.name): rules for rules in PRESETS.values()}


class StaleError(Exception):
    """Someone else has changed the saved rules, to those in `now`, or deleted them."""

    def __init__(self, now: HouseRules | None) -> None:
        self.now = now


def own() -> dict[str, HouseRules]:
    """The saved rules in the order of their names, by `ref`: what addresses call them."""
    rows = db.session.scalars(select(HouseRulesRow).order_by(HouseRulesRow.name_key))
    return {str(row.id): HouseRules.from_data(row.rules) for row in rows}


def choices() -> dict[str, HouseRules]:
    return own() | PRESETS


def find(ref: str) -> HouseRules | None:
    return last_used() if ref == LAST else PRESETS.get(ref) or own().get(ref)


def ref_of(name: str) -> str | None:
    row = _named(name)
    return str(row.id) if row else None


def original(rules: HouseRules) -> HouseRules:
    """The saved rules or the preset that a game's copy is named after, or else that copy."""
    key = name_key(rules.name)
    if row := _named(key):
        return HouseRules.from_data(row.rules)
    if key in _PRESETS or not rules.name.endswith(_CHANGED):
        return _PRESETS.get(key, rules)
    sources = (each for each in choices().values() if name_key(_as_changed(each.name)) == key)
    return next(sources, rules)


def new_name(name: str) -> str:
    """A free name for a copy: "Our Shanghai", and then "Our Shanghai 2"."""
    stem = f"Our {name}" if name_key(name) in _PRESETS else name
    endings = chain([""], (f" {number}" for number in count(2)))
    names = (stem[: MAX_NAME - len(ending)].strip() + ending for ending in endings)
    return next(each for each in names if not _named(each))


def version(rules: HouseRules) -> str:
    """A hash of the rules, by which an editor can tell that someone else has changed them."""
    return hashlib.sha256(json.dumps(rules.to_data(), sort_keys=True).encode()).hexdigest()[:16]


def last_saved() -> datetime | None:
    return db.session.scalar(select(func.max(HouseRulesRow.saved_at)))


def last_used() -> HouseRules:
    """The next game's rules: those last saved or last played, without a change for one evening.

    Rules that score otherwise than their original are called "Shanghai (changed)".
    """
    is_guess = GameRow.entries.any(position=1, device=stored_games.IMPORTER)
    query = select(GameRow).filter_by(buys_known=True, binned_at=None)
    query = query.where(~is_guess, _first_rule("tonight").is_not(1))
    row = db.session.scalar(query.order_by(GameRow.started_at.desc()).limit(1))
    saved = db.session.scalar(select(HouseRulesRow).filter_by(saved_at=last_saved()).limit(1))
    if saved and (row is None or saved.saved_at > row.started_at):
        return HouseRules.from_data(saved.rules)
    try:
        rules = _lasting(stored_games.read(row).game) if row else SHANGHAI
    except DamagedGameError:
        return SHANGHAI
    source = original(rules)
    if source is rules and not _named_in_a_game(rules.name):
        return SHANGHAI  # in place of saved rules that were deleted
    name = source.name if source.fingerprint == rules.fingerprint else _as_changed(source.name)
    return replace(rules, name=name)


def from_now_on(before: Game, after: Game) -> tuple[HouseRules, str | None]:
    """The family's rules with a game's change in them, and the ref of those that they replace.

    Rules that are not saved yet, or that the change renames, are saved as new.
    """
    source = original(before.rules)
    ref = ref_of(source.name)
    usual = source if ref else last_used() if before.first_rules.tonight else _lasting(before)
    rules = amended(usual, before.next_rules, after.next_rules)
    if conflicts(rules):  # the change needs something else that this game has
        rules = after.next_rules
    rules = replace(rules, name=source.name, tonight=False).counted_with(usual)
    if after.rules.name != before.rules.name:
        return replace(rules, name=new_name(after.rules.name)), None
    return (rules, ref) if ref else (replace(rules, name=new_name(source.name)), None)


def save(rules: HouseRules, ref: str | None = None, replaces: str | None = None) -> str:
    """Replace the rules saved under `ref`, or else add them, and give their ref.

    Raises RefusedError if other rules have the name, and StaleError if those under `ref` are
    gone, or are no longer the version that the caller `replaces`.
    """
    with writing():
        namesake = _named(rules.name)
        if namesake and HouseRules.from_data(namesake.rules) == rules:
            ref = str(namesake.id)  # such as after a second tap on Save
        elif ref and (not (now := own().get(ref)) or replaces not in (None, version(now))):
            raise StaleError(now)
        if str(namesake.id) != ref if namesake else name_key(rules.name) in _PRESETS:
            raise RefusedError(f"Other rules are called {rules.name}. Choose another name.")
        row = db.session.get_one(HouseRulesRow, int(ref)) if ref else HouseRulesRow()
        if ref and (old := HouseRules.from_data(row.rules)).fingerprint == rules.fingerprint:
            rules = rules.counted_with(old)
        row.name_key, row.rules = name_key(rules.name), rules.to_data()
        row.saved_at = datetime.now(UTC)
        db.session.add(row)
        db.session.flush()
        return str(row.id)


def forget(ref: str) -> None:
    with writing():
        db.session.execute(delete(HouseRulesRow).filter_by(id=int(ref)))


def _as_changed(name: str) -> str:
    return name[: MAX_NAME - len(_CHANGED)].strip() + _CHANGED


def _named(name: str) -> HouseRulesRow | None:
    return db.session.scalar(select(HouseRulesRow).filter_by(name_key=name_key(name)))


def _lasting(game: Game) -> HouseRules:
    """As the game left them, before any change that was just for that evening."""
    changes = [e.rules for e in game.in_force.values() if isinstance(e, RuleChange)]
    lasting = [game.first_rules, *(rules for rules in changes if not rules.tonight)]
    return for_next_game(game.first_rules, lasting[-1])


def _first_rule(name: str) -> ColumnElement[Any]:
    """One of the rules that a game began with, in SQL. It is NULL in a damaged game."""
    return case((func.json_valid(GameRow.rules), func.json_extract(GameRow.rules, f"$.{name}")))


def _named_in_a_game(name: str) -> bool:
    """Whether rules were given this name in the middle of a game, and so were never saved."""
    renamed = select(GameRow.id).where(GameRow.rules_name == name, _first_rule("name") != name)
    return db.session.scalar(renamed.limit(1)) is not None
