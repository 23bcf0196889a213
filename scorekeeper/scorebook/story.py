"""What a finished game meant, beside the games before it. Later games never change that."""

from collections.abc import Iterator
from itertools import groupby, islice

from sqlalchemy import select

from scorekeeper.rules.words import listed
from scorekeeper.scorebook import finishes, players, ranking, records
from scorekeeper.scorebook.finishes import Finish
from scorekeeper.scorebook.history import Filter
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow

LINES = 3  # at most, on the winner's screen
DROUGHT = 5  # games without a win, after which a win is news


def of_game(key: str) -> list[str]:
    """Sentences for the winner's screen, the greatest news first."""
    id = db.session.scalar(select(GameRow.id).filter_by(key=key))
    game = next(finishes.of_games(Filter(), GameRow.id == id), None)
    if not game or not next(finishes.of_games(Filter(before=id)), None):
        return []
    return list(islice(_news(game, id), LINES))


def _news(game: list[Finish], id: int | None) -> Iterator[str]:
    names = players.names()
    best, *lesser = records.kinds(game[0].direction)
    yield from _record(game, id, names, best)
    for winner in game:
        if winner.place == 1:
            yield from _run(winner.player, id, names[winner.player])
    yield from _new_leader(game, id, names)
    for kind in lesser:
        yield from _record(game, id, names, kind)


def _record(
    game: list[Finish], id: int | None, names: dict[int, str], kind: records.Kind
) -> Iterator[str]:
    if not (new := records.among(game, kind)):
        return
    beaten = []
    for earlier in finishes.of_games(Filter(rules=game[0].rules, before=id)):
        if best := records.among(earlier, kind):
            if best.value * kind.sign >= new.value * kind.sign:
                return
            beaten += best.holders
    if old := records.among(beaten, kind):
        holders, former = (listed(sorted({names[f.player] for f in r.holders})) for r in (new, old))
        yield (
            f"A new record for {holders}: {kind.title.lower()}, {new.value}. "
            f"The old one was {old.value}, held by {former}."
        )


def _run(player: int, id: int | None, name: str) -> Iterator[str]:
    """A winner's streak, first win or ended drought."""
    earlier = finishes.of_games(Filter(player, before=id))
    runs = groupby(finish.place == 1 for [finish] in earlier)
    won, run = next(runs, (False, ()))
    length = len(list(run))
    if won:
        yield f"{name} has won {length + 1} games in a row."
    elif not next(runs, None):
        yield f"A first win for {name}."
    elif length >= DROUGHT:
        yield f"{name} wins again, after {length} games without a win."


def _new_leader(game: list[Finish], id: int | None, names: dict[int, str]) -> Iterator[str]:
    year = game[0].played_on.year
    tally = ranking.tally(Filter(year=year, before=id))
    before, after = (
        [career.player for career in ranking.rank(each, year).at(1)]
        for each in (tally, ranking.with_game(tally, game))
    )
    if before and set(after) - set(before):
        takes = "takes" if len(after) == 1 else "now share"
        yield f"{listed(names[player] for player in after)} {takes} the lead for {year}."
