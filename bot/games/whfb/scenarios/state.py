"""What a scenario has to remember."""

from pydantic import BaseModel, Field

from bot.engine.sides import Side


class ScenarioState(BaseModel):
    has_rolled_for: list[Side] = Field(default_factory=list)
    """The armies whose units have rolled for their places."""
    tower: str | None = None
    """The name of the building that is fought for."""
    controller: Side | None = None
    """Who won the roll-off for it."""
    holder: Side | None = None
    """Who has it at the end."""
    broken: list[Side] = Field(default_factory=list)
    """The army that reached its breaking point first, or both if they did so together."""
