"""Placeholder."""

from bot.engine.table import Table
from bot.games.whfb.battle import Battle
from bot.games.whfb.wounding import Harm


def react_to_losses(table: Table, battle: Battle) -> None:
    """Each monster that has just lost its rider or its last handler tests, once."""


def share_with_handlers(table: Table, battle: Battle, harm: Harm, *, in_combat: bool) -> Harm:
    """Some wounds may fall on handlers, who are removed. The rest are returned."""
    return harm
