"""Read our own CSV back, also after a spreadsheet has sorted it or saved it another way."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace

from scorekeeper.exchange import logs
from scorekeeper.exchange.made_games import Stamper, begins_with, own_rules, read_names
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.score_csv import COLUMNS, ENDED_EARLY, IN_PLAY, LATER_COLUMNS
from scorekeeper.exchange.sheets import dates, labels
from scorekeeper.exchange.sheets.grid import Cell, Grid, Row
from scorekeeper.exchange.sheets.scores import read_score
from scorekeeper.rules import cards
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.entries import Carried
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_ENTRIES, MAX_HAND, MAX_ROUNDS, MAX_SCORE, MIN_PLAYERS
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.stored_games import SavedGame

_ANSWERS = {"": None} | dict.fromkeys(("yes", "true", "1"), True)
_ANSWERS |= dict.fromkeys(("no", "false", "0"), False)
_NO_RULES = (
    "A CSV does not hold house rules. Where none known here fit, the scores are kept, "
    "but maybe not the cards behind them. The JSON archive keeps everything."
)


@dataclass(frozen=True)
class _Row:
    """A player's round."""

    row: Row
    columns: dict[str, int]

    def cell(self, column: str) -> Cell:
        cell = self.row.cell(self.columns[column])
        return cell._replace(text=cell.text.removeprefix("'"))

    def word(self, column: str) -> str:
        return name_key(self.cell(column).text)

    def truth(self, column: str) -> bool | None:
        if self.word(column) not in _ANSWERS:
            raise self.cell(column).error("is not yes, no or empty.", column)
        return _ANSWERS[self.word(column)]

    def number(self, column: str, low: int, high: int) -> int | None:
        cell = self.cell(column)
        if isinstance(value := read_score(cell.text), int) and low <= value <= high:
            return value
        if not cell.text and column != "round":
            return None
        raise cell.error(f"is not a whole number from {low:,} to {high:,}.", column)

    @property
    def date(self) -> Cell | None:
        """None for a year such as 0001, which an earlier release may have stored."""
        year = re.match(r"(\d{4})-", self.cell("date").text)
        return None if year and int(year[1]) not in dates.YEARS else self.cell("date")

    @property
    def round(self) -> int:
        return self.number("round", 1, MAX_ROUNDS) or 1

    @property
    def contract(self) -> Contract:
        return labels.contract(self.cell("contract").text)

    @property
    def highest_wins(self) -> bool:
        return self.word("scoring") in ("winner collects", "chips")


def find_header(grid: Grid) -> Row | None:
    return next((r for r in grid.rows[:10] if {*map(labels.plain, r.texts)} >= {*COLUMNS}), None)


def read(grid: Grid, header: Row, reading: Reading) -> list[SavedGame]:
    """Raises FileError."""
    found = [*map(labels.plain, header.texts), *LATER_COLUMNS]  # an older file's are then empty
    columns = {name: found.index(name) for name in COLUMNS + LATER_COLUMNS}
    games = defaultdict(list)
    for row in grid.rows:
        if row.number > header.number and row.texts != header.texts:
            if row.text(columns["player"]):
                games[row.text(columns["game"])].append(_Row(row, columns))
            else:
                reading.note(f"Row {row.number} names no player, and was left out.")
    calendar = dates.Calendar((rows[0].cell("date") for rows in games.values()), reading)
    saved, stamper = [], Stamper()
    for label, rows in games.items():
        day, game = calendar.day_of(rows[0].date), _game(label, rows, reading)
        if len(game.log) > MAX_ENTRIES:
            raise rows[0].cell("player").error(f"begins a game of over {MAX_ENTRIES:,} entries.")
        if ours := re.fullmatch(r"game-([\w-]{1,64})( \(.*\))?", label, re.ASCII):
            key = ours[1]
        else:
            content = sorted((row.round, row.word("player"), row.word("points")) for row in rows)
            key = stamper.key_of(str(day), content)
        if not day:
            reading.undated.add(key)
        stamped = stamper.saved(key, game, day or calendar.supplied(rows[0].date))
        saved.append(replace(stamped, counts=rows[0].truth("counts") is not False))
    return saved


def _result(row: _Row) -> logs.Result:
    most = MAX_SCORE * 100  # adjustments pile up
    hand: tuple[str, ...] = ()
    with suppress(ValueError):  # a spreadsheet may have made a date of them, and the total stands
        hand = cards.read_cards(row.cell("cards").text)[:MAX_HAND]
    result = logs.Result(
        row.number("card_points", -most, most),
        row.number("adjustments", -most, most) or 0,
        row.truth("went_out"),
        buys=row.number("buys", 0, 99),
        cards=hand,
        ways=tuple(filter(None, row.cell("ways").text.split("; "))),
        down=bool(row.truth("went_down")),
    )
    if (row.number("points", -most, most) or 0) != result.points:
        raise row.cell("points").error("is not card_points plus adjustments.", "points")
    if result.went_out and result.card_points and not row.highest_wins:
        raise row.cell("card_points").error("is not 0, yet the player went out.", "card_points")
    return result


def _rounds(rows: list[_Row], players: list[str], on_paper: int) -> list[logs.Round]:
    """The rounds on paper have rows only for the last of them."""
    rounds: list[logs.Round] = [{} for _ in range(on_paper)]
    for row in rows:
        player, seat, number = row.cell("player"), players.index(row.word("player")), row.round
        if number > len(rounds) + 1:
            raise player.error(f"is in a game that has no round {len(rounds) + 1}.")
        if number > len(rounds):
            rounds.append({})
        if seat in rounds[-1]:
            raise player.error(f"has two rows for round {number} of one game.")
        rounds[-1][seat] = _result(row)
        if sum(bool(result.went_out) for result in rounds[-1].values()) > 1:
            raise player.error(f"is the second to go out of round {number}.")
    rounds = [round or dict.fromkeys(rounds[on_paper - 1], logs.Result(0)) for round in rounds]
    for number, round in enumerate(rounds, 1):
        if len(round) < MIN_PLAYERS:
            alone = next(row for row in rows if row.round >= number)
            raise alone.cell("player").error("is alone in that round.")
    return rounds


def _carried(rows: list[_Row]) -> Carried | None:
    if not rows[0].truth("carried"):
        return None
    first = [row for row in rows if row.round == rows[0].round]

    def counts(column: str) -> tuple[int, ...]:
        given = [row.number(column, 0, MAX_ENTRIES) for row in first]
        return () if all(n is None for n in given) else tuple(n or 0 for n in given)

    totals = tuple(row.number("points", -MAX_SCORE, MAX_SCORE) or 0 for row in first)
    made, buys = counts("contracts_made"), counts("buys_left")
    return Carried(id="paper", round=rows[0].round, totals=totals, made=made, buys_left=buys)


def _game(label: str, rows: list[_Row], reading: Reading) -> Game:
    """The game under the first known rules that give these cards these points, trying those of
    its name first. Failing that, under rules of its own, with the points as they are written."""
    rows.sort(key=lambda row: row.round)
    players: dict[str, Cell] = {}
    for row in rows:
        players.setdefault(row.word("player"), row.cell("player"))
    names, carried, first = read_names(list(players.values())), _carried(rows), rows[0]
    rounds = _rounds(rows, list(players), carried.round if carried else 0)
    in_play, is_whole = label.endswith(IN_PLAY), not label.endswith((IN_PLAY, ENDED_EARLY))
    by_round = {row.round: row for row in reversed(rows)}
    contracts = tuple(by_round.get(n + 1, first).contract for n in range(len(rounds)))

    def played(rules: HouseRules, as_written: bool) -> Game:
        return logs.game_of(
            names, rounds, rules, as_written=as_written, in_play=in_play, carried=carried
        )

    known = reading.rules.values()
    for rules in sorted(known, key=lambda each: name_key(each.name) != first.word("rules")):
        is_named = name_key(rules.name) == first.word("rules")
        fits = begins_with(rules, contracts) and (is_named or Contract() not in contracts)
        fits &= rules.length == len(contracts) or not is_whole
        if (fits if rules.length else is_named) and _places_alike(rules, first):
            for as_written in (False, True) if is_named else (False,):
                game = played(rules, as_written)
                if game.over != in_play and _agrees(game, rounds, as_written):
                    if as_written:
                        reading.note(_NO_RULES)
                    return game
    if any(row.word("cards") for row in rows):
        reading.note(_NO_RULES)
    if first.word("went_down"):
        contracts = _own_contracts(rows)
    if not is_whole:  # there was at least one more round to play
        contracts = (*contracts, Contract())[:MAX_ROUNDS]
    rules = own_rules(contracts, highest_wins=first.highest_wins)
    if first.word("went_down"):
        by_contracts = first.word("placed_by") != "points"
        rules = replace(rules, own_contracts=True, placed_by_contracts=by_contracts)
    return played(rules, as_written=True)


def _own_contracts(rows: list[_Row]) -> tuple[Contract, ...]:
    """The contracts of a game where each player has their own: as many as anyone made."""
    made, contracts = Counter[str](), dict[int, Contract]()
    for row in rows:
        player = row.word("player")
        contracts.setdefault(made[player], row.contract)
        on_paper = row.number("contracts_made", 0, MAX_ROUNDS)
        made[player] += bool(row.truth("went_down")) if on_paper is None else on_paper
    return tuple(contracts.get(n, Contract()) for n in range(max(1, *made.values())))


def _places_alike(rules: HouseRules, row: _Row) -> bool:
    """Rules of the same name may have been changed since, and would crown another winner."""
    by_contracts = rules.own_contracts and rules.placed_by_contracts
    return (
        (rules.direction < 0) == row.highest_wins
        and rules.own_contracts == bool(row.word("went_down"))
        and row.word("placed_by") in ("", "contracts" if by_contracts else "points")
    )


def _agrees(game: Game, rounds: list[logs.Round], as_written: bool) -> bool:
    return all(
        round.points(seat) == result.points
        and (as_written or round.takings[seat] == (result.card_points or 0))
        and (round.carried or result.down == (round.made[seat] > round.made_before[seat]))
        for round, results in zip(game.rounds, rounds, strict=False)
        for seat, result in results.items()
    )
