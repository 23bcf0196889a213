"""Long polls: a phone's request waits here until its game changes.

Each waiting request holds a server thread, so only some may wait. The rest are told to ask
again, which leaves threads free for those who write. A stream could not give its thread back.
"""

import threading
from weakref import WeakValueDictionary

from flask import Flask, Response, current_app, request

HOLD_SECONDS = 20
SLOTS = 24
RETRY_MS = 1000


class Polls:
    def __init__(self) -> None:
        self._changes: WeakValueDictionary[str, threading.Event] = WeakValueDictionary()
        self._lock = threading.Lock()
        self._slots = threading.Semaphore(SLOTS)
        self._closed = False

    def next_change(self, key: str) -> threading.Event:
        """The game's next change. Take it before reading the game, so that none is missed."""
        with self._lock:
            return self._changes.setdefault(key, threading.Event())

    def wait(self, change: threading.Event) -> bool:
        """Wait for the change. Returns False at once if too many requests wait already."""
        if self._closed or not self._slots.acquire(blocking=False):
            return False
        change.wait(HOLD_SECONDS)
        self._slots.release()
        return True

    def wake(self, key: str) -> None:
        with self._lock:
            if change := self._changes.pop(key, None):
                change.set()

    def wake_all(self, *, closing: bool = False) -> None:
        with self._lock:
            self._closed, keys = closing, list(self._changes)
        for key in keys:
            self.wake(key)


def install(app: Flask) -> None:
    app.extensions["polls"] = Polls()
    app.after_request(_wake)


def polls(app: Flask = current_app) -> Polls:
    found: Polls = app.extensions["polls"]
    return found


def _wake(response: Response) -> Response:
    """Wake the polls of a game after any POST to one of its addresses."""
    key = (request.view_args or {}).get("key")
    if key and request.method == "POST" and response.status_code < 400:
        polls().wake(key)
    return response
