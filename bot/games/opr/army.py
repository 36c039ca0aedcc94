"""An army's profiles: all that stays the same through a game, and so is stored only once."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class RuleRef(_Frozen):
    name: str
    rating: int | None = None

    def __str__(self) -> str:
        return self.name if self.rating is None else f"{self.name}({self.rating})"


class Weapon(_Frozen):
    name: str
    range: int = 0
    """In inches; 0 for melee."""
    attacks: int
    rules: tuple[RuleRef, ...] = ()

    def __str__(self) -> str:
        reach = [f'{self.range}"'] if self.range else []
        traits = [*reach, f"A{self.attacks}", *map(str, self.rules)]
        return f"{self.name} ({', '.join(traits)})"


class Profile(_Frozen):
    """One kind of model."""

    label: str
    """What tells it from the unit's other models: a hero's name, or a trooper's weapon."""
    quality: int
    defense: int
    rules: tuple[RuleRef, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    """A weapon that the model has twice is listed twice."""


class ArmyUnit(_Frozen):
    name: str
    points: int
    models: tuple[int, ...]
    """For each model, the index of its profile in the army."""


class Army(_Frozen):
    version: Literal[1] = 1
    faction: str
    profiles: tuple[Profile, ...]
    units: tuple[ArmyUnit, ...]
    rule_texts: dict[str, str] = Field(default_factory=dict)
