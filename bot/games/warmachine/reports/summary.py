"""The game at a glance: each side's units, with their focus, fury and conditions."""

from collections.abc import Iterable, Iterator

from bot.engine.names import Named
from bot.engine.reports.reports import Readiness, SideStatus, Summary, UnitStatus
from bot.engine.sides import Side
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.damage import grids
from bot.games.warmachine.magic.command_cards import unplayed
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.scenario.countdown import tokens_left
from bot.games.warmachine.scenario.scoring import has_scenario
from bot.games.warmachine.schema.words.core import CoreTrait
from bot.games.warmachine.units import Model, Unit
from bot.wording import counted, listed


def unit_names(units: Iterable[Unit]) -> list[Named]:
    return [Named(unit.name, strength_of(unit), unit.side) for unit in units]


def names(battle: Battle) -> list[Named]:
    """Every unit and building, and then every trooper."""
    troopers = (model for model in battle.models if model.state.tag)
    return unit_names(battle.units) + [
        Named(each.name, boxes_of(each), each.side, part_of=each.unit.name) for each in troopers
    ]


def summary(battle: Battle) -> Summary:
    notes = [_building_note(battle, model) for model in battle.models if model.is_building]
    if holders := battle.state.holders:
        notes.append(" · ".join(f"{name}: {side.label}" for name, side in holders.items()))
    tokens = tokens_left(battle) if battle.settings.countdown else battle.state.tokens
    if tokens:
        notes.append("Tokens: " + " · ".join(f"{name} {count}" for name, count in tokens.items()))
    return Summary({side: _side_status(battle, side) for side in Side}, tuple(notes))


def strength_of(unit: Unit) -> str:
    if len(unit.all_models) == 1 or unit.is_gone:
        return boxes_of(unit.all_models[0])
    return f"{len(unit.models)}/{len(unit.all_models)}"


def boxes_of(model: Model) -> str:
    state, card = model.state, model.card
    if state.fate:
        return state.fate
    if card.lacks_boxes:
        return "unhurt"
    boxes = card.all_boxes
    return f"{boxes - state.damage}/{counted(boxes, 'box', 'boxes')}"


def notes_on(battle: Battle, model: Model) -> Iterator[str]:
    """All that is worth knowing of one model, but for its damage."""
    state, controller = model.state, battle.controller_of(model)
    if state.energy or model.type.is_caster:
        yield f"{state.energy} {energy.noun_for(model)}"
    if controller and controller.is_gone:
        yield "wild" if model.type is ModelType.WARBEAST else "inert"
    elif state.out_of_control:
        yield "out of control range"
    if state.used_feat:
        yield "feat used"
    yield from battle.counter_labels(state)
    yield from (f"{name} used" for name in state.spent_rules)
    if extra := state.deeds and len(state.deeds.extra_attacks):
        yield counted(extra, "additional attack")
    if crippled := grids.crippled(model):
        yield f"{listed(grids.system_name(model, each) for each in crippled)} crippled"
    yield from (each.name for each in battle.lasting_on(model))
    if state.room:
        yield f"in {battle.models[state.room.building].name}"
    if enemies := battle.opponents_of(model):
        yield f"in melee with {listed(dict.fromkeys(each.unit.name for each in enemies))}"


def unit_status(battle: Battle, unit: Unit) -> UnitStatus:
    conditions = tuple(_unit_conditions(battle, unit))
    return UnitStatus(unit.name, strength_of(unit), conditions, _readiness(battle, unit))


def _unit_conditions(battle: Battle, unit: Unit) -> Iterator[str]:
    if unit.state.in_reserve:
        yield "in ambush"
    bearers: dict[str, list[Model]] = {}
    for model in unit.models:
        if model.state.damage and model.state.tag:
            yield f"{model.state.tag} at {boxes_of(model)}"
        for condition in notes_on(battle, model):
            bearers.setdefault(condition, []).append(model)
    for condition, models in bearers.items():
        tags = " ".join(model.state.tag for model in models)
        yield condition if models == unit.models else f"{condition} ({tags})"


def _readiness(battle: Battle, unit: Unit) -> Readiness:
    if unit.is_gone:
        return Readiness.LOST
    if unit.state.in_reserve:
        return Readiness.AWAY
    if battle.acting is unit:
        return Readiness.ACTING
    is_waiting = unit.side is not battle.state.active
    if is_waiting or ModelView(battle, unit.models[0]).trait(CoreTrait.NEVER_ACTIVATES):
        return Readiness.IDLE
    return Readiness.DONE if unit.state.activated else Readiness.READY


def _side_status(battle: Battle, side: Side) -> SideStatus:
    own = battle.state.sides[side]
    units = [unit for unit in battle.units if unit.side is side]
    cards = unplayed(battle, side)
    return SideStatus(
        counted(own.points, "point") if has_scenario(battle) or own.points else "",
        (*([counted(len(cards), "command card")] if cards else []), *battle.counter_labels(own)),
        tuple(unit_status(battle, unit) for unit in units if not unit.is_building),
    )


def _building_note(battle: Battle, building: Model) -> str:
    inside = dict.fromkeys(model.unit.name for model in battle.occupants_of(building))
    return f"{building.name}: {boxes_of(building)}" + (f", holding {listed(inside)}" * bool(inside))
