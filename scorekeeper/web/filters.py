"""What every template may use."""

from datetime import datetime

from flask import Flask

from scorekeeper.rules import cards, words
from scorekeeper.rules.standings import margin
from scorekeeper.scorebook.saved import new_key
from scorekeeper.web import chart


def install(app: Flask) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    env.filters.update(counted=words.counted, listed=words.listed, day=_day, clock=_clock)
    env.globals.update(
        RANKS=cards.RANKS,
        bands=cards.bands,
        draw_chart=chart.draw,
        margin=margin,
        new_key=new_key,
    )


def _day(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local:%a} {local.day} {local:%b %Y}"


def _clock(moment: datetime) -> str:
    return f"{moment.astimezone():%H:%M}"
