"""Words for set-up, and for the Maintenance and Control Phases."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import Count, Inches, PackModel


class ControlTrait(StrEnum):
    """How set-up, and the Maintenance and Control Phases, treat a model or its condition."""

    SHAKEABLE = "shakeable"
    """A focus or a fury ends it in the Control Phase."""
    CONTINUOUS = "continuous"
    """It may expire in each Maintenance Phase, before its trigger."""
    DEPLOYS_LATE = "deploys_late"
    """It deploys after both armies, and further forward."""
    AMBUSHES = "ambushes"
    """It may wait off the table, and arrive in a Control Phase after the first round."""
    POWERS_UP = "powers_up"
    """Each of its warjacks in control range gains a focus in the Control Phase."""
    SPIRIT_BOND = "spirit_bond"
    """It gains a fury in the Control Phase for each medium or larger warbeast that it has lost."""
    FRENZIES = "frenzies"
    """With fury left on it in the Control Phase, it takes a threshold check."""
    MUST_FRENZY = "must_frenzy"
    """It frenzies in the Control Phase, with no check."""
    SLAMS_IN_FRENZY = "slams_in_frenzy"
    """In a frenzy it slams where it would charge, if it can."""
    ACTIVATES_AFTER_FRENZY = "activates_after_frenzy"
    """A frenzy is not its activation for the turn."""
    DOUBLES_CONTROL_RANGE = "doubles_control_range"
    """Its controller's control range is doubled for it."""
    CANNOT_SCORE = "cannot_score"
    """It holds no element of a scenario."""


class ControlSettings(PackModel):
    first_deployment: Inches = Field(title="depth of the first player's deployment zone")
    second_deployment: Inches = Field(title="depth of the second player's deployment zone")
    advance_deployment: Inches = Field(title="added to the zone for Advance Deployment")
    continuous_expiry: Count = Field(title="highest roll on which a continuous effect ends")
