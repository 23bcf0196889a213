"""Whether some melds may be laid down, and if not, which rule they break."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from scorekeeper.rules.contracts import BOOK, Contract
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.melds import Book, Meld, Run, as_book, as_runs, naturals
from scorekeeper.rules.words import listed, plural, spelled

Places = tuple[Run, ...]  # where one run could lie

# Of all the ways in which a lay-down fails, the one that got furthest is reported.
_COUNT, _KINDS, _LENGTHS, _RANKS, _JOINS = range(5)
_JOINED = "Two runs of one suit join end to end. They need a gap or overlap."


@dataclass(frozen=True)
class Verdict:
    legal: bool | None  # None: the referee cannot tell
    remarks: tuple[str, ...]  # the rule that is broken, or else what to bear in mind


def judge(melds: Sequence[Meld], round: RoundRules, house: HouseRules) -> Verdict:
    """Legal if the jokers can be read in any way that meets any of the round's contracts."""
    if round.name and not round.brief:
        return Verdict(None, (f"{round.name} is not a list of books and runs.",))
    cards, most = sum(map(len, melds)), house.most_cards(round)
    if most and cards > most and not house.shanghai_call:  # a call hands someone another card
        return Verdict(False, (f"That is {cards} cards, and nobody can hold more than {most}.",))
    options = [_kinds(meld, round.wild, house) for meld in melds]
    for meld, kinds in zip(melds, options, strict=True):
        if not kinds:
            return Verdict(False, (f"{_shown(meld)} {_fault_of(meld, round.wild, house)}.",))
    faults = []
    for contract in dict.fromkeys(round.contracts):
        if contract.cards and (spare := len(melds) - len(contract.books + contract.runs)) > 0:
            more = f"That is {_some(spare, 'meld')} more than the contract: {round.words}."
            faults.append((_COUNT, more))
            continue
        # With no contract, a meld that can be a book is no worse for being one.
        for laid in product(*(kinds if contract.cards else kinds[:1] for kinds in options)):
            runs = [(m, kind) for m, kind in zip(melds, laid, strict=True) if type(kind) is tuple]
            places = [kind for _, kind in runs]
            books = [kind for kind in laid if isinstance(kind, Book)]
            if fault := _unmet(books, [kind[0] for kind in places], contract, house):
                faults.append(fault)
            elif (free := places if house.runs_may_join else _apart(places)) is None:
                faults.append((_JOINS, _JOINED))
            else:
                return Verdict(True, tuple(_advice([meld for meld, _ in runs], free, round)))
    stage, words = max(faults)
    if round.alternatives and stage <= _LENGTHS:
        words = f"These meet none of the contracts: {round.words}."
    return Verdict(False, (words,))


def _kinds(meld: Meld, wild: str | None, house: HouseRules) -> list[Book | Places]:
    """The meld as a book and as a run, leaving out whichever it cannot be."""
    cap = house.jokers_allowed(len(meld))
    most = len(meld) if cap is None else cap
    books = [book for book in as_book(meld, wild) if book.jokers <= most]
    runs = tuple(run for run in _runs(meld, wild, house) if run.jokers <= most)
    return [*books, runs] if runs else [*books]


def _runs(meld: Meld, wild: str | None, house: HouseRules) -> list[Run]:
    low, high = house.ace_may_be_low, house.ace_may_be_high
    return as_runs(meld, wild, low_ace=low, high_ace=high, corner=house.round_the_corner)


def _fault_of(meld: Meld, wild: str | None, house: HouseRules) -> str:
    """Why the meld is neither a book nor a run."""
    plain, cap = naturals(meld, wild), house.jokers_allowed(len(meld))
    readings: list[Book | Run] = [*as_book(meld, wild), *_runs(meld, wild, house)]
    jokers = min((each.jokers for each in readings), default=len(meld) - len(naturals(meld)))
    if cap is not None and jokers > cap:
        noun = "wild card" if wild else "joker"
        return f"has {_some(jokers, noun)}. A meld of {len(meld)} may have {_some(cap, noun)}"
    if not plain:
        return "needs a card that is not a joker"
    if _is_two_melds(meld, wild, house):
        return "looks like more than one meld. Give each by itself"
    [(rank, count)] = Counter(card.rank for card in plain).most_common(1)
    if count == 2 and len({card.rank for card in plain}) >= BOOK:
        return f"has {rank} twice, and a run has each rank once"
    if count > 1:
        return "mixes ranks, and a book is all of one rank"
    if len({card.suit for card in plain}) > 1:
        return "mixes suits, and a run is all of one suit"
    if as_runs(meld, wild, corner=house.round_the_corner):
        needed, allowed = ("high", "low") if house.ace_may_be_low else ("low", "high")
        return f"needs a {needed} ace, and at this table an ace is only {allowed}"
    if as_runs(meld, wild, corner=True):
        return "wraps round the ace, which at this table a run never does"
    return "has a gap, and a run’s cards follow one another"


def _is_two_melds(cards: Meld, wild: str | None, house: HouseRules) -> bool:
    """Whether the cards begin with one meld, and go on with the start of another."""
    return any(
        _kinds(cards[:cut], wild, house) and _kinds(cards[cut : cut + BOOK], wild, house)
        for cut in range(BOOK, len(cards) - BOOK + 1)
    )


def _unmet(
    books: list[Book], runs: list[Run], contract: Contract, house: HouseRules
) -> tuple[int, str] | None:
    kinds = [
        ("book", sorted(book.length for book in books), sorted(contract.books)),
        ("run", sorted(run.length for run in runs), sorted(contract.runs)),
    ]
    for noun, lengths, wanted in kinds:
        if (count := len(wanted) - len(lengths)) > 0:
            what = f"A {noun} is" if count == 1 else f"{_some(count, noun).capitalize()} are"
            return _KINDS, f"{what} missing. The contract is {contract.words}."
    for noun, lengths, wanted in kinds:
        for length, least in zip(lengths, wanted or [BOOK] * len(lengths), strict=True):
            if length < least:
                short = _some(least - length, "card")
                return _LENGTHS, f"A {noun} is {short} short. It needs {least}."
    for a, b in combinations(books, 2):
        if a.rank == b.rank and contract.cards and not house.books_may_match:
            return _RANKS, f"Two books are of one rank ({a.rank}). Each needs its own."
    return None


def _apart(runs: list[Places]) -> list[Places] | None:
    """For each run, places of which any may be taken without two runs joining."""

    def beside(place: Run, others: Sequence[Places]) -> tuple[Places, ...]:
        return tuple(tuple(p for p in places if not p.joins(place)) for places in others)

    @cache
    def can_lie(left: tuple[Places, ...]) -> bool:
        if not left:
            return True
        fewest, *others = sorted(left, key=len)
        choices = dict.fromkeys(beside(place, others) for place in fewest)
        # A place that is in nobody's way is as good as any, so the rest need no trying.
        return any(map(can_lie, [tuple(others)] if tuple(others) in choices else choices))

    if not can_lie(tuple(runs)):
        return None
    settled: list[Places] = []
    left = tuple(runs)
    while left:
        places, left, kept = left[0], left[1:], []
        for place in places:
            if can_lie(rest := beside(place, left)):
                kept.append(place)
                left = rest
        settled.append(tuple(kept))
    return settled


def _advice(melds: list[Meld], runs: list[Places], round: RoundRules) -> Iterator[str]:
    open_runs = [(m, run) for m, run in zip(melds, runs, strict=True) if all(p.jokers for p in run)]
    for meld, places in open_runs:
        fewest = min(place.jokers for place in places)
        ways = dict.fromkeys(listed(map(str, p.jokers_as)) for p in places if p.jokers == fewest)
        noun = "wild card" if naturals(meld, round.wild) != naturals(meld) else "joker"
        opening = f"In {_shown(meld)}, play" if len(open_runs) > 1 else "Play"
        either = " or " if fewest == 1 else ", or as "
        yield f"{opening} the {plural(fewest, noun)} as {either.join(ways)}."
    if round.no_discard:
        yield "There is no discard: every other card in hand must be played this turn."


def _shown(meld: Meld) -> str:
    return " ".join(map(str, meld))


def _some(number: int, noun: str) -> str:
    return f"{spelled(number)} {plural(number, noun)}"
