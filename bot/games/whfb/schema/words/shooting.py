"""Words for shooting, sight and cover."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import Face, Inches, PackModel, Positive


class ShotStat(StrEnum):
    """Numbers that effects can change in shooting."""

    MULTIPLE_SHOTS = "multiple_shots"
    """`fix` gives the shots that each model may fire."""
    BREATH = "breath"
    """`fix` gives the Strength of a breath weapon, which has one use."""


class ShotTrait(StrEnum):
    """How shooting treats a unit or its weapon."""

    MOVE_OR_FIRE = "move_or_fire"
    """It can't shoot after moving."""
    SLOW_TO_FIRE = "slow_to_fire"
    """It can't Stand and Shoot."""
    QUICK_TO_FIRE = "quick_to_fire"
    """It may Stand and Shoot at any distance."""
    SHOOTS_ON_THE_MARCH = "shoots_on_the_march"
    """It may shoot after marching or reforming."""
    VOLLEY = "volley"
    """Half of each rank behind the second fires too."""
    SNIPES = "snipes"
    """It may pick out a model."""
    IGNORES_COVER = "ignores_cover"
    """Its target has no cover."""
    LARGE_TARGET = "large_target"
    """It is too big for some cover."""
    POISONED = "poisoned"
    """A natural 6 to hit wounds without a roll, in close combat too."""


class ShotCheck(StrEnum):
    """What an `if` can ask in shooting."""

    LONG_RANGE = "long range"
    """The target is beyond half the weapon's range."""


class ShotSettings(PackModel):
    firing_ranks: Positive = Field(title="ranks that shoot")
    sheltering_models: Positive = Field(title="troops that shelter a character from shots")
    look_out_sir: Face | None = Field(None, title="roll for Look Out, Sir! in a unit")
    lone_look_out_sir: Face | None = Field(None, title="roll for Look Out, Sir! when alone")
    guard_range: Inches = Field(3, title="how near a unit must be to guard a lone character")
