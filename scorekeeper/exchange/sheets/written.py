"""One game as a sheet has it, always the same way up: a line a round, and a cell a player."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from scorekeeper.exchange.sheets.dates import is_only_a_date
from scorekeeper.exchange.sheets.grid import OUT, Cell, Score
from scorekeeper.exchange.sheets.labels import hint, names_a_round
from scorekeeper.exchange.sheets.scores import read_score

SKIP = {"skip": "Leave it out"}  # an answer to any question about a game


class Line(NamedTuple):
    label: str
    cells: list[Cell]
    key: str = ""  # of the row or column that it is
    role: str = "round"  # or "bonus", "total" or "winner"
    winner: str = ""  # whom it names

    @property
    def scores(self) -> list[Score]:
        return [read_score(cell.text) for cell in self.cells]

    @property
    def is_played(self) -> bool:
        """Whether it has points, or one mark alone. A formula's zeros are no round."""
        written = [read_score(cell.text) for cell in self.cells if cell.text]
        return len(written) == 1 or any(score not in (0, OUT) for score in written)


@dataclass(frozen=True)
class Written:
    id: str  # for the keys of the choices about it
    names: list[Cell]
    keys: list[str]  # of the column or row of each name
    lines: list[Line]
    lines_are: Literal["rounds", "games", ""]  # as far as the sheet's words say
    claims: list[str]  # cells that may name its winner
    row: int
    date: Cell | None
    place: str
    note: str
    heading: str = ""  # the words above it

    @property
    def title(self) -> str:
        """The label of a line of final totals, such as “Easter”, or else the heading."""
        label = "" if self.rounds[1:] else self.rounds[0].label
        is_telling = not (names_a_round(label) or hint(label) or is_only_a_date(label))
        return label if label and is_telling else self.heading

    @cached_property
    def rounds(self) -> list[Line]:
        """Its rounds or, if it has only totals, the last line of those."""
        rounds = [line for line in self.lines if line.role == "round"]
        return rounds or [line for line in self.lines if line.role == "total"][-1:]

    @cached_property
    def scores(self) -> list[list[Score]]:
        return [line.scores for line in self.rounds if line.is_played]

    def among(self, seats: list[int]) -> Self:
        if len(seats) == len(self.names):
            return self
        return replace(
            self,
            names=[self.names[seat] for seat in seats],
            keys=[self.keys[seat] for seat in seats],
            lines=[line._replace(cells=[line.cells[s] for s in seats]) for line in self.lines],
        )
