"""Damage rolls: their numbers, which are pure, and then their dice."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.engine.rules.amounts import Value
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.table.overrides import replaceable
from bot.engine.table.rulings import Line
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.rules.situation import CALM, Situation
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackStat, AttackTrait
from bot.games.warmachine.schema.words.core import (
    CardStat,
    CoreTrait,
    DamageStat,
    DamageType,
    Topic,
)
from bot.games.warmachine.units import Model
from bot.wording import listed

BASE_DICE = 2


@dataclass(frozen=True)
class Blow:
    """Something that is about to make a damage roll."""

    label: str
    power: int
    victim: Model
    types: frozenset[DamageType] = frozenset()
    attacker: ModelView | None = None
    """Whose rules add to it. Fire and falls have nobody."""
    situation: Situation = CALM
    """As the victim sees it."""
    bonuses: tuple[Modifier, ...] = ()
    more_dice: tuple[Modifier, ...] = ()


@dataclass(frozen=True)
class DamagePlan:
    dice: Value
    """Without any boost."""
    power: Value
    armour: Value
    is_harmless: bool = False
    immunity: Origin | None = field(default=None, compare=False)
    discards: int = 0
    """How many of the lowest dice don't count."""
    set_damage: Modifier | None = None
    """It takes the place of the roll."""
    doubling: Origin | None = None
    least: Modifier | None = None
    most: Modifier | None = None

    def points_for(self, rolled: int) -> int:
        """The damage that a total of the dice comes to."""
        points = max(0, rolled + self.power.number - self.armour.number)
        points = max(
            points * 2 if self.doubling else points, self.least.amount if self.least else 0
        )
        return min(points, self.most.amount) if self.most else points


@dataclass(frozen=True)
class Hurt:
    """Damage that has been rolled and not yet taken, so that several rolls can land together."""

    victim: Model
    points: int
    attacker: Model | None = None
    attack: Attack | None = None
    """With the victim as its target. Collateral damage has an attacker, and no attack."""
    faces: tuple[int, ...] = ()


def plan_damage(battle: Battle, blow: Blow) -> DamagePlan:
    attacker, source = blow.attacker, battle.rules.cite(Topic.DAMAGE)
    own_types = {kind for kind in DamageType if attacker and attacker.trait(kind)}
    situation = blow.situation._replace(damage_types=blow.types | own_types)
    victim = ModelView(battle, blow.victim, situation)
    dice = Value.sum_of([Modifier(BASE_DICE, Origin("dice", source)), *blow.more_dice])
    power = Value.sum_of([Modifier(blow.power, Origin("POW", source)), *blow.bonuses])
    dice = dice.plus(victim.modifiers(DamageStat.DAMAGE_DICE_AGAINST))
    if attacker:
        dice = dice.plus(attacker.modifiers(AttackStat.DAMAGE_DICE))
        power = power.plus(attacker.modifiers(AttackStat.DAMAGE))
    if origin := victim.trait(CoreTrait.RESISTS):
        dice = dice.plus([Modifier(-1, origin)])
    immunity, most = victim.trait(CoreTrait.UNHARMED), victim.lowest(DamageStat.MOST_DAMAGE)
    plan = DamagePlan(dice, power, _armour(victim, attacker), bool(immunity), immunity, most=most)
    if attacker is None:
        return plan
    return replace(
        plan,
        discards=sum(each.amount for each in attacker.modifiers(AttackStat.DAMAGE_DISCARDS)),
        set_damage=attacker.lowest(AttackStat.SET_DAMAGE),
        doubling=attacker.trait(AttackTrait.DOUBLES_DAMAGE),
        least=attacker.best(AttackStat.LEAST_DAMAGE),
    )


def kept_dice(faces: Sequence[int], discards: int) -> list[int]:
    return sorted(faces)[max(0, discards) :]


@replaceable
def roll_damage(
    table: Table, battle: Battle, blow: Blow, plan: DamagePlan, boost: Origin | None = None
) -> Hurt:
    victim, attacker = blow.victim, blow.attacker.model if blow.attacker else None
    if plan.immunity:
        table.say(f"{victim.name}: unharmed, because of {plan.immunity.label}.")
        return Hurt(victim, 0, attacker)
    if instead := plan.set_damage:
        table.say(
            f"{victim.name}: {instead.amount} damage and no roll, for {instead.origin.label}."
        )
        return Hurt(victim, instead.amount, attacker)
    dice = plan.dice.plus([Modifier(1, boost)] if boost else [])
    if len(dice.parts) > 1:
        dice.explain(table, f"{blow.label}: damage dice")
    plan.power.explain(table, f"{blow.label}: POW")
    plan.armour.explain(table, f"{victim.name}: ARM")
    roller = attacker.side if attacker else battle.state.active
    roll = table.roll(roller, dice.number, f"{blow.label}: {'boosted ' if boost else ''}damage")
    return Hurt(victim, judge_damage(plan, roll, roll.faces), attacker, faces=tuple(roll.faces))


def judge_damage(plan: DamagePlan, roll: Line, faces: Sequence[int]) -> int:
    """Returns the damage, and writes it on the roll's line. `faces` are all of its dice."""
    rolled = sum(kept_dice(faces, plan.discards))
    total, points = rolled + plan.power.number, plan.points_for(rolled)
    roll.outcome = f"{total} against ARM {plan.armour.number}, {points or 'no'} damage"
    if plan.discards:
        roll.outcome = f"less the lowest, {roll.outcome}"
    if points != max(0, total - plan.armour.number):
        causes = [plan.doubling, *(each.origin for each in (plan.least, plan.most) if each)]
        roll.outcome += f" ({listed(each.label for each in causes if each)})"
    return points


def defending_value(victim: ModelView, stat: CardStat, attacker: ModelView | None) -> Value:
    """DEF or ARM, without the bonuses that the attacker ignores."""
    value = victim.value(stat)
    if attacker is None or not attacker.trait(AttackTrait.IGNORES_SPELLS):
        return value
    base, *others = value.parts
    kept = (part for part in others if part.amount < 0 or not victim.is_from_spell(part))
    return Value.sum_of([base, *kept])


def _armour(victim: ModelView, attacker: ModelView | None) -> Value:
    armour = defending_value(victim, CardStat.ARM, attacker)
    if attacker and attacker.trait(AttackTrait.IGNORES_SHIELDS):
        return armour
    # A shield that an option names is the model's own, so it counts once and not with each weapon.
    own = list(victim.modifiers(DamageStat.SHIELD))
    if own:
        armour = armour.plus(own)
    for weapon in victim.model.card.weapons:
        if weapon.rules:
            bearer = ModelView(victim.battle, victim.model, Situation(weapon=weapon))
            shields = bearer.modifiers(DamageStat.SHIELD)
            armour = armour.plus([each for each in shields if each not in own])
    return armour
