"""How a change of house rules reaches earlier rounds, the next game and the saved rules."""

from collections.abc import Mapping
from dataclasses import fields, replace
from difflib import SequenceMatcher
from typing import Any

from scorekeeper.rules.conflicts import conflicts
from scorekeeper.rules.entries import Adjustment, RoundEntry, RuleChange, WentOut
from scorekeeper.rules.house_rules import HouseRules, RoundRules

EVERY_ROUND = ("deal", "buy_limit", "wild")  # what a table may set for all its rounds at once

Effects = Mapping[str, object]  # of bonuses or of ways of going out, by name


def amended(own: Any, was: Any, now: Any) -> Any:
    """`own` rules, with only those changes that lead from `was` to `now`."""
    if was == now:
        return own
    if isinstance(own, HouseRules | RoundRules):
        parts = {f.name: [getattr(each, f.name) for each in (own, was, now)] for f in fields(own)}
        return replace(own, **{name: amended(*three) for name, three in parts.items()})
    if isinstance(own, dict):
        values = {rank: amended(own.get(rank), was.get(rank), now.get(rank)) for rank in own | now}
        return {rank: value for rank, value in values.items() if value is not None}
    are_rounds = isinstance(own, tuple) and own and isinstance(own[0], RoundRules)
    if are_rounds and len(own) == len(was) == len(now):
        return tuple(map(amended, own, was, now))
    return now


def for_next_game(first: HouseRules, last: HouseRules) -> HouseRules:
    """The `last` rules of a game, with the rounds that it added or dropped as they `first` were."""
    if first.length and last.length and first.length != last.length:
        restored = replace(last, rounds=_restored(first.rounds, last.rounds))
        last = last if conflicts(restored) else restored
    return last.counted_with(first)


def _restored(
    first: tuple[RoundRules, ...], last: tuple[RoundRules, ...]
) -> tuple[RoundRules, ...]:
    """Rounds are matched by their contracts. A dropped one gets what was set for every round."""
    before, after = ([round.contracts for round in rounds] for rounds in (first, last))
    kept: dict[int, RoundRules] = {}
    for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        kept.update(zip(range(start, end), last[new_start:new_end], strict=False))
    everywhere = {
        name: getattr(last[0], name)
        for name in EVERY_ROUND
        if len({getattr(round, name) for round in last}) == 1
        and any(getattr(first[index], name) != getattr(last[0], name) for index in kept)
    }
    return tuple(kept.get(n) or replace(round, **everywhere) for n, round in enumerate(first))


def followed(entry: RoundEntry, old: HouseRules, new: HouseRules, change: RuleChange) -> RoundEntry:
    """The entry, once its round has passed from the `old` rules to the `new`.

    A bonus that the new rules lack keeps its name, and the points that it last had.
    """
    if isinstance(entry, Adjustment) and entry.named:
        before = dict(old.adjustments)
        name = _new_name(entry.name, before, dict(new.adjustments), change)
        return replace(entry, name=name, points=before.get(entry.name, entry.points))
    if isinstance(entry, WentOut) and entry.ways:
        was, now = _ways(old), _ways(new)
        return replace(entry, ways=tuple(_new_name(name, was, now, change) for name in entry.ways))
    return entry


def _ways(rules: HouseRules) -> Effects:
    return {way.name: replace(way, name="") for way in rules.ways}


def _new_name(name: str, before: Effects, after: Effects, change: RuleChange) -> str:
    """As the change renames it. In a change from 0.2.0, a new name with its effect comes first."""
    if name in after or name not in before:
        return name
    renamed = dict(change.renamed).get(name, name)
    alike = (n for n in after if n not in before and after[n] == before[name])
    return renamed if change.from_round else next(alike, renamed)
