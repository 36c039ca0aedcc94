"""What an effect's conditions are asked about: the attack in hand, and facts of the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from bot.games.warmachine.army import Weapon
from bot.games.warmachine.schema.vocabulary import Check, Condition
from bot.games.warmachine.schema.words.core import DamageType
from bot.games.warmachine.units import Model


@dataclass(frozen=True)
class Situation:
    enemy: Model | None = None
    """The other party to the attack."""
    weapon: Weapon | None = None
    """The model's own weapon in use, whose rules it then has."""
    enemy_weapon: Weapon | None = None
    damage_types: frozenset[DamageType] = frozenset()
    checks: Mapping[Check, bool | Callable[[Condition], bool]] = field(default_factory=dict)
    """Answers to a procedure's own conditions. Those left out are false, but for the core ones.

    A function is called only if some effect asks, so it may read a table fact.
    """


CALM = Situation()
