"""Decide which names on a sheet are players. Those in doubt go into one question."""

from collections.abc import Iterable
from itertools import pairwise
from math import gcd
from statistics import fmean

from scorekeeper.exchange.reading import Person, Reading
from scorekeeper.exchange.sheets.grid import MAX_COLUMNS, Cell, quoted
from scorekeeper.exchange.sheets.labels import as_key, hint, name_in
from scorekeeper.exchange.sheets.roles import LEFT_OUT
from scorekeeper.exchange.sheets.scores import (
    SHORTEST_GAME,
    are_running,
    has_outs,
    is_sum,
    steps_of,
)
from scorekeeper.exchange.sheets.stays import nothings_in, points_in, stays_in
from scorekeeper.exchange.sheets.written import Written
from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook.players import name_key

_ANSWERS = {"all": "All of them", "ticked": "These are the players"}
_SHORT_WORD = 4  # letters: “Won” and “Day” are headings, and also names
_LARGEST_COUNT = 13  # of cards, buys or places


def candidates(game: Written) -> Written:
    """The game without its empty seats, and those under a heading such as “Total” or “Cards”."""
    seats = []
    for seat, name in enumerate(game.names):
        is_large = any(points_in(line[seat]) > _LARGEST_COUNT for line in game.scores)
        may_be_a_name = not hint(name.text) or (len(name.text) <= _SHORT_WORD and is_large)
        if may_be_a_name and any(line.cells[seat].text for line in game.rounds):
            seats.append(seat)
    return game.among(seats)


def doubted_in(games: list[Written], reading: Reading) -> set[str]:
    """List a worksheet's names in `reading.people`. Returns the keys of those in doubt."""
    reading.chosen("players", _ANSWERS)  # it is no mistake to answer where nobody is in doubt
    rules = reading.rules.get(reading.choices.get("rules", ""), SHANGHAI)
    unit = gcd(*rules.values.values(), *rules.red_values.values()) or 1
    games = list(map(candidates, games))
    names = {_key(cell): cell for game in games for cell in game.names}
    doubted = names.keys() - _proved(games, unit)
    for key, cell in names.items():
        if name_key(name_in(cell.text)) in reading.known_names:
            doubted.discard(key)
        is_ticked = key not in doubted or bool(cell.text and not hint(cell.text))
        person = reading.people.setdefault(key, Person(cell.text or cell.place, is_ticked))
        person.is_doubted |= key in doubted
    return doubted


def players_of(game: Written, doubted: set[str], reading: Reading) -> Written:
    seats, possible = [], set(candidates(game).names)
    for seat, cell in enumerate(game.names):
        key, is_player = _key(cell), cell in possible or game.keys[seat] in reading.choices
        person = reading.people.get(key, Person(cell.text, is_ticked=False))
        # A name that is in doubt on one worksheet may have been proved on another.
        is_open = key in doubted or not person.is_doubted
        if is_open and (chosen := reading.chosen(key, ("player", LEFT_OUT))):
            is_player = chosen == "player" and (is_player or key not in reading.people)
        elif is_player and key in doubted and game.keys[seat] not in reading.choices:
            answer = reading.ask("players", "Who are the players?", _ANSWERS, meanwhile="ticked")
            is_player = bool(cell.text) if answer == "all" else person.is_ticked
        if is_player:
            seats.append(seat)
        elif any(line.cells[seat].text for line in game.rounds):
            reading.roles[game.keys[seat]] = LEFT_OUT
            reading.note(f"{quoted(person.label)} is no player, and was left out.")
    return game.among(seats)


def _key(name: Cell) -> str:
    return f"player {as_key(name.text) or 'unnamed'}"


def _proved(games: Iterable[Written], unit: int) -> set[str]:
    """Those whose scores the cards can make, in a game with one player out a round. Whoever never
    goes out must not win, nor be absent at both ends, nor have the sum of the others' scores."""
    went_out, played_along, suspects = set(), set(), set()
    for game in games:
        game = game.among([seat for seat, name in enumerate(game.names) if name.text])
        is_by_round = has_outs(game.scores) and not are_running(game.scores)
        scores = game.scores if is_by_round else steps_of(game.scores)
        if len(scores) < 2 or len(game.names) > MAX_COLUMNS or not has_outs(scores):
            continue
        stays, columns = stays_in(scores), list(zip(*scores, strict=True))
        own = [[points_in(scores[at][seat]) for at in stay] for seat, stay in enumerate(stays)]
        finishers = [seat for seat, stay in enumerate(stays) if len(scores) - 1 in stay]
        outs = [nothings_in(scores, at, stays) for at in range(len(scores))]
        best = min((fmean(own[seat]) for seat in finishers if 0 in own[seat]), default=0)
        for seat, (name, points) in enumerate(zip(game.names, own, strict=True)):
            only_rises = len(points) >= SHORTEST_GAME and all(a <= b for a, b in pairwise(points))
            if not points or only_rises or any(number % unit for number in points):
                continue
            adds_up = is_sum(columns[seat], columns[:seat] + columns[seat + 1 :], exactly=True)
            is_odd = fmean(points) <= best if seat in finishers else 0 not in stays[seat]
            if [seat] in outs:
                went_out.add(_key(name))
            elif is_odd or adds_up or hint(name.text):
                suspects.add(_key(name))
            elif max(map(len, outs)) == 1:
                played_along.add(_key(name))
    return went_out | (played_along - suspects)
