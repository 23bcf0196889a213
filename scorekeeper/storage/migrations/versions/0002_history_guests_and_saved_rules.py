"""Saved house rules, guest links, a game's date, place and note, the bin, and results."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("player", sa.Column("hidden", sa.Boolean, nullable=False, server_default="0"))
    op.create_table(
        "house_rules",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("name_key", sa.String, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_house_rules"),
        sa.UniqueConstraint("name_key", name="uq_house_rules_name_key"),
    )
    for name, kind, default in [
        ("utc_offset", sa.Integer, "0"),
        ("buys_known", sa.Boolean, "1"),
        ("played_on", sa.Date, ""),
        ("place", sa.String, ""),
        ("note", sa.String, ""),
        ("binned_at", sa.DateTime, None),
        ("guest_key", sa.String, ""),
        ("guests_follow", sa.Boolean, "0"),
        ("finished_at", sa.DateTime, None),
        ("rounds", sa.Integer, "0"),
        ("rules_name", sa.String, ""),
        ("rules_key", sa.String, None),
    ]:
        op.add_column(
            "game", sa.Column(name, kind, nullable=default is None, server_default=default)
        )
    # Games so far were shown in this computer's time zone, so they keep that date.
    op.execute(
        """UPDATE game SET
        played_on = date(started_at, 'localtime'),
        utc_offset = round((julianday(started_at, 'localtime') - julianday(started_at)) * 1440),
        guest_key = lower(hex(randomblob(8))),
        finished_at = (SELECT max(made_at) FROM entry WHERE game_id = game.id AND game.over)"""
    )
    with op.batch_alter_table("seat") as seat:
        seat.alter_column("place", nullable=True)
        seat.add_column(sa.Column("rounds_played", sa.Integer, nullable=False, server_default="0"))
        seat.add_column(sa.Column("worst_hand", sa.Integer))
    op.create_table(
        "result",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("contract", sa.String, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("buys", sa.Integer),
        sa.Column("went_out", sa.Boolean),
        sa.PrimaryKeyConstraint("game_id", "seat", "round", name="pk_result"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name="fk_result_game_id", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.drop_index("ix_seat_player_id")
    op.create_index("ix_seat_player_id_game_id", "seat", ["player_id", "game_id"])
    op.drop_index("ix_game_over_started_at")
    newest_first, kept = "played_on DESC, started_at DESC", "WHERE binned_at IS NULL"
    op.execute(f"CREATE INDEX ix_game_by_date ON game ({newest_first}) {kept}")
    op.execute(f"CREATE INDEX ix_game_in_play_first ON game (over, {newest_first}) {kept}")
    op.execute(f"CREATE INDEX ix_game_by_rules ON game (rules_key, binned_at, {newest_first})")
    op.execute(f"CREATE INDEX ix_game_by_start ON game (buys_known, started_at) {kept}")
