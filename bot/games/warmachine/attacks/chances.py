"""The exact chances that go on the buttons for boosts."""

from fractions import Fraction
from functools import lru_cache

from icepool import Die, d6

from bot.games.warmachine.attacks.plan import Certainty, HitPlan
from bot.games.warmachine.damage.rolls import DamagePlan


def is_hit(plan: HitPlan, dice: int, total: int) -> bool:
    """All 1s miss. All 6s hit, if there are two dice or more."""
    if total <= dice:
        return False
    return (dice > 1 and total == 6 * dice) or total + plan.skill.number >= plan.defence.number


@lru_cache(maxsize=16)
def _totals(dice: int) -> Die[int]:
    totals: Die[int] = dice @ d6
    return totals


def chance_to_hit(plan: HitPlan, *, boosted: bool) -> Fraction:
    if plan.certainty:
        return Fraction(plan.certainty is Certainty.HIT)
    dice = plan.dice.number + (boosted or bool(plan.free_boost))
    totals = _totals(dice)
    hits = sum(ways for total, ways in totals.items() if is_hit(plan, dice, total))
    chance = Fraction(hits, totals.denominator())
    return 1 - (1 - chance) ** 2 if plan.reroll else chance


def damage_dealt(plan: DamagePlan, *, boosted: bool, most: int | None = None) -> Die[int]:
    if plan.is_harmless:
        return Die([0])
    return _damage(plan.dice.number + boosted, plan.power.number - plan.armour.number, most)


@lru_cache(maxsize=256)
def _damage(dice: int, margin: int, most: int | None) -> Die[int]:
    return _totals(dice).map(lambda total: total + margin).clip(0, most)
