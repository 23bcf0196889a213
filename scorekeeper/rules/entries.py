"""What can be written in a game's log. One entry is one action of one person.

The sender makes the `id`, so sending an entry twice changes nothing. Rounds count from 1
and seats from 0. Kinds and field names are the stored format: add to them, with defaults,
and never rename one.
"""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Final, Literal, get_args

from scorekeeper.rules import declarations, limits, reader
from scorekeeper.rules.cards import Card
from scorekeeper.rules.declarations import Between, Length, Pattern
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import Id, Name, Points, Seat

NOBODY: Final = "nobody"
# An imported sheet may not say who went out. Each total is then that player's score as written.
UNKNOWN: Final = "unknown"

RoundNumber = Annotated[int, Between(1, limits.MAX_ROUNDS)]
Count = Annotated[int, Between(0, limits.MAX_ENTRIES)]
Cards = Annotated[tuple[Card, ...], Length(0, limits.MAX_HAND)]
BySeat = Length(0, limits.MAX_PLAYERS)
FormerId = Annotated[str, Pattern("[A-Za-z0-9_-]{0,64}", "an id, or nothing")]


@dataclass(frozen=True, kw_only=True)
class _Entry:
    id: Id


@dataclass(frozen=True, kw_only=True)
class _Doubtable(_Entry):
    confirmed: bool = False  # yes to the question whether it is right


@dataclass(frozen=True, kw_only=True)
class _OfRound(_Doubtable):
    round: RoundNumber


@dataclass(frozen=True, kw_only=True)
class _Arrival(_Entry):
    """A player sits down from this round on, to the left of `after`.

    Unless they are typed, their starting `points` are filled in `by_rules` when it is admitted.
    If the round before is still being counted, replay sets them once it has been. An older
    release's entry may have neither, and its start follows every correction.
    """

    round: RoundNumber
    seat: Seat
    after: Seat
    points: Points | None = None
    by_rules: bool = False
    # Contracts that they start with, where each player has their own. None follows the player
    # furthest back, through every correction.
    made: Count | None = None


@dataclass(frozen=True, kw_only=True)
class Buy(_OfRound):
    """A player's `number`th buy of the round, so that two phones cannot count it twice."""

    kind: ClassVar = "buy"
    seat: Seat
    number: Count
    redeals: Count | None = None  # how many the sender had seen, if it says


@dataclass(frozen=True, kw_only=True)
class BuyRemoved(_OfRound):
    """A correction: the player's last buy, their `number`th, did not happen."""

    kind: ClassVar = "buy_removed"
    seat: Seat
    number: Count


@dataclass(frozen=True, kw_only=True)
class Hand(_OfRound):
    """What a player was left with: the cards, or else a typed total."""

    kind: ClassVar = "hand"
    seat: Seat
    cards: Cards = ()
    total: Points | None = None
    down: bool = False  # whether they made their contract, where each player has their own
    replaces: FormerId = ""


@dataclass(frozen=True, kw_only=True)
class WentOut(_OfRound):
    """Who ended the round, and in which of the house rules' ways.

    When this corrects an earlier entry, the player named there now needs a score. It comes
    along in `cards` or `total`, and `down`, so that both are saved, and undone, together.
    """

    kind: ClassVar = "went_out"
    seat: Seat | Literal["nobody", "unknown"]
    ways: Annotated[tuple[Name, ...], Length(0, limits.MAX_HAND)] = ()  # once for each time
    cards: Cards = ()
    total: Points | None = None
    down: bool = False  # whether they made their contract, where each player has their own
    replaces: FormerId = ""

    def hand_of(self, former: "WentOut | None") -> Hand | None:
        """The hand that this entry carries for the player whom `former` named."""
        if former is None or not isinstance(former.seat, int) or not has_score(self):
            return None
        return Hand(
            id=self.id,
            round=self.round,
            seat=former.seat,
            cards=self.cards,
            total=self.total,
            down=self.down,
        )


@dataclass(frozen=True, kw_only=True)
class Redeal(_OfRound):
    kind: ClassVar = "redeal"
    redeals: Count | None = None
    buys: Count | None = None  # how many the sender meant to clear, if it says


@dataclass(frozen=True, kw_only=True)
class Adjustment(_OfRound):
    """A bonus or a penalty. A `named` one follows the house rules if they change."""

    kind: ClassVar = "adjustment"
    seat: Seat
    name: Annotated[str, Length(0, limits.MAX_NAME)] = ""
    points: Points | None = None  # filled in when it is admitted, if it is named
    named: bool = False


@dataclass(frozen=True, kw_only=True)
class Call(_OfRound):
    """The Shanghai call: `seat` was caught, and takes a card from `caller`."""

    kind: ClassVar = "call"
    seat: Seat
    caller: Seat


@dataclass(frozen=True, kw_only=True)
class Removal(_OfRound):
    """A correction: the adjustment or call with the id `target` did not happen."""

    kind: ClassVar = "removal"
    target: Id


@dataclass(frozen=True, kw_only=True)
class Join(_Arrival):
    """A latecomer takes a new seat."""

    kind: ClassVar = "join"


@dataclass(frozen=True, kw_only=True)
class Comeback(_Arrival):
    """A player who had left. The `points` stand for the rounds they missed."""

    kind: ClassVar = "comeback"


@dataclass(frozen=True, kw_only=True)
class Start(_OfRound):
    """A correction of what a player joined with, or came back with, in this round."""

    kind: ClassVar = "start"
    seat: Seat
    points: Points
    made: Count | None = None  # None leaves their contract as it is


@dataclass(frozen=True, kw_only=True)
class Leave(_OfRound):
    kind: ClassVar = "leave"
    seat: Seat
    dealt: bool = False  # they have dealt this round already, so it stays theirs


@dataclass(frozen=True, kw_only=True)
class Seating(_Entry):
    """The seats going left, and who deals this round."""

    kind: ClassVar = "seating"
    round: RoundNumber
    order: Annotated[tuple[Seat, ...], BySeat]
    dealer: Seat


@dataclass(frozen=True, kw_only=True)
class Carried(_OfRound):
    """Where those who started stood after `round`, the last that was played on paper."""

    kind: ClassVar = "carried"
    totals: Annotated[tuple[Points, ...], BySeat]
    made: Annotated[tuple[Count, ...], BySeat] = ()  # contracts, where each player has their own
    buys_left: Annotated[tuple[Count, ...], BySeat] = ()  # where buys last
    replaces: FormerId = ""

    def fits(self, players: int) -> bool:
        return len(self.totals) == players and {len(self.made), len(self.buys_left)} <= {0, players}


@dataclass(frozen=True, kw_only=True)
class RuleChange(_Entry):
    """New house rules. The rounds before `from_round` keep those that they were played under."""

    kind: ClassVar = "rule_change"
    rules: HouseRules
    from_round: Annotated[int, Between(1, limits.MAX_ROUNDS + 1)] | None = None
    replaces: FormerId = ""
    renamed: Annotated[tuple[tuple[Name, Name], ...], Length(0, 20)] = ()  # old name, new name
    # A change from 0.2.0 has no `from_round`. It is for the whole game, but so many rounds keep
    # their wild rank.
    played: Count = 0


@dataclass(frozen=True, kw_only=True)
class EarlyEnd(_Doubtable):
    """The table stops. Where the rules leave the end to the table, that is not early."""

    kind: ClassVar = "early_end"
    after: RoundNumber | None = None  # it should have ended there, so later rounds do not count


@dataclass(frozen=True, kw_only=True)
class Undo(_Doubtable):
    kind: ClassVar = "undo"
    target: Id


PlayEntry = Buy | BuyRemoved | Hand | WentOut | Redeal | Adjustment | Call | Removal | Start
LineupEntry = Join | Comeback | Leave | Seating
RoundEntry = PlayEntry | LineupEntry
Action = RoundEntry | Carried | RuleChange | EarlyEnd  # what can be undone
Entry = Action | Undo

KINDS: dict[str, type[Entry]] = {cls.kind: cls for cls in get_args(Entry)}


def has_score(entry: Hand | WentOut) -> bool:
    return bool(entry.cards) or entry.total is not None


def to_data(entry: Entry, *, defaults: bool = True) -> dict[str, Any]:
    return {"kind": entry.kind, **declarations.to_data(entry, defaults=defaults)}


def from_data(data: object, bounds: reader.Limits | None = None) -> Entry:
    """Raises ReadError."""
    fields = dict(data) if isinstance(data, dict) else {}
    cls = KINDS.get(str(fields.pop("kind", "")))
    if cls is None:
        raise reader.ReadError(f"should be one of {', '.join(KINDS)}", "kind")
    return reader.read(cls, fields, bounds)
