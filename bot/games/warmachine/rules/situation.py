"""What an effect's conditions are asked about: the attack in hand, and facts of the table."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.rules.resolve import Given
from bot.games.warmachine.army import Weapon
from bot.games.warmachine.schema.vocabulary import Condition
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.games.warmachine.schema.words.core import DamageType
from bot.games.warmachine.schema.words.movement import MoveCheck
from bot.games.warmachine.state import Movement
from bot.games.warmachine.units import Model


class Situation(NamedTuple):
    enemy: Model | None = None
    """The other party to the attack."""
    weapon: Weapon | None = None
    """The model's own weapon in use, whose rules it then has."""
    enemy_weapon: Weapon | None = None
    damage_types: frozenset[DamageType] = frozenset()
    holds: Callable[[Condition], bool] = lambda condition: False
    """Answers the conditions about the attack. It may read a table fact to do so."""
    given: Given | None = None
    """What it has for this attack alone, as from the spell that it is casting."""


CALM = Situation()

_MOVE_CHECKS = {
    Movement.CHARGE: MoveCheck.CHARGING,
    Movement.RUN: MoveCheck.RUNNING,
    Movement.SLAM: AttackCheck.SLAM,
}


def of_move(movement: Movement, enemy: Model | None = None) -> Situation:
    """For a mover, or for the model that it goes at."""
    return Situation(enemy, holds=lambda condition: condition.check is _MOVE_CHECKS.get(movement))
