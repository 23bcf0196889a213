"""How files are being read: what the person has chosen, and what there is to ask or to say.

Each guess goes through `role` or `ask` under a key, so a choice under that key replaces it. The
choices are plain text, and come from the preview's form or from the command's flags.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from scorekeeper.exchange import FileError
from scorekeeper.rules.house_rules import HouseRules

T = TypeVar("T")


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    answers: Mapping[str, str]  # the words for each


@dataclass
class Reading:
    rules: Mapping[str, HouseRules]  # those that the person can choose, by their refs
    choices: Mapping[str, str] = field(default_factory=dict)
    progress: Callable[[int, int], None] | None = None
    questions: dict[str, Question] = field(default_factory=dict)  # also those that are answered
    problems: list[str] = field(default_factory=list)  # each keeps a game from being read
    notes: list[str] = field(default_factory=list)
    roles: dict[str, str] = field(default_factory=dict)  # of rows and columns, as they were read
    undated: set[str] = field(default_factory=set)  # the keys of games
    sheet: int = 0  # counts the files and worksheets, for the keys of their rows and columns
    _place: str = ""

    @property
    def unanswered(self) -> list[Question]:
        return [q for q in self.questions.values() if self.choices.get(q.key) not in q.answers]

    def role(self, key: str, guess: str, possible: Collection[str]) -> str:
        chosen = self.choices.get(key, "")
        self.roles[key] = role = chosen if chosen in possible else guess
        return role

    def ask(self, key: str, text: str, answers: Mapping[str, str]) -> str:
        """Until it is answered, the first answer stands in, and nothing can be saved."""
        self.questions.setdefault(key, Question(key, self._place + text, answers))
        chosen = self.choices.get(key, "")
        return chosen if chosen in answers else next(iter(answers))

    def note(self, text: str) -> None:
        self.notes.append(self._place + text)

    @contextmanager
    def within(self, place: str = "") -> Iterator[None]:
        """Put the name of a file or worksheet before what is said. A FileError is a problem."""
        outer = self._place
        self._place += f"{place}: " * bool(place)
        try:
            yield
        except FileError as error:
            self.problems.append(f"{self._place}{error}")
        finally:
            self._place = outer

    def counting(self, games: Collection[T]) -> Iterator[T]:
        """Each in turn, reporting progress."""
        for done, game in enumerate(games, 1):
            yield game
            if self.progress:
                self.progress(done, len(games))
