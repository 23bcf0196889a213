"""Seeded families who play Shanghai for years, and keep their scores in any documented layout."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate, groupby

from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.rules.recap import winners
from tests.exchange.sheets import cells, reading_of, totals_of, xlsx

NAMES = ("Ida", "Olof", "Pia", "Rolf", "Mom", "Grandpa Joe", "Mary", "Zoë")
ROUNDS = range(7)
CONTRACTS = (
    *("2 books", "1 book 1 run", "2 runs", "3 books"),
    *("2 books 1 run", "1 book 2 runs", "3 runs"),
)
LAYOUTS = ("across", "running", "across by date", "down", "a row a score", "final totals")


@dataclass
class Played:
    day: date
    stays: dict[str, range]
    points: dict[str, list[int]]  # 0 for going out, and for an absence

    @property
    def totals(self):
        return {name: sum(points) for name, points in self.points.items()}

    @property
    def finishers(self):
        return {name: total for name, total in self.totals.items() if 6 in self.stays[name]}

    @property
    def winners(self):
        return {n for n, total in self.finishers.items() if total == min(self.finishers.values())}


def _play(random, day, names, comings_and_goings):
    stays = dict.fromkeys(names, ROUNDS)
    for name in random.sample(names, min(2, len(names) - 2)) if comings_and_goings else ():
        at = random.randint(1, 6)
        stays[name] = random.choice([ROUNDS, ROUNDS, ROUNDS[:at], ROUNDS[at:]])
    points = {name: [0] * 7 for name in names}
    for at in ROUNDS:
        there = [name for name in names if at in stays[name]]
        for name in random.sample(there, len(there) - 1):
            hand = random.choices([*SHANGHAI.values.values()], k=random.randint(1, 11))
            points[name][at] = sum(hand)
    # No sheet can tell someone who never scored from someone who was never there.
    if not all(map(any, points.values())):
        return _play(random, day, names, comings_and_goings)
    return Played(day, stays, points)


class Book:
    def __init__(self, random):
        self.layout = random.choice(LAYOUTS)
        self.out = random.choice(["0", "-", "x", "out", ""])
        self.absent = random.choice(["0", "-", "x", ""])
        self.years_in = random.choice(["dates", "headings", "titles", "worksheets"])
        self.labels = random.choice([CONTRACTS, [str(at + 1) for at in ROUNDS]])
        self.has_totals, self.has_title = random.random() < 0.5, random.random() < 0.5
        self.is_clean = random.random() < 0.3  # nobody comes late or leaves
        self.names = random.sample(NAMES, random.randint(3, 6))
        first = random.randint(2015, 2022)
        days = [
            date(year, 1, 1) + timedelta(day)
            for year in range(first, first + random.randint(2, 3))
            for day in sorted(random.sample(range(365), random.randint(1, 2)))
        ]
        self.games = [_play(random, day, self.names, not self.is_clean) for day in days]

    def file(self):
        title = ["Our Shanghai book (est. 2009)", ""] if self.has_title else []
        years = {
            str(year): [line for at, game in enumerate(games) for line in self._lines(game, at)]
            for year, games in groupby(self.games, lambda game: game.day.year)
        }
        if self.years_in == "worksheets":
            return xlsx({year: cells("\n".join(title + rows)) for year, rows in years.items()})
        for year, rows in years.items():
            title += [f"{year} season"] * (self.years_in == "headings") + rows + [""]
        return "\n".join(title)

    def _lines(self, game, at):
        names, labels, day = self.names, self.labels, f"{game.day:%b} {game.day.day}"
        if self.years_in == "dates":
            day = str(game.day)
        elif self.years_in == "titles":
            day = f"{day} at the lake {game.day.year}"
        marked = {name: self._marked(game, name) for name in names}
        rounds = [[labels[n], *(marked[name][n] for name in names)] for n in ROUNDS]
        totals = [["Total", *game.totals.values()]] if self.has_totals else []
        match self.layout:
            case "across" | "running":
                return [
                    ",".join(map(str, r)) for r in [[day], ["Round", *names], *rounds, *totals, []]
                ]
            case "across by date":
                header = ["Date", "Round", *names]
                rows = [[day, *row] for row in rounds + totals]
            case "down":
                header = ["Date", "Player", *labels, *["Total"] * self.has_totals]
                rows = [[day, n, *marked[n], *[game.totals[n]] * self.has_totals] for n in names]
            case "a row a score":
                header = ["Date", "Round", "Player", "Score"]
                rows = [[day, labels[n], name, marked[name][n]] for n in ROUNDS for name in names]
            case "final totals":
                header = ["Date", *names]
                rows = [[day, *(game.finishers.get(name, self.absent) for name in names)]]
        return [",".join(map(str, row)) for row in [header] * (at == 0) + rows]

    def _marked(self, game, name):
        points = game.points[name]
        numbers = list(accumulate(points)) if self.layout == "running" else points
        out = [n if self.layout == "running" and self.out == "0" else self.out for n in numbers]
        return [
            self.absent if at not in game.stays[name] else numbers[at] if points[at] else out[at]
            for at in ROUNDS
        ]

    def answer(self, question, preview):
        """What the family would say."""
        kind, *about = question.key.split()
        if kind == "blanks" and about != ["between"]:
            game = self.games[
                [id for sheet in preview.sheets for id in sheet.games].index(about[0])
            ]
            true = {f"{n} came in round {stay.start + 1}" for n, stay in game.stays.items()}
            true |= {f"{n} left after round {stay.stop}" for n, stay in game.stays.items()}
            return next((key for key, words in question.answers.items() if words in true), "zero")
        return {
            "players": "all",
            "wins": "lowest",
            "numbers": "running" if self.layout == "running" else "per round",
            "latecomers": "zero",
            "zeros": "absent",
            "table": "games",
            "lines": "rounds",
            "blanks": "zero",
        }[kind]


def imported(book):
    """Import it with truthful answers, and check every game. Returns the questions of each turn."""
    content, choices, turns = book.file(), {"players": ""}, []
    while (preview := reading_of(content, **choices)).reading.unanswered:
        assert len(turns) < 5
        turns.append([question.key for question in preview.reading.unanswered])
        choices |= {each.key: book.answer(each, preview) for each in preview.reading.unanswered}
    assert preview.reading.problems == []
    is_final = book.layout == "final totals"
    assert [(s.played_on, totals_of(s.game), {*winners(s.game)}) for s in preview.batch.games] == [
        (game.day, game.finishers if is_final else game.totals, game.winners) for game in book.games
    ]
    return turns
