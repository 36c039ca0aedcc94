"""A model card, as a list or a library gives it. Whatever it leaves out is asked for in play."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, get_args

from pydantic import Field

from bot.rosters.cards import LibraryCard
from bot.rosters.model import MAX_NAME, Listed, Name
from bot.rosters.warmachine.kinds import Kind
from bot.wording import counted, folded, shortened

MAX_MODELS_IN_UNIT = 20
MAX_WEAPONS = 12
MAX_RULES = 40
MAX_OPTIONS = 40
MAX_PROFILES = 8
MAX_BOXES = 200
MAX_COPIES_OF_WEAPON = 6
MAX_AOE = 9
COLUMNS = 6
ASPECTS = "MBS"
NO_POWER = "-"
NO_GUN = "no gun"
UNKNOWN_BOXES = "? boxes"
STAND_IN_MELEE, STAND_IN_RANGED = "Melee weapon", "Ranged weapon"
"""What a weapon is called when a player has given only its numbers."""
RATE = r"^([1-9]|[1-3]?D[36](\+[1-9])?)$"

StatName = Literal["spd", "aat", "mat", "rat", "def", "arm", "arc", "ctrl", "fury", "thr"]
STAT_NAMES: tuple[StatName, ...] = get_args(StatName)

Score = Annotated[int, Field(ge=0, le=40)]
Change = Annotated[int, Field(ge=-40, le=40)]
Cost = Annotated[int, Field(ge=0, le=500)]
Names = Annotated[tuple[Name, ...], Field(max_length=MAX_RULES)]
Column = Annotated[str, Field(pattern=r"^[A-Z.]{1,16}$")]
Grid = Annotated[tuple[Column, ...], Field(min_length=COLUMNS, max_length=COLUMNS)]


def card_key(name: str) -> str:
    """The app and the catalogues differ over `The` and `&`."""
    words = (word for word in folded(name).split() if word not in ("the", "and"))
    return " ".join(words) or name


def namesakes_prefix(key: str) -> str:
    """How the keys of other factions' cards of this name begin."""
    return f"{key}/"


def is_same_faction(one: str, other: str) -> bool:
    """Either may be unknown, or given by only a part of its name."""
    own, others = set(folded(one).split()), set(folded(other).split())
    return own <= others or others <= own


def version_name(name: str, points: int) -> str:
    """What a library calls a card that shares its name with a dearer one."""
    cost = f" ({points} pts)"
    return shortened(name, MAX_NAME - len(cost)) + cost


class ListedWeapon(Listed):
    name: Name
    is_ranged: bool = False
    count: int = Field(1, ge=1, le=MAX_COPIES_OF_WEAPON)
    range: Score = 1
    power: Score | None = None
    rate: str = Field("1", pattern=RATE)
    area: int = Field(0, ge=0, le=MAX_AOE)
    blast_power: Score = 0
    is_spray: bool = False
    location: str = Field("", pattern=r"^[A-Z]{0,6}$")
    """A letter, or one for each copy: `LR`."""
    rules: Names = ()

    @property
    def is_stand_in(self) -> bool:
        return self.name in (STAND_IN_MELEE, STAND_IN_RANGED)

    @property
    def numbers(self) -> str:
        numbers = [f"RNG {'SP ' * self.is_spray}{self.range}"]
        if self.is_ranged:
            numbers.append(f"ROF {self.rate}")
        if self.area:
            numbers.append(f"AOE {self.area}")
        blast = f"/{self.blast_power}" if self.area else ""
        numbers.append(f"POW {NO_POWER}" if self.power is None else f"POW {self.power}{blast}")
        if self.location:
            numbers.append(f"LOC {self.location}")
        return " ".join(numbers)

    def __str__(self) -> str:
        title = f"{'Ranged' if self.is_ranged else 'Melee'}: {_several(self.count, self.name)}"
        return _row(title, self.numbers, ", ".join(self.rules))


Weapons = Annotated[tuple[ListedWeapon, ...], Field(max_length=MAX_WEAPONS)]


class ListedSpell(Listed):
    """The numbers that a player has given for a spell, under the keys that a pack would use."""

    name: str
    cost: Score
    target: str
    rng: Score = 0
    pow: Score = 0
    aoe: Score = 0
    blast: Score = 0
    spray: bool = False
    lasts: str | None = None

    def __str__(self) -> str:
        numbers = {"RNG SP" if self.spray else "RNG": self.rng, "AOE": self.aoe, "POW": self.pow}
        given = " ".join(f"{label} {value}" for label, value in numbers.items() if value)
        line = f"{self.name} COST {self.cost} {given}".rstrip()
        blast = f"/{self.blast}" if self.blast else ""
        return f"{line}{blast}, {self.target}, {self.lasts or 'instant'}"


class Profile(Listed):
    """One kind of model on a card. Most cards have one."""

    name: Name
    count: int | None = Field(None, ge=1, le=MAX_MODELS_IN_UNIT)
    base: int | None = Field(None, ge=20, le=200)
    stats: dict[StatName, Score] = Field(default_factory=dict)
    boxes: int | None = Field(None, ge=1, le=MAX_BOXES)
    lacks_boxes: bool = False
    """Its source doesn't say. Otherwise a trooper with no `boxes` has one."""
    grids: tuple[Grid, ...] = Field((), max_length=2)
    weapons: Weapons = ()
    has_no_gun: bool = Field(False, exclude_if=lambda given: not given)
    """Its player has said so, for a model whose weapons are otherwise unknown."""
    rules: Names = ()
    head_rules: Names = ()
    spells: Names = ()
    animus: Name | None = None
    feat: Name | None = None
    supplied_spells: tuple[ListedSpell, ...] = Field((), max_length=MAX_RULES)

    def filled_from(self, other: "Profile") -> "Profile":
        """With the other's numbers, spells and modes of attack, where it has none of its own."""
        modes = {each.is_ranged for each in self.weapons}
        weapons = (*self.weapons, *(each for each in other.weapons if each.is_ranged not in modes))
        names = {each.name for each in self.supplied_spells}
        spells = (each for each in other.supplied_spells if each.name not in names)
        gaps = {
            "count": self.count or other.count,
            "base": self.base or other.base,
            "stats": other.stats | self.stats,
            "boxes": self.boxes or other.boxes,
            "weapons": weapons[:MAX_WEAPONS],
            "has_no_gun": self.has_no_gun or other.has_no_gun,
            "supplied_spells": (*spells, *self.supplied_spells)[-MAX_RULES:],
        }
        return self.model_copy(update=gaps)

    def parts(self) -> list[str]:
        stats = (f"{name.upper()} {self.stats[name]}" for name in STAT_NAMES if name in self.stats)
        boxes = counted(self.boxes, "box", "boxes") if self.boxes else UNKNOWN_BOXES
        return [
            " ".join(stats),
            boxes if self.boxes or self.lacks_boxes else "",
            f"{self.base}mm" if self.base else "",
            ", ".join(self.rules),
        ]

    def lines(self, *start: str) -> Iterator[str]:
        yield _row(*start or [f"Model: {_several(self.count or 1, self.name)}"], *self.parts())
        yield from (f"Grid: {' '.join(grid)}" for grid in self.grids)
        yield from map(str, self.weapons)
        named = {
            "Head": ", ".join(self.head_rules),
            "Spells": ", ".join(self.spells),
            "Animus": self.animus,
            "Feat": self.feat,
        }
        yield from (f"{label}: {text}" for label, text in named.items() if text)


class Option(Listed):
    """One way to fill a hardpoint."""

    slot: Name
    name: Name
    points: Cost = 0
    weapons: Weapons = ()
    rules: Names = ()
    spells: Names = ()
    """A warbeast's is its animus."""
    changes: dict[StatName, Change] = Field(default_factory=dict)
    """What it adds to its model's stats."""
    models: tuple[Profile, ...] = Field((), max_length=MAX_PROFILES)
    """The troopers that it adds to a unit."""

    @property
    def key(self) -> str:
        return folded(str(self))

    def __str__(self) -> str:
        return f"{self.slot.capitalize()} - {self.name}"

    def lines(self) -> Iterator[str]:
        changes = " ".join(f"{stat.upper()} {change:+}" for stat, change in self.changes.items())
        yield _row(f"Option: {self}", f"{self.points} pts", changes, ", ".join(self.rules))
        yield from map(str, self.weapons)
        if self.spells:
            yield f"Spells: {', '.join(self.spells)}"
        for model in self.models:
            yield from model.lines()


class ModelCard(LibraryCard):
    kind: Kind | None = None
    points: Cost | None = None
    allowance: int | None = Field(None, ge=1, le=99)
    """FA. A character's is 1."""
    armies: Names = ()
    keywords: Names = Field((), exclude_if=lambda keywords: not keywords)
    profiles: tuple[Profile, ...] = Field(min_length=1, max_length=MAX_PROFILES)
    options: tuple[Option, ...] = Field((), max_length=MAX_OPTIONS)
    is_namesake: bool = False
    """Its library already had another faction's card of this name."""
    was_typed: bool = False

    @property
    def key(self) -> str:
        key = card_key(self.name)
        return namesakes_prefix(key) + folded(self.faction) if self.is_namesake else key

    @property
    def title(self) -> str:
        return f"{self.name} ({self.faction})" if self.is_namesake else self.name

    @property
    def is_typed(self) -> bool:
        return self.was_typed

    @property
    def has_stats(self) -> bool:
        return any(profile.stats for profile in self.profiles)

    def filled_from(self, older: Self) -> Self:
        """What a form has just been given, with what its player supplied before."""
        profiles = {card_key(each.name): each for each in older.profiles}
        for own in self.profiles:
            profiles[card_key(own.name)] = own.filled_from(profiles.get(card_key(own.name), own))
        merged = tuple(profiles.values())[-MAX_PROFILES:]
        return self.model_copy(update={"kind": self.kind or older.kind, "profiles": merged})

    def beside(self, older: Self) -> Self:
        is_namesake = not is_same_faction(self.faction, older.faction)
        return self.model_copy(update={"is_namesake": is_namesake})

    def shared_with(self, older: Self) -> Self | None:
        """The fan data repeats a card for each army that may take it, and names only that army.

        With just the last copy, a check would find the card illegal in all the others.
        """
        armies = tuple(dict.fromkeys([*self.armies, *older.armies]))[:MAX_RULES]
        if not (self.armies and older.armies) or armies == self.armies:
            return None
        return self.model_copy(update={"armies": armies})

    def lines(self) -> list[str]:
        """In the typed format, so that a card can be copied, corrected and added again."""
        points = "" if self.points is None else f"{self.points} pts"
        heading = [self.kind or "", points, f"FA {self.allowance}" if self.allowance else ""]
        lines = [f"Faction: {self.faction}"] if self.faction else []
        if self.armies:
            lines.append(f"Army: {', '.join(self.armies)}")
        first, *others = self.profiles
        if first.name == self.name:
            lines += first.lines(_several(first.count or 1, first.name), *heading)
        else:
            lines += [_row(self.name, *heading), *first.lines()]
        for profile in others:
            lines += profile.lines()
        for option in self.options:
            lines += option.lines()
        return lines


def _several(count: int, name: str) -> str:
    return f"{count} {name}" if count > 1 else name


def _row(*parts: str) -> str:
    return " | ".join(filter(None, parts))
