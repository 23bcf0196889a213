"""Make an imported game, and decide who won it. Where the sheet does not prove that, ask."""

from dataclasses import replace

from scorekeeper.exchange import FileError, logs
from scorekeeper.exchange.made_games import rules_for
from scorekeeper.exchange.sheets.points import Points
from scorekeeper.exchange.sheets.scores import in_fives, is_like_a_round, is_sum
from scorekeeper.exchange.sheets.stays import seated_in
from scorekeeper.rules import carrying
from scorekeeper.rules.entries import Join
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.limits import MAX_SCORE
from scorekeeper.rules.recap import winners
from scorekeeper.rules.words import listed

_WINS = {"lowest": "The lowest total wins", "highest": "The highest total wins"}
_SHANGHAI_LENGTHS = (1, 2, 3, 7, 10)  # in rounds: a game that was cut short, or a whole one
_ROUNDS_PER_SLIP = 7  # in so many rounds, one may have nobody out, or two


def game_of(points: Points, chosen: HouseRules | None) -> Game:
    """`chosen` are the rules that the person gave. Raises FileError and SetAsideError."""
    wins = points.reading.told("wins", _WINS) or _who_wins(points, chosen)
    game = _played(points, chosen, wins)
    game = _matching_the_totals(game, points, chosen, wins) or _with_starts(game, points)
    if points.claimed and not points.claimed & {*winners(game)}:
        other = next(each for each in _WINS if each != wins)
        text = (
            f"The sheet says that {listed(sorted(points.claimed))} won {points.where}, "
            f"but {listed(winners(game))} has the {wins} total. Who won?"
        )
        could_be = points.claimed & {*winners(_played(points, chosen, other))}
        if points.ask("wins" if could_be else "winner", text, _WINS) == other:
            return _played(points, chosen, other)
    return game


def _who_wins(points: Points, chosen: HouseRules | None) -> str:
    if chosen:
        return "lowest" if chosen.direction > 0 else "highest"
    seated = seated_in(points.each_round, points.stays)
    # Of two players, one out a round is also one scorer a round, as in Gin Rummy.
    is_telling = len(points.names) > 2 or (in_fives(*seated) and len(seated) in _SHANGHAI_LENGTHS)
    misses = sum(not is_like_a_round(line) for line in seated)
    if misses * _ROUNDS_PER_SLIP <= len(seated) and is_telling and not points.is_final:
        return "lowest"
    if sum(contract.cards > 0 for contract in points.contracts) > 1:
        return "lowest"
    for wins in _WINS:
        if points.claimed & {*winners(_played(points, None, wins))}:
            return wins
    return points.ask("wins", f"Nothing shows who won {points.where}. Which total wins?", _WINS)


def _matching_the_totals(
    game: Game, points: Points, chosen: HouseRules | None, wins: str
) -> Game | None:
    """The game by the sheet's totals, if they are not the sums and were chosen over the rounds."""
    sums = [sum(column) for column in zip(*points.each_round, strict=True)]
    pairs = zip(points.stated, sums, strict=False)
    missing = [total - each if isinstance(total, int) else 0 for total, each in pairs]
    # A spreadsheet will as gladly add up running totals.
    if not any(missing) or is_sum(points.stated, points.scores, exactly=True):
        return None
    totals = dict(zip(game.names, game.totals, strict=True))
    said = [
        f"For {points.where}, the sheet gives {name}’s total as {totals[name] + more}, "
        f"but the rounds add up to {totals[name]}."
        for name, more in zip(points.names, missing, strict=True)
        if more
    ]
    # What only latecomers lack is their start, which goes before their first round.
    are_starts = all(stay.start for stay, more in zip(points.stays, missing, strict=True) if more)
    after = 0 if are_starts and not points.running else len(points.each_round)
    points.bonuses.append((after, "To match the total", [*missing]))
    matched = _played(points, chosen, wins)
    answers = {"rounds": "The rounds", "sheet": "The totals"}
    is_doubt = winners(matched) != winners(game) or all(missing) or are_starts
    if is_doubt and points.ask("totals", f"{said[0]} Which counts?", answers) == "sheet":
        return matched
    points.bonuses.pop()
    for each in said:
        points.reading.note(f"{each} The rounds count.")
    return None


def _with_starts(game: Game, points: Points) -> Game:
    """A latecomer does not win unasked by starting on 0. A running total holds any start."""
    by_rule = {e.id: replace(e, points=None) for e in game.log if type(e) is Join and not e.points}
    late = {game.names[entry.seat] for entry in by_rule.values()}
    lucky = late & {*winners(game)} - points.claimed
    if not lucky or points.running:
        return game
    text = (
        f"{listed(sorted(lucky))} joined {points.where} late, and would win by starting on 0. "
        "What did a latecomer start with?"
    )
    answers = {"house rule": "What the house rules give", "zero": "Nothing"}
    if points.ask("latecomers", text, answers) == "zero":
        return game
    return replace(game, log=tuple(by_rule.get(entry.id, entry) for entry in game.log))


def _played(points: Points, chosen: HouseRules | None, wins: str) -> Game:
    rules, names, stays = _rules(points, chosen, wins), points.names, points.stays
    if points.is_final:
        totals = [points.result(0, column).points for column in range(len(names))]
        if max(map(abs, totals)) > MAX_SCORE:
            raise FileError(f"A total of {points.where} is past ±{MAX_SCORE:,}.")
        return Game(rules, names, 0, carrying.finished(rules, totals), buys_known=False)
    # Latecomers take the last seats, so a player's seat need not be their column.
    columns = sorted(range(len(names)), key=lambda column: stays[column].start)
    rounds = [
        {seat: points.result(at, c) for seat, c in enumerate(columns) if at in stays[c]}
        for at in range(len(points.each_round))
    ]
    return logs.game_of(tuple(names[column] for column in columns), rounds, rules)


def _rules(points: Points, chosen: HouseRules | None, wins: str) -> HouseRules:
    reading, contracts = points.reading, () if points.is_final else points.contracts
    if not chosen or (chosen.direction < 0) != (wins == "highest"):
        return rules_for(contracts, reading.rules, highest_wins=wins == "highest")
    if chosen.length and len(points.each_round) > chosen.length:
        reading.note(f"A game with more rounds than {chosen.name} was given its own rules.")
        return rules_for(contracts, {}, highest_wins=wins == "highest")
    if chosen.own_contracts and chosen.placed_by_contracts:
        text = f"Contracts decide {chosen.name}, but a sheet gives only points. Who wins?"
        points.ask("contracts", text, {"points": _WINS[wins]})
        return replace(chosen, placed_by_contracts=False)
    return chosen
