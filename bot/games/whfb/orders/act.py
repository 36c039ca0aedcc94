"""`/action`: everything that has no command of its own."""

from collections.abc import Iterator

from bot.engine.game import Candidate
from bot.engine.names import Named
from bot.engine.objections import Objection, meaningless
from bot.engine.orders import Act
from bot.engine.procedures import Procedure
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.whfb import items
from bot.games.whfb.aftermath import deeds as after_combat
from bot.games.whfb.battle import Battle
from bot.games.whfb.buildings import deeds as at_buildings
from bot.games.whfb.deeds import Deed
from bot.games.whfb.movement import comings_and_goings
from bot.games.whfb.state import Phase
from bot.games.whfb.units import Unit
from bot.wording import quoted

_ALL_DEEDS: list[Deed] = [
    *comings_and_goings.DEEDS,
    *after_combat.DEEDS,
    *at_buildings.DEEDS,
    *items.DEEDS,
]
DEEDS = {deed.name: deed for deed in _ALL_DEEDS}


def _targets(battle: Battle, unit: Unit, deed: Deed) -> list[str]:
    return [each.name for each in deed.targets(battle, unit)] if deed.targets else [""]


def _candidates(battle: Battle, side: Side) -> Iterator[Candidate]:
    for unit in battle.surviving(side):
        for deed in DEEDS.values():
            for target in _targets(battle, unit, deed):
                order = Act(unit=unit.name, action=deed.name, target=target)
                yield Candidate(order, deed.name, unit.name, target)


def _prompts(battle: Battle, side: Side) -> Iterator[Candidate]:
    for unit in battle.surviving(side):
        for deed in DEEDS.values():
            if not deed.targets and deed.is_likely(battle, unit):
                order = Act(unit=unit.name, action=deed.name)
                yield Candidate(order, f"{deed.name}: {unit.name}", unit.name)


def _words(battle: Battle, order: Act, field: str) -> Iterator[Named]:
    unit, deed = battle.find(order.unit), DEEDS.get(order.action)
    units = {each.name for each in battle.units}
    if field == "action":
        yield from map(Named, DEEDS)
    elif unit and deed and deed.targets:
        yield from (each for each in deed.targets(battle, unit) if each.name not in units)


def _objections(battle: Battle, order: Act, side: Side) -> Iterator[Objection]:
    unit, deed = battle.unit(order.unit), DEEDS[order.action]
    if battle.state.phase is Phase.OVER:
        yield meaningless("The game is over.")
    elif unit.is_gone:
        yield meaningless(f"{unit.name} is out of the battle.")
    elif order.target in _targets(battle, unit, deed):
        yield from deed.objections(battle, unit, order.target)
    elif not deed.targets:
        yield meaningless(f"{quoted(deed.name)} takes no target. Leave it out.")
    elif order.target:
        yield meaningless(f"{order.target} can't be the target of {quoted(deed.name)}.")
    else:
        yield meaningless(f"{quoted(deed.name)} needs a target.")


def _resolve(table: Table, battle: Battle, order: Act, side: Side) -> None:
    table.announce(f"{order.action}: {order.unit}")
    DEEDS[order.action].resolve(table, battle, battle.unit(order.unit), order.target)


ACT = Procedure(Act, _candidates, _objections, _resolve, prompts=_prompts, words=_words)
