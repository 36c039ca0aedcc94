"""Placeholder."""

from collections.abc import Iterator

from bot.engine.objections import Objection
from bot.engine.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.state import Movement
from bot.games.warmachine.units import Unit


def objections_to_aiming(battle: Battle, unit: Unit) -> Iterator[Objection]:
    yield from ()


def settle_movement(table: Table, battle: Battle, unit: Unit, *, aims: bool) -> None:
    """A unit that attacks with no move on record has aimed, or else made an ordinary advance."""
    activation = battle.state.activation
    if activation and activation.movement is None:
        activation.movement = Movement.AIM if aims else Movement.ADVANCE
        for model in unit.models:
            model.deeds.aimed = aims
