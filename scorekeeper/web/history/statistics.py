"""The ranking, each player's page, and the champions."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.scorebook import finishes, history, players, ranking, records, statistics
from scorekeeper.scorebook.history import Filter
from scorekeeper.web import clock
from scorekeeper.web.history import listing

pages = Blueprint("statistics", __name__)
pages.add_app_template_filter(ranking.percent)
pages.add_app_template_filter(ranking.rounded)

RIVALRIES = 6  # shown for the household. A player's page has all of theirs.
RECENT_GAMES = 10


@pages.get("/statistics")
def index() -> ResponseReturnValue:
    chosen = listing.chosen()
    if chosen.player:
        page, figures = "statistics/player.html", _of_player(chosen)
    else:
        this_year = replace(chosen, year=clock.today().year)
        if "year" not in request.args and statistics.usual_rules(this_year):
            chosen = this_year
        page, figures = "statistics/ranking.html", _of_everyone(chosen)
    return render_template(page, **listing.choices(chosen), **figures)


@pages.get("/champions")
def champions() -> ResponseReturnValue:
    tallies = {year: ranking.tally(Filter(year=year)) for year in history.years()}
    years = {year: ranking.rank(tally, year) for year, tally in tallies.items() if tally.games}
    this_year, names = clock.today().year, players.names()
    return render_template(
        "statistics/champions.html", years=years, this_year=this_year, names=names
    )


def _of_everyone(chosen: Filter) -> dict[str, Any]:
    if not (figures := _figures(chosen)):
        return {}
    found, sort = ranking.rank(figures["tally"], chosen.year), request.args.get("sort")
    if sort == "wins":
        rows = found.sorted_by({career.player: -career.wins for career in found.careers})
    elif sort == "average":
        direction, averages = figures["direction"], figures["averages"]
        rows = found.sorted_by({player: averages[player] * direction for player in averages})
    else:
        sort, rows = None, [*found.ranked, *((0, career) for career in found.unranked)]
    rivalries = figures["rivalries"][:RIVALRIES]
    return figures | {"ranking": found, "rows": rows, "sort": sort, "rivalries": rivalries}


def _of_player(chosen: Filter) -> dict[str, Any]:
    if not (figures := _figures(chosen)):
        return {}
    own = [finish for [finish] in finishes.of_games(chosen)]
    return figures | {
        "career": figures["tally"].careers[0],
        "last_win": next((finish for finish in own if finish.place == 1), None),
        "best_games": records.best_games(own),
        "streaks": [sum(run) for _, run in groupby(finish.place == 1 for finish in own)],
        "recent": own[:RECENT_GAMES],
        "contracts": statistics.by_contract(figures["alike"]),
    }


def _figures(chosen: Filter) -> dict[str, Any]:
    """What both pages show, if any game counts. Points are of games that are `alike` in rules."""
    tally = ranking.tally(chosen)
    if not (tally.careers and (usual := statistics.usual_rules(chosen))):
        return {}
    alike, direction = replace(chosen, rules=usual.rules), usual.direction
    return {
        "tally": tally,
        "alike": alike,
        "is_mixed": usual.games < tally.games,
        "direction": direction,
        "rivalries": statistics.head_to_head(chosen),
        "averages": statistics.average_totals(alike),
        "records": records.held(alike, direction),
        "buying": statistics.by_buys(alike),
    }
