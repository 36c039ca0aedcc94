"""The Control Phase, carried out in the rules' order from the player's one plan."""

from dataclasses import replace

from bot.engine.queries.changes import Displacement, Motion
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range, energy
from bot.games.warmachine.control import plan as planning
from bot.games.warmachine.control.afflictions import afflictions, rid
from bot.games.warmachine.control.form import ask_for_plan
from bot.games.warmachine.control.frenzy import check_threshold, must_check
from bot.games.warmachine.control.plan import Arrival, Payment, Plan
from bot.games.warmachine.damage.suffering import boxes_text
from bot.games.warmachine.magic import upkeeps
from bot.games.warmachine.rules.steps import trigger
from bot.games.warmachine.rules.unknowns import learn, learn_bases
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.schema.words.core import CardStat, Event
from bot.games.warmachine.schema.words.movement import MoveStat
from bot.games.warmachine.turns.forfeits import lose_action, lose_movement
from bot.games.warmachine.turns.victory import is_decided
from bot.games.warmachine.units import Model, Unit
from bot.wording import listed

_AMBUSH_DEPTH = 3


def take_control_phase(table: Table, battle: Battle) -> None:
    side = battle.state.active
    for caster in planning.casters(battle):
        _prepare(table, battle, caster)
    plan = ask_for_plan(table, battle)
    for caster in planning.casters(battle):
        for model in planning.cohorts_of(battle, caster):
            control_range.declare(model, is_out=model in plan.out_of_range)
        share = _leech if caster.type.uses_fury else _allocate
        share(table, battle, caster, plan)
        _say_who_is_in_range(table, battle, caster, plan)
    for model in battle.models_of(side):
        trigger(table, ModelView(battle, model), Event.CONTROL)
    for caster in planning.casters(battle):
        upkeeps.keep(
            table, battle, caster, [each.name for each in plan.upkeeps if each.model is caster]
        )
    upkeeps.drop_those_of_non_casters(table, battle)
    for model in battle.models_of(side):
        if must_check(battle, model) and not is_decided(battle):
            check_threshold(table, battle, model)
    for payment in plan.shakes:
        _shake(table, battle, payment)
    for unit, arrival in plan.arrivals.items():
        _arrive(table, battle, unit, arrival)


def _say_who_is_in_range(table: Table, battle: Battle, caster: Model, plan: Plan) -> None:
    """List the Cohorts in range, for the opponent to check and in case no form was shown."""
    near = (each for each in planning.cohorts_of(battle, caster) if each not in plan.out_of_range)
    served: dict[str, list[str]] = {}
    for cohort in (each for each in near if plan.moved[each] or not caster.type.uses_fury):
        served.setdefault(control_range.within_range_of(battle, caster, cohort), []).append(
            cohort.name
        )
    for reach, names in served.items():
        table.say(f"Taken to be {reach}: {listed(names)}.")


def _prepare(table: Table, battle: Battle, caster: Model) -> None:
    """All that comes before its player's plan."""
    learn(table, battle, caster, [CardStat.ARC], boxes=caster.type.uses_fury)
    learn_bases(table, battle, planning.fallen_in_bond(battle, caster))
    if caster.type.uses_fury:
        return
    if gained := energy.gain(battle, caster, planning.room_on(battle, caster)):
        table.say(f"{caster.name} replenishes {gained} focus.")
    trigger(table, ModelView(battle, caster), Event.REPLENISH)


def _allocate(table: Table, battle: Battle, caster: Model, plan: Plan) -> None:
    for warjack in planning.cohorts_of(battle, caster):
        if warjack in plan.out_of_range:
            table.say(f"{warjack.name} is out of control range.")
            continue
        free = energy.gain(battle, warjack, planning.power_up(battle, caster, warjack))
        allocated = warjack.state.allocated = energy.gain(battle, warjack, plan.moved[warjack])
        caster.state.energy -= allocated
        gains = ["powers up"] if free else []
        gains += [f"is allocated {allocated}"] if allocated else []
        if gains:
            table.say(f"{warjack.name} {' and '.join(gains)}.")


def _leech(table: Table, battle: Battle, warlock: Model, plan: Plan) -> None:
    for beast in planning.cohorts_of(battle, warlock):
        if beast in plan.out_of_range:
            table.say(f"{beast.name} is out of control range.")
        elif leeched := energy.gain(battle, warlock, plan.moved[beast]):
            beast.state.energy -= leeched
            table.say(f"{warlock.name} leeches {leeched} from {beast.name}.")
    if own := energy.gain(battle, warlock, plan.moved[warlock]):
        warlock.state.damage += own
        table.result(f"{warlock.name}: {own} damage for as much fury, {boxes_text(warlock)}")
    if bonded := energy.gain(battle, warlock, planning.spirit_bond(battle, warlock)):
        table.say(f"{warlock.name} gains {bonded} fury for its fallen warbeasts.")


def _shake(table: Table, battle: Battle, payment: Payment) -> None:
    model = payment.model
    for lasting in afflictions(battle, model, ControlTrait.SHAKEABLE):
        if lasting.name != payment.name:
            continue
        if energy.affordable(battle, model):
            control_range.pay_or_force(table, battle, model, f"shake off {lasting.name}")
            rid(battle, model, lasting)
        else:
            table.warn(f"{model.name} can't pay to shake off {lasting.name}.")


def _arrive(table: Table, battle: Battle, unit: Unit, arrival: Arrival) -> None:
    if arrival is Arrival.WAIT:
        return
    unit.state.in_reserve = False
    battle.emit(table, Displacement(unit.piece, Motion.PLACE))
    for model in unit.models:
        model.record = replace(model.record, ambushed=True)
        if arrival is Arrival.WITHOUT_ACTION:
            lose_action(model, "came out of ambush")
        else:
            lose_movement(model, "came out of ambush")
    table.result(f"{unit.name}: arrives from ambush")
    depth = ModelView(battle, unit.models[0]).best(MoveStat.AMBUSH_DEPTH)
    inches = depth.amount if depth else _AMBUSH_DEPTH
    table.remind(
        f"Place {unit.name} completely within {inches}\" of any table edge but the enemy's."
    )
