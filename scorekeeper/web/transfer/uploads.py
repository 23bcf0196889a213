"""Files that wait in memory between an import's preview and its saving."""

import threading

from scorekeeper.exchange import FileError
from scorekeeper.scorebook.stored_games import new_key

Files = list[tuple[str, bytes]]  # each with its name
MOST_HELD = 5  # previews that nobody saved make way for newer ones

_held: dict[str, Files] = {}
_lock = threading.Lock()


def hold(files: Files) -> str:
    """Returns the key to fetch them by."""
    with _lock:
        _held[key := new_key()] = files
        for old in list(_held)[:-MOST_HELD]:
            del _held[old]
    return key


def fetch(key: str) -> Files:
    if not (files := _held.get(key)):
        raise FileError("That import is done, or out of date. Choose the file again.")
    return files


def drop(key: str) -> None:
    with _lock:
        _held.pop(key, None)
