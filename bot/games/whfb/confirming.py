"""Placeholder."""

from bot.engine.table import Table
from bot.games.whfb.battle import Battle


def confirm_armies(table: Table, battle: Battle) -> None:
    """Each side confirms, on one card, the troop types and frontages that were only proposed."""
