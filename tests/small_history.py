"""Eight games, few enough to work out every statistic with a pencil."""

from dataclasses import replace
from datetime import UTC, date, datetime, time

from scorekeeper.rules.entries import UNKNOWN, Join, Leave, WentOut
from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook import batches, players
from scorekeeper.scorebook.stored_games import SavedGame, Stamp
from tests.rules.table import Table

SHORT = replace(SHANGHAI, name="Short", rounds=SHANGHAI.rounds[:3])
LAKE = replace(SHORT, name="Lake", values={**SHORT.values, "A": 15})


def played(names, *rounds, rules=SHORT):
    """A round has a word for each player dealt in: points or "out", and a + for each buy."""
    table = Table(rules, names.split() if isinstance(names, str) else names)
    for round in rounds:
        round(table) if callable(round) else _score(table, round)
    return table.game


def _score(table, words):
    round = table.round()
    scores = dict(zip(sorted(round.seats), words.split(), strict=True))
    for seat, word in scores.items():
        for _ in range(word.count("+")):
            table.buy(table.game.names[seat])
    out = next((seat for seat, word in scores.items() if "out" in word), UNKNOWN)
    table.enter(WentOut, round=round.number, seat=out)
    for seat, word in scores.items():
        if seat != out:
            table.hand(table.game.names[seat], total=int(word.rstrip("+")), confirmed=True)


def joins(name):
    def join(table):
        table.enter(Join, round=table.round().number, seat=len(table.game.names), after=0)
        table.game = replace(table.game, names=(*table.game.names, name))

    return join


def leaves(seat):
    return lambda table: table.enter(Leave, round=table.round().number, seat=seat)


def saved(key, day, game, **details):
    at = datetime.combine(date.fromisoformat(day), time(19), UTC)
    stamps = {entry.id: Stamp("test", at) for entry in game.log}
    return SavedGame(key, game, stamps, at, at.date(), **details)


def store(app, *games):
    """Gives every player's id."""
    with app.app_context():
        batches.add(batches.Batch(list(games)))
        return {player.name: player.id for player in players.everyone()}


TIE = played("Ana Ben Cy", "out 20+ 30", "10 out+ 40++", "20 10 out")  # 30 30 70
LATECOMER = played("Ana Ben", "out 50", joins("Dee"), "60 10 out+", "40 5 out")  # 100 65 50
LEAVER = played("Ana Ben Cy", "15 25 out", leaves(2), "out 90++", "out 35")  # 15 150, and 0
EARLY = played("Ben Cy", "5 out", lambda table: table.buy("Ben"), Table.end)  # 5 0
IMPORTED = replace(played("Ana Cy", "0 45", "80 0", "100 0"), buys_known=False)  # 180 45
AT_THE_LAKE = played("Ana Ben", "300+ out", "out 5", "out 5", rules=LAKE)  # 300 10
UNFINISHED = played("Ana Ben", "500+ out")
BINNED = played("Ana Ben", "999++ out", "999 out", "999 out")

# Not in the order of their dates, as after an import.
GAMES = [
    saved("imported", "2026-02-07", IMPORTED),
    saved("tie", "2025-01-01", TIE, place="Kitchen"),
    saved("latecomer", "2025-02-01", LATECOMER),
    saved("unfinished", "2026-04-04", UNFINISHED),
    saved("lake", "2026-03-07", AT_THE_LAKE),
    saved("binned", "2023-05-02", BINNED, binned_at=datetime(2026, 5, 3, tzinfo=UTC)),
    saved("leaver", "2025-12-31", LEAVER),
    saved("early", "2026-01-01", EARLY),
]
