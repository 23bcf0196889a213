"""What every template may use."""

from datetime import date, datetime

from flask import Flask

from scorekeeper.rules import cards, limits, words
from scorekeeper.rules.lineups import decks
from scorekeeper.rules.melds import SUITS
from scorekeeper.rules.recap import verdict, winners
from scorekeeper.rules.standings import margin
from scorekeeper.scorebook import history
from scorekeeper.scorebook.stored_games import new_key
from scorekeeper.web import clock
from scorekeeper.web.game import narration
from scorekeeper.web.history import charts
from scorekeeper.web.rules import wording


def install(app: Flask) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    env.filters.update(
        counted=words.counted,
        listed=words.listed,
        signed=words.signed,
        dated=_dated,
        clock=_clock,
        tallied=narration.tallied,
    )
    env.globals.update(
        RANKS=cards.RANKS,
        bands=cards.bands,
        draw_chart=charts.draw,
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


def _dated(day: date) -> str:
    """A moment falls on a day of the reader's clock."""
    return history.dated(day.astimezone(clock.zone()) if isinstance(day, datetime) else day)


def _clock(moment: datetime) -> str:
    return f"{moment.astimezone(clock.zone()):%H:%M}"
