"""Finished games of which a notebook has only the final totals."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime

from sqlalchemy import func, select, tuple_

from scorekeeper.rules import carrying
from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MIN_PLAYERS
from scorekeeper.scorebook import batches, players, stored_games
from scorekeeper.scorebook.history import dated
from scorekeeper.scorebook.stored_games import SavedGame, Stamp
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, PlayerRow, SeatRow

Line = tuple[str, int | None, int | None]  # a name, the contracts made and a total


def read(lines: Iterable[Line], rules: HouseRules, at: datetime, form_id: str | None) -> SavedGame:
    """The game that a form describes. The same form gives the same key. Raises RefusedError."""
    names, totals, made = dict[str, str](), list[int](), list[int]()
    for typed, contracts, total in lines:
        if not typed:
            raise RefusedError(f"Whose total is {total}? Enter their name.")
        name = players.find_or_add(typed).name
        if twin := names.get(players.name_key(name)):
            raise RefusedError(f"{twin} is here twice. Add an initial to tell two players apart.")
        if total is None:
            raise RefusedError(f"Enter a total for {name}, or clear that name.")
        if rules.own_contracts and rules.placed_by_contracts:
            if contracts is None:
                raise RefusedError(f"Contracts decide this game. How many did {name} make?")
            made.append(contracts)
        names[players.name_key(name)] = name
        totals.append(total)
    if len(names) < MIN_PLAYERS:
        raise RefusedError(f"A game needs at least {MIN_PLAYERS} players.")
    log = carrying.finished(rules, totals, made)
    # New game takes its last rules and players only from games whose buys are known.
    game = Game(rules, tuple(names.values()), log=log, buys_known=False)
    key = hashlib.sha256(repr((form_id, game, at.date())).encode()).hexdigest()[:16]
    return SavedGame(key, game, {entry.id: Stamp("paper", at) for entry in log}, at, at.date())


def doubt(new: SavedGame, old: SavedGame | None) -> str | None:
    """The question to ask first, if the new game is already there or its totals are unlikely."""
    if stored_games.row_of(new.key):
        return None
    if (twin := _twin(new.game)) and twin.key != (old and old.key):
        where = "in the bin" if twin.binned_at else "already in History"
        day = dated(twin.played_on)
        return f"A game with these players and totals is {where}, dated {day}. Add it again?"
    try:
        carrying.ask_if_unlikely(new.game)
    except QuestionError as question:
        return str(question)
    return None


def add(new: SavedGame, old: SavedGame | None) -> None:
    """Add a game once. An `old` game that it replaces goes to the bin. Raises RefusedError."""
    with writing():
        if row := stored_games.row_of(new.key):
            if row.binned_at:
                raise RefusedError("That game was added before, and is now in the bin.")
            return
        if old:
            stored_games.find(old.key).binned_at = datetime.now(UTC)
            kept = replace(old, key=new.key, game=new.game, stamps=new.stamps)
            new = replace(kept, played_on=new.played_on)
        batches.put(batches.Batch([new]), batches.prepare([new]))


def has_only_totals(game: Game) -> bool:
    """Whether the game was played to its end, and none of its rounds was scored here."""
    return game.over and not game.ended_early and bool(game.counted) and game.counted[-1].carried


def to_replace(key: str) -> SavedGame:
    """Load a game that has only totals, even from the bin, so that a form sent twice is harmless.

    Raises NoSuchGameError or RefusedError.
    """
    saved = stored_games.read(stored_games.find_even_in_bin(key))
    if not has_only_totals(saved.game):
        raise RefusedError("Only a game that was added by its final totals can be retyped.")
    return saved


def _twin(game: Game) -> GameRow | None:
    """A finished game with just these players and totals, on any date. One in the bin is last."""
    totals = list(zip(map(players.name_key, game.names), game.totals, strict=True))
    alike = (
        select(SeatRow.game_id)
        .join(PlayerRow)
        .where(tuple_(PlayerRow.name_key, SeatRow.total).in_(totals))
        .group_by(SeatRow.game_id)
        .having(func.count() == len(totals))
    )
    rows = select(GameRow).where(GameRow.id.in_(alike), GameRow.over).order_by(GameRow.binned_at)
    return next((row for row in db.session.scalars(rows) if len(row.seats) == len(totals)), None)
