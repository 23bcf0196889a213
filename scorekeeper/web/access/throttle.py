"""Slows the guessing of the household code."""

import threading
from time import monotonic


class Throttle:
    """Allows each address ten guesses a minute, and all of them together a hundred."""

    def __init__(self) -> None:
        self._guesses: list[tuple[float, str]] = []
        self._lock = threading.Lock()

    def allows(self, address: str) -> bool:
        with self._lock:
            now = monotonic()
            self._guesses = [(at, who) for at, who in self._guesses if now - at < 60]
            if len(self._guesses) >= 100 or sum(who == address for _, who in self._guesses) >= 10:
                return False
            self._guesses.append((now, address))
            return True

    def forgive(self, address: str) -> None:
        """The last guess was right. A full table signing in is no attack."""
        with self._lock:
            if mine := [guess for guess in self._guesses if guess[1] == address]:
                self._guesses.remove(mine[-1])
