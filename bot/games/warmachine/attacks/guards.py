"""A model that is hit in another's place, as a guard that steps in or a pawn that is given up."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bot.engine.rules.bearers import Limit, is_spent, spend
from bot.engine.rules.modifiers import Origin
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.prefill import StandingAnswer
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.sighting import Sighting
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView, who_may_have
from bot.games.warmachine.schema.effects import Guard, Pawn
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.games.warmachine.troopers import worth_offering
from bot.games.warmachine.units import Model
from bot.wording import listed

_TOPIC = "guards"
_NOBODY, _TOO_FAR = "no", "too far"

STANDING_ANSWERS = (StandingAnswer("Take hits for nobody but my Leader", _TOPIC),)


class _StandIn(NamedTuple):
    model: Model
    inches: int
    origin: Origin
    limit: Limit | None = None


def intercepted(table: Table, battle: Battle, attack: Attack, sighting: Sighting) -> Attack:
    """The attack, with whoever takes its direct hit as its target."""
    target = attack.target
    is_hostile = not (target.is_friend_of(attack.attacker) or target.is_building)
    if not is_hostile or AttackCheck.POWER_ATTACK in attack.marks:
        return attack
    able = [*_guards(battle, attack, sighting), *_pawns(battle, attack, sighting)]
    chosen = _ask(table, battle, attack, able) if able else None
    if chosen is None:
        return attack
    spend(chosen.model, chosen.origin.label, chosen.limit)
    table.result(f"{chosen.model.name}: is hit in place of {target.name} ({chosen.origin.label})")
    table.remind(f'{chosen.model.name} must be within {chosen.inches}" of {target.name}.')
    return attack._replace(target=chosen.model)


def _guards(battle: Battle, attack: Attack, sighting: Sighting) -> Iterator[_StandIn]:
    target = attack.target
    for model in who_may_have(battle, (Guard, None)):
        if model.is_on_table and model.is_friend_of(target) and model is not target:
            view = ModelView(battle, model, sighting.of_target(attack))

            def is_open(guard: Guard, model: Model = model) -> bool:
                may_be_near = _may_be_near(battle, model, guard.guard, target)
                return may_be_near and ModelView(battle, target).meets(guard.only)

            for guard, rule in view.in_force(Guard, None, is_open):
                if not (guard.limit and is_spent(model, rule.origin.label)):
                    yield _StandIn(model, guard.guard, rule.origin, guard.limit)


def _pawns(battle: Battle, attack: Attack, sighting: Sighting) -> Iterator[_StandIn]:
    target = attack.target
    if not battle.may_have(target, (Pawn, None)):
        return
    for pawn, rule in ModelView(battle, target, sighting.of_target(attack)).in_force(Pawn):
        for model in battle.models_of(target.side):
            is_open = model is not target and _may_be_near(battle, model, pawn.pawn, target)
            if is_open and ModelView(battle, model).meets(pawn.only):
                yield _StandIn(model, pawn.pawn, rule.origin)


def _may_be_near(battle: Battle, model: Model, inches: int, target: Model) -> bool:
    return battle.ranges.unasked([model], inches, target) is not False


def _ask(table: Table, battle: Battle, attack: Attack, able: list[_StandIn]) -> _StandIn | None:
    """Choosing one is its player's word that it is near. That none is near is remembered."""
    target, offered = attack.target, dict[str, _StandIn]()
    for _, group in groupby(able, lambda each: each.model.unit):
        some = {each.model: each for each in group}
        offered |= {model.name: some[model] for model in worth_offering(battle, list(some))}
    reach = listed((f'{each}"' for each in sorted({each.inches for each in able})), "or")
    options = (
        Option(id=_NOBODY, label=f"{target.name} takes it"),
        *(Option(id=name, label=f"{name} takes it") for name in offered),
        Option(id=_TOO_FAR, label=f"Nobody is within {reach}"),
    )
    topic = None if target.unit.profile.is_leader else _TOPIC
    field = Choice(key="guard", label="Hit", options=options, default=(_NOBODY,), topic=topic)
    rules = listed(dict.fromkeys(each.origin.label for each in able), "or")
    question = Question(
        side=target.side,
        title=f"{attack.label} hits {target.name}: use {rules}?",
        fields=(field,),
        decision=Decision.GUARD,
    )
    with table.prefill.without_hints():
        choice = table.ask(question).choice(field.key)
    for each in able if choice == _TOO_FAR else ():
        battle.ranges.note_too_far(each.model, each.inches, [target])
    return offered.get(choice)
