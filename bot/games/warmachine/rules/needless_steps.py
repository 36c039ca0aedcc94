"""Whether a step would change anything, so that nobody is asked about one that wouldn't."""

from typing import Any

from bot.engine.rules.bearers import is_spent
from bot.engine.rules.steps import Step
from bot.games.warmachine.control import energy
from bot.games.warmachine.control.afflictions import all_afflictions
from bot.games.warmachine.damage.events import has_room
from bot.games.warmachine.rules import aiming
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema import steps as schema
from bot.games.warmachine.schema.aim_steps import Pick
from bot.games.warmachine.schema.effects import FreeAttack
from bot.games.warmachine.schema.words.core import CoreTrait
from bot.games.warmachine.units import Model


def could_change(user: ModelView, step: Step[Any], model: Model, rule_name: str) -> bool:
    battle = user.battle
    match step:
        case schema.Heal():
            is_barred = ModelView(battle, model).trait(CoreTrait.CANNOT_HEAL)
            return bool(model.state.damage) and not is_barred
        case schema.Gain():
            return step.beyond_limit or model.state.energy < energy.most_energy(battle, model)
        case schema.Lose():
            return bool(model.state.energy)
        case schema.Collect():
            return has_room(battle, user.model, step)
        case schema.Revive():
            return bool(model.unit.destroyed_grunts)
        case schema.Shake():
            return bool(all_afflictions(battle, model))
        case FreeAttack():
            is_helpless = ModelView(battle, model).trait(CoreTrait.HELPLESS)
            return not (is_helpless or is_spent(model, rule_name))
        case Pick():
            return bool(aiming.pickable(user, step))
    return True
