"""Install it as users do, from the wheel and by the launcher, and check that it serves pages."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent


def install(home: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", home, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "venv"], check=True)
    pinned = ["--constraint", ROOT / "requirements.lock", *home.glob("*.whl")]
    subprocess.run([*pip, "--python", home / "venv", "install", *pinned], check=True)
    return home / "venv" / "bin" / "scorekeeper"


def browse(link: str) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def get(url: str) -> bytes:
        with browser.open(urljoin(link, url), timeout=30) as response:
            return response.read()

    assert b"New game" in get(link)
    files = re.findall(r'(?:src|href)="(/static/[^"]+)"', get("/new").decode())
    assert files
    assert all(get(url) for url in files)


def serve(home: Path, *command: str | Path) -> str:
    """What it printed before the link. The scores must go to the user's own folder."""
    env = {key: value for key, value in os.environ.items() if not key.startswith("SCOREKEEPER_")}
    env |= {"XDG_DATA_HOME": str(home / "data"), "PYTHONUTF8": "1"}
    args, said = [*command, "--host", "127.0.0.1", "--port", "0", "--no-browser"], ""
    with subprocess.Popen(args, cwd=home, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            while "?code=" not in (line := next(server.stdout)):
                said += line
            browse(line.split()[-1])
        finally:
            server.terminate()
    assert (home / "data/scorekeeper/scorekeeper.db").exists()
    shutil.rmtree(home / "data")
    return said


def write_site(home: Path, command: Path) -> None:
    """The static site must have every file that its page names, and make no scorebook."""
    site, data = home / "site", home / "unused"
    subprocess.run([command, "site", site, "--data-dir", data], cwd=home, check=True)
    files = re.findall(r'(?:src|href)="([^"]+)"', (site / "index.html").read_text("utf-8"))
    assert files
    assert all((site / name).stat().st_size for name in [*files, "worker.js"])
    assert not data.exists()


with tempfile.TemporaryDirectory() as folder:
    home = Path(folder)
    command = install(home)
    serve(home, command)
    write_site(home, command)

    download = home / "Zoë's card games"
    shutil.copytree(ROOT, download, ignore=shutil.ignore_patterns(".*", "instance", "node_modules"))
    launcher = "sh", download / "Scorekeeper.command"
    assert "Installing" in serve(home, *launcher)
    assert "Installing" not in serve(home, *launcher)
    # Python 3.11 reads a .pth file in the locale's encoding, and dies on some accents in it.
    assert all(path.read_bytes().isascii() for path in download.glob(".venv/lib/*/*/*.pth"))
    with (download / "requirements.lock").open("a") as lock:
        lock.write("# a later release\n")
    assert "Installing" in serve(home, *launcher)
print("The wheel and the launcher both run, and keep the scores in the user's own folder.")
