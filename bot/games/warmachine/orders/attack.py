"""/shoot and /fight: a model's or a unit's attacks, bought ones too."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from bot.engine.game import Bundle, Candidate, Offer
from bot.engine.names import Named
from bot.engine.objections import Objection, meaningless
from bot.engine.orders import Fight, Shoot
from bot.engine.procedures import Procedure
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.warmachine.activation import activate, objections_to_acting
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.attacks import boosts, legality
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.plan import SKILLS
from bot.games.warmachine.attacks.sighting import FACT_OPTIONS
from bot.games.warmachine.attacks.targeting import likeliest_target
from bot.games.warmachine.attacks.volley import COMBINED, Orders, Volley
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement.before_attacking import objections_to_aiming, settle_movement
from bot.games.warmachine.out_of_turn import bars_to_acting
from bot.games.warmachine.schema.words.core import Moment
from bot.games.warmachine.units import Model, Unit
from bot.games.warmachine.unknowns import learn, warn_of_unknown_rules
from bot.wording import folded, listed

_AIM, _AGAIN, _ROLL = "aim", "same again", "roll to hit"


def _mode(order: Shoot | Fight) -> Mode:
    return Mode.RANGED if isinstance(order, Shoot) else Mode.MELEE


def _order(mode: Mode, attacker: str, targets: list[str], hint: str = "") -> Shoot | Fight:
    target, also = targets[0], ", ".join(targets[1:])
    if mode is Mode.RANGED:
        return Shoot(attacker=attacker, target=target, also=also, with_=hint)
    return Fight(unit=attacker, target=target, also=also, with_=hint)


def _says(order: Shoot | Fight, word: str) -> bool:
    return bool(order.with_) and word in map(folded, order.hints)


def _actor(battle: Battle, order: Shoot | Fight) -> str:
    return order.actor or (battle.acting.name if battle.acting else "")


def targets_of(battle: Battle, order: Shoot | Fight) -> list[str]:
    """Left out, they are the enemies in its melee range."""
    if given := order.targets:
        return [name for name in given if battle.named(name)]
    models = battle.named(_actor(battle, order))
    ids = [each for model in models for each in model.deeds.charge_targets]
    ids += [other for one, other in battle.state.within_reach if battle.models[one] in models]
    enemies = (battle.models[each] for each in ids)
    return list(dict.fromkeys(each.unit.name for each in enemies if not each.is_gone))


def _weapon_names(battle: Battle, order: Shoot | Fight) -> list[str]:
    unit = battle.find(_actor(battle, order))
    carried = (legality.weapons_of(model, _mode(order)) for model in (unit.models if unit else ()))
    return list(dict.fromkeys(each.name for weapons in carried for each in weapons.values()))


def _picked_weapons(battle: Battle, order: Shoot | Fight) -> list[str]:
    if not order.with_:
        return []
    return [name for name in _weapon_names(battle, order) if _says(order, folded(name))]


@dataclass(frozen=True)
class _Intent:
    """What an order asks for, with all that it leaves out filled in."""

    mode: Mode
    actor: str
    targets: list[str]
    weapons: list[str]
    """The names of those that it picks, if it picks any."""

    @classmethod
    def of(cls, battle: Battle, order: Shoot | Fight, actor: str) -> "_Intent":
        picked = _picked_weapons(battle, order)
        return cls(_mode(order), actor, targets_of(battle, order), picked)

    def armed(self, battle: Battle) -> list[Model]:
        return [
            model
            for model in battle.named(self.actor)
            if legality.is_armed(model, self.mode, self.weapons)
        ]


def _objections_for(
    battle: Battle, model: Model, intent: _Intent, name: str
) -> Iterator[Objection]:
    """To one trooper's attack on one of the targets, with its least objectionable weapon."""
    mode, picked = intent.mode, intent.weapons
    yield from legality.objections_to_attacking(battle, model, mode, picked)
    target = likeliest_target(battle, model, mode, name) or model
    if mode is Mode.MELEE and name == intent.targets[0]:
        yield from legality.objections_to_first_blow(battle, model, target)
    weapons = legality.among(legality.weapons_with_attacks_left(model, mode), picked)
    weapons = weapons or legality.among(legality.weapons_of(model, mode), picked)
    by_weapon = []
    for weapon in weapons.values() or [Weapon(name="", mode=mode)]:
        found = list(legality.objections_to_target(battle, Attack(model, weapon, target)))
        if not found:
            return
        by_weapon.append(found)
    yield from min(by_weapon, key=len)


def _objections(battle: Battle, order: Shoot | Fight, side: Side) -> Iterator[Objection]:
    actor = _actor(battle, order)
    if not actor:
        yield meaningless("Which unit fights? Give it as the unit.")
    yield from objections_to_acting(battle, actor)
    intent = _Intent.of(battle, order, actor)
    if not intent.targets:
        nobody = f"Nobody is known to be in {actor}'s melee range. Give a target."
        yield meaningless(f"{listed(order.targets)} is out of play." if order.targets else nobody)
    if _says(order, _AIM):
        yield from objections_to_aiming(battle, battle.unit(actor))
    first, *others = intent.armed(battle) or battle.named(actor)
    for name in intent.targets:
        found = list(_objections_for(battle, first, intent, name))
        if found and all(any(_objections_for(battle, each, intent, name)) for each in others):
            yield from found


def _objections_to_any_attack(mode: Mode, battle: Battle, unit: Unit) -> list[Objection]:
    """The first trooper's, if none of them may attack at all."""
    first, *others = [model for model in unit.models if legality.is_armed(model, mode)]
    found = list(legality.objections_to_attacking(battle, first, mode))
    if found and all(any(legality.objections_to_attacking(battle, each, mode)) for each in others):
        return found
    return []


def _resolve(table: Table, battle: Battle, order: Shoot | Fight, side: Side) -> None:
    make_attacks(table, battle, order)


def make_attacks(
    table: Table, battle: Battle, order: Shoot | Fight, *, is_counted: bool = False
) -> None:
    intent = _Intent.of(battle, order, _actor(battle, order))
    mode = intent.mode
    kind = "Shooting" if mode is Mode.RANGED else "Melee"
    table.announce(f"{kind}: {intent.actor} → {listed(intent.targets, 'then')}")
    activation = activate(table, battle, battle.unit(intent.actor))
    armed = intent.armed(battle)
    # The end of the last activation may have cost a target its life.
    targets = [name for name in intent.targets if battle.named(name)]
    if not (armed and targets):
        table.result("No attack is left to make")
        return
    settle_movement(table, battle, armed[0].unit, aims=_says(order, _AIM))
    for model in armed:
        learn(table, battle, model, [SKILLS[mode]], weapon_for=mode)
    models = _able(battle, armed, replace(intent, targets=targets))
    warn_of_unknown_rules(table, battle, armed[0], legality.weapons_of(armed[0], mode).values())
    battle.remind(table, Moment.TARGETING)
    last = activation.last_attack
    is_repeat = last and (last.mode, last.targets[:1]) == (mode, targets[:1])
    facts = last.facts if last and is_repeat and _says(order, _AGAIN) else None
    rolls_anyway = _says(order, _ROLL)
    orders = Orders(mode, targets, order.modifier, rolls_anyway, facts, intent.weapons, is_counted)
    activation.last_attack = Volley(table, battle, models, orders).resolve()


def _able(battle: Battle, armed: list[Model], intent: _Intent) -> list[Model]:
    """If none of them may attack the first target, the opponent has allowed it for all."""
    if len(armed) == 1:
        return armed
    name = intent.targets[0]
    return [each for each in armed if not any(_objections_for(battle, each, intent, name))] or armed


def _candidates(battle: Battle, side: Side, mode: Mode) -> Iterator[Offer]:
    yield from _follow_ups(battle, side, mode)
    enemies = battle.targets_for(side)
    for unit in battle.yet_to_activate(side):
        if any(legality.is_armed(model, mode) for model in unit.models):
            attacks = partial(_attacks_on, enemies, unit, mode)
            bars = partial(bars_to_acting, battle, unit, partial(_objections_to_any_attack, mode))
            yield Bundle(unit.name, attacks, bars)


def _attacks_on(targets: list[Unit], unit: Unit, mode: Mode) -> Iterator[Candidate]:
    action = "Shoot" if mode is Mode.RANGED else "Attack in melee"
    for target in targets:
        yield Candidate(_order(mode, unit.name, [target.name]), action, unit.name, target.name)


def _follow_ups(battle: Battle, side: Side, mode: Mode) -> Iterator[Candidate]:
    activation, unit = battle.state.activation, battle.acting
    if activation is None or unit is None or unit.side is not side:
        return
    last, has_more = activation.last_attack, _has_initial_attacks(unit, mode)
    attacked = last.targets if last and last.mode is mode else []
    if targets := [name for name in attacked if battle.named(name)]:
        order = _order(mode, unit.name, targets, _AGAIN)
        yield Candidate(order, "Same again" if has_more else "Buy attack", unit.name)
    elif mode is Mode.MELEE and (targets := targets_of(battle, Fight(unit=unit.name))):
        verb = "Attack" if has_more else "Buy attack on"
        yield Candidate(_order(mode, unit.name, targets), f"{verb} {targets[0]}", unit.name)


def _has_initial_attacks(unit: Unit, mode: Mode) -> bool:
    return any(legality.has_initial_attacks(model, mode) for model in unit.models)


def _words(battle: Battle, order: Shoot | Fight, field: str) -> Iterator[Named]:
    yield from map(Named, (*boosts.HINTS, _AIM, _AGAIN, _ROLL, COMBINED))
    yield from (Named(option.id, aliases=option.words) for option in FACT_OPTIONS)
    yield from map(Named, _weapon_names(battle, order))


SHOOT: Procedure[Battle, Shoot] = Procedure(
    Shoot,
    lambda battle, side: _candidates(battle, side, Mode.RANGED),
    _objections,
    _resolve,
    lambda battle, side: _follow_ups(battle, side, Mode.RANGED),
    _words,
)
FIGHT: Procedure[Battle, Fight] = Procedure(
    Fight,
    lambda battle, side: _candidates(battle, side, Mode.MELEE),
    _objections,
    _resolve,
    lambda battle, side: _follow_ups(battle, side, Mode.MELEE),
    _words,
)
