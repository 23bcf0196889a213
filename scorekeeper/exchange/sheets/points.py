"""Decide what a game's numbers and blanks mean, as points for each player and round."""

import re
from dataclasses import replace

from scorekeeper.exchange import FileError, logs
from scorekeeper.exchange.made_games import read_names
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets import labels, lines
from scorekeeper.exchange.sheets.grid import MAX_COLUMNS, OUT, Cell, Score, quoted
from scorekeeper.exchange.sheets.scores import are_running, has_outs, is_score, is_sum, steps_of
from scorekeeper.exchange.sheets.stays import Absence, nothings_in, points_in, stays_in
from scorekeeper.exchange.sheets.written import SKIP, Line, Written
from scorekeeper.rules.limits import MAX_NAME, MAX_ROUNDS, MAX_SCORE, MIN_PLAYERS
from scorekeeper.scorebook.players import name_key, tidy_name

NUMBERS = {"per round": "Each round’s score", "running": "Running totals"}
_LARGEST_BONUS = 50
_NOT_A_SCORE = "is not a score. Write a whole number, or “-” for no points."
_TOO_LONG = f"is past a game’s {MAX_ROUNDS} rounds. To part games, number the rounds of each."


class Points:
    def __init__(self, written: Written, reading: Reading, *, others_by_round: bool) -> None:
        """Raises FileError and SetAsideError."""
        self.reading, self.id = reading, written.id
        self.where = f"the game in row {written.row}"
        self.is_final = lines.is_final(written)
        if not MIN_PLAYERS <= len(written.names) <= MAX_COLUMNS:
            read_names(written.names)  # which says that there are too few, or too many
        if len(written.rounds) > MAX_ROUNDS:
            raise written.rounds[MAX_ROUNDS].cells[0].error(_TOO_LONG)
        for line in written.rounds:
            _check(line, written.names)  # so that a mistake is named before anything is asked
        written = replace(written, lines=lines.accounted_for(written, reading))
        self._sort_out(written)
        self._check_numbering(written)
        self.running = not self.is_final and self._are_running(written, others_by_round)
        self.steps = _steps(self.scores) if self.running else self.scores
        self.stays = self._stays([cell.text for cell in written.names])
        if not all(self.stays):
            seats = [seat for seat, stay in enumerate(self.stays) if stay] or [0]
            self._sort_out(written := written.among(seats))
            self.steps = [[line[seat] for seat in seats] for line in self.steps]
            self.stays = [self.stays[seat] for seat in seats]
        self.names = read_names([c._replace(text=labels.name_in(c.text)) for c in written.names])
        self.claimed = _claimed(written, self.names)
        self.each_round = [
            [points_in(n) if at in stay else 0 for n, stay in zip(line, self.stays, strict=True)]
            for at, line in enumerate(self.steps)
        ]

    def ask(self, key: str, text: str, answers: dict[str, str], meanwhile: str = "") -> str:
        return self.reading.ask(key, text, answers | SKIP, meanwhile)

    def _sort_out(self, written: Written) -> None:
        found = [line for line in written.lines if line.role != "winner"]
        roles = [line.role for line in found]
        rounds = [line for line in found if line.role == "round"] or found[-1:]
        if sorted(_numbers(rounds)) == list(range(1, len(rounds) + 1)):
            rounds.sort(key=lambda line: _numbers([line]))
        self.contracts = tuple(labels.contract(line.label) for line in rounds)
        while rounds[1:] and not rounds[-1].is_played:
            rounds.pop()
        self.rounds, self.scores = rounds, [line.scores for line in rounds]
        self.bonuses = [
            (roles[:at].count("round"), line.label, _check(line, written.names))
            for at, line in enumerate(found)
            if line.role == "bonus"
        ]
        self.stated: list[Score] = []  # the sheet's totals, as far as they come from the rounds
        for at, line in enumerate(found):
            # A total in the middle is only a total so far. One on top has every bonus in it.
            if line.role == "total" and ("round" not in roles[at:] or at == 0):
                given = [each.scores for each in found[: at or None] if each.role == "bonus"]
                self.stated = [
                    total - sum(map(points_in, bonuses)) if isinstance(total, int) else total
                    for total, *bonuses in zip(line.scores, *given, strict=True)
                ]

    def _check_numbering(self, written: Written) -> None:
        numbers = _numbers(self.rounds)
        is_late = written.lines_are == "rounds" and numbers[-1] <= 10  # Three Thirteen begins at 3
        skipped = {*range(1, numbers[-1])} - {*numbers}
        if skipped and (numbers[0] == 1 or is_late) and numbers == sorted({*numbers} - {0}):
            text = f"There is no round {min(skipped)} in {self.where}. Is it whole?"
            self.ask("gaps", text, {"keep": "Import it as it is"}, "keep")

    def _are_running(self, written: Written, others_by_round: bool) -> bool:
        key, name = f"numbers {self.id}", written.names[0].text
        proof = are_running(self.scores, self.stated, others_by_round=others_by_round)
        answer = self.reading.chosen(key, NUMBERS) or self.reading.told("numbers", NUMBERS)
        if proof is None and not answer:
            example = ", ".join(line.cells[0].text or "blank" for line in self.rounds[:7])
            text = f"Are {name}’s numbers ({example}) running totals, or each round’s score?"
            steps = _steps(self.scores)
            is_likely = is_sum(self.stated, steps) if self.stated else has_outs(steps)
            answer = self.ask("numbers", text, NUMBERS, "running" if is_likely else "per round")
        self.reading.roles[key] = answer = answer or ("running" if proof else "per round")
        if answer == "running":
            self.reading.note("Scores were read as running totals.")
        return answer == "running"

    def _stays(self, names: list[str]) -> list[range]:
        """The rounds that each player was dealt in to, from 0. Raises FileError."""
        reading, count, asked = self.reading, len(self.steps), set[int]()
        if self.is_final:
            return [range(self._played(*each)) for each in zip(names, *self.steps, strict=True)]
        if reading.told("blanks", ["zero"]):
            return [range(count)] * len(names)

        def choose(absences: list[Absence]) -> Absence | None:
            asked.update(rounds := absences[0].rounds)
            words = [each.in_words(names[each.seat], count) for each in absences]
            ways = dict(zip(map(labels.as_key, words), absences, strict=True))
            answers = {labels.as_key(each): each for each in words} | {"zero": "Nobody"}
            text = (
                f"{names[absences[0].seat]} has no points in {_in_words(rounds)} of {self.where}."
            )
            key = f"blanks {self.id} {rounds.stop} {'+'.join(str(a.seat) for a in absences)}"
            return ways.get(self.ask(key, f"{text} Who was absent?", answers, next(iter(ways))))

        numbers = [str(number) for number in range(1, count + 1)]
        keys = [(f"first {self.id} {name}", f"last {self.id} {name}") for name in names]
        chosen = [[int(reading.chosen(key, numbers) or 0) for key in pair] for pair in keys]
        stays = stays_in(self.steps, choose, chosen)
        for name, stay, (first, last) in zip(names, stays, keys, strict=True):
            reading.roles |= {first: str(stay.start + 1), last: str(stay.stop)}
            if len(stay) < count:
                reading.note(f"{name} played {_in_words(stay)} of {self.where}.")
        for at in range(count):
            if sum(at in stay for stay in stays) < MIN_PLAYERS:
                raise FileError(f"Round {at + 1} of {self.where} needs {MIN_PLAYERS} players.")
            nothings = nothings_in(self.steps, at, stays)
            unsure = (None, OUT) if nothings[1:] else (None,)
            blanks = [seat for seat in nothings if self.scores[at][seat] in unsure]
            if blanks and at not in asked and (nothings[1:] or not has_outs(self.steps)):
                cell = self.rounds[at].cells[blanks[-1]].error("has no score.", names[blanks[-1]])
                self.ask("blanks between", f"{cell} Is it 0?", {"zero": "Yes, 0"}, "zero")
        return stays

    def _played(self, name: str, total: Score) -> bool:
        """Whether someone with this final total was in the game."""
        if total != 0:
            return isinstance(total, int)
        text = f"{quoted(name)} has no points in {self.where}. Did they play?"
        answers = {"absent": "No, they did not play", "played": "Yes, and scored 0"}
        return self.ask("zeros", text, answers, "absent") == "played"

    def result(self, at: int, column: int) -> logs.Result:
        """A bonus goes to the round above it, or else to the nearest that its player was in."""
        stay, marks = self.stays[column], self.steps[at]
        bonuses = {
            (number, label): points
            for number, (after, label, given) in enumerate(self.bonuses)
            if isinstance(points := given[column], int) and points
            if at == max(stay.start, min(after, stay.stop) - 1)
            if not self.running or after >= len(self.each_round)  # the next running total has it
        }
        reason = tidy_name(", ".join(label for _, label in bonuses))[:MAX_NAME].strip()
        outs = nothings_in(self.steps, at, self.stays)
        went_out = column in outs if len(outs) == 1 and marks[outs[0]] != 0 else None
        return logs.Result(self.each_round[at][column], sum(bonuses.values()), went_out, reason)


def _steps(totals: list[list[Score]]) -> list[list[Score]]:
    """Each round's scores. Some keep running totals, and yet write 0 for no points."""
    for line, steps in zip(totals, steps_of(totals), strict=True):
        falls = [-points_in(step) for n, step in zip(line, steps, strict=True) if n == 0 and step]
        if falls and (max(falls) > _LARGEST_BONUS or not all(map(points_in, steps))):
            return _steps([[OUT if n == 0 else n for n in line] for line in totals])
    while totals[1:] and totals[-1] == totals[-2]:  # a formula carried them on
        totals = totals[:-1]
    return steps_of(totals)


def _in_words(rounds: range) -> str:
    if len(rounds) > 1:
        return f"rounds {rounds.start + 1} to {rounds.stop}"
    return f"round {rounds.stop}" if rounds else "no round"


def _check(line: Line, names: list[Cell]) -> list[Score]:
    """The line's scores. Raises FileError for a cell that holds something else."""
    for cell, score, name in zip(line.cells, line.scores, names, strict=True):
        if cell.text and score is None:
            if cell.text.count(",") + cell.text.count(";") > 1:
                raise cell.error("holds several scores. Give each round a cell.", name.text)
            raise cell.error(_NOT_A_SCORE, name.text)
        if isinstance(score, int) and abs(score) > MAX_SCORE:
            raise cell.error(f"is too much: a score lies within ±{MAX_SCORE:,}.", name.text)
    return line.scores


def _numbers(rounds: list[Line]) -> list[int]:
    return [labels.round_number(line.label) or 0 for line in rounds]


def _claimed(written: Written, names: tuple[str, ...]) -> set[str]:
    """Whom the sheet calls the winner: by name, by a rank of 1, or by the only mark."""
    claims = list(written.claims)
    for line in (each for each in written.lines if each.role == "winner"):
        texts = [labels.plain(cell.text) for cell in line.cells]
        claims += texts
        marked = [text not in ("", "0", "no", "false", "-") for text in texts]
        is_first = [bool(re.fullmatch(r"1(st|\.0*)?", text)) for text in texts]
        is_count = labels.hint(line.label) == "winner" and any(
            is_score(text) and text not in ("0", "1", "x", "-") for text in texts
        )
        names_one = any(name_key(name) in text for name in names for text in texts if text[1:])
        if not (is_count or names_one) and (any(is_first) or sum(marked) == 1):
            wins = is_first if any(is_first) else marked
            return {name for name, won in zip(names, wins, strict=True) if won}
    said = name_key(" ".join(claims))
    return {n for n in names if re.search(rf"(?<!\w){re.escape(name_key(n))}(?!\w)", said)}
