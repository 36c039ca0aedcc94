"""Which attacks a model still has, and whom it may aim them at."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from bot.engine.play.objections import Objection, against_rule, meaningless
from bot.engine.queries.types import Distance, Sight
from bot.engine.queries.with_words import NO_WORDS
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.plan import range_of
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.measuring import models_found
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.rules.situation import Situation
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackStat, AttackTrait
from bot.games.warmachine.schema.words.core import CoreTrait, Topic
from bot.games.warmachine.turns.activation import forbidden_by
from bot.games.warmachine.units import Model
from bot.wording import listed


def weapons_of(model: Model, mode: Mode) -> dict[int, Weapon]:
    """Its weapons of this mode, by their place on the card."""
    return {index: each for index, each in enumerate(model.card.weapons) if each.mode is mode}


def among(weapons: dict[int, Weapon], names: Collection[str]) -> dict[int, Weapon]:
    """The weapons with these names, or all of them if there are no names."""
    if not names:
        return weapons
    return {index: each for index, each in weapons.items() if each.name in names}


def is_armed(model: Model, mode: Mode, names: Collection[str] = ()) -> bool:
    """Whether it has a weapon of this mode, and of one of these names if any are given."""
    card = model.card
    for weapon in card.weapons:
        if weapon.mode is mode and (not names or weapon.name in names):
            return True
    return card.may_have_unlisted(mode) and not names


def weapons_with_attacks_left(model: Model, mode: Mode) -> dict[int, Weapon]:
    if model.record.special_action:
        return {}
    left = model.record.attacks_left
    return {index: each for index, each in weapons_of(model, mode).items() if left.get(index, 1)}


def has_initial_attacks(model: Model, mode: Mode, names: Collection[str] = ()) -> bool:
    has_unlisted_weapon = model.card.may_have_unlisted(mode) and not weapons_of(model, mode)
    return has_unlisted_weapon or bool(among(weapons_with_attacks_left(model, mode), names))


def unused_weapons(battle: Battle, model: Model, mode: Mode) -> dict[int, Weapon]:
    """The weapons with initial attacks that it could still make, in an action of this mode."""
    is_dual = ModelView(battle, model).trait(AttackTrait.DUAL_ATTACK)
    unused: dict[int, Weapon] = {}
    for each in (Mode.MELEE, Mode.RANGED) if is_dual else (mode,):
        unused |= weapons_with_attacks_left(model, each)
    return unused


def weapons_to_buy_with(battle: Battle, model: Model, mode: Mode) -> dict[int, Weapon]:
    weapons = weapons_of(model, mode)
    if mode is Mode.MELEE:
        return weapons
    buyable = {}
    for index, weapon in weapons.items():
        reloads = ModelView(battle, model, Situation(weapon=weapon)).best(AttackStat.RELOADS)
        if reloads and model.record.shots_bought.count(index) < reloads.amount:
            buyable[index] = weapon
    return buyable


def is_helpless(battle: Battle, model: Model) -> bool:
    return bool(ModelView(battle, model).trait(CoreTrait.HELPLESS))


def is_assault(model: Model, mode: Mode) -> bool:
    return mode is Mode.RANGED and model.record.assault_target is not None


def has_extra_attack(model: Model, mode: Mode) -> bool:
    return mode in model.record.extra_attacks


def use_extra_attack(model: Model, mode: Mode) -> None:
    left = list(model.record.extra_attacks)
    left.remove(mode)
    model.record = replace(model.record, extra_attacks=tuple(left))


def is_spent(battle: Battle, model: Model, mode: Mode) -> bool:
    """Whether it has no attack left, and nothing to buy one with."""
    has_one = has_initial_attacks(model, mode) or is_assault(model, mode)
    return not (
        has_one or has_extra_attack(model, mode) or energy.affordable_in_range(battle, model)
    )


def objections_to_attacking(
    battle: Battle, model: Model, mode: Mode, names: Collection[str] = ()
) -> Iterator[Objection]:
    """`names` are the weapons that the order picks, if it picks any."""
    source, record = battle.rules.cite(Topic.COMBAT_ACTION), model.record
    if not is_armed(model, mode):
        yield meaningless(f"{model.name} has no {mode} weapon.")
    if names and not among(weapons_of(model, mode), names):
        yield meaningless(f"{model.name} has no {listed(names, 'or')}.")
    view = ModelView(battle, model)
    if origin := view.trait(CoreTrait.HELPLESS):
        yield forbidden_by(battle, origin, f"{model.name} can't attack")
    if is_assault(model, mode):
        return
    if record.lost_action:
        yield against_rule(f"{model.name} {record.lost_action}, so it can't attack.", source)
    if not view.trait(AttackTrait.DUAL_ATTACK):
        if others := set(record.modes) - {mode}:
            text = f"{model.name} has used its Combat Action for {others.pop()} attacks."
            yield against_rule(text, source)
        elif record.must_fight and mode is Mode.RANGED:
            yield against_rule(f"{model.name} charged, so it must attack in melee.", source)
    elif mode is Mode.RANGED and _owes_a_blow(battle, model):
        yield against_rule(f"{model.name} charged, so it must attack in melee first.", source)
    yield from _objections_to_buying(battle, model, mode, names)


def _owes_a_blow(battle: Battle, model: Model) -> bool:
    has_yet_to_strike = model.record.must_fight and Mode.MELEE not in model.record.modes
    return has_yet_to_strike and bool(engagement.enemies_near(battle, model))


def _objections_to_buying(
    battle: Battle, model: Model, mode: Mode, names: Collection[str]
) -> Iterator[Objection]:
    if has_initial_attacks(model, mode, names) or has_extra_attack(model, mode):
        return
    can_hold = model.type.is_caster or model.type.is_cohort
    if can_hold and among(weapons_to_buy_with(battle, model, mode), names):
        yield from energy.objections_to_paying(battle, model, "buy an attack")
    else:
        text = f"{model.name} has made all its {listed(names) or mode} attacks."
        yield against_rule(text, battle.rules.cite(Topic.COMBAT_ACTION))


def objections_to_first_blow(battle: Battle, model: Model, target: Model) -> Iterator[Objection]:
    """A unit's other troopers may spread their attacks, but the one that charged may not."""
    if model.record.first_target is None or Mode.MELEE in model.record.modes:
        return
    charged = battle.units[model.record.first_target]
    if not charged.is_gone and target.unit is not charged:
        text = f"{model.name} charged {charged.name}, and must attack that first."
        yield against_rule(text, battle.rules.cite(Topic.COMBAT_ACTION))


def objections_to_attack(battle: Battle, attack: Attack) -> Iterator[Objection]:
    """The objections to an attack that is made from where the attacker now stands."""
    yield from objections_to_target(battle, attack)
    yield from objections_to_position(battle, attack)


def objections_to_position(battle: Battle, attack: Attack) -> Iterator[Objection]:
    """Sight and range, which only a battlefield objects to. Too far in `with` is a miss."""
    if battle.battlefield is None:
        return
    known, source = battle.known(NO_WORDS), battle.rules.cite(Topic.ATTACK_ROLLS)
    origin, target, weapon = attack.origin, attack.target, attack.weapon
    if models_found(known, Sight(origin.piece, among=()), [target]) == []:
        yield against_rule(f"{origin.name} can't see {target.name}.", source)
    # A weapon with no name is one that its card lacks, and a spray may fall short of its target.
    if weapon.name and not weapon.is_spray:
        reach = weapon.range if weapon.mode is Mode.MELEE else range_of(battle, attack).number
        gap = known.distance(Distance(origin.piece, target.piece))
        if gap.is_over(reach):
            text = f"{target.name} is {gap} from {origin.name}, which is beyond RNG {reach}."
            yield against_rule(text, source)


def objections_to_target(battle: Battle, attack: Attack) -> Iterator[Objection]:
    """The objections to the target of any kind of attack, spells and power attacks too."""
    model, target = attack.attacker, attack.target
    if target is model:
        yield meaningless(f"{model.name} can't attack itself.")
    if target.unit.state.in_reserve:
        yield meaningless(f"{target.name} is not on the table yet.")
    if target.is_friend_of(model):
        text = f"{target.name} is a friend, and an attack must target an enemy."
        yield against_rule(text, battle.rules.cite(Topic.ATTACK_ROLLS))
    attacker = ModelView(battle, model, PLAIN_SIGHT.of_attacker(attack))
    victim = ModelView(battle, target, PLAIN_SIGHT.of_target(attack))
    if origin := attacker.trait(AttackTrait.CANNOT_ATTACK):
        yield forbidden_by(battle, origin, f"{model.name} can't make that attack")
    if origin := victim.trait(AttackTrait.CANNOT_BE_ATTACKED):
        yield forbidden_by(battle, origin, f"{target.name} can't be the target of that attack")
    room, other = model.state.room, target.state.room
    is_housemate = room and other and room.building == other.building
    if is_housemate and (origin := attacker.trait(AttackTrait.SPARES_HOUSEMATES)):
        yield forbidden_by(battle, origin, f"{model.name} can't attack within its building")
    charged = model.record.assault_target if attack.weapon.mode is Mode.RANGED else None
    if charged is not None and (unit := battle.models[charged].unit) is not target.unit:
        text = f"{model.name} may take its assault shot only at {unit.name}."
        yield against_rule(text, battle.rules.cite(Topic.CHARGES))
    engagers = battle.engagers_of(model) if attack.weapon.mode is Mode.RANGED else []
    if engagers and target not in engagers and not attacker.trait(AttackTrait.SHOOTS_FROM_MELEE):
        text = f"{model.name} is engaged, so it may shoot only at {engagers[0].name}."
        yield against_rule(text, battle.rules.cite(Topic.ENGAGEMENT))
