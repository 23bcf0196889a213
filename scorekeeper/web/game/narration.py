"""A game's entries as sentences: the line beside Undo, and the list of changes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import cast

from scorekeeper.rules.entries import (
    NOBODY,
    Adjustment,
    Buy,
    BuyRemoved,
    Call,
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
    """In brief, and naming the round only when it is not the one on the table."""
    return _Narrator(game, brief=True).sentence(entry)


def changes(game: Game) -> Iterator[tuple[Entry, str, bool]]:
    """Each entry, its sentence in full, and whether it was undone."""
    narrator = _Narrator(game, brief=False)
    for entry in game.log:
        undone = not isinstance(entry, Undo) and entry.id not in game.in_force
        yield entry, narrator.sentence(entry), undone


def extra(game: Game, entry: Extra) -> str:
    name, points = game.names[entry.seat], _round_of(game, entry).worth(entry)
    return _extra(game, entry, name, points)


def tallied(names: Iterable[str]) -> str:
    """Deuce twice, Joker"""
    times = {1: "", 2: " twice"}
    return ", ".join(name + times.get(n, f" {n} times") for name, n in Counter(names).items())


class _Narrator:
    def __init__(self, game: Game, *, brief: bool) -> None:
        self.game, self.brief = game, brief
        self.by_id = {entry.id: entry for entry in game.log}
        self.removed = _hands_removed(game)
        self.names = _names_then(game)

    def sentence(self, entry: Entry) -> str:
        game = self.game
        match entry:
            case Undo():
                return f"Undone: {self.sentence(self.by_id[entry.target])}"
            case EarlyEnd():
                return "The game was ended" + " early" * (game.rules.end != "table says")
            case RuleChange():
                former = self.by_id.get(entry.replaces)
                old = former.rules if isinstance(former, RuleChange) else game.first_rules
                return f"Rules changed. {'. '.join(differences(old, entry.rules))}"
        text = self._of_round(entry, self.names[entry.id])
        on_the_table = game.current and game.current.number == entry.round
        return text if self.brief and on_the_table else f"Round {entry.round}: {text}"

    def _of_round(self, entry: RoundEntry, names: list[str]) -> str:
        round = _round_of(self.game, entry)
        match entry:
            case Adjustment() | Call() | Join() | Comeback():
                return _extra(self.game, entry, names[entry.seat], _worth(round, entry), names)
            case Removal():
                return f"Removed: {self._of_round(cast(Extra, self.by_id[entry.target]), names)}"
            case Start():
                return f"{names[entry.seat]}’s start was corrected to {entry.points}"
            case Leave():
                return f"{names[entry.seat]} left" + ", having dealt" * entry.dealt
            case Seating():
                return f"Seats: {listed(names[s] for s in entry.order)}; {names[entry.dealer]} deals"
            case Redeal():
                return "Redealt" + ", and the buys cleared" * (round.rules.buy_limit != 0)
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

    def _went_out(self, entry: WentOut, names: list[str]) -> str:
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
        notes = [] if self.brief else [" ".join(hand.cards) or "typed"]
        notes += [f"{points} times {times}"] * (times > 1 and not self.brief)
        notes += ["went down" if hand.down else "not down"] * round.house.own_contracts
        return f"{points * times} ({', '.join(notes)})" if notes else str(points * times)


def _extra(game: Game, entry: Extra, name: str, points: int, names: list[str] | None = None) -> str:
    match entry:
        case Adjustment():
            what = entry.name or ("Bonus" if points * game.rules.direction < 0 else "Penalty")
            return f"{what} for {name}: {signed(points)}"
        case Call():
            text = f"{(names or game.names)[entry.caller]} caught {name} with Shanghai"
            return f"{text}: {signed(points)}" if points else text
        case Join():
            return f"{name} joined, starting at {points}"
        case Comeback():
            return f"{name} came back" + (f": {signed(points)} for missed rounds" if points else "")
