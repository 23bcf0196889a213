"""What an address says about which games to list. A value that makes no sense gives a 404."""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import MAXYEAR
from typing import Any

from flask import abort, request

from scorekeeper.scorebook import games, history, players, rulebook
from scorekeeper.scorebook.history import Filter, Page
from scorekeeper.storage.damage import DamagedGameError
from scorekeeper.web.rules.wording import contrast

MAX_NUMBER = 999_999_999  # in an address. A huge one would overflow in SQLite.
_BRIEF, _IN_FULL = 2, 99  # differences named in a label


def number(name: str, most: int = MAX_NUMBER) -> int | None:
    text = request.args.get(name)
    if text and not (re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= most):
        abort(404)
    return int(text) if text else None


def chosen() -> Filter:
    return Filter(number("player"), request.args.get("rules") or None, number("year", MAXYEAR))


def choices(chosen: Filter) -> dict[str, Any]:
    """What the templates need to offer the filters."""
    names, known = players.names(), set(players.known_names())
    return {
        "chosen": chosen,
        "names": names,
        "players": {id: name for id, name in names.items() if name in known or id == chosen.player},
        "rules": _rules_played(),
        "years": history.years(),
    }


def paged(read: Callable[[int], Page]) -> dict[str, Any]:
    """What the templates need to show one page of a list."""
    page = number("page") or 1
    found, more = read(page)
    if page > 1 and not found:
        abort(404)
    return {"games": found, "page": page, "more": more}


def _rules_played() -> dict[str, str]:
    """A name for each fingerprint. Rules that share a name are told apart by how they differ."""
    played = history.rules_played()
    names, namesakes = {key: name for key, name, _ in played}, defaultdict(list)
    for key, name, game in sorted(played):
        if [*names.values()].count(name) > 1:
            with suppress(DamagedGameError):
                loaded = games.load(game).game
                rules = loaded.rules if loaded.rules.fingerprint == key else loaded.first_rules
                namesakes[name].append((key, rules))
    for name, variants in namesakes.items():
        original = rulebook.original(variants[0][1])
        for most in (_BRIEF, _IN_FULL):
            labels = [contrast(original, rules, most) for _, rules in variants]
            if len(set(labels)) == len(labels):
                break
        for (key, _), label in zip(variants, labels, strict=True):
            names[key] = f"{name} ({label})" if label else name
    return names
