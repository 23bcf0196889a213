"""A game's entries as sentences, for the list of changes and the plain sheet."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from scorekeeper.rules.entries import (
    NOBODY,
    Adjustment,
    Buy,
    BuyRemoved,
    Call,
    Carried,
    Comeback,
    EarlyEnd,
    Entry,
    Hand,
    Join,
    Leave,
    Redeal,
    Removal,
    RoundEntry,
    RuleChange,
    Seating,
    Start,
    Undo,
    WentOut,
)
from scorekeeper.rules.game import Game
from scorekeeper.rules.rounds import Arrival, Extra, Round
from scorekeeper.rules.words import counted, listed, signed
from scorekeeper.web.rules.wording import differences


def describe(game: Game, entry: Entry) -> str:
    return _Narrator(game).sentence(entry)


def changes(game: Game) -> Iterator[tuple[Entry, str, bool]]:
    """Each entry, its sentence in full, and whether it was undone."""
    narrator = _Narrator(game)
    for entry in game.log:
        undone = not isinstance(entry, Undo) and entry.id not in game.in_force
        yield entry, narrator.sentence(entry), undone


def extra(game: Game, entry: Extra) -> str:
    return _extra(game, entry, game.names)


def tallied(names: Iterable[str]) -> str:
    """Ways of going out, as in "Deuce twice, Joker"."""
    times = {1: "", 2: " twice"}
    return ", ".join(name + times.get(n, f" {n} times") for name, n in Counter(names).items())


class _Narrator:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.by_id = {entry.id: entry for entry in game.log}
        self.removed = _hands_removed(game.log)
        self.names = _names_then(game)

    def sentence(self, entry: Entry) -> str:
        game = self.game
        match entry:
            case Undo():
                return f"Undone: {self.sentence(self.by_id[entry.target])}"
            case Carried():
                totals = ", ".join(map("{} {}".format, game.names, entry.totals))
                return f"{'Corrected totals' if entry.replaces else 'Totals'} from paper: {totals}"
            case EarlyEnd(after=int()):
                return f"The game was ended after round {entry.after}"
            case EarlyEnd():
                return "The game was ended" + ("" if game.rules.end == "table says" else " early")
            case RuleChange():
                former = self.by_id.get(entry.replaces)
                old = former.rules if isinstance(former, RuleChange) else game.first_rules
                when = f" from round {entry.from_round}" if (entry.from_round or 1) > 1 else ""
                return f"Rules changed{when}. {'. '.join(differences(old, entry.rules))}"
        return f"Round {entry.round}: {self._of_round(entry, self.names[entry.id])}"

    def _of_round(self, entry: RoundEntry, names: Sequence[str]) -> str:
        round = _round_of(self.game, entry)
        match entry:
            case Adjustment() | Call() | Join() | Comeback():
                return _extra(self.game, entry, names)
            case Removal():
                return f"Removed: {self._of_round(cast(Extra, self.by_id[entry.target]), names)}"
            case Start():
                return f"{names[entry.seat]}’s start was corrected to {entry.points}"
            case Leave():
                return f"{names[entry.seat]} left" + (", having dealt" if entry.dealt else "")
            case Seating():
                order = listed(names[seat] for seat in entry.order)
                return f"Seats: {order}; {names[entry.dealer]} deals"
            case Redeal():
                return "Redealt" if round.rules.buy_limit == 0 else "Redealt, and the buys cleared"
            case Buy():
                return f"{names[entry.seat]} bought{_after_buy(round, entry)}"
            case BuyRemoved():
                return f"A buy was removed from {names[entry.seat]}"
            case Hand():
                text = f"{names[entry.seat]} {self._held(entry)}"
                before = self.removed.get(entry.id)
                return f"{text}, not {self._score(before)}" if before else text
            case WentOut():
                return self._went_out(entry, names)

    def _went_out(self, entry: WentOut, names: Sequence[str]) -> str:
        unnamed = "Nobody" if entry.seat == NOBODY else "Someone"
        who = names[entry.seat] if isinstance(entry.seat, int) else unnamed
        text = f"{who} went out" + (f" ({tallied(entry.ways)})" if entry.ways else "")
        wrong = self.by_id.get(entry.replaces)
        if isinstance(wrong, WentOut) and isinstance(wrong.seat, int):
            if wrong.seat != entry.seat:
                text += f", not {names[wrong.seat]}"
            elif wrong.ways:
                text += f", not ({tallied(wrong.ways)})"
            if hand := entry.hand_of(wrong):
                text += f", who {self._held(hand)}"
        if removed := self.removed.get(entry.id):
            text += f". {who}’s {self._score(removed)} was removed"
        return text

    def _held(self, hand: Hand) -> str:
        """Where the winner collects, a hand is not its holder's score."""
        scores = self.game.rules.scoring == "own hands" or _round_of(self.game, hand).as_written
        return f"{'scored' if scores else 'held'} {self._score(hand)}"

    def _score(self, hand: Hand) -> str:
        round = _round_of(self.game, hand)
        points, times = round.card_points(hand), round.multiplier
        notes = [" ".join(hand.cards) or "typed"]
        if times > 1:
            notes.append(f"{points} times {times}")
        if round.house.own_contracts:
            notes.append("went down" if hand.down else "not down")
        return f"{points * times} ({', '.join(notes)})"


def _extra(game: Game, entry: Extra, names: Sequence[str]) -> str:
    round, name = _round_of(game, entry), names[entry.seat]
    if isinstance(entry, Arrival) and entry.points is None:
        if round.number > 1 and not game.rounds[round.number - 2].closed:
            return f"{name} {'joins' if isinstance(entry, Join) else 'comes back'} after this count"
        # Replay has worked out the points.
        entry = next((each for each in round.arrivals if each.id == entry.id), entry)
    points = round.worth(entry)
    paid = signed(points) + (" with each player" if round.house.scoring == "chips" else "")
    match entry:
        case Adjustment():
            what = entry.name or ("Bonus" if points * game.rules.direction < 0 else "Penalty")
            return f"{what} for {name}: {paid}"
        case Call():
            text = f"{names[entry.caller]} caught {name} with Shanghai"
            return f"{text}: {paid}" if points else text
        case Join():
            return f"{name} joined, starting at {points}"
        case Comeback():
            return f"{name} came back" + (f": {signed(points)} for missed rounds" if points else "")


def _round_of(game: Game, entry: RoundEntry) -> Round:
    """An entry that was undone may name a round that a rule change has since removed."""
    return game.rounds[min(entry.round, len(game.rounds)) - 1]


def _after_buy(round: Round, buy: Buy) -> str:
    text = f": {counted(round.house.penalty_cards, 'penalty card')}"
    limit = round.buy_limit(buy.seat)
    if limit is None:
        return text
    if buy.number > limit:
        return f"{text}, past the limit"
    return f"{text}, {counted(limit - buy.number, 'buy') if buy.number < limit else 'no buys'} left"


def _hands_removed(log: Sequence[Entry]) -> dict[str, Hand]:
    """The hand that each entry took the place of, by the entry's id."""
    by_id, undone, removed = {entry.id: entry for entry in log}, set[str](), {}
    written: dict[object, list[tuple[str, Hand | None]]] = defaultdict(list)  # by round and seat
    for entry in log:
        if isinstance(entry, Undo):
            undone.add(entry.target)
        if not isinstance(entry, Hand | WentOut):
            continue
        cell = written[entry.round, entry.seat]
        if former := next((hand for id, hand in reversed(cell) if id not in undone), None):
            removed[entry.id] = former
        cell.append((entry.id, entry if isinstance(entry, Hand) else None))
        wrong = by_id.get(entry.replaces)
        if type(entry) is WentOut and type(wrong) is WentOut and (hand := entry.hand_of(wrong)):
            written[entry.round, hand.seat].append((entry.id, hand))
    return removed


def _names_then(game: Game) -> dict[str, Sequence[str]]:
    """The names at each entry. An undone latecomer has none, and their seat may be another's."""
    names, found = list(game.names), dict[str, Sequence[str]]()
    for entry in game.log:
        if isinstance(entry, Join):
            names = names.copy()
            name = game.names[entry.seat] if entry.id in game.in_force else ""
            names[entry.seat] = name or "A latecomer"
        found[entry.id] = names
    return found
