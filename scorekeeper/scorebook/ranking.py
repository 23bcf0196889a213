"""The fair ranking, by rating: the share of opponents beaten, with a tie as half.

It needs only places, so it holds across all rules, and allows for absence and table size.
"""

from collections.abc import Mapping
from datetime import datetime
from fractions import Fraction
from math import floor, inf
from typing import NamedTuple

from sqlalchemy import Integer, func, select

from scorekeeper.rules.words import counted, listed
from scorekeeper.scorebook import players
from scorekeeper.scorebook.finishes import Finish
from scorekeeper.scorebook.history import Filter
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, SeatRow

_TO_BE_RANKED = Fraction(1, 3)  # of the games in view, which a player must have played
_MOST_DECIMALS = 8


class Career(NamedTuple):
    """A player's finished games. A shared win is a win for each."""

    player: int
    games: int
    wins: int
    places: int  # added up
    beaten: float
    opponents: int

    @property
    def share(self) -> float:
        return self.beaten / self.opponents


class Tally(NamedTuple):
    games: int
    careers: list[Career]


class Ranking(NamedTuple):
    games: int
    ranked: list[tuple[int, Career]]  # each with their rank, which equal shares share: 1, 1, 3
    unranked: list[Career]  # those who played too few of the games
    hidden: list[int]  # the players who are left out

    @property
    def careers(self) -> list[Career]:
        return [career for _, career in self.ranked] + self.unranked

    def sorted_by(self, figures: Mapping[int, float]) -> list[tuple[int, Career]]:
        """Ranked by another figure for each player, the least first. Without one, the rank is 0."""
        careers = sorted(self.careers, key=lambda career: figures.get(career.player, inf))
        order = [figures.get(career.player) for career in careers]
        return [
            (0 if figure is None else order.index(figure) + 1, career)
            for figure, career in zip(order, careers, strict=True)
        ]

    @property
    def runners_up(self) -> list[Career]:
        return self.at(1 + len(self.at(1)))

    def at(self, rank: int) -> list[Career]:
        return [career for each, career in self.ranked if each == rank]


def rounded(number: float, decimals: int = 1) -> str:
    """Halves round up, as at school."""
    return f"{floor(number * 10**decimals + 0.5) / 10**decimals:.{decimals}f}"


def percent(share: float, ranking: Ranking | None = None) -> str:
    """A share as a percentage, with as many decimals as part it from the others in the ranking."""
    others = {career.share for _, career in ranking.ranked} - {share} if ranking else set()
    for decimals in range(_MOST_DECIMALS + 1):
        text = rounded(share * 100, decimals)
        if all(rounded(other * 100, decimals) != text for other in others):
            break
    return f"{text}%"


def tally(chosen: Filter) -> Tally:
    """Add up the finished games of the chosen player, or of everyone."""
    wins = func.sum(SeatRow.place == 1, type_=Integer)
    sums = map(func.sum, (SeatRow.place, SeatRow.beaten, SeatRow.opponents))
    query = select(SeatRow.player_id, func.count(), wins, *sums).join(GameRow)
    rows = db.session.execute(query.where(*chosen.finished_seats()).group_by(SeatRow.player_id))
    games = select(func.count()).where(*chosen.counted(), GameRow.rounds_played > 0)
    return Tally(db.session.execute(games).scalar_one(), [*map(Career._make, rows)])


def with_game(tally: Tally, game: list[Finish]) -> Tally:
    """The tally as it would be after one more game."""
    careers = {career.player: career for career in tally.careers}
    for each in game:
        old = careers.get(each.player, Career(each.player, 0, 0, 0, 0, 0))
        more = (0, 1, each.place == 1, each.place, each.beaten, each.opponents)
        careers[each.player] = Career._make(a + b for a, b in zip(old, more, strict=True))
    return Tally(tally.games + 1, list(careers.values()))


def rank(tally: Tally, year: int | None) -> Ranking:
    """Hidden players are left out, except of a year that is over or that they are set to win."""
    everyone = _ranked(tally.games, tally.careers, [])
    if year and year < datetime.now().astimezone().year:
        return everyone
    hidden = players.hidden() - {career.player for career in everyone.at(1) if year}
    shown = [career for career in tally.careers if career.player not in hidden]
    left_out = [career.player for career in tally.careers if career.player in hidden]
    return _ranked(tally.games, shown, left_out)


def _ranked(games: int, careers: list[Career], left_out: list[int]) -> Ranking:
    careers = sorted(careers, key=lambda career: (-career.share, -career.wins, -career.games))
    regulars = [career for career in careers if career.games >= games * _TO_BE_RANKED]
    shares = [career.share for career in regulars]
    ranked = [(shares.index(career.share) + 1, career) for career in regulars]
    return Ranking(games, ranked, [each for each in careers if each not in regulars], left_out)


def lead(this_year: int) -> dict[str, str] | None:
    """Who leads this year, in words for Home. Until it has a game, who won the year before."""
    for year in (this_year, this_year - 1):
        if first := rank(tally(Filter(year=year)), year).at(1):
            names, is_shared = players.names(), len(first) > 1
            leads = "share the lead in" if is_shared else "leads"
            won = "shared the title in" if is_shared else "is the champion of"
            who = listed(names[career.player] for career in first)
            wins = f" · {counted(first[0].wins, 'win')} in {counted(first[0].games, 'game')}"
            return {
                "headline": f"{who} {leads if year == this_year else won} {year}",
                "detail": f"Rating {percent(first[0].share)}{'' if is_shared else wins}",
            }
    return None
