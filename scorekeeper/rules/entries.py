"""What can be written in a game's log. One entry is one action of one person.

The sender makes the `id`, so sending an entry twice changes nothing. Rounds count from 1
and seats from 0. Kinds and field names are the stored format: add to them, with defaults,
and never rename one.
"""

from dataclasses import dataclass
from typing import Any, ClassVar, Final, Literal, get_args

from scorekeeper.rules.house_rules import HouseRules

NOBODY: Final = "nobody"
UNKNOWN: Final = "unknown"  # an imported sheet may not say who went out


@dataclass(frozen=True, kw_only=True)
class Buy:
    """A player's `number`th buy of the round, so that two phones cannot count it twice."""

    kind: ClassVar = "buy"
    id: str
    round: int
    seat: int
    number: int
    redeals: int | None = None  # how many the sender had seen, if it says
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class BuyRemoved:
    """A correction: the player's last buy, their `number`th, did not happen."""

    kind: ClassVar = "buy_removed"
    id: str
    round: int
    seat: int
    number: int


@dataclass(frozen=True, kw_only=True)
class Hand:
    """What a player was left with: the cards, or else a typed total."""

    kind: ClassVar = "hand"
    id: str
    round: int
    seat: int
    cards: tuple[str, ...] = ()
    total: int | None = None
    replaces: str = ""
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class WentOut:
    """Who ended the round.

    When this corrects an earlier entry, the player named there now needs a score. It comes
    along in `cards` or `total`, so that both are saved, and undone, together.
    """

    kind: ClassVar = "went_out"
    id: str
    round: int
    seat: int | Literal["nobody", "unknown"]
    cards: tuple[str, ...] = ()
    total: int | None = None
    replaces: str = ""
    confirmed: bool = False

    def hand_of(self, former: "WentOut | None") -> Hand | None:
        """The hand that this entry carries for the player whom `former` named."""
        if former is None or not isinstance(former.seat, int) or not has_score(self):
            return None
        return Hand(
            id=self.id, round=self.round, seat=former.seat, cards=self.cards, total=self.total
        )


@dataclass(frozen=True, kw_only=True)
class Redeal:
    kind: ClassVar = "redeal"
    id: str
    round: int
    redeals: int | None = None
    buys: int | None = None  # how many the sender meant to clear, if it says
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Adjustment:
    """A bonus (negative) or a penalty. A `named` one follows the house rules if they change."""

    kind: ClassVar = "adjustment"
    id: str
    round: int
    seat: int
    name: str = ""
    points: int | None = None  # filled in when it is admitted, if it is named
    named: bool = False
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Call:
    """The Shanghai call: `seat` was caught, and takes a card from `caller`."""

    kind: ClassVar = "call"
    id: str
    round: int
    seat: int
    caller: int
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Removal:
    """A correction: the adjustment or call with the id `target` did not happen."""

    kind: ClassVar = "removal"
    id: str
    round: int
    target: str


@dataclass(frozen=True, kw_only=True)
class Join:
    """A latecomer takes a new seat from this round on, to the left of `after`."""

    kind: ClassVar = "join"
    id: str
    round: int
    seat: int
    after: int
    points: int | None = None  # their start; filled in when it is admitted, by the house rules


@dataclass(frozen=True, kw_only=True)
class Comeback:
    """Like Join, for a player who had left. The `points` stand for the rounds they missed."""

    kind: ClassVar = "comeback"
    id: str
    round: int
    seat: int
    after: int
    points: int | None = None


@dataclass(frozen=True, kw_only=True)
class Leave:
    kind: ClassVar = "leave"
    id: str
    round: int
    seat: int
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Seating:
    """The seats going left, and who deals this round."""

    kind: ClassVar = "seating"
    id: str
    round: int
    order: tuple[int, ...]
    dealer: int


@dataclass(frozen=True, kw_only=True)
class RuleChange:
    """New house rules for the whole game, past rounds included."""

    kind: ClassVar = "rule_change"
    id: str
    rules: HouseRules
    replaces: str = ""


@dataclass(frozen=True, kw_only=True)
class EarlyEnd:
    kind: ClassVar = "early_end"
    id: str
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Undo:
    kind: ClassVar = "undo"
    id: str
    target: str


PlayEntry = Buy | BuyRemoved | Hand | WentOut | Redeal | Adjustment | Call | Removal
LineupEntry = Join | Comeback | Leave | Seating
RoundEntry = PlayEntry | LineupEntry
Action = RoundEntry | RuleChange | EarlyEnd  # what can be undone
Entry = Action | Undo

KINDS: dict[str, type[Entry]] = {cls.kind: cls for cls in get_args(Entry)}


def has_score(entry: Hand | WentOut) -> bool:
    return bool(entry.cards) or entry.total is not None


def to_data(entry: Entry) -> dict[str, Any]:
    data = {"kind": entry.kind, **vars(entry)}
    return data | {"rules": entry.rules.to_data()} if isinstance(entry, RuleChange) else data


def from_data(data: dict[str, Any]) -> Entry:
    fields: dict[str, Any] = {
        key: tuple(item) if isinstance(item, list) else item for key, item in data.items()
    }
    if "rules" in fields:
        fields["rules"] = HouseRules.from_data(fields["rules"])
    return KINDS[fields.pop("kind")](**fields)
