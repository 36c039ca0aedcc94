"""/action: everything that has no command of its own."""

from collections.abc import Iterator

from bot.engine.game import Candidate
from bot.engine.objections import Objection, meaningless
from bot.engine.orders import Act, Charge, Move, PlayOrder, Shoot
from bot.engine.procedures import Procedure
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.opr.activation import for_each_actor
from bot.games.opr.battle import Battle
from bot.games.opr.options import abilities_of
from bot.games.opr.orders.deeds import Claim, Deed, HandOver, JoinUnit, UseAbility
from bot.games.opr.orders.transports import Disembark, Embark
from bot.games.opr.schema.clauses import Basic
from bot.games.opr.units import Unit

_BUILT_IN: tuple[Deed, ...] = (Embark(), Disembark(), JoinUnit(), Claim(), HandOver())


def deeds_of(battle: Battle, unit: Unit | None) -> dict[str, Deed]:
    abilities = map(UseAbility, abilities_of(battle, unit).values()) if unit else ()
    return {deed.name: deed for deed in (*_BUILT_IN, *abilities)}


def as_own_order(battle: Battle, order: Act) -> PlayOrder:
    """/action also takes the pack's actions, which belong to /move, /shoot and /charge."""
    action = battle.rules.actions.get(order.action)
    if action is None:
        return order
    if not battle.find(order.target):
        return Move(unit=order.unit, action=action.name)
    if action.body.counts_as is Basic.CHARGE:
        return Charge(unit=order.unit, target=order.target, with_=action.name)
    if action.body.shoot:
        return Shoot(attacker=order.unit, target=order.target, with_=action.name)
    return Move(unit=order.unit, action=action.name)


def _candidates(battle: Battle, unit: Unit) -> Iterator[Candidate]:
    for deed in deeds_of(battle, unit).values():
        for target in deed.targets(battle, unit):
            order = Act(unit=unit.name, action=deed.name, target=target)
            yield Candidate(order, deed.name, unit.name, target)


def _prompts(battle: Battle, side: Side) -> Iterator[Candidate]:
    for unit in Claim.finishing(battle):
        if battle.controller(unit) is side and not unit.is_destroyed:
            deed = "end activation and claim" if battle.active is unit else "claim a marker"
            order = Act(unit=unit.name, action=Claim.name)
            yield Candidate(order, f"{unit.name}: {deed}", unit.name)


def _objections(battle: Battle, order: Act, _: Side) -> Iterator[Objection]:
    unit = battle.unit(order.unit)
    if deed := deeds_of(battle, unit).get(order.action):
        yield from deed.objections(battle, unit, order.target)
    else:
        yield meaningless(f"{unit.name} can't do {order.action}.")


def _resolve(table: Table, battle: Battle, order: Act, _: Side) -> None:
    unit = battle.unit(order.unit)
    at = f" → {order.target}" if order.target else ""
    table.announce(f"{order.action}: {unit.name}{at}")
    deeds_of(battle, unit)[order.action].resolve(table, battle, unit, order.target)


ACT = Procedure(Act, for_each_actor(_candidates), _objections, _resolve, _prompts)
