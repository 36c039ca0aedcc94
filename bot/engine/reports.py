"""How a game describes itself to players, in terms that no one game owns."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.engine.sides import Side


class Readiness(StrEnum):
    READY = auto()
    ACTING = auto()
    DONE = auto()
    AWAY = auto()
    LOST = auto()


@dataclass(frozen=True)
class UnitStatus:
    name: str
    strength: str
    conditions: tuple[str, ...]
    readiness: Readiness


@dataclass(frozen=True)
class SideStatus:
    score: str
    pools: tuple[str, ...]
    units: tuple[UnitStatus, ...]


@dataclass(frozen=True)
class Progress:
    """Where the game stands."""

    stage: str
    """`Round 2 of 4`."""
    awaited: str
    """What must happen next, or the result once the game is over."""
    to_act: tuple[Side, ...]
    is_over: bool = False


@dataclass(frozen=True)
class Summary:
    sides: dict[Side, SideStatus]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    """A page of plain text: a unit's profile, a rule, a report."""

    title: str
    lines: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()


@dataclass(frozen=True)
class MusteredUnit:
    name: str
    models: int
    points: int
    heroes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Muster:
    """An army that a game has built from a list."""

    army: str
    """The game's own JSON."""
    units: tuple[MusteredUnit, ...]
    unknown_rules: tuple[str, ...]
    warnings: tuple[str, ...]
