"""Words for the blows of close combat."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import PackModel, Positive


class FightStat(StrEnum):
    """Numbers that effects can change in close combat."""

    SUPPORT = "support"
    """`fix` gives the most attacks that a supporting model makes. Without it, none."""
    EXTRA_RANKS = "extra_ranks"
    """Further ranks that support."""
    IMPACT_HITS = "impact_hits"
    """Each model's Impact Hits: `fix` gives them, and `modify` adds more."""
    STOMPS = "stomps"
    """`fix` gives each model's stomps against this enemy."""


class FightTrait(StrEnum):
    """How close combat treats a model."""

    STRIKES_FIRST = "strikes_first"
    """It strikes before others, and may re-roll misses."""
    STRIKES_LAST = "strikes_last"
    """It strikes after others."""
    REROLLS_MISSES = "rerolls_misses"
    """It re-rolls failed rolls to hit."""


class FightCheck(StrEnum):
    """What an `if` can ask in close combat."""

    FIRST_ROUND = "first round"
    """It is the unit's first round in this combat."""
    ATTACKED_IN_FRONT = "attacked in front"
    """The blow comes at the unit's front."""
    TRAMPLED = "trampled"
    """The hits are Impact Hits or stomps."""


class FightSettings(PackModel):
    horde_ranks: Positive = Field(title="a horde's width, in full ranks")
