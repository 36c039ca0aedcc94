"""Words for magic items."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import PackModel


class ItemKind(StrEnum):
    """The categories of magic item."""

    WEAPON = "magic weapon"
    ARMOUR = "magic armour"
    TALISMAN = "talisman"
    ARCANE = "arcane item"
    ENCHANTED = "enchanted item"
    STANDARD = "magic standard"


class ItemStat(StrEnum):
    """Numbers that an item gives."""

    HEALING = "healing"
    """`fix` gives the wounds that it may regain, once, as its side's turn begins."""


class ItemTrait(StrEnum):
    """How an item may be used."""

    HEALS_IN_ANY_PHASE = "heals_in_any_phase"
    """It may use its `healing` as any phase of its side's turn begins."""


class ItemSettings(PackModel):
    items_are_unique: bool = Field(
        False, title="an army has each magic item once, and a model one of each category"
    )
