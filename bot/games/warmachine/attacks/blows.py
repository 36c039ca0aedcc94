"""An attack's damage roll, with its boost and its re-roll."""

from dataclasses import replace

from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.table.overrides import replaceable
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.abilities import rerolls
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.boosts import boosts_afterwards, choose_damage_boost
from bot.games.warmachine.attacks.plan import direct_blow
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage.rolls import (
    Blow,
    DamagePlan,
    Hurt,
    judge_damage,
    plan_damage,
    roll_damage,
)
from bot.games.warmachine.rules.unknowns import learn, warn_of_unknown_rules
from bot.games.warmachine.schema.abilities import AbilityTiming
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.schema.words.core import CardStat


def roll_blow(
    table: Table, battle: Battle, attack: Attack, blow: Blow, *, may_boost: bool = True
) -> Hurt:
    """The damage roll, with its boost."""
    victim, attacker = blow.victim, attack.attacker
    learn(table, battle, victim, [CardStat.ARM], boxes=True)
    plan = plan_damage(battle, blow)
    boost, waits = None, False
    if may_boost and blow.attacker:
        is_direct = victim is attack.target
        boost = blow.attacker.trait(AttackTrait.BOOSTED_DAMAGE) if is_direct else None
        waits = not boost and boosts_afterwards(table, blow.attacker)
        if not (boost or waits):
            boost = choose_damage_boost(table, battle, attacker, blow, plan)
    hurt = roll_damage(table, battle, blow, plan, boost)
    hurt = reroll_damage(table, battle, blow, plan, boost, hurt)
    if waits and hurt.faces and choose_damage_boost(table, battle, attacker, blow, plan, hurt):
        roll = table.roll(attacker.side, 1, f"{blow.label}: boost")
        hurt = replace(hurt, points=judge_damage(plan, roll, [*hurt.faces, *roll.faces]))
    unknown = [
        *warn_of_unknown_rules(table, battle, attacker, [attack.weapon]),
        *warn_of_unknown_rules(table, battle, victim),
    ]
    owner = attacker.side if victim.is_building else victim.side
    points = table.harm(owner, f"Damage on {victim.name}", hurt.points, is_in_doubt=bool(unknown))
    is_collateral = blow.attacker is None or blow.attacker.situation.weapon is None
    return replace(
        hurt, points=points, attack=None if is_collateral else attack._replace(target=victim)
    )


def roll_impact(
    table: Table, battle: Battle, attack: Attack, more_dice: tuple[Modifier, ...] = ()
) -> Hurt:
    """The damage roll of a power attack, or of any hit that has sent its target flying."""
    blow = replace(direct_blow(battle, attack, PLAIN_SIGHT), more_dice=more_dice)
    return roll_blow(table, battle, attack, blow)


@replaceable
def reroll_damage(
    table: Table, battle: Battle, blow: Blow, plan: DamagePlan, boost: Origin | None, hurt: Hurt
) -> Hurt:
    if not (blow.attacker and hurt.faces and hurt.points < blow.victim.boxes_left):
        return hurt
    title = f"{blow.label}: {hurt.points} damage"
    if rerolls(table, blow.attacker, blow.victim, AbilityTiming.DAMAGE_REROLL, title):
        return roll_damage(
            table, battle, replace(blow, label=f"{blow.label}, re-rolled"), plan, boost
        )
    return hurt
