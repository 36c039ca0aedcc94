"""The charges that have been declared, and are still to be rolled."""

from pydantic import BaseModel, Field

from bot.games.whfb.combat.state import Facing


class DeclaredCharge(BaseModel):
    charger: int
    target: int
    facing: Facing = Facing.FRONT


class ChargeState(BaseModel):
    declared: list[DeclaredCharge] = Field(default_factory=list)
