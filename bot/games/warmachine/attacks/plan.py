"""An attack's numbers, as a pure function of the facts. The dice and the odds both use them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TypeVar

from bot.engine.rules.amounts import Value
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.table.fields import Choice
from bot.engine.table.relevance import Facts, Remembered
from bot.games.warmachine.army import Mode
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT, Sighting
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage.rolls import (
    BASE_DICE,
    Blow,
    DamagePlan,
    defending_value,
    plan_damage,
)
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.effects import Modify
from bot.games.warmachine.schema.words.attacks import AttackStat, AttackTrait
from bot.games.warmachine.schema.words.core import CardStat, DamageType, Topic
from bot.games.warmachine.schema.words.magic import MagicStat
from bot.games.warmachine.units import Model

T = TypeVar("T")

SKILLS = {Mode.MELEE: CardStat.MAT, Mode.RANGED: CardStat.RAT, Mode.ARCANE: CardStat.AAT}
_NOTHING = Value(0)


class Certainty(Enum):
    OUT_OF_RANGE = auto()
    MISS = auto()
    HIT = auto()


@dataclass(frozen=True)
class HitPlan:
    dice: Value = _NOTHING
    """Without any boost."""
    skill: Value = _NOTHING
    defence: Value = _NOTHING
    free_boost: Origin | None = None
    reroll: Origin | None = None
    discards: int = 0
    """How many of the lowest dice don't count."""
    certainty: Certainty | None = None
    because: Origin | None = field(default=None, compare=False)


@dataclass(frozen=True)
class AttackPlan:
    hit: HitPlan
    damage: DamagePlan | None = None
    """For a direct hit."""
    blast: DamagePlan | None = None
    """For the target of an AOE that misses."""


class Planner:
    """One attack's numbers for many cases of the facts, while the battle stays as it is."""

    def __init__(self, battle: Battle, attack: Attack, distance: Choice) -> None:

        def sighted(plan: Callable[[Battle, Attack, Sighting], T]) -> Remembered[T]:
            return Remembered(lambda facts: plan(battle, attack, Sighting(facts, distance)))

        in_the_open, shelter = sighted(_plan_hit_in_the_open), sighted(_shelter)
        self.hit = Remembered(lambda facts: _sheltered(in_the_open(facts), lambda: shelter(facts)))
        self._damage = sighted(_plan_direct_damage)
        self._blast = sighted(_plan_blast_on_target)
        self._battle, self._weapon = battle, attack.weapon

    def plan(self, facts: Facts) -> AttackPlan:
        hit, weapon = self.hit(facts), self._weapon
        if hit.certainty is Certainty.OUT_OF_RANGE or weapon.power is None:
            return AttackPlan(hit)
        # An aura that changes only the damage is asked about after a hit.
        with self._battle.supposing_in_range():
            damage = None if hit.certainty is Certainty.MISS else self._damage(facts)
            return AttackPlan(hit, damage, self._blast(facts) if weapon.area else None)


def range_of(battle: Battle, attack: Attack) -> Value:
    printed = Modifier(attack.weapon.range, Origin("RNG", battle.rules.cite(Topic.STATS)))
    view = ModelView(battle, attack.attacker, PLAIN_SIGHT.of_attacker(attack))
    changes = view.modifiers(AttackStat.RANGE)
    if attack.weapon.mode is Mode.ARCANE:
        changes += view.modifiers(MagicStat.SPELL_RANGE)
    if battle.may_have(attack.target, (Modify, AttackStat.RANGE_AGAINST)):
        target = ModelView(battle, attack.target, PLAIN_SIGHT.of_target(attack))
        changes += target.modifiers(AttackStat.RANGE_AGAINST)
    return Value.sum_of([printed, *changes])


def plan_hit(battle: Battle, attack: Attack, sighting: Sighting) -> HitPlan:
    in_the_open = _plan_hit_in_the_open(battle, attack, sighting)
    return _sheltered(in_the_open, lambda: _shelter(battle, attack, sighting))


def is_sheltered(battle: Battle, attack: Attack, sighting: Sighting) -> bool:
    """Whether terrain, height or a melee changes the roll that the attack needs."""
    return plan_hit(battle, attack, sighting) != _plan_hit_in_the_open(battle, attack, sighting)


def _sheltered(plan: HitPlan, shelter: Callable[[], list[Modifier]]) -> HitPlan:
    """Shelter is looked into only if there is a roll to make."""
    bonuses = [] if plan.certainty else shelter()
    return replace(plan, defence=plan.defence.plus(bonuses)) if bonuses else plan


def _plan_hit_in_the_open(battle: Battle, attack: Attack, sighting: Sighting) -> HitPlan:
    source, mode = battle.rules.cite(Topic.ATTACK_ROLLS), attack.weapon.mode
    if mode is not Mode.MELEE and sighting.is_beyond(reach := range_of(battle, attack).number):
        return HitPlan(certainty=Certainty.OUT_OF_RANGE, because=Origin(f"RNG {reach}", source))
    attacker = ModelView(battle, attack.attacker, sighting.of_attacker(attack))
    target = ModelView(battle, attack.target, sighting.of_target(attack))
    if not attacker.trait(AttackTrait.SEES_HIDDEN) and (origin := target.trait(AttackTrait.HIDDEN)):
        return HitPlan(certainty=Certainty.MISS, because=origin)
    origin = target.trait(AttackTrait.EXPOSED) or attacker.trait(AttackTrait.HITS_AUTOMATICALLY)
    if origin and not attack.rolls_anyway:
        return HitPlan(certainty=Certainty.HIT, because=origin)
    two_dice = Modifier(BASE_DICE, Origin("dice", source))
    bonuses = [*attacker.modifiers(AttackStat.ATTACK), *attack.to_hit]
    bonuses += target.modifiers(AttackStat.ATTACK_AGAINST)
    dice = attacker.modifiers(AttackStat.ATTACK_DICE)
    dice += target.modifiers(AttackStat.ATTACK_DICE_AGAINST)
    return HitPlan(
        dice=Value.sum_of([two_dice, *dice]),
        skill=attacker.value(SKILLS[mode]).plus(bonuses),
        defence=defending_value(target, CardStat.DEF, attacker),
        free_boost=attacker.trait(AttackTrait.BOOSTED_ATTACK),
        reroll=attacker.trait(AttackTrait.REROLLS_MISSES),
        discards=sum(each.amount for each in attacker.modifiers(AttackStat.ATTACK_DISCARDS)),
    )


def direct_blow(battle: Battle, attack: Attack, sighting: Sighting) -> Blow:
    is_spell = attack.weapon.mode is Mode.ARCANE
    return Blow(
        label=attack.target.name,
        power=attack.weapon.power or 0,
        victim=attack.target,
        types=frozenset([DamageType.MAGICAL] if is_spell else []),
        attacker=ModelView(battle, attack.attacker, sighting.of_attacker(attack)),
        situation=sighting.of_target(attack),
        bonuses=attack.to_damage,
    )


def blast_blow(battle: Battle, attack: Attack, sighting: Sighting, victim: Model) -> Blow:
    """What was said of the target holds for its unit too."""
    seen = sighting if victim.unit is attack.target.unit else PLAIN_SIGHT
    direct = direct_blow(battle, attack._replace(target=victim), seen)
    return replace(
        direct,
        label=f"Blast on {victim.name}",
        power=attack.weapon.blast_power,
        types=direct.types | {DamageType.BLAST},
    )


def _plan_direct_damage(battle: Battle, attack: Attack, sighting: Sighting) -> DamagePlan:
    return plan_damage(battle, direct_blow(battle, attack, sighting))


def _plan_blast_on_target(battle: Battle, attack: Attack, sighting: Sighting) -> DamagePlan:
    return plan_damage(battle, blast_blow(battle, attack, sighting, attack.target))


def _shelter(battle: Battle, attack: Attack, sighting: Sighting) -> list[Modifier]:
    target = ModelView(battle, attack.target, sighting.of_target(attack))
    if target.trait(AttackTrait.UNSHELTERED):
        return []
    attacker = ModelView(battle, attack.attacker, sighting.of_attacker(attack))

    def unless_ignored(stat: AttackStat, ignores: AttackTrait) -> list[Modifier]:
        bonus = None if attacker.trait(ignores) else target.best(stat)
        return [bonus] if bonus else []

    terrain = [
        *unless_ignored(AttackStat.CONCEALMENT, AttackTrait.IGNORES_CONCEALMENT),
        *unless_ignored(AttackStat.COVER, AttackTrait.IGNORES_COVER),
    ]
    best_terrain = max(terrain, key=lambda each: each.amount, default=None)
    in_melee = unless_ignored(AttackStat.MELEE_SHELTER, AttackTrait.IGNORES_MELEE_SHELTER)
    return [*filter(None, [best_terrain, target.best(AttackStat.ELEVATION)]), *in_melee]
