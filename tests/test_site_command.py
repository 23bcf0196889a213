import re
from dataclasses import replace

import pytest

from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook import rulebook
from tests.command import refusal, run
from tests.web.user import running
from tests.worked_game import DATA


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_DATA_DIR", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def site(tmp_path):
    return tmp_path / "public" / "cards"


def contents(folder):
    files = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_page_names_only_its_own_files_and_no_scorebook_is_made(site, home):
    run("site", site, "--rules", "carioca")
    files = contents(site)
    named = re.findall('(?:src|href)="([^"]+)"', files["index.html"].decode())
    assert len(named) == 5
    assert set(named) <= set(files)
    assert b"Content-Security-Policy" in files["index.html"]
    assert not home.exists()


def test_saved_rules_go_in_and_nothing_else_of_the_scorebook(site, home, tmp_path):
    run("site", tmp_path / "before")
    run("import", DATA / "archive-3.json")
    with running(home) as app, app.app_context():
        rulebook.save(replace(SHANGHAI, name="Cabin </script> rules", penalty_cards=1))
        secrets = [app.config["HOUSEHOLD_CODE"], app.config["SECRET_KEY"]]
    run("site", site)
    assert contents(site) == contents(tmp_path / "before")

    assert "with Cabin </script> rules" in run("site", site, "--rules", "cabin </script> RULES")
    everything = b"".join(contents(site).values())
    assert rb"Cabin \u003c/script\u003e rules" in everything
    assert not [word for word in ('"Ana"', *secrets) if word.encode() in everything]


def test_unknown_rules_are_refused_with_those_that_there_are(site, home):
    assert re.search("called Ours. Choose from: Shanghai", refusal("site", site, "--rules", "Ours"))
    assert not site.exists()
    assert not home.exists()


def test_it_replaces_its_own_files_and_leaves_none_behind(site, tmp_path):
    run("site", site, "--rules", "Rummy")
    (site / "worker.js").unlink()
    (site / "static" / ".DS_Store").touch()
    run("site", site)
    run("site", tmp_path / "fresh")
    assert contents(site) == contents(tmp_path / "fresh")
    assert len(list((site / "static").iterdir())) == 1


@pytest.mark.parametrize(
    ("is_site", "other"), [(False, "index.html"), (True, "notes.txt"), (True, "static/photo.jpg")]
)
def test_a_folder_with_other_files_is_left_as_it_is(site, is_site, other):
    site.mkdir(parents=True)
    if is_site:
        run("site", site)
    (site / other).write_text("mine")
    before = contents(site)
    assert "has other files" in refusal("site", site, "--rules", "Rummy")
    assert contents(site) == before


def test_a_file_is_not_taken_for_the_folder(tmp_path):
    (tmp_path / "site").write_text("mine")
    assert "cannot write the site" in refusal("site", tmp_path / "site")
