"""Who is in close combat with whom."""

from enum import StrEnum

from pydantic import BaseModel, Field

from bot.games.whfb.aftermath.state import Ground


class Facing(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


class Contact(BaseModel):
    """Two units that touch. The one that came last has its front against the other's `facing`."""

    attacker: int
    defender: int
    facing: Facing = Facing.FRONT
    rounds_fought: int = 0
    downhill: bool = False
    """The attacker charged down a hill."""
    obstacle: bool = False
    """The defender held an obstacle against the charge."""
    charge_dice: tuple[int, ...] = ()
    """The two dice that the charge kept."""
    shots_on_attacker: int = 0
    """Unsaved wounds from Stand and Shoot."""
    shots_on_defender: int = 0
    """Unsaved wounds from shooting on the charge."""
    ground: dict[int, Ground] = Field(default_factory=dict)
    """Where either unit stands, once that has had to be asked."""

    def other(self, unit: int) -> int:
        return self.defender if unit == self.attacker else self.attacker

    def facing_of(self, unit: int) -> Facing:
        """The side of this unit that the other touches."""
        return self.facing if unit == self.defender else Facing.FRONT


class CombatState(BaseModel):
    contacts: list[Contact] = Field(default_factory=list)
    fought: list[int] = Field(default_factory=list)
    """The units that have fought in this turn. It is cleared as each player's turn begins."""
