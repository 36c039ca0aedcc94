"""/charge: the move, and then its melee attacks unless something may come between."""

from collections.abc import Iterator
from functools import partial

from bot.engine.names import Named
from bot.engine.play.game import Candidate, LazyCandidates, Offer
from bot.engine.play.objections import Objection, meaningless
from bot.engine.play.orders import Charge, Fight, Shoot
from bot.engine.play.procedures import Procedure
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.legality import is_helpless
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement.charging import (
    AT_REACH,
    Arrival,
    charge,
    objections_to_charging,
)
from bot.games.warmachine.movement.disengaging import LEAVES, STAYS
from bot.games.warmachine.movement.distance import terrain_words
from bot.games.warmachine.movement.normal import mover_of, objections_to_moving
from bot.games.warmachine.movement.reactions import react_to_move
from bot.games.warmachine.orders.attack import FIGHT, make_attacks
from bot.games.warmachine.state import Movement
from bot.games.warmachine.turns.activation import objections_to_acting
from bot.games.warmachine.turns.out_of_turn import bars_to_acting
from bot.games.warmachine.units import Model, Unit

_WAIT, _ATTACK = "attack later", "attack now"


def _targets(battle: Battle, name: str) -> list[Model]:
    """The models to charge: of a unit that is partly in a building, those outside."""
    models = battle.named(name)
    return [model for model in models if not model.state.room] or models


def _objections(battle: Battle, order: Charge, side: Side) -> Iterator[Objection]:
    yield from objections_to_acting(battle, order.unit)
    for name in order.targets:
        if not battle.named(name):
            yield meaningless(f"{name} is out of play.")
        if battle.unit(name) is battle.unit(order.unit):
            yield meaningless(f"{order.unit} can't charge itself.")
    mover = mover_of(battle, order.unit)
    targets = (_targets(battle, name)[0] for name in order.targets)
    yield from objections_to_charging(battle, mover, *targets)


def _resolve(table: Table, battle: Battle, order: Charge, side: Side) -> None:
    table.announce(f"Charge: {order.unit} → {order.target}")
    mover = mover_of(battle, order.unit)
    targets = [_targets(battle, name) for name in order.targets]
    before = list(battle.state.reaches)
    has_arrived = charge(table, battle, mover, targets, is_named=order.unit == mover.name)
    react_to_move(table, battle, mover.unit.models, before)
    if not has_arrived or all(is_helpless(battle, each) for each in mover.unit.models):
        return
    if _waits(order, mover):
        table.result(f"In melee range of {order.target}, with its attacks still to make")
        return
    fight = Fight(
        unit=mover.unit.name,
        target=order.target,
        also=order.also,
        modifier=order.modifier,
        with_=order.with_,
    )
    make_attacks(table, battle, fight, is_counted=True)


def _waits(order: Charge, mover: Model) -> bool:
    """A feat, a spell or an assault shot often comes between the move and the first blow."""
    if order.said.has(_WAIT):
        return True
    if order.said.has(_ATTACK) or order.modifier:
        return False
    may_shoot = any(model.record.assault_target is not None for model in mover.unit.models)
    return mover.type.is_caster or may_shoot


def _candidates(battle: Battle, side: Side) -> Iterator[Offer]:
    for unit in battle.yet_to_activate(side):
        bars = partial(bars_to_acting, battle, unit, _objections_to_setting_off)
        yield LazyCandidates(unit.name, partial(_charges_of, battle, unit), bars)


def _charges_of(battle: Battle, unit: Unit) -> Iterator[Candidate]:
    for enemy in battle.on_table(unit.side.other):
        yield Candidate(Charge(unit=unit.name, target=enemy.name), "Charge", unit.name, enemy.name)


def _objections_to_setting_off(battle: Battle, unit: Unit) -> Iterator[Objection]:
    return objections_to_moving(battle, mover_of(battle, unit.name), Movement.CHARGE)


def _prompts(battle: Battle, side: Side) -> Iterator[Candidate]:
    unit = battle.acting
    if unit is None or unit.side is not side:
        return
    targets = (model.record.assault_target for model in unit.models)
    if (target := next((each for each in targets if each is not None), None)) is not None:
        order = Shoot(attacker=unit.name, target=battle.models[target].unit.name)
        yield Candidate(order, "Assault shot", unit.name)


def _words(battle: Battle, order: Charge, field: str) -> Iterator[Named]:
    yield from map(Named, (*Arrival, _WAIT, _ATTACK, AT_REACH, LEAVES, STAYS))
    yield from terrain_words(battle)
    yield from FIGHT.words_for(battle, Fight(unit=order.unit), field)


CHARGE: Procedure[Battle, Charge] = Procedure(
    Charge, _candidates, _objections, _resolve, _prompts, _words
)
