"""What a kind of model is and carries."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class RuleRef:
    name: str
    rating: int | None = None

    def __str__(self) -> str:
        return self.name if self.rating is None else f"{self.name}({self.rating})"


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon:
    name: str
    range: int = 0
    """In inches; 0 for melee."""
    attacks: int
    rules: tuple[RuleRef, ...] = ()

    def __hash__(self) -> int:
        # Weapons are looked up all the time, and the name nearly always tells them apart.
        return hash(self.name)

    def __str__(self) -> str:
        reach = [f'{self.range}"'] if self.range else []
        traits = [*reach, f"A{self.attacks}", *map(str, self.rules)]
        return f"{self.name} ({', '.join(traits)})"


@dataclass(frozen=True, slots=True)
class Profile:
    """One kind of model."""

    label: str
    """What tells it from the unit's other models: a hero's name, or a trooper's weapon."""
    quality: int
    defense: int
    rules: tuple[RuleRef, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    """A weapon that the model has twice is listed twice."""
    book: str = ""
    """The id of the army book that it comes from, where the list says."""

    def with_stat(self, stat: str, value: int) -> "Profile":
        """The stat is `quality` or `defense`."""
        return replace(self, quality=value) if stat == "quality" else replace(self, defense=value)

    def with_rule(self, ref: RuleRef, is_set_apart: bool) -> "Profile":
        """A model that is set apart from its like by the rule is labelled with it."""
        rules = (*(each for each in self.rules if each.name != ref.name), ref)
        label = f"{self.label} ({ref.name})" if is_set_apart else self.label
        return replace(self, rules=rules, label=label)

    def without_rule(self, name: str) -> "Profile":
        rules = tuple(ref for ref in self.rules if ref.name != name)
        label = self.label.removesuffix(f" ({name})")
        return replace(self, rules=rules, label=label)
