"""Headbutts and throws: the power attacks that are a Combat Action alone."""

from collections.abc import Iterator

from bot.engine.play.objections import Objection, against_rule
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.blows import roll_impact
from bot.games.warmachine.attacks.hurling import hurl
from bot.games.warmachine.attacks.legality import objections_to_position
from bot.games.warmachine.attacks.strike import finish_attack
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement.before_attacking import settle_movement
from bot.games.warmachine.power_attacks import common
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.schema.words.core import Topic
from bot.games.warmachine.schema.words.movement import PowerAttack
from bot.games.warmachine.turns.activation import activate
from bot.games.warmachine.units import Model


def objections_to_grappling(
    battle: Battle, model: Model, kind: PowerAttack, target: Model
) -> Iterator[Objection]:
    are_known = not (model.card.is_base_assumed or target.card.is_base_assumed)
    if are_known and target.card.base > model.card.base:
        text = f"{target.name} has the larger base, so {model.name} can't {kind} it."
        yield against_rule(text, battle.rules.cite(Topic.POWER_ATTACKS))
    yield from common.objections_to_power_attack(battle, model, kind, target)
    yield from objections_to_position(battle, common.power_attack(battle, model, kind, target))


def grapple(table: Table, battle: Battle, model: Model, kind: PowerAttack, target: Model) -> None:
    activate(table, battle, model.unit)
    settle_movement(table, battle, model.unit, aims=False)
    common.pay_for(table, battle, model, kind)
    attack, hurts = common.power_attack(battle, model, kind, target), []
    table.remind(f'{target.name} must be within {attack.weapon.range}" of {model.name}.')
    if is_hit := common.try_to_hit(table, battle, attack):
        if kind is PowerAttack.THROW:
            hurts = hurl(table, battle, attack, kind)
        else:
            statuses.knock_down(table, battle, target)
            hurts = [roll_impact(table, battle, attack)]
    finish_attack(table, battle, [attack.with_outcome(is_hit)], hurts)
