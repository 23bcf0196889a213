"""What other pages say of some house rules: what they are, and how they differ from others."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, zip_longest
from typing import TypeVar

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.words import counted
from scorekeeper.scorebook import rulebook
from scorekeeper.web.rules import phrases
from scorekeeper.web.rules.labels import RULES, Words

T = TypeVar("T")

_ABOUT = {
    "shanghai": "Seven contracts: the usual game.",
    "ten-round": "Ten contracts, and a bonus for going out in one turn.",
    "contract-rummy": "Seven contracts, with cards at face value.",
    "liverpool": "Seven contracts, and a bonus for an exact cut.",
    "carioca": "Ten contracts, as in Chile.",
    "spanish-continental": "Seven contracts, as in Spain.",
    "kalooki": "Nine contracts, with a deal that grows.",
    "telefunken": "Six contracts, all of books.",
    "frustration": "Ten contracts, which each player makes at their own pace.",
    "rummy": "No contracts. The winner collects the other hands.",
    "continental": "Fifteen cards in runs, for chips. This is not the Spanish game.",
    "three-thirteen": "No contracts, and a new wild rank in each of eleven rounds.",
}

# The rules that are compared, and those of them whose value is a list in words.
_COMPARED = {
    name: words
    for name, words in RULES.items()
    if name not in ("values", "notes", "jokers", "cap_steps")
} | {"joker_cap": Words("A meld may have")}
_LISTS = {
    "adjustments": phrases.adjustments,
    "deal_by_players": phrases.deal_steps,
    "joker_cap": phrases.joker_cap,
    "red_values": phrases.red_values,
    "ways": phrases.ways,
}
# These go without saying, except of a round that was otherwise.
_NO_NAME, _NO_WILD, _DISCARD = "no name of its own", "no wild rank", "with a discard"


def about(rules: HouseRules) -> str:
    """One line on a preset, and nothing on other rules."""
    return next((_ABOUT[ref] for ref, preset in PRESETS.items() if preset == rules), "")


def is_other_game(ref: str) -> bool:
    """Whether lists fold these rules away: every preset but Shanghai."""
    return ref in PRESETS and ref != "shanghai"


def departures(rules: HouseRules) -> list[str]:
    """How a game's copy differs from the preset or the saved rules that it came from."""
    source = rulebook.original(rules)
    return differences(source, replace(rules, name=source.name))


def before_the_deal(rules: HouseRules) -> list[str]:
    """What New game says beside the values that can be changed there."""
    said = [about(rules)]
    if changes := departures(rules):
        said.append(f"{'. '.join(changes)}. The rest is as in {rulebook.original(rules).name}.")
    said += [phrases.wilds(rules), *phrases.buy_terms(rules), *phrases.special_values(rules)]
    if rules.direction < 0 or rules.length is None:
        said += [phrases.scoring(rules), phrases.end(rules)]
    return [sentence for sentence in said if sentence]


def differences(old: HouseRules, new: HouseRules) -> list[str]:
    """A line for each difference, such as "Joker: 25, not 50"."""
    found = [f"{what}: {now}, not {was}" for _, what, now, was in _changed_rules(old, new)]
    found += [f"{what}: {now}" for what, now in _changed_rounds(old, new)]
    return [*found, "Different notes"] if old.notes != new.notes else found


def contrast(old: HouseRules, new: HouseRules, most: int = 2) -> str:
    """A few words on how `new` scores otherwise, such as "ace 15, joker 25". It may be empty."""
    changed = [each for each in _changed_rules(old, new) if each[0] not in ("name", "latecomer")]
    found = [f"{what} {now}" for _, what, now, _ in changed]
    if len(old.rounds) != len(new.rounds):
        found.append(counted(len(new.rounds), "round"))
    found += [f"{what} {now}" for what, now in _changed_rounds(old, new) if now != "removed"]
    words = ", ".join(
        each if each[:2] in ("J ", "Q ", "K ") else each[0].lower() + each[1:]
        for each in found[:most]
    )
    return f"{words} and {counted(len(found) - most, 'more change')}" if found[most:] else words


def _changed_rules(old: HouseRules, new: HouseRules) -> Iterator[tuple[str, str, object, object]]:
    """For each changed rule: its name, its label, and what it is and was."""
    ranks = [
        ("Ace" if rank == "A" else rank, (new.values[rank], old.values[rank])) for rank in RANKS
    ]
    for what, (now, was) in _spans(ranks):
        if now != was:
            yield "values", what, now, was
    for name, words in _COMPARED.items():
        if (after := _value(new, name)) != (before := _value(old, name)):
            yield name, words.label, after, before


def _value(rules: HouseRules, name: str) -> str:
    if name in _LISTS:
        return _LISTS[name](rules) or "none"
    value = getattr(rules, name)
    if isinstance(value, bool):
        return "on" if value else "off"
    return _COMPARED[name].options.get(value, str(value))


def _changed_rounds(old: HouseRules, new: HouseRules) -> Iterator[tuple[str, str]]:
    changes = [_changed_round(was, now) for was, now in zip_longest(old.rounds, new.rounds)]
    for numbers, change in _spans(enumerate(changes, 1)):
        if change:
            yield f"Round{'' if numbers.isdigit() else 's'} {numbers}", change


def _changed_round(was: RoundRules | None, now: RoundRules | None) -> str:
    if now is None:
        return "removed"
    before = _round_phrases(was) if was else [_NO_NAME, _NO_WILD, _DISCARD]
    return "; ".join(phrase for phrase in _round_phrases(now) if phrase not in before)


def _round_phrases(round: RoundRules) -> list[str]:
    return [
        round.words,
        f"called {round.name}" if round.name else _NO_NAME,
        f"deal {round.deal}",
        phrases.buys(round.buy_limit),
        f"{phrases.RANK_NAMES[round.wild]} wild" if round.wild else _NO_WILD,
        "no discard" if round.no_discard else _DISCARD,
    ]


def _spans(items: Iterable[tuple[object, T]]) -> Iterator[tuple[str, T]]:
    """Join neighbours that have one value: ("8 to K", 10)."""
    for value, group in groupby(items, lambda item: item[1]):
        first, *rest = (str(key) for key, _ in group)
        yield f"{first} to {rest[-1]}" if rest else first, value
