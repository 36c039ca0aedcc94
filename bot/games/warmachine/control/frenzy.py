"""Threshold checks, and the frenzy that follows a failed one."""

from enum import StrEnum

from bot.engine.queries.changes import Motion
from bot.engine.queries.types import Distance, Nearest
from bot.engine.rules.modifiers import Origin
from bot.engine.table.fields import Choice, Number, Option
from bot.engine.table.forms import Answer, Question
from bot.engine.table.query_fields import asking
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode, ModelType, Weapon
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.free_attacks import take_free_attacks
from bot.games.warmachine.attacks.legality import weapons_of
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.attacks.strike import strike
from bot.games.warmachine.attacks.targeting import likeliest_target
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control.afflictions import afflictions, rid
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.measuring import among, nearest_in_sight, pieces_of
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.movement.displacing import displace
from bot.games.warmachine.movement.distance import normal_move
from bot.games.warmachine.power_attacks import common
from bot.games.warmachine.power_attacks.rushing import roll_slam
from bot.games.warmachine.rules.situation import of_move
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackCheck, AttackTrait
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.schema.words.movement import MoveTrait, PowerAttack
from bot.games.warmachine.state import Movement
from bot.games.warmachine.troopers import are_alike, trooper_option
from bot.games.warmachine.turns.activation import activate, end_activation
from bot.games.warmachine.units import Model

_NOBODY = "-"


class _Reach(StrEnum):
    FAR = "far"
    NEAR = "near"
    SHORT = "short"


_REACHES = (
    Option(id=_Reach.FAR, label='Reaches it, moving 3" or more'),
    Option(id=_Reach.NEAR, label='Reaches it, moving under 3"'),
    Option(id=_Reach.SHORT, label="Falls short"),
)


def must_check(battle: Battle, model: Model) -> bool:
    if _is_bound_to_frenzy(battle, model):
        return True
    has_fury = bool(model.state.energy) and not model.is_gone
    return has_fury and ModelView(battle, model).trait(ControlTrait.FRENZIES) is not None


def _is_bound_to_frenzy(battle: Battle, model: Model) -> Origin | None:
    is_beast = model.type is ModelType.WARBEAST and not model.is_gone
    return ModelView(battle, model).trait(ControlTrait.MUST_FRENZY) if is_beast else None


def check_threshold(table: Table, battle: Battle, beast: Model, modifier: int = 0) -> None:
    if origin := _is_bound_to_frenzy(battle, beast):
        table.result(f"{beast.name}: frenzies, because of {origin.label}")
        _frenzy(table, battle, beast)
        return
    learn(table, battle, beast, [CardStat.THR])
    threshold = ModelView(battle, beast).value(CardStat.THR)
    threshold.explain(table, f"{beast.name}: THR")
    roll = table.roll(beast.side, 2, f"{beast.name}: threshold, with {beast.state.energy} fury")
    total = sum(roll.faces) + beast.state.energy + modifier
    frenzies = total > threshold.number
    roll.outcome = f"{total} against THR {threshold.number}, {'fails' if frenzies else 'passes'}"
    table.result(f"{beast.name}: {'frenzies' if frenzies else 'keeps calm'}")
    if frenzies:
        _frenzy(table, battle, beast)


def _frenzy(table: Table, battle: Battle, beast: Model) -> None:
    for lasting in afflictions(battle, beast, ControlTrait.SHAKEABLE):
        rid(battle, beast, lasting)
        table.say(f"{beast.name} shakes off {lasting.name}.")
    activate(table, battle, beast.unit)
    slams = _would_slam(battle, beast)
    victims = _possible_victims(battle, beast)
    nearest = nearest_in_sight(table.known, beast, list(victims.values()))
    if nearest is None:
        target, answer = _ask_about_charge(table, battle, beast, victims)
    else:
        target, answer = _measure_charge(table, battle, beast, nearest)
    reach = _Reach(answer.choice("reach", _Reach.SHORT))
    if target and reach is not _Reach.SHORT and slams and _can_be_slammed(battle, beast, target):
        attack = common.power_attack(battle, beast, PowerAttack.SLAM, target)
        roll_slam(table, battle, attack.marked(AttackCheck.FRENZY), has_run_up=reach is _Reach.FAR)
    elif target and reach is not _Reach.SHORT:
        _attack(table, battle, beast, target, is_charge=reach is _Reach.FAR)
    else:
        table.say(f"{beast.name} reaches nobody.")
    beast.state.energy = min(beast.state.energy, answer.number("kept"))
    take_free_attacks(table, battle)
    end_activation(table, battle)
    if origin := ModelView(battle, beast).trait(ControlTrait.ACTIVATES_AFTER_FRENZY):
        beast.unit.state.activated = False
        table.say(f"{beast.name} may still activate, because of {origin.label}.")


def _would_slam(battle: Battle, beast: Model) -> bool:
    view = ModelView(battle, beast, of_move(Movement.SLAM))
    if not (
        view.trait(ControlTrait.SLAMS_IN_FRENZY) and common.knows(battle, beast, PowerAttack.SLAM)
    ):
        return False
    attack = common.power_attack(battle, beast, PowerAttack.SLAM, beast)
    is_barred = ModelView(battle, beast, PLAIN_SIGHT.of_attacker(attack)).trait(
        AttackTrait.CANNOT_ATTACK
    )
    return not (is_barred or battle.engagers_of(beast) or view.trait(MoveTrait.CANNOT_RUSH))


def _can_be_slammed(battle: Battle, beast: Model, model: Model) -> bool:
    view = ModelView(battle, model, of_move(Movement.SLAM, beast))
    return not view.trait(MoveTrait.CANNOT_BE_SLAMMED)


def _ask_about_charge(
    table: Table, battle: Battle, beast: Model, victims: dict[str, Model]
) -> tuple[Model | None, Answer]:
    """One card asks whom it charges and whether it gets there."""
    options = [Option(id=name, label=f"Nearest: {name}") for name in victims]
    options.append(Option(id=_NOBODY, label="Nobody in sight"))
    field = Choice(key="victim", label="Nearest", options=tuple(options), default=(options[0].id,))
    query = Nearest(beast.piece, among=tuple(each.unit.piece for each in victims.values()))
    answer = table.ask(_question(beast, asking(query, field), _reach_field(battle, beast)))
    target, reach = victims.get(answer.choice("victim")), _Reach(answer.choice("reach"))
    if target and reach is not _Reach.NEAR:
        engagement.part(battle, beast)
    if target and reach is not _Reach.SHORT:
        target = _ask_which_trooper(table, battle, beast, target)
    if target:
        _charge(table, battle, beast, target)
    return target, answer


def _measure_charge(
    table: Table, battle: Battle, beast: Model, nearest: list[Model]
) -> tuple[Model | None, Answer]:
    """A battlefield has found its target, and says after the move whether it got there."""
    if not nearest:
        return None, table.ask(_question(beast))
    target = nearest[0]
    gap = table.known.distance(Distance(beast.piece, target.piece))
    _charge(table, battle, beast, target)
    engagement.measure(table, battle, [beast])
    query = among(engagement.in_melee_range_of(beast), [target])
    reached = _Reach.NEAR if gap.is_under(battle.settings.run_up) else _Reach.FAR
    field = asking(
        query, _reach_field(battle, beast), {_Reach.SHORT: []}, any_of={reached: query.among}
    )
    return target, table.ask(_question(beast, field))


def _charge(table: Table, battle: Battle, beast: Model, target: Model) -> None:
    inches = normal_move(table, battle, beast, Movement.CHARGE, target.piece)
    displace(table, battle, beast, Motion.CHARGE, inches.number if inches else None, target.piece)


def _possible_victims(battle: Battle, beast: Model) -> dict[str, Model]:
    """One model of each unit. Those that it is already fighting come first, and then enemies."""
    fighting = battle.opponents_of(beast)
    found = (likeliest_target(battle, beast, Mode.MELEE, unit.name) for unit in battle.on_table())
    victims = [model for model in found if model and _can_be_charged(battle, beast, model)]
    victims.sort(key=lambda model: (model not in fighting, model.is_friend_of(beast)))
    return {model.unit.name: model for model in victims}


def _can_be_charged(battle: Battle, beast: Model, model: Model) -> bool:
    weapon = Weapon(name="", mode=Mode.MELEE)
    view = ModelView(battle, model, PLAIN_SIGHT.of_target(Attack(beast, weapon, model)))
    return not (
        view.trait(MoveTrait.CANNOT_BE_CHARGED) or view.trait(AttackTrait.CANNOT_BE_ATTACKED)
    )


def _reach_field(battle: Battle, beast: Model) -> Choice:
    likely = _Reach.NEAR if battle.opponents_of(beast) else _Reach.FAR
    return Choice(key="reach", label="Charge", options=_REACHES, default=(likely,))


def _question(beast: Model, *facts: Choice) -> Question:
    kept = Number(
        key="kept",
        label="Fury to keep",
        high=beast.state.energy,
        default=("0",),
        each="Keep {} fury",
    )
    return Question(
        side=beast.side,
        title=f"{beast.name} frenzies",
        detail=("It charges the nearest model in sight, friend or foe. Roll off for a tie.",),
        fields=(*facts, kept),
        submit="Charge",
        decision=Decision.FRENZY,
    )


def _ask_which_trooper(table: Table, battle: Battle, beast: Model, likeliest: Model) -> Model:
    troopers = {model.name: model for model in likeliest.unit.models}
    if are_alike(battle, troopers.values()):
        return likeliest
    options = tuple(map(trooper_option, troopers.values()))
    field = Choice(key="trooper", label="Nearest", options=options, default=(likeliest.name,))
    field = asking(Nearest(beast.piece, among=pieces_of(troopers.values())), field)
    title = f"Which of {likeliest.unit.name} is nearest to {beast.name}?"
    answer = table.ask(Question(side=beast.side, title=title, fields=(field,)))
    return troopers[answer.choice("trooper")]


def _attack(table: Table, battle: Battle, beast: Model, target: Model, *, is_charge: bool) -> None:
    learn(table, battle, beast, [CardStat.MAT], weapon_for=Mode.MELEE)
    weapons = weapons_of(beast, Mode.MELEE).values()
    if not weapons:
        table.say(f"{beast.name} has no melee weapon to attack with.")
        return
    weapon = max(weapons, key=lambda each: each.power or 0)
    marks = {AttackCheck.FRENZY, *([AttackCheck.CHARGE_ATTACK] if is_charge else [])}
    engagement.come_to_blows(battle, beast, target)
    strike(table, battle, Attack(beast, weapon, target, frozenset(marks)), PLAIN_SIGHT)
