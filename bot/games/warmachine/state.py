"""All that changes during a game. It is stored after every order, without its default values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, Field

from bot.engine.reports.tallies import RoundScores
from bot.engine.rules import lasting
from bot.engine.rules.auras import AuraRanges
from bot.engine.rules.bearers import Limit
from bot.engine.sides import Side
from bot.games.warmachine.army import ArmyUnit, Mode
from bot.games.warmachine.schema.effects import Effects
from bot.games.warmachine.schema.magic import Spell
from bot.games.warmachine.schema.words.core import Until


class Phase(StrEnum):
    """Maintenance and Control are resolved as a turn begins, so a game never rests in them."""

    DEPLOYMENT = "deployment"
    ACTIVATION = "activation"
    OVER = "over"


class Fate(StrEnum):
    DESTROYED = "destroyed"
    REMOVED = "removed from play"
    MISCOUNTED = "miscounted"
    """Its unit's size has been corrected, and it is no longer part of that unit."""


class Movement(StrEnum):
    FORFEIT = "forfeit"
    AIM = "aim"
    ADVANCE = "advance"
    RUN = "run"
    CHARGE = "charge"
    SLAM = "slam"
    TRAMPLE = "trample"


@dataclass(frozen=True)
class ActivationRecord:
    """What one model has done in its unit's activation. It is cleared as that ends."""

    aimed: bool = False
    lost_movement: str = ""
    """Why it has no Normal Movement, to follow its name: `came out of ambush`."""
    lost_action: str = ""
    """Why it has no Combat Action, to follow its name: `ran`."""
    modes: tuple[Mode, ...] = ()
    """The kinds of initial attack that it has made."""
    special_action: bool = False
    """A power attack, ★Attack or ★Action has taken the place of its initial attacks."""
    must_fight: bool = False
    """It charged, so its Combat Action must be melee attacks."""
    first_target: int | None = None
    """The unit that it charged, which its first melee attack must be made against."""
    charge_targets: tuple[int, ...] = ()
    """Its first melee attack is a charge attack if it is made against one of these models."""
    assault_target: int | None = None
    """It may still take one shot at this model, beside its Combat Action."""
    attacks_left: Mapping[int, int] = field(default_factory=dict, hash=False)
    """Initial attacks, by the weapon's index. A weapon that is not here has all of its own."""
    shots_bought: tuple[int, ...] = ()
    """A weapon's index for each."""
    extra_attacks: tuple[Mode, ...] = ()
    """The additional attacks that rules have given it, and that it has yet to make."""
    last_hits: tuple[tuple[str, int], ...] = ()
    """Each weapon's name with the model that it last hit, where one of its rules asks."""
    ambushed: bool = False
    cast_animus: bool = False
    repositioned: bool = False


EMPTY_RECORD = ActivationRecord()


class Room(BaseModel):
    building: int
    """The building's id among the models."""
    floor: int = 0


# Models and units are dataclasses, as a pydantic model's attributes are slower to read and write.
@dataclass
class ModelState:
    unit: int
    card: int = 0
    """Which of its unit's troopers it is one of."""
    tag: str = ""
    """Follows the unit's name, to tell it from the other troopers."""
    damage: int = 0
    marked: tuple[int, ...] = ()
    """For a model with a grid, the boxes that hold its damage."""
    crippled: tuple[str, ...] = ()
    """For a Cohort without a grid, the letters that players have said are crippled."""
    energy: int = 0
    """Its focus or fury."""
    allocated: int = 0
    """The focus that a warjack was last allocated, to propose again."""
    out_of_control: bool = False
    """A Cohort that is beyond its controller's CTRL, as last declared."""
    may_be_back: bool = False
    """It or its controller may have moved since it was declared out of control range."""
    room: Room | None = None
    fate: Fate | None = None
    used_feat: bool = False
    added_spells: tuple[str, ...] = ()
    """Those that it has cast although its card doesn't list them."""
    lost_rules: tuple[str, ...] = ()
    spent_rules: list[str] = field(default_factory=list)
    spent_until: dict[str, Limit] = field(default_factory=dict)
    counters: dict[str, int] = field(default_factory=dict)
    deeds: ActivationRecord | None = None
    """The stored name of `Model.record`. None stands for `EMPTY_RECORD`, and is left out."""


@dataclass
class UnitState:
    name: str
    side: Side
    """For a building it is only the side that added it."""
    profile: int | None = None
    corrected: ArmyUnit | None = None
    """Takes the profile's place once a player has changed it, or if it has none."""
    controller: int | None = None
    activated: bool = False
    in_reserve: bool = False


class Source(StrEnum):
    CONDITION = "condition"
    SPELL = "spell"
    ANIMUS = "animus"
    FEAT = "feat"
    CARD = "command card"
    RULE = "rule"


class Lasting(lasting.Lasting[Until]):
    """A condition, or what a spell, feat, card or rule does for a while."""

    kind: Source = Source.CONDITION
    """A condition gives its models the rule of its name."""
    models: list[int]
    side: Side
    """Its creator's."""
    caster: int | None = None
    effects: Effects = ()
    caster_effects: Effects = ()
    note: str = ""
    """What players must apply by hand. It shows whenever the model acts or is attacked."""


class LastAttack(BaseModel):
    mode: Mode
    targets: list[str]
    facts: dict[str, str] | None = None
    """What was said of the first target, if it has been asked about."""


class Activation(BaseModel):
    unit: int
    movement: Movement | None = None
    """None until it has used its Normal Movement."""
    has_moved: bool = False
    """An order has spent its Normal Movement, which an attack only takes for granted."""
    cut_short: str = ""
    """Why it may do nothing more, to follow its name: `ran`."""
    last_attack: LastAttack | None = None


class PlayedCard(BaseModel):
    name: str
    unit: int
    turn: tuple[int, Side]
    """The round, and whose turn it was."""


class SideState(BaseModel):
    counters: dict[str, int] = Field(default_factory=dict)
    cards_played: list[PlayedCard] = Field(default_factory=list)
    own_spells: dict[str, Spell] = Field(default_factory=dict)
    """Those that the pack lacks, with the numbers that the player gave."""
    points: int = 0


class State(BaseModel):
    version: Literal[1]
    units: list[UnitState]
    """A unit's id is its index, and so is a model's. None is ever removed."""
    models: list[ModelState]
    sides: dict[Side, SideState]
    phase: Phase = Phase.DEPLOYMENT
    round: int = 0
    round_scores: RoundScores = Field(default_factory=dict)
    first: Side = Side.RED
    active: Side = Side.RED
    activation: Activation | None = None
    within_reach: list[tuple[int, int]] = Field(default_factory=list)
    """Each pair is a model, and an enemy that stands in its melee range."""
    reaches: list[tuple[int, int]] = Field(default_factory=list)
    """Those pairs that count as engaged. One with a model that is knocked down does not."""
    lasting: list[Lasting] = Field(default_factory=list)
    holders: dict[str, Side] = Field(default_factory=dict)
    """Who held each element of the scenario when it was last scored."""
    tokens: dict[str, int] = Field(default_factory=dict)
    """For each element, those that a race has put on it or a countdown has taken off."""
    elements_gone: list[str] = Field(default_factory=list)
    result: str = ""
    winner: Side | None = None
    auras: AuraRanges = Field(default_factory=dict)
    shown: list[str] = Field(default_factory=list)

    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)
