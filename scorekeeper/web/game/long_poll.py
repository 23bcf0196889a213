"""Long polls: a phone's request waits here until its game changes.

Each waiting request holds a server thread, so only some may wait. The rest are told to ask
again, which leaves threads free for those who write. A stream could not give its thread back.
"""

import threading
from time import monotonic
from weakref import WeakValueDictionary

from flask import Flask, Response, current_app, request

HOLD_SECONDS = 20
SLOTS = 24
RETRY_SECONDS = 1, 5  # soonest and latest
RETRY_SPACING = 0.025


class Bells:
    def __init__(self) -> None:
        self._bells: WeakValueDictionary[str, threading.Event] = WeakValueDictionary()
        self._lock = threading.Lock()
        self._waiting = 0
        self._last_turn = 0.0
        self._closed = False

    def of(self, key: str) -> threading.Event:
        """Take the bell before reading the game, so that no change can slip in between."""
        with self._lock:
            return self._bells.setdefault(key, threading.Event())

    @property
    def full(self) -> bool:
        return self._closed or self._waiting >= SLOTS

    def wait(self, bell: threading.Event) -> bool:
        """False at once if there is no room to wait."""
        with self._lock:
            if self.full:
                return False
            self._waiting += 1
        try:
            bell.wait(HOLD_SECONDS)
        finally:
            with self._lock:
                self._waiting -= 1
        return True

    def next_turn(self) -> int:
        """In how many milliseconds to ask again. A crowd is spread out, so that writes go first."""
        with self._lock:
            now, (soonest, latest) = monotonic(), RETRY_SECONDS
            delay = min(max(self._last_turn + RETRY_SPACING - now, soonest), latest)
            self._last_turn = now + delay
        return round(delay * 1000)

    def ring(self, key: str) -> None:
        with self._lock:
            if bell := self._bells.pop(key, None):
                bell.set()

    def ring_all(self, *, closing: bool = False) -> None:
        with self._lock:
            self._closed, keys = closing, list(self._bells)
        for key in keys:
            self.ring(key)


def install(app: Flask) -> None:
    app.extensions["bells"] = Bells()
    app.after_request(_ring)


def bells(app: Flask = current_app) -> Bells:
    found: Bells = app.extensions["bells"]
    return found


def _ring(response: Response) -> Response:
    """Whatever is done to a game is done by a POST to one of its addresses."""
    key = (request.view_args or {}).get("key")
    if key and request.method == "POST" and response.status_code < 400:
        bells().ring(key)
    return response
