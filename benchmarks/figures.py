"""Measurements, and how they are taken and printed."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    detail: str = ""

    def __str__(self) -> str:
        detail = self.detail and f" ({self.detail})"
        return f"| {self.name} | {self.value:.3g}{self.unit}{detail} |"


def ratio(name: str, ours: float, base: float) -> Figure:
    """The ratio of two times in milliseconds."""
    digits = 2 if base < 10 else 0
    return Figure(name, ours / base, "×", f"{ours:,.{digits}f} / {base:,.{digits}f} ms")


def p95(samples: Sequence[float]) -> float:
    return sorted(samples)[math.ceil(len(samples) * 0.95) - 1]


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def medians(times: int, *measures: Callable[[], float]) -> list[float]:
    """They take turns, so that a busy moment slows all alike. The first turn only warms up."""
    turns = [[measure() for measure in measures] for _ in range(times + 1)][1:]
    return [statistics.median(samples) for samples in zip(*turns, strict=True)]
