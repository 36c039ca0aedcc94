"""What every kind of Normal Movement shares: who moves, whether it may, and setting off."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.engine.play.objections import Objection, against_rule, out_of_sequence
from bot.engine.queries.changes import Motion
from bot.engine.queries.distances import UNMEASURED, Span
from bot.engine.queries.pieces import Piece
from bot.engine.queries.types import Distance
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode
from bot.games.warmachine.attacks.legality import is_armed
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.buildings.leaving import step_outside
from bot.games.warmachine.control import control_range, energy
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.movement.disengaging import disengage
from bot.games.warmachine.movement.displacing import Entered, displace
from bot.games.warmachine.movement.distance import allow_normal_move
from bot.games.warmachine.movement.standing import held_by, is_down, stand_up
from bot.games.warmachine.rules.situation import of_move
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.core import Moment, Topic
from bot.games.warmachine.schema.words.movement import MoveStat, MoveTrait
from bot.games.warmachine.state import Movement
from bot.games.warmachine.turns.activation import activate, bans, forbidden_by
from bot.games.warmachine.turns.forfeits import lose_action
from bot.games.warmachine.units import Model, Unit

_MOTIONS = {Movement.CHARGE: Motion.CHARGE, Movement.SLAM: Motion.CHARGE}


class Advance(NamedTuple):
    """Normal Movement that has been paid for."""

    mover: Model
    movement: Movement
    inches: int | None
    """How far it may go. None if its card lacks SPD."""
    words: str
    """The same for players: `9"`, or `SPD+3"`."""
    toward: Piece | None
    gap: Span
    """How far it starts from what it goes toward."""


def mover_of(battle: Battle, name: str) -> Model:
    """The trooper that is named, or else the one that is freest to move."""

    def hindrances(model: Model) -> tuple[bool, ...]:
        is_held, is_engaged = bool(held_by(battle, model)), bool(battle.engagers_of(model))
        has_forfeited, is_unarmed = (
            bool(model.record.lost_movement),
            not is_armed(model, Mode.MELEE),
        )
        return is_held, has_forfeited, is_down(battle, model), is_engaged, is_unarmed

    first, *others = battle.named(name)
    return min(first, *others, key=hindrances) if others else first


def movement_of(battle: Battle, unit: Unit) -> Movement | None:
    """What it has done with its Normal Movement in the activation that is under way."""
    activation = battle.state.activation
    return activation.movement if activation and activation.unit == unit.id else None


def objections_to_moving_again(battle: Battle, unit: Unit) -> Iterator[Objection]:
    if movement_of(battle, unit):
        text = f"{unit.name} is past its Normal Movement."
        advice = "A move comes before any attack. /undo takes an order back."
        yield out_of_sequence(text, battle.rules.cite(Topic.ACTIVATION), advice)


def objections_to_moving(battle: Battle, mover: Model, movement: Movement) -> Iterator[Objection]:
    """The objections to an advance, run, charge, slam or trample."""
    if not (movement is Movement.ADVANCE and _may_advance_late(battle, mover)):
        yield from objections_to_moving_again(battle, mover.unit)
    if origin := held_by(battle, mover):
        yield forbidden_by(battle, origin, f"{mover.name} can't advance")
    source, cannot = battle.rules.cite(Topic.MOVEMENT), f"so it can't {movement}."
    if mover.record.lost_movement:
        yield against_rule(f"{mover.name} {mover.record.lost_movement}, {cannot}", source)
    if movement is Movement.ADVANCE:
        return
    yield from bans(battle, mover, movement, MoveTrait.CANNOT_RUSH, situation=of_move(movement))
    if is_down(battle, mover):
        yield against_rule(f"{mover.name} must stand up first, {cannot}", source)
    if mover.record.lost_action:
        yield against_rule(f"{mover.name} {mover.record.lost_action}, {cannot}", source)
    if (engagers := battle.engagers_of(mover)) and movement is not Movement.TRAMPLE:
        text = f"{mover.name} is engaged by {engagers[0].name}, {cannot}"
        yield against_rule(text, source, "If it isn't engaged, correct that with /adjust.")
    if _has_a_price(battle, mover, movement) and not _marshal_range(battle, mover):
        yield from _objections_to_the_price(battle, mover, movement)


def _may_advance_late(battle: Battle, mover: Model) -> bool:
    """An attack with no move before it is taken to follow an advance, which it may yet make."""
    activation = battle.state.activation
    if activation is None or activation.has_moved:
        return False
    is_open = movement_of(battle, mover.unit) is Movement.ADVANCE
    return is_open and bool(ModelView(battle, mover).trait(MoveTrait.ADVANCES_AFTER_ACTING))


def _objections_to_the_price(
    battle: Battle, mover: Model, movement: Movement
) -> Iterator[Objection]:
    marshal = battle.controller_of(mover)
    is_marshalled = marshal and not marshal.is_gone and not marshal.type.is_caster
    for objection in energy.objections_to_paying(battle, mover, movement):
        if is_marshalled and mover.is_out_of_range:
            advice = "It was last out of its marshal's range. If it is back, use /adjust."
            yield replace(objection, advice=advice)
        else:
            yield objection


def begin(table: Table, battle: Battle, unit: Unit, movement: Movement) -> None:
    activation = activate(table, battle, unit)
    activation.movement, activation.has_moved = movement, True
    for model in unit.models:
        if model.record.aimed:
            model.record = replace(model.record, aimed=False)


def set_off(
    table: Table, battle: Battle, mover: Model, movement: Movement, toward: Piece | None = None
) -> Advance:
    """Stand, pay and find how far it may go. `make_move` then moves it."""
    unit = mover.unit
    begin(table, battle, unit, movement)
    step_outside(table, battle, unit)
    stand_up(table, battle, unit.models, mover)
    _pay(table, battle, mover, movement)
    inches, words = allow_normal_move(table, battle, mover, movement, toward)
    gap = table.known.distance(Distance(mover.piece, toward)) if toward else UNMEASURED
    return Advance(mover, movement, inches, words, toward, gap)


def make_move(table: Table, battle: Battle, advance: Advance) -> Entered:
    """The mover goes, the rest of its unit is placed by it, and any of them may leave melee."""
    mover, movement = advance.mover, advance.movement
    motion = _MOTIONS.get(movement, Motion.MOVE)
    entered = displace(table, battle, mover, motion, advance.inches, advance.toward)
    placed = [model for model in mover.unit.models if model is not mover]
    if placed:
        battle.remind(table, Moment.UNIT_MOVE)
    for model in placed:
        displace(table, battle, model, Motion.PLACE, toward=mover.piece)
        if origin := held_by(battle, model):
            lose_action(model, f"was placed in spite of {origin.label}")
            table.result(f"{model.name}: is placed, and loses its Combat Action")
    if movement is not Movement.ADVANCE:
        engagement.part(battle, mover)
    disengage(table, battle, mover, placed, is_free=movement is Movement.RUN)
    return entered


def cut_short(battle: Battle, unit: Unit, why: str) -> None:
    """The activation is over, but stays on record so that a refusal can say why: `ran`."""
    for model in unit.models:
        model.record = replace(model.record, lost_action=why)
    if battle.state.activation:
        battle.state.activation.cut_short = why


def _pay(table: Table, battle: Battle, mover: Model, movement: Movement) -> None:
    if not _has_a_price(battle, mover, movement):
        return
    if inches := _marshal_range(battle, mover):
        table.remind(f'It is free to {movement} only within {inches}" of its marshal.')
    else:
        control_range.pay_or_force(table, battle, mover, movement)


def _marshal_range(battle: Battle, mover: Model) -> int:
    """Its marshal's range, or 0 if it has no marshal or is known to be too far from it."""
    marshal = battle.controller_of(mover)
    if marshal is None or marshal.is_gone or mover.is_out_of_range:
        return 0
    inches = ModelView(battle, marshal).best(MoveStat.MARSHAL_RANGE)
    return inches.amount if inches else 0


def _has_a_price(battle: Battle, mover: Model, movement: Movement) -> bool:
    """A slam or a trample is paid for as a power attack."""
    if movement not in (Movement.RUN, Movement.CHARGE) or not mover.type.is_cohort:
        return False
    return not ModelView(battle, mover, of_move(movement)).trait(MoveTrait.RUSHES_FREE)
