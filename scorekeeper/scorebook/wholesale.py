"""Everything in the scorebook, taken out or put in at once."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.scorebook import players, results, rulebook
from scorekeeper.scorebook.saved import SavedGame, entry_columns, game_columns, read
from scorekeeper.scorebook.transaction import writing
from scorekeeper.storage.database import db
from scorekeeper.storage.models import EntryRow, GameRow, HouseRulesRow, PlayerRow, SeatRow


@dataclass(frozen=True)
class Holdings:
    games: list[SavedGame]  # oldest first, those in the bin too
    players: dict[str, bool] = field(default_factory=dict)  # whether each is hidden
    house_rules: list[HouseRules] = field(default_factory=list)


def everything() -> Holdings:
    rows = select(GameRow).options(selectinload(GameRow.entries)).order_by(GameRow.id)
    return Holdings(
        [read(row) for row in db.session.scalars(rows)],
        {player.name: player.hidden for player in db.session.scalars(select(PlayerRow))},
        list(rulebook.own().values()),
    )


def stored_keys() -> set[str]:
    return set(db.session.scalars(select(GameRow.key)))


def add(holdings: Holdings) -> None:
    """All or nothing. What the scorebook has already is left as it is."""
    with writing():
        for name, hidden in holdings.players.items():
            player = players.find_or_add(name)
            if player.id is None:
                player.hidden = hidden
                db.session.add(player)
        known = set(db.session.scalars(select(HouseRulesRow.name_key)))
        for rules in holdings.house_rules:
            if (key := players.name_key(rules.name)) not in known:
                now = datetime.now(UTC)
                db.session.add(HouseRulesRow(name_key=key, rules=rules.to_data(), saved_at=now))
        stored = stored_keys()
        for saved in holdings.games:
            if saved.key not in stored:
                stored.add(saved.key)
                _add_game(saved)


def _add_game(saved: SavedGame) -> None:
    game = saved.game
    row = GameRow(
        **game_columns(saved) | results.of_game(game),
        finished_at=saved.started_at.astimezone(UTC) if game.over else None,
        seats=[
            SeatRow(number=n, player=players.find_or_add(game.names[n]), **columns)
            for n, columns in enumerate(results.of_seats(game))
        ],
        entries=[
            EntryRow(**entry_columns(n, entry, saved.stamps[entry.id]))
            for n, entry in enumerate(game.log, 1)
        ],
    )
    db.session.add(row)
    db.session.flush()
    results.store(row, game)
