"""An army's cards: all that stays the same through a game, and so is stored only once.

The parts are dataclasses, whose fields are quicker to read than a pydantic model's.
A list may come without stats. What is None is asked for when it is first needed.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.engine.rules.effects import RuleRef
from bot.games.warmachine.schema.magic import Spell
from bot.games.warmachine.schema.words.core import CardStat
from bot.wording import folded

COLUMNS = 6
PLAIN_BOX = "."
SMALL_BASE, HUGE_BASE = 30, 120
BASES = (SMALL_BASE, 40, 50, 80, HUGE_BASE)
_ATTACK_TYPE = "attacktype"


class ModelType(StrEnum):
    """A model also has the rule of this name, if the pack defines one."""

    WARCASTER = "Warcaster"
    WARLOCK = "Warlock"
    WARJACK = "Warjack"
    WARBEAST = "Warbeast"
    TROOPER = "Trooper"
    SOLO = "Solo"
    BATTLE_ENGINE = "Battle Engine"
    STRUCTURE = "Structure"
    BUILDING = "Building"
    """Terrain and no model, but it is attacked and damaged as one."""

    @property
    def is_caster(self) -> bool:
        return self in (ModelType.WARCASTER, ModelType.WARLOCK)

    @property
    def is_cohort(self) -> bool:
        return self in (ModelType.WARJACK, ModelType.WARBEAST)

    @property
    def uses_fury(self) -> bool:
        return self in (ModelType.WARLOCK, ModelType.WARBEAST)


class Mode(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    ARCANE = "arcane"


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """An offensive spell is rolled as a weapon too."""

    name: str
    mode: Mode
    range: int = 1
    power: int | None = None
    rate: int | str = 1
    """ROF, which may be dice."""
    area: int = 0
    blast_power: int = 0
    is_spray: bool = False
    location: str = ""
    """The letter of its system on the grid."""
    rules: tuple[RuleRef, ...] = ()

    @cached_property
    def attack_types(self) -> tuple[RuleRef, ...]:
        """The rules after `Attack Type`, of which its player picks one for each attack."""
        names = [folded(each.name).replace(" ", "") for each in self.rules]
        return self.rules[names.index(_ATTACK_TYPE) + 1 :] if _ATTACK_TYPE in names else ()

    @cached_property
    def rule_names(self) -> tuple[str, ...]:
        """The rules that every attack with it has."""
        return tuple(map(str, self.rules[: len(self.rules) - len(self.attack_types)]))

    def with_attack_types(self, chosen: Iterable[RuleRef]) -> "Weapon":
        """As it is for one attack, with nothing left to pick."""
        return replace(self, rules=(*self.rules[: -len(self.attack_types) - 1], *chosen))


Grid = tuple[str, ...]
"""Six columns or branches, each with a letter for each box in the order in which they are marked.

A spiral's letters are M, B and S, for Mind, Body and Spirit.
"""


@dataclass(frozen=True, kw_only=True)
class Card:
    name: str
    listed_as: str = ""
    """The entry of the list that it comes from."""
    loadout: str = ""
    """Tells apart copies that took different options."""
    type: ModelType
    faction: str = ""
    keywords: tuple[str, ...] = ()
    base: int = SMALL_BASE
    """In millimetres."""
    is_base_assumed: bool = False
    """Nothing gave its base, so it has its type's usual one until its player is asked."""
    stats: dict[CardStat, int] = field(default_factory=dict)
    boxes: int | None = None
    grids: tuple[Grid, ...] = ()
    """A colossal has two. With none, damage is one track, and players say what is crippled."""
    weapons: tuple[Weapon, ...] = ()
    is_stub: bool = False
    """No library had it, so it may have weapons that it doesn't list."""
    has_no_gun: bool = False
    """Its player has said that none of those is a ranged weapon."""
    rules: tuple[RuleRef, ...] = ()
    head_rules: tuple[RuleRef, ...] = ()
    """Those that are lost while its head is crippled."""
    arm_rules: tuple[tuple[str, RuleRef], ...] = ()
    """Each with the letter of the arm that it is lost with."""
    unknown_options: tuple[str, ...] = ()
    """Hardpoint options that no card describes. Players give their weapons' numbers."""
    spells: tuple[str, ...] = ()
    animus: str = ""
    feat: str = ""
    supplied_spells: dict[str, Spell] = field(default_factory=dict)
    """Those that the pack lacks, with the numbers that its player gave."""
    lost_rules: tuple[str, ...] = ()
    """Those that its models start without, by a correction that was kept."""
    adjusted_from: dict[str, str] = field(default_factory=dict)
    """For each value that /adjust has changed in this game, what it was before."""

    @cached_property
    def rule_names(self) -> tuple[str, ...]:
        """Its type and its own rules, without those of its head and arms."""
        return self.type, *map(str, self.rules)

    @property
    def every_rule_name(self) -> tuple[str, ...]:
        """With those of its head, arms and weapons, and any that it lists among its spells."""
        parts = (*self.head_rules, *(ref for _, ref in self.arm_rules))
        weapons = (ref for weapon in self.weapons for ref in weapon.rules)
        return str(self.type), *self.spells, *(ref.name for ref in (*self.rules, *parts, *weapons))

    @property
    def all_boxes(self) -> int:
        """The model's boxes, which are those of its grids if it has any."""
        return len("".join(map("".join, self.grids))) or self.boxes or 1

    @property
    def lacks_boxes(self) -> bool:
        return self.boxes is None and not self.grids

    @property
    def may_be_huge(self) -> bool:
        """Whether its base is unknown, and could be too large for cover or a knockdown."""
        return self.is_base_assumed and self.type is not ModelType.TROOPER

    def may_have_unlisted(self, mode: Mode) -> bool:
        """Whether it may have weapons of this mode that it doesn't list."""
        return self.is_stub and not (self.has_no_gun and mode is Mode.RANGED)

    def with_base(self, base: int) -> "Card":
        return replace(self, base=base, is_base_assumed=False)

    def with_spell(self, name: str, spell: Spell) -> "Card":
        return replace(self, supplied_spells=self.supplied_spells | {name: spell})

    def rules_with(self, weapons: Iterable[Weapon]) -> list[RuleRef]:
        """The card's own rules, and the qualities of these weapons."""
        own = (*self.rules, *self.head_rules, *(ref for _, ref in self.arm_rules))
        return [*own, *(ref for each in weapons for ref in each.rules)]


@dataclass(frozen=True, kw_only=True)
class Troopers:
    card: Card
    count: int = 1


@dataclass(frozen=True, kw_only=True)
class ArmyUnit:
    """All that takes one activation: a unit with its attachments, or a single model."""

    name: str
    points: int
    troopers: tuple[Troopers, ...]
    is_leader: bool = False
    controller: int | None = None
    """For a Cohort, the index of the entry whose battlegroup it is in."""
    is_assumed: bool = False
    """Nothing gave its type or size, so its player is asked as the game starts."""
    grunts_replaced: int = 0
    """By its weapon attachments."""
    renamed: str = ""
    """Its name in play, by a correction that was kept."""

    @property
    def type(self) -> ModelType:
        return self.troopers[0].card.type

    @property
    def size(self) -> int:
        return sum(each.count for each in self.troopers)

    @cached_property
    def every_rule_name(self) -> tuple[str, ...]:
        return tuple(name for each in self.troopers for name in each.card.every_rule_name)

    def with_row(self, row: int, troopers: Troopers) -> "ArmyUnit":
        return replace(self, troopers=(*self.troopers[:row], troopers, *self.troopers[row + 1 :]))

    def with_card(self, row: int, card: Card) -> "ArmyUnit":
        return self.with_row(row, replace(self.troopers[row], card=card))


class Army(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    units: tuple[ArmyUnit, ...]
    command_cards: tuple[str, ...] = ()
