"""Combats in which a fixed number of a unit's models fight, wherever they stand."""

from bot.games.whfb.battle import Battle
from bot.games.whfb.buildings import assault
from bot.games.whfb.machines.crew import attackers_of_machines
from bot.games.whfb.units import Unit


def party_of(battle: Battle, unit: Unit) -> int | None:
    """How many fight, with its leaders. None if it fights in its ranks."""
    return assault.party_of(battle, unit) or attackers_of_machines(battle, unit)
