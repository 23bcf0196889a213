"""Read files of any kind that we know, and say what importing them would add."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePath

from scorekeeper.exchange import FileError, archive, score_csv_reader
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import dates, games, text, workbooks
from scorekeeper.exchange.sheets.dates import in_full
from scorekeeper.exchange.sheets.games import Sheet
from scorekeeper.exchange.sheets.grid import quoted
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.recap import verdict, winners
from scorekeeper.rules.words import counted, listed
from scorekeeper.scorebook import batches, imports, players, rulebook, twins
from scorekeeper.scorebook.batches import Batch
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.stored_games import SavedGame, new_key
from scorekeeper.scorebook.twins import Status

_MOST_NAMED = 5  # games in one sentence
_BACKUP = b"SQLite format 3\0"
# As a chat or a note may put round text.
_FENCE = re.compile(rb"\A\s*```\w*(.*)```\s*\Z", re.DOTALL)
_SAID = {
    Status.STORED: "Already in the scorebook",
    Status.BINNED: "Already in the bin, where you can restore it",
    Status.LONGER: "Will be brought up to date",
    Status.DIVERGED: "Differs from the scorebook’s copy, which is left alone",
    Status.MENDED: "Will replace the scorebook’s copy, which goes to the bin",
}
REPLACE_OR_NOT = {
    "replace": "Use the sheet’s",
    "keep": "Keep the scorebook’s",
    "add": "Both: they are two games",
}


@dataclass(frozen=True)
class Outline:
    """A game in a few words."""

    day: str
    about: str
    outcome: str
    totals: list[tuple[str, int]]
    status: str


@dataclass(frozen=True)
class Preview:
    files: list[str]  # their names
    reading: Reading
    sheets: list[Sheet]
    found: dict[str, SavedGame]  # every game in the files, by the key that it was read with
    statuses: dict[str, Status]
    batch: Batch  # only what is to be added
    replaced: list[str]  # the keys of the stored games that make way for mended ones
    new_players: list[str]

    def save(self, key: str) -> None:
        files = listed(PurePath(name).name or "pasted text" for name in self.files)
        imports.save(key, self.batch, self.updates, replaced=self.replaced, files=files)

    def having(self, status: Status) -> list[SavedGame]:
        return [self.found[key] for key, each in self.statuses.items() if each is status]

    @property
    def updates(self) -> list[SavedGame]:
        return self.having(Status.LONGER)

    @property
    def adds_anything(self) -> bool:
        return bool(self.batch.games or self.updates or self.new_players or self.batch.house_rules)

    @property
    def is_settled(self) -> bool:
        return not (self.reading.problems or self.reading.unanswered)

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys(self.reading.notes))

    @property
    def headline(self) -> str:
        count, mended = len(self.having(Status.NEW)), len(self.replaced)
        new = counted(count, "new game") if count else "No new games"
        return f"{new}, and {mended} mended" if mended else new

    def facts(self) -> Iterator[str]:
        for status, words in _SAID.items():
            if found := self.having(status):
                some = "; ".join(map(_named, found[:_MOST_NAMED]))
                which = "" if status is Status.STORED else f" ({some})"
                yield f"{words}: {counted(len(found), 'game')}{which}."
        for sheet in self.sheets if self.is_settled else ():
            if rows := [
                str(game.row) for id, game in sheet.games.items() if id not in sheet.passed
            ]:
                where = (
                    f"{'rows' if rows[1:] else 'row'} {listed(rows)}"
                    + f" of {sheet.name}" * bool(sheet.name)
                )
                yield f"Left out: {counted(len(rows), 'game')}, in {where}."
        for what, names in (
            ("New players", self.new_players),
            ("New house rules", [each.name for each in self.batch.house_rules]),
        ):
            if names:
                yield f"{what}: {listed(names)}."

    def outline(self, key: str) -> Outline:
        saved = self.found[key]
        game = replace(saved.game)  # so that the replay is not kept
        about = f"{game.rules.name} · {_length(game)}"
        places = {seat: each.place for seat, each in game.standings.items()}
        ranked = sorted(game.players, key=lambda seat: places.get(seat, len(game.names)))
        return Outline(
            in_full(saved.played_on),
            f"{about} · in the bin" if saved.binned_at else about,
            _outcome(game),
            [(game.names[s] + ("" if s in places else " (left)"), game.totals[s]) for s in ranked],
            _SAID.get(self.statuses[key], ""),
        )

    def lines(self) -> Iterable[str]:
        """What the page shows, for a terminal."""
        for key, status in self.statuses.items():
            if status in (Status.NEW, Status.MENDED):
                game, note = self.outline(key), self.found[key].note
                totals = ", ".join(f"{name} {total}" for name, total in game.totals)
                said = f" {quoted(note)}" if note else ""
                yield f"{game.day} · {game.about}: {totals}. {game.outcome}.{said}"
        yield f"{self.headline}."
        yield from self.facts()
        yield from self.notes


def preview(files: Sequence[tuple[str, bytes]], choices: Mapping[str, str]) -> Preview:
    """Each file is its name and its content. What cannot be read is among the problems."""
    known_names = {*map(name_key, players.known_names()), *batches.former_names()}
    reading = Reading(PRESETS | rulebook.own(), known_names, choices)
    sheets, whole, logs = list[Sheet](), Batch([]), set[str]()
    for name, data in files:
        data = _FENCE.sub(rb"\1", data, 1) if b"```" in data[:200] else data
        with reading.within(name):
            batch = _read(data, reading, sheets)
            whole = _joined(whole, batch, reading)
            logs |= {saved.key for saved in batch.games if archive.is_archive(data[:4096])}
    whole = batches.as_known(whole)
    found = {saved.key: saved for saved in whole.games}
    on_sheets = {saved.key for sheet in sheets for saved in sheet.passed.values()}
    statuses, earlier = twins.compare(found, logs, on_sheets, reading.undated)
    replaced = _settle_replacements(found, statuses, earlier, reading)
    new = {key: found[key] for key in found if statuses[key] in (Status.NEW, Status.MENDED)}
    _check_dates(new, len(found), sheets, reading)
    for saved in twins.repeats(new.values()):
        reading.note(f"The game of {_named(saved)} is there twice. Both will be imported.")
    own = {name_key(rules.name) for rules in rulebook.own().values()}
    rules = [each for each in whole.house_rules if name_key(each.name) not in own]
    known, seated = set(players.names().values()), (n for s in new.values() for n in s.game.names)
    names = dict.fromkeys(filter(None, [*whole.players, *seated]))
    return Preview(
        [name for name, _ in files],
        reading,
        sheets,
        found,
        statuses,
        replace(whole, games=[*new.values()], house_rules=rules),
        replaced,
        [name for name in names if name not in known],
    )


def _settle_replacements(
    found: dict[str, SavedGame],
    statuses: dict[str, Status],
    earlier: dict[str, SavedGame],
    reading: Reading,
) -> list[str]:
    """Ask about each game that is like a stored one, and change `found` and `statuses` to suit.
    Returns the keys of the stored games to be replaced."""
    replaced = []
    for key, ours in earlier.items():
        answer = "replace"  # as for the games of an import that was undone
        if statuses[key] is Status.MENDED:
            answer = _ask_to_replace(found[key], ours, reading)
            statuses[key] = {"replace": Status.MENDED, "add": Status.NEW}.get(
                answer, Status.DIVERGED
            )
            replaced += [ours.key] if answer == "replace" else []
            if ours.key == key:
                found[key] = replace(found[key], key=new_key())
        if answer == "replace":
            found[key] = twins.with_details_of(ours, found[key], is_undated=key in reading.undated)
    return replaced


def _ask_to_replace(theirs: SavedGame, ours: SavedGame, reading: Reading) -> str:
    """A game that was scored here has another kind of key, so no answer for all replaces it."""
    text = f"The sheet has {_in_brief(theirs)}. The scorebook has {_in_brief(ours)}."
    kind = "stored"
    if twins.was_scored_here(ours):
        kind, text = "edited", f"{text} That one has scores entered here, which the sheet lacks."
    with reading.within():
        return reading.ask(f"{kind} {ours.key}", f"{text} Which counts?", REPLACE_OR_NOT)
    return "keep"


def _check_dates(
    new: dict[str, SavedGame], read: int, sheets: list[Sheet], reading: Reading
) -> None:
    """Ask for a missing year: years of games, dated today, would decide this year's champion."""
    waiting = [id for sheet in sheets for id in sheet.games if id not in sheet.passed]
    waiting = waiting if reading.waiting else []
    undated = len(reading.undated & {*new, *waiting})
    if undated and read + len(waiting) > 1:
        with reading.within():
            text = f"There is no year for {counted(undated, 'game')}. When did you play?"
            year = dates.given(reading, "year")
            reading.ask(
                "year", text, {"today": "Use today’s date"} | ({year: year} if year else {})
            )
    elif undated and "year" not in reading.used:
        reading.note("A game with no date is given today’s.")
    for saved in new.values():
        if not date(dates.YEARS[0], 1, 1) < saved.played_on <= dates.today():
            reading.note(f"Check the date of the game of {_named(saved)}. It cannot be right.")


def _read(data: bytes, reading: Reading, sheets: list[Sheet]) -> Batch:
    if not data.strip():
        raise FileError("The file is empty.")
    if data.startswith(_BACKUP):
        raise FileError(
            "This is a backup, which replaces a whole scorebook. To do that, stop Scorekeeper and "
            "run “scorekeeper restore” with this file."
        )
    if archive.is_archive(data):
        batch = archive.read(data)
        for sentence in batch.damaged:
            reading.note(f"{sentence} It is not in this archive.")
        return batch
    is_workbook = workbooks.is_workbook(data)
    grids = workbooks.read(data, reading) if is_workbook else [text.read(data, reading)]
    ours = [(grid, header) for grid in grids if (header := score_csv_reader.find_header(grid))]
    if not ours:
        return Batch(games.read(grids, reading, sheets))
    if len(ours) < len(grids):
        reading.note("Only worksheets that hold Scorekeeper’s own export were read.")
    return Batch([saved for each in ours for saved in score_csv_reader.read(*each, reading)])


def _joined(first: Batch, second: Batch, reading: Reading) -> Batch:
    """Where both have a thing, the first is kept, unless the second's log goes further."""
    found = {saved.key: saved for saved in first.games}
    if again := sum(saved.key in found for saved in second.games):
        reading.note(f"An earlier file has {counted(again, 'game')} of this one, imported once.")
    for saved in second.games:
        if twins.continues(saved.game, found.setdefault(saved.key, saved).game):
            found[saved.key] = saved
    rules = {name_key(each.name): each for each in [*second.house_rules, *first.house_rules]}
    return Batch(
        list(found.values()),
        second.players | first.players,
        list(rules.values()),
        second.rematches | first.rematches,
        second.former_names | first.former_names,
        merged_names=second.merged_names | first.merged_names,
    )


def _named(saved: SavedGame) -> str:
    return f"{in_full(saved.played_on)} with {listed(filter(None, saved.game.names))}"


def _in_brief(saved: SavedGame) -> str:
    game = replace(saved.game)
    totals = ", ".join(f"{game.names[seat]} {game.totals[seat]}" for seat in game.players)
    return f"{in_full(saved.played_on)} ({totals}: {_outcome(game)})"


def _length(game: Game) -> str:
    if game.over and game.past and game.past[-1].carried:
        return "final totals"
    rounds = counted(game.rules.length or len(game.past), "round")
    if len(game.past) < (game.rules.length or 0):
        return f"{len(game.past)} of {rounds}"
    named = any(round.contract.cards for round in game.rules.rounds)
    return rounds if named else f"{rounds}, no contracts named"


def _outcome(game: Game) -> str:
    if not game.over:
        return "Still in play"
    return verdict(winners(game)) if game.past else "No rounds scored"
