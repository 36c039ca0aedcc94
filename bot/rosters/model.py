"""What a reader finds in an army list."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from bot.errors import RefereeError
from bot.wording import one_line, shortened

MAX_BYTES = 2 * 1024 * 1024
MAX_MODELS_IN_ENTRY = 50
MAX_NAME = 48


def _tidy(name: str) -> str:
    return shortened(one_line(name), MAX_NAME) or "Unnamed"


Name = Annotated[str, AfterValidator(_tidy)]
Copies = Annotated[int, Field(ge=0, le=100)]
Score = Annotated[int, Field(ge=1, le=6)]
Points = Annotated[int, Field(ge=0, le=1_000_000)]


class RosterError(RefereeError):
    """The text is not an army list that can be played."""


class _Listed(BaseModel):
    model_config = ConfigDict(frozen=True)


class ListedRule(_Listed):
    name: Name
    rating: int | None = Field(None, ge=-100, le=100)
    bearers: Copies | None = None
    """How many models have it. None where the list doesn't say."""


class ListedWeapon(_Listed):
    name: Name
    count: Copies = 1
    range: int = Field(0, ge=0, le=200)
    """In inches; 0 for melee."""
    attacks: int = Field(ge=0, le=100)
    rules: tuple[ListedRule, ...] = Field((), max_length=12)


class ListedItem(_Listed):
    """An upgrade whose rules and weapons all go to the same model."""

    name: Name
    bearers: Copies | None = None
    rules: tuple[ListedRule, ...] = Field((), max_length=20)
    weapons: tuple[ListedWeapon, ...] = Field((), max_length=20)


class Entry(_Listed):
    """A unit as listed, before combined halves merge and heroes join."""

    name: Name
    models: int = Field(ge=1, le=MAX_MODELS_IN_ENTRY)
    quality: Score
    defense: Score
    points: Points
    rules: tuple[ListedRule, ...] = Field((), max_length=40)
    weapons: tuple[ListedWeapon, ...] = Field((), max_length=20)
    items: tuple[ListedItem, ...] = Field((), max_length=20)
    joins: int | None = None
    """The index of the entry that this hero, or this second half, belongs to."""
    combined: bool = False
    kind: str = ""
    """The same for all copies of one army-book unit, whatever they were renamed to."""
    upgrades_for_all: frozenset[str] = frozenset()
    """The upgrades bought for every model, where the list says."""


class Roster(_Listed):
    game: str
    system: Name
    """The publisher's code for the game, such as `gf`."""
    name: Name
    faction: Name
    points: Points | None
    points_limit: Points | None = None
    entries: tuple[Entry, ...]
    rule_texts: dict[str, str] = Field(default_factory=dict)
    warnings: tuple[str, ...] = ()

    @property
    def models(self) -> int:
        return sum(entry.models for entry in self.entries)

    def units(self) -> list[list[int]]:
        """The indexes of the entries that make each unit, its host first."""
        units: dict[int, list[int]] = {}
        for index in range(len(self.entries)):
            host = self._host_of(index)
            members = units.setdefault(host, [host])
            if index != host:
                members.append(index)
        return list(units.values())

    def _host_of(self, index: int) -> int:
        """A hero may name either combined half, and a damaged file may join entries in a ring."""
        trail = [index]
        while (joins := self.entries[trail[-1]].joins) is not None:
            if joins in trail:
                return min(trail[trail.index(joins) :])
            trail.append(joins)
        return trail[-1]


def cause_of(error: ValidationError) -> str:
    """The first thing wrong, and where: `quality: should be less than or equal to 6`."""
    problem = error.errors()[0]
    place = shortened(".".join(map(str, problem["loc"])), 60)
    if problem["type"] == "too_long":
        return f"{place}: more than {problem['ctx']['max_length']}"
    return f"{place}: {problem['msg'].lower().removeprefix('input ')}"
