"""Words for the scenarios: how armies deploy, how long they fight, and what they fight for."""

from typing import Literal

from pydantic import Field

from bot.games.whfb.schema.words.aftermath import Points
from bot.games.whfb.schema.words.buildings import Site
from bot.packs.strict import Count, Face, Name, PackModel, Prose, Some


class Zone(PackModel):
    """A row of the table that says where a unit deploys."""

    up_to: Face
    """The highest roll that gives it."""
    place: Name
    """Where the unit goes."""


class ScenarioSettings(PackModel):
    deployment_zone: Prose = Field(title="where units deploy")
    seize_roll: Face | None = Field(
        None, title="whole armies deploy in turn, and the second goes first on"
    )
    zone_table: Some[Zone] = Field((), title="where each unit deploys, lowest row first")
    late_roll: Count = Field(0, le=5, title="highest roll on which a unit starts in reserve")
    points_per_fortitude: Points = Field(0, title="army points for each point of breaking point")
    general_fortitude: Count = Field(0, title="Fortitude of the General")
    ending_total: Count = Field(0, title="a die and the turn's number end the game on")
    tower: Site | None = Field(None, title="the building that is fought for")
    tower_garrison: Count = Field(0, title="most models that may start in the tower")
    tower_garrison_type: Name | None = Field(None, title="their troop type")
    watchtower_first_turn: Literal["controller", "opponent"] = Field(
        "opponent", title="who goes first, of the tower's controller and the opponent"
    )
    vp_tower: Points = Field(0, title="victory points for the tower, in place of outright victory")
