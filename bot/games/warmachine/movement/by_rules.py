"""The pushes, advances and placements that a rule's steps bring about."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.queries.changes import Displacement, Motion
from bot.engine.rules.amounts import Value
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.rules.written_amounts import Written
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.movement.disengaging import disengage
from bot.games.warmachine.movement.displacing import Entered, carry_along, queue_hazards
from bot.games.warmachine.movement.distance import slowed
from bot.games.warmachine.movement.standing import held_by
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.steps import Advance, Follow, Place, Pull, Push
from bot.games.warmachine.schema.words.core import CoreTrait
from bot.games.warmachine.schema.words.movement import MoveTrait
from bot.games.warmachine.units import Model, names_of
from bot.wording import listed

MoveStep = Push | Pull | Advance | Place | Follow

_MOTIONS = {
    Push: Motion.PUSH,
    Pull: Motion.PUSH,
    Advance: Motion.MOVE,
    Place: Motion.PLACE,
    Follow: Motion.MOVE,
}
BARS: dict[Motion, tuple[MoveTrait | CoreTrait, ...]] = {
    Motion.PUSH: (MoveTrait.IMMOBILE, MoveTrait.IMMOVABLE, MoveTrait.CANNOT_BE_PUSHED),
    Motion.PLACE: (MoveTrait.IMMOBILE, MoveTrait.NORMAL_MOVEMENT_ONLY, MoveTrait.CANNOT_BE_PLACED),
    Motion.MOVE: (CoreTrait.HELPLESS, MoveTrait.NORMAL_MOVEMENT_ONLY),
}


def inches_in(step: MoveStep) -> Written | None:
    if isinstance(step, Follow):
        return None
    if isinstance(step, Pull):
        return step.at_most
    if isinstance(step, Push):
        return step.push
    return step.advance if isinstance(step, Advance) else step.place


def _goes_toward(step: MoveStep) -> bool:
    return isinstance(step, Pull | Follow) or (isinstance(step, Advance) and step.toward)


def can_move(battle: Battle, model: Model, step: MoveStep, other: Model | None) -> bool:
    """`other` is the model that the move's direction is taken from."""
    motion = _MOTIONS[type(step)]
    if not model.is_on_table or model.state.room or (_goes_toward(step) and other is None):
        return False
    if motion is Motion.MOVE and held_by(battle, model):
        return False
    return not any(map(ModelView(battle, model).trait, BARS[motion]))


def move(
    table: Table,
    battle: Battle,
    models: Sequence[Model],
    step: MoveStep,
    other: Model | None,
    inches: int | None,
    origin: Origin,
) -> None:
    """The models are of one unit. Any hazards that they enter are left on `battle.due`."""
    model, *mates = models
    motion, toward = _MOTIONS[type(step)], other if _goes_toward(step) else None
    ahead = toward.piece if toward else None
    behind = other.piece if other and isinstance(step, Push) else None
    # The order's `with` is about its own move.
    with table.prefill.without_hints():
        if motion is Motion.MOVE and inches:
            in_the_open = Value.sum_of([Modifier(inches, origin)])
            inches = slowed(table, ModelView(battle, model), in_the_open, ahead).number
        change = Displacement(model.piece, motion, inches, motion is Motion.PUSH, ahead, behind)
        table.result(f"{listed(names_of(models))}: {_in_words(change)} ({origin.label})")
        entered: Entered = []
        for each in models:
            entered += carry_along(table, battle, each, replace(change, piece=each.piece))
        if table.battlefield or mates or engagement.enemies_near(battle, model) != [toward]:
            disengage(table, battle, model, mates, is_free=True)
        queue_hazards(table, battle, list(models), entered)


def _in_words(change: Displacement) -> str:
    way = f" straight toward {change.toward}" if change.toward else ""
    if change.motion is Motion.PLACE:
        return f'may be placed within {change.inches}"'
    if change.motion is Motion.MOVE and change.inches is None:
        return f"may advance{way}, as far as that was moved"
    if change.motion is Motion.MOVE:
        return f'may advance {change.inches}"{way}'
    if change.inches is None:
        return f"is pushed{way}, until it meets something"
    away = f" away from {change.away_from}" if change.away_from else ""
    return f'is pushed {change.inches}"{away}{way}'
