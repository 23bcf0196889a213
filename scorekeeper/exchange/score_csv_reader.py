"""Read our own CSV back, also after a spreadsheet has sorted it or saved it another way."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from scorekeeper.exchange.reading import Reading, begins_with, own_rules, read_names
from scorekeeper.exchange.score_csv import COLUMNS, ENDED_EARLY, IN_PLAY
from scorekeeper.exchange.sheets import dates, labels
from scorekeeper.exchange.sheets.grid import Cell, Grid, Row
from scorekeeper.exchange.sheets.scores import read_score
from scorekeeper.rules import cards, entries
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.entries import NOBODY, UNKNOWN, Entry
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_ENTRIES, MAX_HAND, MAX_ROUNDS, MAX_SCORE, MIN_PLAYERS
from scorekeeper.scorebook.players import name_key
from scorekeeper.scorebook.stored_games import SavedGame

_ANSWERS = {"": None} | dict.fromkeys(("yes", "true", "1"), True)
_ANSWERS |= dict.fromkeys(("no", "false", "0"), False)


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


_Round = dict[int, _Result]  # by seat


def find_header(grid: Grid) -> Row | None:
    return next((r for r in grid.rows[:10] if {*map(labels.plain, r.texts)} >= {*COLUMNS}), None)


def read(grid: Grid, header: Row, reading: Reading) -> list[SavedGame]:
    """Raises FileError."""
    columns = {name: list(map(labels.plain, header.texts)).index(name) for name in COLUMNS}
    games = defaultdict(list)
    for row in grid.rows:
        if row.number > header.number and row.texts != header.texts:
            cells = {name: row.cell(column) for name, column in columns.items()}
            if cells["player"].text:
                games[cells["game"].text].append(_result(cells))
            else:
                reading.notes.append(f"Row {row.number} names no player, and was left out.")
    dated = [results[0].day for results in games.values() if results[0].day.text]
    days = dates.settle(dated, reading.day_first, reading.notes)
    return [
        _saved(label, results, days.get(results[0].day.text), reading)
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
    card_points = number("card_points", -MAX_SCORE, MAX_SCORE)
    adjustments = number("adjustments", -most, most) or 0
    if (number("points", -most, most) or 0) != (card_points or 0) + adjustments:
        raise cells["points"].error("is not card_points plus adjustments.", "points")
    if (answer := cells["went_out"].text.casefold()) not in _ANSWERS:
        raise cells["went_out"].error("is not yes, no or empty.", "went_out")
    if _ANSWERS[answer] and card_points:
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
    )


def _saved(label: str, results: list[_Result], day: date | None, reading: Reading) -> SavedGame:
    results.sort(key=lambda result: result.round)
    players: dict[str, Cell] = {}
    for result in results:
        players.setdefault(result.key, result.player)
    names = read_names(list(players.values()))
    rounds = _rounds(results, list(players))
    rules = _rules_for(label, rounds, reading)
    log = [*_log(rounds, rules)]
    game = Game(rules, names, 0, tuple(log), all(result.buys is not None for result in results))
    if label.endswith(ENDED_EARLY) and not game.over and not game.gaps:
        game = game.plus(entries.EarlyEnd(id="end"))
    if len(game.log) > MAX_ENTRIES:
        raise results[0].player.error(f"begins a game of more than {MAX_ENTRIES:,} entries.")
    ours = re.fullmatch(r"game-([\w-]{1,64})( \(.*\))?", label, re.ASCII)
    content = sorted((r.round, r.key, r.card_points or 0, r.adjustments) for r in results)
    return reading.saved(ours[1] if ours else reading.key_of(str(day), content), game, day)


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


def _rules_for(label: str, rounds: list[_Round], reading: Reading) -> HouseRules:
    """The first known rules that have these contracts, and give these cards these points."""
    contracts = tuple(next(iter(round.values())).contract for round in rounds)
    hands = [result for round in rounds for result in round.values() if result.cards]
    is_whole = not label.endswith((IN_PLAY, ENDED_EARLY))
    for rules in reading.rules:
        if (
            Contract() not in contracts
            and begins_with(rules, contracts)
            and (len(rules.rounds) == len(contracts) or not is_whole)
            and all(sum(map(rules.value, hand.cards)) == hand.card_points for hand in hands)
        ):
            return rules
    if hands:
        reading.notes.append(
            "A CSV does not hold house rules. Where none known here fit, the scores are kept, "
            "but maybe not the cards behind them. The JSON archive keeps everything."
        )
    return own_rules((*contracts, *[Contract()] * (not is_whole))[:MAX_ROUNDS])


def _log(rounds: Sequence[_Round], rules: HouseRules) -> Iterator[Entry]:
    seated, ever_seated = list(rounds[0]), set(rounds[0])
    for number, round in enumerate(rounds, 1):
        extra = {
            seat: r.adjustments - (r.buys or 0) * rules.buy_points for seat, r in round.items()
        }
        order = list(round)
        for seat in sorted(round.keys() - seated):
            # They sit where their row is, and the round's adjustments are their start.
            at = order.index(seat)
            after = next((s for s in (order[at:] + order[:at])[::-1] if s in seated), seated[-1])
            arrival = entries.Comeback if seat in ever_seated else entries.Join
            start = _within_limit(extra[seat])
            extra[seat] -= start
            yield arrival(
                id=f"in-{number}-{seat}", round=number, seat=seat, after=after, points=start
            )
            seated.append(seat)
        for seat in sorted(set(seated) - round.keys()):
            yield entries.Leave(id=f"left-{number}-{seat}", round=number, seat=seat)
        seated, ever_seated = order, ever_seated | round.keys()
        for seat, points in extra.items():
            while some := _within_limit(points):
                id = f"extra-{number}-{seat}-{points}"
                yield entries.Adjustment(id=id, round=number, seat=seat, points=some)
                points -= some
        yield from _play(number, round, rules)


def _within_limit(points: int) -> int:
    """As much of them as one entry can hold."""
    return max(-MAX_SCORE, min(points, MAX_SCORE))


def _play(number: int, round: _Round, rules: HouseRules) -> Iterator[Entry]:
    for seat, result in round.items():
        for buy in range(1, (result.buys or 0) + 1):
            yield entries.Buy(id=f"buy-{number}-{seat}-{buy}", round=number, seat=seat, number=buy)
    out = next((seat for seat, result in round.items() if result.went_out), None)
    is_told = all(result.went_out is not None for result in round.values())
    hands = {s: r for s, r in round.items() if s != out and r.card_points is not None}
    if out is not None:
        yield entries.WentOut(id=f"out-{number}", round=number, seat=out)
    elif is_told or hands:
        yield entries.WentOut(id=f"out-{number}", round=number, seat=NOBODY if is_told else UNKNOWN)
    for seat, result in hands.items():
        held = result.cards * (sum(map(rules.value, result.cards)) == result.card_points)
        total = None if held else result.card_points
        yield entries.Hand(
            id=f"hand-{number}-{seat}", round=number, seat=seat, cards=held, total=total
        )
