"""Slams and tramples: the power attacks that take the Normal Movement too."""

from collections.abc import Iterator
from functools import partial

from bot.engine.play.objections import Objection
from bot.engine.queries.types import Path, Within
from bot.engine.table.table import Table
from bot.games.warmachine.army import SMALL_BASE
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.blows import roll_impact
from bot.games.warmachine.attacks.boosts import AttackBoost
from bot.games.warmachine.attacks.bystanders import ask_who_is_caught
from bot.games.warmachine.attacks.form import FilledCard, fill_card, next_boost
from bot.games.warmachine.attacks.hurling import hurl
from bot.games.warmachine.attacks.legality import objections_to_target
from bot.games.warmachine.attacks.strike import finish_attack, roll_to_hit
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.measuring import models_found
from bot.games.warmachine.movement import normal
from bot.games.warmachine.movement.charging import Arrival, ask_arrival
from bot.games.warmachine.power_attacks import common
from bot.games.warmachine.rules.situation import of_move
from bot.games.warmachine.rules.unknowns import learn_bases
from bot.games.warmachine.schema.words.movement import MoveTrait, PowerAttack
from bot.games.warmachine.state import Movement
from bot.games.warmachine.turns.activation import bans
from bot.games.warmachine.units import Model, Unit
from bot.wording import counted


def objections_to_slamming(battle: Battle, model: Model, target: Model) -> Iterator[Objection]:
    slammed = of_move(Movement.SLAM, model)
    yield from bans(battle, target, "be slammed", MoveTrait.CANNOT_BE_SLAMMED, situation=slammed)
    yield from normal.objections_to_moving(battle, model, Movement.SLAM)
    yield from common.objections_to_power_attack(battle, model, PowerAttack.SLAM, target)


def slam(table: Table, battle: Battle, model: Model, target: Model) -> None:
    advance = normal.set_off(table, battle, model, Movement.SLAM, target.piece)
    normal.make_move(table, battle, advance)
    common.pay_for(table, battle, model, PowerAttack.SLAM)
    attack = common.power_attack(battle, model, PowerAttack.SLAM, target)
    goal = Within((model.piece,), attack.weapon.range, among=(target.piece,))
    near = f'within {goal.inches}" of {target.name}'
    title = f"{model.name} goes straight, up to {advance.words}. Does it come {near}?"
    arrival = Arrival(ask_arrival(table, battle, advance, goal, title).choice("arrival"))
    if arrival is Arrival.FAILED:
        normal.cut_short(battle, model.unit, "failed its slam")
        table.result("The slam fails, and its activation ends")
        return
    roll_slam(table, battle, attack, has_run_up=arrival is Arrival.FULL)


def roll_slam(table: Table, battle: Battle, attack: Attack, *, has_run_up: bool) -> None:
    hurts = []
    if is_hit := common.try_to_hit(table, battle, attack):
        if has_run_up:
            hurts = hurl(table, battle, attack, PowerAttack.SLAM)
        else:
            table.say(f'After less than {battle.settings.run_up}", a slam only damages.')
            hurts = [roll_impact(table, battle, attack)]
    finish_attack(table, battle, [attack.with_outcome(is_hit)], hurts)


def objections_to_trampling(battle: Battle, model: Model) -> Iterator[Objection]:
    yield from common.objections_to_power_attack(battle, model, PowerAttack.TRAMPLE, None)
    yield from normal.objections_to_moving(battle, model, Movement.TRAMPLE)


def trample(table: Table, battle: Battle, model: Model) -> None:
    advance = normal.set_off(table, battle, model, Movement.TRAMPLE)
    course = Path(model.piece, advance.inches, among=())
    # A battlefield is asked before the move, and a player after it.
    crossed = models_found(table.known, course, battle.models_of(model.side.other))
    normal.make_move(table, battle, advance)
    common.pay_for(table, battle, model, PowerAttack.TRAMPLE)
    table.result(f"Up to {advance.words} in a straight line, through small bases only")
    may_be = partial(_may_be_trampled, battle, model)
    if crossed is None:
        title = f"{model.name} tramples up to {advance.words}. Whom does it cross?"
        crossed = ask_who_is_caught(table, battle, model.side, title, model, may_be, course)
    victims = _with_small_bases(table, battle, model, list(filter(may_be, crossed)))
    attacks = [common.power_attack(battle, model, PowerAttack.TRAMPLE, each) for each in victims]
    cards: dict[Unit, FilledCard] = {}
    rolled, hurts = [], []
    for number, attack in enumerate(attacks, start=1):
        unit = attack.target.unit
        if unit not in cards:
            cards[unit] = fill_card(table, battle, [a for a in attacks if a.target.unit is unit])
        has_more = any(each.target.unit is unit for each in attacks[number:])
        choice, cards[unit] = next_boost(table, battle, cards[unit], attack, has_more=has_more)
        boost = choice is not AttackBoost.NONE
        sighting = cards[unit].sighting_of(table, attack)
        is_hit = roll_to_hit(table, battle, attack, sighting, boost=boost).is_hit
        rolled.append(attack.with_outcome(is_hit))
        if is_hit:
            hurts.append(roll_impact(table, battle, attack))
    if attacks:
        table.result(f"{counted(len(hurts), 'hit')} from {counted(len(attacks), 'attack')}")
        finish_attack(table, battle, rolled, hurts)


def _may_be_trampled(battle: Battle, model: Model, other: Model) -> bool:
    attack = common.power_attack(battle, model, PowerAttack.TRAMPLE, other)
    may_be_small = other.card.base <= SMALL_BASE or other.card.is_base_assumed
    return may_be_small and not any(objections_to_target(battle, attack))


def _with_small_bases(
    table: Table, battle: Battle, model: Model, crossed: list[Model]
) -> list[Model]:
    learn_bases(table, battle, [model, *crossed] if crossed else [])
    for other in crossed:
        if other.card.base > SMALL_BASE:
            table.warn(f"{other.name} has no small base, so {model.name} must stop short of it.")
    return [other for other in crossed if other.card.base <= SMALL_BASE]
