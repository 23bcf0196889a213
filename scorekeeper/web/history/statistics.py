"""The statistics of the household, and of each player."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import statistics
from scorekeeper.scorebook.history import Filter
from scorekeeper.web.history import listing

pages = Blueprint("statistics", __name__)

RIVALRIES = 6  # shown for the household. A player's page has all of theirs.


@pages.get("/statistics")
def index() -> ResponseReturnValue:
    chosen = listing.chosen()
    choices = listing.choices(chosen)
    figures = _figures(chosen, set(choices["players"]))
    return render_template("statistics/page.html", **choices, **figures)


def _figures(chosen: Filter, shown: set[int]) -> dict[str, Any]:
    games = statistics.finished(chosen)
    about = {chosen.player} if chosen.player else shown
    careers = [each for each in statistics.leaderboard(games) if each.player in about]
    if not careers:
        return {}
    usual = statistics.under_usual_rules(games)
    alike = replace(chosen, rules=usual[0][0].rules)
    rivalries = [
        r for r in statistics.head_to_head(games) if r.player in about and r.rival in shown
    ]
    figures = {
        "careers": careers,
        "alike": alike.rules,
        "averages": [a for a in statistics.average_totals(usual) if a.player in about],
        "records": statistics.records(usual, about),
        "buying": statistics.by_buys(alike),
    }
    if chosen.player:
        form, contracts = statistics.form(games, chosen.player), statistics.by_contract(alike)
        return figures | {"rivalries": rivalries, "form": form, "contracts": contracts}
    once = [r for r in rivalries if (r.ahead, r.rival) > (r.behind, r.player)]
    return figures | {"rivalries": once[:RIVALRIES]}
