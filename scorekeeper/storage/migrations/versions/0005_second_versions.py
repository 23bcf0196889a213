"""Second versions of a game, a mark on a game whose rules changed, and an import's files."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "version",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("version_of", sa.String, nullable=False),
        sa.Column("device", sa.String, nullable=False),
        sa.Column("by_guest", sa.Boolean, nullable=False),
        sa.Column("undecided", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_version"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name="fk_version_game_id", ondelete="CASCADE"
        ),
    )
    op.add_column("import", sa.Column("files", sa.String, nullable=False, server_default=""))
    changed = sa.Column("rules_changed", sa.Boolean, nullable=False, server_default="0")
    op.add_column("game", changed)
    op.execute(
        "UPDATE game SET rules_key = NULL"
        " WHERE id IN (SELECT game_id FROM entry WHERE data LIKE '%rule_change%')"
    )
