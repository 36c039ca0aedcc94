"""The kinds of choice that Warmachine puts to a player."""

from enum import StrEnum, auto


class Decision(StrEnum):
    ARMY = auto()
    """The sizes and types that a list left unsaid."""
    MODEL_CARD = auto()
    """The stats that a model's card lacks."""
    SPELL_CARD = auto()
    FEAT_CARD = auto()
    COMMAND_CARD = auto()
    """How long one that the pack lacks lasts."""
    TURN_ORDER = auto()
    AMBUSH = auto()

    CONTROL_PHASE = auto()
    CONTROL_RANGE = auto()
    """Whether a Cohort is in range. It is a query too, unless its controller's CTRL is unknown."""
    FRENZY = auto()
    HEAL = auto()
    RILE = auto()
    DISCARD_FURY = auto()

    LEAVE_MELEE = auto()
    ENEMIES_LEFT = auto()
    """Which enemies a model moves away from, when it leaves only some."""
    HAZARD = auto()
    """Which troopers go into it."""
    FALL_HEIGHT = auto()
    FLOOR = auto()

    ATTACK = auto()
    """The weapons, the number of troopers and the boost, on the card before the dice."""
    ATTACKERS = auto()
    """Which troopers attack."""
    BUY_ATTACK = auto()
    BOOST_ATTACK = auto()
    BOOST_DAMAGE = auto()

    ABILITY = auto()
    """Whether to use an ability on an attack roll."""
    ALTERNATIVE = auto()
    """Which of a rule's alternatives happens."""
    PICK = auto()
    """Whom a rule affects."""
    FREE_ATTACK = auto()
    """Whether, with what and on whom to make an attack that a rule allows at once."""
    GUARD = auto()
    """Who takes a hit in its target's place."""
    REROLL = auto()
    COLUMN = auto()
    """Which column or branch takes the damage."""
    MAINTENANCE_CARD = auto()
    """Whether to play a command card before continuous effects are rolled for."""
    BASE_CONTACT = auto()
    """Which troopers touch another of their unit."""
    TESTED_POW = auto()
    """The POW of a damage roll that players call for."""
    POWER_FIELD = auto()
    TRANSFER = auto()
    GRID = auto()
    """Which of a colossal's grids takes the damage."""
    MEND = auto()
    """Which crippled systems healing restores."""
    REAVE = auto()

    SCORING = auto()
    """Who holds each element."""
    CAUGHT = auto()
    """Who stands at an element that explodes."""
    PRESENCE = auto()
    """Which units are placed to hold an element, when the points are level."""
