"""Files that wait in the data folder between an import's preview and its saving."""

import base64
import json
import re
import threading
from pathlib import Path

from flask import current_app

from scorekeeper.exchange import FileError
from scorekeeper.scorebook.stored_games import new_key

MOST_HELD = 5  # previews that nobody saved make way for newer ones

_lock = threading.Lock()


def hold(files: list[tuple[str, bytes]]) -> str:
    """Gives the key to fetch them by. Raises FileError."""
    key = new_key()
    content = json.dumps([(name, base64.b64encode(data).decode()) for name, data in files])
    try:
        with _lock:
            _path(key).parent.mkdir(mode=0o700, exist_ok=True)
            held = sorted(_path(key).parent.glob("*.json"), key=lambda path: path.stat().st_mtime)
            for path in held[: 1 - MOST_HELD]:
                path.unlink()
            _path(key).write_text(content, encoding="ascii")
    except OSError as error:
        raise FileError(f"The computer that keeps the scores says: {error.strerror}.") from None
    return key


def fetch(key: str) -> list[tuple[str, bytes]]:
    """Raises FileError."""
    try:
        files = json.loads(_path(key).read_bytes())
    except FileNotFoundError:
        raise FileError("That import is done, or out of date. Choose the file again.") from None
    return [(name, base64.b64decode(data)) for name, data in files]


def drop(key: str) -> None:
    with _lock:
        _path(key).unlink(missing_ok=True)


def _path(key: str) -> Path:
    return Path(current_app.instance_path, "uploads", f"{re.sub('[^0-9a-f]', '', key[:64])}.json")
