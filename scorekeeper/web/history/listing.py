"""What an address says about which games to list. Nonsense there is no page."""

import re
from collections.abc import Callable
from datetime import MAXYEAR
from typing import Any

from flask import abort, request

from scorekeeper.scorebook import history, players
from scorekeeper.scorebook.history import Filter, Page


def number(name: str, most: int = 999_999_999) -> int | None:
    text = request.args.get(name)
    if text and not (re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= most):
        abort(404)
    return int(text) if text else None


def chosen() -> Filter:
    return Filter(number("player"), request.args.get("rules") or None, number("year", MAXYEAR))


def choices(chosen: Filter) -> dict[str, Any]:
    """What the templates need to offer the filters."""
    names = {p.id: p.name for p in players.everyone() if not p.hidden or p.id == chosen.player}
    rules, years = history.rules_played(), history.years()
    return {"chosen": chosen, "players": names, "rules": rules, "years": years}


def paged(read: Callable[[int], Page]) -> dict[str, Any]:
    """What the templates need to show one page of a list."""
    page = number("page") or 1
    games, more = read(page)
    if page > 1 and not games:
        abort(404)
    return {"games": games, "page": page, "more": more}
