"""One attack: who makes it, with what, and on whom."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.rules.modifiers import Modifier
from bot.engine.rules.resolve import Given
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.games.warmachine.units import Model

_BESIDE_THE_COMBAT_ACTION = (AttackCheck.FREE, AttackCheck.FRENZY, AttackCheck.ASSAULT_SHOT)


class Attack(NamedTuple):
    attacker: Model
    weapon: Weapon
    target: Model
    marks: frozenset[AttackCheck] = frozenset()
    """What else is true of it, such as being a charge attack."""
    to_hit: tuple[Modifier, ...] = ()
    to_damage: tuple[Modifier, ...] = ()
    rolls_anyway: bool = False
    """The player would rather roll than hit automatically, for the chance of a critical."""
    on_hit: Callable[[Model], None] | None = None
    """What a spell does to each model that it hits directly, before the damage roll."""
    node: Model | None = None
    """The model that channels it."""
    is_first: bool = False
    """It begins the Combat Action, so it could be a ★Attack."""
    given: Given | None = None
    """What its maker has for this attack alone."""

    def with_outcome(self, is_hit: bool) -> "Attack":
        return self.marked(AttackCheck.HIT) if is_hit else self

    def marked(self, mark: AttackCheck) -> "Attack":
        return self._replace(marks=self.marks | {mark})

    @property
    def is_in_combat_action(self) -> bool:
        is_spell = self.weapon.mode is Mode.ARCANE and not self.attacker.record.special_action
        return not is_spell and self.marks.isdisjoint(_BESIDE_THE_COMBAT_ACTION)

    @property
    def is_basic(self) -> bool:
        is_special = self.is_first and self.attacker.record.special_action
        is_spell = self.weapon.mode is Mode.ARCANE
        return not (is_special or is_spell or AttackCheck.POWER_ATTACK in self.marks)

    @property
    def origin(self) -> Model:
        """The model from which its range and line of sight are taken."""
        return self.node or self.attacker

    @property
    def label(self) -> str:
        return f"{self.attacker.name}, {self.weapon.name}"
