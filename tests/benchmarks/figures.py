"""Timings, and a figure beside its target."""

import statistics
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""

    @property
    def is_met(self):
        return (self.at_least or 0) <= self.value <= (self.at_most or float("inf"))

    def __str__(self):
        target = f"≤ {self.at_most}" if self.at_most else f"≥ {self.at_least}"
        verdict = f"{target:7}{'ok' if self.is_met else 'MISSED':7}"
        has_target = self.at_most or self.at_least
        value = f"{self.value:7.2f} {self.unit:3}"
        return f"{self.name:42}{value}{verdict if has_target else '':14}{self.detail}"


def ratio(name, milliseconds, base, at_most=None):
    detail = f"{milliseconds:.1f} ms against {base:.1f} ms"
    return Figure(name, milliseconds / base, "×", at_most, detail=detail)


class Timings(list):
    """In milliseconds."""

    async def take(self, work):
        started = time.perf_counter()
        result = await work
        self.append((time.perf_counter() - started) * 1000)
        return result

    @property
    def median(self):
        return statistics.median(self)

    @property
    def p99(self):
        return statistics.quantiles(self, n=100)[-1]
