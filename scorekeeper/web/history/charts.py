"""Where the lines and labels of a game's chart go."""

from math import ceil
from typing import Any

from scorekeeper.rules.game import Game
from scorekeeper.rules.recap import progress

_LEFT, _RIGHT, _TOP, _HEIGHT = 36, 256, 10, 170
_LABEL_HEIGHT = 16
_LABEL_LETTERS = 11
_MOST_LEVELS, _MOST_ROUND_LABELS = 5, 10  # on the two axes
_STEPS = [digit * 10**power for power in range(8) for digit in (1, 2, 5)]


def draw(game: Game) -> dict[str, Any]:
    """Lay out a line for each player, with a stroke for each round. Needs a scored round."""
    series = {seat: rounds for seat in game.players if (rounds := progress(game, seat))}
    figures = [figure for rounds in series.values() for each in rounds.values() for figure in each]
    top, bottom = max(figures), min(figures)
    first, last = min(map(min, series.values())) - 1, len(game.past)

    def x(round: int) -> int:
        return _LEFT + (round - first) * (_RIGHT - _LEFT) // (last - first)

    def y(figure: int) -> int:
        return _TOP + (top - figure) * _HEIGHT // (top - bottom or 1)

    ends = {seat: y(rounds[max(rounds)][1]) for seat, rounds in series.items()}
    lines, free = [], _TOP
    for seat in sorted(ends, key=ends.__getitem__):
        label_y = max(ends[seat], free)  # close players' labels stack downwards
        free = label_y + _LABEL_HEIGHT
        strokes = [(x(n - 1), y(was), x(n), y(now)) for n, (was, now) in series[seat].items()]
        name = _label(game.names[seat], game.names)
        lines.append({"seat": seat, "strokes": strokes, "name": name, "y": label_y})
    step = next(step for step in _STEPS if top - bottom <= _MOST_LEVELS * step)
    rounds_per_label = ceil((last - first) / _MOST_ROUND_LABELS)
    return {
        "lines": lines,
        "height": max(_TOP + _HEIGHT + 2 * _LABEL_HEIGHT, free),
        "levels": {n: y(n) for n in range(ceil(bottom / step) * step, top + 1, step)},
        "rounds": {n: x(n) for n in range(last, max(first - 1, 0), -rounds_per_label)},
    }


def _label(name: str, names: tuple[str, ...]) -> str:
    """Shorten a long name to the words that no other player has, as far as they fit."""
    if len(name) > _LABEL_LETTERS:
        taken = {word for other in names if other != name for word in other.split()}
        name = " ".join(word for word in name.split() if word not in taken) or name
    return name if len(name) <= _LABEL_LETTERS else f"{name[: _LABEL_LETTERS - 1]}…"
