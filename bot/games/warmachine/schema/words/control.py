"""Words for the turn, the Control Phase and victory."""

from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from bot.packs.strict import Count, Inches, Name, PackModel, Some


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


class Element(PackModel):
    """A zone, flag or objective that a side can hold."""

    name: Name
    """What players call it."""
    points: Count = 1
    """What it scores in each turn."""
    held_by: Some[Name] = ()
    """A model needs one of these rules or model types to hold it. With none, any will do."""


class ControlSettings(PackModel):
    first_deployment: Inches = Field(title="depth of the first player's deployment zone")
    second_deployment: Inches = Field(title="depth of the second player's deployment zone")
    advance_deployment: Inches = Field(title="added to the zone for Advance Deployment")
    continuous_expiry: Count = Field(title="highest roll on which a continuous effect ends")
    round_limit: Count = Field(0, title="last round, or 0 for none")
    elements: Some[Element] = Field((), max_length=12, title="elements of the scenario")
    first_scoring_turn: Count = Field(title="first turn that scores, counting both players'")
    win_margin: Count = Field(0, title="lead that wins at once, or 0 for none")
    win_on_own_turn: bool = Field(True, title="a lead wins after its own side's turn too")
    leader_presence: Count = Field(title="army points that a Leader counts as in a tie")
    kill_box: Inches = Field(0, title="depth of the kill box's edge, or 0 for none")
    kill_box_points: Count = Field(title="points for a Leader that hangs back")

    @model_validator(mode="after")
    def _elements_differ(self) -> Self:
        if len({each.name.casefold() for each in self.elements}) < len(self.elements):
            raise ValueError("Two elements have the same name. Give each its own.")
        return self
