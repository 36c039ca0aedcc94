"""Words for the turn, the Control Phase and victory."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import Count, PackModel


class ControlTrait(StrEnum):
    """How the Maintenance and Control Phases treat a condition that has it."""

    SHAKEABLE = "shakeable"
    """A focus or a fury ends it in the Control Phase."""
    CONTINUOUS = "continuous"
    """It may expire in each Maintenance Phase, before its trigger."""


class ControlSettings(PackModel):
    round_limit: Count = Field(title="last round, or 0 for none")
