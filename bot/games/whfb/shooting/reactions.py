"""Placeholder."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.engine.table import Table
from bot.games.whfb.battle import Battle
from bot.games.whfb.units import Unit
from bot.games.whfb.wounding import Harm


class Occasion(Enum):
    STAND_AND_SHOOT = auto()
    ON_THE_CHARGE = auto()
    AFTER_FAILED_CHARGE = auto()


def may_shoot(battle: Battle, shooter: Unit, target: Unit, occasion: Occasion) -> bool:
    """All that needs no measuring. Whether a charger is too close is for the charge to ask."""
    return False


def shoots_at_any_distance(battle: Battle, shooter: Unit) -> bool:
    return False


def roll_shots(
    table: Table, battle: Battle, shooter: Unit, target: Unit, occasion: Occasion
) -> list[Harm]:
    """Ask the facts and roll, but take no wounds yet."""
    return []


def take_shots(
    table: Table, battle: Battle, shooter: Unit, target: Unit, harms: Sequence[Harm]
) -> int:
    """Take the wounds, report them, test for Panic, and return the unsaved wounds."""
    return 0
