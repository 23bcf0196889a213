import itertools
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, select, text

from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook import batches, demo, games, history, results
from scorekeeper.storage import schema
from scorekeeper.storage.database import db
from scorekeeper.storage.folder import DATABASE, StorageError
from scorekeeper.storage.models import Base, GameRow, ResultRow
from tests.web.user import User, running, text_of
from tests.worked_game import DATA


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / DATABASE)) as connection:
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
        assert "Worst hand" in user.get("/statistics").text
        for key in found:
            for page in ("", "/changes", "/recap"):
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
        ("buy", {"round": 1, "seat": 0, "number": user.game.rounds[0].buys[0] + 1}),
        ("hand", {"id": "fix", "round": 7, "seat": 3, "total": 5, "replaces": last_hand}),
        ("undo", {"target": "fix"}),
        ("undo", {"target": last_hand}),
        ("early_end", {"confirmed": 1}),
    ]:
        user.enter(kind, **fields)
        game = user.game
        with app.app_context():
            row = db.session.scalars(select(GameRow)).one()
            assert (row.over, row.rounds_played) == (game.over, len(game.past))
            assert [(seat.total, seat.place) for seat in row.seats] == [
                (each.total, each.place) for each in game.standings.values()
            ]
            stored = db.session.scalars(select(ResultRow).order_by("round", "seat")).all()
            assert len(stored) == game.over * 4 * len(game.past)
            replay = [results.of_game(game), *results.of_seats(game), *results.of_rounds(game)]
            for each, columns in zip([row, *row.seats, *stored], replay, strict=True):
                assert {name: getattr(each, name) for name in columns} == columns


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
    assert "Ben 0" in text_of(user.get("/"))


def test_taps_are_saved_as_soon_as_a_read_only_folder_is_writable_again(app, user, monkeypatch):
    def read_only(connection, _record):  # modes do not hold for root, so this stands in for them
        connection.execute("PRAGMA query_only=ON")

    user.start()
    with app.app_context():
        engine = db.engine
    engine.dispose()
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda *_: False)
        event.listen(engine, "connect", read_only)
        assert user.send("buy", round=1, seat=0, number=1).status_code == 503
        event.remove(engine, "connect", read_only)
    user.enter("buy", round=1, seat=0, number=1)


def test_pages_take_no_more_queries_as_games_pile_up(tmp_path):
    pages = ["/", "/new", "{game}", "{game}/recap", "{game}/details", "/history", "/history/bin"]
    pages += ["/history?player=1", "/players", "/players/1", "/statistics", "/statistics?player=1"]

    def queries_by_page(stored):
        queries, found, family = [], {}, demo.family(stored, date(2026, 1, 1))
        with running(tmp_path / str(stored)) as app:
            user = User(app)
            with app.app_context():
                batches.add(family)
                event.listen(db.engine, "before_cursor_execute", lambda *args: queries.append(args))
            user.post(f"/games/{family.games[1].key}/delete")
            for page in pages:
                queries.clear()
                assert (
                    user.get(page.format(game=f"/games/{family.games[0].key}")).status_code == 200
                )
                found[page] = len(queries)
        return found

    few, many = queries_by_page(3), queries_by_page(30)
    assert many == few
    assert max(many.values()) < 35


@pytest.mark.parametrize(
    "url", ["/", "/new", "/history", "/history?player=1", "/history?year=2025&rules={rules}"]
)
def test_lists_do_no_more_work_as_games_pile_up(tmp_path, monkeypatch, url):
    """Counted in steps of SQLite's machine, which a missing index multiplies."""
    monkeypatch.setattr(history, "PAGE_SIZE", 3)
    monkeypatch.setattr(history, "_FEW", 3)
    counts = []
    for stored in (30, 120):
        with running(tmp_path / str(stored)) as app, app.app_context():
            user, steps = User(app), itertools.count()
            batches.add(demo.family(stored, date(2026, 1, 1)))
            sqlite = db.session.connection().connection
            sqlite.set_progress_handler(lambda steps=steps: next(steps) < 0, 1)
            assert user.get(url.format(rules=SHANGHAI.fingerprint)).status_code == 200
            counts.append(next(steps))
    assert 100 < counts[1] < counts[0] * 1.3
