"""Ids that are never reused, merged names, imports, and results under any scoring."""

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
        sa.PrimaryKeyConstraint("name_key", name="pk_former_name"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["player.id"], name="fk_former_name_player_id", ondelete="CASCADE"
        ),
    )
    op.add_column("game", sa.Column("counts", sa.Boolean, nullable=False, server_default="1"))
    op.add_column("game", sa.Column("import_key", sa.String))
    # Fingerprints now leave out defaults, so every game's results are worked out afresh.
    op.execute("UPDATE game SET rules_key = NULL")
