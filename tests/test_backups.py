import os
import random
import shutil
import signal
import sqlite3
import sys
import threading
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from scorekeeper.exchange import archive
from scorekeeper.storage import backups, inspection, upkeep
from scorekeeper.storage.folder import DATABASE, StorageError
from tests.command import output, refusal, run
from tests.server import Caller, QuickServer, eventually
from tests.web.test_storage import add_migration, replayed, run_sql
from tests.web.user import User, running
from tests.worked_game import DATA, PLAYERS

OLDEST = (DATA / "database-0001.sql").read_text(encoding="utf-8")
SERVE = ("--host", "127.0.0.1", "--port", 0, "--no-browser")


@pytest.fixture
def home(tmp_path):
    """A data folder with one game, of one round."""
    with running(tmp_path / "home 100%?#") as app:
        User(app).start().play(1)
    return tmp_path / "home 100%?#"


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = datetime(2030, 1, 1, 20).astimezone()

    monkeypatch.setattr(backups, "_now", lambda: Clock.now)
    return Clock


def reasons(folder):
    return [backup.reason for backup in backups.stored(folder)]


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchone()[0]


def totals(folder):
    with running(folder) as app:
        return [game.totals for game in replayed(app).values()]


def start_a_game(folder):
    with running(folder) as app:
        User(app).start()


def wipe_page(path, table):
    page = query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def foreign(script):
    def replace(path):
        path.unlink()
        run_sql(path.parent, script)

    return replace


FAULTS = {
    "text": (lambda path: path.write_bytes(b"Dear diary. " * 100), "damaged"),
    "cut short": (lambda path: os.truncate(path, path.stat().st_size // 2), "damaged"),
    "emptied": (lambda path: os.truncate(path, 0), "damaged"),
    "one bad page": (lambda path: wipe_page(path, "seat"), "damaged"),
    "newer": (
        lambda path: run_sql(path.parent, "UPDATE alembic_version SET version_num = '9999'"),
        "Upgrade Scorekeeper",
    ),
    "foreign": (foreign("CREATE TABLE recipe (name)"), "not a Scorekeeper database"),
    "foreign, with Alembic": (
        foreign("CREATE TABLE alembic_version AS SELECT '0001' AS version_num"),
        "not a Scorekeeper database",
    ),
}


def test_there_is_one_backup_a_day_and_only_after_a_change(home, clock):
    backups.make_if_due(home, "daily")
    start_a_game(home)
    backups.make_if_due(home, "daily")
    assert reasons(home) == ["daily"]
    for _ in range(3):
        clock.now += timedelta(days=1)
        totals(home)  # opening it is no change
        backups.make_if_due(home, "daily")
    assert [inspection.count_games(backup.path) for backup in backups.stored(home)] == [2, 1]


def test_an_empty_scorebook_gets_no_daily_backup(tmp_path):
    totals(tmp_path)
    backups.make_if_due(tmp_path, "daily")
    assert reasons(tmp_path) == []


def test_the_server_backs_up_when_it_starts(home):
    with QuickServer(home):
        eventually(lambda: reasons(home) == ["daily"])


def test_backups_go_on_while_a_server_stays_up_and_after_a_failure(
    home, clock, monkeypatch, caplog
):
    monkeypatch.setattr(upkeep, "LOOK_EVERY", 0.01)
    monkeypatch.setattr(upkeep, "RETRY_AFTER", 0.01)
    (home / "backups").touch()
    with running(home) as app, upkeep.kept_up(home):
        eventually(lambda: "cannot make the daily backup" in caplog.text)
        (home / "backups").unlink()
        eventually(lambda: len(reasons(home)) == 1)
        User(app).start()
        clock.now += timedelta(days=1)
        eventually(lambda: reasons(home).count("daily") == 2)
    assert inspection.count_games(backups.stored(home)[0].path) == 2


def entries_backed_up(folder):
    return [query(b.path, "SELECT count(*) FROM entry") for b in backups.stored(folder)]


def test_a_finished_game_and_its_corrections_are_soon_in_a_backup(home, monkeypatch):
    monkeypatch.setattr(upkeep, "LOOK_EVERY", 0.01)
    with running(home) as app, upkeep.kept_up(home):
        eventually(lambda: reasons(home) == ["daily"])
        user = User(app).start().play()
        eventually(lambda: entries_backed_up(home)[0] == 5 + 44)
        user.enter("adjustment", round=7, seat=0, points=5)
        eventually(lambda: entries_backed_up(home)[0] == 5 + 45)
    assert len(reasons(home)) <= 4  # not one for each tap, and none for a stop with nothing new


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE game SET played_on = '2020-02-02' WHERE over",
        "UPDATE game SET place = 'The cabin' WHERE over",
        "UPDATE game SET counts = 0 WHERE over",
        "UPDATE game SET binned_at = '2020-02-02' WHERE over",
        "UPDATE player SET name = 'Anna' WHERE name = 'Ana'",
        "INSERT INTO house_rules (name_key, rules, saved_at) VALUES ('ours', '{}', '2020-02-02')",
    ],
)
def test_any_change_to_the_history_is_soon_in_a_backup(home, monkeypatch, change):
    monkeypatch.setattr(upkeep, "LOOK_EVERY", 0.01)
    run_sql(home, "UPDATE game SET over = 1")
    with upkeep.kept_up(home):
        eventually(lambda: reasons(home) == ["daily"])
        run_sql(home, change)
        eventually(lambda: reasons(home) == ["recent", "daily"])


def test_a_checkpoint_comes_only_after_a_change_and_never_beside_a_writer(home, monkeypatch):
    def note(sql):
        if "data_version" in sql:
            looks.append(sql)
        if "wal_checkpoint" in sql:
            with closing(connect(home / DATABASE, timeout=0)) as writer:
                try:
                    writer.execute("BEGIN IMMEDIATE")
                    checkpoints.append("open to writers")
                except sqlite3.OperationalError:
                    checkpoints.append("locked")

    def traced(*args, **options):
        connection = connect(*args, **options)
        connection.set_trace_callback(note)
        return connection

    looks, checkpoints, connect = [], [], sqlite3.connect
    monkeypatch.setattr(upkeep, "LOOK_EVERY", 0.01)
    monkeypatch.setattr(sqlite3, "connect", traced)
    with upkeep.kept_up(home):
        eventually(lambda: len(looks) > 5)
        assert checkpoints == ["locked"]
        run_sql(home, "UPDATE game SET note = 'Changed'")
    assert checkpoints == ["locked"] * 2


def test_what_the_import_command_saves_is_in_a_backup(home):
    backups.make(home, "daily")
    run("import", DATA / "archive-1.json", "--data-dir", home)
    assert inspection.count_games(backups.stored(home)[0].path) == 1 + 4


def test_taps_do_not_wait_for_a_backup(home, monkeypatch):
    begun, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(upkeep, "LOOK_EVERY", 0.01)
    with running(home) as app:
        monkeypatch.setattr(inspection, "check", lambda _copy: (begun.set(), may_end.wait(60)))
        with upkeep.kept_up(home):
            assert begun.wait(60)
            assert (User(app).start().play().game.over, reasons(home)) == (True, [])
            may_end.set()
    assert entries_backed_up(home)[0] == 5 + 44


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_after_a_stop_all_is_in_the_one_file_and_in_a_backup(home, stop):
    backups.make(home, "daily")
    with QuickServer(home) as server, Caller(server) as phone:
        phone.start(PLAYERS)
        os.kill(server.process.pid, getattr(signal, stop))
        server.process.join(60)
        assert server.process.exitcode == 0
    assert [path.name for path in home.glob("*.db*")] == [DATABASE]
    assert inspection.count_games(home / DATABASE) == 2
    assert inspection.count_games(backups.stored(home)[0].path) == 2


def test_the_file_alone_is_whole_while_the_server_is_idle(home, tmp_path):
    def games_in_a_copy():
        with suppress(inspection.DamagedError):  # copied while it was being written
            return inspection.count_games(shutil.copyfile(home / DATABASE, tmp_path / "copy.db"))

    with QuickServer(home) as server, Caller(server) as phone:
        phone.start(PLAYERS)
        eventually(lambda: games_in_a_copy() == 2)


def test_recent_backups_neither_push_out_a_daily_one_nor_stand_in_for_it(home, clock):
    backups.make_if_due(home, "daily")
    with running(home) as app:
        for _ in range(12):
            User(app).start()
            backups.make_if_due(home, "recent")
    clock.now += timedelta(days=1)
    backups.make_if_due(home, "daily")
    assert reasons(home) == ["daily", *["recent"] * 10, "daily"]


def test_pruning_keeps_a_week_a_year_of_month_ends_and_all_that_is_not_automatic(home, clock):
    place = home / "backups"
    place.mkdir()
    for days in range(1, 500):
        (place / f"{clock.now - timedelta(days):%Y-%m-%d}-200000-daily.db").touch()
    others = ["2001-01-01-000000-manual.db", "2001-13-13-000000-daily.db", "mine.db"]
    for name in [*others, ".killed.part"]:
        (place / name).touch()
    assert backups.tidy(home)
    for _ in range(8):
        backups.make(home, "before-restore")
    dailies = [f"{b.made_at:%y%m%d}" for b in backups.stored(home) if b.reason == "daily"]
    assert " ".join(dailies) == (
        "291231 291230 291229 291228 291227 291226 291225 "
        "291130 291031 290930 290831 290731 290630 290531 290430 290331 290228 290131"
    )
    assert reasons(home).count("before-restore") == 5
    assert all((place / name).exists() for name in others)
    assert not (place / ".killed.part").exists()


def test_a_migration_is_preceded_by_a_backup_and_waits_for_other_servers(home, monkeypatch):
    before = inspection.format_of(home / DATABASE)
    with running(home):
        add_migration(monkeypatch, home, "op.execute('DELETE FROM entry')")
        with pytest.raises(StorageError, match="Stop it first"):
            totals(home)
    assert totals(home) == [(0, 0, 0, 0)]
    (backup,) = backups.stored(home)
    assert (backup.reason, inspection.format_of(backup.path)) == ("before-upgrade", before)
    assert query(backup.path, "SELECT count(*) FROM entry") == 5


def test_without_a_backup_there_is_no_migration(tmp_path, monkeypatch):
    run_sql(tmp_path, OLDEST)
    (tmp_path / "backups").touch()
    add_migration(monkeypatch, tmp_path, "pass")
    with pytest.raises(StorageError, match="exists"):
        totals(tmp_path)
    assert inspection.format_of(tmp_path / DATABASE) == "0001"


def test_a_backup_beside_a_busy_writer_has_every_acknowledged_score(home, tmp_path):
    with running(home) as app:
        user = User(app).start().play(1)
        writer = threading.Thread(target=lambda: User(app).start().play())
        writer.start()
        run("backup", tmp_path / "copy.db", "--data-dir", home)
        writer.join()
        expected = user.game.totals
    assert {path.name for path in tmp_path.iterdir()} == {home.name, "copy.db"}
    run("restore", tmp_path / "copy.db", "--data-dir", tmp_path / "new")
    assert totals(tmp_path / "new")[:2] == [expected, expected]


def test_backup_takes_a_folder_or_nothing_and_overwrites_nothing(home, tmp_path):
    assert run("backup", "--data-dir", home).endswith(f"{backups.stored(home)[0].path}\n")
    run("backup", tmp_path, "--data-dir", home)
    (copy,) = tmp_path.glob("*-manual.db")
    for taken in (copy, home / DATABASE):
        assert "is there already" in refusal("backup", taken, "--data-dir", home)
    assert "No such file" in refusal("backup", tmp_path / "no" / "x.db", "--data-dir", home)
    assert "no scorebook in" in refusal("backup", "--data-dir", tmp_path / "typo")
    assert not (tmp_path / "typo").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize("was_killed", [False, True])
def test_scores_can_be_taken_off_a_read_only_disk(was_killed):
    with TemporaryDirectory() as place:  # tmp_path is closed to other users
        home, stick = Path(place, "home"), Path(place, "stick")
        with running(Path(place, "live")) as app:
            User(app).start().play(1)
            if was_killed:  # so that the scores are only in the write-ahead log
                shutil.copytree(app.instance_path, home, ignore=shutil.ignore_patterns("*-shm"))
        if not was_killed:
            shutil.copytree(app.instance_path, home, ignore=shutil.ignore_patterns("lock"))
        stick.mkdir()
        for path, mode in {Path(place): 0o755, stick: 0o777, home: 0o555}.items():
            path.chmod(mode)
        for path in home.iterdir():
            path.chmod(0o444)
        with as_a_plain_user():
            run("backup", stick / "copy.db", "--data-dir", home)
        assert query(stick / "copy.db", "SELECT count(*) FROM entry") == 5


@contextmanager
def as_a_plain_user():
    """Root may write to a read-only folder."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


def test_scores_can_be_taken_off_a_full_disk(home, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=10**9, free=0))
    for name in (f"{DATABASE}-shm", "lock-journal"):  # SQLite can write to neither
        (home / name).symlink_to(tmp_path / "nowhere" / name)
    run("backup", tmp_path / "copy.db", "--data-dir", home)
    assert inspection.count_games(tmp_path / "copy.db") == 1
    assert "Ana" in run("export", "--data-dir", home)
    assert "is full. Make room" in refusal(*SERVE, "--data-dir", home)


def test_an_export_writes_nothing_in_the_data_folder_even_of_an_old_format(tmp_path):
    run_sql(tmp_path, OLDEST)
    before = (tmp_path / DATABASE).read_bytes()
    exported = archive.read(output("export", "--data-dir", tmp_path)).games
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
    assert [saved.game.totals for saved in exported] == totals(tmp_path)
    assert archive.read(output("export", "--data-dir", tmp_path)).games == exported


def test_a_restore_can_itself_be_taken_back(home):
    first = backups.back_up(home)
    start_a_game(home)
    assert "Restored 1 game" in run("restore", first, "--data-dir", home)
    assert totals(home) == [(0, 25, 80, 35)]
    run("restore", backups.stored(home)[0].path, "--data-dir", home)
    assert totals(home) == [(0, 25, 80, 35), (0, 0, 0, 0)]


def test_a_backup_of_the_oldest_format_is_restored_and_upgraded(home, tmp_path):
    run_sql(tmp_path, OLDEST)
    run("restore", tmp_path / DATABASE, "--data-dir", home)
    assert totals(home) == [(210, 285, 265, 315), (0, 0, 0, 0), (35, -25)]


def test_restore_refuses_while_a_server_runs_but_not_once_it_is_killed(home):
    backup = backups.back_up(home)
    with QuickServer(home):
        start_a_game(home)
        assert "Stop it first" in refusal("restore", backup, "--data-dir", home)
    assert inspection.log_of(home / DATABASE).stat().st_size  # it must not spoil the restored file
    run("restore", backup, "--data-dir", home)
    assert len(totals(home)) == 1
    assert inspection.count_games(backups.stored(home)[0].path) == 2


@pytest.mark.parametrize("fault", FAULTS)
def test_an_unfit_database_is_refused_untouched_and_can_be_replaced(home, fault):
    spoil, words = FAULTS[fault]
    backup = backups.back_up(home)
    spoil(home / DATABASE)
    before = {path: path.read_bytes() for path in home.iterdir() if path.is_file()}
    line = refusal(*SERVE, "--data-dir", home)
    assert words in line
    assert (f'restore "{backup}"' in line) == (words == "damaged")
    assert {path: path.read_bytes() for path in home.iterdir() if path.is_file()} == before

    former = backups.restore(home, backup)
    assert totals(home) == [(0, 25, 80, 35)]
    if "damaged" in former.name:
        assert former.read_bytes() == before[home / DATABASE]


@pytest.mark.parametrize("fault", FAULTS)
def test_an_unfit_file_is_not_restored(home, tmp_path, fault):
    spoil, words = FAULTS[fault]
    spoil(backups.back_up(home, tmp_path / DATABASE))
    before = (home / DATABASE).read_bytes()
    line = refusal("restore", tmp_path / DATABASE, "--data-dir", home)
    assert ("not a backup" if fault in ("text", "emptied") else words) in line
    assert (home / DATABASE).read_bytes() == before
    assert not list(home.rglob("*.part*"))


def test_a_damaged_database_never_becomes_a_backup(home):
    wipe_page(home / DATABASE, "seat")
    with pytest.raises(StorageError, match="damaged"):
        backups.make_if_due(home, "daily")
    assert list((home / "backups").iterdir()) == []


def test_a_backup_with_any_bytes_changed_is_restored_or_refused_in_one_line(home, tmp_path):
    sound, dice, lines = backups.back_up(home).read_bytes(), random.Random(3), []
    for _ in range(100):
        data = bytearray(sound)
        for _ in range(3):
            data[dice.randrange(dice.choice([120, 4096, len(data)]))] = dice.randrange(256)
        (tmp_path / "copy.db").write_bytes(data)
        try:
            backups.restore(tmp_path / "new", tmp_path / "copy.db")
        except StorageError as error:
            lines.append(str(error))
    assert len(lines) > 20
    assert not any("\n" in line for line in lines)
