"""Roll one attack, with its spray or its blast, and apply what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.engine.queries.types import Covered, Shape, Within
from bot.engine.rules.modifiers import Origin
from bot.engine.table.overrides import replaceable
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode
from bot.games.warmachine.attacks.abilities import use_before_rolling
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.attack_roll import is_critical, roll_with_boosts
from bot.games.warmachine.attacks.attack_types import with_attack_type
from bot.games.warmachine.attacks.blows import roll_blow
from bot.games.warmachine.attacks.bystanders import ask_who_is_caught
from bot.games.warmachine.attacks.guards import intercepted
from bot.games.warmachine.attacks.hurling import hurl
from bot.games.warmachine.attacks.plan import (
    Certainty,
    blast_blow,
    direct_blow,
    is_sheltered,
    range_of,
)
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT, Sighting
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage.rolls import Hurt
from bot.games.warmachine.damage.suffering import suffer
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.rules.steps import carry_out, settle, trigger
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.effects import HasTrait
from bot.games.warmachine.schema.words.attacks import AttackCheck, AttackStat, AttackTrait
from bot.games.warmachine.schema.words.core import CardStat, Event, Moment, Until
from bot.games.warmachine.schema.words.movement import PowerAttack
from bot.games.warmachine.state import Fate
from bot.games.warmachine.units import Model

_HURLS = {PowerAttack.SLAM: AttackStat.SLAMS, PowerAttack.THROW: AttackStat.THROWS}


@dataclass(frozen=True)
class Shot:
    """How an attack roll came out."""

    attack: Attack
    """With its outcome. Its target is whoever took the hit."""
    is_hit: bool
    is_in_range: bool = True


def strike(
    table: Table,
    battle: Battle,
    attack: Attack,
    sighting: Sighting,
    *,
    boost: bool = False,
    boost_others: bool = False,
) -> list[Model]:
    """Returns the models that it hit directly. Every roll is made before any damage is taken.

    A spray's rolls are boosted one by one: `boost_others` is for the models beside its target.
    """
    attack = with_attack_type(table, battle, attack)
    others = _sprayed(table, battle, attack)
    shots = [roll_to_hit(table, battle, attack, sighting, boost=boost)]
    seen = sighting if shots[0].attack.target is attack.target else PLAIN_SIGHT
    hurts = _roll_harm(table, battle, seen, shots[0])
    for other in others or _swept(table, battle, attack):
        shots.append(roll_to_hit(table, battle, other, PLAIN_SIGHT, boost=boost_others))
        hurts += _roll_harm(table, battle, PLAIN_SIGHT, shots[-1])
    finish_attack(table, battle, [each.attack for each in shots], hurts)
    return [each.attack.target for each in shots if each.is_hit]


@replaceable
def roll_to_hit(
    table: Table, battle: Battle, attack: Attack, sighting: Sighting, *, boost: bool = False
) -> Shot:
    """A hit's own effects follow at once, before any damage."""
    learn(table, battle, attack.target, [CardStat.DEF, CardStat.ARM], boxes=True)
    if attack.target.card.may_be_huge and is_sheltered(battle, attack, sighting):
        learn(table, battle, attack.target, (), base=True)
    plan, granted = use_before_rolling(table, battle, attack, sighting, boost=boost)
    label, faces = f"{attack.label} at {attack.target.name}", list[int]()
    if plan.because:
        hits = plan.certainty is Certainty.HIT
        is_far = plan.certainty is Certainty.OUT_OF_RANGE
        outcome = "out of range" if is_far else "automatic hit" if hits else "automatic miss"
        table.say(f"{label}: {outcome} ({plan.because.label}).")
        table.explain(f"{label}: {outcome}", [plan.because.factor("")])
    else:
        view = ModelView(battle, attack.attacker, sighting.of_attacker(attack))
        boosted = plan.free_boost or granted
        hits, faces = roll_with_boosts(table, view, attack, plan, boosted, boost=boost)
    if hits:
        attack = _land(table, battle, attack, sighting, is_critical=is_critical(faces))
    return Shot(attack.with_outcome(hits), hits, plan.certainty is not Certainty.OUT_OF_RANGE)


def _land(
    table: Table, battle: Battle, aimed: Attack, sighting: Sighting, *, is_critical: bool
) -> Attack:
    """Returns the attack as it has hit, on whoever took it."""
    attack = intercepted(table, battle, aimed, sighting)
    sighting = sighting if attack is aimed else PLAIN_SIGHT
    view = ModelView(battle, attack.attacker, sighting.of_attacker(attack))
    if is_critical and view.asks_about(AttackCheck.CRITICAL):
        attack = attack.marked(AttackCheck.CRITICAL)
        view = ModelView(battle, attack.attacker, sighting.of_attacker(attack))
    trigger(table, view, Event.DIRECT_HIT, attack.target)
    if attack.on_hit:
        attack.on_hit(attack.target)
    if is_critical:
        trigger(table, view, Event.CRITICAL_HIT, attack.target)
    _tell_target(table, battle, attack, sighting, Event.HIT)
    return attack


def _tell_target(
    table: Table, battle: Battle, attack: Attack, sighting: Sighting, event: Event
) -> None:
    if not attack.target.is_gone:
        view = ModelView(battle, attack.target, sighting.of_target(attack))
        trigger(table, view, event, attack.attacker)


@replaceable
def finish_attack(
    table: Table, battle: Battle, rolled: Sequence[Attack], hurts: Sequence[Hurt]
) -> None:
    """`rolled` has the attack on each model that it was rolled against, with its outcome."""
    attacker = rolled[0].attacker
    # Collateral damage is not the attack's own.
    standing = dict.fromkeys(e.victim for e in hurts if e.attack and not e.victim.is_gone)
    enemies = [e for e in standing if not (e.is_friend_of(attacker) or e.is_building)]
    suffer(table, battle, hurts, partial(carry_out, table, battle))
    statuses.end_lasting(battle, lambda each: each.until is Until.ATTACK)
    settle(table, battle)
    slain = [each for each in enemies if each.state.fate is Fate.DESTROYED]
    if slain:
        rolled = [each.marked(AttackCheck.DEADLY) for each in rolled]
    attack = rolled[0]
    view = ModelView(battle, attacker, PLAIN_SIGHT.of_attacker(attack))
    for victim in slain:
        trigger(table, view, Event.KILL, victim)
    trigger(table, view, Event.ATTACK, attack.target)
    for each in rolled:
        _tell_target(table, battle, each, PLAIN_SIGHT, Event.ATTACKED)
    is_activating = battle.acting is attacker.unit
    if AttackCheck.HIT in attack.marks and is_activating and view.asks_about(AttackCheck.REPEAT):
        last_hits = dict(attacker.record.last_hits) | {attack.weapon.name: attack.target.id}
        attacker.record = replace(attacker.record, last_hits=tuple(last_hits.items()))


def _roll_harm(table: Table, battle: Battle, sighting: Sighting, shot: Shot) -> list[Hurt]:
    attack = shot.attack
    if not shot.is_in_range:
        return []
    hurts, blasted = [], [attack.target] if attack.weapon.area else []
    if shot.is_hit:
        blasted = _blasted(table, battle, attack) if attack.weapon.area else []
        hurts += _roll_direct_harm(table, battle, attack, sighting)
    may_boost = battle.settings.blast_boostable
    for victim in blasted:
        view = ModelView(
            battle, attack.attacker, PLAIN_SIGHT.of_attacker(attack._replace(target=victim))
        )
        trigger(table, view, Event.BLAST, victim)
        if attack.weapon.power is not None and not victim.is_gone:
            blow = blast_blow(battle, attack, sighting, victim)
            hurts.append(roll_blow(table, battle, attack, blow, may_boost=may_boost))
    return hurts


def _roll_direct_harm(
    table: Table, battle: Battle, attack: Attack, sighting: Sighting
) -> list[Hurt]:
    blow = direct_blow(battle, attack, sighting)
    view = blow.attacker
    assert view is not None
    if attack.target.is_gone or (
        attack.weapon.power is None and not view.fixes(AttackStat.SET_DAMAGE)
    ):
        return []
    for kind, stat in _HURLS.items():
        if distance := view.fixed(stat):
            return hurl(table, battle, attack, kind, distance)
    return [roll_blow(table, battle, attack, blow)]


def _swept(table: Table, battle: Battle, attack: Attack) -> list[Attack]:
    """It is asked after the first roll, as a ★Attack that sweeps is chosen just before that."""
    attacker, reach = attack.attacker, attack.weapon.range
    may_sweep = attack.given or battle.may_have(attacker, (HasTrait, AttackTrait.SWEEPS))
    if attack.weapon.mode is not Mode.MELEE or not may_sweep:
        return []
    origin = ModelView(battle, attacker, PLAIN_SIGHT.of_attacker(attack)).trait(AttackTrait.SWEEPS)
    if origin is None:
        return []
    title, near = (
        f'{origin.label}: who else is within {reach}" of {attacker.name}?',
        Within((attacker.piece,), reach, among=()),
    )
    caught = ask_who_is_caught(
        table, battle, attacker.side, title, attack.target, lambda each: each is not attacker, near
    )
    marks = attack.marks - {AttackCheck.CHARGE_ATTACK}
    return [attack._replace(target=each, is_first=False, marks=marks) for each in caught]


def _has(battle: Battle, attack: Attack, model: Model, trait: AttackTrait) -> Origin | None:
    return ModelView(battle, model, PLAIN_SIGHT.of_target(attack._replace(target=model))).trait(
        trait
    )


def _sprayed(table: Table, battle: Battle, attack: Attack) -> list[Attack]:
    if not attack.weapon.is_spray:
        return []
    battle.remind(table, Moment.SPRAY)

    def can_be_caught(model: Model) -> bool:
        is_safe = _has(battle, attack, model, AttackTrait.SAFE_FROM_SPRAYS)
        return model is not attack.attacker and not is_safe

    title = f"{attack.label}: whom else does the spray cross?"
    side, target, inches = attack.attacker.side, attack.target, range_of(battle, attack).number
    line = Covered(Shape.LINE, attack.origin.piece, target.piece, inches, among=())
    caught = ask_who_is_caught(table, battle, side, title, target, can_be_caught, line)
    return [attack._replace(target=model, is_first=False) for model in caught]


def _blasted(table: Table, battle: Battle, attack: Attack) -> list[Model]:
    target, area = attack.target, attack.weapon.area
    if origin := _has(battle, attack, target, AttackTrait.CONTAINS_BLASTS):
        table.say(f"The blast hits nothing else, because of {origin.label}.")
        return []
    if target.state.room and _has(battle, attack, target, AttackTrait.BLASTS_FILL_FLOOR):
        others = (model for model in battle.models_of() if model is not target)
        return [model for model in others if model.state.room == target.state.room]

    def can_be_caught(model: Model) -> bool:
        return not _has(battle, attack, model, AttackTrait.SAFE_FROM_BLASTS)

    title = f'Blast: which models are the nearest {area} within {area}" of {target.name}?'
    side, near = attack.attacker.side, Within((target.piece,), area, among=())
    return ask_who_is_caught(table, battle, side, title, target, can_be_caught, near, most=area)
