"""One unit's activation. An order for a unit begins it, and one for the next unit ends it."""

from collections.abc import Iterator, Sequence

from bot.engine.play.objections import Objection, against_rule, meaningless, out_of_sequence
from bot.engine.rules.bearers import Limit
from bot.engine.rules.modifiers import Origin
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.rules.situation import CALM, Situation
from bot.games.warmachine.rules.steps import trigger
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.vocabulary import Trait
from bot.games.warmachine.schema.words.core import CoreTrait, Event, Topic, Until
from bot.games.warmachine.state import EMPTY_RECORD, Activation, Phase
from bot.games.warmachine.units import Model, Unit

NOT_BEGUN = meaningless("The game has not begun. Press “What can I do?”.")


def objections_to_acting(battle: Battle, name: str) -> Sequence[Objection]:
    """Why this unit, or this trooper, can't do anything now."""
    unit, state = battle.unit(name), battle.state
    if unit.is_building:
        return [meaningless(f"{name} is a building, and does nothing.")]
    if not battle.named(name):
        return [meaningless(f"{name} is out of play.")]
    if state.phase is not Phase.ACTIVATION:
        return [NOT_BEGUN]
    source, found = battle.rules.cite(Topic.ACTIVATION), []
    if unit.state.in_reserve:
        found.append(against_rule(f"{unit.name} is not on the table yet.", source))
    if unit.side is not state.active:
        found.append(others_turn(battle))
    elif unit.state.activated:
        found.append(out_of_sequence(f"{unit.name} has already activated in this turn.", source))
    if origin := ModelView(battle, unit.models[0]).trait(CoreTrait.NEVER_ACTIVATES):
        found.append(forbidden_by(battle, origin, f"{unit.name} can't activate"))
    return found


def others_turn(battle: Battle) -> Objection:
    text = f"It is {battle.state.active.label}'s turn."
    return out_of_sequence(text, battle.rules.cite(Topic.TURN))


def forbidden_by(battle: Battle, origin: Origin, text: str) -> Objection:
    source = origin.source or battle.rules.cite(Topic.ACTIVATION)
    return against_rule(f"{text}, because of {origin.label}.", source)


def bans(
    battle: Battle, model: Model, what: str, *traits: Trait, situation: Situation = CALM
) -> Iterator[Objection]:
    """The first of these traits that it has. `what` follows "can't": `cast`."""
    view = ModelView(battle, model, situation)
    if origin := next(filter(None, map(view.trait, traits)), None):
        yield forbidden_by(battle, origin, f"{model.name} can't {what}")


def activate(table: Table, battle: Battle, unit: Unit) -> Activation:
    state, recheck = battle.state, battle.on_activating.pop(unit, None)
    if state.activation is None or state.activation.unit != unit.id:
        end_activation(table, battle)
        unit.state.activated = False
        state.activation = Activation(unit=unit.id)
        control_range.note_move(table, battle, unit)
        battle.unit_may_have_moved(unit)
        for model in unit.models:
            trigger(table, ModelView(battle, model), Event.ACTIVATION_START)
    elif recheck and state.activation.movement is None:
        # An advance needs no order, so it may have come between any two.
        battle.unit_may_have_moved(unit)
    if recheck:
        recheck()
    return state.activation


def end_activation(table: Table, battle: Battle) -> None:
    unit = battle.acting
    if unit is None:
        return
    if battle.state.activation and battle.state.activation.movement is None:
        battle.unit_may_have_moved(unit)
    for model in unit.models:
        trigger(table, ModelView(battle, model), Event.ACTIVATION_END)
    statuses.end_lasting(battle, lambda each: each.until in (Until.ATTACK, Until.ACTIVATION))
    battle.renew(Limit.ACTIVATION)
    for model in unit.all_models:
        model.record = EMPTY_RECORD
    unit.state.activated, battle.state.activation = True, None
