"""The effects that rules and spells are made of, and the steps that hold effects or steps."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.engine.rules import auras, triggers
from bot.engine.rules import effects as basic
from bot.engine.rules import steps as basic_steps
from bot.engine.rules.bearers import Limit
from bot.engine.rules.written_amounts import Rating
from bot.games.warmachine.schema import aim_steps, steps
from bot.games.warmachine.schema.vocabulary import Amount, Condition, Range, StatWord, TraitWord
from bot.games.warmachine.schema.words.core import CardStat, Event, Extent, Until
from bot.packs.strict import ByKey, Inches, Name, Some
from bot.wording import listed

SAME_RATING = " (X)"
_EXTENT_WORDS = {
    Extent.CONTROL: "in its control range",
    Extent.THEIR_CONTROL: "that have it in their control range",
    Extent.ANYWHERE: "anywhere",
}
_ABOUT_OTHERS = (Event.MODEL_DISABLED, Event.MODEL_DESTROYED, Event.MODEL_MOVED)


class Modify(basic.Modify[Condition, StatWord]):
    """Add to a number."""

    by: Amount
    """How much."""


class Fix(basic.Fix[Condition, StatWord]):
    """Give a number, or replace it."""

    to: Amount
    """Its value."""


class HasTrait(basic.HasTrait[Condition, TraitWord]):
    """Change how the built-in procedures treat the model."""


class Grant(basic.Grant[Condition]):
    """Give other rules. With X in brackets after its name, one has this rule's rating."""

    def rules_given(
        self, rating: Rating = None, lasting_id: int | None = None
    ) -> Iterable[basic.Listed]:
        for text, given in zip(self.grant, super().rules_given(), strict=True):
            name = text.removesuffix(SAME_RATING)
            yield given if name == text else basic.Listed(name, rating)


class Cancel(basic.Cancel[Condition]):
    """Switch off some of the model's own rules, with all that only they grant."""


class Double(basic.Effect[Condition]):
    """Double a stat, before anything is added to it."""

    double: CardStat
    """Which."""

    def words(self) -> str:
        return f"doubles {self.double}"

    def subjects(self) -> Iterable[object]:
        return (self.double,)


class Halve(basic.Effect[Condition]):
    """Halve a stat, after any doubling and before anything is added to it."""

    halve: CardStat
    """Which."""

    def words(self) -> str:
        return f"halves {self.halve}"

    def subjects(self) -> Iterable[object]:
        return (self.halve,)


class Immune(basic.Effect[Condition]):
    """Keep conditions from being given to the model."""

    immune: Some[Name]
    """Which."""

    def words(self) -> str:
        return f"immune to {listed(self.immune)}"

    def rules_named(self) -> Iterable[str]:
        return self.immune


class Trigger(triggers.Trigger[Condition, Event]):
    """Do something when an event comes."""

    do: "Steps"
    """The steps."""
    within: Range | None = None
    """For an event about another model: how near that must be. Left out, it may be anywhere."""
    who: auras.Reach = auras.Reach.ANYONE
    """For such an event: of which side it must be."""

    @model_validator(mode="after")
    def _has_range_only_for_others(self) -> Self:
        is_narrowed = self.within is not None or self.who is not auras.Reach.ANYONE
        if is_narrowed and self.when not in _ABOUT_OTHERS:
            raise ValueError(f"`within` and `who` are for {listed(_ABOUT_OTHERS)}.")
        return self

    def steps(self) -> "Steps":
        return self.do

    def terms(self) -> str:
        whom = f" ({self.who} {range_words(self.within)})" if self.within is not None else ""
        return whom + super().terms()


class Aura(auras.Aura[Condition]):
    """Give effects to those near the bearer."""

    aura: Range  # type: ignore[assignment]
    """Its range."""
    effects: "Effects"
    """What they have."""
    battlegroup_only: bool = False
    """It reaches only the bearer and the Cohorts that it controls."""

    def effects_given(self) -> "Effects":
        return self.effects

    def words(self) -> str:
        reach = "of its battlegroup " * self.battlegroup_only + range_words(self.aura)
        return super().words().replace(f'within {self.aura}"', reach, 1)


class Guard(basic.Effect[Condition]):
    """Offer to have the bearer hit in place of a friend that an enemy hits directly.

    Neither this nor `pawn` applies to a power attack.
    """

    guard: Inches
    """How near the friend must be."""
    only: Some[Condition] = ()
    """Conditions on the friend. `if` is about the bearer and the attack."""
    limit: Limit | None = None
    """How often at most."""

    def words(self) -> str:
        return f'may take a hit for a friend within {self.guard}"' + _terms(self.only, self.limit)


class Pawn(basic.Effect[Condition]):
    """Offer to have a friend hit in place of the bearer, when an enemy hits it directly."""

    pawn: Inches
    """How near the friend must be."""
    only: Some[Condition] = ()
    """Conditions on the friend. `if` is about the bearer and the attack."""

    def words(self) -> str:
        return f'may pass a hit to a friend within {self.pawn}"' + _terms(self.only)


def _terms(conditions: Iterable[Condition], limit: Limit | None = None) -> str:
    terms = listed([*(each.in_words() for each in conditions), *filter(None, [limit])])
    return f" ({terms})" if terms else ""


def range_words(reach: int | Extent) -> str:
    if isinstance(reach, Extent):
        return _EXTENT_WORDS.get(reach, f"in its {reach}")
    return f'within {reach}"'


class Affect(basic_steps.Step[Condition]):
    """Give effects for a while, under the name of the rule. They replace any of that name."""

    effects: "Effects"
    """What the model has."""
    until: steps.Duration
    """How long they last. A `round` ends as the side whose turn it is begins its next."""

    def words(self) -> str:
        lasting = "" if self.until is Until.REMOVED else f"for the {self.until}: "
        return lasting + "; ".join(map(basic.in_words, self.effects))


class FreeAttack(basic_steps.Step[Condition]):
    """Let the model make one basic attack at once, even out of turn. Its player may decline."""

    attack: Literal["melee", "ranged", "melee or ranged"]
    """Its kind."""
    back: bool = False
    """It is made at the other party. Otherwise its player picks the target."""
    limit: Limit | None = None
    """How often at most. Declining doesn't count."""
    effects: "Effects" = ()
    """What the model has for this attack."""
    then: "Steps" = ()
    """What follows if it is made."""

    def words(self) -> str:
        words = f"may make a {self.attack} attack{' on the other party' * self.back}"
        terms = [*map(basic.in_words, self.effects), *filter(None, [self.limit])]
        terms += (f"then {triggers.step_in_words(each)}" for each in self.then)
        return words + (f" ({'; '.join(terms)})" if terms else "")


class Alternative(basic_steps.Step[Condition]):
    """One of the things that a player may choose. It is offered only if it could do something."""

    label: Name
    """What its button says."""
    do: "Steps"
    """Its steps."""

    def words(self) -> str:
        return listed(map(triggers.step_in_words, self.do))


class Choose(basic_steps.Step[Condition]):
    """Let the user's player choose what happens."""

    choose: Some[Alternative] = Field(min_length=2, max_length=5)
    """The alternatives."""

    def words(self) -> str:
        return "either " + ", or ".join(map(triggers.step_in_words, self.choose))


Step = Annotated[
    steps.Give
    | steps.End
    | steps.DamageRoll
    | steps.Damage
    | steps.Heal
    | steps.Gain
    | steps.Lose
    | steps.Remind
    | steps.Count
    | steps.Collect
    | steps.Push
    | steps.Pull
    | steps.Advance
    | steps.Place
    | steps.ExtraAttack
    | steps.Remove
    | steps.Follow
    | steps.Dispel
    | steps.Shake
    | steps.Forfeit
    | steps.Revive
    | aim_steps.AimAt
    | aim_steps.Pick
    | aim_steps.AimAround
    | FreeAttack
    | Affect
    | Choose,
    ByKey("A", "step"),
]
Steps = Annotated[Some[Step], Field(max_length=10)]
Effect = Annotated[
    Modify
    | Fix
    | HasTrait
    | Grant
    | Cancel
    | Double
    | Halve
    | Immune
    | Trigger
    | Aura
    | Guard
    | Pawn,
    ByKey("An", "effect"),
]
Effects = Annotated[Some[Effect], Field(max_length=20)]
for _holder in (Trigger, Aura, Affect, FreeAttack, Alternative, Choose):
    _holder.model_rebuild()
