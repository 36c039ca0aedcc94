"""Placeholder."""

from bot.engine.names import Named
from bot.engine.reports import Sheet, Summary
from bot.games.warmachine.battle import Battle


def names(battle: Battle) -> list[Named]:
    """Every unit and building, and then every trooper."""
    units = [Named(unit.name, "", unit.side) for unit in battle.units]
    return units + [Named(each.name, "", each.side) for each in battle.models if each.state.tag]


def summary(battle: Battle) -> Summary:
    raise NotImplementedError


def unit_sheet(battle: Battle, name: str) -> Sheet:
    raise NotImplementedError
