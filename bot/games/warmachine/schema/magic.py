"""Spells, feats and command cards. Each is named by its clause's title."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from pydantic import model_validator

from bot.engine.rules.bearers import Limit
from bot.engine.rules.effects import RuleRef, in_words
from bot.engine.rules.triggers import step_in_words
from bot.games.warmachine.schema.effects import Effects, Steps
from bot.games.warmachine.schema.vocabulary import Condition
from bot.games.warmachine.schema.words.core import Until
from bot.packs.strict import Count, Inches, Name, PackModel, Some
from bot.wording import listed


class Aim(StrEnum):
    """Whom a spell or a feat affects."""

    SELF = "self"
    """Its user."""
    FRIEND = "friendly model"
    """One friendly model."""
    FRIENDLY_UNIT = "friendly unit"
    """A friendly model, with the rest of its unit."""
    ENEMY = "enemy model"
    """One enemy. Such a spell is offensive, and has to hit."""
    ENEMY_UNIT = "enemy unit"
    """Likewise, but a hit affects the rest of its unit too. Only the target is damaged."""
    FRIENDS_IN_CONTROL = "friends in control"
    """Its user and the friends that are then in its control range."""
    BATTLEGROUP_IN_CONTROL = "battlegroup in control"
    """Its user and those of its Cohorts that are then in its control range."""
    ENEMIES_IN_CONTROL = "enemies in control"
    """The enemies that are then in its user's control range, with no roll to hit."""

    @property
    def is_offensive(self) -> bool:
        return self in (Aim.ENEMY, Aim.ENEMY_UNIT)

    @property
    def needs_target(self) -> bool:
        return self.is_offensive or self in (Aim.FRIEND, Aim.FRIENDLY_UNIT)


class Power(PackModel):
    """What spells, feats and command cards share."""

    also_called: Some[Name] = ()
    """Other spellings, as cards have them."""
    only: Some[Name] = ()
    """It affects only models that have one of these rules or types."""
    target_if: Some[Condition] = ()
    """Conditions on each model that it affects."""
    battlegroup_only: bool = False
    """It affects only its user and the Cohorts that it controls."""
    do: Steps = ()
    """What happens at once."""
    effects: Effects = ()
    """What the affected models have while it lasts."""
    lasts: Until | None = None
    """How long. With no `effects`, the clause's summary is a reminder for that long."""

    @model_validator(mode="after")
    def _check_duration(self) -> Self:
        if self.effects and self.lasts is None:
            raise ValueError("Say how long its effects last, as with `lasts: round`.")
        if self.lasts is Until.ATTACK:
            raise ValueError("Only a step's effects can last for an attack. Try `lasts: turn`.")
        if self.lasts is Until.UPKEEP and not isinstance(self, Spell):
            raise ValueError("Only a spell can be upkept. Try `lasts: round`.")
        return self

    def rules_named(self) -> Iterable[str]:
        return self.only

    @property
    def whom_words(self) -> str:
        """Empty if it can affect any model."""
        terms = [listed(self.only, "or"), *(each.in_words() for each in self.target_if)]
        return "; ".join(filter(None, [*terms, "its battlegroup" * self.battlegroup_only]))

    def words(self) -> list[str]:
        return [
            *([f"only for {self.whom_words}"] if self.whom_words else []),
            *map(step_in_words, self.do),
            *map(in_words, self.effects),
            *([f"lasts: {self.lasts}"] if self.lasts else []),
        ]


class Spell(Power):
    """A spell. It is an animus for a warbeast whose card names it as one."""

    cost: Count
    """Its COST."""
    target: Aim
    """Whom it affects."""
    rng: Inches = 0
    """Its RNG, if it has a target."""
    pow: Count = 0
    """The POW of an offensive spell that does damage."""
    aoe: Count = 0
    """Its AOE."""
    blast: Count = 0
    """The POW of its AOE's blast."""
    spray: bool = False
    """Whether it is a spray."""
    qualities: Some[Name] = ()
    """The weapon qualities that its attack has."""
    attack: Effects = ()
    """What the caster has for that attack alone, such as a trigger on `box`."""
    caster_effects: Effects = ()
    """What the caster has while it lasts."""
    limit: Limit | None = None
    """How often one model can cast it."""

    @model_validator(mode="after")
    def _check_numbers(self) -> Self:
        if self.target.needs_target != bool(self.rng):
            raise ValueError("A spell has a `rng` if it targets a model or unit, and only then.")
        is_attack = self.pow or self.spray or self.qualities or self.attack
        if is_attack and not self.target.is_offensive:
            raise ValueError("Only an offensive spell has `pow`, `spray`, `qualities` or `attack`.")
        if self.caster_effects and self.lasts is None:
            raise ValueError("Say how long the caster's effects last, as with `lasts: round`.")
        if (self.aoe or self.blast) and not (self.pow and self.aoe and self.blast):
            raise ValueError("An AOE spell needs all of `pow`, `aoe` and `blast`.")
        return self

    def rules_named(self) -> Iterable[str]:
        return [*self.only, *(RuleRef.parse(text).name for text in self.qualities)]

    @property
    def stat_line(self) -> str:
        stats = [f"COST {self.cost}"]
        if self.rng:
            stats.append(f"RNG {'SP ' if self.spray else ''}{self.rng}")
        if self.aoe:
            stats += [f"AOE {self.aoe}", f"POW {self.pow}/{self.blast}"]
        elif self.pow:
            stats.append(f"POW {self.pow}")
        return ", ".join([*stats, self.target])

    def words(self) -> list[str]:
        return [
            self.stat_line,
            *self.qualities,
            *(f"in its attack, {in_words(each)}" for each in self.attack),
            *super().words(),
            *(f"for the caster, {in_words(each)}" for each in self.caster_effects),
            *filter(None, [self.limit]),
        ]


class Feat(Power):
    """What a Leader may do once in a game."""

    target: Aim = Aim.FRIENDS_IN_CONTROL
    """Whom it affects: `self`, or some of those in control range."""

    @model_validator(mode="after")
    def _check_target(self) -> Self:
        if self.target.needs_target:
            raise ValueError("A feat affects `self` or those in control, as `friends in control`.")
        return self

    def words(self) -> list[str]:
        return [f"affects {self.target}", *super().words()]


class Timing(StrEnum):
    """When a command card is played."""

    ACTIVATION_START = "as it activates"
    """In the unit's activation, before it moves or attacks."""
    MAINTENANCE = "in your maintenance"
    """As its player's turn starts. It is offered before a continuous effect is rolled for, and can
    be played until the first activation."""
    ACTIVATION = "in its activation"
    """At any time in the unit's activation."""
    OWN_TURN = "in your turn"
    """At any time in its player's turn. It doesn't activate the unit."""
    ANY_TURN = "in any turn"
    """Between any two orders."""


class CommandCard(Power):
    """A card that is played once in a game, on a friendly model or unit."""

    played: Timing = Timing.ACTIVATION
    """When."""
    one_model: bool = False
    """In a unit, it is played on one trooper."""

    def words(self) -> list[str]:
        return [f"played {self.played}{', on one model' * self.one_model}", *super().words()]
