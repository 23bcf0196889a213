"""Where the lines and labels of the running-totals chart go."""

from dataclasses import dataclass
from itertools import accumulate

from scorekeeper.rules.game import Game

_PLOT_WIDTH = 280
_LABEL_HEIGHT = 16
_MARGIN = 10


@dataclass(frozen=True)
class Line:
    seat: int
    points: str
    label_y: int


@dataclass(frozen=True)
class Chart:
    height: int
    label_x: int
    lines: list[Line]


def draw(game: Game) -> Chart:
    """Needs at least one past round."""
    series = [
        list(accumulate((round.points(seat) for round in game.past), initial=0))
        for seat in game.seats
    ]
    top, bottom = max(map(max, series)), min(map(min, series))
    height = max(110, _LABEL_HEIGHT * len(series))
    step = _PLOT_WIDTH / len(game.past)
    lines: list[Line] = []
    for seat in sorted(game.players, key=lambda seat: -series[seat][-1]):
        ys = [_MARGIN + (top - total) * height // (top - bottom or 1) for total in series[seat]]
        points = " ".join(f"{2 + n * step:.0f},{y}" for n, y in enumerate(ys))
        # Level players' labels stack downwards.
        label_y = max(ys[-1], lines[-1].label_y + _LABEL_HEIGHT) if lines else ys[-1]
        lines.append(Line(seat, points, label_y))
    return Chart(max(height + _MARGIN, lines[-1].label_y) + _MARGIN, _PLOT_WIDTH + 8, lines)
