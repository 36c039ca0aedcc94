"""Take the steps of a trigger, ability, spell, feat or command card."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, ClassVar

from bot.engine.rules.steps import Handler, Step, StepContext, Use, Whom, count, for_each, once
from bot.engine.rules.triggers import fire, triggered
from bot.engine.rules.written_amounts import TARGET
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode
from bot.games.warmachine.battle import AttackDue, Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.control.afflictions import all_afflictions, rid
from bot.games.warmachine.damage.events import has_room
from bot.games.warmachine.damage.returning import revive
from bot.games.warmachine.damage.rolls import Blow, Hurt, plan_damage, roll_damage
from bot.games.warmachine.damage.suffering import heal, leave_play, suffer
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.magic import upkeeps
from bot.games.warmachine.movement import by_rules
from bot.games.warmachine.rules import aiming, statuses
from bot.games.warmachine.rules.needless_steps import could_change
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema import steps as schema
from bot.games.warmachine.schema.aim_steps import AimAround, AimAt, Pick
from bot.games.warmachine.schema.effects import Affect, Alternative, Choose, FreeAttack, Trigger
from bot.games.warmachine.schema.words.core import CardStat, Event
from bot.games.warmachine.state import Fate
from bot.games.warmachine.turns.forfeits import lose_action, lose_movement
from bot.games.warmachine.units import Model, names_of
from bot.wording import listed


def trigger(table: Table, view: ModelView, event: Event, target: Model | None = None) -> None:
    if not view.may_have((Trigger, event)):
        return
    view.target = view.view_of(target) if target else None
    # A model that is destroyed can be asked about, but nothing more is done to it.
    targets = [target] if target and event is not Event.KILL else ()
    for use in triggered(view, event, targets):
        carry_out(table, view.battle, use)


def carry_out(table: Table, battle: Battle, use: Use[Model]) -> None:
    fire(_Context(table, battle, use))


def could_do_anything(table: Table, battle: Battle, use: Use[Model]) -> bool:
    return _Context(table, battle, use).could_do_anything(use.steps)


def settle(table: Table, battle: Battle) -> None:
    """Take the steps of all that is due."""
    while battle.due:
        use = battle.due.pop(0)
        if not use.user.is_gone:
            carry_out(table, battle, use)


def inflict(table: Table, battle: Battle, hurts: Sequence[Hurt]) -> None:
    """Deal damage that no attack did, with all that it sets off."""
    suffer(table, battle, hurts, partial(carry_out, table, battle))
    settle(table, battle)


class _Context(StepContext[Model]):
    def __init__(self, table: Table, battle: Battle, use: Use[Model]) -> None:
        super().__init__(table, use, use.view or ModelView(battle, use.user))
        self._battle = battle
        self._is_stopped = False
        """Its player has picked nobody, so the remaining steps are skipped."""

    def applies(self, step: Step[Any], target: Model | None = None) -> bool:
        return not self._is_stopped and super().applies(step, target)

    def take_steps(self, steps: Sequence[Step[Any]]) -> None:
        super().take_steps(steps)
        energy.drain_the_powerless(self._battle)

    def quantity(self, term: str, target: Model | None) -> int:
        """A stat is taken as it stands, and asked for if the card lacks it."""
        word = term.removeprefix(TARGET)
        model = self.user if word == term else target
        if model is None or word not in tuple(CardStat):
            return super().quantity(term, target)
        learn(self.table, self._battle, model, [CardStat(word)])
        return ModelView(self._battle, model).value(CardStat(word)).number

    def could_do_anything(self, steps: Sequence[Step[Any]]) -> bool:
        for step in steps:
            for model in [self.user] if step.whom is Whom.SELF else self.targets:
                is_meant = self.is_present(model) and self.applies(step, model)
                if is_meant and self._could_change(step, model):
                    return True
            if isinstance(step, Pick) and not step.conditions:
                break
        return False

    def _could_change(self, step: Step[Any], model: Model) -> bool:
        if isinstance(step, Alternative | Choose):
            return self.could_do_anything(step.do if isinstance(step, Alternative) else step.choose)
        if isinstance(step, by_rules.MoveStep):
            return by_rules.can_move(self._battle, model, step, self._other_party(model))
        return could_change(self._user_view, step, model, self.origin.label)

    def _give(self, step: schema.Give, model: Model) -> None:
        for name in step.give:
            statuses.give_condition(self.table, self._battle, model, name, step.until, self.side)

    def _end(self, step: schema.End, model: Model) -> None:
        for name in step.end:
            if statuses.end_called(self._battle, model, name):
                self.table.result(f"{model.name}: {name} ends")

    def _dispel(self, step: schema.Dispel, model: Model) -> None:
        upkeeps.dispel(
            self.table, self._battle, model.unit, self.side if step.dispel == "enemy" else None
        )

    def _shake(self, step: schema.Shake, model: Model) -> None:
        for lasting in all_afflictions(self._battle, model):
            rid(self._battle, model, lasting)
            self.table.result(f"{model.name}: {lasting.name} ends")

    def _forfeit(self, step: schema.Forfeit, model: Model) -> None:
        lose = lose_movement if step.forfeit == "movement" else lose_action
        lose(model, f"forfeited its {step.forfeit} to {self.origin.label}")
        self.table.result(f"{model.name}: {step.words()} ({self.origin.label})")

    def _revive(self, step: schema.Revive) -> None:
        for unit in dict.fromkeys(each.unit for each in self.targets_for(step)):
            if unit.destroyed_grunts:
                most = self.total(step.revive)
                revive(self.table, self._battle, unit, most, may_move=step.may_move)

    def _roll_damage(self, step: schema.DamageRoll, model: Model) -> None:
        table, battle = self.table, self._battle
        learn(table, battle, model, [CardStat.ARM], boxes=True)
        blow = Blow(f"{self.origin.label} on {model.name}", step.pow, model, frozenset(step.types))
        inflict(table, battle, [roll_damage(table, battle, blow, plan_damage(battle, blow))])

    def _damage(self, step: schema.Damage, model: Model) -> None:
        points = self.total(step.damage, target=model)
        inflict(self.table, self._battle, [Hurt(model, points)])

    def _heal(self, step: schema.Heal, model: Model) -> None:
        heal(self.table, self._battle, model, self.total(step.heal, target=model))

    def _gain(self, step: schema.Gain, model: Model) -> None:
        points = max(0, self.total(step.gain, target=model))
        if step.beyond_limit and not energy.bar_to_holding(self._battle, model):
            model.state.energy += points
        else:
            points = energy.gain(self._battle, model, points)
        self._say_energy(model, f"gains {points}")

    def _lose(self, step: schema.Lose, model: Model) -> None:
        points = max(0, min(model.state.energy, self.total(step.lose, target=model)))
        model.state.energy -= points
        self._say_energy(model, f"loses {points}")

    def _say_energy(self, model: Model, change: str) -> None:
        noun = energy.noun_for(model)
        self.table.result(f"{model.name}: {change} {noun}, and has {model.state.energy}")

    def _collect(self, step: schema.Collect) -> None:
        if has_room(self._battle, self.user, step):
            count(self, schema.Count(count=step.collect), self.user)

    def _affect(self, step: Affect) -> None:
        models = list(self.targets_for(step))
        statuses.give_effects(self.table, self._battle, models, step, self.origin, self.side)

    def _move(self, step: by_rules.MoveStep) -> None:
        """A unit's troopers make the same advance together, so that they share one question."""
        models = list(self.targets_for(step))
        is_shared = isinstance(step, schema.Advance | schema.Place)
        for _, group in groupby(models, lambda each: each.unit if is_shared else each):
            first, *others = group
            other = self._other_party(first)
            if movers := [
                e for e in (first, *others) if by_rules.can_move(self._battle, e, step, other)
            ]:
                far = by_rules.inches_in(step)
                inches = None if far is None else max(0, self.total(far, target=first))
                by_rules.move(self.table, self._battle, movers, step, other, inches, self.origin)
                settle(self.table, self._battle)

    @property
    def _user_view(self) -> ModelView:
        assert isinstance(self.view, ModelView)
        return self.view

    def _other_party(self, model: Model) -> Model | None:
        if model is not self.user:
            return self.user
        others = (each for each in self.use.targets if each is not model)
        other = next(others, self._user_view.situation.enemy)
        return None if other is None or other.is_gone else other

    def _give_attack(self, step: schema.ExtraAttack, model: Model) -> None:
        extra = (*model.record.extra_attacks, Mode(step.extra_attack))
        model.record = replace(model.record, extra_attacks=extra)
        self.table.result(f"{model.name}: has {step.words()} ({self.origin.label})")

    def _queue_attack(self, step: FreeAttack, model: Model) -> None:
        target = self._other_party(model) if step.back else None
        if target or not step.back:
            self._battle.free_attacks.append(AttackDue(model, target, step, self.origin))

    def _remove(self, step: schema.Remove, model: Model) -> None:
        fate = Fate.REMOVED if step.remove == "from play" else Fate.DESTROYED
        leave_play(self.table, self._battle, model, fate)

    def _aim_at(self, step: AimAt) -> None:
        self.targets = aiming.related(self._user_view, step.aim, self.targets, self.origin)

    def _aim_around(self, step: AimAround) -> None:
        centre = self.targets[0] if step.of_target and self.targets else self.user
        most = None if step.nearest is None else self.total(step.nearest, "models")
        name = self.origin.label
        self.targets = aiming.around(self.table, self._user_view, step, centre, name, most)

    def _pick(self, step: Pick) -> None:
        self.targets = aiming.picked(self.table, self._user_view, step, self.origin.label)
        self._is_stopped = not self.targets

    def _choose(self, step: Choose) -> None:
        offered = {each.label: each for each in step.choose if self.could_do_anything([each])}
        labels = list(offered)
        if len(labels) > 1:
            options = tuple(Option(id=label, label=label) for label in labels)
            name = self.origin.label
            field = Choice(key="alternative", label=name, options=options, default=(labels[0],))
            title = f"{self.user.name}: {name} on {listed(names_of(self.targets))}"
            question = Question(
                side=self.side, title=title, fields=(field,), decision=Decision.ALTERNATIVE
            )
            with self.table.prefill.without_hints():
                labels = [self.table.ask(question).choice(field.key)]
        self.take_steps([offered[label] for label in labels])

    def _take_alternative(self, step: Alternative) -> None:
        self.take_steps(step.do)

    def _remind(self, step: schema.Remind, model: Model) -> None:
        self.table.remind(f"{model.name}: {step.remind}")

    handlers: ClassVar[Mapping[type, Handler]] = {
        schema.Give: for_each(_give),
        schema.End: for_each(_end),
        schema.DamageRoll: for_each(_roll_damage),
        schema.Damage: for_each(_damage),
        schema.Heal: for_each(_heal),
        schema.Gain: for_each(_gain),
        schema.Remind: for_each(_remind),
        schema.Count: for_each(count),
        schema.Lose: for_each(_lose),
        schema.Collect: once(_collect),
        schema.Push: _move,
        schema.Pull: _move,
        schema.Advance: _move,
        schema.Place: _move,
        schema.ExtraAttack: for_each(_give_attack),
        schema.Remove: for_each(_remove),
        schema.Follow: _move,
        schema.Dispel: for_each(_dispel),
        schema.Shake: for_each(_shake),
        schema.Forfeit: for_each(_forfeit),
        schema.Revive: _revive,
        FreeAttack: for_each(_queue_attack),
        AimAt: once(_aim_at),
        AimAround: once(_aim_around),
        Pick: once(_pick),
        Affect: _affect,
        Choose: once(_choose),
        Alternative: once(_take_alternative),
    }
