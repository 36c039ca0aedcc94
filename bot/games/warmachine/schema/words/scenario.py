"""Words for scenarios and victory."""

from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from bot.packs.strict import Count, Inches, Name, PackModel, Positive, Prose, Some
from bot.wording import quoted


class Owner(StrEnum):
    """Whose element it is."""

    FIRST = "first player"
    SECOND = "second player"


class Element(PackModel):
    """A zone, flag, cache or objective that a side can hold."""

    name: Name
    """What players call it, after its owner if it has one."""
    owner: Owner | None = None
    """Either side may hold it all the same."""
    points: Count = 1
    """What it scores in each turn."""
    owner_scores: bool = True
    """With no, only its owner's opponent can score it."""
    once: bool = False
    """It leaves the table when it is scored."""
    held_by: Some[Name] = ()
    """A model needs one of these rules or model types to hold it. With none, any will do."""
    place: Prose = ""
    """Where it stands, which set-up shows."""


class Bonus(PackModel):
    """More points in a turn, for holding several elements."""

    holding: Positive
    """How many at least."""
    of: Some[Name] = ()
    """The names of those that count. Left out, all do."""
    own: bool = False
    """Only the side's own count."""
    points: Count = 1
    """What it adds."""


class Countdown(PackModel):
    """Tokens that run down before each scoring. An element that loses its last explodes."""

    of: Some[Name]
    """The elements, by name. If nobody holds the last, a die picks which of them loses a token."""
    tokens: Positive
    """What each starts with. Whoever holds the last element takes D3 from one of them."""
    pow: Count
    """The POW of the magical blast."""
    within: Inches
    """Its range."""
    points: Count
    """What an element with no token scores beyond its own points."""


class Race(PackModel):
    """After scoring, a side that holds its own element may put a token on it."""

    of: Name
    """The element."""
    tokens: Positive
    """A side that is alone in reaching so many scores, once in the game."""
    points: Count
    """What it scores."""


class Delivery(PackModel):
    """After scoring, a side that holds its own element may move it toward a goal."""

    of: Name
    """The element. It scores once, on arrival, and leaves the table."""
    move: Inches
    """How far it goes."""
    helped_by: Some[Name] = ()
    """Each other element of these names that the side holds adds an inch."""
    points: Count
    """What it scores."""


class ScenarioSettings(PackModel):
    round_limit: Count = Field(0, title="last round, or 0 for none")
    elements: Some[Element] = Field((), max_length=12, title="elements of the scenario")
    bonuses: Some[Bonus] = Field((), max_length=4, title="points for holding several elements")
    countdown: Countdown | None = Field(None, title="tokens that run down on elements")
    race: Race | None = Field(None, title="tokens that a side gathers on its own element")
    delivery: Delivery | None = Field(None, title="an element that is moved to a goal")
    first_scoring_turn: Count = Field(title="first turn that scores, counting both players'")
    win_margin: Count = Field(0, title="lead that wins at once, or 0 for none")
    win_on_own_turn: bool = Field(True, title="a lead wins after its own side's turn too")
    leader_presence: Count = Field(title="army points that a Leader counts as in a tie")
    kill_box: Inches = Field(0, title="depth of the kill box's edge, or 0 for none")
    kill_box_growth: Inches = Field(0, title="added to that depth in each round from the third")
    kill_box_points: Count = Field(title="points for a Leader that hangs back")

    @model_validator(mode="after")
    def _elements_differ(self) -> Self:
        if len({(each.name.casefold(), each.owner) for each in self.elements}) < len(self.elements):
            raise ValueError("Two elements have the same name. Give each its own.")
        return self

    @model_validator(mode="after")
    def _names_only_its_elements(self) -> Self:
        named = [name for bonus in self.bonuses for name in bonus.of]
        named += self.countdown.of if self.countdown else ()
        named += [self.race.of] if self.race else ()
        named += [self.delivery.of, *self.delivery.helped_by] if self.delivery else ()
        for name in set(named) - {each.name for each in self.elements}:
            raise ValueError(f"The scenario has no element called {quoted(name)}.")
        return self
