"""The settings for choosing an army. What a pack doesn't set is not checked."""

from typing import Annotated

from pydantic import Field

from bot.packs.strict import Count, Name, PackModel, Some, whole_number

ArmyPoints = Annotated[int, Field(ge=0, le=1000), whole_number()]


class ArmySettings(PackModel):
    game_sizes: Some[ArmyPoints] = Field((), title="sizes of game, for a list that names none")
    points_under_allowed: Count | None = Field(None, title="points that an army may leave unspent")
    leaders: Count | None = Field(None, title="Leaders in an army")
    one_army: bool = Field(False, title="cards must be of the list's own Faction and army")
    hired_factions: Some[Name] = Field((), title="Factions that work for other armies")
    min_cohorts: Count | None = Field(None, title="fewest Cohorts in the Leader's battlegroup")
    no_huge_models_up_to: ArmyPoints = Field(0, title="largest game that has no huge models")
    field_allowance: bool = Field(False, title="FA limits the copies of a card")
    command_attachments: Count | None = Field(None, title="most command attachments in a unit")
    weapon_attachments: Count | None = Field(None, title="most weapon attachments in a unit")
    fixed_unit_sizes: bool = Field(False, title="a unit has the size that its card gives")
    hardpoints: bool = Field(False, title="each hardpoint takes one option")
