"""What a picture shows, with nothing of how it looks. The views draw it, or put it into words."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.engine.sides import Side


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str
    """The value as players read it: `23%`."""
    is_stressed: bool = False
    """Whether it stands out, like the outcomes that destroy the target."""


@dataclass(frozen=True)
class BarChart:
    """A bar to a row, so a dozen or fewer read best."""

    title: str
    bars: tuple[Bar, ...]


@dataclass(frozen=True)
class ArmyRecord:
    name: str
    scores: tuple[int, ...]
    """The score as it stood at the end of each round."""
    points_lost: int
    points: int


@dataclass(frozen=True)
class BattleChart:
    """The score by round, and the losses."""

    score_name: str
    """`Objectives held`. Empty for a game that kept no score."""
    armies: Mapping[Side, ArmyRecord]


@dataclass(frozen=True)
class DamageBox:
    letter: str
    """The system that it belongs to, if any."""
    is_marked: bool


@dataclass(frozen=True)
class DamageTrack:
    title: str
    columns: tuple[tuple[DamageBox, ...], ...]
    """Each column or branch, with its boxes in the order in which they are marked."""


@dataclass(frozen=True)
class DamageChart:
    """A model's damage boxes: a grid, two grids side by side, or a spiral."""

    tracks: tuple[DamageTrack, ...]
    systems: Mapping[str, str]
    """The name of each letter."""
    crippled: tuple[str, ...] = ()
    is_spiral: bool = False


Picture = BarChart | BattleChart | DamageChart
