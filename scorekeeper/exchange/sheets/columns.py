"""Give each column of a table a role. Numbers decide before words."""

from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise
from statistics import fmean, median

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.dates import has_date
from scorekeeper.exchange.sheets.grid import Row, quoted
from scorekeeper.exchange.sheets.labels import hint, names_a_round, plain, round_number
from scorekeeper.exchange.sheets.roles import COLUMN_ROLES, LEFT_OUT, column_key, row_key
from scorekeeper.exchange.sheets.scores import OUT, is_figure, is_score, is_sum, read_score
from scorekeeper.rules.limits import MIN_PLAYERS

_FACES = {"j": 11, "q": 12, "k": 13}  # a wild rank counts on past 10
_SMALL = 13


class Table:
    def __init__(self, block: Block, columns: range, reading: Reading) -> None:
        self.block, self.header, self.columns, self.reading = block, block.header, columns, reading
        self.rows = [row for row in block.rows if any(map(row.text, columns))]
        self.body = [row for row in self.rows if self._is_plain(row)]
        self.values = {c: [text for row in self.body if (text := row.text(c))] for c in columns}
        self.hints = {column: self._hint(column) for column in columns}
        self.roles: dict[int, str] = {}
        who = self._names_column()
        guesses = self._across() if who is None else self._down(who)
        for column in columns:
            self.roles[column] = reading.role(self.key(column), guesses[column], COLUMN_ROLES)

    def key(self, column: int) -> str:
        return column_key(self.reading, self.header, column)

    def having(self, *roles: str) -> list[int]:
        return [column for column, role in self.roles.items() if role in roles]

    def label(self, row: Row) -> str:
        """Its first word, unless that comes after its numbers and is not its only one."""
        texts = [text for column in self.columns if (text := row.text(column))]
        words = [text for text in texts if not is_score(text) and not has_date(text)]
        return words[0] if words and (len(words) == 1 or not is_score(texts[0])) else ""

    def _is_plain(self, row: Row) -> bool:
        key, label = row_key(self.reading, row.number), self.label(row)
        if key in self.reading.choices or self.reading.roles[key] == "winner":
            return self.reading.roles[key] == "scores"
        is_heading = label and hint(self.header.text(row.texts.index(label))) == hint(label)
        return bool(is_heading) or hint(label) not in ("total", "aside", "winner", "rank", "place")

    def _hint(self, column: int) -> str:
        heading, values = self.header.text(column), self.values[column]
        if hint(heading) == "place" and any(is_figure(text) and len(text) < 5 for text in values):
            return "rank"
        if hint(heading) in ("", "aside") and values and all(map(has_date, values)):
            return "date"
        if not heading and len(values) > 1:
            if all(hint(plain(text).rstrip("#0123456789")) == "game" for text in values):
                return "game"
            if all(has_date(f"{text} 2000") for text in values):
                return "date"  # to be refused, for want of a year
        return hint(heading)

    def _by_hint(self, column: int) -> str:
        said = self.hints[column]
        roles = {"round": "label", "rank": "winner"}
        return roles.get(said, said) if said not in ("", "aside", "score", "player") else LEFT_OUT

    def _has_scores(self, column: int) -> bool:
        """Or else nothing but botched ones."""
        values = self.values[column]
        return bool(values) and (any(map(is_score, values)) or all(map(is_figure, values)))

    def _numbers(self, column: int) -> list[int]:
        scores = (_FACES.get(plain(text)) or read_score(text) for text in self.values[column])
        return [0 if score == OUT else score for score in scores if score is not None]

    def _names_column(self) -> int | None:
        """If the players go down the sheet."""

        def has_names(column: int) -> bool:
            values = self.values[column]
            return 2 * sum(not is_score(t) and not names_a_round(t) for t in values) > len(values)

        chosen = {self.reading.choices.get(self.key(column)): column for column in self.columns}
        if "names" in chosen or "player" in chosen:
            return chosen.get("names")
        named = [c for c in self.columns if self.hints[c] == "player" and has_names(c)]
        headings = list(map(self.header.text, self.columns))
        if not any(headings) or sum(map(names_a_round, headings)) > 1:
            named += [c for c in self.columns if self.hints[c] in ("", "round") and has_names(c)]
        elif not named:  # a row a score: a few names, over and over, each beside its own scores
            named = [c for c in self.columns if has_names(c) and self._is_a_row_a_score(c)]
        return named[0] if named else None

    def _is_a_row_a_score(self, column: int) -> bool:
        others = [c for c in self.columns if c != column and self.hints[c] in ("", "score")]
        scores = [c for c in others if self._has_scores(c) and not self._is_an_index(c)]
        values = self.values[column]
        return not self.hints[column] and len(scores) == 1 and 1 < len(set(values)) < len(values)

    def _is_an_index(self, column: int) -> bool:
        """Whether it numbers games or rounds: it has repeats, and skips no number."""
        numbers = self._numbers(column)
        different = set(numbers)
        return 0 < len(different) < len(numbers) and max(numbers) - min(numbers) < len(different)

    # Players down the sheet

    def _down(self, who: int) -> dict[int, str]:
        roles = {column: self._by_hint(column) for column in self.columns} | {who: "names"}
        free = [c for c in self.columns if c != who and self.hints[c] in ("", "score")]
        rounds = [c for c in free if round_number(self.header.text(c))]
        if len(rounds) > 1:  # whatever follows them is weighed as a bonus, or a total
            last = min([c for c in self.columns if roles[c] == "total" and c > rounds[-1]] or [999])
            rounds += [c for c in free if rounds[0] < c < last and self._has_scores(c)]
            return roles | dict.fromkeys(rounds, "round")
        rounds = [c for c in free if names_a_round(self.header.text(c)) or self._has_scores(c)]
        if len(set(self.values[who])) < len(self.values[who]):
            indexes = [c for c in rounds if self._is_an_index(c) and self.hints[c] != "score"]
            for column in sorted(indexes, key=lambda c: len(list(groupby(self.values[c]))))[::-1]:
                if len(rounds) > 1:
                    varies = "label" not in roles.values() and len(rounds) - len(indexes) <= 1
                    roles[column] = "label" if varies else "game"
                    rounds.remove(column)
                    indexes.remove(column)
        if "label" in roles.values() and len(set(self.values[who])) < len(self.values[who]):
            return roles | self._the_scores_among(rounds)
        is_statistics = 2 * sum(map(self._is_like_a_round, rounds)) <= len(rounds)
        return roles | dict.fromkeys([] if is_statistics else rounds, "round")

    def _the_scores_among(self, columns: list[int]) -> dict[int, str]:
        said = [column for column in columns if self.hints[column] == "score"] or columns
        said = said or [c for c in self.columns if self.hints[c] in ("total", "aside")][-1:]
        if len(said) > 1 and not any(self.key(c) in self.reading.choices for c in said):
            answers = {str(column + 1): quoted(self.header.text(column)) for column in said}
            said = [int(self.reading.ask("scores", "Which column has the scores?", answers)) - 1]
        return dict.fromkeys(said[:1], "round")

    def _is_like_a_round(self, column: int) -> bool:
        """By its heading, or because someone goes out in it."""
        heading = self.header.text(column)
        is_named = self.hints[column] == "score" or names_a_round(heading)
        return is_named or not heading or heading[-1].isdecimal() or 0 in self._numbers(column)

    # Players across the sheet

    def _across(self) -> dict[int, str]:
        roles = {column: self._by_hint(column) for column in self.columns}
        scored = []
        for column in self.columns:
            if self._labels_rounds(column):
                roles[column] = "label"
            elif self.hints[column] in ("date", "game"):
                continue
            elif self._has_scores(column) and not self._runs_beside(column):
                scored.append(column)
        plain_ones = [column for column in scored if not self.hints[column]]
        spare = plain_ones * (len(plain_ones) > MIN_PLAYERS)
        steady = {column: role for column in spare if (role := self._if_steady(column))}
        for column in scored:
            others = [c for c in plain_ones if c != column and c not in steady]
            named = self.reading.choices.get(f"player {plain(self.header.text(column))}")
            guess = steady.get(column) or self._weighed(column, others, roles[column])
            roles[column] = named if named in ("player", LEFT_OUT) else guess
        return roles

    def _labels_rounds(self, column: int) -> bool:
        """Whether it names contracts, or counts, or its heading says so."""
        heading, values, said = self.header.text(column), self.values[column], self.hints[column]
        if said in ("round", "date", "game") or not values:
            return said == "round"
        if not any(map(is_score, values)):
            is_sparse = len(values) < len(self.body) / 2 and column == self.columns[0]  # “Bonus”
            is_label = not heading or is_sparse or all(map(names_a_round, values[:2]))
            return said in ("", "player") and is_label
        numbers = self._numbers(column)
        if len(numbers) < 3:
            first = not heading or said == "player" or (len(numbers), column) == (2, 0)
            return first and numbers == [1, 2][: len(numbers)]
        steps = [b - a for a, b in pairwise(numbers)]
        counts = max(steps.count(1), steps.count(-1)) == len(steps) or numbers[:3] == [1, 2, 3]
        mostly = len(steps) > 3 and steps.count(1) + steps.count(-1) >= 0.7 * len(steps)
        return (counts or mostly) and said not in ("rank", "winner")

    def _runs_beside(self, column: int) -> bool:
        """Whether it keeps the running total of the column before it."""
        if column == self.columns[0]:
            return False
        rows = 4 if self.header.text(column) and not self.hints[column] else 2
        before, here = (self._numbers(c)[:rows] for c in (column - 1, column))
        return len(here) == rows and any(before) and here == list(accumulate(before))

    def _if_steady(self, column: int) -> str:
        """A column that stays the same for a game is no player. Nor is one that hardly moves."""
        numbers = self._numbers(column)
        if len(numbers) < 2 or 0 in numbers:
            return ""
        runs = [len(list(run)) for _, run in groupby(numbers)]
        if min(runs) >= 3 and self._is_an_index(column) and len(runs) > 1:
            return "game"
        if len(runs) == 1 and runs[0] > 4:
            return LEFT_OUT
        is_narrow = len(numbers) > 2 and max(numbers) - min(numbers) < 5
        return self._asked(column, "hardly changes") if is_narrow else ""

    def _weighed(self, column: int, others: list[int], by_hint: str) -> str:
        """Against the columns that are plainly players."""
        numbers, said = self._numbers(column), self.hints[column]
        means = [fmean(map(abs, found)) for other in others if (found := self._numbers(other))]
        if not numbers or not means:
            return by_hint if said else "player"
        texts = [[row.text(c) for row in self.body] for c in (column, *others)]
        if len(others) > 1 and len(numbers) > 1 and is_sum(texts[0], texts[1:], exactly=True):
            is_sure = said or len(numbers) > 4
            return LEFT_OUT if is_sure else self._asked(column, "adds up the others")
        # Whoever alone scores nothing in a round has gone out of it.
        lines = (
            [read_score(text) in (0, OUT) for text in line] for line in zip(*texts, strict=True)
        )
        goes_out = any(mine and not any(theirs) for mine, *theirs in lines)
        usual, most = median(means), max(map(abs, numbers))
        is_small = most <= _SMALL and usual > 2 * most
        if said:
            is_alike = not is_small and all(map(is_score, self.values[column])) and most > 4
            if is_alike and goes_out:
                return "player"
            may_be = is_alike and len(set(numbers)) > 1 and usual / 3 < fmean(numbers) < usual * 3
            may_be &= " " not in self.header.text(column) and most > _SMALL
            return self._asked(column, "has a word for a heading") if may_be else by_hint
        in_fives = all(n % 5 == 0 for other in others for n in self._numbers(other))
        if is_small and any(n % 5 for n in numbers) and (in_fives or most == 1 or 0 not in numbers):
            return self._asked(column, "has far smaller numbers than the others")
        if len(others) > 1 and min(numbers) > 10 * max(means) > 0:
            return self._asked(column, "has far larger numbers than the others")
        return "player"

    def _asked(self, column: int, why: str) -> str:
        heading = self.header.text(column)
        if self.reading.choices.get(self.key(column)) in COLUMN_ROLES:
            return LEFT_OUT  # the choice takes its place
        text = f"The column {quoted(heading or self.values[column][0])} {why}. Is it a player?"
        answers = {LEFT_OUT: "No, leave it out", "player": "Yes, a player"}
        return self.reading.ask(f"player {plain(heading or self.values[column][0])}", text, answers)


def tables_in(block: Block, reading: Reading) -> Iterator[Table]:
    """One, unless games stand side by side."""
    width = max(len(row.texts) for row in (block.header, *block.rows))
    used = [c for c in range(width) if any(row.text(c) for row in (block.header, *block.rows))]
    starts = [used[0]]
    for at, column in enumerate(used[2:-1], 2):
        if used[at - 2] < starts[-1]:
            continue
        is_again = block.header.text(column) == block.header.text(used[0]) != ""
        is_apart = column > used[at - 1] + 1
        if is_again or (is_apart and _are_two_games(block, used[:at], used[at:], reading)):
            starts.append(column)
    for start, stop in pairwise([*starts, width]):
        yield Table(block, range(start, stop), reading)


def _are_two_games(block: Block, left: list[int], right: list[int], reading: Reading) -> bool:
    """A blank column parts them. A player who sat a game out leaves one too, but has a heading."""
    for side in (left, right):
        unhinted = [c for c in side if not hint(block.header.text(c))]
        if sum(all(is_score(row.text(c)) for row in block.rows[:2]) for c in unhinted) < 2:
            return False
    first = block.header.text(right[0]) or block.rows[0].text(right[0])
    text = f"Does a second game begin at {quoted(first)}, side by side with the first?"
    answers = {"two": "Yes, two games", "one": "No, it is one game"}
    return reading.ask("beside", text, answers) == "two"
