"""Words for Normal Movement and power attacks."""

from enum import StrEnum

from pydantic import Field

from bot.packs.strict import Count, Inches, PackModel


class MoveStat(StrEnum):
    """Numbers that effects can change in a move or a power attack."""

    ADVANCE = "advance"
    """The inches of every advance that is made as Normal Movement."""
    REPOSITION = "reposition"
    """`fix` gives the inches that it may advance as its activation ends."""
    MARSHAL_RANGE = "marshal_range"
    """`fix` gives the inches within which its own Cohorts run and charge for nothing."""
    POWER_REACH = "power_reach"
    """`fix` gives the reach of its headbutts and slams. The highest counts."""
    HURL = "hurl"
    """Added to the inches that it slams or throws a smaller base."""
    SLAM_DISTANCE = "slam_distance"
    """Added to the inches that it slams any model."""
    DEPLOYMENT = "deployment"
    """`fix` gives the inches beyond its zone that it may deploy, with `deploys_late`."""
    AMBUSH_DEPTH = "ambush_depth"
    """`fix` gives the inches from a table edge within which it comes out of ambush."""


class MoveTrait(StrEnum):
    """How movement treats a model."""

    CANNOT_RUSH = "cannot_rush"
    """It can't run, charge, slam or trample."""
    RUSHES_FREE = "rushes_free"
    """It runs and charges without focus or forcing."""
    FREE_POWER_ATTACK = "free_power_attack"
    """Its power attack costs no focus or forcing."""
    EXTRA_POWER_ATTACK = "extra_power_attack"
    """It may make a headbutt or a throw beside its Combat Action, even after a charge."""
    ADVANCES_AFTER_ACTING = "advances_after_acting"
    """It may make its advance after its Combat Action."""
    IMMOBILE = "immobile"
    """It never changes position, and never aims."""
    CANNOT_ADVANCE = "cannot_advance"
    """It can't advance. If its unit moves, it is placed and loses its Combat Action."""
    NORMAL_MOVEMENT_ONLY = "normal_movement_only"
    """It advances only in its Normal Movement, and is never placed."""
    IMMOVABLE = "immovable"
    """No push, slam or throw moves it."""
    CANNOT_BE_PUSHED = "cannot_be_pushed"
    """No push moves it."""
    CANNOT_BE_PLACED = "cannot_be_placed"
    """No rule places it."""
    CANNOT_BE_CHARGED = "cannot_be_charged"
    """It is no legal target for a charge."""
    CANNOT_BE_SLAMMED = "cannot_be_slammed"
    """It is no legal target for a slam."""
    IGNORES_ROUGH = "ignores_rough"
    """Rough terrain doesn't slow it."""
    CLEARS_OBSTACLES = "clears_obstacles"
    """Obstacles don't stop its charge, slam or trample."""
    PASSES_THROUGH = "passes_through"
    """It crosses models, obstacles and obstructions, if it can clear them."""
    DISENGAGES_FREELY = "disengages_freely"
    """It keeps its Combat Action when it leaves a melee range."""
    LETS_GO = "lets_go"
    """An enemy keeps its Combat Action when it leaves this model's melee range."""
    ASSAULTS = "assaults"
    """After a charge move it may take one shot at the charge's target."""


class MoveCheck(StrEnum):
    """What an `if` can ask about Normal Movement. "The enemy" is the other party to a charge."""

    CHARGING = "charging"
    """It is a charge."""
    RUNNING = "running"
    """It is a run."""


class PowerAttack(StrEnum):
    """As a trait, each lets the model make that power attack. A throw needs it on a weapon."""

    HEADBUTT = "headbutt"
    SLAM = "slam"
    THROW = "throw"
    TRAMPLE = "trample"


class DisengageScope(StrEnum):
    """Whose melee range a model that began engaged pays for leaving."""

    STARTING_ENGAGERS = "starting-engagers"
    """Only that of an enemy which engaged it as its move began."""
    ANY_ENEMY = "any-enemy"
    """Any enemy's, even one that it only passes through or comes back to."""


class MoveSettings(PackModel):
    run_bonus: Inches = Field(title="added to SPD for a run")
    charge_bonus: Inches = Field(title="added to SPD for a charge, slam or trample")
    run_up: Inches = Field(title="least move for a charge attack or a full slam")
    rough_penalty: Inches = Field(title="taken from an advance in rough terrain")
    disengage_scope: DisengageScope = Field(
        DisengageScope.STARTING_ENGAGERS, title="whose melee range it costs the action to leave"
    )
    power_attack_pow: Count = Field(title="POW of a power attack")
    larger_power_attack_pow: Count = Field(title="POW of a power attack on a smaller base")
    slam_larger_penalty: Count = Field(title="taken from the roll to slam a larger base")
    falling_pow: Count = Field(title="POW of a fall")
