"""What a card's rule asks of the list that takes the card."""

from bot.packs.strict import Name, PackModel


class ArmyTerms(PackModel):
    """`/army check` looks at these. A card is named as for the check `is one of`."""

    joins: Name | None = None
    """The units that it may be attached to."""
    works_for: Name | None = None
    """The Factions and armies that may hire it, in any wording."""
    needs: Name | None = None
    """A card that the army must have too."""
    controls: Name | None = None
    """The only Cohorts that its battlegroup may have."""
    one_per_army: bool = False
    """An army may have only one card with this rule."""

    def words(self) -> list[str]:
        terms = (f"{key.replace('_', ' ')}: {name}" for key, name in self if isinstance(name, str))
        return [*terms, *(["one in an army"] if self.one_per_army else [])]
