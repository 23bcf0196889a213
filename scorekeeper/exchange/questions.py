"""A file that can be read two ways is never guessed at."""

from datetime import date

from scorekeeper.exchange import FileError


def in_full(day: date) -> str:
    """2 April 2025, which can be read only one way."""
    return f"{day.day} {day:%B %Y}"


class TwoWaysError(FileError):
    """The message is a question. Read the file again with the option `option` true or false."""

    option: str
    answers: tuple[str, str]  # in words, and as flags of the command: true first
    flags: tuple[str, str]


class RunningTotalsError(TwoWaysError):
    option = "running_totals"
    answers = ("Running totals", "Each round’s score")
    flags = ("--running-totals", "--per-round")

    def __init__(self, example: str) -> None:
        super().__init__(f"Are {example} running totals, or each round’s score?")


class DateOrderError(TwoWaysError):
    option = "day_first"
    flags = ("--day-first", "--month-first")

    def __init__(self, example: str, by_day: date, by_month: date) -> None:
        first, second = in_full(by_day), in_full(by_month)
        super().__init__(f"Is {example} {first} or {second}?")
        self.answers = (first, second)
