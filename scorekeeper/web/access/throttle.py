"""Slows the guessing of the household code."""

import threading
from time import monotonic

WINDOW_SECONDS = 60
GUESSES_PER_ADDRESS = 10
GUESSES_IN_ALL = 100


class Throttle:
    def __init__(self) -> None:
        self._guesses: list[tuple[float, str]] = []
        self._lock = threading.Lock()

    def allows(self, address: str) -> bool:
        with self._lock:
            now = monotonic()
            self._guesses = [(at, who) for at, who in self._guesses if now - at < WINDOW_SECONDS]
            own = sum(who == address for _, who in self._guesses)
            if len(self._guesses) >= GUESSES_IN_ALL or own >= GUESSES_PER_ADDRESS:
                return False
            self._guesses.append((now, address))
            return True

    def forgive(self, address: str) -> None:
        """Do not count this address's last guess, which was right."""
        with self._lock:
            if mine := [guess for guess in self._guesses if guess[1] == address]:
                self._guesses.remove(mine[-1])
