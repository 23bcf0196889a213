"""Read files of any kind that we know, and say what importing them would add."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import select

from scorekeeper.exchange import FileError, archive, score_csv_reader
from scorekeeper.exchange.questions import in_full
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import games, text, workbooks
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.recap import verdict, winners
from scorekeeper.rules.words import counted, listed
from scorekeeper.scorebook import batches, rulebook
from scorekeeper.scorebook.batches import Batch
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.stored_games import SavedGame
from scorekeeper.storage.database import db
from scorekeeper.storage.models import PlayerRow


@dataclass(frozen=True)
class Outline:
    """A game in a few words."""

    about: str
    outcome: str
    totals: list[tuple[str, int]]


@dataclass(frozen=True)
class Preview:
    batch: Batch  # only what is new
    stored: int  # games that the scorebook has already
    names: dict[str, str]  # as they will be spelled, by their keys
    new_players: list[str]
    known_players: list[str]
    notes: list[str]
    running: bool | None  # whether any sheet was read as running totals; None without sheets

    @property
    def adds_anything(self) -> bool:
        return bool(self.batch.games or self.new_players or self.batch.house_rules)

    @property
    def headline(self) -> str:
        count = len(self.batch.games)
        return counted(count, "new game") if count else "No new games"

    def facts(self) -> Iterator[str]:
        if self.stored:
            yield f"Already in the scorebook: {counted(self.stored, 'game')}."
        rules = [each.name for each in self.batch.house_rules]
        for what, names in (
            ("New players", self.new_players),
            ("Known players", self.known_players),
            ("New house rules", rules),
        ):
            if names:
                yield f"{what}: {listed(names)}."

    def outline(self, saved: SavedGame) -> Outline:
        game = saved.game
        names = [self.names[name_key(name)] for name in game.names]
        about = [in_full(saved.played_on), game.rules.name, _length(game)]
        ranked = sorted(game.players, key=lambda s: (s not in game.standings, game.totals[s]))
        return Outline(
            " · ".join(about + ["in the bin"] * bool(saved.binned_at)),
            _outcome(game, self.names),
            [(names[seat], game.totals[seat]) for seat in ranked],
        )

    def lines(self) -> Iterable[str]:
        """What the page shows, for a terminal."""
        for game in map(self.outline, self.batch.games):
            totals = ", ".join(f"{name} {total}" for name, total in game.totals)
            yield f"{game.about}: {totals}. {game.outcome}."
        yield f"{self.headline}."
        yield from self.facts()
        yield from self.notes


@batches.in_bulk()
def preview(
    files: Sequence[tuple[str, bytes]],
    *,
    running_totals: bool | None = None,
    day_first: bool | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Preview:
    """Each file is its name and its content. Raises FileError, or its TwoWaysError."""
    own_rules = rulebook.own().values()
    found: dict[str, SavedGame] = {}
    hidden: dict[str, bool] = {}
    rules: dict[str, HouseRules] = {}
    rematches: dict[str, str] = {}
    notes: list[str] = []
    ways: set[bool] = set()
    for name, data in files:
        reading = Reading([*PRESETS.values(), *own_rules], running_totals, day_first, progress)
        with reading.within(name):
            batch = _read(data, reading)
        for saved in batch.games:
            found.setdefault(saved.key, saved)
        hidden = batch.players | hidden
        rules = {name_key(each.name): each for each in batch.house_rules} | rules
        rematches |= batch.rematches
        notes += dict.fromkeys(reading.notes)
        ways |= reading.ways

    stored = batches.stored_keys()
    new_games = [saved for key, saved in found.items() if key not in stored]
    for each in own_rules:
        rules.pop(name_key(each.name), None)
    known = {name_key(name): name for name in db.session.scalars(select(PlayerRow.name))}
    names: dict[str, str] = {}
    for name in dict.fromkeys([*hidden, *(name for s in new_games for name in s.game.names)]):
        names.setdefault(name_key(name), known.get(name_key(name), name))
    return Preview(
        Batch(new_games, hidden, list(rules.values()), rematches),
        stored=len(found) - len(new_games),
        names=names,
        new_players=[name for key, name in names.items() if key not in known],
        known_players=[name for key, name in names.items() if key in known],
        notes=notes if new_games else [],
        running=max(ways, default=None),
    )


def _read(data: bytes, reading: Reading) -> Batch:
    if not data.strip():
        raise FileError("The file is empty.")
    if archive.is_archive(data):
        return archive.read(data, reading.progress)
    if workbooks.is_workbook(data):
        grids = workbooks.read(data, reading.notes)
    else:
        grids = [text.read(data, reading.notes)]
    ours = [(grid, header) for grid in grids if (header := score_csv_reader.find_header(grid))]
    if not ours:
        return Batch(games.read(grids, reading))
    if len(ours) < len(grids):
        reading.notes.append("Only worksheets that hold Scorekeeper’s own export were read.")
    return Batch([saved for each in ours for saved in score_csv_reader.read(*each, reading)])


def _length(game: Game) -> str:
    rounds = counted(len(game.rounds), "round")
    if len(game.past) < len(game.rounds):
        return f"{len(game.past)} of {rounds}"
    named = any(round.contract.cards for round in game.rules.rounds)
    return rounds if named else f"{rounds}, no contracts named"


def _outcome(game: Game, names: dict[str, str]) -> str:
    if not game.over:
        return "Still in play"
    if not game.past:
        return "No rounds scored"
    return verdict([names[name_key(name)] for name in winners(game)])
