"""The statistics of the household, and of each player."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import finishes, history, players, ranking, records, statistics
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
    games, player = list(finishes.of_games(chosen)), chosen.player
    if (player and not any(finishes.own(games, player))) or not games:
        return {}
    usual = statistics.under_usual_rules(games)
    alike, direction = replace(chosen, rules=usual[0][0].rules), usual[0][0].direction
    entrants = [each for game in usual for each in game if player in (None, each.player)]
    tally, rivalries = ranking.tally(chosen), statistics.head_to_head(games)
    figures = {
        "alike": alike.rules,
        "direction": direction,
        "averages": [a for a in statistics.average_totals(usual) if player in (None, a.player)],
        "records": [r for kind in records.kinds(direction) if (r := records.among(entrants, kind))],
        "buying": statistics.by_buys(alike),
    }
    if player:
        return figures | {
            "career": next(each for each in tally.careers if each.player == player),
            "streaks": statistics.streaks(games, player),
            "rivalries": [each for each in rivalries if each.player == player],
            "form": statistics.form(games, player),
            "contracts": statistics.by_contract(alike),
        }
    once = [r for r in rivalries if (r.ahead, r.rival) > (r.behind, r.player)]
    return figures | {
        "ranking": ranking.rank(tally, players.hidden()),
        "rivalries": once[:RIVALRIES],
    }
