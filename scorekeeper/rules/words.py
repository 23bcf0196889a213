"""Small pieces of English that rules and pages share."""

from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"


def counted(number: int, noun: str) -> str:
    """1 card, 2 cards."""
    return f"{number} {plural(number, noun)}"


def signed(points: int) -> str:
    """+10, −50."""
    return f"{points:+}".replace("-", "−")


def listed(items: Iterable[str]) -> str:
    """Ana, Ben and Cy."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
