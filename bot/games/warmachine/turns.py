"""Placeholder."""

from bot.engine.reports import Progress
from bot.engine.table import Table
from bot.games.warmachine.activation import activate
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.state import Activation
from bot.games.warmachine.units import Unit


def progress(battle: Battle) -> Progress:
    return Progress("", "", (battle.state.active,))


def activate_in_turn(table: Table, battle: Battle, unit: Unit) -> Activation:
    """Call as an order resolves. Out of turn, it first passes the turn to the unit's side."""
    return activate(table, battle, unit)


def after_order(table: Table, battle: Battle) -> None:
    """End the game if a side has lost its Leader."""
