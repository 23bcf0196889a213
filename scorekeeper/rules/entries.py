"""What can be written in a game's log. One entry is one action of one person.

The sender makes the `id`, so sending an entry twice changes nothing. Rounds count from 1
and seats from 0. Kinds and field names are the stored format: add to them, with defaults,
and never rename one.
"""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Final, Literal, get_args

NOBODY: Final = "nobody"


@dataclass(frozen=True, kw_only=True)
class Buy:
    """A player's `number`th buy of the round, so that two phones cannot count it twice."""

    kind: ClassVar = "buy"
    id: str
    round: int
    seat: int
    number: int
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
    seat: int | Literal["nobody"]
    cards: tuple[str, ...] = ()
    total: int | None = None
    replaces: str = ""
    confirmed: bool = False

    def hand_of(self, former: "WentOut | None") -> Hand | None:
        """The hand that this entry carries for the player whom `former` named."""
        if former is None or former.seat == NOBODY or not has_score(self):
            return None
        return Hand(
            id=self.id, round=self.round, seat=former.seat, cards=self.cards, total=self.total
        )


@dataclass(frozen=True, kw_only=True)
class Redeal:
    kind: ClassVar = "redeal"
    id: str
    round: int


@dataclass(frozen=True, kw_only=True)
class EarlyEnd:
    kind: ClassVar = "early_end"
    id: str


@dataclass(frozen=True, kw_only=True)
class Undo:
    kind: ClassVar = "undo"
    id: str
    target: str


RoundEntry = Buy | BuyRemoved | Hand | WentOut | Redeal
Entry = RoundEntry | EarlyEnd | Undo

KINDS: dict[str, type[Entry]] = {cls.kind: cls for cls in get_args(Entry)}


def has_score(entry: Hand | WentOut) -> bool:
    return bool(entry.cards) or entry.total is not None


def to_data(entry: Entry) -> dict[str, Any]:
    return {"kind": entry.kind, **asdict(entry)}


def from_data(data: dict[str, Any]) -> Entry:
    fields: dict[str, Any] = {
        key: tuple(item) if isinstance(item, list) else item for key, item in data.items()
    }
    return KINDS[fields.pop("kind")](**fields)
