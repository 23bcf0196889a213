"""What a table agrees on before the first deal. Variants of the game are data, not code.

Each rule is declared here and nowhere else. Names are the stored format: a new rule needs a
default under which old games score as they did. Its label is in `web/rules/labels.py`.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from scorekeeper.rules import declarations, limits, reader
from scorekeeper.rules.cards import BLACK, CARDS, RANKS, RED, Rank, SuitedRank
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.declarations import Between, Length
from scorekeeper.rules.limits import Name, Points, Value

FINGERPRINT_LENGTH = 16

Latecomer = Literal["worst total", "worst rounds", "zero", "typed"]
Deal = Annotated[int, Between(1, limits.MAX_HAND)]
Buys = Annotated[int, Between(0, limits.MAX_BUY_LIMIT)]
# From this length on, a meld may have so many jokers.
CapStep = tuple[Deal, Annotated[int, Between(0, limits.MAX_MELD)]]
# From this many players on, each is dealt so many cards.
DealStep = tuple[Annotated[int, Between(limits.MIN_PLAYERS, limits.MAX_PLAYERS)], Deal]


@dataclass(frozen=True)
class RoundRules:
    contract: Contract
    deal: Deal
    buy_limit: Buys | None  # 0 is no buying; None is no limit
    no_discard: bool = False
    wild: SuitedRank | None = None
    # Other contracts that will do as well.
    alternatives: Annotated[tuple[Contract, ...], Length(0, limits.MAX_ALTERNATIVES)] = ()
    # The table's name, such as "Escala real". With no melds, it names a contract of another kind.
    name: Annotated[str, Length(0, limits.MAX_NAME)] = ""

    @property
    def title(self) -> str:
        return self.name or self.words

    @property
    def contracts(self) -> tuple[Contract, ...]:
        return (self.contract, *self.alternatives)

    @property
    def words(self) -> str:
        return "; or ".join(contract.words for contract in self.contracts)

    @property
    def brief(self) -> str:
        return " or ".join(contract.brief for contract in self.contracts)


@dataclass(frozen=True)
class Way:
    """A way of going out, and what it does each time that it counts."""

    name: Name
    multiplier: Annotated[int, Between(1, limits.MAX_MULTIPLIER)] = 1  # of the others' card points
    points: Points = 0  # for whoever went out
    chips: Value = 0  # more from each other player
    repeats: bool = False


@dataclass(frozen=True)
class HouseRules:
    name: Name
    rounds: Annotated[tuple[RoundRules, ...], Length(1, limits.MAX_ROUNDS)]
    values: Annotated[Mapping[Rank, Value], Length(len(RANKS), len(RANKS))]
    penalty_cards: Annotated[int, Between(0, limits.MAX_PENALTY_CARDS)]
    buy_points: Value = 0  # a cost, so it is taken off where the highest total wins
    # Named bonuses and penalties: ("Exact cut", -50).
    adjustments: Annotated[
        tuple[tuple[Name, Points], ...], Length(0, limits.MAX_NAMED_ADJUSTMENTS)
    ] = ()
    shanghai_call: bool = False
    shanghai_points: Value = 0  # a cost too
    latecomer: Latecomer = "worst total"
    # Empty is no cap. Wild cards count as jokers.
    joker_cap: Annotated[tuple[CapStep, ...], Length(0, limits.MAX_STEPS)] = ((1, 1),)
    ace_may_be_low: bool = True
    notes: Annotated[str, Length(0, limits.MAX_NOTES)] = ""
    # For the ranks named here, `values` has the black cards'.
    red_values: Mapping[SuitedRank, Value] = field(default_factory=dict)
    wild_value: Value | None = None  # None: a wild card counts as its rank
    ways: Annotated[tuple[Way, ...], Length(0, limits.MAX_WAYS)] = ()
    last_turn: bool = False  # the others then lay down what they can, which may be everything
    game_buys: Annotated[int, Between(1, limits.MAX_GAME_BUYS)] | None = None  # in a whole game
    carry_buys: bool = False
    unused_buy_points: Points = 0  # for each one left when the game ends
    scoring: Literal["own hands", "winner collects", "chips"] = "own hands"
    chips: Value = 1  # what each pays the winner, before any way of going out
    # With "target" and "table says", the list of rounds repeats.
    end: Literal["last round", "target", "table says"] = "last round"
    target: Annotated[int, Between(1, limits.MAX_SCORE)] | None = None
    # The rounds are then contracts, which each player works through at their own pace.
    own_contracts: bool = False
    placed_by_contracts: bool = True
    deal_passes: Literal["left", "right", "winner"] = "left"
    # These take the place of a round's own deal.
    deal_by_players: Annotated[tuple[DealStep, ...], Length(0, limits.MAX_STEPS)] = ()
    round_the_corner: bool = False  # K-A-2-3
    runs_may_join: bool = False  # two of one suit, end to end
    ace_may_be_high: bool = True
    books_may_match: bool = False  # two of one rank, in one contract
    # These two are not rules, but say where a changed copy belongs. `counts_as` is the fingerprint
    # of the rules whose records its games stay in. With `tonight`, only a rematch takes it over.
    counts_as: Annotated[str, Length(0, FINGERPRINT_LENGTH)] = field(default="", compare=False)
    tonight: bool = field(default=False, compare=False)

    @property
    def direction(self) -> int:
        """1 if the lowest total wins, and -1 if the highest does."""
        return 1 if self.scoring == "own hands" else -1

    @property
    def length(self) -> int | None:
        """How many rounds a game has, if that is fixed."""
        return len(self.rounds) if self.end == "last round" and not self.own_contracts else None

    def round(self, number: int) -> RoundRules:
        if self.own_contracts:
            first = self.rounds[0]
            return RoundRules(Contract(), first.deal, first.buy_limit, wild=first.wild)
        return self.rounds[(number - 1) % len(self.rounds)]

    def deal(self, round: RoundRules, players: int) -> int:
        steps = [step for step in self.deal_by_players if step[0] <= players]
        return max(steps)[1] if steps else round.deal

    @property
    def keys(self) -> list[str]:
        """The keypad's cards: one for each rank, or two if its colours differ in value."""
        colours = dict.fromkeys(self.red_values, (BLACK, RED))
        return [rank + colour for rank in RANKS for colour in colours.get(rank, ("",))]

    def value(self, card: str, wild: str | None = None) -> int:
        """A card that was entered before its colour mattered counts as black."""
        rank, colour = CARDS[card]
        if rank == wild and self.wild_value is not None:
            return self.wild_value
        return self.red_values.get(rank, self.values[rank]) if colour == RED else self.values[rank]

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the rules that affect points, whatever they are called.

        It leaves out defaults, so that a new rule does not part old games from new ones. It also
        leaves out the high ace, which older games of Rummy and Three Thirteen wrongly allow.
        """
        plain = replace(self, name="", notes="", latecomer="worst total", ace_may_be_high=True)
        data = declarations.to_data(replace(plain, counts_as="", tonight=False), defaults=False)
        for name in data.keys() & {"adjustments", "ways", "joker_cap", "deal_by_players"}:
            data[name].sort(key=json.dumps)
        for round in data["rounds"]:
            round.pop("name", None)
            for contract in (round["contract"], *round.get("alternatives", ())):
                for lengths in contract.values():
                    lengths.sort()
        digest = hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()
        return digest[:FINGERPRINT_LENGTH]

    @property
    def records_key(self) -> str:
        """Games with the same key share their records and averages."""
        return self.counts_as or self.fingerprint

    def counted_with(self, usual: "HouseRules") -> Self:
        """In the records of the `usual` rules, unless the game's length or its scoring differs."""
        ours, theirs = (
            (len(each.rounds), each.end, each.target, each.scoring, each.own_contracts)
            for each in (self, usual)
        )
        stays = ours == theirs and self.fingerprint != usual.records_key
        return replace(self, counts_as=usual.records_key if stays else "")

    def jokers_allowed(self, length: int) -> int | None:
        """In a meld of this many cards. None is no cap."""
        steps = [step for step in self.joker_cap if step[0] <= length]
        return max(steps)[1] if steps else None

    def most_cards(self, round: RoundRules) -> int | None:
        """The largest deal, every buy and one draw. None when the round sets no limit on buys."""
        if round.buy_limit is None or (self.carry_buys and round.buy_limit):
            return None
        tables = range(limits.MIN_PLAYERS, limits.MAX_PLAYERS + 1)
        deal = max(self.deal(round, players) for players in tables)
        return deal + round.buy_limit * (1 + self.penalty_cards) + 1

    def out_of_reach(self) -> list[tuple[int, int, int]]:
        """Each contract that nobody could lay: its round, the cards needed and the most held."""
        return [
            (number, needed, most)
            for number, round in enumerate(self.rounds, 1)
            if (most := self.most_cards(round)) is not None
            and most < (needed := min(contract.cards for contract in round.contracts))
        ]

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = declarations.to_data(self)
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        return reader.read(cls, data)
