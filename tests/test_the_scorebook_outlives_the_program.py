import errno
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scorekeeper.cli import location
from scorekeeper.cli.serving import folder_to_serve
from scorekeeper.storage import backups, inspection
from scorekeeper.storage.folder import DATABASE
from tests.command import run
from tests.server import environment
from tests.web.user import User, running

ROOT = Path(__file__).parent.parent
STORE = "Packages/PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0/LocalCache/Local/scorekeeper"


@pytest.fixture
def download(tmp_path, monkeypatch):
    """The program's folder, for a user whose home is tmp_path."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("SCOREKEEPER_DATA_DIR", raising=False)
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "Local" / name)
    monkeypatch.setattr(location, "PROGRAM", tmp_path / "Scorekeeper-new")
    (location.PROGRAM / "instance").mkdir(parents=True)
    return location.PROGRAM


@pytest.fixture
def usual(download, tmp_path):
    return tmp_path / "Local" / "scorekeeper"


def play_in(folder):
    with running(folder) as app:
        User(app).start()
    return folder


def test_only_a_checkout_starts_a_scorebook_in_instance(download, usual):
    assert folder_to_serve(None) == usual
    (download / ".git").mkdir()
    assert folder_to_serve(None) == download / "instance"
    (download / ".venv").mkdir()
    (download / ".venv" / "launched").touch()
    assert folder_to_serve(None) == usual
    assert play_in(download / "instance") == folder_to_serve(None)


def test_a_scorebook_in_a_download_is_found_and_moved_whole_at_the_next_start(download, usual):
    backups.back_up(play_in(download / "instance"))
    code = (download / "instance" / "household-code").read_text()
    assert "Ana" in run("export")
    assert not usual.exists()

    assert folder_to_serve(None) == usual
    shutil.rmtree(download)
    assert "Ana" in run("export")
    assert (len(backups.stored(usual)), (usual / "household-code").read_text()) == (1, code)


def test_a_new_download_takes_the_scores_from_an_old_one_but_not_from_a_checkout(usual, tmp_path):
    old = play_in(tmp_path / "scorekeeper-0.2.0" / "instance")
    checkout = play_in(play_in(tmp_path / "scorekeeper" / "instance"))
    (checkout.parent / ".git").mkdir()
    assert folder_to_serve(None) == usual
    assert (inspection.count_games(usual / DATABASE), old.exists()) == (1, False)


def test_it_is_still_used_where_it_cannot_be_moved(download, usual, monkeypatch):
    def another_disk(*_):
        raise OSError(errno.EXDEV, "Invalid cross-device link")

    instance = play_in(download / "instance")
    assert folder_to_serve(instance) == instance  # it was asked for by name
    with running(instance):
        assert folder_to_serve(None) == instance
    monkeypatch.setattr(Path, "rename", another_disk)
    assert folder_to_serve(None) == instance


def test_no_scorebook_replaces_another_and_each_is_named(download, usual, tmp_path, capsys):
    instance, older = download / "instance", tmp_path / "scorekeeper-0.2.0" / "instance"
    for folder in (instance, usual, older):
        play_in(folder)
    assert folder_to_serve(None) == instance
    said = capsys.readouterr().out
    assert [str(folder) in said for folder in (instance, usual, older)] == [False, True, True]
    assert inspection.count_games(usual / DATABASE) == 1


@pytest.mark.parametrize("was_diverted", [False, True])
def test_the_stores_python_keeps_nothing_in_its_package(usual, tmp_path, monkeypatch, was_diverted):
    if was_diverted:
        play_in(usual.parent / STORE)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation")
        assert folder_to_serve(None) == tmp_path / ".scorekeeper"
    play_in(tmp_path / ".scorekeeper")
    assert inspection.count_games(folder_to_serve(None) / DATABASE) == 1 + was_diverted


def test_another_python_takes_the_scorebook_out_of_the_stores_package(usual):
    play_in(usual.parent / STORE)
    assert folder_to_serve(None) == usual
    assert inspection.count_games(usual / DATABASE) == 1


def test_a_backup_inside_the_download_is_not_passed_off_as_safe(download, usual, monkeypatch):
    play_in(usual)
    monkeypatch.chdir(download)
    assert f"{download / 'mine.db'}\nAn upgrade may delete" in run("backup", "mine.db")
    assert "upgrade" not in run("backup", "../mine.db")


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_the_launcher_takes_the_callers_paths_and_gives_advice_that_runs(tmp_path):
    def shell(line):
        done = subprocess.run(
            line, shell=True, cwd=tmp_path, env=environment(), capture_output=True, text=True
        )
        return done.stdout + done.stderr

    installed = tmp_path / "Álvaro Ruiz"
    (installed / ".venv" / "bin").mkdir(parents=True)
    for name in ("Scorekeeper.command", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, installed)
    (installed / "scorekeeper").symlink_to(ROOT / "scorekeeper")
    (installed / ".venv/bin/python").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"')
    (installed / ".venv/bin/python").chmod(0o700)
    shell("cd Á* && cat pyproject.toml requirements.lock > .venv/launched")

    backups.back_up(play_in(tmp_path / "scores"))
    assert str(tmp_path / "mine.db") in shell("Á*/*.command backup mine.db --data-dir scores")
    (tmp_path / "scores" / DATABASE).write_text("Dear diary. " * 100)
    advice = shell("Á*/*.command export --data-dir scores").split("`")[1]
    assert "Scorekeeper.command" in advice
    assert "Restored 1 game" in shell(advice)
