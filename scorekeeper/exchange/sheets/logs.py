"""A sheet's scores as a game's log, under house rules that fit them."""

from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.exchange.made_games import begins_with, own_rules
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.grid import Cell
from scorekeeper.exchange.sheets.layouts import Line
from scorekeeper.exchange.sheets.scores import OUT, Points, Score, per_round, read_score
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.entries import (
    UNKNOWN,
    Adjustment,
    EarlyEnd,
    Entry,
    Hand,
    Join,
    Leave,
    WentOut,
)
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_NAME, MAX_SCORE
from scorekeeper.rules.presets import PRESETS
from scorekeeper.scorebook.players import tidy_name

# Nine rounds of scores do not show that Kalooki was played. Only their contracts could.
_NEVER_ASSUMED = list(PRESETS)[4:]


@dataclass(frozen=True)
class Scored:
    """A game whose cells have been read, though not yet what its numbers mean."""

    names: tuple[str, ...]
    rounds: list[Line]  # those that were played
    stays: list[range]  # which of them each player was dealt in to
    scores: list[list[Score]]
    bonuses: list[tuple[int, Line, list[Score]]]  # each after so many rounds
    totals: list[Cell]
    ranks: list[Line]
    contracts: tuple[Contract, ...]  # of every round, played or not

    def stated(self) -> list[Score]:
        """The sheet's totals, without the bonuses."""
        stated = [read_score(cell.text) for cell in self.totals]
        for _, _, given in self.bonuses:
            pairs = zip(stated, given, strict=False)
            stated = [a - b if isinstance(a, int) and isinstance(b, int) else a for a, b in pairs]
        return stated

    def has_start(self) -> bool:
        """Whether a bonus line gives each latecomer something."""
        late = [seat for seat, stay in enumerate(self.stays) if stay.start]
        return all(any(given[seat] for _, _, given in self.bonuses) for seat in late)

    def points(self, running: bool) -> Points:
        points = per_round(self.scores, running)
        while len(points) > 1 + max(stay.start for stay in self.stays) and not any(points[-1]):
            points.pop()  # a formula carried the running totals on through rounds never played
        return points


def rules_for(
    contracts: tuple[Contract, ...],
    reading: Reading,
    chosen: HouseRules | None,
    *,
    highest_wins: bool = False,
) -> HouseRules:
    """Unless some are chosen, known rules with as many rounds. A shorter game must name its
    contracts to be of them."""
    if chosen and len(contracts) <= (chosen.length or len(contracts)):
        return chosen
    if chosen:
        reading.note(f"A game with more rounds than {chosen.name} has was given rules of its own.")
        return own_rules(contracts, highest_wins=chosen.direction < 0)
    is_named = Contract() not in contracts
    known = sorted(reading.rules.items(), key=lambda item: item[0] not in PRESETS)
    fitting = [
        rules
        for ref, rules in known
        if rules.length and (rules.direction < 0) == highest_wins
        if (is_named or ref not in _NEVER_ASSUMED) and begins_with(rules, contracts)
    ]
    whole = [rules for rules in fitting if rules.length == len(contracts)]
    return (whole or fitting * is_named or [own_rules(contracts, highest_wins=highest_wins)])[0]


def game_of(scored: Scored, running: bool, rules: HouseRules, start: int | None = 0) -> Game:
    """Latecomers take the last seats, so a player's seat need not be their column. With no
    `start`, they get what the house rules give. Raises FileError."""
    columns = sorted(range(len(scored.names)), key=lambda column: scored.stays[column].start)
    points, log = scored.points(running), list[Entry]()
    for at, line in enumerate(points):
        round, marks = at + 1, [scored.scores[at][column] for column in columns]
        stays = [scored.stays[column] for column in columns]
        for seat, stay in enumerate(stays):
            if at == stay.start > 0:
                after = next(other for other in range(seat)[::-1] if at <= stays[other].stop)
                log.append(Join(id=f"in-{seat}", round=round, seat=seat, after=after, points=start))
        log += (
            Leave(id=f"left-{s}", round=round, seat=s) for s, y in enumerate(stays) if at == y.stop
        )
        # Where the winner collects, a mark cannot be a going out, for which the others would pay.
        out = marks.index(OUT) if OUT in marks and rules.direction > 0 else None
        log.append(WentOut(id=f"out-{round}", round=round, seat=UNKNOWN if out is None else out))
        for seat, column in enumerate(columns):
            total = _within_limit(
                line[column], scored.rounds[at].cells[column], scored.names[column]
            )
            if at in stays[seat] and seat != out:
                log.append(Hand(id=f"hand-{round}-{seat}", round=round, seat=seat, total=total))
        log += _bonuses(scored, running, columns, at, len(points))
    game = Game(rules, tuple(scored.names[c] for c in columns), log=tuple(log), buys_known=False)
    return game if game.over else game.plus(EarlyEnd(id="end"))


def _bonuses(
    scored: Scored, running: bool, columns: list[int], at: int, rounds: int
) -> Iterator[Adjustment]:
    """Each goes to the round above it, or the nearest that its player was in."""
    for number, (after, line, given) in enumerate(scored.bonuses):
        if running and after < rounds:
            continue  # the next running total has it
        for seat, column in enumerate(columns):
            stay, points = scored.stays[column], given[column]
            nearest = max(stay.start, min(after, rounds, stay.stop) - 1)
            if isinstance(points, int) and points and at == nearest:
                yield Adjustment(
                    id=f"bonus-{number}-{seat}",
                    round=at + 1,
                    seat=seat,
                    name=tidy_name(line.label)[:MAX_NAME].strip(),
                    points=_within_limit(points, line.cells[column], scored.names[column]),
                )


def _within_limit(points: int, cell: Cell, name: str) -> int:
    if abs(points) > MAX_SCORE:
        raise cell.error(f"is too much: a score lies within ±{MAX_SCORE:,}.", name)
    return points
