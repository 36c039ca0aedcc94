"""Placeholder."""

from bot.engine.table import Table
from bot.games.whfb.battle import Battle
from bot.games.whfb.units import Unit


def has_charges_to_settle(battle: Battle) -> bool:
    """Whether the active side has a unit that can charge, or a declared charge."""
    return False


def finish_charges(table: Table, battle: Battle) -> None:
    """Test the Frenzied who haven't charged, then roll every declared charge."""


def run_into(table: Table, battle: Battle, unit: Unit, target: Unit) -> None:
    """Contact with no reaction, by a random move or a pursuit. Asks for the facing."""
