"""The exact chances that go on the buttons for boosts."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product

from icepool import Die, d6

from bot.games.warmachine.attacks.plan import Certainty, HitPlan
from bot.games.warmachine.damage.rolls import DamagePlan, kept_dice


def is_hit(plan: HitPlan, dice: int, total: int) -> bool:
    """All 1s miss. All 6s hit, if there are two dice or more."""
    if total <= dice:
        return False
    return (dice > 1 and total == 6 * dice) or total + plan.skill.number >= plan.defence.number


@lru_cache(maxsize=64)
def _totals(dice: int, discards: int) -> Die[int]:
    """Of the dice that are kept."""
    kept = max(0, dice - max(0, discards))
    totals: Die[int] = kept @ d6 if kept in (0, dice) else d6.highest(dice, kept)
    return totals


def chance_to_hit(plan: HitPlan, *, boosted: bool) -> Fraction:
    if plan.certainty:
        return Fraction(plan.certainty is Certainty.HIT)
    dice = plan.dice.number + (boosted or bool(plan.free_boost))
    totals, kept = _totals(dice, plan.discards), max(0, dice - max(0, plan.discards))
    hits = sum(ways for total, ways in totals.items() if is_hit(plan, kept, total))
    chance = Fraction(hits, totals.denominator())
    return 1 - (1 - chance) ** 2 if plan.reroll else chance


def damage_dealt(plan: DamagePlan, *, boosted: bool, most: int | None = None) -> Die[int]:
    if plan.is_harmless:
        return Die([0])
    if plan.set_damage:
        return Die([plan.set_damage.amount]).clip(0, most)
    return _damage(plan, boosted, most)


@lru_cache(maxsize=256)
def _damage(plan: DamagePlan, boosted: bool, most: int | None) -> Die[int]:
    return _totals(plan.dice.number + boosted, plan.discards).map(plan.points_for).clip(0, most)


def damage_after(plan: DamagePlan, faces: Sequence[int], more_dice: int, most: int) -> Die[int]:
    """With some dice already rolled."""
    pools = ([*faces, *more] for more in product(range(1, 7), repeat=more_dice))
    return Die([plan.points_for(sum(kept_dice(each, plan.discards))) for each in pools]).clip(
        0, most
    )
