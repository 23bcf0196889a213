"""Whether some melds may be laid down, and if not, which rule they break."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product

from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.melds import LADDER, Book, Meld, Run, as_book, as_runs, naturals
from scorekeeper.rules.words import listed, plural, spelled

Reading = Book | Run


@dataclass(frozen=True)
class Verdict:
    legal: bool
    remarks: tuple[str, ...]  # the rule that is broken, or else what to bear in mind


class _BrokenRuleError(Exception):
    pass


def judge(melds: Sequence[Meld], round: RoundRules, house: HouseRules) -> Verdict:
    """Legal if the jokers can be read in any way that makes it so."""
    try:
        options = [_readings(meld, house) for meld in melds]
        _check_count(len(melds), round.contract)
        laid = _lay(options, round.contract)
    except _BrokenRuleError as broken:
        return Verdict(False, (str(broken),))
    remarks = []
    if jokers := [str(card) for each in laid if isinstance(each, Run) for card in each.jokers_as]:
        remarks.append(f"Play the {plural(len(jokers), 'joker')} as {listed(jokers)}.")
    if round.no_discard:
        remarks.append("There is no discard: every other card in hand must be played this turn.")
    return Verdict(True, tuple(remarks))


def _readings(meld: Meld, house: HouseRules) -> list[list[Reading]]:
    """Its readings as a book and as a run, without whichever it cannot be."""
    cards, plain = " ".join(map(str, meld)), naturals(meld)
    jokers, cap = len(meld) - len(plain), house.jokers_allowed(len(meld))
    if cap is not None and jokers > cap:
        raise _BrokenRuleError(
            f"{cards} has {_some(jokers, 'joker')}. "
            f"A meld of {len(meld)} may have {_some(cap, 'joker')}."
        )
    ladder = LADDER if house.ace_may_be_low else LADDER[1:]
    kinds: list[list[Reading]] = [[*as_book(meld)], [*as_runs(meld, ladder)]]
    if any(kinds):
        return [kind for kind in kinds if kind]
    if not plain:
        fault = "needs a card that is not a joker"
    elif len({card.rank for card in plain}) < len(plain):
        fault = "mixes ranks, so it is no book, and repeats one, so it is no run"
    elif len({card.suit for card in plain}) > 1:
        fault = "mixes suits, and a run is all of one suit"
    elif as_runs(meld):
        fault = "needs a low ace, and at this table an ace is only high"
    elif as_runs(meld, LADDER[1:] * 2):
        fault = "wraps round the ace, which a run never does"
    else:
        fault = "has a gap, and a run’s cards follow one another"
    raise _BrokenRuleError(f"{cards} {fault}.")


def _check_count(melds: int, contract: Contract) -> None:
    if (spare := melds - len(contract.books) - len(contract.runs)) > 0:
        raise _BrokenRuleError(
            f"That is {_some(spare, 'meld')} more than the contract: {contract.words}."
        )


def _lay(options: list[list[list[Reading]]], contract: Contract) -> list[Reading]:
    """One reading for each meld. Of all the ways to fail, it reports the one that got furthest."""
    faults = []
    for kinds in product(*options):
        firsts = [readings[0] for readings in kinds]
        if fault := _missing(firsts, contract):
            faults.append((0, fault))
        elif fault := _too_short(firsts, contract):
            faults.append((1, fault))
        elif fault := _twin_books(firsts):
            faults.append((2, fault))
        elif (laid := _apart(sorted(kinds, key=len), [])) is None:
            faults.append((3, "Two runs of one suit join end to end. They need a gap or overlap."))
        else:
            return laid
    raise _BrokenRuleError(max(faults)[1])


def _lengths(laid: list[Reading], contract: Contract) -> list[tuple[str, list[int], list[int]]]:
    """For books and for runs: the lengths laid and the lengths wanted, shortest first."""
    return [
        (noun, sorted(each.length for each in laid if isinstance(each, kind)), sorted(wanted))
        for noun, kind, wanted in (("book", Book, contract.books), ("run", Run, contract.runs))
    ]


def _missing(laid: list[Reading], contract: Contract) -> str | None:
    for noun, lengths, wanted in _lengths(laid, contract):
        if (count := len(wanted) - len(lengths)) > 0:
            what = f"A {noun} is" if count == 1 else f"{_some(count, noun).capitalize()} are"
            return f"{what} missing. The contract is {contract.words}."
    return None


def _too_short(laid: list[Reading], contract: Contract) -> str | None:
    for noun, lengths, wanted in _lengths(laid, contract):
        for length, least in zip(lengths, wanted, strict=True):
            if length < least:
                return f"A {noun} is {_some(least - length, 'card')} short. It needs {least}."
    return None


def _twin_books(laid: list[Reading]) -> str | None:
    ranks = [each.rank for each in laid if isinstance(each, Book)]
    twin = next((a for a, b in combinations(ranks, 2) if a == b), None)
    return twin and f"Two books are of one rank ({twin}). Each needs its own."


def _apart(options: list[list[Reading]], laid: list[Reading]) -> list[Reading] | None:
    """Place the jokers so that no two runs join."""
    if not options:
        return laid
    for reading in options[0]:
        if not any(_join(reading, other) for other in laid) and (
            found := _apart(options[1:], [*laid, reading])
        ):
            return found
    return None


def _join(a: Reading, b: Reading) -> bool:
    if not (isinstance(a, Run) and isinstance(b, Run) and a.suit == b.suit):
        return False
    return a.start + a.length == b.start or b.start + b.length == a.start


def _some(number: int, noun: str) -> str:
    return f"{spelled(number)} {plural(number, noun)}"
