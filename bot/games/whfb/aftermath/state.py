"""What outlasts a round of combat, other than who touches whom."""

from pydantic import BaseModel, Field


class AftermathState(BaseModel):
    charging_next_turn: list[int] = Field(default_factory=list)
    """Pursuers that ran into a new enemy. They count as having charged in the next turn."""
