"""A rule's ability: what its player chooses to use, and when."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from bot.engine.rules import abilities
from bot.games.warmachine.schema.effects import Steps
from bot.games.warmachine.schema.vocabulary import Condition
from bot.packs.strict import Count, Name, Some
from bot.wording import listed


class AbilityTiming(StrEnum):
    """When an ability is used. The first four are under `/action`, and the rest are asked."""

    ANY_TIME = "any time"
    """In its activation, unless it has run."""
    ACTIVATION_START = "activation start"
    """In its activation, before it moves or attacks."""
    AFTER_ADVANCING = "after advancing"
    """Between an advance as its Normal Movement and its Combat Action."""
    SPECIAL_ACTION = "special action"
    """It is a ★Action, and spends the Combat Action."""
    SPECIAL_ATTACK = "special attack"
    """It is a ★Attack. Used on its first attack, it takes the place of the other initial ones."""
    ATTACK = "attack"
    """As it makes any attack, before the roll."""
    ATTACK_BOOST = "attack boost"
    """It boosts one of its attack rolls."""
    DAMAGE_BOOST = "damage boost"
    """It boosts one of its damage rolls."""
    ATTACK_REROLL = "attack reroll"
    """It re-rolls one of its attack rolls that has missed."""
    DAMAGE_REROLL = "damage reroll"
    """It re-rolls one of its damage rolls."""


ACTION_TIMINGS = frozenset(list(AbilityTiming)[:4])
BOOST_TIMINGS = frozenset([AbilityTiming.ATTACK_BOOST, AbilityTiming.DAMAGE_BOOST])
REROLL_TIMINGS = frozenset([AbilityTiming.ATTACK_REROLL, AbilityTiming.DAMAGE_REROLL])


class Ability(abilities.Ability[Condition]):
    """Something that a model may choose to do. In an attack, `target: enemy` is that attack's."""

    timing: Some[AbilityTiming] = Field((AbilityTiming.ANY_TIME,), min_length=1, max_length=2)
    """When. Only the two boosts, or the two re-rolls, can be given together."""
    do: Steps = ()
    """The steps. A boost or a re-roll needs none."""
    focus: Count = 0
    """The focus or fury that it costs. A warbeast is forced for as much."""
    whole_unit: bool = False
    """It affects the rest of its target's unit too."""
    counts_as_spell: bool = False
    """A model that can't cast can't use it."""
    one_of: Name | None = None
    """A rule, such as Battle Plan. A model with it uses one of the abilities that name it in each
    activation."""

    @model_validator(mode="after")
    def _fits_its_timing(self) -> Self:
        changes_a_roll = self.is_boost or REROLL_TIMINGS.issuperset(self.timing)
        if len(self.timing) > 1 and not changes_a_roll:
            raise ValueError("Give one timing, the two boosts or the two re-rolls.")
        if not (self.do or changes_a_roll):
            raise ValueError("Say what it does, under `do`.")
        is_aimed = self.range is not None or self.target is abilities.AbilityAim.FRIEND
        if is_aimed and not self.is_action:
            raise ValueError("In an attack it has no `range`, and its target is self or enemy.")
        return self

    @property
    def is_action(self) -> bool:
        return self.timing[0] in ACTION_TIMINGS

    @property
    def has_a_price(self) -> bool:
        return bool(self.focus or self.cost or self.limit or self.one_of or self.is_boost)

    @property
    def is_boost(self) -> bool:
        return BOOST_TIMINGS.issuperset(self.timing)

    def steps(self) -> Steps:
        return self.do

    def rules_named(self) -> Iterable[str]:
        return filter(None, [self.one_of])

    def words(self) -> list[str]:
        return [
            f"used as: {listed(self.timing, 'or')}",
            *([f"cost: {self.focus} focus or fury"] if self.focus else []),
            *(["counts as a spell"] if self.counts_as_spell else []),
            *(["affects the whole unit"] if self.whole_unit else []),
            *([f"one of the choices of {self.one_of}"] if self.one_of else []),
            *super().words(),
        ]
