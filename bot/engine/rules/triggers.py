"""Triggers: steps that a rule takes at a moment of the game.

They fire in the order in which their moments came. At one moment, a game goes through its units in
their order, and a unit through its rules as they are listed, with granted ones last.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Generic

from bot.engine.rules.active import Applied
from bot.engine.rules.bearers import BearerT, Limit, is_spent, spend
from bot.engine.rules.conditions import ConditionT
from bot.engine.rules.effects import Effect, WordT, in_words
from bot.engine.rules.steps import Step, StepContext, Use
from bot.engine.rules.view import Lookups, RuleView
from bot.engine.table.decisions import CommonDecision
from bot.engine.table.fields import yes_or_no
from bot.engine.table.forms import Question
from bot.engine.table.prefill import StandingAnswer
from bot.packs.strict import only_reminds
from bot.wording import listed

_OPTIONAL_TOPIC = "optional rules"
USE_OPTIONAL_RULES = StandingAnswer("Use optional rules whenever they come up", _OPTIONAL_TOPIC)


class Trigger(Effect[ConditionT], Generic[ConditionT, WordT]):
    when: WordT
    """The moment."""
    optional: bool = False
    """Its player is asked whether to use it."""
    limit: Limit | None = None
    """How often it fires at most."""

    def steps(self) -> Sequence[Step[Any]]:
        """Each game's class has them under the key `do`."""
        raise NotImplementedError

    def subjects(self) -> Iterable[WordT]:
        return [self.when]

    def only_reminds(self) -> bool:
        return all(map(only_reminds, self.steps()))

    def terms(self) -> str:
        terms = [*(["optional"] if self.optional else []), *filter(None, [self.limit])]
        return f" ({', '.join(terms)})" if terms else ""

    def words(self) -> str:
        return f"on {self.when}{self.terms()}: {listed(map(step_in_words, self.steps()))}"


def step_in_words(step: Step[Any]) -> str:
    return f"on {step.on_roll}+, {in_words(step)}" if step.on_roll else in_words(step)


def triggered(
    view: RuleView[BearerT, Any, Any],
    moment: object,
    targets: Sequence[BearerT] = (),
    part: Lookups[Any, Any] | None = None,
) -> list[Use[BearerT]]:
    """What the bearer's rules do at this moment. With no target, their steps are aimed at it.

    `view.target` is whom a `target` condition is about. `part` narrows a unit to some of its rules.
    """
    found = (part or view).in_force(Trigger, moment)
    return list(filter(None, (use_of(each, view, targets or [view.bearer]) for each in found)))


def use_of(
    applied: Applied[Any], view: RuleView[BearerT, Any, Any], targets: Sequence[BearerT]
) -> Use[BearerT] | None:
    """One of the bearer's triggers as it would fire. None if its limit is spent."""
    (trigger, rule), bearer = applied, view.bearer
    if trigger.limit and is_spent(bearer, rule.origin.label):
        return None
    terms = rule.rating, view, trigger.optional, trigger.limit
    return Use(trigger.steps(), rule.origin, bearer, targets, *terms)


def fire(context: StepContext[Any]) -> None:
    """Take a use's steps, unless it has been spent since it came due, or its player declines."""
    use, name = context.use, context.origin.label
    if use.limit and is_spent(use.user, name):
        return
    if use.is_optional and not _is_wanted(context):
        return
    spend(use.user, name, use.limit)
    context.take_steps(use.steps)


def _is_wanted(context: StepContext[Any]) -> bool:
    """Nobody is asked about steps that have nobody left to affect."""
    use, name = context.use, context.origin.label
    if not context.could_do_anything(use.steps):
        return False
    field = yes_or_no("use", name, f"Use {name}", "Not now", default=True)
    others = listed(each.name for each in use.targets if each is not use.user)
    question = Question(
        side=context.side,
        title=f"{use.user.name}: use {name}{f' on {others}' if others else ''}?",
        detail=(use.limit.capitalize() + ".",) if use.limit else (),
        fields=(field.model_copy(update={"topic": _OPTIONAL_TOPIC}),),
        decision=CommonDecision.OPTIONAL_RULE,
    )
    with context.table.prefill.without_hints():
        return context.table.ask(question).choice(field.key) == "yes"
