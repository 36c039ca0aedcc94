"""How a game describes itself to players, in terms that no one game owns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.engine.reports.pictures import Picture
from bot.engine.sides import Side
from bot.engine.table.rulings import Source


class Readiness(StrEnum):
    READY = auto()
    ACTING = auto()
    DONE = auto()
    IDLE = auto()
    """It has nothing to do just now."""
    AWAY = auto()
    LOST = auto()


@dataclass(frozen=True)
class UnitStatus:
    name: str
    strength: str
    conditions: tuple[str, ...]
    readiness: Readiness
    characters: tuple["UnitStatus", ...] = ()
    """Those that have joined it, and so are not among their side's units."""


@dataclass(frozen=True)
class SideStatus:
    score: str
    pools: tuple[str, ...]
    units: tuple[UnitStatus, ...]


@dataclass(frozen=True)
class Outcome:
    """How a game has ended by its rules."""

    winner: Side | None
    """None for a draw."""
    scores: Mapping[Side, int]


@dataclass(frozen=True)
class Progress:
    """Where the game stands."""

    stage: str
    """`Round 2 of 4`."""
    awaited: str
    """What must happen next, or the result once the game is over."""
    to_act: tuple[Side, ...]
    outcome: Outcome | None = None

    @property
    def is_over(self) -> bool:
        return self.outcome is not None


@dataclass(frozen=True)
class Summary:
    sides: dict[Side, SideStatus]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    """A page of plain text, perhaps with a picture: a unit's profile, a rule, a report."""

    title: str
    lines: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()
    picture: Picture | None = None


@dataclass(frozen=True)
class MusteredUnit:
    name: str
    models: int
    points: int
    heroes: tuple[str, ...] = ()


@dataclass(frozen=True)
class ListQuestion:
    """Something that a list leaves unclear, which its player settles with `ListEdit.match`."""

    text: str
    subject: str
    answers: tuple[tuple[str, str], ...]
    """Each one's label, and what follows `subject =` in the match."""
    must_be_answered: bool = True
    """False if play can ask for what it needs later."""


@dataclass(frozen=True)
class Muster:
    """An army that a game has built from a list."""

    army: str
    """The game's own JSON."""
    units: tuple[MusteredUnit, ...]
    unknown_rules: tuple[str, ...]
    rule_count: int
    """How many different rules and items it has, known or not."""
    warnings: tuple[str, ...]
    lacking: tuple[str, ...] = ()
    """What neither the list nor the library gives."""
    questions: tuple[ListQuestion, ...] = ()
    only_reminders: tuple[str, ...] = ()
    """Rules that the pack knows, but leaves to the players."""
    takes_stat_lines: bool = False
    """Whether `ListEdit.add` can give what is lacking, with a typed line for each model."""


@dataclass(frozen=True)
class Fault:
    """A way in which an army list breaks the rules."""

    text: str
    source: Source | None = None


@dataclass(frozen=True)
class ListCheck:
    faults: tuple[Fault, ...]
    notes: tuple[str, ...] = ()
    """What it was checked against, and what could not be checked."""


@dataclass(frozen=True)
class ListEdit:
    """A change to a list that has been brought. None leaves a thing as it is."""

    add: str | None = None
    """A unit, as the player typed it."""
    match: str | None = None
    """`Name = what is meant`, which answers a question about the list."""
    remove: Sequence[str] | None = None
    main: Sequence[str] | None = None
    contingent: Sequence[str] | None = None
    general: str | None = None
    faction: str | None = None
    allied_faction: str | None = None
    points_limit: int | None = None
