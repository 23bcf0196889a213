"""From each player's rounds to a game's log, for a score sheet and for our own CSV alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod
from statistics import mode

from scorekeeper.rules import entries
from scorekeeper.rules.entries import NOBODY, UNKNOWN, Carried, RoundEntry
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_ENTRIES, MAX_HAND, MAX_SCORE


@dataclass(frozen=True)
class Result:
    """A player's round. None is unknown."""

    card_points: int | None
    adjustments: int = 0
    went_out: bool | None = None
    reason: str = ""  # for the adjustments
    buys: int | None = None
    cards: tuple[str, ...] = ()
    ways: tuple[str, ...] = ()
    down: bool = False

    @property
    def points(self) -> int:
        return (self.card_points or 0) + self.adjustments


Round = dict[int, Result]  # by seat, going left. Latecomers have the last seats.


def game_of(
    names: tuple[str, ...],
    rounds: Sequence[Round],
    rules: HouseRules,
    *,
    as_written: bool = True,
    in_play: bool = False,
    carried: Carried | None = None,
) -> Game:
    """What the rules do not account for is an adjustment, or a latecomer's start. `as_written`
    takes each player's points as their own hand's, and does not work them out from the cards."""
    played = list(enumerate(rounds, 1))[carried.round if carried else 0 :]
    log = [*_seats(rounds), *(e for n, r in played for e in _play(n, r, rules, as_written))]
    log.sort(key=lambda entry: entry.round)
    start = [carried] if carried else []
    buys = [result.buys for _, round in played for result in round.values()]
    game = Game(rules, names, 0, (*start, *log), None not in buys and (bool(buys) or in_play))
    end = []
    if not (in_play or game.over or game.gaps):
        end = [entries.EarlyEnd(id="end", after=None if played or rules.length else len(rounds))]
        game = game.plus(*end)
    for round, results in zip(game.rounds, rounds, strict=False):
        owed = {seat: result.points - round.points(seat) for seat, result in results.items()}
        if rules.scoring == "chips" and not round.as_written:  # all the others pay for each one
            owed = {seat: (each - mode(owed.values())) // len(owed) for seat, each in owed.items()}
        for seat, points in owed.items() if not round.carried else ():
            for came in round.arrivals:
                if came.seat == seat and rules.scoring != "chips":  # where a start counts nothing
                    log[log.index(came)] = replace(came, points=_within_limit(points))
                    points -= _within_limit(points)
            while (some := _within_limit(points)) and len(log) <= MAX_ENTRIES:
                id, name = f"extra-{round.number}-{seat}-{points}", results[seat].reason
                log.append(
                    entries.Adjustment(id=id, round=round.number, seat=seat, name=name, points=some)
                )
                points -= some
    whole = (*start, *sorted(log, key=lambda entry: entry.round), *end)
    return game if whole == game.log else replace(game, log=whole)


def _seats(rounds: Sequence[Round]) -> Iterator[RoundEntry]:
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
    """As much of these points as one entry can hold."""
    return max(-MAX_SCORE, min(points, MAX_SCORE))


def _play(number: int, round: Round, rules: HouseRules, as_written: bool) -> Iterator[RoundEntry]:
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
        held = () if as_written and worth != result.card_points else result.cards
        total = None if held else _within_limit((result.card_points or 0) // times)
        id = f"hand-{number}-{seat}"
        yield entries.Hand(
            id=id, round=number, seat=seat, cards=held, total=total, down=result.down
        )
