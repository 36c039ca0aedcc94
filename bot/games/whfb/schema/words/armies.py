"""Words for reading army lists and checking them."""

from pydantic import Field

from bot.packs.strict import Name, PackModel, Some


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
    whole_model_rules: Some[Name] = Field((), title="rules that rider and mount share")
