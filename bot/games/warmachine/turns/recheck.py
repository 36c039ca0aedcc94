"""An order is judged again once its unit is activating, before any die is rolled for it.

The first judgement could ask nobody who is in an aura's range, and came before the triggers that
start an activation.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.engine.play.objections import Objection, Weight
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.schema.effects import Aura, Trigger
from bot.games.warmachine.schema.words.core import Event
from bot.games.warmachine.units import Unit


class _Refused(Exception):
    pass


@contextmanager
def rechecked(
    table: Table, battle: Battle, unit: Unit | None, objections: Callable[[], list[Objection]]
) -> Iterator[None]:
    """The order is carried out inside it, and is cut short by an objection that is new."""
    may_differ = unit is not None and _may_differ(battle, unit)
    with battle.asking_nobody():
        admitted = {each.source for each in objections()} if may_differ else set()

    def recheck() -> None:
        for each in objections() if may_differ else ():
            if each.weight is Weight.RULE and each.source not in admitted:
                raise _Refused(each.text)

    battle.on_activating = {unit: recheck} if unit else {}
    try:
        yield
    except _Refused as refusal:
        table.result(f"Not carried out: {refusal}")
    finally:
        battle.on_activating = {}


def _may_differ(battle: Battle, unit: Unit) -> bool:
    has_aura = any(battle.may_have(each, (Aura, None)) for each in battle.models)
    on_starting = Trigger, Event.ACTIVATION_START
    return has_aura or any(battle.may_have(each, on_starting) for each in unit.models)
