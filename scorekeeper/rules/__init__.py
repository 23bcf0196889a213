"""The game itself: frozen dataclasses and pure functions, on the standard library alone."""
