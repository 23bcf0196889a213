"""Ids that are never reused, merged names, imports, and results under any scoring."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table in ("player", "house_rules"):
        lasting = {"sqlite_autoincrement": True}
        with op.batch_alter_table(table, recreate="always", table_kwargs=lasting):
            pass
    op.create_table(
        "former_name",
        sa.Column("name_key", sa.String, nullable=False),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("merged_id", sa.Integer),
        sa.PrimaryKeyConstraint("name_key", name="pk_former_name"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["player.id"], name="fk_former_name_player_id", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "import",
        sa.Column("key", sa.String, nullable=False),
        sa.Column("added", sa.Integer, nullable=False),
        sa.Column("updated", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_import"),
    )
    columns: list[sa.Column[Any]] = [
        sa.Column("counts", sa.Boolean, nullable=False, server_default="1"),
        sa.Column("import_key", sa.String),
        sa.Column("ended_early", sa.Boolean, nullable=False, server_default="0"),
        sa.Column("margin", sa.Integer),
        sa.Column("direction", sa.Integer, nullable=False, server_default="1"),
    ]
    for column in columns:
        op.add_column("game", column)
    op.execute("CREATE INDEX ix_game_in_bin ON game (binned_at) WHERE binned_at IS NOT NULL")
    op.create_index("ix_result_by_buys", "result", ["buys", "game_id", "points", "went_out"])
    together = {"sqlite_with_rowid": False}
    with op.batch_alter_table("seat", recreate="always", table_kwargs=together) as seat:
        seat.alter_column("worst_hand", new_column_name="biggest_round")
        seat.add_column(sa.Column("opponents", sa.Integer, nullable=False, server_default="0"))
        seat.add_column(sa.Column("beaten", sa.Double, nullable=False, server_default="0"))
    _count_seats()
    # Fingerprints now leave out defaults, so every game's results are worked out afresh.
    op.execute("UPDATE game SET rules_key = NULL")


def _count_seats() -> None:
    op.add_column("player", sa.Column("seats", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE player SET seats = (SELECT count(*) FROM seat WHERE player_id = player.id)")
    more = "UPDATE player SET seats = seats + 1 WHERE id = NEW.player_id;"
    fewer = "UPDATE player SET seats = seats - 1 WHERE id = OLD.player_id;"
    for name, event, effect in (
        ("seat_taken", "INSERT", more),
        ("seat_dropped", "DELETE", fewer),
        ("seat_passed_on", "UPDATE OF player_id", fewer + more),
    ):
        op.execute(f"CREATE TRIGGER {name} AFTER {event} ON seat BEGIN {effect} END")
