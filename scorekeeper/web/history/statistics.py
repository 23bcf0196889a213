"""The statistics of the household, and of each player."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import history, players, ranking, statistics
from scorekeeper.scorebook.history import Filter
from scorekeeper.web import clock
from scorekeeper.web.history import listing

pages = Blueprint("statistics", __name__)

RIVALRIES = 6  # shown for the household. A player's page has all of theirs.


@pages.get("/statistics")
def index() -> ResponseReturnValue:
    chosen = listing.chosen()
    return render_template(
        "statistics/page.html", names=players.names(), **listing.choices(chosen), **_figures(chosen)
    )


@pages.get("/champions")
def champions() -> ResponseReturnValue:
    """Hiding a player takes them out of this year's race, but takes no title away."""
    this_year, hidden = clock.today().year, players.hidden()
    years = {
        year: ranking.rank(tally, hidden if year >= this_year else ())
        for year in history.years()
        if (tally := ranking.tally(Filter(year=year))).games
    }
    return render_template(
        "statistics/champions.html", years=years, this_year=this_year, names=players.names()
    )


def _figures(chosen: Filter) -> dict[str, Any]:
    tally, rivalries = ranking.tally(chosen), statistics.head_to_head(chosen)
    careers = [each for each in tally.careers if chosen.player in (None, each.player)]
    if not (careers and (usual := statistics.usual_rules(chosen))):
        return {}
    alike, direction = replace(chosen, rules=usual[0]), usual[1]
    averages, records = statistics.averages_and_records(alike, direction)
    figures = {
        "alike": alike.rules,
        "direction": direction,
        "averages": averages,
        "records": records,
        "buying": statistics.by_buys(alike),
    }
    if chosen.player:
        own = statistics.own_finishes(chosen)
        return figures | {
            "career": careers[0],
            "streaks": statistics.streaks(own),
            "rivalries": [each for each in rivalries if each.player == chosen.player],
            "form": own[: statistics.FORM_GAMES][::-1],
            "contracts": statistics.by_contract(alike),
        }
    once = [r for r in rivalries if (r.ahead, r.rival) > (r.behind, r.player)]
    return figures | {
        "ranking": ranking.rank(tally, players.hidden()),
        "rivalries": once[:RIVALRIES],
    }
