"""Placeholder."""
from bot.engine.names import Named
from bot.engine.reports import Progress
def named(battle, unit):
    return Named(unit.name, "", unit.side)
def progress(battle):
    return Progress("", "", (battle.state.active,))
