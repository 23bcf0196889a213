"""Write a whole game into a row: its start, its players and its log. Call these while `writing`."""

from collections.abc import Sequence

from sqlalchemy import delete

from scorekeeper.scorebook import batches, players, results
from scorekeeper.scorebook.stored_games import SavedGame, game_columns
from scorekeeper.storage.database import db
from scorekeeper.storage.models import EntryRow, GameRow, PlayerRow, SeatRow

# By seat. None is a name that was new to the phone, and so is a seat past the end.
Identities = Sequence[int | None]


def add(saved: SavedGame, identities: Identities = ()) -> GameRow:
    row = GameRow(**game_columns(saved) | results.of_game(saved.game))
    db.session.add(row)
    db.session.flush()
    rewrite(row, saved, identities)
    return row


def rewrite(row: GameRow, saved: SavedGame, identities: Identities) -> None:
    """The row keeps its key, date, place, note and guests."""
    former_players = [seat.player_id for seat in row.seats]
    for table in (EntryRow, SeatRow):
        db.session.execute(delete(table).filter_by(game_id=row.id))
    db.session.expire(row, ["entries", "seats"])
    columns = game_columns(saved)
    for name in ("started_at", "utc_offset", "rules", "first_dealer", "buys_known"):
        setattr(row, name, columns[name])
    row.finished_at = batches.finished_at(saved) if saved.game.over else None
    figures = results.of_seats(saved.game)
    for seat, player in seated(saved, identities).items():
        db.session.add(SeatRow(game_id=row.id, number=seat, player=player, **figures[seat]))
    db.session.flush()
    batches.add_entries(row.id, saved)
    results.store(row.id, saved.game)
    players.forget_unseated(former_players)
    db.session.expire(row)


def seated(saved: SavedGame, identities: Identities) -> dict[int, PlayerRow]:
    """The player in each seat that is not vacant. Those who are new are not stored yet."""
    names = {seat: name for seat, name in enumerate(saved.game.names) if name}
    known = dict(enumerate(identities))
    rows = players.seat(list(names.values()), [known.get(seat) for seat in names])
    return dict(zip(names, rows, strict=True))


def identities_of(row: GameRow) -> list[int | None]:
    by_seat = {seat.number: seat.player.identity for seat in row.seats}
    return [by_seat.get(seat) for seat in range(max(by_seat) + 1)]


def same_starters(one: SavedGame, ones: Identities, other: SavedGame, others: Identities) -> bool:
    """Whether the same people began both games in the same seats, so that entries fit either."""

    def starters(saved: SavedGame, identities: Identities) -> list[str]:
        return [row.name_key for row in seated(saved, identities).values()][: saved.game.starters]

    return starters(one, ones) == starters(other, others)
