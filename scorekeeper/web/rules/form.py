"""The house-rule editor's form: house rules in, house rules out."""

from collections import Counter
from dataclasses import replace
from typing import Any, get_args

from wtforms import BooleanField, FieldList, Form, FormField, HiddenField
from wtforms.validators import DataRequired, ValidationError

from scorekeeper.rules import limits
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.contracts import BOOK, RUN, Contract
from scorekeeper.rules.house_rules import HouseRules, Latecomer, RoundRules
from scorekeeper.rules.words import counted
from scorekeeper.scorebook.players import name_key
from scorekeeper.web.fields import Choice, Name, Notes, WholeNumber
from scorekeeper.web.rules.wording import LATECOMERS

NO_LIMIT = "any"
_BUY_LIMITS = (
    {"0": "No buying"}
    | {str(n): counted(n, "buy") for n in range(1, limits.MAX_BUY_LIMIT + 1)}
    | {NO_LIMIT: "No limit"}
)
_RANKS = {rank: rank for rank in RANKS}


def _points(label: str, *, optional: bool = False) -> WholeNumber:
    return WholeNumber(label, 0, limits.MAX_CARD_VALUE, optional=optional)


class MeldsForm(Form):
    """So many books, or runs, of one length."""

    count = WholeNumber("How many", 0, limits.MAX_MELDS, optional=True)
    length = WholeNumber("Cards in each", limits.MIN_MELD, limits.MAX_MELD, optional=True)

    def validate_length(self, field: WholeNumber) -> None:
        if self.count.data and not field.data:
            raise ValidationError(f"Enter a length from {limits.MIN_MELD} to {limits.MAX_MELD}.")


class RoundForm(Form):
    books = FieldList(FormField(MeldsForm), max_entries=limits.MAX_MELDS + 1)
    runs = FieldList(FormField(MeldsForm), max_entries=limits.MAX_MELDS + 1)
    deal = WholeNumber("Cards dealt", 1, limits.MAX_HAND)
    buy_limit = Choice("Buys each", _BUY_LIMITS)
    no_discard = BooleanField("No discard: the whole hand goes down at once")
    # As they were shown. A round's own edit wins over one made for every round.
    deal_was = HiddenField()
    buy_limit_was = HiddenField()

    def validate_deal(self, _field: WholeNumber) -> None:
        if sum(row.count.data or 0 for row in (*self.books, *self.runs)) > limits.MAX_MELDS:
            raise ValidationError(f"A contract has {limits.MAX_MELDS} books and runs at most.")

    def round_rules(self, every: dict[str, Any]) -> RoundRules:
        data = self.data
        for name in ("deal", "buy_limit"):
            if every[name] and str(data[name]) == data[f"{name}_was"]:
                data[name] = every[name]
        books, runs = (
            tuple(row["length"] for row in data[kind] for _ in range(row["count"] or 0))
            for kind in ("books", "runs")
        )
        limit = None if data["buy_limit"] == NO_LIMIT else int(data["buy_limit"])
        return RoundRules(Contract(books, runs), data["deal"], limit, data["no_discard"])


class EveryRoundForm(Form):
    deal = WholeNumber("Cards dealt in every round", 1, limits.MAX_HAND, optional=True)
    buy_limit = Choice("Buys each in every round", {"": "As it is"} | _BUY_LIMITS)


class RangeForm(Form):
    first = Choice("From", _RANKS, default="2")
    last = Choice("To", _RANKS, default="K")
    points = _points("Points", optional=True)


class AdjustmentForm(Form):
    """The sign is a choice, because a phone's number pad may have no minus key."""

    title = Name("Name")
    sign = Choice("Kind", {"-": "Bonus −", "+": "Penalty +"}, default="-")
    points = WholeNumber("Points", 1, limits.MAX_SCORE, optional=True)

    def validate_title(self, field: Name) -> None:
        if self.points.data and not field.data:
            raise ValidationError("Give it a name, or clear its points to remove it.")


class CapStepForm(Form):
    length = WholeNumber("In a meld of at least", 2, limits.MAX_HAND, optional=True)
    jokers = WholeNumber("Jokers allowed", 0, limits.MAX_MELD, optional=True)

    def validate_length(self, field: WholeNumber) -> None:
        if self.jokers.data is not None and not field.data:
            raise ValidationError("Say from which length, or clear the jokers.")


ValuesForm = type("ValuesForm", (Form,), {f"of_{rank}": _points(rank) for rank in RANKS})


class RulesForm(Form):
    name = Name("Name of these rules", [DataRequired("Give these rules a name.")])
    values: "FormField[Form]" = FormField(ValuesForm)
    values_were = HiddenField()  # as shown: a rank's own edit wins over a range
    range = FormField(RangeForm)
    penalty_cards = WholeNumber("Penalty cards a buy", 0, limits.MAX_PENALTY_CARDS)
    buy_points = _points("Points a buy")
    every = FormField(EveryRoundForm)
    adjustments = FieldList(FormField(AdjustmentForm), max_entries=limits.MAX_NAMED_ADJUSTMENTS)
    shanghai_call = BooleanField("We play the Shanghai call")
    shanghai_points = _points("Points for being caught")
    latecomer = Choice("A latecomer starts with", {k: LATECOMERS[k] for k in get_args(Latecomer)})
    jokers = WholeNumber("Jokers allowed in a meld", 0, limits.MAX_MELD, optional=True)
    cap_steps = FieldList(FormField(CapStepForm), max_entries=limits.MAX_CAP_STEPS - 1)
    ace_may_be_low = BooleanField("An ace may be low in a run")
    notes = Notes("Notes: wild cards, stakes, anything else", limits.MAX_NOTES)
    rounds = FieldList(FormField(RoundForm), max_entries=limits.MAX_ROUNDS)

    @classmethod
    def showing(cls, rules: HouseRules, played: int = 0) -> "RulesForm":
        """With a spare row in each list, and without the rounds already played."""
        adjustments = [
            {"title": name, "sign": "-" if points < 0 else "+", "points": abs(points)}
            for name, points in rules.adjustments
        ]
        steps = [{"length": n, "jokers": jokers} for n, jokers in rules.joker_cap if n > 1]
        return cls(
            data=vars(rules)
            | {
                "values": {f"of_{rank}": rules.values[rank] for rank in RANKS},
                "values_were": " ".join(str(rules.values[rank]) for rank in RANKS),
                "adjustments": [*adjustments, {}][: limits.MAX_NAMED_ADJUSTMENTS],
                "jokers": rules.jokers_allowed(1),
                "cap_steps": [*steps, {}][: limits.MAX_CAP_STEPS - 1],
                "rounds": [_round_data(round) for round in rules.rounds[played:]],
            }
        )

    def validate_adjustments(self, rows: "FieldList[Any]") -> None:
        _refuse_twins([row.title for row in rows if row.points.data], "Two have this name.")

    def validate_cap_steps(self, rows: "FieldList[Any]") -> None:
        given = [row.length for row in rows if row.jokers.data is not None]
        _refuse_twins(given, "Two steps start at this length.")

    def house_rules(self, played: tuple[RoundRules, ...] = ()) -> HouseRules:
        data = self.data
        values = {rank: data["values"][f"of_{rank}"] for rank in RANKS}
        if data["range"]["points"] is not None:
            low, high = sorted(RANKS.index(data["range"][end]) for end in ("first", "last"))
            were = dict(zip(RANKS, (data["values_were"] or "").split(), strict=False))
            for rank in RANKS[low : high + 1]:
                if str(values[rank]) == were.get(rank):
                    values[rank] = data["range"]["points"]
        steps = [(1, data["jokers"]), *((r["length"], r["jokers"]) for r in data["cap_steps"])]
        return HouseRules(
            name=data["name"],
            rounds=(*played, *(row.form.round_rules(data["every"]) for row in self.rounds)),
            values=values,
            penalty_cards=data["penalty_cards"],
            buy_points=data["buy_points"],
            adjustments=tuple(
                (row["title"], int(f"{row['sign']}{row['points']}"))
                for row in data["adjustments"]
                if row["points"]
            ),
            shanghai_call=data["shanghai_call"],
            shanghai_points=data["shanghai_points"],
            latecomer=data["latecomer"],
            joker_cap=tuple(sorted(step for step in steps if step[1] is not None)),
            ace_may_be_low=data["ace_may_be_low"],
            notes=data["notes"],
        )


def rearranged(rules: HouseRules, action: str, played: int) -> HouseRules:
    """After "add", or "up 3", "down 3" or "remove 3". Rounds already played stay put."""
    rounds = list(rules.rounds)
    verb, _, number = action.partition(" ")
    at = next((n for n in range(played, len(rounds)) if str(n + 1) == number), None)
    if verb == "add" and len(rounds) < limits.MAX_ROUNDS:
        rounds.append(rounds[-1])
    elif at is not None and verb == "remove" and len(rounds) > 1:
        del rounds[at]
    elif at is not None and verb in ("up", "down"):
        rounds.insert(max(played, at - 1) if verb == "up" else at + 1, rounds.pop(at))
    return replace(rules, rounds=tuple(rounds))


def _round_data(round: RoundRules) -> dict[str, Any]:
    def rows(lengths: tuple[int, ...], usual: int) -> list[dict[str, int]]:
        counts = Counter(lengths) or {usual: 0}
        return [*({"count": n, "length": length} for length, n in counts.items()), {}]

    limit = NO_LIMIT if round.buy_limit is None else str(round.buy_limit)
    return {
        "books": rows(round.contract.books, BOOK),
        "runs": rows(round.contract.runs, RUN),
        "deal": round.deal,
        "deal_was": round.deal,
        "buy_limit": limit,
        "buy_limit_was": limit,
        "no_discard": round.no_discard,
    }


def _refuse_twins(fields: list[Any], message: str) -> None:
    keys = [name_key(str(field.data)) for field in fields]
    for index, field in enumerate(fields):
        if keys[index] in keys[:index]:
            field.errors = [*field.errors, message]
            raise ValidationError(message)
