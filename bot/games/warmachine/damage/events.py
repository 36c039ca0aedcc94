"""The triggers that damage sets off: the victim's, its attacker's and those of other models."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from bot.engine.queries.types import Nearest
from bot.engine.rules.modifiers import Origin
from bot.engine.rules.steps import Use
from bot.engine.rules.triggers import triggered, use_of
from bot.engine.table.fields import Option
from bot.engine.table.forms import Question
from bot.engine.table.query_fields import which_one
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage.rolls import Hurt
from bot.games.warmachine.measuring import pieces_of
from bot.games.warmachine.rules.auras import is_in_extent
from bot.games.warmachine.rules.situation import CALM, Situation
from bot.games.warmachine.rules.view import ModelView, who_may_have
from bot.games.warmachine.schema.effects import Trigger
from bot.games.warmachine.schema.steps import Collect
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.schema.words.core import Event
from bot.games.warmachine.units import Model


class _Watcher(NamedTuple):
    """Another model's trigger, which fires if the victim is near enough."""

    use: Use[Model]
    inches: int | None

    @property
    def token(self) -> Collect | None:
        return next((each for each in self.use.steps if isinstance(each, Collect)), None)


def has_room(battle: Battle, model: Model, step: Collect) -> bool:
    counter = battle.counter(model, step.collect)
    return counter is not None and counter.count < min(counter.cap, step.up_to or counter.cap)


class HarmEvents:
    def __init__(self, table: Table, battle: Battle, hurt: Hurt) -> None:
        self._table = table
        self._battle = battle
        self._attack = hurt.attack
        self._victim = hurt.victim

    def of_victim(self, event: Event) -> list[Use[Model]]:
        return triggered(self._victim_view, event)

    def of_attacker(self, event: Event) -> list[Use[Model]]:
        if self._attack is None or self._attack.attacker.is_gone or self._victim.is_building:
            return []
        return triggered(self._attacker_view, event, [self._victim])

    def attacker_has(self, trait: AttackTrait) -> Origin | None:
        return self._attacker_view.trait(trait) if self._attack else None

    def of_others(self, event: Event) -> Iterator[Use[Model]]:
        """A range is asked about last, and only when its trigger's turn has come."""
        rivals: dict[str, list[_Watcher]] = {}
        for watcher in self._watchers(event):
            token = watcher.token if event is Event.MODEL_DESTROYED else None
            if token is None:
                if self._is_near(watcher):
                    yield watcher.use
            elif has_room(self._battle, watcher.use.user, token):
                rivals.setdefault(token.collect.casefold(), []).append(watcher)
        for watchers in rivals.values():
            ahead = [each for each in watchers if each.token and each.token.first]
            yield from self._nearest(ahead) or self._nearest(
                [e for e in watchers if e not in ahead]
            )

    @cached_property
    def _victim_view(self) -> ModelView:
        situation = PLAIN_SIGHT.of_target(self._attack) if self._attack else CALM
        view = ModelView(self._battle, self._victim, situation)
        view.target = view
        return view

    @cached_property
    def _attacker_view(self) -> ModelView:
        assert self._attack is not None
        return self._looking_on(self._attack.attacker)

    def _looking_on(self, model: Model) -> ModelView:
        attack, situation = self._attack, CALM
        if attack:
            own = PLAIN_SIGHT.of_attacker(attack)
            situation = own if model is attack.attacker else Situation(holds=own.holds)
        view = ModelView(self._battle, model, situation)
        view.target = self._victim_view
        return view

    def _watchers(self, event: Event) -> Iterator[_Watcher]:
        battle, victim = self._battle, self._victim
        if victim.is_building:
            return
        # An attacker's trigger may be its weapon's.
        attacker = [self._attack.attacker] if self._attack else []
        for model in dict.fromkeys([*attacker, *who_may_have(battle, (Trigger, event))]):
            if model.is_on_table and model is not victim:
                view = self._attacker_view if model in attacker else self._looking_on(model)
                yield from self._triggers_of(view, event)

    def _triggers_of(self, view: ModelView, event: Event) -> Iterator[_Watcher]:
        model, victim = view.model, self._victim

        def is_about_victim(trigger: Trigger) -> bool:
            is_meant = trigger.who.includes(is_friend=model.side is victim.side, is_bearer=False)
            return is_meant and is_in_extent(trigger.within, model, victim)

        for applied in view.in_force(Trigger, event, is_about_victim):
            if use := use_of(applied, view, [victim]):
                within = applied.effect.within
                yield _Watcher(use, None if within is None else view.inches_of(within))

    def _is_near(self, watcher: _Watcher) -> bool:
        use, inches = watcher
        if (known := self._unasked(watcher)) is not None or inches is None:
            return bool(known)
        # An opponent's quick "nobody" must not cost a player a choice.
        owner, ranges = use.user.side if use.is_optional else None, self._battle.ranges
        return ranges.is_within(use.origin.label, [use.user], inches, self._victim, owner)

    def _unasked(self, watcher: _Watcher) -> bool | None:
        use, inches = watcher
        return inches is None or self._battle.ranges.unasked([use.user], inches, self._victim)

    def _nearest(self, watchers: list[_Watcher]) -> list[Use[Model]]:
        """A model leaves one token of each kind. One question settles both range and nearness."""
        able = {each.use.user.name: each for each in watchers if self._unasked(each) is not False}
        if len(able) <= 1:
            return [each.use for each in able.values() if self._is_near(each)]
        victim, token = self._victim, watchers[0].token
        assert token is not None
        query = Nearest(victim.piece, among=pieces_of(each.use.user for each in able.values()))
        is_claimed = any(map(self._unasked, able.values()))
        nobody = None if is_claimed else Option(id="nobody", label="None is in range")
        field = which_one(query, f"collector {token.collect}", token.collect, nobody)
        ranges = (
            f'{name}: {each.inches}"' for name, each in able.items() if each.inches is not None
        )
        question = Question(
            side=self._table.prefill.orderer or victim.side,
            title=f"{victim.name}'s {token.collect}: who is nearest, of those in range?",
            detail=tuple(filter(None, [" · ".join(ranges)])),
            fields=(field,),
        )
        with self._table.prefill.without_hints():
            chosen = able.get(self._table.ask(question).choice(field.key))
        return [chosen.use] if chosen else []
