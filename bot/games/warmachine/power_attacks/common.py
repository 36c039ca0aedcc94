"""What every power attack shares: its price, its POW and its attack roll."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.play.objections import Objection, against_rule, meaningless
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.attacks import legality
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.boosts import AttackBoost
from bot.games.warmachine.attacks.form import fill_card
from bot.games.warmachine.attacks.hurling import power_attack_pow
from bot.games.warmachine.attacks.strike import roll_to_hit
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range, energy
from bot.games.warmachine.damage import grids
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.movement.normal import movement_of
from bot.games.warmachine.rules.situation import CALM, Situation, of_move
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackCheck, AttackTrait
from bot.games.warmachine.schema.words.core import CoreTrait, Topic
from bot.games.warmachine.schema.words.movement import MoveStat, MoveTrait, PowerAttack
from bot.games.warmachine.state import Movement
from bot.games.warmachine.turns.activation import bans
from bot.games.warmachine.units import Model


def knows(battle: Battle, model: Model, kind: PowerAttack) -> bool:
    """A Cohort whose card is missing is taken at its player's word."""
    if model.card.is_stub and model.type.is_cohort:
        return True
    if kind is PowerAttack.THROW:
        return bool(_throwing_weapons(battle, model))
    return bool(ModelView(battle, model).trait(kind))


def reach_of(battle: Battle, model: Model) -> int:
    reach = ModelView(battle, model).best(MoveStat.POWER_REACH)
    return reach.amount if reach else 1


def power_attack(battle: Battle, model: Model, kind: PowerAttack, target: Model) -> Attack:
    """A throw depends on its weapon's location, but has none of that weapon's rules."""
    settings = battle.settings
    arms = _throwing_weapons(battle, model) if kind is PowerAttack.THROW else []
    weapon = Weapon(
        name=kind.capitalize(),
        mode=Mode.MELEE,
        range=arms[0].range if arms else reach_of(battle, model),
        power=power_attack_pow(battle, model, target),
        location=arms[0].location if arms else "",
    )
    slam = [AttackCheck.SLAM] if kind is PowerAttack.SLAM else []
    attack = Attack(model, weapon, target, frozenset([AttackCheck.POWER_ATTACK, *slam]))
    if kind is PowerAttack.SLAM and target.card.base > model.card.base:
        origin = Origin("larger target", battle.rules.cite(Topic.POWER_ATTACKS))
        return attack._replace(to_hit=(Modifier(-settings.slam_larger_penalty, origin),))
    return attack


def objections_to_power_attack(
    battle: Battle, model: Model, kind: PowerAttack, target: Model | None
) -> Iterator[Objection]:
    source, record = battle.rules.cite(Topic.POWER_ATTACKS), model.record
    if target and target.unit is model.unit:
        yield meaningless(f"{model.name} can't {kind} itself.")
    if not knows(battle, model, kind):
        yield against_rule(f"{model.name} has no rule that lets it {kind}.", source)
    yield from bans(battle, model, "attack", CoreTrait.HELPLESS)
    yield from bans(battle, model, kind, AttackTrait.NO_SPECIAL_ATTACKS)
    if record.lost_action:
        yield against_rule(f"{model.name} {record.lost_action}, so it can't {kind}.", source)
    elif not _is_extra(battle, model, kind):
        if movement_of(battle, model.unit) is Movement.CHARGE:
            yield against_rule(f"{model.name} charged, so it can't make a power attack.", source)
        elif record.modes or record.special_action:
            yield against_rule(f"{model.name} has already used its Combat Action.", source)
    if _must_pay(battle, model, kind):
        yield from energy.objections_to_paying(battle, model, kind)
    if target:
        yield from legality.objections_to_target(battle, power_attack(battle, model, kind, target))


def pay_for(table: Table, battle: Battle, model: Model, kind: PowerAttack) -> None:
    """Pay for a power attack, in place of the initial attacks. Melee attacks may be bought."""
    if not _is_extra(battle, model, kind):
        model.record = replace(model.record, special_action=True, modes=(Mode.MELEE,))
    if _must_pay(battle, model, kind):
        control_range.pay_or_force(table, battle, model, kind)


def try_to_hit(table: Table, battle: Battle, attack: Attack) -> bool:
    engagement.come_to_blows(battle, attack.attacker, attack.target)
    card = fill_card(table, battle, [attack])
    boost = card.boost is not AttackBoost.NONE
    hits = roll_to_hit(table, battle, attack, card.sighting, boost=boost).is_hit
    table.result("Hit" if hits else "Miss")
    return hits


def _is_extra(battle: Battle, model: Model, kind: PowerAttack) -> bool:
    is_grapple = kind in (PowerAttack.HEADBUTT, PowerAttack.THROW)
    return is_grapple and bool(ModelView(battle, model).trait(MoveTrait.EXTRA_POWER_ATTACK))


def _must_pay(battle: Battle, model: Model, kind: PowerAttack) -> bool:
    if not (model.type.is_cohort or model.type.is_caster):
        return False
    situation = of_move(Movement.SLAM) if kind is PowerAttack.SLAM else CALM
    return not ModelView(battle, model, situation).trait(MoveTrait.FREE_POWER_ATTACK)


def _throwing_weapons(battle: Battle, model: Model) -> list[Weapon]:
    """The weapons that can throw, any that are crippled last."""
    weapons = legality.weapons_of(model, Mode.MELEE).values()
    views = {each: ModelView(battle, model, Situation(weapon=each)) for each in weapons}
    able = (weapon for weapon, view in views.items() if view.trait(PowerAttack.THROW))
    return sorted(able, key=lambda weapon: weapon.location in grids.crippled(model))
