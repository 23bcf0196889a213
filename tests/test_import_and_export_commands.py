import csv
import errno
import io
import sqlite3
from contextlib import closing

import pytest

from scorekeeper import cli
from scorekeeper.exchange import archive
from scorekeeper.storage import inspection
from scorekeeper.storage.folder import DATABASE
from tests.command import output, refusal, run
from tests.web.user import User, running, text_of
from tests.worked_game import DATA

ARCHIVE = DATA / "archive-1.json"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_DATA_DIR", str(tmp_path / "home"))
    return tmp_path / "home"


def count(home):
    return inspection.count_games(home / DATABASE)


def test_a_dry_run_shows_the_same_and_saves_nothing_and_a_repeat_adds_nothing(home):
    dry = run("import", ARCHIVE, "--dry-run").splitlines()
    assert "Ana 210, Cy 265, Ben 285, Dee 315" in dry[0]
    assert not home.exists()
    assert run("import", ARCHIVE).splitlines() == [*dry[:-1], "Saved."]
    assert run("import", ARCHIVE).startswith("No new games.")
    assert count(home) == 4


def test_one_bad_file_stops_them_all(home, tmp_path):
    (tmp_path / "cut.json").write_bytes(ARCHIVE.read_bytes()[:-99])
    assert "cut.json: The archive is cut short" in refusal("import", ARCHIVE, tmp_path / "cut.json")
    assert f"cannot read {tmp_path / 'no.csv'}" in refusal("import", ARCHIVE, tmp_path / "no.csv")
    assert count(home) == 0


def test_a_database_that_fails_gets_one_line(home):
    with running(home), closing(sqlite3.connect(home / DATABASE)) as connection:
        connection.execute(
            "CREATE TRIGGER full BEFORE INSERT ON result BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
    assert refusal("import", ARCHIVE).endswith("nothing was changed. The database says: full.")
    with running(home), closing(sqlite3.connect(home / DATABASE)) as connection:
        for table in ("game", "entry", "player", "house_rules"):
            assert connection.execute(f"SELECT * FROM {table}").fetchall() == []


def test_a_file_that_can_be_read_two_ways_names_the_flags(home, tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("3/4/2020\nRound,Ana,Ben\n1,10,20\n2,30,40\n3,50,60\n")
    wins = ("--answer", "wins=lowest", "--answer", "players=all")
    assert "--day-first or --month-first" in refusal("import", sheet, "--per-round", *wins)
    assert "--running-totals or --per-round" in refusal("import", sheet, "--day-first", *wins)
    for flags, day, totals in [
        (["--per-round", "--day-first"], "3 April", "Ana 90, Ben 120"),
        (["--running-totals", "--month-first"], "4 March", "Ana 50, Ben 60"),
    ]:
        line = run("import", sheet, "--dry-run", *wins, *flags).splitlines()[0]
        assert (line.startswith(day), totals in line) == (True, True)


def test_an_answer_that_no_game_asked_for_holds_for_all_or_is_said_to_be_unused():
    sheet = DATA / "sheets/players-across.csv"
    assert "Dee won" in run("import", sheet, "--dry-run", "--answer", "wins=highest")
    assert "Ben 285. Ana won" in run(
        "import", sheet, "--dry-run", "--answer", "player dee=left out"
    )
    assert "Ana 100" in run("import", sheet, "--dry-run", "--running-totals", "--rules", "Shanghai")
    said = run("import", sheet, "--dry-run", "--answer", "player pot=left out", "--day-first")
    assert '--answer "player pot=left out" was not used' in said
    assert "--day-first was not used" in said


def test_a_suggested_answer_is_quoted_for_any_shell(tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text('Ana,Ben,Cy,"$t%k""e!"\n0,25,40,2\n35,0,50,3\n')
    assert '--answer "player _t_k_e_=left out"' in refusal("import", sheet)
    assert "Ben won" in run("import", sheet, "--answer", "player _t_k_e_=left out")


def test_an_import_reaches_a_backup(home):
    run("import", ARCHIVE)
    assert 4 in [inspection.count_games(path) for path in (home / "backups").glob("*.db")]


def test_the_command_and_the_page_export_the_same(home, tmp_path):
    run("import", ARCHIVE)
    assert archive.read(output("export")) == archive.read(ARCHIVE.read_bytes())
    rows = csv.DictReader(io.StringIO(output("export", "--format", "csv").decode("utf-8-sig")))
    assert sum(int(row["points"]) for row in rows if row["player"] == "Dee") == 315 + 35
    with running(home) as app:
        for format, type in [("json", "application/json"), ("csv", "text/csv")]:
            file = tmp_path / f"export.{format.upper()}"
            file.write_text("An earlier export")
            run("export", file)
            download = User(app).get(f"/export.{format}")
            assert download.data == file.read_bytes() == output("export", "--format", format)
            assert download.mimetype == type
            assert download.headers["Content-Disposition"].startswith("attachment; filename=")
            assert b"Ana" not in app.test_client().get(f"/export.{format}").data


def test_an_export_is_never_empty_by_mistake_and_never_replaces_the_scorebook(home, tmp_path):
    assert "there is no scorebook in" in refusal("export", tmp_path / "all.json")
    run("import", ARCHIVE)
    for name in (DATABASE, "secret-key"):
        assert "must end in .json or .csv" in refusal("export", home / name)
    for place in (tmp_path, tmp_path / "no" / "all.json"):
        assert f"cannot write {place}" in refusal("export", place)
    assert (count(home), list(tmp_path.iterdir())) == (4, [home])


def test_an_export_is_not_named_as_a_format_that_it_is_not(tmp_path):
    run("import", ARCHIVE)
    assert "cannot be a .xlsx file" in refusal("export", tmp_path / "scores.XLSX")
    assert not (tmp_path / "scores.XLSX").exists()


def test_an_export_to_a_disk_that_fills_up_is_not_cut_short_in_silence(monkeypatch):
    class Disk(io.RawIOBase):
        room = 100

        def write(self, data):
            if not self.room:
                raise OSError(errno.ENOSPC, "No space left on device")
            taken, self.room = self.room, 0
            return taken

    run("import", ARCHIVE)
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(Disk(), encoding="utf-8"))
    with pytest.raises(SystemExit, match="cannot write the export: No space left"):
        cli.main(["export"])


def test_the_page_says_when_the_last_backup_was_made(home):
    with running(home) as app:
        assert "There is no backup yet" in text_of(User(app).get("/export"))
        (home / "backups").mkdir()
        for name in ("2026-03-14-193000-daily.db", "2026-03-13-080000-manual.db"):
            (home / "backups" / name).touch()
        assert "made on Sat 14 Mar 2026 at 19:30" in text_of(User(app).get("/export"))
