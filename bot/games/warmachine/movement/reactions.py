"""The triggers with which other models answer a move, such as a blow at one that comes near."""

from collections.abc import Sequence

from bot.engine.rules.triggers import use_of
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.free_attacks import take_free_attacks
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement.engagement import Pairs
from bot.games.warmachine.rules.auras import is_in_extent
from bot.games.warmachine.rules.steps import carry_out, could_do_anything
from bot.games.warmachine.rules.view import ModelView, who_may_have
from bot.games.warmachine.schema.effects import Trigger
from bot.games.warmachine.schema.words.core import Event, Extent
from bot.games.warmachine.units import Model

_KEY = (Trigger, Event.MODEL_MOVED)


def is_watched(battle: Battle) -> bool:
    return bool(who_may_have(battle, _KEY))


def react_to_move(table: Table, battle: Battle, movers: Sequence[Model], before: Pairs) -> None:
    """`before` has who was engaged with whom until they moved. A trigger answers one of them."""
    if not is_watched(battle):
        return
    new = [pair for pair in battle.state.reaches if pair not in before]
    for watcher in who_may_have(battle, _KEY):
        fired = set[str]()
        # Players don't say which troopers of a unit reach the newcomer, so each may.
        met = {other for one, other in new if battle.models[one].unit is watcher.unit}
        reached = {other for one, other in new if one == watcher.id}
        for mover in sorted(movers, key=lambda each: each.id not in reached):
            if watcher.is_on_table and mover.is_on_table and mover is not watcher:
                view = ModelView(battle, watcher)
                fired |= _fire(table, view, mover, fired, is_in_melee=mover.id in met)
    take_free_attacks(table, battle)


def _fire(
    table: Table, view: ModelView, mover: Model, spent: set[str], *, is_in_melee: bool
) -> set[str]:
    """Returns the names of the rules that fired."""
    battle, watcher, fired = view.battle, view.model, set[str]()
    view.target = view.view_of(mover)

    def is_about_mover(trigger: Trigger) -> bool:
        is_meant = trigger.who.includes(is_friend=mover.side is watcher.side, is_bearer=False)
        if trigger.within is Extent.MELEE:
            return is_meant and is_in_melee
        return is_meant and is_in_extent(trigger.within, watcher, mover)

    for applied in view.in_force(Trigger, Event.MODEL_MOVED, is_about_mover):
        name, use = applied.origin.label, use_of(applied, view, [mover])
        if (
            use
            and name not in spent
            and could_do_anything(table, battle, use)
            and _is_near(view, applied.effect, name, mover)
        ):
            carry_out(table, battle, use)
            fired.add(name)
    return fired


def _is_near(view: ModelView, trigger: Trigger, name: str, mover: Model) -> bool:
    reach = None if trigger.within is Extent.MELEE else trigger.within
    inches = None if reach is None else view.inches_of(reach)
    return inches is None or view.battle.ranges.is_within(name, [view.model], inches, mover)
