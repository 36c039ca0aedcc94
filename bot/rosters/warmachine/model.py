"""What a reader finds in a Warmachine list."""

from collections.abc import Iterator

from pydantic import Field

from bot.rosters.model import Listed, Name, Roster, RosterError, check_limit
from bot.rosters.warmachine.cards import MAX_OPTIONS, Cost, ModelCard, Names, Option, Profile
from bot.rosters.warmachine.text_numbers import TextNumbers

MAX_ENTRIES = 60
MAX_MODELS_IN_ARMY = 300

EXAMPLE = "5 Fusiliers | Unit | 7 pts | SPD 6 MAT 5 RAT 6 DEF 13 ARM 13"


class Entry(Listed):
    """One card of a list."""

    name: Name
    points: Cost | None = None
    """With its options."""
    under: int | None = None
    """The index of the entry that the list shows it under: its controller, or its unit."""
    choices: tuple[Option, ...] = Field((), max_length=MAX_OPTIONS)
    """The options that it takes, by name. What they give is on the card."""
    typed: ModelCard | None = None
    """What the list itself says of it."""
    matched: ModelCard | None = None
    """That, with the gaps filled from the library and from earlier games."""
    remembered: str = ""
    """In words, the gaps that earlier games filled."""
    is_corrected: bool = False
    """Whether its player has typed over what the list gave."""
    is_in_library: bool = False
    printed_size: int | None = Field(None, exclude_if=lambda size: not size)
    """How many models the library's card gives it."""
    near_name: str = ""
    """If the library lacks it, a card there whose name is much the same."""

    @property
    def card(self) -> ModelCard:
        known = self.matched or self.typed
        return known or ModelCard(name=self.name, profiles=(Profile(name=self.name),))

    @property
    def has_card(self) -> bool:
        """Whether its weapons and rules are known."""
        return self.is_in_library or (self.typed is not None and self.typed.has_stats)

    @property
    def options(self) -> list[Option]:
        """Its choices, as its card describes them if it does."""
        known = {option.key: option for option in self.card.options}
        return [known.get(choice.key, choice) for choice in self.choices]

    @property
    def profiles(self) -> list[Profile]:
        """Its card's models, and those that its options add."""
        if self.card.kind and self.card.kind.is_terrain:
            return []
        return [*self.card.profiles, *(each for option in self.options for each in option.models)]

    @property
    def unknown_choices(self) -> list[Option]:
        known = {option.key for option in self.card.options}
        return [choice for choice in self.choices if choice.key not in known]

    @property
    def may_lack_weapons(self) -> bool:
        weapons = (each for profile in self.card.profiles for each in profile.weapons)
        is_unarmed = not self.card.options and all(each.is_stand_in for each in weapons)
        return (
            bool(self.unknown_choices)
            or not self.has_card
            or (is_unarmed and not self.is_in_library)
        )

    @property
    def cost(self) -> int:
        if self.points is not None:
            return self.points
        return (self.card.points or 0) + sum(option.points for option in self.choices)

    @property
    def loadout(self) -> str:
        """Copies of a card with the same options have the same weapons."""
        return " ".join(sorted(option.key for option in self.choices))


class WarmachineRoster(Roster):
    how_to_send = f"Paste the app's text export, or type a card on each line, like this: {EXAMPLE}"

    game: str = "warmachine"
    faction: str = ""
    army: str = ""
    entries: tuple[Entry, ...]
    command_cards: Names = ()
    command_points: Cost = 0
    text_numbers: dict[str, TextNumbers] = Field(default_factory=dict, exclude_if=lambda x: not x)
    """By the name on its cards, the numbers in the library's text of each rule, spell and feat."""
    versions_chosen: dict[Name, Name] = Field(default_factory=dict, exclude_if=lambda x: not x)
    """Where those differ from the pack's, how its player has chosen to play each."""

    @property
    def rule_names(self) -> Iterator[str]:
        """With its spells and feats."""
        for entry in self.entries:
            owners: list[Profile | Option] = [*entry.profiles, *entry.options]
            for owner in owners:
                yield from (*owner.rules, *owner.spells)
                yield from (name for weapon in owner.weapons for name in weapon.rules)
            for profile in entry.profiles:
                yield from filter(None, (*profile.head_rules, profile.animus, profile.feat))

    @property
    def entry_count(self) -> int:
        return len(self.entries)

    @property
    def models(self) -> int:
        return sum(each.count or 1 for entry in self.entries for each in entry.profiles)

    @property
    def cost(self) -> int:
        return sum(entry.cost for entry in self.entries) + self.command_points

    @property
    def armies_without_cards(self) -> list[str]:
        has_few = 2 * sum(entry.has_card for entry in self.entries) < len(self.entries)
        return [f"{self.faction} {self.army}"] if has_few else []

    def check_size(self) -> None:
        if not self.entries:
            raise RosterError("This list has no cards. Add some, and send it again.")
        check_limit("This list", len(self.entries), "cards", MAX_ENTRIES)
        check_limit("This list", self.models, "models", MAX_MODELS_IN_ARMY)
