"""All that a player decides in a Control Phase: what is on offer, and what can be paid for."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.games.warmachine.army import SMALL_BASE, ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.control.afflictions import afflictions
from bot.games.warmachine.magic import upkeeps
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.units import Model, Unit


class Arrival(StrEnum):
    WAIT = "wait"
    WITHOUT_MOVEMENT = "without movement"
    WITHOUT_ACTION = "without action"


@dataclass(frozen=True)
class Payment:
    """What a model may pay to keep up the spell of this name, or to shake it off."""

    model: Model
    name: str
    cost: int
    label: str


@dataclass(frozen=True)
class Plan:
    out_of_range: frozenset[Model] = frozenset()
    moved: dict[Model, int] = field(default_factory=dict)
    """Focus allocated to a warjack, or fury leeched from a warbeast or from the warlock itself."""
    upkeeps: tuple[Payment, ...] = ()
    shakes: tuple[Payment, ...] = ()
    arrivals: dict[Unit, Arrival] = field(default_factory=dict)


def casters(battle: Battle) -> list[Model]:
    return [model for model in battle.models_of(battle.state.active) if model.type.is_caster]


def cohorts_of(battle: Battle, caster: Model) -> list[Model]:
    kind = ModelType.WARBEAST if caster.type.uses_fury else ModelType.WARJACK
    return [model for model in battle.battlegroup_of(caster) if model.type is kind]


def room_on(battle: Battle, model: Model) -> int:
    return max(0, energy.most_energy(battle, model) - model.state.energy)


def power_up(battle: Battle, caster: Model, warjack: Model) -> int:
    has_rule = ModelView(battle, caster).trait(ControlTrait.POWERS_UP)
    return min(1, room_on(battle, warjack)) if has_rule else 0


def spirit_bond(battle: Battle, warlock: Model) -> int:
    return sum(beast.card.base > SMALL_BASE for beast in fallen_in_bond(battle, warlock))


def fallen_in_bond(battle: Battle, warlock: Model) -> list[Model]:
    """The warbeasts that give it fury by Spirit Bond, unless their bases are small."""
    if not ModelView(battle, warlock).trait(ControlTrait.SPIRIT_BOND):
        return []
    fallen = (each for each in battle.models if each.is_gone and each.type is ModelType.WARBEAST)
    return [beast for beast in fallen if battle.controller_of(beast) is warlock]


def most_to_move(battle: Battle, caster: Model, model: Model) -> int:
    """The model is one of the caster's Cohorts, or the warlock itself."""
    if model.type is ModelType.WARJACK:
        return room_on(battle, model) - power_up(battle, caster, model)
    if model is not caster:
        return min(model.state.energy, room_on(battle, caster))
    wanted = room_on(battle, caster) - spirit_bond(battle, caster)
    return max(0, min(wanted, caster.boxes_left - 1))


def upkeeps_due(battle: Battle) -> tuple[Payment, ...]:
    return tuple(
        Payment(model, spell.name, cost, upkeeps.describe(battle, spell))
        for model in casters(battle)
        for spell, cost in upkeeps.prices(battle, model, upkeeps.upkept_by(battle, model))
    )


def possible_shakes(battle: Battle) -> tuple[Payment, ...]:
    models = battle.models_of(battle.state.active)
    return tuple(
        Payment(model, lasting.name, 1, f"{lasting.name} on {model.name}")
        for model in models
        if model.type.is_caster or model.type.is_cohort
        for lasting in afflictions(battle, model, ControlTrait.SHAKEABLE)
        if energy.most_energy(battle, model)
    )


def waiting_in_ambush(battle: Battle) -> list[Unit]:
    own = (unit for unit in battle.units if unit.side is battle.state.active)
    waiting = [unit for unit in own if unit.state.in_reserve and not unit.is_gone]
    return waiting if battle.state.round > 1 else []


def likeliest_plan(battle: Battle) -> Plan:
    """Allocate as last turn, leech all that fits, keep every spell, and shake everything."""
    cohorts = [(caster, each) for caster in casters(battle) for each in cohorts_of(battle, caster)]
    moved = {}
    for caster, model in cohorts:
        most = most_to_move(battle, caster, model)
        moved[model] = most if caster.type.uses_fury else min(most, model.state.allocated)
    out_of_range = frozenset(model for _, model in cohorts if model.state.out_of_control)
    wished = Plan(out_of_range, moved, upkeeps_due(battle), possible_shakes(battle))
    return cut_to_fit(battle, wished)


def cut_to_fit(battle: Battle, plan: Plan) -> Plan:
    """Standing up comes first, then upkeeps, and allocation gets what is left."""
    moved, unpaid = dict(plan.moved), []
    for caster in casters(battle):
        cohorts = cohorts_of(battle, caster)
        moved |= {model: 0 for model in cohorts if model in plan.out_of_range}
        budget = max(energy.most_energy(battle, caster), caster.state.energy)
        if caster.type.uses_fury:
            riskiest = sorted(cohorts, key=lambda beast: _calm_of(battle, beast))
            leeched = _share(moved, [*riskiest, caster], room_on(battle, caster))
            budget = min(budget, caster.state.energy + leeched + spirit_bond(battle, caster))
        for payment in (each for each in (*plan.shakes, *plan.upkeeps) if each.model is caster):
            if payment.cost <= budget:
                budget -= payment.cost
            else:
                unpaid.append(payment)
        if not caster.type.uses_fury:
            _share(moved, cohorts, budget)
    return replace(
        plan,
        moved={model: moved[model] for model in plan.moved},
        upkeeps=tuple(each for each in plan.upkeeps if each not in unpaid),
        shakes=tuple(each for each in plan.shakes if each not in unpaid),
    )


def _calm_of(battle: Battle, beast: Model) -> int:
    return ModelView(battle, beast).value(CardStat.THR).number - beast.state.energy


def _share(moved: dict[Model, int], models: list[Model], total: int) -> int:
    """Cut what these models move to the total, and return what they then come to."""
    used = 0
    for model in models:
        moved[model] = min(moved.get(model, 0), total - used)
        used += moved[model]
    return used
