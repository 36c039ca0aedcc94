"""The exact chances that go on the buttons for boosts."""

from fractions import Fraction

from icepool import Die, d6

from bot.games.warmachine.attacks.plan import Certainty, HitPlan
from bot.games.warmachine.damage.rolls import DamagePlan


def is_hit(plan: HitPlan, dice: int, total: int) -> bool:
    """All 1s miss. All 6s hit, if there are two dice or more."""
    if total <= dice:
        return False
    return (dice > 1 and total == 6 * dice) or total + plan.skill.number >= plan.defence.number


def chance_to_hit(plan: HitPlan, *, boosted: bool) -> Fraction:
    if plan.certainty:
        return Fraction(plan.certainty is Certainty.HIT)
    dice = plan.dice.number + (boosted or bool(plan.free_boost))
    chance: Fraction = (dice @ d6).map(lambda total: is_hit(plan, dice, total)).probability(True)
    return 1 - (1 - chance) ** 2 if plan.reroll else chance


def damage_dealt(plan: DamagePlan, *, boosted: bool) -> Die[int]:
    if plan.is_harmless:
        return Die([0])
    margin = plan.power.number - plan.armour.number
    return ((plan.dice.number + boosted) @ d6).map(lambda total: max(0, total + margin))
