"""Give each column of a table a role. Numbers decide before words.

Any column that may hold a player's scores is taken for one. `people` then looks at each.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.dates import has_day, year_in
from scorekeeper.exchange.sheets.grid import Row, quoted
from scorekeeper.exchange.sheets.labels import as_key, hint, is_a_game, names_a_round
from scorekeeper.exchange.sheets.roles import COLUMN_ROLES, LEFT_OUT, column_key, row_key
from scorekeeper.exchange.sheets.scores import is_figure, is_score, read_score
from scorekeeper.exchange.sheets.stays import points_in

_WORDS_IN_A_LABEL = 2  # as in “Grand total”


class Table:
    def __init__(self, block: Block, columns: range, reading: Reading) -> None:
        self.block, self.header, self.columns, self.reading = block, block.header, columns, reading
        self.rows = [row for row in block.rows if any(map(row.text, columns))]
        self.body = [row for row in self.rows if self._is_plain(row)] or self.rows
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
        """The row's first text. After its numbers, only a short one counts: more is a remark."""
        texts = [text for column in self.columns if (text := row.text(column))]
        words = [text for text in texts if not is_score(text) and not has_day(text)]
        is_short = len(words) == 1 and len(words[0].split()) <= _WORDS_IN_A_LABEL
        return words[0] if words and (is_short or not is_score(texts[0])) else ""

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
        are_years = column == self.columns[0] and all(map(year_in, values))
        if hint(heading) in ("", "aside") and values and (are_years or all(map(has_day, values))):
            return "date"
        if not heading and values and all(is_a_game(text) for text in values):
            return "game"
        return hint(heading)

    def _by_hint(self, column: int) -> str:
        said = self.hints[column]
        roles = {"round": "label", "number": "label", "rank": "winner"}
        return roles.get(said, said) if said not in ("", "aside", "score", "player") else LEFT_OUT

    def _has_scores(self, column: int) -> bool:
        """Whether the column has a score, or only mistyped ones."""
        values = self.values[column]
        return bool(values) and (any(map(is_score, values)) or all(map(is_figure, values)))

    def _numbers(self, column: int) -> list[int]:
        return [points_in(read_score(text)) for text in self.values[column] if is_score(text)]

    def _names_column(self) -> int | None:
        """The column of the players' names, or None if the players go across the sheet."""
        chosen = {self.reading.choices.get(self.key(column)): column for column in self.columns}
        if "names" in chosen or "player" in chosen:
            return chosen.get("names")
        worded = [column for column in self.columns if self._has_words(column)]
        headings = list(map(self.header.text, self.columns))
        numbered = sum(names_a_round(text) or text[-1:].isdecimal() for text in headings)
        scored = [c for c in self.columns if self.hints[c] in ("", "score", "total")]
        scored = [c for c in scored if self._has_scores(c) and not self._is_an_index(c)]
        named = [column for column in worded if self.hints[column] == "player"]
        if numbered > 1 or len(scored) == 1 or not any(headings):
            named += [c for c in worded if self.hints[c] in ("", "round", "number", "total")]
        return named[0] if named else None

    def _has_words(self, column: int) -> bool:
        words = [t for t in self.values[column] if not (is_score(t) or names_a_round(t))]
        different = {*words} - {*self.header.texts}  # as a dealer's or a winner's name is not
        return len(different) > 1 and len(words) * 2 > len(self.values[column])

    def _is_an_index(self, column: int) -> bool:
        """Whether it numbers games, rounds or places: it skips none, and repeats or starts at 1."""
        numbers = self._numbers(column)
        different = set(numbers)
        is_whole = len(numbers) > 1 and max(numbers) - min(numbers) < len(different)
        return is_whole and (len(different) < len(numbers) or min(numbers) == 1)

    # Players down the sheet

    def _down(self, who: int) -> dict[int, str]:
        roles = {column: self._by_hint(column) for column in self.columns} | {who: "names"}
        free = [c for c in self.columns if c != who and self.hints[c] in ("", "score")]
        named = [column for column in free if names_a_round(self.header.text(column))]
        rounds = [column for column in free if column in named or self._has_scores(column)]
        indexes = [c for c in rounds if self._is_an_index(c) and not (self.hints[c] or c in named)]
        indexes = indexes[: len(rounds) - 1]
        rounds = [column for column in rounds if column not in indexes]
        if named[1:] or len(set(self.values[who])) == len(self.values[who]):
            return roles | dict.fromkeys(rounds, "round")  # `lines` looks at any that are not
        # Of those that number something, the one that changes most often numbers the rounds.
        indexes.sort(key=lambda column: len(list(groupby(self.values[column]))))
        roles |= dict.fromkeys(indexes, "game")
        if indexes and len(rounds) == 1 and "label" not in roles.values():
            roles[indexes[-1]] = "label"
        if "label" in roles.values():
            return roles | self._the_scores_among(rounds)
        return roles | dict.fromkeys(rounds, "round")

    def _the_scores_among(self, columns: list[int]) -> dict[int, str]:
        said = [column for column in columns if self.hints[column] == "score"] or columns
        said = said or [c for c in self.columns if self.hints[c] in ("total", "aside")][-1:]
        if len(said) > 1 and not any(self.key(c) in self.reading.choices for c in said):
            answers = {str(column + 1): quoted(self.header.text(column)) for column in said}
            said = [int(self.reading.ask("scores", "Which column has the scores?", answers)) - 1]
        roles = dict.fromkeys(said[:1], "round")
        others = [c for c in columns if c not in roles and self.key(c) not in self.reading.choices]
        for column in others:
            heading = self.header.text(column)
            text = f"Does the column {quoted(heading)} count towards the totals?"
            answers = {"bonus": "Yes, as a bonus or penalty", LEFT_OUT: "No, leave it out"}
            roles[column] = self.reading.ask(f"line {as_key(heading)}", text, answers)
        return roles

    # Players across the sheet

    def _across(self) -> dict[int, str]:
        roles = {column: self._by_hint(column) for column in self.columns}
        is_first = True  # whether no player comes before it
        for column in self.columns:
            said, values = self.hints[column], self.values[column]
            runs = [len(list(run)) for _, run in groupby(values)]
            if said in ("round", "number", "date", "game") or not values:
                continue
            if said in ("", "player", "aside") and self._labels_rounds(column, is_first):
                roles[column] = "label"
            elif len(runs) > 1 and min(runs) >= 3 and self._is_an_index(column):
                roles[column] = "game"
            elif self._has_scores(column) and (not said or all(map(is_score, values))):
                roles[column] = "player"
                is_first &= bool(said)
        return roles

    def _labels_rounds(self, column: int, is_first: bool) -> bool:
        """Whether it names contracts, or has words or counts before the players' scores."""
        values, numbers = self.values[column], self._numbers(column)
        if not numbers:
            is_dealer = {*values} <= {*self.header.texts} or self.hints[column] == "aside"
            is_words = is_first and not is_dealer and any(map(str.isalpha, values[0]))
            return is_words or all(map(names_a_round, values))
        counts = [abs(b - a) for a, b in pairwise(numbers[:3])] == [1, 1]
        return is_first and (counts or numbers in ([1], [1, 2]))


def tables_in(block: Block, reading: Reading) -> Iterator[Table]:
    """The block's table, or each of those that stand side by side. Raises SetAsideError."""
    width = max(len(row.texts) for row in (block.header, *block.rows))
    used = [c for c in range(width) if any(row.text(c) for row in (block.header, *block.rows))]
    starts = [used[0]]
    for at, column in enumerate(used[2:-1], 2):
        if used[at - 2] < starts[-1]:
            continue
        beside = "two" if block.header.text(column) == block.header.text(used[0]) != "" else "one"
        if beside == "one" and column > used[at - 1] + 1:
            beside = _beside(block, used[:at], used[at:], reading)
        if beside == LEFT_OUT:
            width = column
            break
        if beside == "two":
            starts.append(column)
    for start, stop in pairwise([*starts, width]):
        yield Table(block, range(start, stop), reading)


def _beside(block: Block, left: list[int], right: list[int], reading: Reading) -> str:
    """Whether the columns on either side of a blank one are "one" table or "two"."""
    headings = block.header.text
    scored = {c for c in left + right if any(is_score(row.text(c)) for row in block.rows)}
    players = [sum(c in scored and not hint(headings(c)) for c in side) for side in (left, right)]
    has_labels = right[0] not in scored and hint(headings(right[0])) in ("", "player")
    if players[0] < 2 or (players[1] < 2 and not (has_labels and scored & {*right})):
        return "one"
    first = headings(right[0]) or next(filter(None, (row.text(right[0]) for row in block.rows)))
    text = f"What is the table from {quoted(first)} on, side by side with the first?"
    answers = {"two": "Another game", "one": "More of the same game", LEFT_OUT: "Leave it out"}
    return reading.ask("beside", text, answers)
