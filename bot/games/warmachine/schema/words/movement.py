"""Words for Normal Movement."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import Inches, PackModel


class MoveTrait(StrEnum):
    """How movement treats a model."""

    CANNOT_RUSH = "cannot_rush"
    """It can't run, charge, slam or trample."""
    RUSHES_FREE = "rushes_free"
    """It runs and charges without focus or forcing."""
    IMMOBILE = "immobile"
    """It never changes position, and never aims."""


class MoveSettings(PackModel):
    run_bonus: Inches = Field(title="added to SPD for a run")
    charge_bonus: Inches = Field(title="added to SPD for a charge")
