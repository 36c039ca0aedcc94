"""The words of every part of the game, gathered for effects to use."""

from itertools import chain
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, TypeAdapter, ValidationError

from bot.engine.rules import conditions
from bot.engine.rules.words import OneOf, lists_in
from bot.engine.rules.written_amounts import AmountReader, Written, takes
from bot.games.warmachine.schema.words.armies import ArmySettings
from bot.games.warmachine.schema.words.attacks import (
    AttackCheck,
    AttackSettings,
    AttackStat,
    AttackTrait,
)
from bot.games.warmachine.schema.words.buildings import BuildingSettings, BuildingTrait
from bot.games.warmachine.schema.words.control import ControlSettings, ControlTrait
from bot.games.warmachine.schema.words.core import (
    CardStat,
    CoreCheck,
    CoreSettings,
    CoreTrait,
    DamageStat,
    DamageType,
    Extent,
)
from bot.games.warmachine.schema.words.magic import MagicSettings, MagicStat, MagicTrait
from bot.games.warmachine.schema.words.movement import (
    MoveCheck,
    MoveSettings,
    MoveStat,
    MoveTrait,
    PowerAttack,
)
from bot.games.warmachine.schema.words.scenario import ScenarioSettings
from bot.packs.strict import Inches
from bot.wording import listed

Stat = CardStat | DamageStat | AttackStat | MoveStat | MagicStat
Trait = (
    CoreTrait
    | DamageType
    | AttackTrait
    | MoveTrait
    | PowerAttack
    | ControlTrait
    | MagicTrait
    | BuildingTrait
)
Check = CoreCheck | AttackCheck | MoveCheck

WORD_LISTS = lists_in(Stat, Trait, Check)

StatWord = Annotated[Stat, OneOf(Stat)]
TraitWord = Annotated[Trait, OneOf(Trait)]


_TAKE_KEYWORDS = (CoreCheck.IS_ONE_OF, CoreCheck.CONTROLLER_IS, AttackCheck.FLANKED)


class Condition(conditions.Condition[Check]):
    checks = tuple(chain(*lists_in(Check)))

    def names_a_rule(self) -> bool:
        """Some checks take keywords, which only the cards have."""
        return self.check not in _TAKE_KEYWORDS and super().names_a_rule()


class Settings(
    BuildingSettings,
    ArmySettings,
    MagicSettings,
    ScenarioSettings,
    ControlSettings,
    MoveSettings,
    AttackSettings,
    CoreSettings,
):
    """The numbers and choices of procedure that clauses can `set`."""


Amount = Annotated[
    Written,
    PlainValidator(AmountReader([each.value for each in CardStat]).read),
    takes(
        "number, dice, X for the rating, a [Card stat](#card-stat), `number of` a counter, or a sum"
    ),
]
"""In an effect a stat is as printed, and in a step as it stands."""

_INCHES: TypeAdapter[int] = TypeAdapter(Inches)


def _read_range(written: object) -> int | Extent:
    if written in tuple(Extent):
        return Extent(str(written))
    try:
        return _INCHES.validate_python(written)
    except ValidationError:
        raise ValueError(f"Write inches up to 200, or else {listed(Extent, 'or')}.") from None


Range = Annotated[
    int | Extent,
    PlainValidator(_read_range),
    PlainSerializer(lambda reach: reach, return_type=int | str),
    takes("inches, or an [Extent](#extent)"),
]
