"""What a reader finds in an army list."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from bot.errors import RefereeError
from bot.wording import one_line, shortened

MAX_BYTES = 2 * 1024 * 1024
MAX_ENTRIES = 50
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
    rules: tuple[ListedRule, ...] = Field((), max_length=20)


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


class Roster(_Listed):
    game: str
    system: str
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


def check_entry_count(count: int) -> None:
    if count == 0:
        raise RosterError("This list has no units. Add some in Army Forge and export it again.")
    if count > MAX_ENTRIES:
        raise RosterError(f"A list may have {MAX_ENTRIES} units. Take some out and try again.")
