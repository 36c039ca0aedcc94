"""The Maintenance Phase."""

from bot.engine.table.table import Table
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.attacks.free_attacks import take_free_attacks
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.control.afflictions import afflictions, rid
from bot.games.warmachine.magic.command_cards import offer_maintenance_cards
from bot.games.warmachine.rules.steps import trigger
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.schema.words.core import Event
from bot.games.warmachine.units import Model


def maintain(table: Table, battle: Battle) -> None:
    models = battle.models_of(battle.state.active)
    for model in models:
        if model.type is ModelType.WARJACK:
            model.state.energy = 0
        elif model.type.is_caster:
            model.state.energy = min(model.state.energy, energy.most_energy(battle, model))
    offer_maintenance_cards(table, battle)
    for model in models:
        if not model.is_gone:
            resolve_effects(table, battle, model)
            take_free_attacks(table, battle)


def resolve_effects(table: Table, battle: Battle, model: Model) -> None:
    for lasting in afflictions(battle, model, ControlTrait.CONTINUOUS):
        roll = table.roll(model.side, 1, f"{model.name}: {lasting.name}")
        has_ended = roll.faces[0] <= battle.settings.continuous_expiry
        roll.outcome = "ends" if has_ended else "goes on"
        if has_ended:
            rid(battle, model, lasting)
            table.result(f"{model.name}: {lasting.name} ends")
    trigger(table, ModelView(battle, model), Event.MAINTENANCE)
