"""The abilities that a unit's rules give it under `/action`, ★Actions among them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.engine.names import Named
from bot.engine.play.abilities import abilities_of, as_action
from bot.engine.play.objections import Objection, against_rule
from bot.engine.table.table import Table
from bot.games.warmachine.actions import UnitAction
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.magic import timing
from bot.games.warmachine.movement.before_attacking import settle_movement
from bot.games.warmachine.movement.normal import movement_of
from bot.games.warmachine.rules.abilities import Held, objections_to_using, terms_of, use_ability
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.abilities import AbilityTiming
from bot.games.warmachine.schema.words.core import CoreTrait
from bot.games.warmachine.state import Movement
from bot.games.warmachine.turns.activation import activate, bans
from bot.games.warmachine.units import Model, Unit


def ability_actions(actor: str, battle: Battle, unit: Unit) -> list[UnitAction]:
    """Unless the order's `actor` is a trooper, each falls to the first that can use it."""
    named = [model for model in unit.models if model.name == actor]
    bearers: dict[str, list[Held]] = {}
    for model in named or unit.models:
        for held in actions_of(battle, model):
            bearers.setdefault(held.name, []).append(held)

    return [_as_action(battle, _freest(battle, some)) for some in bearers.values()]


def _freest(battle: Battle, copies: list[Held]) -> Held:
    def hindrances(held: Held) -> int:
        return len([*held.objections(), *_untimely(battle, held)])

    first, *others = copies
    return min(copies, key=hindrances) if others and hindrances(first) else first


def actions_of(battle: Battle, model: Model) -> list[Held]:
    held = abilities_of(battle, ModelView(battle, model))
    return [each for each in held if terms_of(each).is_action]


def _as_action(battle: Battle, held: Held) -> UnitAction:
    action = as_action(held, partial(_untimely, battle, held), partial(_use, battle, held))
    if not (held.needs_target and terms_of(held).whole_unit):
        return action
    troopers = {each.unit.name: each for each in reversed(held.targets())}
    return replace(
        action,
        targets=lambda _, unit: [Named(name, side=each.side) for name, each in troopers.items()],
        objections=lambda now, unit, name: action.objections(now, unit, troopers[name].name),
        resolve=lambda table, now, unit, name: action.resolve(
            table, now, unit, troopers[name].name
        ),
    )


def _untimely(battle: Battle, held: Held) -> Iterator[Objection]:
    model, (when,) = held.user, terms_of(held).timing
    movement, record = movement_of(battle, model.unit), model.record
    yield from timing.objections_at_any_time(battle, model.unit.name)
    yield from objections_to_using(battle, held)
    if when is AbilityTiming.SPECIAL_ACTION:
        yield from bans(battle, model, "make a ★Action", CoreTrait.HELPLESS)
        yield from timing.objections_to_special_action(battle, model)
    elif when is AbilityTiming.ACTIVATION_START and movement:
        yield against_rule(
            f"{held.name} is used before {model.name} moves or attacks.", held.source
        )
    elif when is AbilityTiming.AFTER_ADVANCING:
        has_advanced = movement in (None, Movement.ADVANCE) and not record.lost_movement
        if not has_advanced or record.modes or record.special_action:
            text = f"{held.name} comes between an advance and the Combat Action."
            yield against_rule(text, held.source)


def _use(battle: Battle, held: Held, table: Table, target: Model | None) -> None:
    model, (when,) = held.user, terms_of(held).timing
    activate(table, battle, model.unit)
    if model.is_gone:
        return
    if when is AbilityTiming.SPECIAL_ACTION:
        timing.take_special_action(table, battle, model)
    elif when is AbilityTiming.AFTER_ADVANCING:
        settle_movement(table, battle, model.unit, aims=False)
    use_ability(table, battle, held, target)
