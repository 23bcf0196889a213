"""Read our own CSV back, also after a spreadsheet has sorted it or saved it another way."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from math import prod
from statistics import mode

from scorekeeper.exchange.made_games import Stamper, begins_with, own_rules, read_names
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.score_csv import COLUMNS, ENDED_EARLY, IN_PLAY, LATER_COLUMNS
from scorekeeper.exchange.sheets import dates, labels
from scorekeeper.exchange.sheets.grid import Cell, Grid, Row
from scorekeeper.exchange.sheets.scores import read_score
from scorekeeper.rules import cards, entries
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.entries import NOBODY, UNKNOWN, RoundEntry
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_ENTRIES, MAX_HAND, MAX_ROUNDS, MAX_SCORE, MIN_PLAYERS
from scorekeeper.rules.presets import PRESETS
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.stored_games import SavedGame

_ANSWERS = {"": None} | dict.fromkeys(("yes", "true", "1"), True)
_ANSWERS |= dict.fromkeys(("no", "false", "0"), False)
_NO_RULES = (
    "A CSV does not hold house rules. Where none known here fit, the scores are kept, "
    "but maybe not the cards behind them. The JSON archive keeps everything."
)


@dataclass(frozen=True)
class _Result:
    """One row: a player's round."""

    player: Cell
    key: str  # of the name
    day: Cell
    round: int
    contract: Contract
    card_points: int | None
    adjustments: int
    went_out: bool | None
    buys: int | None
    cards: tuple[str, ...]
    rules: str
    highest_wins: bool
    ways: tuple[str, ...]
    down: bool


_Round = dict[int, _Result]  # by seat


def find_header(grid: Grid) -> Row | None:
    return next((r for r in grid.rows[:10] if {*map(labels.plain, r.texts)} >= {*COLUMNS}), None)


def read(grid: Grid, header: Row, reading: Reading) -> list[SavedGame]:
    """Raises FileError."""
    found = [*map(labels.plain, header.texts), *LATER_COLUMNS]  # an older file's are then empty
    columns = {name: found.index(name) for name in COLUMNS + LATER_COLUMNS}
    games = defaultdict(list)
    for row in grid.rows:
        if row.number > header.number and row.texts != header.texts:
            cells = {name: row.cell(column) for name, column in columns.items()}
            if cells["player"].text:
                games[cells["game"].text].append(_result(cells))
            else:
                reading.note(f"Row {row.number} names no player, and was left out.")
    dated = [results[0].day for results in games.values() if results[0].day.text]
    days, stamper = dates.settle(dated, reading), Stamper(reading)
    return [
        _saved(label, results, days.get(results[0].day.text), stamper)
        for label, results in reading.counting(games.items())
    ]


def _result(cells: dict[str, Cell]) -> _Result:
    player = cells["player"]._replace(text=cells["player"].text.removeprefix("'"))

    def number(column: str, low: int, high: int) -> int | None:
        value = read_score(cells[column].text)
        if isinstance(value, int) and low <= value <= high:
            return value
        if not cells[column].text and column != "round":
            return None
        raise cells[column].error(f"is not a whole number from {low:,} to {high:,}.", column)

    most = MAX_SCORE * 100  # adjustments pile up
    card_points = number("card_points", -most, most)
    adjustments = number("adjustments", -most, most) or 0
    if (number("points", -most, most) or 0) != (card_points or 0) + adjustments:
        raise cells["points"].error("is not card_points plus adjustments.", "points")
    if (answer := cells["went_out"].text.casefold()) not in _ANSWERS:
        raise cells["went_out"].error("is not yes, no or empty.", "went_out")
    highest_wins = cells["scoring"].text.casefold() in ("winner collects", "chips")
    if _ANSWERS[answer] and card_points and not highest_wins:
        raise cells["card_points"].error("is not 0, yet the player went out.", "card_points")
    hand: tuple[str, ...] = ()
    with suppress(ValueError):  # a spreadsheet may have made a date of them, and the total stands
        hand = cards.read_cards(cells["cards"].text.removeprefix("'"))[:MAX_HAND]
    return _Result(
        player,
        name_key(player.text),
        cells["date"],
        number("round", 1, MAX_ROUNDS) or 1,
        labels.contract(cells["contract"].text),
        card_points,
        adjustments,
        _ANSWERS[answer],
        number("buys", 0, 99),
        hand,
        name_key(cells["rules"].text.removeprefix("'")),
        highest_wins,
        tuple(filter(None, cells["ways"].text.removeprefix("'").split("; "))),
        bool(_ANSWERS.get(cells["went_down"].text.casefold())),
    )


def _saved(label: str, results: list[_Result], day: date | None, stamper: Stamper) -> SavedGame:
    results.sort(key=lambda result: result.round)
    players: dict[str, Cell] = {}
    for result in results:
        players.setdefault(result.key, result.player)
    names = read_names(list(players.values()))
    rounds = _rounds(results, list(players))
    game = _game(label, names, rounds, stamper.reading)
    if len(game.log) > MAX_ENTRIES:
        raise results[0].player.error(f"begins a game of more than {MAX_ENTRIES:,} entries.")
    ours = re.fullmatch(r"game-([\w-]{1,64})( \(.*\))?", label, re.ASCII)
    content = sorted((r.round, r.key, r.card_points or 0, r.adjustments) for r in results)
    return stamper.saved(ours[1] if ours else stamper.key_of(str(day), content), game, day)


def _rounds(results: list[_Result], players: list[str]) -> list[_Round]:
    rounds: list[_Round] = []
    for result in results:
        if result.round > len(rounds) + 1:
            raise result.player.error(f"is in a game that has no round {len(rounds) + 1}.")
        if result.round > len(rounds):
            rounds.append({})
        if players.index(result.key) in rounds[-1]:
            raise result.player.error(f"has two rows for round {result.round} of one game.")
        if result.went_out and any(other.went_out for other in rounds[-1].values()):
            raise result.player.error(f"is the second to go out of round {result.round}.")
        rounds[-1][players.index(result.key)] = result
    for round in rounds:
        if len(round) < MIN_PLAYERS:
            raise next(iter(round.values())).player.error("is alone in that round.")
    return rounds


def _game(label: str, names: tuple[str, ...], rounds: list[_Round], reading: Reading) -> Game:
    """Under the first known rules that give these cards these points, those of its name first.
    Failing that, under rules of its own, with the points as they are written."""
    first = next(iter(rounds[0].values()))
    contracts = tuple(next(iter(round.values())).contract for round in rounds)
    is_whole = not label.endswith((IN_PLAY, ENDED_EARLY))
    known = sorted(reading.rules.items(), key=lambda item: item[0] not in PRESETS)
    for rules in sorted((r for _, r in known), key=lambda r: name_key(r.name) != first.rules):
        is_named = name_key(rules.name) == first.rules
        fits = begins_with(rules, contracts) and (is_named or Contract() not in contracts)
        fits &= rules.length == len(contracts) or not is_whole
        if (fits if rules.length else is_named) and (rules.direction < 0) == first.highest_wins:
            for as_written in (False, True) if is_named else (False,):
                game = _played(label, names, rounds, rules, as_written)
                if _agrees(game, rounds, label, as_written):
                    if as_written:
                        reading.note(_NO_RULES)
                    return game
    if any(result.cards for round in rounds for result in round.values()):
        reading.note(_NO_RULES)
    contracts = (*contracts, *[Contract()] * (not is_whole))[:MAX_ROUNDS]
    rules = own_rules(contracts, highest_wins=first.highest_wins)
    return _played(label, names, rounds, rules, as_written=True)


def _agrees(game: Game, rounds: list[_Round], label: str, as_written: bool) -> bool:
    played = zip(game.rounds, rounds, strict=False)
    return game.over != label.endswith(IN_PLAY) and all(
        round.points(seat) == (result.card_points or 0) + result.adjustments
        and (as_written or round.takings[seat] == (result.card_points or 0))
        for round, results in played
        for seat, result in results.items()
    )


def _played(
    label: str, names: tuple[str, ...], rounds: list[_Round], rules: HouseRules, as_written: bool
) -> Game:
    """What the rules do not account for is an adjustment, or a latecomer's start."""
    log = [*_seats(rounds)]
    log += [e for n, r in enumerate(rounds, 1) for e in _play(n, r, rules, as_written)]
    log.sort(key=lambda entry: entry.round)
    buys_known = all(result.buys is not None for round in rounds for result in round.values())
    game = Game(rules, names, 0, tuple(log), buys_known)
    ends = not (label.endswith(IN_PLAY) or game.over or game.gaps)
    end = [entries.EarlyEnd(id="end")] * ends
    game = replace(game, log=(*log, *end))
    for round, results in zip(game.rounds, rounds, strict=False):
        owed = {
            s: (r.card_points or 0) + r.adjustments - round.points(s) for s, r in results.items()
        }
        if rules.scoring == "chips" and not round.as_written:  # all the others pay for each one
            owed = {seat: (each - mode(owed.values())) // len(owed) for seat, each in owed.items()}
        for seat, points in owed.items():
            for came in (each for each in round.arrivals if each.seat == seat):
                log[log.index(came)] = replace(came, points=_within_limit(points))
                points -= _within_limit(points)
            while (some := _within_limit(points)) and len(log) <= MAX_ENTRIES:
                id = f"extra-{round.number}-{seat}-{points}"
                log.append(entries.Adjustment(id=id, round=round.number, seat=seat, points=some))
                points -= some
    return replace(game, log=(*sorted(log, key=lambda entry: entry.round), *end))


def _seats(rounds: Sequence[_Round]) -> Iterator[RoundEntry]:
    seated, ever_seated = list(rounds[0]), set(rounds[0])
    for number, round in enumerate(rounds, 1):
        order = list(round)
        for seat in sorted(round.keys() - seated):
            at = order.index(seat)  # they sit where their row is
            after = next((s for s in (order[at:] + order[:at])[::-1] if s in seated), seated[-1])
            arrival = entries.Comeback if seat in ever_seated else entries.Join
            yield arrival(id=f"in-{number}-{seat}", round=number, seat=seat, after=after, points=0)
            seated.append(seat)
        for seat in sorted(set(seated) - round.keys()):
            yield entries.Leave(id=f"left-{number}-{seat}", round=number, seat=seat)
        seated, ever_seated = order, ever_seated | round.keys()


def _within_limit(points: int) -> int:
    """As much of them as one entry can hold."""
    return max(-MAX_SCORE, min(points, MAX_SCORE))


def _play(number: int, round: _Round, rules: HouseRules, as_written: bool) -> Iterator[RoundEntry]:
    for seat, result in round.items():
        for buy in range(1, (result.buys or 0) + 1):
            yield entries.Buy(id=f"buy-{number}-{seat}-{buy}", round=number, seat=seat, number=buy)
    out = next((seat for seat, result in round.items() if result.went_out), None)
    is_told = all(result.went_out is not None for result in round.values())
    if as_written and rules.direction < 0:  # only a round as written has no one collecting
        out, is_told = None, False
    hands = {s: r for s, r in round.items() if s != out and r.card_points is not None}
    ways = () if as_written or out is None else round[out].ways
    ways = tuple(way for way in ways if way in (each.name for each in rules.ways))[:MAX_HAND]
    if out is not None:
        yield entries.WentOut(id=f"out-{number}", round=number, seat=out, ways=ways)
    elif is_told or hands:
        yield entries.WentOut(id=f"out-{number}", round=number, seat=NOBODY if is_told else UNKNOWN)
    times = prod(way.multiplier for way in rules.ways if way.name in ways)
    for seat, result in hands.items() if rules.scoring != "chips" or not is_told else ():
        worth = sum(rules.value(card, rules.round(number).wild) for card in result.cards)
        held = result.cards * (not as_written or worth == result.card_points)
        total = None if held else _within_limit((result.card_points or 0) // times)
        id = f"hand-{number}-{seat}"
        yield entries.Hand(
            id=id, round=number, seat=seat, cards=held, total=total, down=result.down
        )
