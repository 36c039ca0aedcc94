"""Placeholder."""

from bot.engine.names import Named


def named(battle, unit):
    return Named(unit.name, "", unit.side)
