"""Players, games, seats and entries."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "player",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("name_key", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_player"),
        sa.UniqueConstraint("name_key", name="uq_player_name_key"),
    )
    op.create_table(
        "game",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("first_dealer", sa.Integer, nullable=False),
        sa.Column("rematch_of", sa.Integer),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("rounds_played", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_game"),
        sa.UniqueConstraint("key", name="uq_game_key"),
        sa.UniqueConstraint("rematch_of", name="uq_game_rematch_of"),
        sa.ForeignKeyConstraint(
            ["rematch_of"], ["game.id"], name="fk_game_rematch_of", ondelete="SET NULL"
        ),
    )
    op.create_index("ix_game_over_started_at", "game", ["over", "started_at"])
    op.create_table(
        "seat",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "number", name="pk_seat"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name="fk_seat_game_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["player.id"], name="fk_seat_player_id"),
    )
    op.create_index("ix_seat_player_id", "seat", ["player_id"])
    op.create_table(
        "entry",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("device", sa.String, nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "position", name="pk_entry"),
        sa.UniqueConstraint("game_id", "key", name="uq_entry_game_id_key"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name="fk_entry_game_id", ondelete="CASCADE"
        ),
    )
