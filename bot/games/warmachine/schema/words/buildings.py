"""Words for buildings."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import Count, PackModel


class BuildingTrait(StrEnum):
    """How buildings treat a model."""

    ENTERS = "enters"
    """It may enter a building that admits it, with its whole unit, as its Normal Movement ends."""
    CHANGES_FLOOR = "changes_floor"
    """It may spend its Normal Movement on going to another floor."""
    BARS_THE_DOOR = "bars_the_door"
    """No enemy may enter the building that it is in."""
    BURIED = "buried"
    """When its building falls it is removed from play. Other occupants are destroyed."""


class FloorSharing(StrEnum):
    """How bases of different sizes share a floor."""

    PROPORTIONAL = "proportional"
    """Each takes its share: where five would fill the floor, one takes a fifth."""
    NO_MIXING = "no-mixing"
    """A floor holds bases of only one size."""
    SEPARATE_CAPS = "separate-caps"
    """Each size has its own limit, and the players judge the fit."""


class BuildingSettings(PackModel):
    building_def: Count = Field(0, title="DEF of a building")
    floor_sharing: FloorSharing = Field(
        FloorSharing.SEPARATE_CAPS, title="how bases of different sizes share a floor"
    )
