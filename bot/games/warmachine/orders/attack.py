"""/shoot and /fight: a model's or a unit's attacks, bought ones too."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.engine.names import Named
from bot.engine.play.game import Candidate, LazyCandidates, Offer
from bot.engine.play.objections import Objection, meaningless
from bot.engine.play.orders import Fight, Shoot
from bot.engine.play.procedures import Procedure
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.attacks import abilities, boosts, buying, legality
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.combining import COMBINED
from bot.games.warmachine.attacks.plan import SKILLS
from bot.games.warmachine.attacks.sighting import FACT_OPTIONS
from bot.games.warmachine.attacks.targeting import likeliest_target
from bot.games.warmachine.attacks.volley import BUY_ATTACKS, EXTRA_ATTACKS, Orders, Volley
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.movement.before_attacking import objections_to_aiming, settle_movement
from bot.games.warmachine.movement.reactions import is_watched, react_to_move
from bot.games.warmachine.rules.unknowns import learn, warn_of_unknown_rules
from bot.games.warmachine.schema.words.core import Moment
from bot.games.warmachine.turns.activation import activate, objections_to_acting
from bot.games.warmachine.turns.out_of_turn import bars_to_acting
from bot.games.warmachine.units import Model, Unit
from bot.wording import listed

_AIM, _AGAIN, _ROLL = "aim", "same again", "roll to hit"


def _mode(order: Shoot | Fight) -> Mode:
    return Mode.RANGED if isinstance(order, Shoot) else Mode.MELEE


def _order(mode: Mode, attacker: str, targets: list[str], hint: str = "") -> Shoot | Fight:
    target, also = targets[0], ", ".join(targets[1:])
    if mode is Mode.RANGED:
        return Shoot(attacker=attacker, target=target, also=also, with_=hint)
    return Fight(unit=attacker, target=target, also=also, with_=hint)


def _actor(battle: Battle, order: Shoot | Fight) -> str:
    return order.actor or (battle.acting.name if battle.acting else "")


def targets_of(battle: Battle, order: Shoot | Fight) -> list[str]:
    """Left out, they are the enemies in its melee range."""
    if given := order.targets:
        return [name for name in given if battle.named(name)]
    models = battle.named(_actor(battle, order))
    ids = [each for model in models for each in model.record.charge_targets]
    ids += [other for one, other in battle.state.within_reach if battle.models[one] in models]
    enemies = (battle.models[each] for each in ids)
    return list(dict.fromkeys(each.unit.name for each in enemies if not each.is_gone))


def _weapon_names(battle: Battle, order: Shoot | Fight) -> list[str]:
    unit = battle.find(_actor(battle, order))
    carried = (legality.weapons_of(model, _mode(order)) for model in (unit.models if unit else ()))
    return list(dict.fromkeys(each.name for weapons in carried for each in weapons.values()))


def _picked_weapons(battle: Battle, order: Shoot | Fight) -> tuple[str, ...]:
    return tuple(order.said.among(_weapon_names(battle, order))) if order.said else ()


class _Attacker:
    """All that bears on one model's attack, whatever its target."""

    def __init__(self, battle: Battle, model: Model, mode: Mode, picked: tuple[str, ...]) -> None:
        self._battle = battle
        self._model = model
        self._mode = mode
        self.objections = list(legality.objections_to_attacking(battle, model, mode, picked))
        fresh = legality.among(legality.weapons_with_attacks_left(model, mode), picked)
        weapons = fresh or legality.among(legality.weapons_of(model, mode), picked)
        self._weapons = list(weapons.values()) or [Weapon(name="", mode=mode)]

    def objections_against(self, name: str, *, is_first: bool) -> list[Objection]:
        """The objections to attacking this target with its least objectionable weapon."""
        battle, model = self._battle, self._model
        target = likeliest_target(battle, model, self._mode, name) or model
        found = list(self.objections)
        if is_first and self._mode is Mode.MELEE:
            found += legality.objections_to_first_blow(battle, model, target)
        by_weapon = []
        for weapon in self._weapons:
            with_it = list(legality.objections_to_attack(battle, Attack(model, weapon, target)))
            if not with_it:
                return found
            by_weapon.append(with_it)
        return found + min(by_weapon, key=len)

    def may_attack(self, name: str, *, is_first: bool) -> bool:
        return not (self.objections or self.objections_against(name, is_first=is_first))


def _armed(battle: Battle, actor: str, mode: Mode, picked: tuple[str, ...]) -> Sequence[Model]:
    return [model for model in battle.named(actor) if legality.is_armed(model, mode, picked)]


def _objections(battle: Battle, order: Shoot | Fight, side: Side) -> Iterator[Objection]:
    actor = _actor(battle, order)
    if not actor:
        yield meaningless("Which unit fights? Give it as the unit.")
    yield from objections_to_acting(battle, actor)
    targets = targets_of(battle, order)
    if not targets:
        nobody = f"Nobody is known to be in {actor}'s melee range. Give a target."
        yield meaningless(f"{listed(order.targets)} is out of play." if order.targets else nobody)
    if order.said.has(_AIM):
        yield from objections_to_aiming(battle, battle.unit(actor))
    mode, picked = _mode(order), _picked_weapons(battle, order)
    first, *others = _armed(battle, actor, mode, picked) or battle.named(actor)
    attacker = _Attacker(battle, first, mode, picked)
    for name in targets:
        is_first = name == targets[0]
        found = attacker.objections_against(name, is_first=is_first)
        mates = (_Attacker(battle, each, mode, picked) for each in others)
        if found and not any(each.may_attack(name, is_first=is_first) for each in mates):
            yield from found


def _objections_to_any_attack(mode: Mode, battle: Battle, unit: Unit) -> list[Objection]:
    """The first trooper's, if none of them may attack at all."""
    first, *others = _armed(battle, unit.name, mode, ())
    found = _Attacker(battle, first, mode, ()).objections
    if found and all(_Attacker(battle, each, mode, ()).objections for each in others):
        return found
    return []


def _resolve(table: Table, battle: Battle, order: Shoot | Fight, side: Side) -> None:
    make_attacks(table, battle, order)


def make_attacks(
    table: Table, battle: Battle, order: Shoot | Fight, *, is_counted: bool = False
) -> None:
    actor, mode = _actor(battle, order), _mode(order)
    targets, picked = targets_of(battle, order), _picked_weapons(battle, order)
    kind = "Shooting" if mode is Mode.RANGED else "Melee"
    table.announce(f"{kind}: {actor} → {listed(targets, 'then')}")
    activation = activate(table, battle, battle.unit(actor))
    armed = _armed(battle, actor, mode, picked)
    # The end of the last activation may have cost a target its life.
    targets = [name for name in targets if battle.named(name)]
    if not (armed and targets):
        table.result("No attack is left to make")
        return
    movement_before = activation.movement
    has_advanced = movement_before is None and not order.said.has(_AIM)
    settle_movement(table, battle, armed[0].unit, aims=order.said.has(_AIM))
    if has_advanced and is_watched(battle):
        armed = _answer_advance(table, battle, armed, mode, targets[0])
        if not (armed and battle.named(targets[0])):
            return
    for model in armed:
        learn(table, battle, model, [SKILLS[mode]], weapon_for=mode)
    if not (armed := [each for each in armed if legality.is_armed(each, mode)]):
        activation.movement = movement_before
        table.result(f"{actor} has no gun, so its Combat Action is still to come")
        return
    models = _able(battle, armed, mode, picked, targets[0])
    warn_of_unknown_rules(table, battle, armed[0], legality.weapons_of(armed[0], mode).values())
    battle.remind(table, Moment.TARGETING)
    last = activation.last_attack
    is_repeat = last and (last.mode, last.targets[:1]) == (mode, targets[:1])
    facts = last.facts if last and is_repeat and order.said.has(_AGAIN) else None
    rolls_anyway = order.said.has(_ROLL)
    orders = Orders(mode, targets, order.modifier, rolls_anyway, facts, picked, is_counted)
    orders = replace(
        orders, goes_on=order.said.has(EXTRA_ATTACKS), buys=order.said.has(BUY_ATTACKS)
    )
    activation.last_attack = Volley(table, battle, models, orders).resolve() or last


def _answer_advance(
    table: Table, battle: Battle, armed: Sequence[Model], mode: Mode, target: str
) -> list[Model]:
    """An advance needs no order, so its attack is the first sign of it. Returns who still can."""
    before = list(battle.state.reaches)
    newcomers = [each for each in armed if not engagement.enemies_near(battle, each)]
    if mode is Mode.MELEE:
        engagement.close_with(battle, newcomers, battle.named(target))
    react_to_move(table, battle, newcomers, before)
    return [each for each in armed if not (each.is_gone or legality.is_helpless(battle, each))]


def _able(
    battle: Battle, armed: Sequence[Model], mode: Mode, picked: tuple[str, ...], target: str
) -> list[Model]:
    """The troopers that may attack the target. If none may, the opponent has allowed all."""

    def is_able(model: Model) -> bool:
        return _Attacker(battle, model, mode, picked).may_attack(target, is_first=True)

    able = list(filter(is_able, armed)) if len(armed) > 1 else []
    return able or list(armed)


@dataclass(frozen=True)
class _Attacks(LazyCandidates):
    """Menus and autocomplete try a unit's opponents in melee first: often no other is legal."""

    likeliest_first: Callable[[], Iterable[Candidate]]

    def worth_trying(self, loose: bool) -> Iterable[Candidate]:
        return LazyCandidates(self.unit, self.likeliest_first, self.objections).worth_trying(loose)


def _candidates(battle: Battle, side: Side, mode: Mode) -> Iterator[Offer]:
    yield from _follow_ups(battle, side, mode)
    enemies = battle.targets_for(side)
    for unit in battle.yet_to_activate(side):
        if any(legality.is_armed(model, mode) for model in unit.models):
            attacks = partial(_attacks_on, enemies, unit, mode)
            likeliest_first = partial(_attacks_on_nearest_first, battle, enemies, unit, mode)
            bars = partial(bars_to_acting, battle, unit, partial(_objections_to_any_attack, mode))
            yield _Attacks(unit.name, attacks, bars, likeliest_first)


def _attacks_on(targets: list[Unit], unit: Unit, mode: Mode) -> Iterator[Candidate]:
    action = "Shoot" if mode is Mode.RANGED else "Attack in melee"
    for target in targets:
        yield Candidate(_order(mode, unit.name, [target.name]), action, unit.name, target.name)


def _attacks_on_nearest_first(
    battle: Battle, targets: list[Unit], unit: Unit, mode: Mode
) -> Iterator[Candidate]:
    own = {model.id for model in unit.all_models}
    near = {battle.models[one].unit for one, other in battle.state.reaches if other in own}
    return _attacks_on(sorted(targets, key=lambda each: each not in near), unit, mode)


def _follow_ups(battle: Battle, side: Side, mode: Mode) -> Iterator[Candidate]:
    activation, unit = battle.state.activation, battle.acting
    if activation is None or unit is None or unit.side is not side:
        return
    last, has_more = activation.last_attack, _has_free_attacks(unit, mode)
    attacked = last.targets if last and last.mode is mode else []
    if targets := [name for name in attacked if battle.named(name)]:
        action, words = "Same again" if has_more else "Buy attack", _AGAIN
        # A unit's order may fall to any of its troopers, so there the question comes later.
        is_lone_buyer = not has_more and len(unit.models) == 1
        if is_lone_buyer and (lost := buying.at_stake(battle, unit.models[0], mode)):
            action, words = f"{action}, giving up {lost}", f"{words}, {buying.GIVE_UP}"
        yield Candidate(_order(mode, unit.name, targets, words), action, unit.name)
    elif mode is Mode.MELEE and (targets := targets_of(battle, Fight(unit=unit.name))):
        verb = "Attack" if has_more else "Buy attack on"
        yield Candidate(_order(mode, unit.name, targets), f"{verb} {targets[0]}", unit.name)


def _prompts(battle: Battle, side: Side, mode: Mode) -> Iterator[Candidate]:
    unit = battle.acting
    if unit is None or unit.side is not side:
        return
    if not all(legality.is_spent(battle, model, mode) for model in unit.models):
        yield from _follow_ups(battle, side, mode)


def _has_free_attacks(unit: Unit, mode: Mode) -> bool:
    return any(
        legality.has_initial_attacks(model, mode) or legality.has_extra_attack(model, mode)
        for model in unit.models
    )


def _words(battle: Battle, order: Shoot | Fight, field: str) -> Iterator[Named]:
    yield from map(Named, (*boosts.HINTS, _AIM, _AGAIN, _ROLL, COMBINED, buying.GIVE_UP))
    yield from map(Named, (EXTRA_ATTACKS, BUY_ATTACKS))
    yield from (Named(option.id, aliases=option.words) for option in FACT_OPTIONS)
    yield from map(Named, _weapon_names(battle, order))
    if unit := battle.find(_actor(battle, order)):
        yield from map(Named, abilities.for_attacks(battle, unit.models))
        weapons = (each for model in unit.models for each in model.card.weapons)
        yield from map(Named, dict.fromkeys(str(ref) for e in weapons for ref in e.attack_types))


SHOOT: Procedure[Battle, Shoot] = Procedure(
    Shoot,
    lambda battle, side: _candidates(battle, side, Mode.RANGED),
    _objections,
    _resolve,
    lambda battle, side: _prompts(battle, side, Mode.RANGED),
    _words,
)
FIGHT: Procedure[Battle, Fight] = Procedure(
    Fight,
    lambda battle, side: _candidates(battle, side, Mode.MELEE),
    _objections,
    _resolve,
    lambda battle, side: _prompts(battle, side, Mode.MELEE),
    _words,
)
