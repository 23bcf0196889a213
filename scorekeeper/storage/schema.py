"""Keep the database's tables in step with this release."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Engine

from scorekeeper.storage.folder import StorageError

MIGRATIONS = Path(__file__).parent / "migrations"


def revisions() -> list[str]:
    """The numbers of the migrations, oldest first."""
    return sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def migrate(engine: Engine) -> None:
    """This leaves foreign keys off, so dispose of the engine before writing through it."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.execution_options(writing=True).connect() as connection:
        # SQLite alters a table by dropping it, which with foreign keys on deletes its children.
        # The pragma is ignored inside a transaction, so it goes to the raw connection first.
        connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
        with connection.begin():
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StorageError("upgrading it would break its links, so it was left as it was")
