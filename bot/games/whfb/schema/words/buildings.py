"""Words for buildings and their garrisons."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from pydantic import Field, StringConstraints

from bot.packs.strict import Face, Inches, Name, PackModel, Positive, Some

MOST_STOREYS = 5

SomeDice = Annotated[str, StringConstraints(pattern=r"^[1-9]?D[36]$")]


class BuildingStat(StrEnum):
    """Numbers that effects can change in and around buildings."""

    PER_STOREY = "per_storey"
    """`fix` gives how many of its models a storey holds. Without it, any number."""
    SHOOTERS_PER_STOREY = "shooters_per_storey"
    """`fix` gives how many of a garrison's models shoot from each storey."""
    ASSAULT_PARTY = "assault_party"
    """`fix` gives how many of its models fight in an assault, on either side."""
    BLOWS_ON_BUILDINGS = "blows_on_buildings"
    """`fix` gives its automatic hits on a building, in place of its Attacks."""
    STRENGTH_ON_BUILDINGS = "strength_on_buildings"
    """Added to the Strength of those hits."""


class BuildingTrait(StrEnum):
    """How buildings treat a unit."""

    MAY_GARRISON = "may_garrison"
    """It may enter a building."""
    PURSUES_GARRISONS = "pursues_garrisons"
    """It may pursue a garrison that flees."""
    BATTERS_BUILDINGS = "batters_buildings"
    """This part of the model may strike a building in close combat."""
    HARD_COVER = "hard_cover"
    """It always has hard cover."""
    EASY_MARK = "easy_mark"
    """Shots at it take no penalties."""


class BuildingCheck(StrEnum):
    """What an `if` can ask about a hit on a building."""

    DEMOLITION = "under demolition"
    """The hit is a cannonball, a stone's centre, falling debris or a monster's blow."""


class BuildingProfile(PackModel):
    """A kind of building that can be brought down, named by its clause's title."""

    toughness: Positive
    """Its Toughness."""
    wounds: Positive
    """Its Wounds."""
    rules: Some[Name] = ()
    """Its special rules, such as Flammable."""

    def rules_named(self) -> Iterable[str]:
        return self.rules


class Site(PackModel):
    """A building that a scenario or an item puts on the table."""

    name: Name
    """What players call it."""
    kind: Name | None = None
    """The clause that gives its profile, where buildings have them."""
    storeys: Annotated[int, Field(ge=1, le=MOST_STOREYS)] | SomeDice
    """How many, or the dice that say."""


class Debris(PackModel):
    """Hits from a falling building."""

    up_to: Face = 6
    """In the collapse table, the highest roll that gives this row."""
    hits: SomeDice | None = None
    """How many. Left out, one on each model."""
    strength: Positive
    """Their Strength."""
    dodged: bool = False
    """A model that passes an Initiative test is not hit."""


class BuildingSettings(PackModel):
    building_type: Name = Field(title="the rule that every building has")
    garrison_hits_small: SomeDice = Field("D6", title="hits on a garrison from a small template")
    garrison_hits_large: SomeDice = Field("D6", title="hits on a garrison from a large template")
    garrison_hits_flame: SomeDice = Field("D6", title="hits on a garrison from a flame template")
    miscasts_hit_formation: bool = Field(
        False, title="a garrison's miscast template is laid over its formation"
    )
    assaults_go_on: bool = Field(False, title="an assault that fails is fought again next turn")
    building_fire_wounds: SomeDice | None = Field(
        None, title="wounds on a Flammable building from a Flaming flame template"
    )
    collapse_table: Some[Debris] = Field((), title="what befalls a garrison, lowest row first")
    collapse_range: Inches = Field(6, title="reach of a collapse")
    collapse_on_group: Debris | None = Field(None, title="hits on buildings of the same group")
    collapse_on_features: Debris | None = Field(None, title="hits on other features nearby")
