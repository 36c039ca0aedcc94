"""When a model may do what costs it neither its movement nor its action, and what is a ★Action."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.play.objections import Objection, against_rule
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode
from bot.games.warmachine.attacks.legality import use_extra_attack
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement.before_attacking import settle_movement
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.schema.words.core import Topic
from bot.games.warmachine.schema.words.magic import MagicTrait
from bot.games.warmachine.turns.activation import bans, objections_to_acting
from bot.games.warmachine.units import Model


def objections_at_any_time(battle: Battle, name: str) -> Iterator[Objection]:
    yield from objections_to_acting(battle, name)
    activation = battle.state.activation
    if activation and battle.acting is battle.unit(name) and activation.cut_short:
        text = f"{name} {activation.cut_short}, which ends its activation."
        yield against_rule(text, battle.rules.cite(Topic.ANY_TIME))


def objections_to_special_action(
    battle: Battle, model: Model, *, is_attack: bool = False
) -> Iterator[Objection]:
    source, record = battle.rules.cite(Topic.COMBAT_ACTION), model.record
    has_another = Mode.ARCANE in record.extra_attacks
    if record.lost_action:
        yield against_rule(
            f"{model.name} {record.lost_action}, so it has no Combat Action.", source
        )
    elif (record.special_action or record.modes) and not has_another:
        yield against_rule(f"{model.name} has used its Combat Action.", source)
    elif record.must_fight and not has_another:
        yield against_rule(f"{model.name} charged, so it must attack in melee.", source)
    if is_attack:
        yield from bans(battle, model, "make a ★Attack", AttackTrait.NO_SPECIAL_ATTACKS)
    else:
        yield from bans(battle, model, "make a ★Action", MagicTrait.NO_SPECIAL_ACTIONS)


def take_special_action(table: Table, battle: Battle, model: Model) -> None:
    settle_movement(table, battle, model.unit, aims=False)
    if Mode.ARCANE in model.record.extra_attacks:
        use_extra_attack(model, Mode.ARCANE)
        return
    model.record = replace(model.record, special_action=True)
    table.say(f"{model.name} uses its Combat Action.")
