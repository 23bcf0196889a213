"""What every template may use."""

from datetime import date, datetime

from flask import Flask, g, request

from scorekeeper.rules import cards, limits, words
from scorekeeper.rules.lineups import decks
from scorekeeper.rules.melds import SUITS
from scorekeeper.rules.recap import verdict, winners
from scorekeeper.rules.standings import margin
from scorekeeper.scorebook import history
from scorekeeper.scorebook.stored_games import new_key
from scorekeeper.web import clock
from scorekeeper.web.game import narration
from scorekeeper.web.history import charts, colours
from scorekeeper.web.rules import wording

# The tab that each blueprint's pages are under. The phone draws the tabs of its own screens.
_TABS = {"history": "History", "versions": "History", "statistics": "Ranking"} | dict.fromkeys(
    ("players", "rules", "editor", "importing", "exporting", "sharing"), "Settings"
)


def install(app: Flask) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    env.filters.update(
        counted=words.counted,
        listed=words.listed,
        ordinal=_ordinal,
        signed=words.signed,
        dated=_dated,
        clock=_clock,
    )
    env.globals.update(
        RANKS=cards.RANKS,
        bands=cards.bands,
        draw_chart=charts.draw,
        colours=colours.colours,
        current_tab=_current_tab,
        decks=decks,
        limits=limits,
        rule_words=wording,
        tell=narration.extra,
        SUITS=SUITS,
        margin=margin,
        verdict=verdict,
        winners=winners,
        new_key=new_key,
    )


def _current_tab() -> str | None:
    """None where a page has no tabs: inside a game, and for anyone but the household."""
    tab = _TABS.get(request.blueprint or "")
    is_in_game = tab == "Settings" and request.path.startswith("/games/")
    return tab if g.get("role") == "household" and not is_in_game else None


def _ordinal(place: int) -> str:
    """Of a place at one table, so never 21st."""
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def _dated(day: date) -> str:
    """A date in words. A moment is first moved to the reader's time zone."""
    return history.dated(day.astimezone(clock.zone()) if isinstance(day, datetime) else day)


def _clock(moment: datetime) -> str:
    return f"{moment.astimezone(clock.zone()):%H:%M}"
