"""Changes to the game as a whole: its rules, an early end, and undo."""

from scorekeeper.rules.checks import paper
from scorekeeper.rules.checks.refusals import QuestionError, RefusedError
from scorekeeper.rules.conflicts import conflicts
from scorekeeper.rules.entries import (
    Action,
    Adjustment,
    Buy,
    BuyRemoved,
    Carried,
    Comeback,
    EarlyEnd,
    Hand,
    Join,
    Leave,
    LineupEntry,
    PlayEntry,
    Redeal,
    Removal,
    RoundEntry,
    RuleChange,
    Start,
    Undo,
    WentOut,
)
from scorekeeper.rules.game import Game
from scorekeeper.rules.limits import MAX_SCORE


def rule_change(game: Game, entry: RuleChange) -> RuleChange | None:
    if entry.rules == game.rules:
        return None
    if entry.replaces != (game.rule_change.id if game.rule_change else ""):
        raise RefusedError("Another phone has changed the rules meanwhile. Please start again.")
    for _, reason in conflicts(entry.rules):
        raise RefusedError(reason)
    if (entry.from_round or 1) > len(game.played) + 1:
        raise RefusedError(f"The game has not reached round {entry.from_round}.")
    after = game.plus(entry)
    _check_rounds(game, after)
    for round in after.rounds:
        if any(hand and round.card_points(hand) > MAX_SCORE for hand in round.hands):
            raise RefusedError(f"A hand in round {round.number} would pass {MAX_SCORE:,} points.")
    return entry


def _check_rounds(game: Game, after: Game) -> None:
    rules = after.rules
    used = [e.round for e in game.in_force.values() if isinstance(e, RoundEntry | Carried)]
    if rules.length and rules.length < max(used, default=0):
        raise RefusedError(f"Round {max(used)} has begun, so it cannot be removed.")
    # Only a fixed list of rounds has a past. Others repeat, or are met by each player in turn.
    for round in game.played if rules.length and game.rules.length else ():
        if rules.round(round.number).contracts != game.rules.round(round.number).contracts:
            raise RefusedError(f"Round {round.number} has been played, so its contract stays.")


def overshoot(before: Game, after: Game) -> None:
    """A correction may show that the game should have ended sooner. No round is dropped for it."""
    if after.overshot and after.overshot != before.overshot:
        goal = f"reached {after.rules.target}" if after.rules.target else "made the last contract"
        raise QuestionError(
            f"Then {after.named(after.deciders[after.overshot])} {goal} in round {after.overshot}, "
            "so the game could have ended there. Later rounds count unless you end it there.",
            "Save it",
            confirmed=True,
        )


def early_end(game: Game, entry: EarlyEnd) -> EarlyEnd | None:
    if game.early_end and entry.after in (None, game.early_end.after):
        return None
    if game.over and not entry.after:
        raise RefusedError("This game is already over.")
    for gap in game.gaps:
        if gap.number <= (entry.after or gap.number):
            missing = game.named(gap.missing)
            raise RefusedError(f"Round {gap.number} still needs a score for {missing}.")
    if entry.after:
        on_paper = not game.rules.length and all(r.carried for r in game.rounds if r.begun)
        if entry.after != (len(game.past) if on_paper else game.overshot):
            raise RefusedError(f"Nobody had won the game by round {entry.after}.")
        return entry
    if game.current and game.current.ending and not entry.confirmed:
        raise QuestionError(
            f"Round {game.current.number} still needs a score for "
            f"{game.named(game.current.missing)}. If the game ends now, that round does not count.",
            "End the game anyway",
            confirmed=True,
        )
    if game.current and (seats := game.current.adjusted) and not entry.confirmed:
        raise QuestionError(
            f"Round {game.current.number} would not count, nor its bonus or penalty for "
            f"{game.named(seats)}. If that belongs to a finished round, give it there.",
            "End the game anyway",
            confirmed=True,
        )
    return entry


def undo(game: Game, entry: Undo) -> Undo | None:
    if any(isinstance(each, Undo) and each.target == entry.target for each in game.log):
        return None
    target = game.in_force.get(entry.target)
    if target is None:
        raise RefusedError("There is nothing to undo: that was never saved.")
    if target is game.carried:
        paper.check_round(game, game.plus(entry).carried)
    in_force = list(game.in_force.values())
    for later in in_force[in_force.index(target) + 1 :]:
        if reason := _dependence(later, target):
            raise RefusedError(f"That can no longer be undone, because {reason}.")
    if isinstance(target, RuleChange):
        _check_rounds(game, game.plus(entry))
    return entry


def _dependence(later: Action, earlier: Action) -> str | None:
    """Why `later` would not make sense without `earlier`, if it would not."""
    if isinstance(earlier, RuleChange):
        return "the rules have changed again" if isinstance(later, RuleChange) else None
    if isinstance(earlier, EarlyEnd | Adjustment) or isinstance(later, RuleChange):
        return None
    if isinstance(later, EarlyEnd):
        return "the game has since been ended"
    if isinstance(earlier, Carried) or isinstance(later, Carried):
        return "those totals have since been corrected" if type(earlier) is type(later) else None
    if isinstance(later, Leave) and later.round < earlier.round:
        return "a player has since left"
    if isinstance(earlier, LineupEntry):
        return _after_lineup(later, earlier) if later.round >= earlier.round else None
    if later.round != earlier.round or isinstance(later, Adjustment):
        return None
    if isinstance(later, LineupEntry):
        return "a player has since left" if isinstance(later, Leave) else None
    return _after_play(later, earlier)


def _after_lineup(later: RoundEntry, earlier: LineupEntry) -> str | None:
    if isinstance(later, LineupEntry):
        return "the seats have changed again"
    if isinstance(later, WentOut) or later.round > earlier.round:
        return "a round has since been played"
    named = (getattr(later, "seat", None), getattr(later, "caller", None))
    if isinstance(earlier, Join | Comeback) and earlier.seat in named:
        return "that player has since played"
    return None


def _after_play(later: PlayEntry, earlier: PlayEntry) -> str | None:
    match earlier, later:
        case Start(seat=a), Start(seat=b) if a == b:
            return "that start has since been corrected"
        case (Removal() | Start(), _) | (_, Start()):
            return None
        case _, Redeal():
            return "the round has since been redealt"
        case Redeal(), _:
            return "play has gone on since the redeal"
        case ((Buy(seat=a) | BuyRemoved(seat=a)), (Buy(seat=b) | BuyRemoved(seat=b))) if a == b:
            return "that player’s buys have since changed"
        case Hand(seat=a), (Hand(seat=b) | WentOut(seat=b)) if a == b:
            return "that score has since been corrected"
        case WentOut(), WentOut():
            return "who went out has since been corrected"
        case WentOut(), Hand():
            return "hands have since been counted"
    return None
