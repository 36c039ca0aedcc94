"""The steps that change whom the steps after them are done to."""

from enum import StrEnum
from typing import Literal

from bot.engine.rules import steps
from bot.engine.rules.auras import Reach
from bot.games.warmachine.schema.vocabulary import Amount, Condition, Range
from bot.packs.strict import Inches, Some
from bot.wording import listed


class Relation(StrEnum):
    """Models that need no measuring and no choice."""

    UNIT = "its unit"
    """The user's whole unit."""
    TARGETS_UNIT = "their units"
    """The whole units of the targets."""
    CONTROLLER = "its controller"
    """The model whose battlegroup the user is in."""
    LEADER = "its Leader"
    """The user's Leader."""
    BATTLEGROUP = "its battlegroup"
    """The user and the Cohorts that it controls."""
    CASTER = "the caster"
    """For a spell's trigger, the model that cast it."""
    OTHER_PARTY = "the other party"
    """The other party to the attack."""


class AimAt(steps.Step[Condition]):
    """Aim the steps that follow at other models."""

    aim: Relation
    """Which."""

    def words(self) -> str:
        return f"turns to {self.aim}"


class _Filtered(steps.Step[Condition]):
    who: Reach = Reach.ANYONE
    """Of which side."""
    only: Some[Condition] = ()
    """Conditions on each of them."""

    def whom_words(self) -> str:
        proviso = f" ({listed(each.in_words() for each in self.only)})" if self.only else ""
        return f"{self.who}{proviso}"


class Pick(_Filtered):
    """Aim the steps that follow at what the user's player picks. With no pick, they are skipped."""

    pick: Literal["model", "unit"]
    """One model, or a model with the rest of its unit."""
    within: Range | None = None
    """How near to the user it must be."""

    def words(self) -> str:
        reach = f", range {self.within}" if self.within is not None else ""
        return f"picks a {self.pick} among {self.whom_words()}{reach}"


class AimAround(_Filtered):
    """Aim the steps that follow at every other model that is near the user."""

    within: Inches
    """How near."""
    of_target: bool = False
    """They are near the target, and the user may be among them."""
    nearest: Amount | None = None
    """Only so many of them."""

    def words(self) -> str:
        some = f"the nearest {self.nearest} of " if self.nearest else ""
        centre = " of the target" * self.of_target
        return f'turns to {some}{self.whom_words()} within {self.within}"{centre}'
