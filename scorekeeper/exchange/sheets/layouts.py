"""Tell a table's games apart, wherever its words or its sums show where one ends."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from scorekeeper.exchange.sheets import dates
from scorekeeper.exchange.sheets.columns import Table
from scorekeeper.exchange.sheets.grid import Cell, Row, quoted
from scorekeeper.exchange.sheets.labels import hint, is_a_game, names_a_round, plain, round_number
from scorekeeper.exchange.sheets.roles import LEFT_OUT, row_key
from scorekeeper.exchange.sheets.scores import SHORTEST_GAME, has_outs, is_score, is_sum, read_score
from scorekeeper.exchange.sheets.written import Line, Written
from scorekeeper.rules.limits import MAX_ROUNDS
from scorekeeper.scorebook.players import name_key


class Layout:
    def __init__(self, table: Table, date_above: Cell | None) -> None:
        self.table, self.reading = table, table.reading
        self.roles = dict.fromkeys((row.number for row in table.body), "scores")
        self.dates: dict[int, Cell | None] = {}
        self.occasions: dict[int, tuple[object, str]] = {}
        # A date or a game's number may be written once for all the rows below it.
        above: dict[int, Cell] = {}
        spelled = [dates.readings(text) for c in table.having("date") for text in table.values[c]]
        certain = {one or other for one, other in spelled if one == other or not (one and other)}
        for row in table.rows:
            for column in table.having("date", "game") if row.number in self.roles else ():
                if row.text(column):
                    above[column] = row.cell(column)
            days = [above[column] for column in table.having("date") if column in above]
            self.dates[row.number] = day = dates.joined([*days, date_above])
            if day and len(days) == 1:  # “Apr 17” takes its year from a date above it
                date_above = day._replace(text=dates.year_of(day.text))
            both = dates.readings(day.text) if day else ()
            meant = next((each for each in both if each and each in certain), both)
            when = meant if any(both) else day and day.text
            game = " ".join(above[c].text for c in table.having("game") if c in above)
            self.occasions[row.number] = (when, game)

    def games(self) -> list[Written]:
        table = self.table
        self.roles |= {r.number: self._role_of(r) for r in table.rows if r.number not in self.roles}
        rows = [row for row in table.rows if self.roles[row.number] != LEFT_OUT]
        found = self._down(rows) if table.having("names") else self._across(rows)
        games = [game for game in found if game.scores]
        for column in table.having(LEFT_OUT) if games else ():
            if name := table.header.text(column) or "".join(table.values[column][:1]):
                self.reading.note(f"The column {quoted(name)} was left out.")
        if len(games) == 1 and (title := table.block.title):
            self.reading.roles[row_key(self.reading, title.number)] = "game"
            return [replace(games[0], heading=" ".join(title.filled))]
        return games

    def _role_of(self, row: Row) -> str:
        """The role of a row with a label such as “Total” or “Won”, which might yet be a player."""
        key, label = row_key(self.reading, row.number), self.table.label(row)
        is_known = key in self.reading.choices or self.reading.roles[key] == "winner"
        names = self.table.having("names")
        if not is_known and not any(map(row.text, names)):
            self.reading.roles[key] = "total" if hint(label) == "total" and not names else LEFT_OUT
        return self.reading.roles[key]

    def _across(self, rows: list[Row]) -> Iterator[Written]:
        table, seats, labels = self.table, self.table.having("player"), self.table.having("label")
        numbers = [self.occasions[row.number][1] for row in table.body]
        each_is_a_game = len(numbers) > 1 and all(a != b for a, b in pairwise(numbers))
        if each_is_a_game := each_is_a_game and not labels:  # some say “game” for a round
            labels = table.having("game")
            self.occasions = {row: (day, "") for row, (day, _) in self.occasions.items()}
        lines = {
            row.number: Line(
                ": ".join(filter(None, map(row.text, labels))),
                [row.cell(column) for column in seats],
                row_key(self.reading, row.number),
                self.roles[row.number].replace("scores", "round"),
                " ".join(map(row.text, table.having("winner"))).strip(),
            )
            for row in rows
        }
        games = list(self._stacked(rows, lines))
        each_is_a_game |= len(games) > 1 and len(games) * 2 > len(table.body)
        each_is_a_game |= all(lines[row.number].winner for row in table.body)
        names = {table.key(column): table.header.cell(column) for column in seats}
        for game in games if seats else ():
            yield self._written(game, names, [lines[row.number] for row in game], each_is_a_game)

    def _stacked(self, rows: list[Row], by_row: dict[int, Line]) -> Iterator[list[Row]]:
        """The rows of each game."""
        lines, start, closed = [by_row[row.number] for row in rows], 0, False
        scores = [line.scores for line in lines]
        totals = [at for at, line in enumerate(lines) if line.role == "total"]
        # A total that the next one builds on is only a total so far.
        so_far = {a for a, b in pairwise(totals) if b > a + 1 and is_sum(scores[b], scores[a:b])}
        rounds: list[int] = []
        for at, line in enumerate(lines):
            if line.role == "round" and rounds:
                first, last = lines[rounds[0]].label, lines[rounds[-1]].label
                number = round_number(line.label)
                is_round = line.label == first or names_a_round(line.label)
                follows = number and number - 1 == round_number(last)
                is_first = line.label == first or number == (round_number(first) or 0)
                again = is_first and names_a_round(first)
                day, before = (self.occasions[rows[n].number] for n in (at, rounds[-1]))
                if day != before or (is_round and not follows and (closed or again)):
                    yield rows[start:at]
                    start, rounds, closed = at, [], False
                elif closed and not is_round:
                    continue
            if line.role == "total":
                closed |= bool(rounds) and at not in so_far
            elif line.role == "round":
                is_whole = SHORTEST_GAME <= len(rounds) <= MAX_ROUNDS
                closed = is_whole and is_sum(scores[at], scores[start:at], exactly=True)
                rounds += [] if closed else [at]
        if rows:
            yield rows[start:]

    def _down(self, rows: list[Row]) -> Iterator[Written]:
        table, [who, *_] = self.table, self.table.having("names")
        claims = {row.number - 1: row for row in rows if self.roles[row.number] == "winner"}
        columns = table.having("round", "bonus", "total", "winner")
        headings = [table.header.text(column) for column in table.having("round")]
        each_is_a_game = all(is_a_game(text) or dates.is_dated(text) for text in headings)
        for game in self._grouped([r for r in rows if self.roles[r.number] == "scores"], who):
            firsts: dict[str, Row] = {}
            for row in game:
                firsts.setdefault(name_key(row.text(who)), row)
            lines = [
                Line(table.header.text(c), [r.cell(c) for r in game], table.key(c), table.roles[c])
                for c in columns
            ]
            if len(headings) == 1 and (table.having("label") or len(firsts) < len(game)):
                lines = list(self._a_row_a_score(game, who, list(firsts)))
            names = {row_key(self.reading, row.number): row.cell(who) for row in firsts.values()}
            below = [claims[game[-1].number]] if game[-1].number in claims else []
            yield self._written(game + below, names, lines, each_is_a_game)

    def _a_row_a_score(self, rows: list[Row], who: int, names: list[str]) -> Iterator[Line]:
        """With no labels, a round ends where a name comes again."""
        rounds: dict[tuple[str, int], dict[str, Row]] = defaultdict(dict)
        turn = 0
        for row in rows:
            label = plain(": ".join(filter(None, map(row.text, self.table.having("label")))))
            turn += name_key(row.text(who)) in rounds[label, turn]
            rounds[label, turn][name_key(row.text(who))] = row
        for (label, _), found in rounds.items():
            blank = Row(next(iter(found.values())).number, [])
            for column in self.table.having("round", "bonus"):
                cells = [found.get(name, blank).cell(column) for name in names]
                role = "total" if hint(label) == "total" else self.table.roles[column]
                yield Line(label, cells, role=role)

    def _grouped(self, rows: list[Row], who: int) -> Iterator[list[Row]]:
        """The rows of each game. On one occasion, another begins after a blank row, unless all
        the rows have one player out a round, and also where a player's rounds come again."""
        columns, labels = self.table.having("round"), self.table.having("label")
        unique = [who, *labels] if len(columns) == 1 else [who]
        occasions = defaultdict(list)
        for row in rows:
            occasions[self.occasions[row.number]].append(row)
        for rows in occasions.values():
            scores = [[read_score(row.text(column)) for row in rows] for column in columns]
            is_long = len(columns) == 1 and (bool(labels) or 0 in scores[0])
            starts = {b.number for a, b in pairwise(rows) if b.number > a.number + 1}
            is_whole = is_long or has_outs(scores) or len(starts) * 2 >= len(rows)
            game: dict[object, Row] = {}
            for row in rows:
                says = tuple(name_key(row.text(column)) for column in unique)
                key = row.number if is_long and not labels else says
                if key in game or (not is_whole and row.number in starts and len(game) > 1):
                    yield list(game.values())
                    game = {}
                game[key] = row
            yield list(game.values())

    def _written(
        self, rows: list[Row], names: dict[str, Cell], lines: list[Line], each_is_a_game: bool
    ) -> Written:
        table = self.table

        def said(role: str) -> str:
            texts = (row.text(column) for column in table.having(role)[:1] for row in rows)
            return "; ".join(dict.fromkeys(filter(None, texts)))

        lines_are: Literal["rounds", "games", ""] = "games" if each_is_a_game else ""
        worded = [names_a_round(line.label) and not is_score(line.label) for line in lines]
        headings = map(table.header.text, table.having("label", "names"))
        if sum(worded) * 2 > len(lines) or "round" in map(hint, headings):
            lines_are = "rounds"
        winners = [line.winner for line in lines if line.winner]  # more are each round's winner
        claims = [" ".join(row.filled) for row in rows if self.roles[row.number] == "winner"]
        first = next((row for row in rows if self.roles[row.number] == "scores"), rows[0]).number
        return Written(
            f"{self.reading.sheet}.{first}.{table.columns[0]}",
            list(names.values()),
            list(names),
            lines,
            lines_are,
            claims + winners if len(winners) == 1 else claims,
            first,
            self.dates[first],
            said("place"),
            said("note"),
        )
