"""Words for the combat result, Break tests, pursuit and victory."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import Count, PackModel


class ResultStat(StrEnum):
    """Numbers that effects can change once the blows are struck."""

    COMBAT_RESULT = "combat_result"
    """Added to the side's score. Each rule counts once for a side."""


class ResultTrait(StrEnum):
    """How a won or lost combat treats a unit."""

    STUBBORN = "stubborn"
    """It is always Steadfast."""
    UNBREAKABLE = "unbreakable"
    """It passes Break tests."""
    UNSTABLE = "unstable"
    """When beaten, it loses wounds."""
    MUST_PURSUE = "must_pursue"
    """It can't restrain itself from pursuing."""
    MUST_OVERRUN = "must_overrun"
    """It overruns whenever it may."""
    CANNOT_PURSUE = "cannot_pursue"
    """It neither pursues nor overruns."""
    LOST_WHEN_BEATEN = "lost_when_beaten"
    """The unit loses this rule once it loses a round."""
    DESTROYED_IF_BROKEN = "destroyed_if_broken"
    """It is removed if it breaks."""


class ResultCheck(StrEnum):
    """What an `if` can ask about a round's result."""

    IN_FLANK = "in a flank"
    """The unit fights an enemy's flank."""


class ResultSettings(PackModel):
    most_rank_bonus: Count = Field(title="highest rank bonus")
