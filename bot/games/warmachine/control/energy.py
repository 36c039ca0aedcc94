"""Focus and fury. Casters and warjacks spend theirs; a warbeast is forced, and gains fury."""

from collections.abc import Iterator

from bot.engine.play.objections import Objection, against_rule
from bot.engine.rules.modifiers import Origin
from bot.engine.table.table import Table
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.effects import Trigger
from bot.games.warmachine.schema.steps import Gain
from bot.games.warmachine.schema.words.core import CardStat, CoreTrait, Event, Topic
from bot.games.warmachine.units import Model

IF_BACK_IN_RANGE = "If a move has brought it back, give that /move first, or use /adjust."


def noun_for(model: Model) -> str:
    return "fury" if model.type.uses_fury else "focus"


def most_energy(battle: Battle, model: Model) -> int:
    """What it may fill up to."""
    view = ModelView(battle, model)
    if model.type is ModelType.WARBEAST:
        # Any beast can be forced once, and its FURY is asked for before it matters.
        return view.value(CardStat.FURY).number if CardStat.FURY in model.card.stats else 1
    if view.trait(CoreTrait.POWERLESS):
        return 0
    if model.type is ModelType.WARJACK:
        return battle.settings.most_warjack_focus
    return view.value(CardStat.ARC).number


def affordable(battle: Battle, model: Model) -> int:
    """How many points it could spend, or be forced for, now."""
    if model.type is ModelType.WARBEAST and model.state.out_of_control:
        return 0
    return affordable_in_range(battle, model)


def affordable_in_range(battle: Battle, model: Model) -> int:
    """What it could afford if it were in control range."""
    if model.type is ModelType.WARBEAST:
        if ModelView(battle, model).trait(CoreTrait.POWERLESS):
            return 0
        return max(0, most_energy(battle, model) - model.state.energy)
    if not model.state.energy or ModelView(battle, model).trait(CoreTrait.POWERLESS):
        return 0
    return model.state.energy


def objections_to_paying(
    battle: Battle, model: Model, purpose: str, cost: int = 1
) -> Iterator[Objection]:
    """`purpose` follows "to": `run`."""
    is_too_far = model.type is ModelType.WARBEAST and model.is_out_of_range
    if not cost or (not is_too_far and affordable_in_range(battle, model) >= cost):
        return
    if cost == model.state.energy + 1 and _may_gain_by_activating(battle, model):
        return
    source = battle.rules.cite(Topic.FURY if model.type.uses_fury else Topic.FOCUS)
    if origin := ModelView(battle, model).trait(CoreTrait.POWERLESS):
        text = f"{model.name} can't pay to {purpose}, because of {origin.label}."
        yield against_rule(text, origin.source or source)
    elif model.type is not ModelType.WARBEAST:
        needed = f"{cost} {noun_for(model)}"
        text = f"{model.name} needs {needed} to {purpose}, and has {model.state.energy}."
        yield against_rule(text, source)
    elif is_too_far:
        text = f"{model.name} is out of control range, so it can't be forced to {purpose}."
        yield against_rule(text, source, IF_BACK_IN_RANGE)
    else:
        yield against_rule(f"{model.name} has too much fury to be forced to {purpose}.", source)


def _may_gain_by_activating(battle: Battle, model: Model) -> bool:
    """If it doesn't after all, the order stops when it is judged again."""
    key = Trigger, Event.ACTIVATION_START
    if battle.acting is model.unit or model.type.uses_fury or not battle.may_have(model, key):
        return False
    view = ModelView(battle, model)
    steps = (step for trigger, _ in view.in_force(*key) for step in trigger.do)
    return any(isinstance(each, Gain) for each in steps) and not view.trait(CoreTrait.POWERLESS)


def pay(table: Table, model: Model, purpose: str, cost: int = 1) -> None:
    state = model.state
    if model.type is ModelType.WARBEAST:
        state.energy += cost
        table.say(f"{model.name} is forced to {purpose}, and has {state.energy} fury.")
    else:
        state.energy = max(0, state.energy - cost)
        table.say(f"{model.name} pays {cost} {noun_for(model)} to {purpose}: {state.energy} left.")


def gain(battle: Battle, model: Model, points: int) -> int:
    """Returns what it had room for."""
    gained = max(0, min(points, most_energy(battle, model) - model.state.energy))
    model.state.energy += gained
    return gained


def bar_to_holding(battle: Battle, model: Model) -> Origin | None:
    """A beast with a crippled Spirit keeps its fury, so that it can still be leeched."""
    if model.type is ModelType.WARBEAST:
        controller = battle.controller_of(model)
        if controller is None or not controller.is_gone:
            return None
    return ModelView(battle, model).trait(CoreTrait.POWERLESS)


def drain_the_powerless(battle: Battle) -> None:
    for model in battle.models:
        if model.state.energy and bar_to_holding(battle, model):
            model.state.energy = 0
