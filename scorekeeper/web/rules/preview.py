"""What a change of rules would do to a game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scorekeeper.rules.checks import admit
from scorekeeper.rules.entries import RuleChange
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.rounds import Round
from scorekeeper.rules.words import listed


class Option(NamedTuple):
    label: str
    from_round: int
    game: Game  # after the change


def options(game: Game, change: RuleChange) -> list[Option]:
    """From this round, and each other start that would score otherwise. Raises RefusedError."""

    def option(label: str, first: int) -> Option:
        after = admit(game, replace(change, from_round=first))
        is_next_game = first > (len(after.past) if after.over else len(after.rounds))
        return Option("From the next game" if is_next_game else label, first, after)

    now = option("From this round", len(game.past) + 1)
    others = [option("The whole game", 1)]
    if len(game.played) > len(game.past):  # this round's hands are being counted
        others.insert(0, option("From the next round", now.from_round + 1))
    return [
        now,
        *(each for each in others if any(map(_differ, now.game.counted, each.game.counted))),
    ]


def _differ(one: Round, other: Round) -> bool:
    """Whether a round's scores differ, or would if its typed and missing hands were known."""
    unknown = (one.ending and one.missing) or any(hand and hand.total for hand in one.hands)
    rescored = any(one.points(seat) != other.points(seat) for seat in one.seats)
    return rescored or bool(unknown and _revalued(one, other))


def _revalued(was: Round, now: Round) -> bool:
    return any(
        was.house.value(card, was.rules.wild) != now.house.value(card, now.rules.wild)
        for card in (*was.house.keys, *now.house.keys)
    )


def out_of_reach(rules: HouseRules) -> list[str]:
    return [
        f"Nobody could go down in round {number}. It needs {needed} cards, "
        f"but the deal, every buy and one draw give only {most}."
        for number, needed, most in rules.out_of_reach()
    ]


def outcome(before: Game, after: Game) -> Iterator[str]:
    """Whether the game would end, reopen or lack something."""
    if after.over and not before.over:
        yield "This ends the game."
    elif before.over and after.current:
        yield f"This reopens the game, at round {after.current.number}."
    if after.overshot and after.overshot != before.overshot:
        yield (
            f"{after.named(after.deciders[after.overshot])} could have ended the game in round "
            f"{after.overshot}. Later rounds count unless you end it there."
        )
    for round in after.gaps:
        if round.missing and round.missing != before.rounds[round.number - 1].missing:
            yield (
                f"Round {round.number} will lack a hand for {after.named(round.missing)}. "
                "The game cannot finish until that is entered on the sheet."
            )
    if after.rules.own_contracts and not before.rules.own_contracts and before.played:
        yield "So far, only those who went out count as having made a contract."


def past_rounds(before: Game, after: Game) -> Iterator[str]:
    """What becomes of the past rounds: each score that changes, and what does not."""
    if before.played and after is not before and after.rule_change:
        for old, new in after.rule_change.renamed:
            yield f"Whoever had “{old}” now has “{new}”."
    if before.carried:
        yield "The totals from paper stay as they are."
    for was, now in zip(before.counted, after.counted, strict=False):
        changes = [
            f"{after.names[seat]} {now.points(seat)}, not {was.points(seat)}"
            for seat in now.seats
            if now.points(seat) != was.points(seat)
        ]
        if changes:
            yield f"Round {now.number}: {'; '.join(changes)}"


def left_alone(before: Game, after: Game) -> dict[str, list[str]]:
    """What the new rules might have changed, but cannot: the reason, and then each case."""
    old, new, names = before.rules, after.rules, after.names
    restarted = before.totals != after.totals or old.latecomer != new.latecomer
    typed, starts, colourless = list[str](), list[str](), list[str]()
    for was, now in zip(before.counted, after.counted, strict=False):
        at = f"Round {now.number}:"
        revalued, reds = _revalued(was, now), now.house.red_values
        recoloured = {rank for rank in reds if reds[rank] != was.house.red_values.get(rank)}
        for hand in filter(None, now.hands if now.counts_hands else ()):
            if hand.total and (revalued or (now.as_written and old.scoring != new.scoring)):
                typed.append(f"{at} {names[hand.seat]} {hand.total}")
            if cards := [card for card in hand.cards if card in recoloured]:
                colourless.append(f"{at} {names[hand.seat]}’s {listed(cards)}")
        starts += [
            f"{at} {names[each.seat]} {each.points or 0}"
            for each in now.arrivals
            if restarted and new.scoring != "chips" and each in was.arrivals
        ]
    found = {
        "These were typed as totals, so they cannot be rescored.": typed,
        "A latecomer’s start stays as it was set.": starts,
        "These cards were entered with no colour, so they count as black.": colourless,
    }
    return {reason: cases for reason, cases in found.items() if cases}
