"""Words for reading army lists and checking them."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from bot.packs.strict import Count, Name, PackModel, Some

Percent = Annotated[int, Field(ge=0, le=100)]
GameSize = Annotated[int, Field(ge=0, le=100_000)]


class ListStat(StrEnum):
    """Limits that `/army check` holds a unit to."""

    MOST_MODELS = "most_models"
    """`fix` gives the most models that the unit may have. The lowest counts."""


class Alliance(StrEnum):
    """How far two armies on one side trust each other."""

    TRUSTED = "trusted"
    """They are friends in every way."""
    SUSPICIOUS = "suspicious"
    """They share no General, Battle Standard or characters."""
    DESPERATE = "desperate"
    """As suspicious, and each counts as an enemy for the other's spells."""
    NONE = "none"
    """They may not ally. If they do anyway, they are desperate."""


class LikelyTypes(PackModel):
    """The troop type to propose for a unit whose list gives none."""

    on_foot: Name
    """Any that is none of those below."""
    big_on_foot: Name
    """Models with three Wounds or more, other than characters."""
    beasts: Name
    """Fast models with no Ballistic Skill."""
    big_beasts: Name
    """Beasts with three Wounds or more."""
    swarming: Name
    """Weak models with many Wounds."""
    mounted: Name
    """Riders."""
    on_big_mount: Name
    """Riders whose mount has three Wounds."""
    huge: Name
    """One model, or a mount, with four Wounds or more."""
    drawn: Name
    """Anything with steeds."""
    crewed: Name
    """Anything with crew and no steeds."""


class ArmySettings(PackModel):
    likely_types: LikelyTypes = Field(title="troop types proposed for lists that give none")
    character_allowance: Percent | None = Field(None, title="most on Lords, and on Heroes, in %")
    core_minimum: Percent = Field(0, title="least on Core units, in %")
    special_allowance: Percent | None = Field(None, title="most on Special units, in %")
    rare_allowance: Percent | None = Field(None, title="most on Rare units, in %")
    fewest_units: Count = Field(0, title="fewest units in an army, which also needs one General")
    special_copies: Count | None = Field(None, title="most copies of a Special choice")
    rare_copies: Count | None = Field(None, title="most copies of a Rare choice")
    grand_army_points: GameSize = Field(0, title="points from which twice the copies are allowed")
    unit_cap: Percent | None = Field(None, title="most that one unit may cost, in %")
    unit_cap_includes_characters: bool = Field(False, title="that cap applies to characters too")
    needs_main_unit: bool = Field(False, title="an army needs a Main unit")
    main_unit_models: dict[Name, Count] = Field({}, title="fewest Main models, by troop type")
    main_units_double_over: GameSize = Field(0, title="points over which those numbers double")
    alignments: dict[Name, Some[Name]] = Field({}, title="the army books of each alignment")
    neutral_alignment: Name | None = Field(None, title="the alignment that everyone suspects")
    alliance_table: dict[Name, dict[Name, Alliance]] = Field(
        {}, title="alliances by pair of army books, which overrule alignments"
    )
    contingent_allowance: Percent = Field(0, title="most on an allied contingent, in %")
    contingent_has_one_hero: bool = Field(
        False, title="a contingent has one Hero, no Lord and no Battle Standard"
    )
    contingent_needs_main_unit: bool = Field(False, title="a contingent needs a Main unit")
    contingent_main_unit_minimum: bool = Field(
        False, title="a contingent's Main units need as many models as an army's"
    )
    contingent_special_units: Count | None = Field(None, title="most Special units in a contingent")
    contingent_rare_units: Count | None = Field(None, title="most Rare units in a contingent")
    contingent_size_by: Literal["units", "models"] | None = Field(
        None, title="what a contingent may not have more of than the main army"
    )
