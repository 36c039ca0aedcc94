"""Words for spells, feats and command cards."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import Count, PackModel


class MagicStat(StrEnum):
    """Numbers that effects can change for spells."""

    SPELL_COST = "spell_cost"
    """The COST of its spells. `fix` replaces it, and the lowest counts."""
    SPELL_RANGE = "spell_range"
    """Their RNG."""
    UPKEEP = "upkeep"
    """What a spell that is on it costs to upkeep. `fix` replaces that."""
    FREE_UPKEEPS = "free_upkeeps"
    """How many of its spells it upkeeps for nothing."""
    BORROWED_COST = "borrowed_cost"
    """`fix` gives the highest COST of its Leader's spells that it may cast. They must have a
    target, and be no upkeep spells."""


class MagicTrait(StrEnum):
    """How spells and feats treat a model."""

    CHANNELS = "channels"
    """Its controller may cast spells through it."""
    CANNOT_CHANNEL = "cannot_channel"
    """No spell may be cast through it."""
    CANNOT_CAST = "cannot_cast"
    """It casts no spells."""
    CANNOT_USE_FEAT = "cannot_use_feat"
    """It can't use its feat."""
    CASTS_AS_ACTION = "casts_as_action"
    """A spell costs it its Combat Action, as a ★Action or ★Attack, and no focus."""
    NO_SPECIAL_ACTIONS = "no_special_actions"
    """It can't make a ★Action."""
    NO_FURY_HEALING = "no_fury_healing"
    """Its warlock can't heal it with fury."""
    PAYS_DOUBLE = "pays_double"
    """Its spells have twice their COST."""
    CANNOT_UPKEEP = "cannot_upkeep"
    """Its upkeep spells end in its Control Phase."""


class MagicSettings(PackModel):
    upkeep_cost: Count = Field(title="focus or fury to upkeep a spell")
    cards_in_hand: Count = Field(title="command cards in an army")
    cards_a_turn: Count = Field(title="most command cards that a side plays in a turn")
    cards_a_unit: Count = Field(title="most command cards on one unit in a turn")
