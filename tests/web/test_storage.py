import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, select, text

from scorekeeper.scorebook import games
from scorekeeper.storage import schema
from scorekeeper.storage.database import FILE_NAME, db
from scorekeeper.storage.folder import StorageError
from scorekeeper.storage.models import Base, GameRow
from tests.web.user import User, running
from tests.worked_game import DATA


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


@pytest.fixture
def frozen(tmp_path):
    run_sql(tmp_path, (DATA / "database-0001.sql").read_text(encoding="utf-8"))
    return tmp_path


def replayed(app):
    with app.app_context():
        keys = db.session.scalars(select(GameRow.key).order_by(GameRow.id)).all()
        return {key: games.load(key).game for key in keys}


def test_the_migrations_make_what_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, Base.metadata) == []
        assert context.get_current_revision() == schema.revisions()[-1]


def test_connections_are_durable_and_keep_their_links(app):
    with app.app_context():
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [db.session.scalar(text(f"PRAGMA {name}")) for name in pragmas] == ["wal", 2, 1]


def test_a_database_of_format_0001_opens_whole(frozen):
    with running(frozen) as app:
        found = replayed(app)
        assert [(game.names, game.totals, game.over) for game in found.values()] == [
            (("Ana", "Ben", "Cy", "Dee"), (210, 285, 265, 315), True),
            (("Ana", "Ben", "Cy", "Dee"), (0, 0, 0, 0), False),
            (("Zoë", "Ben"), (35, -25), True),
        ]
        assert [len(game.log) for game in found.values()] == [44, 0, 15]
        user = User(app)
        for key in found:
            for page in ("", "/changes"):
                assert user.get(f"/games/{key}{page}").status_code == 200


def add_migration(monkeypatch, folder, body):
    migrations = shutil.copytree(schema.MIGRATIONS, folder / "100% later")
    (migrations / "versions" / "9999_later.py").write_text(
        "import sqlalchemy as sa\nfrom alembic import op\n"
        f"revision, down_revision = '9999', '{schema.revisions()[-1]}'\n"
        f"def upgrade():\n    {body}\n"
    )
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)


def test_a_migration_that_rebuilds_a_table_keeps_its_children(frozen, monkeypatch):
    with running(frozen) as app:
        before = replayed(app)
    rebuild = "with op.batch_alter_table('game', recreate='always') as t: t.add_column({})"
    add_migration(monkeypatch, frozen, rebuild.format("sa.Column('later', sa.String)"))
    with running(frozen) as app:
        assert replayed(app) == before


def test_a_migration_that_breaks_links_is_rolled_back(frozen, monkeypatch):
    add_migration(monkeypatch, frozen, "op.drop_table('entry'); op.execute('DELETE FROM player')")
    with pytest.raises(StorageError, match="left as it was"), running(frozen):
        pass
    monkeypatch.undo()
    with running(frozen) as app:
        assert [len(game.log) for game in replayed(app).values()] == [44, 0, 15]


def test_a_database_from_a_newer_release_is_refused(frozen):
    run_sql(frozen, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer Scorekeeper"), running(frozen):
        pass


def test_stored_results_equal_a_replay_after_every_kind_of_change(app, user):
    last_hand = user.start().play().game.rounds[6].hands[3].id
    for kind, fields in [
        ("hand", {"id": "fix", "round": 7, "seat": 3, "total": 5, "replaces": last_hand}),
        ("undo", {"target": "fix"}),
        ("undo", {"target": last_hand}),
        ("early_end", {}),
    ]:
        user.enter(kind, **fields)
        game = user.game
        with app.app_context():
            row = db.session.scalars(select(GameRow)).one()
            assert (row.over, row.rounds_played) == (game.over, len(game.past))
            assert [(seat.total, seat.place) for seat in row.seats] == [
                (each.total, each.place) for each in game.standings.values()
            ]


def test_a_write_that_fails_says_so_and_saves_no_part(app, user):
    user.start().enter("went_out", round=1, seat=0)

    def disk_full(_connection):
        raise sqlite3.OperationalError("database or disk is full")

    with app.app_context():
        engine = db.engine
    engine.dialect.do_commit = disk_full
    response = user.send("hand", round=1, seat=1, cards="K")
    del engine.dialect.do_commit
    assert (response.status_code, "disk is full" in response.json["error"]) == (503, True)
    assert user.game.totals == (0, 0, 0, 0)
    assert "Ben</bdi> <b>0</b>" in user.get("/").text


def test_pages_take_no_more_queries_as_games_pile_up(app, user):
    queries = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *args: queries.append(args[2]))
    for _ in range(3):
        user.start().play(2)
    for url, selects in [("/", 2), ("/new", 5), (user.url, 3)]:
        queries.clear()
        user.get(url)
        assert sum(query.startswith("SELECT") for query in queries) == selects
