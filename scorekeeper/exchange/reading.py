"""How files are being read: what the person has chosen, and what there is to ask or to say.

Each guess goes through `role` or `ask` under a key, so a choice under that key replaces it. The
choices are plain text, and come from the preview's form or from the command's flags.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from scorekeeper.exchange import FileError
from scorekeeper.rules.house_rules import HouseRules


class SetAsideError(Exception):
    """What is being read waits for an answer, or the answer was to leave it out."""


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    answers: Mapping[str, str]  # the words for each


@dataclass
class Person:
    """A name in the list of who the players are."""

    label: str
    is_ticked: bool  # before any choice is made
    is_doubted: bool = False


@dataclass
class Reading:
    rules: Mapping[str, HouseRules]  # by their refs. The first that fits a game is taken.
    known_names: Collection[str]  # the name_key of each player that the scorebook knows
    choices: Mapping[str, str]
    questions: dict[str, Question] = field(default_factory=dict)  # also those that are answered
    waiting: set[str] = field(default_factory=set)  # the keys of those that are not
    times_asked: Counter[str] = field(default_factory=Counter)
    used: set[str] = field(default_factory=set)  # the keys of the choices that had a use
    problems: list[str] = field(default_factory=list)  # each keeps a game from being read
    notes: list[str] = field(default_factory=list)
    roles: dict[str, str] = field(default_factory=dict)  # of rows and columns, as they were read
    people: dict[str, Person] = field(default_factory=dict)  # by the key of the choice about each
    undated: set[str] = field(default_factory=set)  # the keys and ids of games that have no year
    is_guessing: bool = False  # whether what is being read rests on an answer not yet given
    sheet: int = 0  # counts the files and worksheets, for the keys of their rows and columns
    _place: str = ""

    @property
    def unanswered(self) -> list[Question]:
        return [question for key, question in self.questions.items() if key in self.waiting]

    def chosen(self, key: str, possible: Collection[str]) -> str:
        """The choice under this key, or "" if there is none or it is not possible."""
        if self.choices.get(key) not in possible:
            return ""
        self.used.add(key)
        return self.choices[key]

    def told(self, key: str, possible: Collection[str]) -> str:
        """The answer to a question that no game raised, which is then meant for all of them."""
        return self.chosen(key, possible) if f"all {key}" in self.choices else ""

    def role(self, key: str, guess: str, possible: Collection[str]) -> str:
        self.roles[key] = role = self.chosen(key, possible) or guess
        return role

    def ask(self, key: str, text: str, answers: Mapping[str, str], meanwhile: str = "") -> str:
        """An answer under the first word of the key holds for all the questions of that kind.

        Until there is an answer, reading goes on with `meanwhile`, so that the other questions are
        found. Without that, and if the answer is "skip", this raises SetAsideError.
        """
        self.questions.setdefault(key, Question(key, self._place + text, answers))
        self.times_asked[key] += 1
        answer = self.chosen(key, answers) or self.chosen(key.split()[0], answers)
        if not answer:
            self.waiting.add(key)
            self.is_guessing, answer = True, meanwhile
        if answer in ("", "skip"):
            raise SetAsideError
        return answer

    def note(self, text: str) -> None:
        if not self.is_guessing:
            self.notes.append(self._place + text)

    @contextmanager
    def within(self, place: str = "") -> Iterator[None]:
        """Put the name of a file or worksheet before what is said. A FileError is a problem,
        unless a guess may have caused it."""
        outer, was_guessing = self._place, self.is_guessing
        self._place = f"{outer}{place}: " if place else outer
        try:
            yield
        except FileError as error:
            if not self.is_guessing:
                self.problems.append(f"{self._place}{error}")
        except SetAsideError:
            pass
        finally:
            self._place, self.is_guessing = outer, was_guessing
