"""What a kind of model is and carries."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class RuleRef(Frozen):
    name: str
    rating: int | None = None

    def __str__(self) -> str:
        return self.name if self.rating is None else f"{self.name}({self.rating})"


class Weapon(Frozen):
    name: str
    range: int = 0
    """In inches; 0 for melee."""
    attacks: int
    rules: tuple[RuleRef, ...] = ()

    def __hash__(self) -> int:
        # Weapons are looked up all the time, and the name nearly always tells them apart.
        return hash(self.name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Weapon) and vars(self) == vars(other)

    def __str__(self) -> str:
        reach = [f'{self.range}"'] if self.range else []
        traits = [*reach, f"A{self.attacks}", *map(str, self.rules)]
        return f"{self.name} ({', '.join(traits)})"


class Profile(Frozen):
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

    def with_rule(self, ref: RuleRef, is_set_apart: bool) -> "Profile":
        """A model that is set apart from its like by the rule is labelled with it."""
        rules = (*(each for each in self.rules if each.name != ref.name), ref)
        label = f"{self.label} ({ref.name})" if is_set_apart else self.label
        return self.model_copy(update={"rules": rules, "label": label})

    def without_rule(self, name: str) -> "Profile":
        rules = tuple(ref for ref in self.rules if ref.name != name)
        label = self.label.removesuffix(f" ({name})")
        return self.model_copy(update={"rules": rules, "label": label})
