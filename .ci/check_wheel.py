"""Install the wheel far from the checkout, and check that it serves a game's first pages."""

import os
import re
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

    assert b"No games yet" in get(link)
    files = re.findall(r'"(/static/[^"]+)"', get("/new").decode())
    assert files
    assert all(get(url) for url in files)


with tempfile.TemporaryDirectory() as folder:
    home = Path(folder)
    command = [install(home), "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    env = {"PATH": os.environ["PATH"], "HOME": folder, "PYTHONUTF8": "1"}
    with subprocess.Popen(command, cwd=home, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            browse(next(line for line in server.stdout if "?code=" in line).split()[-1])
        finally:
            server.terminate()
    assert (home / ".local/share/scorekeeper/scorekeeper.db").exists()
print("The installed wheel runs, and keeps its data in the user's own folder.")
