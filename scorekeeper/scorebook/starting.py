"""How a game comes to be: from a form, as a rematch, or from the phone that began it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from scorekeeper.rules.checks import QuestionError, RefusedError
from scorekeeper.rules.game import Game
from scorekeeper.scorebook import guests, wastebin, whole_games
from scorekeeper.scorebook.history import dated
from scorekeeper.scorebook.stored_games import (
    NoSuchGameError,
    SavedGame,
    find,
    new_key,
    read,
    row_of,
)
from scorekeeper.scorebook.transaction import writing
from scorekeeper.scorebook.whole_games import Identities
from scorekeeper.storage.models import GameRow

ONE_EVENING = timedelta(hours=6)
FIRST_YEAR = 2020  # a phone that has lost the time says 1970 or 2000


class Begun(NamedTuple):
    """The scorebook's game that a phone's scores are to go to."""

    key: str  # not the phone's own, if another phone has begun the same rematch
    started_at: datetime
    same_seats: bool  # whether the phone's taps fit it


def start(key: str, game: Game, at: datetime) -> None:
    """Start a game. The sender makes the key, so a form sent twice starts only one."""
    with writing():
        if not row_of(key):
            whole_games.add(SavedGame(key, game, {}, at, at.date()))


def rematch(key: str, at: datetime, by_guest: bool) -> str:
    """The key of the game's one rematch. Raises NoSuchGameError or RefusedError."""
    with writing():
        before = find(key)
        begun = guests.rematch_of(before)
        return (begun or _add_rematch(before, *_next_game(before, at, by_guest))).key


def begin_as_guest(theirs: SavedGame, identities: Identities, key: str, now: datetime) -> Begun:
    """Take in the start of a guest's rematch of the game with this key.

    The scorebook decides its seats and rules. Raises NoSuchGameError or RefusedError.
    """
    with writing():
        before = find(key)
        if begun := guests.rematch_of(before):
            return _begun(begun, theirs, identities)
        again, players = _next_game(before, now, by_guest=True)
        if whole_games.same_starters(again, players, theirs, identities):
            if not row_of(theirs.key) and not wastebin.was_deleted(theirs.key):
                again = replace(again, key=theirs.key)
            if read(before).started_at < theirs.started_at < now:
                again = _begun_at(again, theirs.started_at)
        return _begun(_add_rematch(before, again, players), theirs, identities)


def begin(theirs: SavedGame, identities: Identities, rematch_of: str | None) -> Begun:
    """Take in the start of a game that a household phone began.

    Raises NoSuchGameError for a game that was deleted, and QuestionError for a wrong date.
    """
    with writing():
        if row := row_of(theirs.key):
            return _begun(row, theirs, identities)
        if wastebin.was_deleted(theirs.key):
            raise NoSuchGameError(theirs.key)
        saved = _with_a_true_date(theirs)
        before = row_of(rematch_of)
        begun = guests.rematch_of(before) if before else None
        if begun and abs(begun.started_at.replace(tzinfo=UTC) - saved.started_at) < ONE_EVENING:
            return _begun(begun, theirs, identities)
        game = replace(saved.game, names=saved.game.names[: saved.game.starters], log=())
        row = whole_games.add(replace(saved, game=game), identities)
        if before:
            guests.link(row, before, saved.started_at)
        return Begun(saved.key, saved.started_at, same_seats=True)


def _begun(row: GameRow, theirs: SavedGame, identities: Identities) -> Begun:
    ours, players = read(row), whole_games.identities_of(row)
    is_theirs = ours.key == theirs.key and ours.game.starters == theirs.game.starters
    same_seats = is_theirs or whole_games.same_starters(ours, players, theirs, identities)
    return Begun(ours.key, ours.started_at, same_seats)


def _next_game(before: GameRow, at: datetime, by_guest: bool) -> tuple[SavedGame, Identities]:
    """The start of a rematch: the same seats and rules, with the deal moved on."""
    game, identities = read(before).game, whole_games.identities_of(before)
    if not game.over:
        raise RefusedError("The game before is not over yet.")
    if by_guest:
        guests.check_evening_has_room(before)
    lineup = game.next_lineup
    names = tuple(game.names[seat] for seat in lineup.seats)
    again = Game(game.next_rules, names, lineup.seats.index(lineup.dealer))
    players = [identities[seat] for seat in lineup.seats]
    return SavedGame(new_key(), again, {}, at, at.date()), players


def _add_rematch(before: GameRow, again: SavedGame, identities: Identities) -> GameRow:
    row = whole_games.add(again, identities)
    guests.link(row, before, again.started_at)
    return row


def _with_a_true_date(saved: SavedGame) -> SavedGame:
    now = datetime.now(saved.started_at.tzinfo)
    days = (saved.started_at.date(), saved.played_on)
    if wrong := [d for d in days if d.year < FIRST_YEAR or d > now.date() + timedelta(days=1)]:
        text = f"This phone’s clock dated this game {dated(wrong[0])}. It is {dated(now)}."
        raise QuestionError(text, "Give it today’s date")
    return _begun_at(saved, now) if saved.started_at > now else saved


def _begun_at(saved: SavedGame, at: datetime) -> SavedGame:
    return replace(saved, started_at=at, played_on=at.date())
