"""/move. An ordinary advance needs no order: this is for moves that change dice or legality."""

from collections.abc import Iterable, Iterator
from functools import partial

from bot.engine.names import Named
from bot.engine.play.game import Candidate, LazyCandidates, Offer
from bot.engine.play.objections import Objection, meaningless
from bot.engine.play.orders import Move
from bot.engine.play.procedures import Procedure
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode
from bot.games.warmachine.attacks.legality import is_armed
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.movement.disengaging import CROSSES, LEAVES, STAYS
from bot.games.warmachine.movement.displacing import queue_hazards
from bot.games.warmachine.movement.distance import terrain_words
from bot.games.warmachine.movement.manoeuvres import ADVANCE, AIM, FORFEIT, RUN, STAND_UP, Manoeuvre
from bot.games.warmachine.movement.other_moves import (
    EXTRA_ADVANCE,
    FALL,
    PLACED,
    PUSHED,
    REPOSITION,
)
from bot.games.warmachine.movement.reactions import react_to_move
from bot.games.warmachine.rules.steps import settle
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.movement import MoveStat
from bot.games.warmachine.state import Phase
from bot.games.warmachine.turns.activation import NOT_BEGUN
from bot.games.warmachine.turns.out_of_turn import bars_to_acting
from bot.games.warmachine.units import Unit

_NORMAL = (ADVANCE, RUN, AIM, FORFEIT, STAND_UP)
_OTHERS = (REPOSITION, EXTRA_ADVANCE, PUSHED, PLACED, FALL)
_MANOEUVRES = {each.name: each for each in (*_NORMAL, *_OTHERS)}


def _manoeuvre(order: Move) -> Manoeuvre:
    return _MANOEUVRES.get(order.action, ADVANCE)


def _engaging(enemy: Unit) -> str:
    return f"engaging {enemy.name}"


def _enemies_met(battle: Battle, order: Move) -> list[Unit]:
    if not order.said:
        return []
    enemies = battle.on_table(battle.unit(order.unit).side.other)
    return [each for each in enemies if order.said.has(_engaging(each))]


def _objections(battle: Battle, order: Move, side: Side) -> Iterator[Objection]:
    if battle.unit(order.unit).is_building:
        yield meaningless(f"{order.unit} is a building, and never moves.")
    if not battle.named(order.unit):
        yield meaningless(f"{order.unit} is out of play.")
    if battle.state.phase is not Phase.ACTIVATION:
        yield NOT_BEGUN
    manoeuvre = _manoeuvre(order)
    if manoeuvre.stays_put and (_enemies_met(battle, order) or order.said.has(LEAVES, CROSSES)):
        yield meaningless(f"{order.unit} stays put, so it neither enters nor leaves melee.")
    yield from manoeuvre.objections(battle, order.unit)


def _resolve(table: Table, battle: Battle, order: Move, side: Side) -> None:
    manoeuvre = _manoeuvre(order)
    table.announce(f"{manoeuvre.name}: {order.unit}")
    named, before = battle.named(order.unit), list(battle.state.reaches)
    entered = manoeuvre.resolve(table, battle, order.unit) or []
    moved = battle.unit(order.unit).models if manoeuvre in _NORMAL else named
    queue_hazards(table, battle, moved, entered)
    settle(table, battle)
    for enemy in _enemies_met(battle, order):
        if engaging := battle.named(order.unit):
            engagement.close_with(battle, engaging, enemy.models)
            table.result(f"{order.unit}: in melee range of {enemy.name}")
    if not (manoeuvre.stays_put or manoeuvre in (PUSHED, FALL)):
        react_to_move(table, battle, moved, before)


def _offer(unit: Unit, manoeuvre: Manoeuvre) -> Candidate:
    return Candidate(Move(unit=unit.name, action=manoeuvre.name), manoeuvre.name, unit.name)


def _candidates(battle: Battle, side: Side) -> Iterator[Offer]:
    for unit in battle.yet_to_activate(side):
        yield from (_offer(unit, each) for each in (STAND_UP, ADVANCE, RUN))
        if any(is_armed(model, Mode.RANGED) for model in unit.models):
            yield _offer(unit, AIM)
        if unit is battle.acting:
            yield _offer(unit, REPOSITION)
        bars = partial(bars_to_acting, battle, unit, _objections_to_running)
        yield LazyCandidates(unit.name, partial(_runs_into_melee, battle, unit), bars)


def _runs_into_melee(battle: Battle, unit: Unit) -> Iterator[Candidate]:
    for enemy in battle.on_table(unit.side.other):
        order = Move(unit=unit.name, action=RUN.name, with_=_engaging(enemy))
        yield Candidate(order, "Run into melee", unit.name, enemy.name)


def _objections_to_running(battle: Battle, unit: Unit) -> Iterable[Objection]:
    return RUN.objections(battle, unit.name)


def _prompts(battle: Battle, side: Side) -> Iterator[Candidate]:
    unit, activation = battle.acting, battle.state.activation
    if not (unit and activation and unit.side is side and activation.movement):
        return
    if any(ModelView(battle, model).best(MoveStat.REPOSITION) for model in unit.models):
        yield _offer(unit, REPOSITION)


def _words(battle: Battle, order: Move, field: str) -> Iterator[Named]:
    if field == "action":
        yield from (Named(each.name, aliases=each.aliases) for each in _MANOEUVRES.values())
        return
    yield from terrain_words(battle)
    yield from map(Named, (LEAVES, STAYS, CROSSES))
    if unit := battle.find(order.unit):
        yield from (Named(_engaging(enemy)) for enemy in battle.on_table(unit.side.other))


MOVE: Procedure[Battle, Move] = Procedure(
    Move, _candidates, _objections, _resolve, _prompts, _words
)
