"""A phone hands in its whole game when its taps cannot go in one by one.

If its log only adds to the scorebook's, the game is brought up to date. Otherwise it is kept
beside the game as a second version, until the household picks one and the other goes to the bin.
A version is stored as a binned game, so no list or figure counts it.
"""

import hashlib
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from sqlalchemy import delete, select

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.entries import Join
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_ENTRIES, MAX_PLAYERS
from scorekeeper.scorebook import guests, players, wastebin, whole_games
from scorekeeper.scorebook.stored_games import SavedGame, find_even_in_bin, read
from scorekeeper.scorebook.transaction import writing
from scorekeeper.scorebook.whole_games import Identities
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, VersionRow

# Of one game, undecided. A guest who clears their cookies passes for another phone.
MAX_GUEST_VERSIONS = MAX_PLAYERS


@dataclass(frozen=True)
class Sender:
    device: str
    is_guest: bool
    may_score: bool  # false for a guest whose hour is up


@dataclass(frozen=True)
class Rivals:
    """A game and an undecided version of it."""

    game: SavedGame
    version: SavedGame
    by_guest: bool


def hand_in(key: str, theirs: SavedGame, identities: Identities, sender: Sender) -> str:
    """Take in a phone's whole game. Returns the key of the game or version that now holds it.

    Raises NoSuchGameError, or RefusedError if it must stay on the phone for now.
    """
    with writing():
        row = find_even_in_bin(key)
        ours = read(row)
        if _ids(theirs.game) <= _ids(ours.game):
            return key
        if sender.is_guest:  # or the answer would name a player whose identity was guessed
            seated = whole_games.identities_of(row)
            identities = [each if each in seated else None for each in identities]
        if _may_extend(row, ours, theirs, identities, sender):
            _extend(row, ours, theirs, identities)
            _drop_contained(row)
            return key
        return _keep_beside(key, theirs, identities, sender)


def _may_extend(
    row: GameRow, ours: SavedGame, theirs: SavedGame, identities: Identities, sender: Sender
) -> bool:
    before, after = ours.game, theirs.game
    added = after.log[len(before.log) :]
    only_adds = _ids(after) - {entry.id for entry in added} == _ids(before)
    # Within one game seats are matched by number, so that a merge or a rename does not matter.
    same_seats = before.starters == after.starters and (
        ours.started_at == theirs.started_at
        or whole_games.same_starters(ours, whole_games.identities_of(row), theirs, identities)
    )
    if ours.binned_at or not (only_adds and same_seats and sender.may_score):
        return False
    if not sender.is_guest:
        return True
    # The phone's log was checked as a whole, so a guest's must begin with the very same entries.
    return (
        after.log[: len(before.log)] == before.log
        and (after.first_rules, len(after.names)) == (before.first_rules, len(before.names))
        and len(after.log) <= MAX_ENTRIES
        and not any(guests.needs_host(after, entry) for entry in added)
        and not (before.over and not after.over and guests.rematch_of(row))
    )


def _extend(row: GameRow, ours: SavedGame, theirs: SavedGame, identities: Identities) -> None:
    """The scorebook's entries and players stay as they are. Only latecomers are the phone's."""
    added = theirs.game.log[len(ours.game.log) :]
    joined = {entry.seat for entry in added if isinstance(entry, Join)}
    stored, given = {seat.number: seat.player for seat in row.seats}, dict(enumerate(identities))
    people = [
        (stored[seat].name, stored[seat].identity)
        if name and seat in stored and seat not in joined
        else (name, given.get(seat))
        for seat, name in enumerate(theirs.game.names)
    ]
    game = replace(ours.game, names=tuple(name for name, _ in people), log=ours.game.log + added)
    longer = replace(ours, game=game, stamps=theirs.stamps | ours.stamps)
    finished_at = row.finished_at or datetime.now(UTC)
    whole_games.rewrite(row, longer, [identity for _, identity in people])
    row.finished_at = finished_at if game.over else None


def _keep_beside(key: str, theirs: SavedGame, identities: Identities, sender: Sender) -> str:
    others = _versions_of(key)
    for other in others:
        if _contains(read(other.game).game, theirs.game):
            return other.game.key
    if wastebin.was_deleted(deleted := _version_key(key, theirs.game)):
        return deleted
    undecided = [other for other in others if other.undecided]
    own = next((other for other in undecided if other.device == sender.device), None)
    if own and not _contains(theirs.game, read(own.game).game):
        raise RefusedError("An earlier version from this phone still waits for the host’s choice.")
    if not own and sender.is_guest and len(undecided) >= MAX_GUEST_VERSIONS:
        raise RefusedError("Too many versions of this game wait for the host’s choice.")
    version = _add_version(key, theirs, identities)
    version.device, version.by_guest, version.undecided = sender.device, sender.is_guest, True
    if own:
        _delete(own.game)
    return version.game.key


def undecided(key: str | None = None) -> list[Rivals]:
    """All that wait for the household's choice, or only the version with this key."""
    query = select(VersionRow).filter_by(undecided=True).order_by(VersionRow.game_id)
    return [
        Rivals(read(find_even_in_bin(version.version_of)), read(version.game), version.by_guest)
        for version in db.session.scalars(query)
        if key in (None, version.game.key)
    ]


def games_in_doubt() -> list[str]:
    """The keys of the games that have an undecided version."""
    query = select(VersionRow.version_of).filter_by(undecided=True)
    return list(db.session.scalars(query.distinct()))


def pick(key: str, use_version: bool) -> None:
    """Decide on the version with this key. The loser goes to the bin. A repeat does nothing."""
    with writing():
        query = select(VersionRow).filter_by(undecided=True).join(GameRow).filter_by(key=key)
        version = db.session.scalar(query)
        if version is None:
            return
        version.undecided = False
        if use_version:
            row, winner = find_even_in_bin(version.version_of), version.game
            _add_version(row.key, read(row), whole_games.identities_of(row))
            whole_games.rewrite(row, read(winner), whole_games.identities_of(winner))
            row.binned_at, row.finished_at = None, row.finished_at and datetime.now(UTC)
            _delete(winner)
            _drop_contained(row)


def _add_version(key: str, saved: SavedGame, identities: Identities) -> VersionRow:
    """Store it in the bin, as a version of the game with this key."""
    own_key = _version_key(key, saved.game)
    if db.session.scalar(select(GameRow.id).filter_by(key=own_key)):
        own_key = _version_key(own_key + datetime.now(UTC).isoformat(), saved.game)
    row = whole_games.add(replace(saved, key=own_key, binned_at=datetime.now(UTC)), identities)
    version = VersionRow(game=row, version_of=key, device="", by_guest=False, undecided=False)
    db.session.add(version)
    return version


def _version_key(key: str, game: Game) -> str:
    """The same log gets the same key, so a version that was deleted for good does not return."""
    return hashlib.sha256(" ".join([key, *sorted(_ids(game))]).encode()).hexdigest()[:16]


def _drop_contained(row: GameRow) -> None:
    game = read(row).game
    for version in _versions_of(row.key):
        if version.undecided and _contains(game, read(version.game).game):
            _delete(version.game)


def _delete(row: GameRow) -> None:
    sat = [seat.player_id for seat in row.seats]
    db.session.execute(delete(GameRow).filter_by(id=row.id))
    players.forget_unseated(sat)


def _ids(game: Game) -> set[str]:
    return {entry.id for entry in game.log}


def _contains(game: Game, part: Game) -> bool:
    by_id = {entry.id: entry for entry in game.log}
    return all(by_id.get(entry.id) == entry for entry in part.log)


def _versions_of(key: str) -> list[VersionRow]:
    return list(db.session.scalars(select(VersionRow).filter_by(version_of=key)))
